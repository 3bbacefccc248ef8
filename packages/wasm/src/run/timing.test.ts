import { expect, test } from "vitest";
import { compileText } from "../../test/engines.ts";
import { batchTimer } from "../index.ts";

test("a batch frees what each call leaves on the heap", () => {
  const compiled = compileText(`
declare ptr @malloc(i64)
define ptr @f() {
  %block = call ptr @malloc(i64 1000000)
  ret ptr %block
}`);
  const timeBatch = batchTimer(compiled, "f", { args: [], buffers: [], globals: new Map() });
  // Together the blocks would pass the limit on memory.
  expect(() => timeBatch(2000)).not.toThrow();
});
