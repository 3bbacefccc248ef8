import { expect, test } from "vitest";
import { interpret, run } from "../../../test/run.ts";

const TYPE = "memref<2xi32>";

const program = (ending) => `func.func @f(%c: i1) -> (i1, i1) {
  %true = arith.constant true
  %a = memref.alloc() : ${TYPE}
  %b = memref.alloc() : ${TYPE}
  %other = memref.alloca() : ${TYPE}
  %owns:2 = bufferization.dealloc (%a, %a, %b : ${TYPE}, ${TYPE}, ${TYPE}) if (%c, %c, %c) retain (%b, %other : ${TYPE}, ${TYPE})
  ${ending}
  return %owns#0, %owns#1 : i1, i1
}`;

test("a retained memref is owned if its condition holds, and is not freed", async () => {
  const source = program(`bufferization.dealloc (%b : ${TYPE}) if (%true)`);
  expect((await run(source, [true])).returns).toEqual([true, false]);
  expect((await run(source, [false])).returns).toEqual([false, false]);
});

test("another is freed only if its condition holds", async () => {
  const source = program(`memref.dealloc %a : ${TYPE}`);
  expect((await interpret(source, [false])).status).toBe("ok");
  expect((await interpret(source, [true])).diagnostics[0]).toMatchObject({
    line: 7,
    message: expect.stringContaining("double free"),
  });
});
