// The register file: one buffer of slots for all frames. A number of up to 32 bits is kept sign-extended in the low
// word, and its high word means nothing; wider numbers and pointers are kept zero-extended in both.
import { Fault, fromNarrowBits, type RunnableFormat, toNarrowBits } from "@phiddle/ir";
import { LIMITS } from "@phiddle/runtime";
import { grown, viewOf, zeros } from "../slabs.ts";
import { type Lane, regroup, spreadPoison } from "./lanes.ts";
import { type LaneRun, SLOT_BITS, SLOT_WORDS, slotsPerLane, type ValueShape } from "./shapes.ts";
import type { TaintTable } from "./taints.ts";

export const MARK = 2;
export const PROVENANCE = 3;

const isNarrow = (run: LaneRun): boolean => run.width <= 32 && run.type.kind !== "ptr";

export class Registers {
  words!: Int32Array;
  floats!: Float32Array;
  doubles!: Float64Array;
  longs!: BigUint64Array;
  readonly #taints: TaintTable;

  constructor(taints: TaintTable, words: number) {
    this.#taints = taints;
    this.#use(zeros(Int32Array, words));
  }

  reserve(words: number): void {
    if (words <= this.words.length) return;
    if (words * 4 > LIMITS.memoryBytes) throw new Fault("limit", "the values of the calls in progress fill the memory");
    this.#use(grown(Int32Array, this.words, Math.min(2 * words, LIMITS.memoryBytes / 4)));
  }

  isDefined(start: number, slots: number): boolean {
    for (let slot = 0; slot < slots; slot++) if (this.words[start + slot * SLOT_WORDS + MARK] !== 0) return false;
    return true;
  }

  floatAt(slot: number, format: RunnableFormat): number {
    if (format === "double") return this.doubles[slot >> 1]!;
    return format === "float" ? this.floats[slot]! : fromNarrowBits(format, this.words[slot]! & 0xffff);
  }

  setFloat(slot: number, format: RunnableFormat, value: number): void {
    if (format === "double") this.doubles[slot >> 1] = value;
    else if (format === "float") this.floats[slot] = value;
    else this.words[slot] = (toNarrowBits(format, value) << 16) >> 16;
    this.words[slot + MARK] = 0;
  }

  read(start: number, shape: ValueShape): Lane[] {
    const lanes: Lane[] = [];
    let at = start;
    for (const run of shape.runs) {
      const slots = slotsPerLane(run.width);
      for (let index = 0; index < run.count; index++, at += slots * SLOT_WORDS) {
        lanes.push(slots === 1 ? this.#readSlot(at, run) : this.#readWide(at, run));
      }
    }
    return lanes;
  }

  write(start: number, shape: ValueShape, lanes: readonly Lane[]): void {
    let at = start;
    let next = 0;
    for (const run of shape.runs) {
      const slots = slotsPerLane(run.width);
      for (let index = 0; index < run.count; index++, at += slots * SLOT_WORDS) {
        if (slots === 1) this.#writeSlot(at, run, lanes[next++]!);
        else this.#writeWide(at, run, lanes[next++]!);
      }
    }
  }

  #use(words: Int32Array): void {
    this.words = words;
    this.floats = viewOf(Float32Array, words);
    this.doubles = viewOf(Float64Array, words);
    this.longs = viewOf(BigUint64Array, words);
  }

  #readSlot(at: number, run: LaneRun): Lane {
    const spare = 32 - run.width;
    const bits = isNarrow(run) ? BigInt((this.words[at]! << spare) >>> spare) : this.longs[at >> 1]!;
    const provenance = run.type.kind === "ptr" ? this.words[at + PROVENANCE]! : 0;
    return { bits, provenance, taint: this.#taints.get(this.words[at + MARK]!) };
  }

  #writeSlot(at: number, run: LaneRun, lane: Lane): void {
    const spare = 32 - run.width;
    if (isNarrow(run)) this.words[at] = (Number(lane.bits) << spare) >> spare;
    else this.longs[at >> 1] = lane.bits;
    this.words[at + MARK] = this.#taints.markOf(lane.taint);
    this.words[at + PROVENANCE] = lane.provenance;
  }

  #readWide(at: number, run: LaneRun): Lane {
    const length = slotsPerLane(run.width);
    const pieces = Array.from({ length }, (_, index) => this.#readSlot(at + index * SLOT_WORDS, run));
    return { ...spreadPoison(regroup(pieces, SLOT_BITS, run.width, 1)[0]!), provenance: pieces[0]!.provenance };
  }

  #writeWide(at: number, run: LaneRun, lane: Lane): void {
    regroup([lane], run.width, SLOT_BITS, slotsPerLane(run.width)).forEach((piece, index) => {
      this.#writeSlot(at + index * SLOT_WORDS, run, { ...piece, provenance: lane.provenance });
    });
  }
}
