// Maps the interpreter's block and edge counts from the prepared module back to the source's functions.
import type { FunctionCounts } from "@phiddle/interpreter";
import type { Block, IrFunction } from "@phiddle/ir";
import type { GraphCounts, RunCounts } from "@phiddle/protocol";
import type { EntryPoint } from "../entry-point.ts";

/**
 * The index of the source block's successor that a running block's edge stands for, or -1. `prepare` may drop and
 * reorder edges.
 */
export function sourceSuccessor(written: Block, running: Block, successor: number): number {
  const { id } = running.successors[successor]!;
  if (written.successors[successor]?.id === id) return successor;
  return written.successors.findIndex((target) => target.id === id);
}

function countsOf(written: IrFunction, running: IrFunction, counted: FunctionCounts): GraphCounts {
  const runningBlocks = new Map(running.blocks.map((block) => [block.id, block]));
  const blocks = Array.from({ length: written.blockCount }, (_, id) => counted.blocks[id] ?? 0);
  const edges = blocks.map((): number[] => []);
  for (const block of written.blocks) {
    const own = block.successors.map(() => 0);
    counted.edges[block.id]?.forEach((count, successor) => {
      const index = sourceSuccessor(block, runningBlocks.get(block.id)!, successor);
      if (index >= 0) own[index]! += count;
    });
    edges[block.id] = own;
  }
  return { blocks, edges };
}

export function describeCounts({ fn, program }: EntryPoint, counts: ReadonlyMap<string, FunctionCounts>): RunCounts {
  const described = new Map<string, GraphCounts>();
  for (const [name, counted] of counts) {
    const running = program.module.functions.get(name)!;
    if (!running.isHidden) described.set(name, countsOf(fn.module.functions.get(name)!, running, counted));
  }
  return described;
}
