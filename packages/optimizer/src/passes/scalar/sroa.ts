// Scalar replacement of aggregates (SROA). An `alloca` that is accessed only at constant offsets is cut at the
// boundaries of its accesses, and each partition becomes an `alloca` of its own, which `mem2reg` promotes. A `memcpy`
// or `memset` is cut likewise, and so is a load or store that spans several partitions: an aggregate into its members,
// a vector into its lanes, and a number by shifts. That is how C's ABIs pass small structs.
//
//   %p = alloca {i32, float}; store %a, %p; store %b, %p + 4; %x = load %p     =>     %x is %a
//
// One that is never read goes, with its stores. It gives up on an `alloca` that escapes, is indexed by a variable,
// or holds a pointer that is accessed as anything else.
import {
  alignAt,
  arrayType,
  Builder,
  Flag,
  I32,
  I8,
  intConstant,
  intType,
  isAggregate,
  laneType,
  memberCount,
  memberType,
  structFrom,
  tabulate,
  withNumber,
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
const MAX_ROUNDS = 8;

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
  const length = ["memcpy", "memmove", "memset"].includes(user.op) ? uniformInt(user.operand(2)) : undefined;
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

/** A part of a load or store, which is accessed as one value. */
interface Piece extends ByteRange {
  readonly type: Type;
}

/** The members or lanes of a piece, or for a number the integers between the cuts. None if it needs no splitting. */
function subpiecesOf({ type, start, end }: Piece, cuts: readonly number[], layout: DataLayout): Piece[] | undefined {
  const pieceAt = (offset: number, member: Type): Piece => ({
    type: member,
    start: start + offset,
    end: start + offset + layout.storeSize(member),
  });
  if (isAggregate(type)) {
    if (memberCount(type) === 0 || memberCount(type) > MAX_PARTS) return undefined;
    return tabulate(memberCount(type), (index) => pieceAt(layout.offsetOf(type, index), memberType(type, index)!));
  }
  const inner = cuts.filter((cut) => start < cut && cut < end);
  if (inner.length === 0) return [];
  const lane = laneType(type);
  if (lane.kind === "ptr" || layout.bitSize(lane) % 8 !== 0) return undefined;
  if (type.kind === "vector") return tabulate(type.length, (index) => pieceAt(index * layout.storeSize(lane), lane));
  const bounds = [start, ...inner, end];
  return bounds.slice(1).map((cut, index) => pieceAt(bounds[index]! - start, intType(8 * (cut - bounds[index]!))));
}

const cutsOf = (ranges: readonly ByteRange[]): number[] =>
  [...new Set(ranges.flatMap(({ start, end }) => [start, end]))].toSorted((a, b) => a - b);

const pieceOf = ({ inst, start, end }: AllocaSlice): Piece => ({ type: accessedType(inst), start, end });

function partition(uses: readonly AllocaSlice[], layout: DataLayout): Partition[] | undefined {
  let pieces = uses.filter((use) => isLoadOrStore(use.inst)).map(pieceOf);
  let cuts = cutsOf(uses);
  // Splitting a piece makes new cuts, which may split others.
  for (let isSettled = false; !isSettled; cuts = cutsOf([...uses, ...pieces])) {
    if (cuts.length > MAX_PARTS) return undefined;
    const subpieces = pieces.map((piece) => subpiecesOf(piece, cuts, layout));
    if (subpieces.includes(undefined)) return undefined;
    isSettled = subpieces.every((list) => list!.length === 0);
    pieces = pieces.flatMap((piece, index) => (subpieces[index]!.length > 0 ? subpieces[index]! : [piece]));
  }
  const types = new Map<number, Type>();
  for (const { type, start } of pieces) {
    const known = types.get(start) ?? type;
    if (!canBitcast(known, type, layout)) return undefined;
    // A vector keeps poison lane by lane, where a scalar would spread it.
    types.set(start, known.kind === "vector" ? known : type);
  }
  if (types.size === 0) return undefined;
  return cuts.slice(1).map((end, index) => ({ start: cuts[index]!, end, type: types.get(cuts[index]!) }));
}

/** Turns a load or store into those of the slots, which are listed by where their partitions start. */
function rewriteAccess(use: AllocaSlice, cuts: readonly number[], slots: ReadonlyMap<number, Instruction>): void {
  const builder = Builder.before(use.inst);
  const layout = layoutOf(use.inst);
  const convert = (value: Value, type: Type): Value =>
    value.type === type ? value : builder.cast("bitcast", value, type);
  const bitsOf = ({ start, end }: Piece): Type => intType(8 * (end - start));

  function read(piece: Piece): Value {
    const { type, start } = piece;
    const subpieces = subpiecesOf(piece, cuts, layout)!;
    if (subpieces.length === 0) return convert(builder.load(slots.get(start)!.elementType, slots.get(start)!), type);
    const values = subpieces.map(read);
    if (isAggregate(type)) return structFrom(builder, type, values);
    if (type.kind === "vector") return builder.pack(values);
    const fields = values.map((value, index) =>
      withNumber(builder, "shl", builder.cast("zext", value, bitsOf(piece)), 8 * (subpieces[index]!.start - start)),
    );
    const joined = fields.reduce((low, high) => builder.binary("or", low, high));
    return convert(joined, type);
  }

  function write(piece: Piece, value: Value): void {
    const { type, start } = piece;
    const subpieces = subpiecesOf(piece, cuts, layout)!;
    if (subpieces.length === 0) builder.store(convert(value, slots.get(start)!.elementType), slots.get(start)!);
    subpieces.forEach((part, index) => {
      if (isAggregate(type)) return write(part, builder.extractValue(value, index));
      if (type.kind === "vector") return write(part, builder.extractElement(value, index));
      const shifted = withNumber(builder, "lshr", convert(value, bitsOf(piece)), 8 * (part.start - start));
      write(part, builder.cast("trunc", shifted, part.type));
    });
  }

  if (use.inst.op === "store") write(pieceOf(use), use.inst.operand(0));
  else use.inst.replaceWith(read(pieceOf(use)));
}

/** Emits the share of a `memcpy` or `memset` that falls in one partition. */
function rewriteShare({ inst, index, start }: AllocaSlice, part: Partition, slot: Instruction): void {
  const builder = Builder.before(inst);
  const length = numberOf(inst.operand(2).type, part.end - part.start);
  const { type } = part;
  const isWholeBytes = type && layoutOf(inst).bitSize(type) % 8 === 0;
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
  const isRead = found?.uses.some(({ inst, index }) => inst.op === "load" || (inst.op !== "store" && index === 1));
  const parts = found && (isRead ? partition(found.uses, layoutOf(alloca)) : []);
  if (!found || !parts) return false;
  const slotOf = ({ type, start, end }: Partition): Instruction =>
    createSlot(alloca.block.fn, type ?? arrayType(end - start, I8), alloca.name);
  const slots = new Map(parts.map((part) => [part.start, slotOf(part)]));
  const cuts = cutsOf(parts);
  for (const use of isRead ? found.uses : []) {
    if (isLoadOrStore(use.inst)) rewriteAccess(use, cuts, slots);
    else {
      const covered = parts.filter(({ start, end }) => use.start <= start && end <= use.end);
      for (const part of covered) rewriteShare(use, part, slots.get(part.start)!);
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
