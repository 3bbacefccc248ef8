// The dominator tree, numbered so that a query takes constant time.
import type { Block } from "../block.ts";
import type { IrFunction } from "../function.ts";
import { immediateDominators } from "./immediate-dominators.ts";
import { cachedByShape, reversePostorder } from "./order.ts";

interface Node {
  readonly block: Block;
  /** Its place in reverse postorder. */
  readonly rank: number;
  parent: Node | undefined;
  readonly children: Block[];
  /** Its subtree holds the preorder numbers from `start` up to `start + size`. */
  start: number;
  size: number;
}

export class Dominators {
  readonly #nodes: (Node | undefined)[];

  constructor(fn: IrFunction) {
    const nodes = reversePostorder(fn).map((block, rank): Node => ({
      block,
      rank,
      parent: undefined,
      children: [],
      start: 0,
      size: 1,
    }));
    this.#nodes = Array<Node | undefined>(fn.blockCount).fill(undefined);
    for (const node of nodes) this.#nodes[node.block.id] = node;
    const belowEntry = nodes.slice(1);
    for (const [block, parent] of immediateDominators(fn)) this.#nodes[block.id]!.parent = this.#nodes[parent.id];
    for (const node of belowEntry.toReversed()) node.parent!.size += node.size;
    const nextStart = nodes.map(() => 1);
    for (const node of belowEntry) {
      const parent = node.parent!;
      parent.children.push(node.block);
      node.start = parent.start + nextStart[parent.rank]!;
      nextStart[parent.rank]! += node.size;
    }
  }

  isReachable(block: Block): boolean {
    return this.#nodes[block.id] !== undefined;
  }

  /** The immediate dominator. */
  parent(block: Block): Block | undefined {
    return this.#nodes[block.id]?.parent?.block;
  }

  /** In reverse postorder. */
  children(block: Block): readonly Block[] {
    return this.#nodes[block.id]?.children ?? [];
  }

  /** The place of a reachable block in reverse postorder. */
  rank(block: Block): number {
    return this.#nodes[block.id]!.rank;
  }

  /** A block dominates itself and, as in LLVM, every unreachable block. */
  dominates(above: Block, below: Block): boolean {
    const outer = this.#nodes[above.id];
    const inner = this.#nodes[below.id];
    if (!inner) return true;
    return outer !== undefined && outer.start <= inner.start && inner.start < outer.start + outer.size;
  }
}

export const dominatorsOf = cachedByShape((fn) => new Dominators(fn));
