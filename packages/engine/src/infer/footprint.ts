// The bytes of one buffer that one trial run touched.
import type { Access } from "@phiddle/interpreter";

export class Footprint {
  readonly size: number;
  /** 1 for each byte that the run has written. */
  #written: Uint8Array | undefined;

  constructor(size: number) {
    this.size = size;
  }

  holds({ offset, size }: Access): boolean {
    return offset >= 0 && offset + size <= this.size;
  }

  /** Says whether the access reads any of what the buffer held before the run. */
  note(access: Access): boolean {
    const { kind, offset, size } = access;
    if (!this.holds(access)) return kind === "read";
    if (kind === "write") (this.#written ??= new Uint8Array(this.size)).fill(1, offset, offset + size);
    if (kind !== "read") return false;
    for (let at = offset; at < offset + size; at++) if (!this.#written?.[at]) return true;
    return false;
  }
}
