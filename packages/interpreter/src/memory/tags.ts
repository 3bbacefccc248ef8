// Pointer tags, much like those of Rust's Miri tool. They tell apart the pointers into one allocation, so that an
// attribute can be checked for just those that are *based on* an argument. Tags form a tree, each under the one that it
// was derived from.
//
// A provenance is the id of an allocation, or else the complement of a tag's number. It passes through memory
// unchanged.
import { type Capture, Fault, type Origin } from "@phiddle/ir";
import { grown } from "../slabs.ts";

// A row. The fast loop takes the first two for the allocation's id, so each is 0 where that access is not allowed.
export const TAG_READ_ID = 0;
export const TAG_WRITE_ID = 1;
const TAG_ID = 2;
const TAG_PARENT = 3;
/** Set once its call has returned. From then on only its parent and its rights matter. */
const TAG_IS_RETIRED = 4;
export const TAG_WORDS = 5;

const MAX_TAGS = 2 ** 24;
const NO_ROWS = new Int32Array(0);

export class Tags {
  rows = NO_ROWS;
  count = 0;
  /**
   * The source position of the attribute behind each tag. A replay writes the same entries again, so snapshots omit
   * them.
   */
  readonly #origins: (Origin | undefined)[] = [];

  /** The id of the allocation. */
  idOf(provenance: number): number {
    return provenance < 0 ? this.#word(provenance, TAG_ID) : provenance;
  }

  allows(provenance: number, isWrite: boolean): boolean {
    return provenance >= 0 || this.#word(provenance, isWrite ? TAG_WRITE_ID : TAG_READ_ID) !== 0;
  }

  /** The position of the attribute that took a right away. */
  originOf(provenance: number): Origin | undefined {
    return this.#origins[~provenance];
  }

  /** Returns the provenance of a pointer that is based on `parent`, with the same rights. */
  add(parent: number, origin: Origin | undefined): number {
    if (this.count === MAX_TAGS) throw new Fault("limit", "the program passed too many pointers to keep track of");
    const row = this.count * TAG_WORDS;
    if (row >= this.rows.length) this.rows = grown(Int32Array, this.rows, 2 * row + 8 * TAG_WORDS);
    const id = this.idOf(parent);
    this.rows[row + TAG_READ_ID] = this.allows(parent, false) ? id : 0;
    this.rows[row + TAG_WRITE_ID] = this.allows(parent, true) ? id : 0;
    this.#origins[this.count] = this.allows(parent, true) ? origin : this.originOf(parent);
    while (parent < 0 && this.#word(parent, TAG_IS_RETIRED)) parent = this.#word(parent, TAG_PARENT);
    this.rows[row + TAG_ID] = id;
    this.rows[row + TAG_PARENT] = parent;
    this.rows[row + TAG_IS_RETIRED] = 0;
    return ~this.count++;
  }

  /** A tag is made after its parent, so its provenance is the smaller. */
  isBasedOn(provenance: number, tag: number): boolean {
    while (provenance < tag) provenance = this.#word(provenance, TAG_PARENT);
    return provenance === tag;
  }

  /** Ends a tag's scope. The pointers based on it keep only the rights that `captures` allows them. */
  retire(tag: number, capture: Capture): void {
    this.rows[~tag * TAG_WORDS + TAG_IS_RETIRED] = 1;
    for (let number = ~tag; capture !== "any" && number < this.count; number++) {
      if (!this.isBasedOn(~number, tag)) continue;
      this.rows[number * TAG_WORDS + TAG_WRITE_ID] = 0;
      if (capture === "none") this.rows[number * TAG_WORDS + TAG_READ_ID] = 0;
      this.#origins[number] = this.#origins[~tag];
    }
  }

  /** The provenance of a copy that is captured with these rights. */
  captured(provenance: number, capture: Capture, origin: Origin | undefined): number {
    if (capture === "any" || provenance === 0) return provenance;
    const tag = this.add(provenance, origin);
    this.retire(tag, capture);
    return tag;
  }

  #word(provenance: number, column: number): number {
    return this.rows[~provenance * TAG_WORDS + column]!;
  }
}
