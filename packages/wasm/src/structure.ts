// Control-flow structuring, in the manner of LLVM's CFGSort and CFGStackify. WebAssembly has no `goto`, so blocks are
// put in topological order with each loop contiguous. A back edge then becomes a `br` to a `loop`, and a forward edge a
// `br` out of a `block` that ends just before its target.
//
//   a: br c, x, y   x: br z   y: br z     =>     block { block { a; br_if 0; x; br 1 } y } z
//
// Loops are strongly connected components, found from the outside in. An irreducible one, with several entries, gets a
// header that dispatches on a label variable. No code is duplicated.
import { i32 } from "./machine/code.ts";
import { edgeTo, MachineBlock, type MachineEdge, variable } from "./machine/graph.ts";

export interface ControlScope {
  /** A `dispatch` is a loop in which a definition need not dominate its uses. */
  readonly kind: "block" | "loop" | "dispatch";
  /** Where a branch to it leads. */
  readonly target: MachineBlock;
}

export type StructuredStep =
  | { readonly kind: "open" | "close"; readonly scope: ControlScope }
  | { readonly kind: "code"; readonly block: MachineBlock };

/** In the postorder of a depth-first search, so only an edge that closes a cycle leads to a later block. */
type Component = MachineBlock[];

/** Each level of a nest is searched anew, so all the loops deeper than this share one dispatch. */
const DEEPEST_NEST = 24;

/** Tarjan's algorithm, over what `start` reaches in `region` without coming back. In reverse topological order. */
function componentsFrom(start: MachineBlock, region?: ReadonlySet<MachineBlock>): Component[] {
  const components: Component[] = [];
  const pending: MachineBlock[] = [];
  const numbers = new Map<MachineBlock, number>();
  const path: { block: MachineBlock; remaining: number; low: number; height: number }[] = [];
  const enter = (block: MachineBlock): void => {
    path.push({ block, remaining: block.exit.edges.length, low: numbers.size, height: pending.length });
    numbers.set(block, numbers.size);
  };
  enter(start);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.block.exit.edges[--top.remaining]?.target;
    if (next) {
      if (next === start || (region && !region.has(next))) continue;
      if (numbers.has(next)) top.low = Math.min(top.low, numbers.get(next)!);
      else enter(next);
      continue;
    }
    pending.push(path.pop()!.block);
    if (top.low < numbers.get(top.block)!) {
      path.at(-1)!.low = Math.min(path.at(-1)!.low, top.low);
      continue;
    }
    components.push(pending.splice(top.height));
    for (const block of components.at(-1)!) numbers.set(block, Infinity);
  }
  return components;
}

type Arrivals = Map<MachineBlock, { from: MachineBlock; edge: MachineEdge }[]>;

function noteEdges(from: MachineBlock, arrivals: Arrivals): void {
  for (const edge of from.exit.edges) {
    if (!arrivals.has(edge.target)) arrivals.set(edge.target, []);
    arrivals.get(edge.target)!.push({ from, edge });
  }
}

/** Sends every edge to one of the entries through a new block, which it returns. */
function dispatchTo(entries: readonly MachineBlock[], arrivals: Arrivals): MachineBlock {
  const header = new MachineBlock();
  const label = variable("i32");
  entries.forEach((entry, index) => {
    for (const { edge } of arrivals.get(entry)!) {
      edge.target = header;
      edge.copies.push({ variable: label, value: i32(index) });
    }
    arrivals.delete(entry);
  });
  header.exit = { kind: "table", operand: label, edges: entries.map((entry) => edgeTo(entry)) };
  noteEdges(header, arrivals);
  return header;
}

/** The blocks that are entered from outside; for a flat loop also those that close a cycle, so that none is left. */
function entriesOf(component: Component, arrivals: Arrivals, isFlat: boolean): MachineBlock[] {
  const places = new Map(component.map((block, place) => [block, place]));
  return component.filter((block, place) =>
    arrivals.get(block)!.some(({ from }) => !places.has(from) || (isFlat && places.get(from)! <= place)),
  );
}

/** The blocks in topological order but for back edges, with each loop together and in its scope. */
function nestLoops(entry: MachineBlock): StructuredStep[] {
  const steps: StructuredStep[] = [];
  const work: (Component | StructuredStep)[] = componentsFrom(entry);
  const arrivals: Arrivals = new Map();
  for (const block of (work as Component[]).flat()) noteEdges(block, arrivals);
  let depth = 0;
  for (let item = work.pop(); item; item = work.pop()) {
    if (!Array.isArray(item)) {
      steps.push(item);
      depth--;
    } else if (item.length === 1 && item[0]!.exit.edges.every((edge) => edge.target !== item[0])) {
      steps.push({ kind: "code", block: item[0]! });
    } else {
      const entries = entriesOf(item, arrivals, ++depth > DEEPEST_NEST);
      const target = entries.length > 1 ? dispatchTo(entries, arrivals) : entries[0]!;
      const scope: ControlScope = { kind: entries.length > 1 ? "dispatch" : "loop", target };
      steps.push({ kind: "open", scope }, { kind: "code", block: target });
      work.push({ kind: "close", scope });
      for (const inner of componentsFrom(target, new Set(item)).slice(0, -1)) work.push(inner);
    }
  }
  return steps;
}

/** For each block that a forward `br` leads to, the first block that has one. */
function firstBranches(steps: readonly StructuredStep[]): Map<MachineBlock, MachineBlock> {
  const blocks = blocksOf(steps);
  const sources = new Map<MachineBlock, MachineBlock>();
  const passed = new Set<MachineBlock>();
  blocks.forEach((block, index) => {
    passed.add(block);
    const { kind, edges } = block.exit;
    for (const { target } of edges) {
      const fallsThrough = kind !== "table" && target === blocks[index + 1] && edges[0]!.target !== edges[1]?.target;
      if (!fallsThrough && !passed.has(target) && !sources.has(target)) sources.set(target, block);
    }
  });
  return sources;
}

/** Works backwards: a `block` closes just before its target, and opens as late as its branches and nesting allow. */
export function structure(entry: MachineBlock): StructuredStep[] {
  const steps = nestLoops(entry);
  const sources = firstBranches(steps);
  const backwards: StructuredStep[] = [];
  const scopes: ControlScope[] = [];
  const passed = new Set<MachineBlock | undefined>();
  steps.toReversed().forEach((step, index) => {
    backwards.push(step);
    if (step.kind === "code") passed.add(step.block);
    else if (step.kind === "close") scopes.push(step.scope);
    else scopes.pop();
    while (scopes.at(-1)?.kind === "block" && passed.has(sources.get(scopes.at(-1)!.target))) {
      backwards.push({ kind: "open", scope: scopes.pop()! });
    }
    const isHeader = step.kind === "code" && steps[steps.length - index - 2]?.kind === "open";
    const target = step.kind === "code" ? step.block : step.scope.target;
    if (step.kind === "close" || isHeader || !sources.has(target)) return;
    scopes.push({ kind: "block", target });
    backwards.push({ kind: "close", scope: scopes.at(-1)! });
  });
  return backwards.toReversed();
}

export function blocksOf(steps: readonly StructuredStep[]): MachineBlock[] {
  return steps.flatMap((step) => (step.kind === "code" ? [step.block] : []));
}
