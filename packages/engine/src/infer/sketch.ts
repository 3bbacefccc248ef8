// What trial runs have shown of the memory behind one pointer.
import type { Access } from "@phiddle/interpreter";
import {
  alignUp,
  I32,
  laneType,
  type DataLayout,
  type Facts,
  type Instruction,
  type Local,
  type Type,
} from "@phiddle/ir";
import type { Dtype } from "../protocol/index.ts";
import { dtypeOf, dtypeSize } from "../values/dtypes.ts";
import { arrayHintOf, innermostType, type ArrayHint } from "./hints.ts";

const FIRST_ROOM = 2048;
/** An access farther out than this comes of a wild index, and is left to fault. */
const MOST_ROOM = 128 * 2 ** 20;
const MOST_FIELDS = 4096;
/** Where a linked list or a tree ends. */
const MOST_DEPTH = 5;
const ROWS_AHEAD = 32;

/** The items between a pointer and the next. */
export interface Range {
  readonly count: number;
  /** In bytes. Absent while an item is taken to be one element. */
  readonly itemSize: number | undefined;
  /** The text shows it, so an access outside it is the function's fault, and does not disprove it. */
  readonly isCertain: boolean;
}

export class Sketch {
  readonly facts: Facts;
  /** The parameter or the load that gives the pointer. */
  readonly definition: Local | undefined;
  /** The bytes that attributes or a type promise. */
  readonly declaredSize: number;
  /** The bytes touched, from the pointer on and before it. */
  extent = 0;
  lead = 0;
  /** The bytes that a trial gives it, from the pointer on and before it. */
  room: number;
  leadRoom = 0;
  /** Its type is known, so its first use leaves a trial up to date. */
  isMemref = false;
  isRead = false;
  isWritten = false;
  /** A trial left a pointer in it, perhaps by copying bytes. */
  holdsPointers = false;
  hint: ArrayHint | undefined;
  /** Present if the next pointer marks its end. */
  range: Range | undefined;
  /** It gets one chance. */
  mayBeginRange = true;
  /** What was read at each offset. */
  readonly fields = new Map<number, Type>();
  /** The pointers that were read from it, by offset. */
  readonly children = new Map<number, Sketch>();

  readonly #layout: DataLayout;
  readonly #parent: Sketch | undefined;
  readonly #accessCounts = new Map<Type, number>();
  readonly #storedPointers = new Set<number>();
  /** By route. */
  readonly #lastChildOf = new Map<number, number>();
  readonly #lastOffsetOf = new Map<Instruction, number>();
  #claim: Access | undefined;
  #hasRows = false;

  constructor(layout: DataLayout, facts: Facts, definition?: Local, parent?: Sketch) {
    this.#layout = layout;
    this.#parent = parent;
    this.facts = facts;
    this.definition = definition;
    const whole = facts.byval ?? facts.sret;
    this.declaredSize = whole ? layout.allocSize(whole) : (facts.dereferenceable ?? facts.dereferenceableOrNull ?? 0);
    this.room = Math.max(FIRST_ROOM, this.declaredSize);
    if (facts.pointee?.kind === "array") this.hint = { type: facts.pointee, isWhole: true };
  }

  get isTouched(): boolean {
    return this.isRead || this.isWritten;
  }

  get isOnlyWritten(): boolean {
    return this.isWritten && !this.isRead;
  }

  get hasOutgrownRoom(): boolean {
    return this.extent > (this.declaredSize || FIRST_ROOM) || this.lead > FIRST_ROOM;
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
    const declared = this.facts.byval ?? this.facts.sret ?? this.facts.pointee;
    const byDefault = this.isTouched ? undefined : I32;
    const fallback = declared ? innermostType(declared) : byDefault;
    return counted.find((dtype) => dtype !== undefined) ?? (fallback && dtypeOf(fallback)) ?? "i8";
  }

  /** Itself and all that it points to. */
  family(): Sketch[] {
    return [this, ...[...new Set(this.children.values())].flatMap((child) => child.family())];
  }

  /** What it points to, slot by slot. */
  slots(): (Sketch | undefined)[] {
    const slots: (Sketch | undefined)[] = [];
    for (const [offset, child] of this.children) if (offset >= 0) slots[offset / this.#layout.pointerSize] = child;
    return slots;
  }

  beginRange(range: Range): void {
    this.range = range;
    this.mayBeginRange = false;
  }

  forgetReach(): void {
    this.extent = 0;
    this.lead = 0;
  }

  /** Learns from an access. Says whether the running trial's inputs are now out of date. */
  note(access: Access): boolean {
    const { kind, offset, size, type, inst } = access;
    if (size === 0 || offset + size > MOST_ROOM || -offset > MOST_ROOM) return false;
    if (kind === "claim") {
      this.#claim = access;
      return false;
    }
    if (this.range && (offset < 0 || offset + size > this.rangeSize!)) {
      return this.#leaveRange(this.range, Math.abs(offset - (this.#lastOffsetOf.get(inst) ?? offset)));
    }
    const isFirstUse = !this.isTouched && !this.isMemref && (kind === "read" || this.range !== undefined);
    if (kind === "write") this.isWritten = true;
    else this.isRead = true;
    if (!this.#lastOffsetOf.has(inst)) this.hint ??= arrayHintOf(inst);
    this.#lastOffsetOf.set(inst, offset);
    const isNewPointer = type !== undefined && this.#noteType(type, access);
    return this.#reach(offset, offset + size) || isFirstUse || isNewPointer;
  }

  /** Loops often step a pointer out of bounds and never use it, so a claim counts only if the trial faulted. Says whether it learnt. */
  settleClaim(hasFaulted: boolean): boolean {
    const claim = this.#claim;
    this.#claim = undefined;
    if (!claim || !hasFaulted) return false;
    if (this.range) return this.#leaveRange(this.range, claim.size);
    const before = this.extent + this.lead;
    this.#reach(claim.offset, claim.offset + claim.size);
    return this.extent + this.lead > before;
  }

  /** A walk in larger steps than an element may have stepped over the end. Failing that, there is no range. */
  #leaveRange(range: Range, step: number): boolean {
    if (range.isCertain) return false;
    this.range = step > 0 && !range.itemSize ? { ...range, itemSize: step } : undefined;
    return true;
  }

  #ancestors(): Sketch[] {
    return this.#parent ? [this.#parent, ...this.#parent.#ancestors()] : [];
  }

  #reach(start: number, end: number): boolean {
    this.extent = Math.max(this.extent, end);
    this.lead = Math.max(this.lead, -start);
    if (end <= this.room && -start <= this.leadRoom) return false;
    if (end > this.room) this.room = Math.min(8 * end, MOST_ROOM);
    if (-start > this.leadRoom) this.leadRoom = alignUp(-4 * start, FIRST_ROOM);
    return true;
  }

  #noteType(type: Type, access: Access): boolean {
    const { kind, offset, size } = access;
    const lane = type.kind === "struct" || type.kind === "array" ? innermostType(type) : laneType(type);
    const laneSize = Math.max(1, this.#layout.storeSize(lane));
    this.#accessCounts.set(lane, (this.#accessCounts.get(lane) ?? 0) + size / laneSize);
    if (lane.kind === "ptr") return this.#notePointers(access);
    if (kind === "write" || this.fields.size >= MOST_FIELDS) return false;
    // A float that is also copied as an integer is still a float.
    if (lane.kind === "float" || !this.fields.has(offset)) this.fields.set(offset, lane);
    return false;
  }

  #notePointers({ kind, offset: start, size, inst, route }: Access): boolean {
    const { pointerSize } = this.#layout;
    const before = this.children.size;
    for (let offset = start; offset < start + size; offset += pointerSize) {
      if (kind === "write") this.#storedPointers.add(offset);
      const isKnown = this.children.has(offset) || this.#storedPointers.has(offset);
      if (isKnown || offset % pointerSize !== 0 || this.#ancestors().length >= MOST_DEPTH) continue;
      this.#addChild(offset, inst, route);
    }
    return this.children.size > before;
  }

  /** The pointers that one load reads in turn are rows of one table: they share a sketch, and more will follow. */
  #addChild(offset: number, load: Instruction, route: number): void {
    const previous = this.#lastChildOf.get(route);
    this.#lastChildOf.set(route, offset);
    if (previous === undefined) {
      this.children.set(offset, new Sketch(this.#layout, load.facts, load, this));
      return;
    }
    const row = this.children.get(previous)!;
    this.#hasRows = true;
    // In a tree, rows ahead at every level would multiply.
    const count = this.#ancestors().some((ancestor) => ancestor.#hasRows) ? 1 : ROWS_AHEAD;
    for (let ahead = 0; ahead < count; ahead++) {
      const at = offset + ahead * (offset - previous);
      if (this.children.has(at)) break;
      this.children.set(at, row);
      this.#lastChildOf.set(route, at);
    }
  }
}
