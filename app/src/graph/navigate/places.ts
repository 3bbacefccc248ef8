// Places in a graph: those that a name finds, and the loops around a block.
import type { Graph, GraphBlock, GraphLine } from "@phiddle/protocol";
import { shownName } from "../layout/scene.ts";

export interface Place {
  readonly block: GraphBlock;
  readonly line?: GraphLine;
}

/** What stands before the `=`, if anything does. */
export const resultsOf = ({ text }: GraphLine): string[] => /^(%.*?) = /.exec(text)?.[1]!.split(", ") ?? [];

const plain = (name: string): string => name.toLowerCase().replaceAll(/^[%^]|"/g, "");

/** Whole names first, then their starts, then their parts. Last come the lines that only mention it, as of a parameter. */
export function findPlaces(graph: Graph, query: string): Place[] {
  const typed = query.trim().toLowerCase();
  const wanted = plain(typed);
  if (wanted === "") return [];
  const ranks: [Place[], Place[], Place[], Place[]] = [[], [], [], []];
  function consider(place: Place, given: readonly string[]): void {
    const names = given.map(plain);
    if (names.includes(wanted)) ranks[0].push(place);
    else if (names.some((name) => name.startsWith(wanted))) ranks[1].push(place);
    else if (names.some((name) => name.includes(wanted))) ranks[2].push(place);
    else if (place.line?.text.toLowerCase().includes(typed)) ranks[3].push(place);
  }
  for (const block of graph.blocks) {
    consider({ block }, [shownName(block)]);
    for (const line of block.lines) consider({ block, line }, resultsOf(line));
  }
  return ranks.flat();
}

export const blocksById = ({ blocks }: Graph): ReadonlyMap<number | undefined, GraphBlock> =>
  new Map(blocks.map((block) => [block.id, block]));

/** The headers of a loop and of those around it, outermost first. */
export function headersAround(graph: Graph, loop: number | undefined): GraphBlock[] {
  const blocks = blocksById(graph);
  const parents = new Map(graph.loops.map(({ id, parent }) => [id, parent]));
  const headers: GraphBlock[] = [];
  for (let id = loop; id !== undefined; id = parents.get(id)) headers.push(blocks.get(id)!);
  return headers.toReversed();
}
