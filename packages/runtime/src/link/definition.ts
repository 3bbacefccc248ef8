// How a function of the C library that is written in IR is described.
import { callType, declareHostFunction, functionType, intType, PTR, VOID } from "@phiddle/ir";
import type { Builder, FunctionType, IntType, Module, Type, Value } from "@phiddle/ir";

export interface IrDefinition {
  /** A program that declares it with another type does not get it. */
  readonly types: (size: IntType) => readonly FunctionType[];
  readonly isPure?: true;
  /** Returns the result. The caller adds the `ret`. */
  readonly build: (builder: Builder, params: readonly Value[]) => Value | undefined;
}

export type IrDefinitions = Readonly<Record<string, IrDefinition>>;

/** `size_t` */
export const sizeType = (module: Module): IntType => intType(module.layout.pointerSize * 8);

export function callMalloc(builder: Builder, size: Value): Value {
  return builder.call(declareHostFunction(builder.fn.module, "malloc", functionType(PTR, [size.type])), [size]);
}

export function callFree(builder: Builder, block: Value): void {
  builder.call(declareHostFunction(builder.fn.module, "free", functionType(VOID, [PTR])), [block]);
}

export function callThrough(builder: Builder, pointer: Value, returns: Type, args: readonly Value[]): Value {
  return builder.emit("call", returns, [pointer, ...args], { elementType: callType(returns, args) });
}
