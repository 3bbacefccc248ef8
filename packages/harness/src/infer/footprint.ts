// The bytes of one buffer that one trial run touched.
import type { BufferAccess } from "@phiddle/interpreter";
import type { Instruction } from "@phiddle/ir";

const READ = 1;
const WRITTEN = 2;

export class Footprint {
  readonly size: number;
  /** How many bytes, each counted once. */
  touched = 0;
  /** How many bytes, each counted at every access. */
  traffic = 0;
  /** The end of the last. */
  extent = 0;
  /** The run read some of what the buffer held at the start. */
  isRead = false;
  /** The run went outside it, took an address there, or made a misaligned access. */
  isAstray = false;
  readonly instructions = new Set<Instruction>();
  /** For each byte. */
  #marks: Uint8Array | undefined;
  readonly #isMeasured: boolean;

  /** Unless it `isMeasured`, it only tells reads of the run's own writes from the rest, which is quicker. */
  constructor(size: number, isMeasured: boolean) {
    this.size = size;
    this.#isMeasured = isMeasured;
  }

  holds({ offset, size }: BufferAccess): boolean {
    return offset >= 0 && offset + size <= this.size;
  }

  /** Says whether the access reads any of what the buffer held before the run. */
  note(access: BufferAccess): boolean {
    const { kind, offset, size, inst } = access;
    if (kind === "claim" || !this.holds(access)) {
      this.isAstray = true;
      return kind === "read";
    }
    if (kind === "read" && !this.#marks && !this.#isMeasured) return true;
    const marks = (this.#marks ??= new Uint8Array(this.size));
    const mark = kind === "read" ? READ : WRITTEN;
    let readsInput = false;
    for (let at = offset; at < offset + size; at++) {
      if (marks[at] === 0) this.touched++;
      marks[at]! |= mark;
      if (marks[at] === READ) readsInput = true;
    }
    if (!this.#isMeasured) return readsInput;
    this.traffic += size;
    this.extent = Math.max(this.extent, offset + size);
    this.isRead ||= readsInput;
    // No instruction copies a `byval` argument.
    if (inst) {
      this.instructions.add(inst);
      this.isAstray ||= offset % inst.align !== 0;
    }
    return readsInput;
  }
}
