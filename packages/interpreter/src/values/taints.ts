// Interns taints, so that registers and shadow memory can name poison and undef by one word.
import { Fault } from "@phiddle/ir";
import type { Taint } from "./lanes.ts";

const MAX_TAINTS = 2 ** 22 - 1;

/** Set in the mark of a taint that has poison. */
export const POISON_BIT = -0x8000_0000;

/** Numbers each distinct taint, so that one word, its mark, shadows a register or a byte. The mark 0 is for none. */
export class TaintTable {
  readonly #taints: (Taint | undefined)[] = [undefined];
  readonly #marks = new Map<string, number>();
  /** While it is not 0, new taints record it, which lets `findPoisonOrigin` tell when each was created. */
  stamp = 0;
  #last: { taint?: Taint; stamp: number; mark: number } = { stamp: 0, mark: 0 };

  get(mark: number): Taint | undefined {
    return this.#taints[mark & ~POISON_BIT];
  }

  markOf(taint: Taint | undefined): number {
    if (!taint) return 0;
    // The lanes of a vector often share one.
    if (taint !== this.#last.taint || this.stamp !== this.#last.stamp) {
      this.#last = { taint, stamp: this.stamp, mark: this.#find(taint) };
    }
    return this.#last.mark;
  }

  #find(taint: Taint): number {
    const stamp = taint.cause.stamp ?? this.stamp;
    const key = `${stamp} ${taint.poison} ${taint.undef} ${taint.cause.origin?.start} ${taint.cause.reason}`;
    let mark = this.#marks.get(key);
    if (mark === undefined) {
      if (this.#taints.length > MAX_TAINTS) throw new Fault("limit", "the program made too many partly undef values");
      mark = (this.#taints.push({ ...taint, cause: { ...taint.cause, stamp } }) - 1) | (taint.poison ? POISON_BIT : 0);
      this.#marks.set(key, mark);
    }
    return mark;
  }
}
