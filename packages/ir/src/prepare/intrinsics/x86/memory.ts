// Expansions of x86's masked loads, stores and gathers. The top bit of a mask's lane turns that lane on.
import type { Builder } from "../../../edit/builder.ts";
import { concatenate, hasSignBit, intsLike, slice, withNumber } from "../../../edit/idioms.ts";
import { zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { F32, F64, I32, I64, I8, intType, laneBits, laneCount, type Type, VOID } from "../../../types.ts";
import { callMember } from "../expansion.ts";
import { exactly, IMMEDIATE, type Intrinsic, type IntrinsicCall, NOTHING, POINTER } from "../intrinsic.ts";
import { MASKED_INTRINSICS } from "../generic/masked.ts";
import { filledWith, x86 } from "./signatures.ts";

const LANES = { d: I32, q: I64, ps: F32, pd: F64 };

function callMasked(builder: Builder, name: string, returns: Type, args: readonly Value[]): Value {
  return callMember(builder, MASKED_INTRINSICS, `masked.${name}`, returns, args);
}

function load(builder: Builder, call: IntrinsicCall): Value {
  return callMasked(builder, "load", call.type, [call.arg(0), hasSignBit(builder, call.arg(1)), zeroOf(call.type)]);
}

function store(builder: Builder, call: IntrinsicCall): undefined {
  callMasked(builder, "store", VOID, [call.arg(2), call.arg(0), hasSignBit(builder, call.arg(1))]);
}

/**
 * Where there are more indices than lanes, the rest are ignored. Where there are fewer, the rest of the lanes are zero.
 */
function gather(builder: Builder, call: IntrinsicCall): Value {
  const count = Math.min(laneCount(call.type), laneCount(call.arg(2).type));
  const [otherwise, indices, mask] = [0, 2, 3].map((place) => slice(builder, call.arg(place), 0, count));
  const offsets = withNumber(
    builder,
    "mul",
    builder.resize(indices!, intsLike(indices!.type, 64), "sext"),
    call.immediate(4),
  );
  const pointers = builder.gep(I8, call.arg(1), [offsets]);
  const gathered = callMasked(builder, "gather", otherwise!.type, [pointers, hasSignBit(builder, mask!), otherwise!]);
  return gathered.type === call.type ? gathered : concatenate(builder, [gathered, zeroOf(gathered.type)]);
}

function accesses(kind: string, lane: Type): Intrinsic[] {
  const twice = (name: string): string => `${name}.${kind} ${name}.${kind}`;
  const extension = lane.kind === "float" ? "avx" : "avx2";
  const mask = intType(laneBits(lane));
  const isWide = laneBits(lane) === 64;
  // The narrower of the lanes and the indices fill only 128 bits.
  const shortIndices = isWide ? exactly(filledWith(I32)) : I32;
  const byLongIndices = isWide ? lane : exactly(filledWith(lane));
  return [
    x86(twice(`${extension}.maskload`), [lane, POINTER, mask], load, { effect: "read" }),
    x86(twice(`${extension}.maskstore`), [NOTHING, POINTER, mask, lane], store, { effect: "write" }),
    x86(twice("avx2.gather.d"), [lane, lane, POINTER, shortIndices, lane, IMMEDIATE], gather, { effect: "read" }),
    x86(twice("avx2.gather.q"), [byLongIndices, byLongIndices, POINTER, I64, byLongIndices, IMMEDIATE], gather, {
      effect: "read",
    }),
  ].flat();
}

export const MEMORY: readonly Intrinsic[][] = [
  ...Object.entries(LANES).map((entry) => accesses(...entry)),
  x86("sse3.ldu.dq avx.ldu.dq", [I8, POINTER], (b, call) => b.load(call.type, call.arg(0), 1), { effect: "read" }),
  ...["sse.sfence", "sse2.lfence", "sse2.mfence", "sse2.pause", "avx.vzeroupper"].map((name) =>
    x86(name, [NOTHING], () => undefined),
  ),
];
