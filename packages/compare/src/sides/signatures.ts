// Whether two functions can be given the same arguments, and have their results compared.
import { memrefOf, parametersOf, type Port, resultPortsOf, throwIfUnlowered } from "@phiddle/harness";
import { Fault, type IrFunction, type Type, typeText } from "@phiddle/ir";

/** A type without the names of its structs, which two texts may spell differently. */
function structureOf(type: Type): string {
  if (type.kind === "array") return `[${type.length} x ${structureOf(type.element)}]`;
  return type.kind === "struct" ? `{${type.fields.map(structureOf).join()}}` : typeText(type);
}

export const haveSameStructure = (a: Type, b: Type): boolean => a === b || structureOf(a) === structureOf(b);

/** A tensor fits a memref, and a static size a dynamic one. */
function fits(first: Port, second: Port): boolean {
  const [a, b] = [first, second].map(memrefOf);
  if (!a || !b) return haveSameStructure(first.type, second.type);
  if (a.element.text !== b.element.text) return false;
  if (a.kind === "unranked" || b.kind === "unranked") return true;
  const fitsSize = (size: number | "?", axis: number): boolean =>
    size === "?" || b.shape[axis] === "?" || size === b.shape[axis];
  return a.shape.length === b.shape.length && a.shape.every(fitsSize);
}

const listText = (ports: readonly Port[]): string => `(${ports.map(({ text }) => text).join(", ")})`;

export function checkSignatures(first: IrFunction, second: IrFunction): void {
  const aspects = { takes: parametersOf, returns: resultPortsOf };
  for (const [verb, portsOf] of Object.entries(aspects)) {
    const [a, b] = [portsOf(first), portsOf(second)];
    if (a.length === b.length && a.every((port, index) => fits(port, b[index]!))) continue;
    for (const fn of [first, second]) throwIfUnlowered(fn);
    const message = `the first function ${verb} ${listText(a)}, but the second ${verb} ${listText(b)}`;
    throw new Fault("invalid", `${message}, so they cannot be compared`, second.origin);
  }
}
