// `getelementptr`, with the rules of its flags.
import { Flag, type Instruction, laneCount, laneType, memberType, type PointerType, type Type } from "@phiddle/ir";
import { holds, pointerOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import { definedLane, isPoison, type Lane, maskOf, poisonLane, undefLane, worstTaint } from "../values/lanes.ts";
import { reportClaim } from "./buffer-accesses.ts";

export const LEFT_ALLOCATION = "'getelementptr inbounds' went out of bounds";

interface ScaledIndex {
  /** As written, unsigned. */
  readonly index: bigint;
  readonly width: number;
  readonly scale: bigint;
}

export function computeAddresses(state: State, inst: Instruction, operands: readonly (readonly Lane[])[]): Lane[] {
  return Array.from({ length: laneCount(inst.type) }, (_, lane) => {
    const [base, ...indices] = operands.map((operand) => operand[lane] ?? operand[0]!);
    return computeAddress(state, inst, base!, indices);
  });
}

function termsOf(state: State, inst: Instruction, indices: readonly Lane[]): ScaledIndex[] {
  const { layout } = state.code.module;
  let container: Type | undefined;
  return indices.map(({ bits }, position) => {
    const outer = container;
    container = outer ? memberType(outer, Number(bits)) : inst.elementType;
    if (outer?.kind === "struct") return { index: BigInt(layout.offsetOf(outer, Number(bits))), width: 64, scale: 1n };
    const scale = outer ? layout.offsetOf(outer, 1) : layout.allocSize(inst.elementType);
    return { index: bits, width: layout.bitSize(laneType(inst.operand(position + 1).type)), scale: BigInt(scale) };
  });
}

function computeAddress(state: State, inst: Instruction, base: Lane, indices: readonly Lane[]): Lane {
  const { layout } = state.code.module;
  const type = laneType(inst.type) as PointerType;
  const width = layout.indexBits(type);
  const taint = worstTaint([base, ...indices]);
  if (taint && !taint.poison) return undefLane(taint.cause, maskOf(layout.bitSize(type)));

  let address = BigInt.asUintN(width, base.bits);
  const upperBits = base.bits - address;
  let total = 0n;
  let reason: string | undefined;
  for (const term of termsOf(state, inst, indices)) {
    const offset = BigInt.asIntN(width, BigInt.asIntN(term.width, term.index)) * term.scale;
    total += offset;
    if (offset !== 0n && !isInBounds(state, inst, base, upperBits + address + offset)) reason ??= LEFT_ALLOCATION;
    reason ??= wrapReason(inst, width, term, address, offset, total);
    address = BigInt.asUintN(width, address + offset);
  }
  const bits = upperBits + address;
  if (taint) return poisonLane(taint.cause, bits, indices.some(isPoison) ? 0 : base.provenance);
  if (reason === LEFT_ALLOCATION) reportClaim(state, pointerOf(base), Number(total));
  return reason ? poisonLane(state.cause(reason), bits, base.provenance) : definedLane(bits, base.provenance);
}

/** A pointer with no known allocation counts as in bounds, unless it is null. */
function isInBounds(state: State, inst: Instruction, base: Lane, address: bigint): boolean {
  if (!inst.has(Flag.inbounds)) return true;
  const allocation = state.memory.allocationOf(pointerOf(base));
  if (!allocation) return base.bits !== 0n;
  return holds(allocation, Number(base.bits), 0) && holds(allocation, Number(address), 0);
}

function wrapReason(
  inst: Instruction,
  width: number,
  term: ScaledIndex,
  address: bigint,
  offset: bigint,
  total: bigint,
): string | undefined {
  const fitsSigned = (value: bigint): boolean => BigInt.asIntN(width, value) === value;
  const fitsUnsigned = (value: bigint): boolean => BigInt.asUintN(width, value) === value;
  const signedIndex = BigInt.asIntN(term.width, term.index);
  if (inst.has(Flag.nusw) && !([signedIndex, offset, total].every(fitsSigned) && fitsUnsigned(address + offset))) {
    return `'getelementptr ${inst.has(Flag.inbounds) ? "inbounds" : "nusw"}' overflowed`;
  }
  const unsignedIndex = term.width > width ? term.index : BigInt.asUintN(width, signedIndex);
  if (inst.has(Flag.nuw) && !(fitsUnsigned(unsignedIndex) && fitsUnsigned(address + unsignedIndex * term.scale))) {
    return "'getelementptr nuw' overflowed";
  }
  return undefined;
}
