// A module op to an IR module: checks, declares and then defines each of its members.
import { DataLayout, Fault, functionType, Module, VOID, type Diagnostic } from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import type { Operation } from "../tree/operation.ts";
import type { Unit } from "./context.ts";
import { verifyOp } from "./verify.ts";

/** MLIR's own runner is the reference: 64-bit pointers and indices, as on x86-64. */
const LAYOUT = "e-i64:64-i128:128";

/** Runs a stage for a member that has no fault yet, and keeps the fault if it gets one. */
function attempt(op: Operation, stage: () => void): void {
  try {
    if (!op.fault) op.blame(stage);
  } catch (error) {
    if (!(error instanceof Fault) || error.status === "limit") throw error;
    op.fault = error;
  }
}

function symbolName(op: Operation): string | undefined {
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

/** What cannot be used still has its name, so that only the requests that need it fail. */
function standIn(op: Operation, name: string, module: Module, fault: Fault): void {
  const variable = module.variables.get(name);
  if (variable || !op.name.endsWith(".func")) {
    module.variables.set(name, {
      name,
      type: VOID,
      initializer: undefined,
      isConstant: false,
      align: 1,
      error: fault.diagnostic,
    });
    return;
  }
  const fn = module.functions.get(name) ?? module.addFunction(name, functionType(VOID, []));
  fn.origin ??= op.nameOrigin;
  fn.extent = op.extent;
  fn.removeBlocks(new Set(fn.blocks));
  if (fn.source) fn.source.values.length = 0;
  if (fault.status === "invalid") fn.error = fault.diagnostic;
  else
    fn.addBlock("entry").insert(
      fn.createInstruction("unsupported", VOID, [], { text: fault.message, origin: fault.origin }),
    );
}

/** The module itself, then those nested in it. */
export function lowerModules(moduleOp: Operation, diagnostics: Diagnostic[]): Module[] {
  const all = moduleOp.blocks.flatMap(({ operations }) => operations);
  const members = all.filter(({ name }) => name !== "builtin.module");
  const symbols = collectSymbols(members, diagnostics);
  const module = new Module(new DataLayout(LAYOUT));
  const unit: Unit = { symbols, outlinedCount: 0, lower: (op, cx) => DIALECTS.definitionFor(op).lower(op, cx) };

  for (const op of symbols.values()) {
    // A function whose body has a fault still has its signature.
    const { fault } = op;
    op.fault = undefined;
    attempt(op, () => DIALECTS.definitionFor(op).declare?.(op, module));
    op.fault = fault ?? op.fault;
  }
  for (const op of members) attempt(op, () => verifyOp(op, symbols));
  for (const op of symbols.values()) attempt(op, () => DIALECTS.definitionFor(op).define?.(op, module, unit));
  for (const [name, op] of symbols) if (op.fault) standIn(op, name, module, op.fault);
  for (const { fault } of all) {
    if (fault) diagnostics.push({ ...fault.diagnostic, severity: fault.status === "invalid" ? "error" : "warning" });
  }
  const nested = all.filter(({ name }) => name === "builtin.module").flatMap((op) => lowerModules(op, diagnostics));
  return [module, ...nested];
}
