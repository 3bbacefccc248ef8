// The values that the source of a function names, and where a run holds them.
import { localName } from "@phiddle/harness";
import {
  beginsLine,
  type Constant,
  type Instruction,
  type IrFunction,
  isLocal,
  type Local,
  type Origin,
  type SourceType,
  SourceValues,
  typeText,
  VOID,
} from "@phiddle/ir";

/** Ids are shared by the function as it was written and as it runs. */
export interface Variable {
  readonly name: string;
  readonly type: string;
  /** Absent for LLVM IR. */
  readonly source?: SourceType;
  readonly origin: Origin;
  readonly parts: readonly (number | Constant)[];
  /** The graph's line. Absent for a parameter. */
  readonly line?: number;
  /** For a tensor, the lines after which its storage no longer holds it. */
  readonly endedBy?: readonly number[];
  /** `from` is the block that a phi took its value from. */
  operands(from: number | undefined): string[];
}

function llvmOperands(value: Local, from: number | undefined): string[] {
  if (value.kind === "param") return [];
  const used = value.operands.filter((_, index) => value.op !== "phi" || value.target(index).id === from);
  return used.filter(isLocal).map(localName);
}

function llvmVariables(fn: IrFunction): Variable[] {
  const named = fn.instructions().filter((inst) => inst.type !== VOID && beginsLine(inst));
  return [...fn.params, ...named].map((value) => ({
    name: localName(value),
    type: typeText(value.type),
    origin: value.origin ?? fn.origin!,
    parts: [value.id],
    line: value.kind === "param" ? undefined : value.id,
    operands: (from) => llvmOperands(value, from),
  }));
}

function mlirOperands(values: SourceValues, step: Instruction | undefined, from: number | undefined): string[] {
  if (!step) return [];
  if (step.op !== "phi") return values.usedBy(step).map(({ name }) => name);
  const block = step.targets.find(({ id }) => id === from);
  const passed = block && values.passedTo(step, block);
  return passed ? [passed.name] : [];
}

function mlirVariables(fn: IrFunction, text: string): Variable[] {
  const steps = fn.instructions().filter(beginsLine);
  const stepsById = new Map<number | undefined, Instruction>(steps.map((step) => [step.id, step]));
  const values = new SourceValues(fn, steps, text);
  return fn.source!.values.map(({ name, type, origin, parts, step, endedBy }) => ({
    name,
    type: type.text,
    source: type,
    origin,
    parts,
    line: step,
    endedBy,
    operands: (from) => mlirOperands(values, stepsById.get(step), from),
  }));
}

/** `fn` is as it was written, and its origins point into `text`. */
export const variablesOf = (fn: IrFunction, text: string): Variable[] =>
  fn.source ? mlirVariables(fn, text) : llvmVariables(fn);

/** The names of the values that a line uses, whether or not it defines one. */
export function operandNames(line: Instruction, text: string): string[] {
  const { fn } = line.block;
  const values = fn.source && new SourceValues(fn, fn.instructions().filter(beginsLine), text);
  return [...new Set(values ? mlirOperands(values, line, undefined) : llvmOperands(line, undefined))];
}
