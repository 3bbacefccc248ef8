// The variables of a call that is paused.
import type { Subject } from "@phiddle/harness";
import type { CompiledFunction, State } from "@phiddle/interpreter";
import { type Instruction, type IrFunction, loopsOf, type Value } from "@phiddle/ir";
import { Positions } from "./positions.ts";
import { type Variable, variablesOf } from "./variables.ts";

/** A variable in the function as it runs. */
export interface Binding {
  readonly variable: Variable;
  readonly parts: readonly Value[];
  /** Absent for a parameter. */
  readonly step: Instruction | undefined;
  /** The steps that free or reuse its storage. */
  readonly ends: readonly Instruction[];
}

interface Table {
  readonly positions: Positions;
  /** In the order of their definitions. */
  readonly bindings: readonly Binding[];
}

export interface Scope extends Table {
  /** The step that runs next, or in an outer call the one in progress. */
  readonly current: Instruction;
  /** By name, those whose definitions dominate the current step. Of two with one name, the later. */
  readonly visible: ReadonlyMap<string, Binding>;
}

/** A variable that the run has no place for, such as the result of `llvm.expect`, is left out. */
function bindVariables({ fn, document }: Subject, { fn: running, overwrites }: CompiledFunction): Table {
  const positions = new Positions(running);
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
    const overwriting = parts.flatMap((part) => overwrites.get(part) ?? []).map((inst) => positions.stepOf(inst));
    const ends = [...freeing, ...overwriting];
    return [{ variable, parts, step: line && positions.stepOf(line), ends }];
  });
  return { positions, bindings };
}

/** What a structured loop of MLIR defines ends with it, though its header dominates what follows. */
function isInEndedRegion({ block }: Instruction, current: Instruction): boolean {
  const loop = block.fn.source && loopsOf(block.fn).around(block);
  return loop !== undefined && !loop.header.origin && !loop.blocks.has(current.block);
}

const tables = new WeakMap<IrFunction, Table>();

export function scopeAt(subject: Subject, state: State, depth: number): Scope {
  const { inst, owner } = state.siteAt(depth);
  const table = tables.get(owner.fn) ?? bindVariables(subject, owner);
  tables.set(owner.fn, table);
  const current = table.positions.stepOf(inst);
  const computed = table.bindings.filter(
    ({ step }) => !step || (table.positions.dominates(step, current) && !isInEndedRegion(step, current)),
  );
  return { ...table, current, visible: new Map(computed.map((binding) => [binding.variable.name, binding])) };
}
