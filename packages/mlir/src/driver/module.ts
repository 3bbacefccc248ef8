// Lowers a module op to an IR module: declares every member, verifies each, and then defines each. A member with a
// fault becomes a stub, and the others still run.
import { Builder, DataLayout, type Diagnostic, Fault, functionType, Module, VOID } from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import { rejectUnsupportedModule } from "../dialects/llvm/module.ts";
import { fuseTensorOps, opsWithin } from "../fusion/fuse.ts";
import { isTensor } from "../fusion/nodes.ts";
import { shareOutlinedFunctions } from "../fusion/share.ts";
import type { Lowering, ModuleState } from "../lowering/context.ts";
import type { Operation } from "../tree/operation.ts";
import { verifyOp } from "./verify.ts";

/** MLIR's own runner is the reference: 64-bit pointers and indices, as on x86-64. */
const LAYOUT = "e-i64:64-i128:128";

/** Runs a stage for a member that has no fault yet, and keeps the fault if it gets one. */
export function tryStage(op: Operation, stage: () => void): void {
  try {
    if (!op.fault) op.withLocation(stage);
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
/** Whether the op only directs a compiler, and is no part of the program. */
const isDirective = ({ name }: Operation): boolean => name.startsWith("transform.") || name === "llvm.module_flags";

/** Replaces a faulty function by a stub of the same name, so that only the requests that need it fail. */
function stubFunction(op: Operation, name: string, module: Module, fault: Fault): void {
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

function stubVariable(name: string, module: Module, { status, diagnostic: error }: Fault): void {
  // One that is only unsupported has no users left: they are unsupported too.
  if (status !== "invalid") module.variables.delete(name);
  else module.variables.set(name, { name, type: VOID, initializer: undefined, isConstant: false, align: 1, error });
}

function lowerOp(op: Operation, cx: Lowering): void {
  for (const attribute of op.attributes.values()) {
    const target = attribute.kind === "symbol" ? cx.moduleState.symbols.get(attribute.name) : undefined;
    if (target?.fault?.status === "unsupported" && !isFunction(target)) throw target.fault;
  }
  DIALECTS.definitionFor(op).lower(op, cx);
}

export const newModule = (): Module => new Module(new DataLayout(LAYOUT));
export const newModuleState = (symbols: ModuleState["symbols"]): ModuleState => ({
  symbols,
  outlinedCount: 0,
  lower: lowerOp,
});

/** A function whose body has a fault still has its signature. */
function declare(op: Operation, module: Module): void {
  const { fault } = op;
  op.fault = undefined;
  tryStage(op, () => DIALECTS.definitionFor(op).declare?.(op, module));
  op.fault = fault ?? op.fault;
}

/** Gives those of the members that are symbols, in the order in which to define them. */
export function declareAndVerify(members: readonly Operation[], module: Module, { symbols }: ModuleState): Operation[] {
  const variablesFirst = members
    .filter((op) => symbols.get(symbolName(op)!) === op)
    .toSorted((a, b) => Number(isFunction(a)) - Number(isFunction(b)));
  for (const op of variablesFirst) declare(op, module);
  for (const op of members) tryStage(op, () => verifyOp(op, symbols));
  return variablesFirst;
}

export function define(op: Operation, module: Module, moduleState: ModuleState): void {
  DIALECTS.definitionFor(op).define?.(op, module, moduleState);
}

function lowerInto(members: readonly Operation[], module: Module, moduleState: ModuleState): Module {
  for (const op of declareAndVerify(members, module, moduleState)) tryStage(op, () => define(op, module, moduleState));
  for (const [name, op] of moduleState.symbols) {
    if (op.fault && isFunction(op)) stubFunction(op, name, module, op.fault);
    else if (op.fault) stubVariable(name, module, op.fault);
  }
  return module;
}

function lowerFused(members: readonly Operation[], { symbols }: ModuleState): Module {
  for (const op of members) if (!op.fault) fuseTensorOps(op);
  const module = lowerInto(members, newModule(), newModuleState(symbols));
  shareOutlinedFunctions(module);
  return module;
}

/** Only a module with tensors keeps its tree, for a second lowering. */
export function lowerMembers(members: readonly Operation[], module: Module, moduleState: ModuleState): Module[] {
  lowerInto(members, module, moduleState);
  if (members.some((member) => opsWithin(member).some(({ results }) => results.some(isTensor)))) {
    let fused: Module | undefined;
    module.lowerForSpeed = () => (fused ??= lowerFused(members, moduleState));
  }
  return [module];
}

/** Works on the module itself, then on those nested in it. */
export function mapModules<Item>(
  moduleOp: Operation,
  diagnostics: Diagnostic[],
  work: (members: readonly Operation[], module: Module, moduleState: ModuleState) => readonly Item[],
): Item[] {
  const all = moduleOp.blocks.flatMap(({ operations }) => operations).filter((op) => !isDirective(op));
  const members = all.filter((op) => !isModule(op));
  rejectUnsupportedModule(moduleOp, members);
  const items = work(members, newModule(), newModuleState(collectSymbols(members, diagnostics)));
  for (const { fault } of all) {
    if (fault) diagnostics.push({ ...fault.diagnostic, severity: fault.status === "invalid" ? "error" : "warning" });
  }
  return [...items, ...all.filter(isModule).flatMap((op) => mapModules(op, diagnostics, work))];
}
