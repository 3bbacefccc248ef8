// The bytes of one buffer that one trial run touched.
import type { BufferAccess } from "@phiddle/interpreter";
import type { Instruction } from "@phiddle/ir";

const READ = 1;
const WRITTEN = 2;

export class Footprint {
  readonly size: number;
  /** The number of distinct bytes touched. */
  touched = 0;
  /** The number of bytes accessed, counting repeats. */
  traffic = 0;
  /** The offset just past the last byte touched. */
  extent = 0;
  /** The run read some of what the buffer held at the start. */
  isRead = false;
  /** The run went outside it, took an address there, or made a misaligned access. */
  hasInvalidAccess = false;
  readonly instructions = new Set<Instruction>();
  /** `READ` and `WRITTEN` flags for each byte. */
  #marks: Uint8Array | undefined;
  readonly #isMeasured: boolean;

  /** Without `isMeasured` it only tells reads of input from reads of the run's own writes, which is quicker. */
  constructor(size: number, isMeasured: boolean) {
    this.size = size;
    this.#isMeasured = isMeasured;
  }

  holds({ offset, size }: BufferAccess): boolean {
    return offset >= 0 && offset + size <= this.size;
  }

  /** Records an access. Returns whether it reads any of what the buffer held before the run. */
  note(access: BufferAccess): boolean {
    const { kind, offset, size, inst } = access;
    if (kind === "claim" || !this.holds(access)) {
      this.hasInvalidAccess = true;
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
      this.hasInvalidAccess ||= offset % inst.align !== 0;
    }
    return readsInput;
  }
}
