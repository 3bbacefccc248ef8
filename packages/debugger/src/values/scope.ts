// The values that are in scope in a paused call. In SSA form those are the ones whose definitions dominate the current
// step: each has surely run, and its register holds its latest value.
import type { EntryPoint } from "@phiddle/harness";
import type { CompiledFunction, State } from "@phiddle/interpreter";
import { dominatorsOf, Flag, type Instruction, type IrFunction, loopsOf, type Value } from "@phiddle/ir";
import { type Variable, variablesOf } from "./variables.ts";

/** Dominance between the steps of a function. A step is known by the instruction that begins it, and a phi is a step of its own. */
class StepOrder {
  readonly #steps = new Map<Instruction, Instruction>();
  readonly #previous = new Map<Instruction, Instruction | undefined>();
  readonly #ranks = new Map<Instruction, number>();

  constructor(fn: IrFunction) {
    for (const block of fn.blocks) {
      let step: Instruction | undefined;
      for (const inst of block.instructions()) {
        if (inst.op !== "phi" && inst.has(Flag.step)) {
          this.#previous.set(inst, step);
          step = inst;
        }
        this.#steps.set(inst, step ?? inst);
        this.#ranks.set(inst, this.#ranks.size);
      }
    }
  }

  stepOf(inst: Instruction): Instruction {
    return this.#steps.get(inst)!;
  }

  dominates(step: Instruction, current: Instruction): boolean {
    if (step.block !== current.block) return dominatorsOf(step.block.fn).dominates(step.block, current.block);
    return step.op === "phi" || this.#ranks.get(step)! < this.#ranks.get(current)!;
  }

  /** Whether one of `steps` may have run since `definition` last did, which dominates the current step. */
  mayHaveRun(steps: readonly Instruction[], definition: Instruction, current: Instruction): boolean {
    if (steps.some((step) => step.block === current.block && this.dominates(step, current))) return true;
    if (definition.block === current.block) return false;
    const reached = new Set(steps.flatMap(({ block }) => block.successors));
    for (const block of reached) {
      if (block === current.block) return true;
      if (block !== definition.block) for (const successor of block.successors) reached.add(successor);
    }
    return false;
  }

  /** Whether a step, or with none the passing of the arguments, was the last thing to happen in the call. */
  isJustBefore(step: Instruction | undefined, current: Instruction): boolean {
    const previous = this.#previous.get(current);
    if (previous) return step === previous;
    const { block } = current;
    return step ? step.op === "phi" && step.block === block : block === block.fn.entry;
  }
}

/** A variable in the function as it runs. */
export interface VariableBinding {
  readonly variable: Variable;
  readonly parts: readonly Value[];
  /** Absent for a parameter. */
  readonly step: Instruction | undefined;
  /** The steps that free or reuse its storage. */
  readonly ends: readonly Instruction[];
}

interface BindingTable {
  readonly order: StepOrder;
  /** In the order of their definitions. */
  readonly bindings: readonly VariableBinding[];
}

export interface CallScope extends BindingTable {
  /** The step that runs next, or in an outer call the one in progress. */
  readonly current: Instruction;
  /** By name, those whose definitions dominate the current step. Of two with one name, the later. */
  readonly visible: ReadonlyMap<string, VariableBinding>;
}

/** A variable that the run has no place for, such as the result of `llvm.expect`, is left out. */
function bindVariables({ fn, document }: EntryPoint, { fn: running, overwrites }: CompiledFunction): BindingTable {
  const order = new StepOrder(running);
  const instructions = new Map(running.instructions().map((inst) => [inst.id, inst]));
  const { functions, variables } = running.module;
  const find = (part: Variable["parts"][number]): Value | undefined => {
    if (typeof part === "number") return running.params[part] ?? instructions.get(part);
    return part.kind !== "symbol" || functions.has(part.name) || variables.has(part.name) ? part : undefined;
  };
  const written = fn.module.functions.get(running.name);
  const bindings = (written?.hasBody ? variablesOf(written, document.text) : []).flatMap((variable) => {
    const parts = variable.parts.flatMap((part) => find(part) ?? []);
    const line = variable.line === undefined ? undefined : instructions.get(variable.line);
    if (parts.length < variable.parts.length || line?.id !== variable.line) return [];
    const freeing = (variable.endedBy ?? []).flatMap((id) => instructions.get(id) ?? []);
    const overwriting = parts.flatMap((part) => overwrites.get(part) ?? []).map((inst) => order.stepOf(inst));
    const ends = [...freeing, ...overwriting];
    return [{ variable, parts, step: line && order.stepOf(line), ends }];
  });
  return { order, bindings };
}

/** What a structured loop of MLIR defines ends with it, though its header dominates what follows. */
function isInEndedRegion({ block }: Instruction, current: Instruction): boolean {
  const loop = block.fn.source && loopsOf(block.fn).around(block);
  return loop !== undefined && !loop.header.origin && !loop.blocks.has(current.block);
}

const tables = new WeakMap<IrFunction, BindingTable>();

export function scopeAt(entryPoint: EntryPoint, state: State, depth: number): CallScope {
  const { inst, owner } = state.siteAt(depth);
  const table = tables.get(owner.fn) ?? bindVariables(entryPoint, owner);
  tables.set(owner.fn, table);
  const current = table.order.stepOf(inst);
  const computed = table.bindings.filter(
    ({ step }) => !step || (table.order.dominates(step, current) && !isInEndedRegion(step, current)),
  );
  return { ...table, current, visible: new Map(computed.map((binding) => [binding.variable.name, binding])) };
}
