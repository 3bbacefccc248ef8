// A module op to an IR module: checks, declares and then defines each of its members.
import { Builder, DataLayout, Fault, functionType, Module, VOID, type Diagnostic } from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import { declineUntrusted } from "../dialects/llvm/module.ts";
import type { Operation } from "../tree/operation.ts";
import type { Lowering, Unit } from "./context.ts";
import { verifyOp } from "./verify.ts";

/** MLIR's own runner is the reference: 64-bit pointers and indices, as on x86-64. */
const LAYOUT = "e-i64:64-i128:128";

/** Runs a stage for a member that has no fault yet, and keeps the fault if it gets one. */
export function attempt(op: Operation, stage: () => void): void {
  try {
    if (!op.fault) op.blame(stage);
  } catch (error) {
    if (!(error instanceof Fault) || error.status === "limit") throw error;
    op.fault = error;
  }
}

export function symbolName(op: Operation): string | undefined {
  const name = op.attributes.get("sym_name");
  return name?.kind === "string" ? name.value : undefined;
}

function collectSymbols(members: readonly Operation[], diagnostics: Diagnostic[]): Map<string, Operation> {
  const symbols = new Map<string, Operation>();
  for (const op of members) {
    const name = symbolName(op);
    const earlier = name === undefined ? undefined : symbols.get(name);
    if (earlier) {
      const notes = [{ message: "see existing symbol definition here", origin: earlier.nameOrigin }];
      earlier.fault ??= new Fault("invalid", `redefinition of symbol named '${name}'`, op.nameOrigin, notes);
      if (op.fault) diagnostics.push(op.fault.diagnostic);
    } else if (name !== undefined) symbols.set(name, op);
  }
  return symbols;
}

export const isFunction = ({ name }: Operation): boolean => name.endsWith(".func");
const isModule = ({ name }: Operation): boolean => name === "builtin.module";
/** It tells a compiler what to do with the code, and is no part of it. */
const isDirective = ({ name }: Operation): boolean => name.startsWith("transform.") || name === "llvm.module_flags";

/** What cannot be used still has its name, so that only the requests that need it fail. */
function standInFunction(op: Operation, name: string, module: Module, fault: Fault): void {
  const fn = module.functions.get(name) ?? module.addFunction(name, functionType(VOID, []));
  fn.origin ??= op.nameOrigin;
  fn.extent = op.extent;
  fn.removeBlocks(new Set(fn.blocks));
  if (fn.source) fn.source.values.length = 0;
  if (fault.status === "invalid") {
    fn.error = fault.diagnostic;
    return;
  }
  new Builder(fn.addBlock("entry")).stop("unsupported", fault.message).origin = fault.origin;
}

function standInVariable(name: string, module: Module, { status, diagnostic: error }: Fault): void {
  // One that is only unsupported has no users left: they are unsupported too.
  if (status !== "invalid") module.variables.delete(name);
  else module.variables.set(name, { name, type: VOID, initializer: undefined, isConstant: false, align: 1, error });
}

function lowerOp(op: Operation, cx: Lowering): void {
  for (const attribute of op.attributes.values()) {
    const target = attribute.kind === "symbol" ? cx.unit.symbols.get(attribute.name) : undefined;
    if (target?.fault?.status === "unsupported" && !isFunction(target)) throw target.fault;
  }
  DIALECTS.definitionFor(op).lower(op, cx);
}

export const newModule = (): Module => new Module(new DataLayout(LAYOUT));
export const newUnit = (symbols: Unit["symbols"]): Unit => ({ symbols, outlinedCount: 0, lower: lowerOp });

/** A function whose body has a fault still has its signature. */
function declare(op: Operation, module: Module): void {
  const { fault } = op;
  op.fault = undefined;
  attempt(op, () => DIALECTS.definitionFor(op).declare?.(op, module));
  op.fault = fault ?? op.fault;
}

/** Gives those of the members that are symbols, in the order in which to define them. */
export function declareAndVerify(members: readonly Operation[], module: Module, { symbols }: Unit): Operation[] {
  const variablesFirst = members
    .filter((op) => symbols.get(symbolName(op)!) === op)
    .toSorted((a, b) => Number(isFunction(a)) - Number(isFunction(b)));
  for (const op of variablesFirst) declare(op, module);
  for (const op of members) attempt(op, () => verifyOp(op, symbols));
  return variablesFirst;
}

export function define(op: Operation, module: Module, unit: Unit): void {
  DIALECTS.definitionFor(op).define?.(op, module, unit);
}

export function lowerMembers(members: readonly Operation[], module: Module, unit: Unit): Module[] {
  for (const op of declareAndVerify(members, module, unit)) attempt(op, () => define(op, module, unit));
  for (const [name, op] of unit.symbols) {
    if (op.fault && isFunction(op)) standInFunction(op, name, module, op.fault);
    else if (op.fault) standInVariable(name, module, op.fault);
  }
  return [module];
}

/** Works on the module itself, then on those nested in it. */
export function throughModules<Item>(
  moduleOp: Operation,
  diagnostics: Diagnostic[],
  work: (members: readonly Operation[], module: Module, unit: Unit) => readonly Item[],
): Item[] {
  const all = moduleOp.blocks.flatMap(({ operations }) => operations).filter((op) => !isDirective(op));
  const members = all.filter((op) => !isModule(op));
  declineUntrusted(moduleOp, members);
  const items = work(members, newModule(), newUnit(collectSymbols(members, diagnostics)));
  for (const { fault } of all) {
    if (fault) diagnostics.push({ ...fault.diagnostic, severity: fault.status === "invalid" ? "error" : "warning" });
  }
  return [...items, ...all.filter(isModule).flatMap((op) => throughModules(op, diagnostics, work))];
}
