// Tells which parts of a drawing have come into view, so that the rest need not be filled in.
import { type Box, overlaps } from "../geometry.ts";
import type { Group } from "./svg.ts";

export class Unveiling<Datum> {
  readonly #all: Group<Datum>;
  /** Those not yet seen, with their places. */
  readonly #veiled: Map<Datum, Box>;

  constructor(all: Group<Datum>, boxOf: (datum: Datum) => Box) {
    this.#all = all;
    this.#veiled = new Map(all.data().map((datum) => [datum, boxOf(datum)]));
  }

  get seen(): Group<Datum> {
    return this.#all.filter((datum) => !this.#veiled.has(datum));
  }

  /** Those in the area that were not seen before. */
  unveil(area: Box): Group<Datum> {
    return this.#all.filter((datum) => {
      const box = this.#veiled.get(datum);
      return box !== undefined && overlaps(area, box) && this.#veiled.delete(datum);
    });
  }
}
