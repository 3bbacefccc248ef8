// Scalar replacement of aggregates (SROA). An `alloca` that is accessed only at constant offsets is cut at the
// boundaries of its accesses, and each partition becomes an `alloca` of its own, which `mem2reg` promotes. A `memcpy`
// or `memset` is cut likewise.
//
//   %p = alloca {i32, float}; store %a, %p; store %b, %p + 4; %x = load %p     =>     %x is %a
//
// It gives up on an `alloca` that escapes, is indexed by a variable, or has loads and stores that overlap in part.
import {
  alignAt,
  arrayType,
  Builder,
  Flag,
  I32,
  I8,
  intConstant,
  isAggregate,
  numberOf,
  uniformInt,
  VOID,
  zeroOf,
} from "@phiddle/ir";
import type { DataLayout, Instruction, Type, Value } from "@phiddle/ir";
import {
  accessedSize,
  accessedType,
  canBitcast,
  isLoadOrStore,
  layoutOf,
  pointerIndex,
} from "../../analysis/accesses.ts";
import { constantOffsetOf, staticSizeOf } from "../../analysis/pointers.ts";
import { createSlot } from "../../cfg/ssa-construction.ts";
import { changeEach, type Pass } from "../../pass.ts";
import { isPromotable, promoteAllocas } from "./mem2reg.ts";

const MAX_PARTS = 256;
/** Splitting one end of a copy, or promoting a pointer, may make another `alloca` splittable. */
const MAX_ROUNDS = 4;

interface ByteRange {
  readonly start: number;
  readonly end: number;
}

interface AllocaSlice extends ByteRange {
  readonly inst: Instruction;
  /** Which operand points into the `alloca`. */
  readonly index: number;
}

interface Partition extends ByteRange {
  /** Absent if the part is only copied and filled. */
  readonly type: Type | undefined;
}

function lengthOf(user: Instruction, index: number): number | undefined {
  if (user.has(Flag.volatile)) return undefined;
  if (isLoadOrStore(user)) return index === pointerIndex(user) ? accessedSize(user) : undefined;
  const length = user.op === "memcpy" || user.op === "memset" ? uniformInt(user.operand(2)) : undefined;
  return length === undefined ? undefined : Number(length);
}

/**
 * The slices that use an `alloca`, or `undefined` unless every use is understood and in bounds. `pointers` are the
 * derived addresses, each after its base.
 */
function findUses(alloca: Instruction, size: number): { uses: AllocaSlice[]; pointers: Instruction[] } | undefined {
  const offsets = new Map([[alloca, 0]]);
  const uses = new Map<Instruction, AllocaSlice>();
  for (const [pointer, start] of offsets) {
    for (const inst of pointer.users) {
      const step = inst.op === "getelementptr" ? constantOffsetOf(inst) : undefined;
      if (step !== undefined) {
        offsets.set(inst, start + step);
        continue;
      }
      const index = inst.operands.indexOf(pointer);
      const length = lengthOf(inst, index) ?? 0;
      if (length <= 0 || start < 0 || start + length > size || uses.has(inst)) return undefined;
      uses.set(inst, { inst, index, start, end: start + length });
    }
  }
  return { uses: [...uses.values()], pointers: [...offsets.keys()] };
}

function partition(uses: readonly AllocaSlice[], layout: DataLayout): Partition[] | undefined {
  const cuts = [...new Set(uses.flatMap(({ start, end }) => [start, end]))].toSorted((a, b) => a - b);
  if (cuts.length > MAX_PARTS) return undefined;
  const types = new Map<number, Type>();
  for (const { inst, start, end } of uses.filter((use) => isLoadOrStore(use.inst))) {
    const type = accessedType(inst);
    const known = types.get(start) ?? type;
    if (cuts[cuts.indexOf(start) + 1] !== end || !canBitcast(known, type, layout)) return undefined;
    // A vector keeps poison lane by lane, where a scalar would spread it.
    types.set(start, known.kind === "vector" ? known : type);
  }
  if (types.size === 0) return undefined;
  return cuts.slice(1).map((end, index) => ({ start: cuts[index]!, end, type: types.get(cuts[index]!) }));
}

function rewriteAccess(access: Instruction, slot: Instruction): void {
  const builder = Builder.before(access);
  const convert = (value: Value, type: Type): Value =>
    value.type === type ? value : builder.cast("bitcast", value, type);
  if (access.op === "store") builder.store(convert(access.operand(0), slot.elementType), slot);
  else access.replaceWith(convert(builder.load(slot.elementType, slot), access.type));
}

/** Emits the share of a `memcpy` or `memset` that falls in one partition. */
function rewritePiece({ inst, index, start }: AllocaSlice, part: Partition, slot: Instruction): void {
  const builder = Builder.before(inst);
  const length = numberOf(inst.operand(2).type, part.end - part.start);
  const { type } = part;
  const isWholeBytes = type && !isAggregate(type) && layoutOf(inst).bitSize(type) % 8 === 0;
  if (inst.op === "memset") {
    if (type && uniformInt(inst.operand(1)) === 0n) builder.store(zeroOf(type), slot);
    else builder.emit("memset", VOID, [slot, inst.operand(1), length]);
    return;
  }
  const offset = part.start - start;
  const other = builder.gep(I8, inst.operand(1 - index), [intConstant(I32, offset)], Flag.inbounds | Flag.nusw);
  const align = alignAt(inst.argAttrs[1 - index]?.align ?? 1, offset);
  if (!isWholeBytes) builder.emit("memcpy", VOID, index === 0 ? [slot, other, length] : [other, slot, length]);
  else if (index === 0) builder.store(builder.load(type, other, align), slot);
  else builder.store(builder.load(type, slot), other, align);
}

function split(alloca: Instruction): boolean {
  const found = findUses(alloca, staticSizeOf(alloca) ?? 0);
  const parts = found && partition(found.uses, layoutOf(alloca));
  if (!found || !parts) return false;
  for (const part of parts) {
    const slot = createSlot(alloca.block.fn, part.type ?? arrayType(part.end - part.start, I8), alloca.name);
    for (const use of found.uses.filter(({ start, end }) => start <= part.start && part.end <= end)) {
      if (isLoadOrStore(use.inst)) rewriteAccess(use.inst, slot);
      else rewritePiece(use, part, slot);
    }
  }
  for (const { inst } of found.uses) inst.erase();
  for (const pointer of found.pointers.toReversed()) pointer.erase();
  return true;
}

export const splitAllocas: Pass = {
  name: "sroa",
  run(fn, context) {
    let rounds = 0;
    for (; rounds < MAX_ROUNDS; rounds++) {
      const allocas = fn.entry.instructions().filter((inst) => inst.op === "alloca" && !isPromotable(inst));
      const wasSplit = changeEach(allocas, split);
      if (!promoteAllocas.run(fn, context) && !wasSplit) break;
    }
    return rounds > 0;
  },
};
