// How calls pass values. A scalar of up to 64 bits goes directly, and anything else by a pointer to its bytes: for a
// result, a leading one. Variadic arguments go in an area that a trailing pointer leads to.
import type { FunctionType, Type } from "@phiddle/ir";
import type { ValueType, WasmSignature } from "./machine/opcodes.ts";

/** `undefined` for a type that is not passed directly. */
export function directType(type: Type): ValueType | undefined {
  if (type.kind === "ptr") return "i32";
  if ((type.kind !== "int" && type.kind !== "float") || type.bits > 64) return undefined;
  if (type.kind === "float" && type.bits > 16) return type.bits === 32 ? "f32" : "f64";
  return type.bits <= 32 ? "i32" : "i64";
}

export const returnsByPointer = ({ returns }: FunctionType): boolean => returns.kind !== "void" && !directType(returns);

/** With `hasWholePointers`, pointers go as all their 64 bits, since a program may keep any integer in one. */
export function signatureOf(type: FunctionType, hasWholePointers = false): WasmSignature {
  const passedAs = (each: Type): ValueType | undefined =>
    hasWholePointers && each.kind === "ptr" ? "i64" : directType(each);
  const params = type.params.map((param) => passedAs(param) ?? "i32");
  if (returnsByPointer(type)) params.unshift("i32");
  if (type.variadic) params.push("i32");
  return { params, result: passedAs(type.returns) };
}

export const isSameSignature = (a: WasmSignature, b: WasmSignature): boolean =>
  a.result === b.result && a.params.join() === b.params.join();
