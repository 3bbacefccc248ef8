// Expansions of WebAssembly's SIMD intrinsics, but for the relaxed ones, whose results depend on the machine.
import type { Builder } from "../../edit/builder.ts";
import {
  addPairs,
  concatenate,
  mapLanes,
  saturate,
  signBits,
  widen,
  wideProduct,
  withNumber,
  reduceByHalves,
} from "../../edit/idioms.ts";
import { intConstant, zeroOf } from "../../constants.ts";
import { tabulate } from "../../support/lists.ts";
import type { Value } from "../../module.ts";
import { I16, I32, I8, laneBits, laneCount, type Type, vectorType } from "../../types.ts";
import { callMember } from "./expansion.ts";
import {
  both,
  exactly,
  FLOATS,
  type Intrinsic,
  INTS,
  like,
  RESULT,
  type TypeRule,
  uniform,
  VECTOR,
} from "./intrinsic.ts";

const INT_VECTOR = both(VECTOR, INTS);
const V128: TypeRule = (type, call) => INT_VECTOR(type, call) && laneCount(type) * laneBits(type) === 128;
const BYTES = exactly(vectorType(16, I8));
const SHORTS = exactly(vectorType(8, I16));
const SIGNS = [
  ["signed", true],
  ["unsigned", false],
] as const;

function test(name: string, compute: (builder: Builder, vector: Value) => Value): Intrinsic {
  return {
    name: `wasm.${name}`,
    returns: exactly(I32),
    params: [V128],
    build: (builder, call) => builder.resize(compute(builder, call.arg(0)), I32, "zext"),
  };
}

const nonZero = (builder: Builder, vector: Value): Value => builder.compare("ne", vector, zeroOf(vector.type));

/** The second operand if it is the smaller, or the larger; else the first. */
function pseudoExtremum(name: string, predicate: "olt" | "ogt"): Intrinsic {
  return uniform(name, FLOATS, 2, (b, call) =>
    b.select(b.compare(predicate, call.arg(1), call.arg(0)), call.arg(1), call.arg(0)),
  );
}

const SWIZZLE = uniform("wasm.swizzle", BYTES, 2, (builder, call) =>
  mapLanes(builder, [call.arg(1)], ([index]) => {
    const isInRange = builder.compare("ult", index!, intConstant(I8, 16));
    return builder.select(isInRange, builder.extractElement(call.arg(0), index!), zeroOf(I8));
  }),
);

const SHUFFLE: Intrinsic = {
  name: "wasm.shuffle",
  returns: BYTES,
  params: [RESULT, RESULT, ...tabulate(16, () => exactly(I32))],
  isInline: true,
  build(builder, call) {
    const mask = call.args
      .slice(2)
      .map((index) => (index.kind === "int" && index.value < 32n ? Number(index.value) : 0));
    return builder.shuffle(call.arg(0), call.arg(1), mask);
  },
};

export const WASM_INTRINSICS: readonly Intrinsic[] = [
  test("anytrue", (b, vector) => reduceByHalves(b, "or", nonZero(b, vector))),
  test("alltrue", (b, vector) => reduceByHalves(b, "and", nonZero(b, vector))),
  test("bitmask", signBits),
  uniform("wasm.bitselect", V128, 3, (b, call) => {
    const differences = b.binary("xor", call.arg(0), call.arg(1));
    return b.binary("xor", call.arg(1), b.binary("and", differences, call.arg(2)));
  }),
  uniform("wasm.avgr.unsigned", V128, 2, (b, call) => {
    const halfDifference = withNumber(b, "lshr", b.binary("xor", call.arg(0), call.arg(1)), 1);
    return b.binary("sub", b.binary("or", call.arg(0), call.arg(1)), halfDifference);
  }),
  uniform("wasm.q15mulr.sat.signed", SHORTS, 2, (b, call) => {
    const rounded = withNumber(b, "add", wideProduct(b, call.arg(0), call.arg(1)), 0x4000);
    return saturate(b, withNumber(b, "ashr", rounded, 15), call.type, true);
  }),
  {
    name: "wasm.dot",
    returns: exactly(vectorType(4, I32)),
    params: [SHORTS, SHORTS],
    build: (b, call) => addPairs(b, wideProduct(b, call.arg(0), call.arg(1))),
  },
  ...SIGNS.flatMap(([sign, isSigned]): Intrinsic[] => [
    uniform(`wasm.sub.sat.${sign}`, V128, 2, (b, call) =>
      b.binary(isSigned ? "ssub.sat" : "usub.sat", call.arg(0), call.arg(1)),
    ),
    {
      name: `wasm.extadd.pairwise.${sign}`,
      returns: V128,
      params: [V128],
      requires: (call) => laneBits(call.type) === 2 * laneBits(call.arg(0).type),
      build: (b, call) => addPairs(b, widen(b, call.arg(0), isSigned)),
    },
    {
      name: `wasm.narrow.${sign}`,
      returns: V128,
      params: [V128, like(0)],
      requires: (call) => 2 * laneBits(call.type) === laneBits(call.arg(0).type),
      build: (b, call) => saturate(b, concatenate(b, call.args), call.type, isSigned),
    },
  ]),
  pseudoExtremum("wasm.pmin", "olt"),
  pseudoExtremum("wasm.pmax", "ogt"),
  SWIZZLE,
  SHUFFLE,
];

/**
 * Emits a WebAssembly intrinsic, so that another target's intrinsic with the same meaning compiles to one instruction.
 */
export function callWasm(builder: Builder, name: string, returns: Type, args: readonly Value[]): Value {
  return callMember(builder, WASM_INTRINSICS, `wasm.${name}`, returns, args);
}
