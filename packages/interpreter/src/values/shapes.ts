// How a value of any type is flattened: into lanes, into the slots of its register, and into runs of memory.
import { type DataLayout, isAggregate, laneCount, laneType, memberCount, memberType, type Type } from "@phiddle/ir";

/** A slot holds up to 64 bits of one lane, in four words: low bits, high bits, taint mark, provenance. */
export const SLOT_WORDS = 4;
export const SLOT_BITS = 64;

/** A scalar or a vector within a value. */
export interface LaneRun {
  /** Of one lane. */
  readonly type: Type;
  readonly width: number;
  readonly count: number;
  /** In bytes, from the start of the value in memory. */
  readonly offset: number;
}

export interface ValueShape {
  readonly runs: readonly LaneRun[];
  readonly laneCount: number;
  /** The size of its register. */
  readonly words: number;
  readonly storeSize: number;
}

export const slotsPerLane = (width: number): number => Math.ceil(width / SLOT_BITS);

export class ValueShapes {
  readonly #layout: DataLayout;
  readonly #known = new Map<Type, ValueShape>();

  constructor(layout: DataLayout) {
    this.#layout = layout;
  }

  of(type: Type): ValueShape {
    let shape = this.#known.get(type);
    if (!shape) {
      shape = this.#flatten(type);
      this.#known.set(type, shape);
    }
    return shape;
  }

  /** Where in a register the member at the end of a path starts. */
  wordOf(whole: Type, path: readonly number[]): number {
    let [word, type] = [0, whole];
    for (const index of path) {
      if (type.kind === "struct") for (const field of type.fields.slice(0, index)) word += this.of(field).words;
      else word += this.of(memberType(type, 0)!).words * index;
      type = memberType(type, index)!;
    }
    return word;
  }

  #flatten(type: Type): ValueShape {
    const storeSize = this.#layout.storeSize(type);
    const runs: LaneRun[] = [];
    let lanes = 0;
    let words = 0;
    const add = (run: LaneRun): void => {
      runs.push(run);
      lanes += run.count;
      words += run.count * slotsPerLane(run.width) * SLOT_WORDS;
    };
    if (storeSize > 0 && isAggregate(type)) {
      for (let index = 0; index < memberCount(type); index++) {
        const start = this.#layout.offsetOf(type, index);
        for (const run of this.of(memberType(type, index)!).runs) add({ ...run, offset: start + run.offset });
      }
    } else if (storeSize > 0) {
      const lane = laneType(type);
      add({ type: lane, width: this.#layout.bitSize(lane), count: laneCount(type), offset: 0 });
    }
    return { runs, laneCount: lanes, words, storeSize };
  }
}
