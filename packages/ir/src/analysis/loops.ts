// The forest of natural loops. A loop is a header, and the blocks that it dominates and that lead back to it. Headers
// are visited innermost first, and each loop is found by a backward walk from its latches. An irreducible cycle is not
// a loop here.
import { type Block, type Instruction, instructionsOf, type IrFunction, type Value } from "../module.ts";
import { type Dominators, dominatorsOf } from "./dominators.ts";
import { cachedByCfg, reversePostorder } from "./order.ts";

/** Where a block stands: in its innermost loop, at its place in reverse postorder. */
interface BlockPosition {
  readonly loop: Loop;
  readonly rank: number;
}

export class Loop {
  readonly header: Block;
  /** The blocks with a back edge to the header. */
  readonly latches: readonly Block[];
  /** The blocks that are in no inner loop. */
  readonly ownBlocks: Block[] = [];
  parent: Loop | undefined = undefined;
  readonly children: Loop[] = [];
  /** How deep the nest goes from here: 1 for an innermost loop. */
  height = 1;
  /** It and the loops within it hold the preorder numbers from `start` up to `start + size`. */
  start = 0;
  size = 1;
  readonly #positions: Map<Block, BlockPosition>;
  #blocks: Set<Block> | undefined = undefined;

  constructor(header: Block, latches: readonly Block[], positions: Map<Block, BlockPosition>) {
    this.header = header;
    this.latches = latches;
    this.#positions = positions;
  }

  /** In reverse postorder, those of inner loops too. Listed on demand, since for a deep nest all the lists are long. */
  get blocks(): ReadonlySet<Block> {
    if (!this.#blocks) {
      const nest: Loop[] = [this];
      for (const loop of nest) for (const child of loop.children) nest.push(child);
      const rankOf = (block: Block): number => this.#positions.get(block)!.rank;
      this.#blocks = new Set(nest.flatMap((loop) => loop.ownBlocks).toSorted((a, b) => rankOf(a) - rankOf(b)));
    }
    return this.#blocks;
  }

  /** Adds a new block to this loop. The cached `blocks` of outer loops are not updated. */
  adopt(block: Block, rank = Number.MAX_SAFE_INTEGER): void {
    this.#positions.set(block, { loop: this, rank });
    this.ownBlocks.push(block);
    this.#blocks?.add(block);
  }

  /** The only block outside that enters the loop, if it leads nowhere else. */
  get preheader(): Block | undefined {
    const outside = this.header.predecessors.filter((block) => !this.contains(block));
    return outside.length === 1 && outside[0]!.successors.length === 1 ? outside[0] : undefined;
  }

  contains(block: Block): boolean {
    const start = this.#positions.get(block)?.loop.start ?? -1;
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
  readonly #positions = new Map<Block, BlockPosition>();
  /** A union-find link from each nested loop to one around it, with path compression. */
  readonly #outer = new Map<Loop, Loop>();

  constructor(fn: IrFunction) {
    const dominators = dominatorsOf(fn);
    for (const header of reversePostorder(fn).toReversed()) {
      const isLatch = (block: Block): boolean => dominators.isReachable(block) && dominators.dominates(header, block);
      const latches = header.predecessors.filter(isLatch);
      if (latches.length > 0) this.#discover(new Loop(header, [...new Set(latches)], this.#positions), dominators);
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
    return this.#positions.get(block)?.loop;
  }
}

export const loopsOf = cachedByCfg((fn) => new Loops(fn));
