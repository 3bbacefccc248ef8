// What trial runs have shown of the memory behind one pointer.
import type { Access } from "@phiddle/interpreter";
import { alignUp, I32, laneType, type DataLayout, type Facts, type Instruction, type Type } from "@phiddle/ir";
import type { Dtype } from "../protocol/index.ts";
import { dtypeOf } from "../values/dtypes.ts";
import { arrayHintOf, innermostType, type ArrayHint } from "./hints.ts";

const FIRST_ROOM = 2048;
/** An access farther out than this comes of a wild index, and is left to fault. */
const MOST_ROOM = 128 * 2 ** 20;
const MOST_FIELDS = 4096;
/** Where a linked list or a tree ends. */
const MOST_DEPTH = 5;
const ROWS_AHEAD = 32;

export class Sketch {
  readonly facts: Facts;
  /** The bytes that attributes or a type promise. */
  readonly declaredSize: number;
  /** The bytes touched, from the pointer on and before it. */
  extent = 0;
  lead = 0;
  /** The bytes that a trial gives it, from the pointer on and before it. */
  room: number;
  leadRoom = 0;
  isRead = false;
  isWritten = false;
  hint: ArrayHint | undefined;
  /** What was read at each offset. */
  readonly fields = new Map<number, Type>();
  /** The pointers that were read from it, by offset. */
  readonly children = new Map<number, Sketch>();

  readonly #layout: DataLayout;
  readonly #depth: number;
  readonly #accessCounts = new Map<Type, number>();
  readonly #storedPointers = new Set<number>();
  readonly #lastOffsetOf = new Map<Instruction, number>();
  readonly #accessors = new Set<Instruction>();

  constructor(layout: DataLayout, facts: Facts, depth = 0) {
    this.#layout = layout;
    this.#depth = depth;
    this.facts = facts;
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

  /** `ptr` if it holds any pointer; else the type of most accesses; else what the text suggests. */
  get dtype(): Dtype {
    const counted = [...this.#accessCounts].toSorted(([, a], [, b]) => b - a).map(([type]) => dtypeOf(type));
    if (counted.includes("ptr")) return "ptr";
    const declared = this.facts.byval ?? this.facts.sret ?? this.facts.pointee;
    const byDefault = this.isTouched ? undefined : I32;
    const fallback = declared ? innermostType(declared) : byDefault;
    return counted.find((dtype) => dtype !== undefined) ?? (fallback && dtypeOf(fallback)) ?? "i8";
  }

  /** Itself and all that it points to. */
  family(): Sketch[] {
    return [this, ...[...new Set(this.children.values())].flatMap((child) => child.family())];
  }

  /** Learns from an access. Says whether the running trial's inputs are now out of date. */
  note({ offset, size, type, isWrite, inst }: Access): boolean {
    const end = offset + size;
    if (size === 0 || end > MOST_ROOM || -offset > MOST_ROOM) return false;
    const isFirstRead = !isWrite && !this.isTouched;
    if (isWrite) this.isWritten = true;
    else this.isRead = true;
    if (!this.#accessors.has(inst)) {
      this.#accessors.add(inst);
      this.hint ??= arrayHintOf(inst);
    }
    const isNewPointer = type !== undefined && this.#noteType(offset, size, type, isWrite, inst);
    return this.#reach(offset, end) || isFirstRead || isNewPointer;
  }

  #reach(start: number, end: number): boolean {
    this.extent = Math.max(this.extent, end);
    this.lead = Math.max(this.lead, -start);
    if (end <= this.room && -start <= this.leadRoom) return false;
    if (end > this.room) this.room = Math.min(8 * end, MOST_ROOM);
    if (-start > this.leadRoom) this.leadRoom = alignUp(-4 * start, FIRST_ROOM);
    return true;
  }

  #noteType(offset: number, size: number, type: Type, isWrite: boolean, inst: Instruction): boolean {
    const lane = type.kind === "struct" || type.kind === "array" ? innermostType(type) : laneType(type);
    const laneSize = Math.max(1, this.#layout.storeSize(lane));
    this.#accessCounts.set(lane, (this.#accessCounts.get(lane) ?? 0) + size / laneSize);
    if (lane.kind === "ptr") return this.#notePointers(offset, size, isWrite, inst);
    if (isWrite || this.fields.size >= MOST_FIELDS) return false;
    // A float that is also copied as an integer is still a float.
    if (lane.kind === "float" || !this.fields.has(offset)) this.fields.set(offset, lane);
    return false;
  }

  #notePointers(start: number, size: number, isWrite: boolean, inst: Instruction): boolean {
    const { pointerSize } = this.#layout;
    const before = this.children.size;
    for (let offset = start; offset < start + size; offset += pointerSize) {
      if (isWrite) this.#storedPointers.add(offset);
      const isKnown = this.children.has(offset) || this.#storedPointers.has(offset);
      if (isKnown || offset % pointerSize !== 0 || this.#depth >= MOST_DEPTH) continue;
      this.#addChild(offset, inst);
    }
    return this.children.size > before;
  }

  /** The pointers that one load reads in turn are rows of one table: they share a sketch, and more will follow. */
  #addChild(offset: number, load: Instruction): void {
    const previous = this.#lastOffsetOf.get(load);
    this.#lastOffsetOf.set(load, offset);
    if (previous === undefined) {
      this.children.set(offset, new Sketch(this.#layout, load.facts, this.#depth + 1));
      return;
    }
    const row = this.children.get(previous)!;
    const count = this.#depth === 0 ? ROWS_AHEAD : 1;
    for (let ahead = 0; ahead < count; ahead++) {
      const at = offset + ahead * (offset - previous);
      if (this.children.has(at)) break;
      this.children.set(at, row);
      this.#lastOffsetOf.set(load, at);
    }
  }
}
