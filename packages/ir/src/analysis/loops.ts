// Natural loops: a header, and the blocks that it dominates and that lead back to it. Irreducible cycles are none.
import type { Block } from "../block.ts";
import type { IrFunction } from "../function.ts";
import type { Instruction, Value } from "../instruction.ts";
import { dominatorsOf } from "./dominators.ts";
import { cachedByShape, reversePostorder } from "./order.ts";

export class Loop {
  readonly header: Block;
  /** The blocks with a back edge to the header. */
  readonly latches: readonly Block[];
  /** In reverse postorder, those of inner loops too. */
  readonly blocks = new Set<Block>();
  parent: Loop | undefined = undefined;
  readonly children: Loop[] = [];

  constructor(header: Block, latches: readonly Block[]) {
    this.header = header;
    this.latches = latches;
  }

  /** The only block outside that enters the loop, if it leads nowhere else. */
  get preheader(): Block | undefined {
    const [outside, ...others] = this.header.predecessors.filter((block) => !this.contains(block));
    return others.length === 0 && outside?.successors.length === 1 ? outside : undefined;
  }

  contains(block: Block): boolean {
    return this.blocks.has(block);
  }

  defines(value: Value): value is Instruction {
    return value.kind === "instruction" && this.contains(value.block);
  }

  instructions(): Instruction[] {
    return [...this.blocks].flatMap((block) => block.instructions());
  }

  /** The edges that leave the loop. */
  exits(): { from: Block; to: Block }[] {
    return [...this.blocks].flatMap((from) =>
      from.successors.filter((to) => !this.contains(to)).map((to) => ({ from, to })),
    );
  }
}

export class Loops {
  /** Each loop before the one around it. */
  readonly innermostFirst: Loop[] = [];
  readonly #innermost = new Map<Block, Loop>();

  constructor(fn: IrFunction) {
    const order = reversePostorder(fn);
    const dominators = dominatorsOf(fn);
    const reachablePredecessors = (block: Block): Block[] =>
      block.predecessors.filter((other) => dominators.isReachable(other));
    for (const header of order.toReversed()) {
      const latches = reachablePredecessors(header).filter((block) => dominators.dominates(header, block));
      if (latches.length > 0) this.#discover(new Loop(header, [...new Set(latches)]), reachablePredecessors);
    }
    for (const block of order) {
      for (let loop = this.around(block); loop; loop = loop.parent) loop.blocks.add(block);
    }
    for (const loop of this.innermostFirst.toReversed()) loop.parent?.children.push(loop);
  }

  /** Walks back from the latches, and crosses each inner loop in one step. */
  #discover(loop: Loop, predecessors: (block: Block) => Block[]): void {
    this.innermostFirst.push(loop);
    this.#innermost.set(loop.header, loop);
    const work = [...loop.latches];
    for (let block = work.pop(); block; block = work.pop()) {
      let known = this.around(block);
      while (known?.parent) known = known.parent;
      if (known === loop) continue;
      if (known) known.parent = loop;
      else this.#innermost.set(block, loop);
      for (const predecessor of predecessors(known?.header ?? block)) work.push(predecessor);
    }
  }

  /** The innermost loop that holds the block. */
  around(block: Block): Loop | undefined {
    return this.#innermost.get(block);
  }
}

export const loopsOf = cachedByShape((fn) => new Loops(fn));
