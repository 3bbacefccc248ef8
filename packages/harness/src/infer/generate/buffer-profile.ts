// A buffer profile: what trial runs have shown of the memory behind one pointer. It has the span that was touched, the
// types of the accesses, and a child profile for each pointer that was loaded, so it grows into the shape of a struct
// or a list. This is lazy initialisation, as in symbolic execution, but with concrete runs.
//
//   load ptr at 0, load i64 at 8, then floats through that pointer   =>   ptr[2] = { f32[32], 32 }
//
// Two adjacent pointers may also be found to be an iterator range, like the `begin` and `end` of a `std::vector`.
// Pointers are followed five deep, and a buffer grows to 128 MB at most.
import type { BufferAccess } from "@phiddle/interpreter";
import {
  alignUp,
  type Attributes,
  type DataLayout,
  Flag,
  I32,
  type Instruction,
  laneType,
  type Local,
  NO_ATTRS,
  type Type,
  uniformInt,
} from "@phiddle/ir";
import type { Dtype } from "@phiddle/protocol";
import { dtypeOf, dtypeSize } from "@phiddle/protocol/buffers";
import {
  type ArrayHint,
  arrayHintOf,
  innermostType,
  isOpenEnded,
  scalarsOf,
  subscriptedSize,
} from "../analysis/type-hints.ts";

const FIRST_CAPACITY = 2048;
/** An access farther out than this comes of a wild index, and is left to fault. */
const MAX_CAPACITY = 128 * 2 ** 20;
const MAX_FIELDS = 4096;
/** Where a linked list or a tree ends. */
const MAX_DEPTH = 5;
const ROWS_AHEAD = 32;

/** The items between a `begin` pointer and the `end` pointer after it. */
interface IteratorRange {
  readonly count: number;
  /** In bytes. Absent while an item is taken to be one element. */
  readonly itemSize: number | undefined;
  /** The code computes its length, so an access outside it is the function's bug and does not disprove the range. */
  readonly isCertain: boolean;
}

export class BufferProfile {
  attrs: Attributes;
  /** The parameter or the load that gives the pointer. */
  readonly definition: Local | undefined;
  /** The bytes touched: `extent` from the pointer on, and `lead` before it. */
  extent = 0;
  lead = 0;
  /** Those bytes were extrapolated from smaller trials. */
  isStretched = false;
  /** The bytes that a trial allocates: `capacity` from the pointer on, and `leadCapacity` before it. */
  capacity: number;
  leadCapacity = 0;
  /** A memref's element type is known, so its first access needs no restart. */
  isMemref = false;
  /** A trial read some of what it held at the start. */
  isRead = false;
  isWritten = false;
  /** A trial left a pointer in it, perhaps by copying bytes. */
  holdsPointers = false;
  /** Present if it is called, and so is a function. */
  returns: Type | undefined;
  hint: ArrayHint | undefined;
  /** Present if the next pointer marks its end. */
  range: IteratorRange | undefined;
  /** Cleared once it has been tried as a range, so that a disproved range is not tried again. */
  mayBeginRange = true;
  /** What was read at each offset. */
  readonly fields = new Map<number, Type>();
  /** The pointers that were read from it, by offset. */
  readonly children = new Map<number, BufferProfile>();

  readonly #layout: DataLayout;
  readonly #parent: BufferProfile | undefined;
  readonly #accessCounts = new Map<Type, number>();
  readonly #storedPointers = new Set<number>();
  /** By the hash of a call path, the offset of the last pointer that was loaded there. */
  readonly #lastChildOf = new Map<number, number>();
  readonly #lastOffsetOf = new Map<Instruction, number>();
  /** For each access that subscripts it as a whole array, that array's size. */
  readonly #arraySizeOf = new Map<Instruction, number | undefined>();
  /** The size of such an array, once an access has left it. */
  #overrunArraySize = 0;
  #claim: BufferAccess | undefined;
  #hasRows = false;

  constructor(layout: DataLayout, attrs: Attributes, definition?: Local, parent?: BufferProfile) {
    this.#layout = layout;
    this.#parent = parent;
    this.attrs = attrs;
    this.definition = definition;
    this.capacity = Math.max(FIRST_CAPACITY, this.declaredSize);
    if (attrs.pointee?.kind === "array") this.hint = { type: attrs.pointee, isWhole: true };
    if (attrs.byval) this.#learnFields(attrs.byval);
  }

  /** The bytes that attributes or a type promise. */
  get declaredSize(): number {
    const { byval, sret, dereferenceable, dereferenceableOrNull } = this.attrs;
    const whole = byval ?? sret;
    return whole ? this.#layout.allocSize(whole) : (dereferenceable ?? dereferenceableOrNull ?? 0);
  }

  /** The size that the text declares, or 0. Unlike `declaredSize`, never a mere lower bound. */
  get bound(): number {
    return this.#declaredBound || this.#overrunArraySize;
  }

  /** Clang marks a C++ reference or `this` as `dereferenceable`, and `nonnull` too. Ordinary code goes past those. */
  get #declaredBound(): number {
    const { dereferenceable, nonnull, pointee } = this.attrs;
    if (!this.definition && pointee && isOpenEnded(pointee)) return 0;
    const mayBeReference = this.definition?.kind === "param" && dereferenceable && !this.attrs.sret;
    return mayBeReference && (nonnull || this.#isOneElement(dereferenceable)) ? 0 : this.declaredSize;
  }

  /** Whether accesses went before the pointer or past a declared size. */
  get exceedsDeclaration(): boolean {
    const size = this.bound || (this.#isOneElement(this.declaredSize) ? 0 : this.declaredSize);
    return this.lead > 0 || (size > 0 && this.extent > size);
  }

  #isOneElement(size: number): boolean {
    return size <= dtypeSize(this.dtype, this.#layout);
  }

  get isTouched(): boolean {
    return this.isRead || this.isWritten;
  }

  get accesses(): Iterable<Instruction> {
    return this.#lastOffsetOf.keys();
  }

  get isOnlyWritten(): boolean {
    return this.isWritten && !this.isRead;
  }

  get hasOutgrownCapacity(): boolean {
    return this.extent > (this.declaredSize || FIRST_CAPACITY) || this.lead > FIRST_CAPACITY;
  }

  /** The bytes of its range, if it has one. */
  get rangeSize(): number | undefined {
    if (!this.range) return undefined;
    return this.declaredSize || this.range.count * (this.range.itemSize ?? dtypeSize(this.dtype, this.#layout));
  }

  /** `ptr` if it holds any pointer; else the type of most accesses; else what the text suggests. */
  get dtype(): Dtype {
    const counted = [...this.#accessCounts].toSorted(([, a], [, b]) => b - a).map(([type]) => dtypeOf(type));
    if (this.holdsPointers || counted.includes("ptr")) return "ptr";
    const declared = this.attrs.byval ?? this.attrs.sret ?? this.attrs.pointee;
    const byDefault = this.isTouched ? undefined : I32;
    const fallback = declared ? innermostType(declared) : byDefault;
    return counted.find((dtype) => dtype !== undefined) ?? (fallback && dtypeOf(fallback)) ?? "i8";
  }

  /** This profile and those of all the pointers that were loaded from it, recursively. */
  withDescendants(): BufferProfile[] {
    return [this, ...[...new Set(this.children.values())].flatMap((child) => child.withDescendants())];
  }

  /** The children, indexed by pointer-sized slot. */
  slots(): (BufferProfile | undefined)[] {
    const slots: (BufferProfile | undefined)[] = [];
    for (const [offset, child] of this.children) if (offset >= 0) slots[offset / this.#layout.pointerSize] = child;
    return slots;
  }

  beginRange(range: IteratorRange): void {
    this.range = range;
    this.mayBeginRange = false;
  }

  /** Records extrapolated extents as if a trial had touched them. Returns whether they exceed the measured ones. */
  stretch(lead: number, extent: number): boolean {
    const isFurther = lead > this.lead || extent > this.extent;
    this.isStretched = isFurther;
    this.#reach(-Math.min(lead, MAX_CAPACITY), Math.min(extent, MAX_CAPACITY));
    return isFurther;
  }

  forgetReach(): void {
    this.extent = 0;
    this.lead = 0;
  }

  /** The declared size that an access goes outside, if any. */
  overrunBy({ offset, size, inst }: BufferAccess): number | undefined {
    const { declaredSize } = this;
    const end = offset < 0 ? Infinity : offset + size;
    if (end <= declaredSize) return undefined;
    if (declaredSize > 0 && this.#declaredBound) return declaredSize;
    const arraySize = this.#arraySizeOf.get(inst);
    if (!arraySize || end <= arraySize || arraySize < declaredSize || this.#isOneElement(arraySize)) return undefined;
    return (this.#overrunArraySize = arraySize);
  }

  /** Records an access. Returns whether the running trial's inputs are now out of date. */
  note(access: BufferAccess, readsInput: boolean): boolean {
    const { kind, offset, size, type, inst } = access;
    if (kind === "call") return offset === 0 && Boolean((this.returns = inst.type));
    if (size === 0 || offset + size > MAX_CAPACITY || -offset > MAX_CAPACITY) return false;
    if (kind === "claim") {
      this.#claim = access;
      return false;
    }
    if (this.range && (offset < 0 || offset + size > this.rangeSize!)) {
      return this.#leaveRange(this.range, Math.abs(offset - (this.#lastOffsetOf.get(inst) ?? offset)));
    }
    const isFirstUse = !this.isTouched && !this.isMemref && (readsInput || this.range !== undefined);
    if (readsInput) this.isRead = true;
    else this.isWritten = true;
    if (!this.#lastOffsetOf.has(inst)) {
      this.hint ??= arrayHintOf(inst);
      this.#arraySizeOf.set(inst, this.definition && subscriptedSize(inst, this.definition));
    }
    this.#lastOffsetOf.set(inst, offset);
    const isNewPointer = type !== undefined && this.#noteType(type, access, readsInput);
    return this.#reach(offset, offset + size) || isFirstUse || isNewPointer;
  }

  /**
   * Applies the trial's last claim (a `dereferenceable` or `inbounds` that the buffer is too small for), but only if
   * the trial faulted: loops often step a pointer out of bounds and never use it. Returns whether the profile changed.
   */
  settleClaim(hasFaulted: boolean): boolean {
    const claim = this.#claim;
    this.#claim = undefined;
    if (!claim || !hasFaulted) return false;
    if (this.range) return this.#leaveRange(this.range, claim.size);
    const before = this.extent + this.lead;
    this.#reach(claim.offset, claim.offset + claim.size);
    return this.extent + this.lead > before;
  }

  /**
   * Handles an access outside the range. The first time, the loop's step is taken for the item size; the second time,
   * the range is dropped.
   */
  #leaveRange(range: IteratorRange, step: number): boolean {
    if (range.isCertain) return false;
    this.range = step > 0 && !range.itemSize ? { ...range, itemSize: step } : undefined;
    return true;
  }

  #ancestors(): BufferProfile[] {
    return this.#parent ? [this.#parent, ...this.#parent.#ancestors()] : [];
  }

  /** Extends the touched span. Returns whether the capacity had to grow. */
  #reach(start: number, end: number): boolean {
    this.extent = Math.max(this.extent, end);
    this.lead = Math.max(this.lead, -start);
    if (end <= this.capacity && -start <= this.leadCapacity) return false;
    if (end > this.capacity) this.capacity = Math.min(8 * end, MAX_CAPACITY);
    if (-start > this.leadCapacity) this.leadCapacity = alignUp(-4 * start, FIRST_CAPACITY);
    return true;
  }

  /** The function works on a copy of a `byval` argument, which trials do not see. Its type tells instead. */
  #learnFields(whole: Type): void {
    this.isRead = true;
    for (const [offset, type] of scalarsOf(whole, this.#layout)) {
      if (this.fields.size + this.children.size >= MAX_FIELDS) return;
      if (type.kind !== "ptr") this.fields.set(offset, laneType(type));
      else this.children.set(offset, new BufferProfile(this.#layout, NO_ATTRS, undefined, this));
      this.holdsPointers ||= type.kind === "ptr";
    }
  }

  #noteType(type: Type, access: BufferAccess, readsInput: boolean): boolean {
    const { offset, size } = access;
    const lane = type.kind === "struct" || type.kind === "array" ? innermostType(type) : laneType(type);
    const laneSize = Math.max(1, this.#layout.storeSize(lane));
    this.#accessCounts.set(lane, (this.#accessCounts.get(lane) ?? 0) + size / laneSize);
    if (lane.kind === "ptr") return this.#notePointers(access, readsInput);
    if (!readsInput || this.fields.size >= MAX_FIELDS) return false;
    // A float that is also copied as an integer is still a float.
    if (lane.kind === "float" || !this.fields.has(offset)) this.fields.set(offset, lane);
    return false;
  }

  #notePointers({ offset: start, size, inst, callPathHash }: BufferAccess, readsInput: boolean): boolean {
    const { pointerSize } = this.#layout;
    const before = this.children.size;
    for (let offset = start; offset < start + size; offset += pointerSize) {
      if (!readsInput) this.#storedPointers.add(offset);
      const isKnown = this.children.has(offset) || this.#storedPointers.has(offset);
      if (isKnown || offset % pointerSize !== 0 || this.#ancestors().length >= MAX_DEPTH) continue;
      this.#addChild(offset, inst, callPathHash);
    }
    return this.children.size > before;
  }

  /**
   * The pointers that one load reads in turn are rows of one table: they share a profile, and more rows are added
   * ahead.
   */
  #addChild(offset: number, load: Instruction, callPath: number): void {
    const previous = this.#lastChildOf.get(callPath);
    this.#lastChildOf.set(callPath, offset);
    if (previous === undefined) {
      this.children.set(offset, new BufferProfile(this.#layout, load.attrs, load, this));
      return;
    }
    const row = this.children.get(previous)!;
    this.#hasRows = true;
    // In a tree, adding rows ahead at every level would grow exponentially.
    const count = this.#ancestors().some((ancestor) => ancestor.#hasRows) ? 1 : ROWS_AHEAD;
    for (let ahead = 0; ahead < count; ahead++) {
      const at = offset + ahead * (offset - previous);
      if (this.children.has(at)) break;
      this.children.set(at, row);
      this.#lastChildOf.set(callPath, at);
    }
  }
}

/** If the text takes a pointer's distance from another in whole items, the size of one. */
function measuredItemSize({ users }: Local): number | undefined {
  const addresses = users.filter(({ op }) => op === "ptrtoint");
  const distances = addresses.flatMap((address) =>
    address.users.filter((user) => user.op === "sub" && user.operand(0) === address),
  );
  const division = distances.flatMap((distance) => distance.users).find((user) => user.has(Flag.exact));
  const amount = division && uniformInt(division.operand(1));
  if (!amount || amount < 0n) return undefined;
  return division.op === "ashr" || division.op === "lshr" ? 2 ** Number(amount) : Number(amount);
}

/**
 * Makes two pointers a range if the code subtracts them, or if a loop ran off the first (or backwards off the second)
 * and never touched the second's own buffer.
 */
function joinIfRange(begin: BufferProfile, end: BufferProfile, count: number, isLikely: boolean): boolean {
  const isFree = begin !== end && begin.mayBeginRange && !end.range;
  if (!isFree || end.extent > 0 || end.declaredSize > 0) return false;
  const itemSize = end.definition && measuredItemSize(end.definition);
  if (!itemSize && !(isLikely && begin.isTouched) && !begin.hasOutgrownCapacity && !end.hasOutgrownCapacity)
    return false;
  begin.beginRange({ count, itemSize, isCertain: itemSize !== undefined });
  return true;
}

/**
 * Looks for ranges among adjacent parameters or table slots, and returns whether it found a new one. With `isLikely`,
 * any use of the first pointer is evidence enough.
 */
export function findRanges(
  pointers: readonly (BufferProfile | undefined)[],
  count: number,
  isLikely: boolean,
): boolean {
  let isFound = false;
  // A wild subscript leaves a table with millions of holes.
  for (const index of Object.keys(pointers).map(Number).toReversed()) {
    const [before, begin, end] = [pointers[index - 2], pointers[index - 1], pointers[index]];
    if (begin && end && !before?.range && joinIfRange(begin, end, count, isLikely)) isFound = true;
  }
  return isFound;
}
