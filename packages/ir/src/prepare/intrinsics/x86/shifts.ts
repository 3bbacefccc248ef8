// Expansions of x86's packed shifts. A count past the width shifts everything out, where LLVM's would give poison.
import type { Builder } from "../../../edit/builder.ts";
import { withNumber } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { I16, I32, I64, laneBits, laneCount, laneType, type Type } from "../../../types.ts";
import { exactly, type Intrinsic } from "../intrinsic.ts";
import { filledWith, x86 } from "./signatures.ts";

const OPS = { psll: "shl", psrl: "lshr", psra: "ashr" } as const;
const LANES = { w: I16, d: I32, q: I64 };

type Shift = (typeof OPS)[keyof typeof OPS];

/** `count` is one integer for all lanes, or a vector. */
function shift(builder: Builder, op: Shift, vector: Value, count: Value): Value {
  const { type } = vector;
  const most = laneBits(type) - 1;
  const clamped = withNumber(builder, "umin", count, most);
  const counts =
    count.type === type ? clamped : builder.splat(builder.resize(clamped, laneType(type), "zext"), laneCount(type));
  const shifted = builder.binary(op, vector, counts);
  if (op === "ashr") return shifted;
  return builder.select(builder.compare("ugt", count, numberOf(count.type, most)), zeroOf(type), shifted);
}

function shifts(stem: string, op: Shift, letter: string, lane: Type): Intrinsic[] {
  const isLate = op === "ashr" && lane === I64;
  const names = (kind: string, extensions: readonly string[], isOnly512: boolean): string =>
    extensions.map((extension) => `${isOnly512 ? "avx512" : extension}.${stem}${kind}.${letter}`).join(" ");
  const uniform = ["sse2", "avx2", "avx512"];
  const byCount: Intrinsic["build"] = (builder, call) => shift(builder, op, call.arg(0), call.arg(1));
  const byLowHalf: Intrinsic["build"] = (builder, call) =>
    shift(builder, op, call.arg(0), builder.extractElement(builder.cast("bitcast", call.arg(1), filledWith(I64)), 0));
  return [
    ...x86(names("", uniform, isLate), [lane, lane, exactly(filledWith(lane))], byLowHalf),
    ...x86(names("i", uniform, isLate), [lane, lane, exactly(I32)], byCount),
    ...x86(names("v", ["avx2", "avx2", "avx512"], isLate || lane === I16), [lane, lane, lane], byCount),
  ];
}

export const SHIFTS: readonly Intrinsic[][] = Object.entries(OPS).flatMap(([stem, op]) =>
  Object.entries(LANES).map(([letter, lane]) => shifts(stem, op, letter, lane)),
);
