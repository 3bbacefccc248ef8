// What the trials of a comparison have shown so far.
import type { FunctionCounts } from "@phiddle/interpreter";
import type { Block, Fault } from "@phiddle/ir";
import type { Coverage } from "../protocol/index.ts";
import type { Judgement } from "./judging/judge.ts";
import type { Side, Sides } from "./side.ts";

/** The runs of one side that gave no answer for one reason. */
export interface Skips {
  readonly side: Side;
  /** The first of them. */
  readonly fault: Fault;
  count: number;
}

/** A block that ends in `unreachable` only fails, so reaching it is not asked for. */
function blocksOf({ program }: Side): Block[] {
  const written = program.module.definitions().filter(({ isHidden }) => !isHidden);
  return written.flatMap(({ blocks }) => blocks.filter(({ terminator }) => terminator.op !== "unreachable"));
}

export class Tally {
  /** All inputs tried. */
  attempts = 0;
  /** Those on which both functions gave an answer. */
  compared = 0;
  /** Those of the compared whose results differ as the first function allows. */
  allowed = 0;
  readonly skips: Skips[] = [];
  readonly #blocks: ReadonlyMap<Side, { readonly count: number; readonly unreached: Set<Block> }>;

  constructor(sides: Sides) {
    const blocks = sides.map((side) => [side, blocksOf(side)] as const);
    this.#blocks = new Map(blocks.map(([side, all]) => [side, { count: all.length, unreached: new Set(all) }]));
  }

  get isCovered(): boolean {
    return [...this.#blocks.values()].every(({ unreached }) => unreached.size === 0);
  }

  coverageOf(side: Side): Coverage {
    const { count, unreached } = this.#blocks.get(side)!;
    return { reached: count - unreached.size, blocks: count };
  }

  add(judgement: Judgement): void {
    if (judgement.kind === "skipped") return this.addSkip(judgement.run.side, judgement.fault);
    this.addCompared();
    if (judgement.kind === "allowed") this.allowed++;
    if (!this.isCovered) for (const { side, outcome } of judgement.runs) this.cover(side, outcome.counts);
  }

  addCompared(): void {
    this.attempts++;
    this.compared++;
  }

  addSkip(side: Side, fault: Fault): void {
    this.attempts++;
    const known = this.skips.find((skips) => skips.side === side && skips.fault.status === fault.status);
    if (known) known.count++;
    else this.skips.push({ side, fault, count: 1 });
  }

  cover(side: Side, counts: ReadonlyMap<string, FunctionCounts>): void {
    const { unreached } = this.#blocks.get(side)!;
    for (const block of unreached) if (counts.get(block.fn.name)?.blocks[block.id]) unreached.delete(block);
  }
}
