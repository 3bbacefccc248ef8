// Ports: the parameters, results and external globals of a function, with their names and types as the source has them.
import {
  type IrFunction,
  type Local,
  localText,
  memberType,
  type Module,
  nameText,
  type SourceType,
  type Type,
  typeText,
} from "@phiddle/ir";
import { CALLBACK, callbackStubOf, type Contents, stubInputs, stubsOf } from "@phiddle/runtime";
import { type EntryPoint, isOverridable } from "../entry-point.ts";
import { mapContents } from "./windows.ts";

/** The name, among a request's `globals`, of the values that `freeze` gives. */
export const FROZEN_VALUES = "llvm.freeze";

export interface Port {
  readonly name: string;
  readonly type: Type;
  /** The type as the source spells it. */
  readonly text: string;
  /** Absent for LLVM IR. */
  readonly source?: SourceType;
}

export interface ExternalPort extends Port {
  readonly symbol: string;
}

export interface ResultValue extends Port {
  readonly contents: Contents;
}

function portOf(name: string, type: Type, source: SourceType | undefined, text = typeText(type)): Port {
  return { name, type, source, text: source?.text ?? text };
}

/** With its `%`. */
export const localName = ({ name, id }: Local): string => localText(name ?? String(id));

export function parametersOf(fn: IrFunction): Port[] {
  return fn.params.map((param) =>
    portOf(localName(param), param.type, fn.source?.params[param.id], param.attrs.spelling),
  );
}

/** Several results are the fields of what is returned. */
export function resultPortsOf({ type: { returns }, source }: IrFunction): Port[] {
  if (returns.kind === "void") return [];
  const sources = source?.results ?? [];
  if (sources.length <= 1) return [portOf("result", returns, sources[0])];
  return sources.map((result, index) => portOf(`result#${index}`, memberType(returns, index)!, result));
}

export function resultsOf(fn: IrFunction, returned?: Contents): ResultValue[] {
  if (!returned) return [];
  const ports = resultPortsOf(fn);
  if (ports.length === 1) return [{ ...ports[0]!, contents: returned }];
  const { layout } = fn.module;
  return ports.map((port, index) => {
    const start = layout.offsetOf(fn.type.returns, index);
    const contents = mapContents(returned, (bytes) => bytes.subarray(start, start + layout.storeSize(port.type)));
    return { ...port, contents };
  });
}

/** The variables that the function reaches and that have no initialiser. */
export function externalsOf({ program }: Pick<EntryPoint, "program">): ExternalPort[] {
  return [...program.module.variables.values()]
    .filter(({ initializer }) => !initializer)
    .map(({ name, type, source }) => ({ ...portOf(`@${nameText(name)}`, type, source), symbol: name }));
}

/** The names among a request's `globals` that tell a stub of the program what to do. */
export function stubInputsOf({ program: { module } }: Pick<EntryPoint, "program">): string[] {
  const stubs = [...stubsOf(module).keys(), ...(callbackStubOf(module) ? [CALLBACK] : [])];
  return stubs.flatMap(stubInputs);
}

/** Whether a request's `globals` may have the name. */
export function takesGlobal({ variables, functions }: Module, name: string): boolean {
  const variable = variables.get(name);
  if (variable) return !variable.initializer || isOverridable(variable);
  if (name === FROZEN_VALUES || stubInputs(CALLBACK).indexOf(name) > 0) return true;
  const owner = functions.get(name) ?? functions.get(name.replace(/\.\w+$/, ""));
  return owner?.hasBody === false && stubInputs(owner.name).includes(name);
}
