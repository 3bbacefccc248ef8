// Finds the faults that lowering finds, but makes no IR, and lets most functions go as soon as they are read.
import { type CheckResult, Fault, type Module } from "@phiddle/ir";
import type { MlirBlock, Operation } from "../tree/operation.ts";
import type { Unit } from "./context.ts";
import { Rehearsal } from "./rehearsal.ts";
import { attempt, declareAndVerify, define, isFunction, newModule, newUnit, symbolName } from "./unit.ts";
import { verifyOp } from "./verify.ts";

function countBlocks(op: Operation): number {
  let count = 0;
  for (const { operations } of op.blocks) count += operations.reduce((sum, inner) => sum + countBlocks(inner), 1);
  return count;
}

/** Only the order of a true lowering tells whether a use comes too early. */
const canRehearse = ({ name, regions }: Operation): boolean =>
  name === "func.func" && !regions[0]?.hasUseAboveDefinition;

export class Surveyor {
  readonly #rehearsal = new Rehearsal();
  readonly #scratch = newModule();
  /** For each module, the functions that have been read so far. */
  readonly #known = new Map<MlirBlock | undefined, Map<string, Operation>>();
  /** The functions that were found faultless and emptied, each with how many blocks it had. */
  readonly #settled = new Map<Operation, number>();

  /** Takes a member of a module that has just been read. One that needs more than earlier functions must wait. */
  settle(op: Operation): void {
    const name = symbolName(op);
    if (name === undefined || !canRehearse(op)) return;
    const symbols = this.#known.get(op.block) ?? new Map<string, Operation>();
    this.#known.set(op.block, symbols);
    if (!symbols.has(name)) symbols.set(name, op);
    if (op.blocks.length === 0) return;
    try {
      verifyOp(op, symbols);
      this.#rehearsal.run(op.region(), this.#scratch, newUnit(symbols));
    } catch (error) {
      if (error instanceof Fault) return;
      throw error;
    }
    this.#settled.set(op, countBlocks(op));
    op.regions.length = 0;
  }

  /** Takes the members of a whole module. */
  finish(members: readonly Operation[], module: Module, unit: Unit): CheckResult["functions"] {
    const waiting = members.filter((op) => !this.#settled.has(op));
    for (const op of declareAndVerify(waiting, module, unit)) {
      attempt(op, () => (canRehearse(op) ? this.#rehearsal.run(op.region(), module, unit) : define(op, module, unit)));
    }
    return [...unit.symbols].flatMap(([name, op]) => {
      const blocks = this.#settled.get(op) ?? countBlocks(op);
      return isFunction(op) && (op.fault || blocks > 0) ? { name, blocks } : [];
    });
  }
}
