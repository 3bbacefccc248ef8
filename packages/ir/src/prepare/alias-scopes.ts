// Drops the alias scopes that `llvm.experimental.noalias.scope.decl` declares. They hold only until it runs again, and
// without the call a pass would trust them across iterations.
import type { IrFunction } from "../function.ts";
import type { Instruction } from "../instruction.ts";

function declaresScope({ op, operands: [callee] }: Instruction): boolean {
  return op === "call" && callee?.kind === "symbol" && callee.name.startsWith("llvm.experimental.noalias.scope.decl");
}

export function dropDeclaredScopes(fn: IrFunction): void {
  const instructions = fn.instructions();
  if (!instructions.some(declaresScope)) return;
  for (const inst of instructions) inst.scopes = undefined;
}
