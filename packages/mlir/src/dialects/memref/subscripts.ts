// `%A[%i, %j]`, as the ops of several dialects write it.
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import type { Operation } from "../../tree/operation.ts";
import type { BufferType } from "../../tree/types.ts";

export function parseSubscripted(p: Parser): { buffer: Use; subscripts: Use[] } {
  return { buffer: p.use(), subscripts: p.list("[]", () => p.use()) };
}

export function checkSubscripts(op: Operation, { shape }: BufferType, count: number): void {
  if (count !== shape.length) op.fail(`incorrect number of indices, expected ${shape.length} but got ${count}`);
}
