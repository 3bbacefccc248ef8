// The bytes of memory, and their shadow memory: which are uninitialised, poison or undef, or start a pointer. Access is
// by address, and unchecked.
import { alignUp, MAX_ACCESS_TYPES } from "@phiddle/ir";
import { type Contents, LIMITS } from "@phiddle/runtime";
import { grown } from "../slabs.ts";
import { type Cause, definedLane, type Lane, regroup, undefLane } from "../values/lanes.ts";
import type { TaintTable } from "../values/taints.ts";

/** What a byte holds. `pointer` is for the first byte of one, whose allocation is then in `provenances`. */
export const ByteState = { plain: 0, pointer: 1, blank: 2, tainted: 3 } as const;

// The other bits of a byte's state, which any store replaces: the `!tbaa` type that it was stored as, and whether it is
// still as the caller gave it, in a buffer of which no such byte has been read.
const KIND_MASK = 3;
export const TYPE_SHIFT = 2;
const TYPE_MASK = MAX_ACCESS_TYPES << TYPE_SHIFT;
const UNREAD = 0x80;
/** Multiplying a state by this repeats it in four bytes. */
export const EACH_BYTE = 0x01010101;

const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
const MIN_CAPACITY = 512;
const NO_BYTES = new Uint8Array(0);
const NO_WORDS = new Int32Array(0);
const NO_VIEW = new DataView(NO_BYTES.buffer);

/** For a few bytes, a loop is quicker than the call of a built-in. */
function fill(bytes: Uint8Array, value: number, start: number, size: number): void {
  if (size > 64) bytes.fill(value, start, start + size);
  else for (let at = start; at < start + size; at++) bytes[at] = value;
}

export class Bytes {
  data = NO_BYTES;
  states = NO_BYTES;
  dataView = NO_VIEW;
  stateView = NO_VIEW;
  /** One for every four bytes, as no two pointers start that close. */
  provenances = NO_WORDS;
  /** The taint mark of each tainted byte, in pages that are made when first needed. */
  readonly marks = new Map<number, Int32Array>();
  readonly #taints: TaintTable;

  constructor(taints: TaintTable) {
    this.#taints = taints;
  }

  reserve(size: number): void {
    if (size <= this.data.length) return;
    const capacity = alignUp(Math.min(Math.max(size, 2 * this.data.length), LIMITS.memoryBytes), MIN_CAPACITY);
    this.data = grown(Uint8Array, this.data, capacity);
    this.states = grown(Uint8Array, this.states, capacity);
    this.provenances = grown(Int32Array, this.provenances, capacity / 4);
    this.dataView = new DataView(this.data.buffer, this.data.byteOffset, capacity);
    this.stateView = new DataView(this.states.buffer, this.states.byteOffset, capacity);
  }

  /** Makes the bytes uninitialised. */
  blank(address: number, size: number): void {
    fill(this.data, 0, address, size);
    fill(this.states, ByteState.blank, address, size);
  }

  /** The address of the first byte that is neither plain nor part of a pointer, or -1. */
  findUndefined(address: number, size: number): number {
    for (let at = address; at < address + size; at++) if (this.#kindAt(at) > ByteState.pointer) return at;
    return -1;
  }

  /** Whether the bytes exist, and hold neither a pointer nor poison nor undef. */
  isPlain(address: number, size: number): boolean {
    return address + size <= this.states.length && this.#skipPlain(address, address + size) === address + size;
  }

  makePlain(address: number, size: number, type = 0): void {
    fill(this.states, ByteState.plain | (type << TYPE_SHIFT), address, size);
  }

  /** For bytes that have just been stored. */
  setType(address: number, size: number, type: number): void {
    for (let at = address; at < address + size; at++) this.states[at]! |= type << TYPE_SHIFT;
  }

  /** A type other than `type` that one of the bytes was stored as, or 0. */
  otherType(address: number, size: number, type: number): number {
    for (let at = address; at < address + size; at++) {
      const stored = (this.states[at]! & TYPE_MASK) >> TYPE_SHIFT;
      if (stored !== 0 && stored !== type) return stored;
    }
    return 0;
  }

  markUnread(address: number, size: number): void {
    fill(this.states, UNREAD, address, size);
  }

  hasUnread(address: number, size: number): boolean {
    return this.#skip(address, address + size, UNREAD) < address + size;
  }

  clearUnread(address: number, size: number): void {
    this.#clear(address, address + size, UNREAD);
  }

  /** Poisons one byte, and returns a function that undoes it. */
  poison(address: number, cause: Cause): () => void {
    const [state, mark] = [this.states[address]!, this.#markAt(address)];
    this.#setMark(address, this.#taints.markOf({ poison: 0xffn, undef: 0n, cause }));
    return () => {
      this.#setMark(address, mark);
      this.states[address] = state;
    };
  }

  provenanceAt(address: number): number {
    return this.#kindAt(address) === ByteState.pointer ? this.provenances[address >> 2]! : 0;
  }

  /** For plain bytes. */
  setProvenance(address: number, id: number): void {
    this.states[address]! |= ByteState.pointer;
    this.provenances[address >> 2] = id;
  }

  /** `blankCause` is called for the reason, if a byte is uninitialised. */
  readLane(address: number, width: number, blankCause: () => Cause): Lane {
    if (width === 32 && this.findUndefined(address, 4) < 0) {
      return definedLane(BigInt(this.dataView.getUint32(address, true)));
    }
    if (width === 64 && this.findUndefined(address, 8) < 0) {
      return definedLane(this.dataView.getBigUint64(address, true));
    }
    return regroup(this.readBytes(address, Math.ceil(width / 8), blankCause), 8, width, 1)[0]!;
  }

  readBytes(address: number, size: number, blankCause: () => Cause): Lane[] {
    const lanes: Lane[] = [];
    let blank: Lane | undefined;
    for (let at = address; at < address + size; at++) {
      if (this.#kindAt(at) === ByteState.blank) lanes.push((blank ??= undefLane(blankCause(), 0xffn)));
      else lanes.push({ bits: BigInt(this.data[at]!), provenance: 0, taint: this.#taints.get(this.#markAt(at)) });
    }
    return lanes;
  }

  writeLane(address: number, width: number, lane: Lane): void {
    if (lane.taint || (width !== 32 && width !== 64)) {
      return this.writeBytes(address, regroup([lane], width, 8, Math.ceil(width / 8)));
    }
    if (width === 32) this.dataView.setUint32(address, Number(lane.bits), true);
    else this.dataView.setBigUint64(address, lane.bits, true);
    this.stateView.setInt32(address, ByteState.plain);
    if (width === 64) this.stateView.setInt32(address + 4, ByteState.plain);
  }

  writeBytes(address: number, lanes: readonly Lane[]): void {
    lanes.forEach((lane, index) => {
      this.data[address + index] = Number(lane.bits);
      this.#setMark(address + index, this.#taints.markOf(lane.taint));
    });
  }

  writePlain(address: number, bytes: Uint8Array): void {
    this.data.set(bytes, address);
    this.makePlain(address, bytes.length);
  }

  fill(address: number, size: number, byte: Lane): void {
    fill(this.data, Number(byte.bits), address, size);
    this.makePlain(address, size);
    const mark = this.#taints.markOf(byte.taint);
    if (mark !== 0) for (let at = address; at < address + size; at++) this.#setMark(at, mark);
  }

  /** The ranges may overlap. */
  copy(to: number, from: number, size: number): void {
    const { states } = this;
    const details: number[] = [];
    const end = from + size;
    for (let at = this.#skipPlain(from, end); at < end; at = this.#skipPlain(at + 1, end)) {
      if (this.#kindAt(at) === ByteState.pointer) details.push(at - from + to, this.provenances[at >> 2]!);
      else if (this.#kindAt(at) === ByteState.tainted) details.push(at - from + to, this.#markAt(at));
    }
    this.data.copyWithin(to, from, from + size);
    states.copyWithin(to, from, from + size);
    this.#clear(to, to + size, TYPE_MASK);
    for (let index = 0; index < details.length; index += 2) {
      const at = details[index]!;
      if (states[at] === ByteState.pointer) this.provenances[at >> 2] = details[index + 1]!;
      else this.#setMark(at, details[index + 1]!);
    }
  }

  /** A copy, with its shadows. */
  contents(address: number, size: number): Contents {
    const shadows: { poison?: Uint8Array; undef?: Uint8Array; provenances?: Map<number, number> } = {};
    const shade = (kind: "poison" | "undef", at: number, mask: number): void => {
      if (mask !== 0) (shadows[kind] ??= new Uint8Array(size))[at - address] = mask;
    };
    const end = address + size;
    for (let at = this.#skipPlain(address, end); at < end; at = this.#skipPlain(at + 1, end)) {
      if (this.#kindAt(at) === ByteState.pointer) {
        (shadows.provenances ??= new Map()).set(at - address, this.provenanceAt(at));
        continue;
      }
      const taint = this.#taints.get(this.#markAt(at));
      shade("poison", at, taint ? Number(taint.poison & 0xffn) : 0);
      shade("undef", at, taint ? Number(taint.undef) : 0xff);
    }
    return { bytes: this.data.slice(address, address + size), ...shadows };
  }

  #kindAt(address: number): number {
    return this.states[address]! & KIND_MASK;
  }

  #skipPlain(start: number, end: number): number {
    return this.#skip(start, end, KIND_MASK);
  }

  /** The address of the first byte whose state has one of the bits, or `end`. */
  #skip(start: number, end: number, bits: number): number {
    const { states, stateView } = this;
    const wordBits = Math.imul(bits, EACH_BYTE);
    let at = start;
    while (at + 4 <= end && (stateView.getInt32(at, true) & wordBits) === 0) at += 4;
    while (at < end && (states[at]! & bits) === 0) at++;
    return at;
  }

  #clear(start: number, end: number, bits: number): void {
    const { states, stateView } = this;
    const kept = ~Math.imul(bits, EACH_BYTE);
    let at = this.#skip(start, end, bits);
    for (; at + 4 <= end; at += 4) stateView.setInt32(at, stateView.getInt32(at, true) & kept, true);
    for (; at < end; at++) states[at]! &= ~bits;
  }

  #markAt(address: number): number {
    if (this.#kindAt(address) !== ByteState.tainted) return 0;
    return this.marks.get(address >> PAGE_BITS)![address % PAGE_SIZE]!;
  }

  #setMark(address: number, mark: number): void {
    this.states[address] = mark === 0 ? ByteState.plain : ByteState.tainted;
    if (mark === 0) return;
    const page = address >> PAGE_BITS;
    if (!this.marks.has(page)) this.marks.set(page, new Int32Array(PAGE_SIZE));
    this.marks.get(page)![address % PAGE_SIZE] = mark;
  }
}
