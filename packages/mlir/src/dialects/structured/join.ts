// Blocks where the paths of a structured op meet, and the choice between regions that leads to one.
import type { Block, Value } from "@phiddle/ir";
import type { Lowering, Parts } from "../../lowering/context.ts";
import type { MlirValue, Operation, Region } from "../../tree/operation.ts";

/** Puts a block after all that are lowered so far, so that blocks keep the order of the source, and moves there. */
export function openBlock(cx: Lowering, block: Block): void {
  cx.fn.blocks.push(block);
  cx.b.moveTo(block);
}

/** Its phis are made after its edges, so that no region can use the results of its own op. */
export class Join {
  readonly #cx: Lowering;
  readonly #block: Block;
  readonly #edges: { from: Block; args: readonly Parts[] }[] = [];

  constructor(cx: Lowering, name: string) {
    this.#cx = cx;
    this.#block = cx.fn.createBlock(name);
  }

  /** The target of an edge from the current block, which the caller then makes. */
  edge(args: readonly Parts[]): Block {
    this.#edges.push({ from: this.#cx.b.block, args });
    return this.#block;
  }

  /** Moves here, and defines `values` as what the edges bring. */
  open(values: readonly MlirValue[]): void {
    const cx = this.#cx;
    cx.phisFor(this.#block, values);
    for (const { from, args } of this.#edges) {
      cx.b.moveTo(from);
      cx.pass(this.#block, args);
    }
    openBlock(cx, this.#block);
  }
}

/** Lowers a region of one block into `block`, and sends what it yields to `after`. */
export function lowerArm(cx: Lowering, block: Block, region: Region, after: Join): void {
  openBlock(cx, block);
  const yielded = cx.inline(region.entry);
  cx.b.jump(after.edge(yielded));
}

export function lowerIf(op: Operation, cx: Lowering, condition: Value): void {
  const after = new Join(cx, "after.if");
  const whenTrue = cx.fn.createBlock("then");
  const whenFalse = op.region(1).blocks.length > 0 ? cx.fn.createBlock("else") : undefined;
  cx.b.branch(condition, whenTrue, whenFalse ?? after.edge([]));
  lowerArm(cx, whenTrue, op.region(0), after);
  if (whenFalse) lowerArm(cx, whenFalse, op.region(1), after);
  after.open(op.results);
}
