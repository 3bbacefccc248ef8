// What a module can say that changes the meaning of every `llvm` op in it.
import { Fault, layoutOfTriple } from "@phiddle/ir";
import type { Operation } from "../../tree/operation.ts";

export const ADVICE = "to run it as LLVM IR, use mlir-translate --mlir-to-llvmir";

/** Big-endian, or with pointers of other than 64 bits: as LLVM spells it, and as the `dlti` dialect does. */
const FOREIGN_LAYOUT = /(?:^|-)(?:E|p0?:(?!64))|endianness" = "big|!llvm\.ptr = dense<\[?(?!64)\d/;

function hasForeignLayout({ attributes }: Operation): boolean {
  const [text, spec] = [attributes.get("llvm.data_layout"), attributes.get("dlti.dl_spec")];
  const triple = attributes.get("llvm.target_triple");
  const implied = triple?.kind === "string" ? layoutOfTriple(triple.value) : "";
  const layout = text?.kind === "string" ? text.value : spec?.kind === "other" ? spec.body : implied;
  return layout === undefined || FOREIGN_LAYOUT.test(layout);
}

function faultOf(module: Operation, members: readonly Operation[]): Fault | undefined {
  const structors = members.find(({ name }) => /^llvm\.mlir\.global_[cd]tors$/.test(name));
  if (!structors && !hasForeignLayout(module)) return undefined;
  const what = structors ? `the op '${structors.name}'` : "a data layout other than little-endian with 64-bit pointers";
  return new Fault("unsupported", `${what} is not supported; ${ADVICE}`, (structors ?? module).nameOrigin);
}

/**
 * Marks every `llvm.func` as unsupported if the module has a foreign data layout, or global constructors or
 * destructors.
 */
export function rejectUnsupportedModule(module: Operation, members: readonly Operation[]): void {
  const fault = faultOf(module, members);
  if (fault) for (const op of members) if (op.name === "llvm.func" && op.blocks.length > 0) op.fault ??= fault;
}
