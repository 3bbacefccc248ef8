// The running totals of a search: the inputs that were compared and skipped, and each side's block coverage.
import { type FunctionCounts, NonTermination } from "@phiddle/interpreter";
import type { Block, Fault } from "@phiddle/ir";
import type { Coverage } from "@phiddle/protocol";
import type { InputMutation } from "../inputs/mutations.ts";
import type { Judgement } from "../judging/judge.ts";
import type { CompareSide, CompareSides } from "../sides/side.ts";

type CountsByFunction = ReadonlyMap<string, FunctionCounts>;

/** The runs of one side that gave no answer for one reason. */
export interface Skips {
  readonly side: CompareSide;
  /** The fault of the first such run. */
  readonly fault: Fault;
  count: number;
}

/** Coverage leaves out blocks that end in `unreachable`, as they only fail. */
const isWanted = ({ terminator }: Block): boolean => terminator.op !== "unreachable";

class BlockCoverage {
  readonly #wanted: number;
  /** The blocks that no compared input has reached. */
  readonly #unreached: Set<Block>;
  /** The blocks that were reached by an input that could not be run to its end. */
  readonly #entered = new Set<Block>();
  missing: number;

  constructor({ program }: CompareSide) {
    const written = program.module.definitions().filter(({ isHidden }) => !isHidden);
    this.#unreached = new Set(written.flatMap(({ blocks }) => blocks));
    this.#wanted = this.missing = [...this.#unreached].filter(isWanted).length;
  }

  get coverage(): Coverage {
    return { reached: this.#wanted - this.missing, blocks: this.#wanted };
  }

  get hidden(): Block[] {
    return [...this.#entered].filter((block) => this.#unreached.has(block));
  }

  cover(counts: () => CountsByFunction): void {
    for (const block of this.newIn(counts)) {
      this.#unreached.delete(block);
      this.missing -= Number(isWanted(block));
    }
  }

  enter(counts: () => CountsByFunction): void {
    for (const block of this.newIn(counts)) this.#entered.add(block);
  }

  newIn(counts: () => CountsByFunction): Block[] {
    return [...this.#unreached].filter((block) => counts().get(block.fn.name)?.blocks[block.id]);
  }
}

export class Tally {
  /** All ordinary inputs tried. */
  attempts = 0;
  /** Those on which both functions gave an answer. */
  compared = 0;
  /** Those of the compared whose results differ as the first function allows. */
  allowed = 0;
  /** Those of the compared that WebAssembly ran, with no check for undefined behaviour. */
  unchecked = 0;
  /** The mutated inputs on which both gave an answer. */
  mutated = 0;
  /** Those of the mutated inputs that had an unusual argument. */
  unusual = 0;
  readonly skips: Skips[] = [];
  readonly #blocks: ReadonlyMap<CompareSide, BlockCoverage>;

  constructor(sides: CompareSides) {
    this.#blocks = new Map(sides.map((side) => [side, new BlockCoverage(side)]));
  }

  /** How many blocks no compared input has reached. */
  get missing(): number {
    return [...this.#blocks.values()].reduce((sum, { missing }) => sum + missing, 0);
  }

  coverageOf(side: CompareSide): Coverage {
    return this.#blocks.get(side)!.coverage;
  }

  /** The blocks that were reached only by inputs that could not be compared. */
  hiddenBlocksOf(side: CompareSide): Block[] {
    return this.#blocks.get(side)!.hidden;
  }

  /** Whether it reached a block that no compared input has. */
  isNovel({ runs }: Judgement): boolean {
    return runs.some(({ side, interpreted }) => this.#blocks.get(side)!.newIn(() => interpreted.counts).length > 0);
  }

  add(judgement: Judgement): void {
    if (judgement.kind === "skipped") this.addSkip(judgement.run.side, judgement.fault);
    else this.addCompared();
    if (judgement.kind === "allowed") this.allowed++;
    if (judgement.kind !== "skipped" && judgement.runs[0].isCompiled) this.unchecked++;
    this.#noteBlocks(judgement);
  }

  /**
   * Counts a mutated input. Skips are left out, as most mutations just make the first function undefined; so are runs
   * that a stub ended.
   */
  addMutated(judgement: Judgement, mutations: readonly InputMutation[]): void {
    if (judgement.kind === "skipped") return;
    this.#noteBlocks(judgement);
    if (judgement.kind !== "differed" && judgement.runs[0].outcome.fault) return;
    this.mutated++;
    if (mutations.some(({ kind }) => kind === "unusual")) this.unusual++;
  }

  addCompared(): void {
    this.attempts++;
    this.compared++;
  }

  addSkip(side: CompareSide, fault: Fault): void {
    this.attempts++;
    const known = this.skips.find((skips) => skips.side === side && skips.fault.status === fault.status);
    if (known) known.count++;
    else this.skips.push({ side, fault, count: 1 });
  }

  cover(side: CompareSide, counts: CountsByFunction): void {
    this.#blocks.get(side)!.cover(() => counts);
  }

  /** If both runs are known to be endless, their blocks count as covered. */
  #noteBlocks(judgement: Judgement): void {
    if (judgement.kind === "skipped" && judgement.fault.status === "ub") return;
    const isCompared =
      judgement.kind !== "skipped" || judgement.runs.every(({ outcome }) => outcome.fault instanceof NonTermination);
    for (const { side, interpreted } of judgement.runs) {
      this.#blocks.get(side)![isCompared ? "cover" : "enter"](() => interpreted.counts);
    }
  }
}
