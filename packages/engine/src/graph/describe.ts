// From a function as it was parsed to the graph that the page draws.
import { dominatorsOf, Flag, loopsOf, reversePostorder } from "@phiddle/ir";
import type { Block, Instruction, IrFunction, Value } from "@phiddle/ir";
import type { Graph, GraphBlock, GraphEdge, GraphLine, GraphPlace, PhiEdge } from "../protocol/graph.ts";
import { wordingOf } from "./wording.ts";

/** Where each instruction shows. */
type Places = ReadonlyMap<Value, GraphPlace>;

/** `text` is the source that the function's origins point into. */
export function describeGraph(fn: IrFunction, text: string): Graph {
  const dominators = dominatorsOf(fn);
  const blocks = [...fn.blocks.filter((block) => !dominators.isReachable(block)), ...reversePostorder(fn)];
  const places = placeInstructions(blocks);
  const edges = describeEdges(blocks);
  return {
    function: fn.name,
    blocks: blocks.map((block) => describeBlock(block, places, text)),
    edges,
    phiEdges: describePhiEdges(blocks, edges, places),
    loops: loopsOf(fn)
      .innermostFirst.toReversed()
      .map((loop) => ({ id: loop.header.id, parent: loop.parent?.header.id, blockCount: loop.blocks.size })),
  };
}

const beginsLine = (inst: Instruction): boolean => inst.has(Flag.step) && inst.origin !== undefined;

/** An instruction belongs to the last line begun in its block. */
function placeInstructions(blocks: readonly Block[]): Places {
  const places = new Map<Value, GraphPlace>();
  for (const block of blocks) {
    let place: GraphPlace = { block: block.id };
    for (const inst of block.instructions()) {
      if (beginsLine(inst)) place = { block: block.id, line: inst.id };
      places.set(inst, place);
    }
  }
  return places;
}

function describeBlock(block: Block, places: Places, text: string): GraphBlock {
  const { fn } = block;
  const lines = describeLines(block, places, text);
  return {
    id: block.id,
    name: block.name ?? (block === fn.entry ? "entry" : `bb${block.id}`),
    span: block.origin ?? lines[0]?.span,
    lines,
    loop: loopsOf(fn).around(block)?.header.id,
    isReachable: dominatorsOf(fn).isReachable(block),
  };
}

function describeLines(block: Block, places: Places, text: string): GraphLine[] {
  const lines: (GraphLine & { operands: number[] })[] = [];
  for (const inst of block.instructions()) {
    if (beginsLine(inst)) {
      lines.push({ id: inst.id, text: wordingOf(inst.origin!, text), span: inst.origin!, operands: [] });
    }
    const line = lines.at(-1);
    for (const operand of inst.operands) {
      const definition = places.get(operand)?.line;
      if (definition !== undefined && definition !== line?.id) line?.operands.push(definition);
    }
  }
  return lines;
}

function describeEdges(blocks: readonly Block[]): GraphEdge[] {
  const ranks = new Map(blocks.map((block, rank) => [block, rank]));
  return blocks.flatMap((block, rank) =>
    block.successors.map((target, index) => ({
      from: block.id,
      to: target.id,
      ...nameTarget(block.terminator, index),
      isBack: ranks.get(target)! <= rank,
    })),
  );
}

function nameTarget(terminator: Instruction, index: number): Pick<GraphEdge, "kind" | "label"> {
  if (terminator.op === "br" && terminator.targets.length === 2) {
    const kind = index === 0 ? "true" : "false";
    return { kind, label: kind };
  }
  if (terminator.op === "switch") {
    return { kind: "case", label: index === 0 ? "default" : caseText(terminator.operand(index)) };
  }
  if (terminator.op === "invoke" && index === 1) return { kind: "case", label: "unwind" };
  return { kind: "jump", label: "" };
}

function caseText(value: Value): string {
  if (value.kind !== "int") return value.kind;
  return String(value.type.bits === 1 ? value.value === 1n : BigInt.asIntN(value.type.bits, value.value));
}

/** Parallel edges carry the same value, so the first stands for them all. */
function describePhiEdges(blocks: readonly Block[], edges: readonly GraphEdge[], places: Places): PhiEdge[] {
  const firstEdge = new Map(edges.map(({ from, to }, index) => [`${from}>${to}`, index] as const).toReversed());
  return blocks
    .flatMap((block) => block.phis())
    .flatMap((phi) => {
      const incoming = new Map(phi.targets.map((from, index) => [from, phi.operand(index)]));
      return [...incoming].flatMap(([from, value]) => {
        // A phi may name a block that does not lead to it, in a function that is still being typed.
        const edge = firstEdge.get(`${from.id}>${phi.block.id}`);
        return edge === undefined ? [] : [{ definition: places.get(value), phi: places.get(phi)!, edge }];
      });
    });
}
