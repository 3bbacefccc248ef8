// Expansions of x86's packed integer arithmetic.
import type { Builder } from "../../../edit/builder.ts";
import {
  absoluteDifference,
  addNeighbours,
  combinePairs,
  concatenate,
  intsLike,
  saturate,
  widen,
  wideProduct,
  withNumber,
} from "../../../edit/idioms.ts";
import { zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import type { Op } from "../../../ops.ts";
import { I16, I32, I64, I8, laneBits, laneCount, type Type } from "../../../types.ts";
import type { Intrinsic, IntrinsicCall } from "../intrinsic.ts";
import { callWasm } from "../wasm.ts";
import { byBlock, filledWith, x86 } from "./signatures.ts";

const LANES = { b: I8, w: I16, d: I32 };

function likeWasm(names: string, returns: Type, takes: Type, name: string): Intrinsic[] {
  return x86(names, [returns, takes, takes], (builder, call) =>
    byBlock(builder, call.args, (blocks) => callWasm(builder, name, filledWith(returns), blocks)),
  );
}

function highProduct(name: string, isSigned: boolean): Intrinsic[] {
  return x86(`sse2.${name} avx2.${name} avx512.${name}`, [I16, I16, I16], (builder, call) => {
    const product = wideProduct(builder, call.arg(0), call.arg(1), isSigned);
    return builder.cast("trunc", withNumber(builder, "lshr", product, 16), call.type);
  });
}

/** Unlike WebAssembly's, it wraps for -1 times -1. */
function roundedProduct(builder: Builder, call: IntrinsicCall): Value {
  const rounded = withNumber(builder, "add", wideProduct(builder, call.arg(0), call.arg(1)), 0x4000);
  return builder.cast("trunc", withNumber(builder, "lshr", rounded, 15), call.type);
}

const unsignedTimesSigned = (builder: Builder, left: Value, right: Value): Value =>
  builder.binary("mul", widen(builder, left, false), widen(builder, right, true));

function sumOfDifferences(builder: Builder, call: IntrinsicCall): Value {
  const differences = widen(builder, absoluteDifference(builder, call.arg(0), call.arg(1), false), false);
  return builder.cast("zext", addNeighbours(builder, differences, 8), call.type);
}

function withSignOf(builder: Builder, call: IntrinsicCall): Value {
  const [value, sign, zero] = [call.arg(0), call.arg(1), zeroOf(call.type)];
  const unlessNegative = builder.select(builder.compare("eq", sign, zero), zero, value);
  return builder.select(builder.compare("slt", sign, zero), builder.binary("sub", zero, value), unlessNegative);
}

export function horizontal(names: string, lane: Type, op: Op): Intrinsic[] {
  return x86(names, [lane, lane, lane], (builder, call) =>
    byBlock(builder, call.args, (blocks) => combinePairs(builder, op, concatenate(builder, blocks))),
  );
}

/** Adds the products of the narrow lanes to the sum that lies over them. Before LLVM 22 those came as `i32` too. */
function dotProducts(name: string, lane: Type, multiply: typeof unsignedTimesSigned): Intrinsic[] {
  const count = 32 / laneBits(lane);
  const accumulate = (builder: Builder, call: IntrinsicCall, bits: number): Value => {
    const narrow = filledWith(lane, 32 * laneCount(call.type));
    const [left, right] = call.args.slice(1).map((arg) => builder.cast("bitcast", arg, narrow));
    const products = builder.resize(multiply(builder, left!, right!), intsLike(narrow, bits), "sext");
    const sums = addNeighbours(builder, products, count);
    return builder.binary("add", builder.resize(call.arg(0), sums.type, "sext"), sums);
  };
  const everyWidth = (stem: string): string => `avx512.${stem} avx512.${stem} avx512.${stem}`;
  return [lane, I32].flatMap((given) => [
    ...x86(everyWidth(name), [I32, I32, given, given], (b, call) => accumulate(b, call, 32)),
    ...x86(everyWidth(`${name}s`), [I32, I32, given, given], (b, call) =>
      saturate(b, accumulate(b, call, 64), call.type, true),
    ),
  ]);
}

export const INTEGER: readonly Intrinsic[][] = [
  likeWasm("sse2.pavg.b avx2.pavg.b avx512.pavg.b", I8, I8, "avgr.unsigned"),
  likeWasm("sse2.pavg.w avx2.pavg.w avx512.pavg.w", I16, I16, "avgr.unsigned"),
  likeWasm("sse2.pmadd.wd avx2.pmadd.wd avx512.pmaddw.d", I32, I16, "dot"),
  likeWasm("sse2.packsswb avx2.packsswb avx512.packsswb", I8, I16, "narrow.signed"),
  likeWasm("sse2.packssdw avx2.packssdw avx512.packssdw", I16, I32, "narrow.signed"),
  likeWasm("sse2.packuswb avx2.packuswb avx512.packuswb", I8, I16, "narrow.unsigned"),
  likeWasm("sse41.packusdw avx2.packusdw avx512.packusdw", I16, I32, "narrow.unsigned"),
  highProduct("pmulh.w", true),
  highProduct("pmulhu.w", false),
  x86("ssse3.pmul.hr.sw.128 avx2.pmul.hr.sw avx512.pmul.hr.sw", [I16, I16, I16], roundedProduct),
  x86("ssse3.pmadd.ub.sw.128 avx2.pmadd.ub.sw avx512.pmaddubs.w", [I16, I8, I8], (b, call) =>
    combinePairs(b, "sadd.sat", unsignedTimesSigned(b, call.arg(0), call.arg(1))),
  ),
  x86("sse2.psad.bw avx2.psad.bw avx512.psad.bw", [I64, I8, I8], sumOfDifferences),
  ...Object.entries(LANES).map(([letter, lane]) =>
    x86(`ssse3.psign.${letter}.128 avx2.psign.${letter}`, [lane, lane, lane], withSignOf),
  ),
  ...(["add", "sub"] as const).flatMap((op) => [
    horizontal(`ssse3.ph${op}.w.128 avx2.ph${op}.w`, I16, op),
    horizontal(`ssse3.ph${op}.d.128 avx2.ph${op}.d`, I32, op),
    horizontal(`ssse3.ph${op}.sw.128 avx2.ph${op}.sw`, I16, `s${op}.sat`),
  ]),
  dotProducts("vpdpbusd", I8, unsignedTimesSigned),
  dotProducts("vpdpwssd", I16, wideProduct),
];
