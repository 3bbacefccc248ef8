// Natural loops: a header, and the blocks that it dominates and that lead back to it. Irreducible cycles are none.
import { instructionsOf, type Block } from "../block.ts";
import type { IrFunction } from "../function.ts";
import type { Instruction, Value } from "../instruction.ts";
import { dominatorsOf, type Dominators } from "./dominators.ts";
import { cachedByShape, reversePostorder } from "./order.ts";

/** Where a block stands: in its innermost loop, at its place in reverse postorder. */
interface Place {
  readonly loop: Loop;
  readonly rank: number;
}

export class Loop {
  readonly header: Block;
  /** The blocks with a back edge to the header. */
  readonly latches: readonly Block[];
  /** Those that are in no inner loop. */
  readonly ownBlocks: Block[] = [];
  parent: Loop | undefined = undefined;
  readonly children: Loop[] = [];
  /** How deep the nest goes from here: 1 for an innermost loop. */
  height = 1;
  /** It and the loops within it hold the preorder numbers from `start` up to `start + size`. */
  start = 0;
  size = 1;
  readonly #places: Map<Block, Place>;
  #blocks: Set<Block> | undefined = undefined;

  constructor(header: Block, latches: readonly Block[], places: Map<Block, Place>) {
    this.header = header;
    this.latches = latches;
    this.#places = places;
  }

  /** In reverse postorder, those of inner loops too. Listed on demand, since for a deep nest all the lists are long. */
  get blocks(): ReadonlySet<Block> {
    if (!this.#blocks) {
      const nest: Loop[] = [this];
      for (const loop of nest) for (const child of loop.children) nest.push(child);
      const rankOf = (block: Block): number => this.#places.get(block)!.rank;
      this.#blocks = new Set(nest.flatMap((loop) => loop.ownBlocks).toSorted((a, b) => rankOf(a) - rankOf(b)));
    }
    return this.#blocks;
  }

  /** Counts a new block as this loop's, and lists it last. The lists that outer loops have made do not get it. */
  adopt(block: Block, rank = Number.MAX_SAFE_INTEGER): void {
    this.#places.set(block, { loop: this, rank });
    this.ownBlocks.push(block);
    this.#blocks?.add(block);
  }

  /** The only block outside that enters the loop, if it leads nowhere else. */
  get preheader(): Block | undefined {
    const outside = this.header.predecessors.filter((block) => !this.contains(block));
    return outside.length === 1 && outside[0]!.successors.length === 1 ? outside[0] : undefined;
  }

  contains(block: Block): boolean {
    const start = this.#places.get(block)?.loop.start ?? -1;
    return this.start <= start && start < this.start + this.size;
  }

  defines(value: Value): value is Instruction {
    return value.kind === "instruction" && this.contains(value.block);
  }

  instructions(): Instruction[] {
    return instructionsOf(this.blocks);
  }

  /** The edges that leave the loop. */
  exits(): { from: Block; to: Block }[] {
    const edges: { from: Block; to: Block }[] = [];
    for (const from of this.blocks) {
      for (const to of from.successors) if (!this.contains(to)) edges.push({ from, to });
    }
    return edges;
  }
}

class Loops {
  /** Each loop before the one around it. */
  readonly innermostFirst: Loop[] = [];
  readonly #places = new Map<Block, Place>();
  /** A loop further out than each that has a parent. Paths are shortened as they are walked. */
  readonly #outer = new Map<Loop, Loop>();

  constructor(fn: IrFunction) {
    const dominators = dominatorsOf(fn);
    for (const header of reversePostorder(fn).toReversed()) {
      const isLatch = (block: Block): boolean => dominators.isReachable(block) && dominators.dominates(header, block);
      const latches = header.predecessors.filter(isLatch);
      if (latches.length > 0) this.#discover(new Loop(header, [...new Set(latches)], this.#places), dominators);
    }
    const nextStart = new Map<Loop | undefined, number>();
    for (const loop of this.innermostFirst.toReversed()) {
      loop.parent?.children.push(loop);
      loop.start = nextStart.get(loop.parent) ?? 0;
      nextStart.set(loop.parent, loop.start + loop.size).set(loop, loop.start + 1);
    }
  }

  /** Walks back from the latches, and crosses each inner loop in one step. */
  #discover(loop: Loop, dominators: Dominators): void {
    this.innermostFirst.push(loop);
    loop.adopt(loop.header, dominators.rank(loop.header));
    const work = [...loop.latches];
    for (let block = work.pop(); block; block = work.pop()) {
      const known = this.#outermostAround(block);
      if (known === loop || !dominators.isReachable(block)) continue;
      if (known) {
        known.parent = loop;
        this.#outer.set(known, loop);
        loop.size += known.size;
        loop.height = Math.max(loop.height, known.height + 1);
      } else loop.adopt(block, dominators.rank(block));
      for (const predecessor of (known?.header ?? block).predecessors) work.push(predecessor);
    }
  }

  #outermostAround(block: Block): Loop | undefined {
    const path: Loop[] = [];
    for (let loop = this.around(block); loop; loop = this.#outer.get(loop)) path.push(loop);
    const outermost = path.pop();
    for (const loop of path) this.#outer.set(loop, outermost!);
    return outermost;
  }

  /** The innermost loop that holds the block. */
  around(block: Block): Loop | undefined {
    return this.#places.get(block)?.loop;
  }
}

export const loopsOf = cachedByShape((fn) => new Loops(fn));
