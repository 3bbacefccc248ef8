// From a function as it was parsed to the graph that the page draws.
import {
  beginsLine,
  type Block,
  blockName,
  dominatorsOf,
  type GraphLabels,
  type Instruction,
  type IrFunction,
  type Loop,
  loopsOf,
  reversePostorder,
  type Value,
} from "@phiddle/ir";
import type { Graph, GraphBlock, GraphEdge, GraphLine, GraphPlace, PhiEdge } from "@phiddle/protocol";
import type { SourceDocument } from "../document.ts";
import { LANGUAGES } from "../languages.ts";

export function describeGraph(fn: IrFunction, { text, language }: Pick<SourceDocument, "text" | "language">): Graph {
  const dominators = dominatorsOf(fn);
  const blocks = [...fn.blocks.filter((block) => !dominators.isReachable(block)), ...reversePostorder(fn)];
  const labels = LANGUAGES[language].labelGraph(fn, text);
  const edges = describeEdges(blocks);
  return {
    function: fn.name,
    blocks: blocks.map((block) => describeBlock(block, labels)),
    edges,
    phiEdges: describePhiEdges(blocks, edges, labels),
    loops: describeLoops(fn),
  };
}

/** Counted from the inside out, as listing each loop's blocks would be quadratic in a deep nest. */
function describeLoops(fn: IrFunction): Graph["loops"] {
  const counts = new Map<Loop, number>();
  const loops = loopsOf(fn).innermostFirst.map((loop) => {
    const blockCount = loop.children.reduce((sum, child) => sum + counts.get(child)!, loop.ownBlocks.length);
    counts.set(loop, blockCount);
    return { id: loop.header.id, parent: loop.parent?.header.id, blockCount };
  });
  return loops.toReversed();
}

const stepsOf = (block: Block): Instruction[] => [...block.instructions()].filter(beginsLine);

function describeBlock(block: Block, labels: GraphLabels): GraphBlock {
  const { fn } = block;
  const lines = stepsOf(block).map((step) => describeLine(step, labels));
  return {
    id: block.id,
    name: blockName(block),
    span: block.origin ?? lines[0]?.span,
    lines,
    loop: loopsOf(fn).around(block)?.header.id,
    dominator: dominatorsOf(fn).parent(block)?.id,
    isReachable: dominatorsOf(fn).isReachable(block),
  };
}

function describeLine(step: Instruction, labels: GraphLabels): GraphLine {
  const operands = labels.operandsOf(step).filter((line) => line !== step.id);
  return { id: step.id, text: labels.textOf(step), span: step.origin!, operands };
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

/** Parallel edges carry the same value, so the first stands for them all. So does the first phi of a memref's parts. */
function describePhiEdges(blocks: readonly Block[], edges: readonly GraphEdge[], labels: GraphLabels): PhiEdge[] {
  const firstEdge = new Map(edges.map(({ from, to }, index) => [`${from}>${to}`, index] as const).toReversed());
  const steps = blocks.flatMap(stepsOf);
  const places = new Map<number | undefined, GraphPlace>(
    steps.map(({ id, block }) => [id, { block: block.id, line: id }]),
  );
  return steps
    .filter((step) => step.op === "phi")
    .flatMap((phi) =>
      [...new Set(phi.targets)].flatMap((from) => {
        // A phi may name a block that does not lead to it, in a function that is still being typed.
        const edge = firstEdge.get(`${from.id}>${phi.block.id}`);
        if (edge === undefined) return [];
        return [{ definition: places.get(labels.incomingOf(phi, from)), phi: places.get(phi.id)!, edge }];
      }),
    );
}
