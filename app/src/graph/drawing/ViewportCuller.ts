// Viewport culling: tracks which elements have been in view, so that each is drawn in detail only when first seen.
import { type Box, overlaps } from "../geometry.ts";
import type { Group } from "./svg.ts";

export class ViewportCuller<Datum> {
  readonly #all: Group<Datum>;
  /** The elements not yet seen, with their bounding boxes. */
  readonly #pending: Map<Datum, Box>;

  constructor(all: Group<Datum>, boxOf: (datum: Datum) => Box) {
    this.#all = all;
    this.#pending = new Map(all.data().map((datum) => [datum, boxOf(datum)]));
  }

  get seen(): Group<Datum> {
    return this.#all.filter((datum) => !this.#pending.has(datum));
  }

  /** Returns the elements in `area` that were not seen before, and marks them as seen. */
  takeVisible(area: Box): Group<Datum> {
    return this.#all.filter((datum) => {
      const box = this.#pending.get(datum);
      return box !== undefined && overlaps(area, box) && this.#pending.delete(datum);
    });
  }
}
