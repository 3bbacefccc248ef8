// Seeded choices.

export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  below(bound: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * bound);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** With runs of the bytes that make numbers small, extreme or equal. */
  bytes(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length;) {
      const run = this.pick([1, 1, 1, 2, 3, 7]);
      bytes.fill(
        this.pick([0, 0xff, 0x80, 0x7f, 0x40, 0x3f, ...[0, 0, 0, 0].map(() => this.below(256))]),
        at,
        (at += run),
      );
    }
    return bytes;
  }
}
