// The Semi-NCA algorithm, from Georgiadis, "Linear-Time Algorithms for Dominators and Related Problems".
import type { Block } from "../block.ts";
import type { IrFunction } from "../function.ts";

interface Vertex {
  readonly block: Block;
  /** Its place in the preorder of a depth-first search. */
  readonly number: number;
  /** At first its parent in the search, and in the end its immediate dominator. */
  dominator: Vertex | undefined;
  /** The number of its semidominator. */
  semi: number;
  /** A shortcut up the search tree, and the least `semi` among the vertices that it passes over. */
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

/** The least `semi` on the way up from a vertex, through those numbered above `limit`. Shortens the way. */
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
export function immediateDominators(fn: IrFunction): [Block, Block][] {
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
