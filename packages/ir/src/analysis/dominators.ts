// The dominator tree, by Semi-NCA (Georgiadis, "Linear-Time Algorithms for Dominators and Related Problems"). It
// computes semidominators as Lengauer and Tarjan do, and then each immediate dominator as a nearest common ancestor in
// the tree so far.
//
//   entry -> a -> join, entry -> b -> join     =>     entry is the parent of a, b and join
//
// The tree is numbered in preorder, so `dominates` takes constant time. It is recomputed, not updated, when an edge
// changes.
import type { Block, IrFunction } from "../module.ts";
import { cachedByCfg, reversePostorder } from "./order.ts";

interface Vertex {
  readonly block: Block;
  /** Its place in the preorder of a depth-first search. */
  readonly number: number;
  /** At first its parent in the search, and in the end its immediate dominator. */
  dominator: Vertex | undefined;
  /** The number of its semidominator. */
  semi: number;
  /**
   * The link-eval forest, with path compression: an ancestor in the search tree, and the least `semi` on the way to it.
   */
  ancestor: Vertex | undefined;
  least: number;
}

function search(fn: IrFunction, vertexOf: (Vertex | undefined)[]): Vertex[] {
  const preorder: Vertex[] = [];
  // Two stacks in step: the blocks to visit, and the vertex that leads to each.
  const blocks = [fn.entry];
  const parents: Vertex[] = [];
  for (let block = blocks.pop(); block; block = blocks.pop()) {
    const parent = parents.pop();
    if (vertexOf[block.id]) continue;
    const number = preorder.length;
    const vertex = { block, number, dominator: parent, semi: number, ancestor: parent, least: number };
    vertexOf[block.id] = vertex;
    preorder.push(vertex);
    for (const successor of block.successors) {
      blocks.push(successor);
      parents.push(vertex);
    }
  }
  return preorder;
}

/** The least `semi` on the path up from a vertex, through those numbered above `limit`. It compresses the path. */
function leastAbove(vertex: Vertex, limit: number): number {
  const path: Vertex[] = [];
  for (let at = vertex; at.ancestor && at.ancestor.number > limit; at = at.ancestor) path.push(at);
  for (let at = path.pop(); at; at = path.pop()) {
    at.least = Math.min(at.least, at.ancestor!.least);
    at.ancestor = at.ancestor!.ancestor;
  }
  return vertex.least;
}

/** Each reachable block but the entry, with its immediate dominator. */
function immediateDominators(fn: IrFunction): [Block, Block][] {
  const vertexOf = Array<Vertex | undefined>(fn.blockCount).fill(undefined);
  const belowEntry = search(fn, vertexOf).slice(1);
  for (const vertex of belowEntry.toReversed()) {
    for (const block of vertex.block.predecessors) {
      const predecessor = vertexOf[block.id];
      if (predecessor) vertex.semi = Math.min(vertex.semi, leastAbove(predecessor, vertex.number));
    }
    vertex.least = vertex.semi;
  }
  return belowEntry.map((vertex) => {
    while (vertex.dominator!.number > vertex.semi) vertex.dominator = vertex.dominator!.dominator;
    return [vertex.block, vertex.dominator!.block];
  });
}

interface TreeNode {
  readonly block: Block;
  /** Its place in reverse postorder. */
  readonly rank: number;
  parent: TreeNode | undefined;
  readonly children: Block[];
  /** Its subtree holds the preorder numbers from `start` up to `start + size`. */
  start: number;
  size: number;
}

export class Dominators {
  readonly #nodes: (TreeNode | undefined)[];

  constructor(fn: IrFunction) {
    const nodes = reversePostorder(fn).map((block, rank): TreeNode => ({
      block,
      rank,
      parent: undefined,
      children: [],
      start: 0,
      size: 1,
    }));
    this.#nodes = Array<TreeNode | undefined>(fn.blockCount).fill(undefined);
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

export const dominatorsOf = cachedByCfg((fn) => new Dominators(fn));
