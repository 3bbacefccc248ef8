// Checks a module by dry-run lowering: finds the faults that lowering would, at a fraction of the time and memory.
//
// Whether an op can be lowered depends only on its name, types and attributes. So each op is lowered alone, on poison
// operands, into a scratch function. An op without attributes is skipped if an earlier one had its name and types: a
// thousand `arith.addf` on `f32` cost one. Each function is checked as soon as it is parsed, and its body then dropped.
//
// Only a `func.func` is checked in this way, and only if it uses no value above its definition. Anything else is
// lowered.
import {
  type Block,
  type CheckResult,
  Fault,
  functionType,
  IrFunction,
  type Module,
  poisonOf,
  VOID,
} from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import { Lowering, type ModuleState } from "../lowering/context.ts";
import { partTypes, type ValueParts } from "../lowering/types.ts";
import type { MlirBlock, MlirValue, Operation, Region } from "../tree/operation.ts";
import { declareAndVerify, define, isFunction, newModule, newModuleState, symbolName, tryStage } from "./module.ts";
import { verifyOp } from "./verify.ts";

/** Lowers an op in isolation: its operands are poison, and the ops of its regions are skipped. */
class DryRunLowering extends Lowering {
  override parts({ type }: MlirValue): ValueParts {
    return partTypes(type).map(poisonOf);
  }

  override lowerOp(): void {}

  override edgeTo(): Block {
    return this.fn.addBlock();
  }
}

/** A trie of the signatures that have been tried: an op's name, and then each operand and result type. */
class SignatureCache {
  hasPassed = false;
  readonly #next = new Map<string, SignatureCache>();

  /** The entry for an op, or `undefined` if it has attributes, which take longer to compare than the op does to try. */
  of({ name, attributes, operands, results }: Operation): SignatureCache | undefined {
    if (attributes.size > 0) return undefined;
    let entry = this.#after(name);
    for (const { type } of operands) entry = entry.#after(type.text);
    entry = entry.#after("->");
    for (const { type } of results) entry = entry.#after(type.text);
    return entry;
  }

  #after(word: string): SignatureCache {
    let next = this.#next.get(word);
    if (!next) {
      next = new SignatureCache();
      this.#next.set(word, next);
    }
    return next;
  }
}

class DryRun {
  readonly #tried = new SignatureCache();

  /** Throws the first fault in a function's body. */
  run(body: Region, module: Module, moduleState: ModuleState): void {
    const scratch = new IrFunction(module, "", functionType(VOID, []));
    scratch.isHidden = true;
    const cx = new DryRunLowering(scratch, moduleState);
    for (const { args, operations } of body.blocks) {
      for (const { type } of args) partTypes(type);
      for (const op of operations) if (op.name !== "func.return") this.#try(op, cx);
    }
  }

  #try(op: Operation, cx: Lowering): void {
    const entry = this.#tried.of(op);
    if (!entry?.hasPassed) op.withLocation(() => cx.moduleState.lower(op, cx));
    if (entry) entry.hasPassed = true;
    for (const { operations } of op.blocks) {
      // The op itself has lowered the terminators of its regions.
      for (const inner of operations) if (!DIALECTS.syntaxOf(inner.name)?.isTerminator) this.#try(inner, cx);
    }
  }
}

function countBlocks(op: Operation): number {
  let count = 0;
  for (const { operations } of op.blocks) count += operations.reduce((sum, inner) => sum + countBlocks(inner), 1);
  return count;
}

/** Only a real lowering can tell whether a use comes before its definition. */
const canDryRun = ({ name, regions }: Operation): boolean => name === "func.func" && !regions[0]?.hasUseAboveDefinition;

export class StreamingChecker {
  readonly #dryRun = new DryRun();
  readonly #scratch = newModule();
  /** For each module, the functions that have been read so far. */
  readonly #known = new Map<MlirBlock | undefined, Map<string, Operation>>();
  /** The functions that passed and whose bodies were dropped, each with its number of blocks. */
  readonly #checked = new Map<Operation, number>();

  /**
   * Checks a function that has just been parsed, and drops its body. If that fails, as when it calls a later function,
   * it is left to `finish`.
   */
  checkEarly(op: Operation): void {
    const name = symbolName(op);
    if (name === undefined || !canDryRun(op)) return;
    const symbols = this.#known.get(op.block) ?? new Map<string, Operation>();
    this.#known.set(op.block, symbols);
    if (!symbols.has(name)) symbols.set(name, op);
    if (op.blocks.length === 0) return;
    try {
      verifyOp(op, symbols);
      this.#dryRun.run(op.region(), this.#scratch, newModuleState(symbols));
    } catch (error) {
      if (error instanceof Fault) return;
      throw error;
    }
    this.#checked.set(op, countBlocks(op));
    op.regions.length = 0;
  }

  /** Checks the remaining members once the whole module is parsed, and lists its functions. */
  finish(members: readonly Operation[], module: Module, moduleState: ModuleState): CheckResult["functions"] {
    const waiting = members.filter((op) => !this.#checked.has(op));
    for (const op of declareAndVerify(waiting, module, moduleState)) {
      tryStage(op, () =>
        canDryRun(op) ? this.#dryRun.run(op.region(), module, moduleState) : define(op, module, moduleState),
      );
    }
    return [...moduleState.symbols].flatMap(([name, op]) => {
      const blocks = this.#checked.get(op) ?? countBlocks(op);
      return isFunction(op) && (op.fault || blocks > 0) ? { name, blocks } : [];
    });
  }
}
