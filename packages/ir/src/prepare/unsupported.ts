// What cannot run. An unsupported construct becomes a stop, so that only a run that gets there fails. A value over the
// limits of size is refused at once.
import { Fault, type Origin } from "../diagnostics.ts";
import { isRunnableFormat } from "../floats.ts";
import type { Instruction, IrFunction, Module, Value } from "../module.ts";
import type { Op } from "../ops.ts";
import { isScalable, type Type, typeText } from "../types.ts";
import { stopAt } from "./rewrite.ts";

const EXCEPTION_OPS = new Set<Op>([
  "landingpad",
  "resume",
  "catchswitch",
  "catchpad",
  "catchret",
  "cleanuppad",
  "cleanupret",
]);

function cannotRun(type: Type): boolean {
  return type.kind === "opaque" || isScalable(type) || (type.kind === "float" && !isRunnableFormat(type.format));
}

/** Finds the part of a type that passes a test, and remembers it. */
function partFinder(test: (type: Type) => boolean): (type: Type) => Type | undefined {
  const known = new Map<Type, Type | undefined>();
  const search = (type: Type): Type | undefined => {
    if (test(type)) return type;
    if (type.kind === "struct") return type.fields.map(find).find(Boolean);
    return type.kind === "array" || type.kind === "vector" ? find(type.element) : undefined;
  };
  const find = (type: Type): Type | undefined => {
    if (!known.has(type)) known.set(type, search(type));
    return known.get(type);
  };
  return find;
}

const unrunnablePart = partFinder(cannotRun);
const scalablePart = partFinder(isScalable);

function describeType(type: Type): string {
  const text = `'${typeText(type)}'`;
  return isScalable(type)
    ? `scalable vectors, such as ${text}, are not supported`
    : `the type ${text} is not supported`;
}

function whyValueCannotRun(value: Value): string | undefined {
  const part = unrunnablePart(value.type);
  if (part) return describeType(part);
  if (value.kind !== "opaque") return undefined;
  return value.text.startsWith("asm") ? "inline assembly is not supported" : `'${value.text}' is not supported`;
}

export function whyCannotRun(inst: Instruction): string | undefined {
  if (inst.op === "callbr") return "inline assembly ('callbr') is not supported";
  if (EXCEPTION_OPS.has(inst.op)) return `exception handling ('${inst.op}') is not supported`;
  if (inst.attrs.unsupported) return `${inst.attrs.unsupported} is not supported`;
  for (const operand of inst.operands) {
    const reason = whyValueCannotRun(operand);
    if (reason) return reason;
  }
  const part = unrunnablePart(inst.type) ?? scalablePart(inst.elementType);
  return part && describeType(part);
}

/** A call may state other types than its callee has. */
function whyCalleeCannotRun({ op, operands: [target] }: Instruction, source: Module): string | undefined {
  const type = op === "call" && target?.kind === "symbol" ? source.functions.get(target.name)?.type : undefined;
  const part = type && [type.returns, ...type.params].map(unrunnablePart).find(Boolean);
  return part && describeType(part);
}

export function stopAtUnsupported(fn: IrFunction, source: Module): void {
  for (const inst of fn.instructions()) {
    const reason = inst.isErased ? undefined : (whyCannotRun(inst) ?? whyCalleeCannotRun(inst, source));
    if (reason) stopAt(inst, "unsupported", reason);
  }
}

// Refuses SSA values so large that an engine could not hold them lane by lane. Objects in memory may be far larger.

const MAX_PARTS = 2 ** 20;
const MAX_INTEGER_BITS = 2 ** 16;

const knownParts = new Map<Type, number>();

/**
 * Each 64 bits of an integer count as one part, and so does an empty aggregate. An integer over the limit counts as
 * infinite.
 */
function countParts(type: Type): number {
  if (type.kind === "int") return type.bits > MAX_INTEGER_BITS ? Infinity : Math.ceil(type.bits / 64);
  if (type.kind === "array" && type.length === 0) return 0;
  if (type.kind === "struct") return type.fields.reduce((sum, field) => sum + partsIn(field), 0);
  return type.kind === "array" || type.kind === "vector" ? type.length * partsIn(type.element) : 1;
}

function partsIn(type: Type): number {
  if (!knownParts.has(type)) knownParts.set(type, Math.max(1, countParts(type)));
  return knownParts.get(type)!;
}

function checkSize(type: Type, origin: Origin | undefined): void {
  const parts = partsIn(type);
  if (parts <= MAX_PARTS) return;
  const limit = parts === Infinity ? `${MAX_INTEGER_BITS} bits in an integer` : `${MAX_PARTS} elements in a value`;
  throw new Fault("limit", `'${typeText(type)}' is over the limit of ${limit}`, origin);
}

export function checkValueSizes(fn: IrFunction): void {
  for (const type of [fn.type.returns, ...fn.type.params]) checkSize(type, fn.origin);
  for (const inst of fn.instructions()) {
    checkSize(inst.type, inst.origin);
    for (const { type } of inst.operands) checkSize(type, inst.origin);
  }
}
