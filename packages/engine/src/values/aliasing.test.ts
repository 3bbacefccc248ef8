import { expect, test } from "vitest";
import { handle, workbench } from "../index.ts";

const BUFFER = { dtype: "i32", shape: [1] };

test.each([
  ["ptr noalias %a, ptr %b", { arg: 0 }, 1],
  ["ptr %a, ptr noalias readonly %b", { arg: 0 }, 1],
  ["ptr noalias %a, ptr %b", BUFFER, 0],
  ["ptr noalias readonly %a, ptr readonly %b", { arg: 0 }, 0],
  ["ptr %a, ptr %b", { arg: 0 }, 0],
])("(%s) with the second as %j draws %i warnings", async (params, second, count) => {
  const reply = await handle({
    command: "run",
    source: `define void @f(${params}) { ret void }`,
    args: [BUFFER, second],
  });
  expect([reply.status, reply.diagnostics.length]).toEqual(["ok", count]);
});

test("engines that differ over a call which breaks 'noalias' name that cause", () => {
  const source = `
define i32 @main() {
  %cell = alloca i32
  %r = call i32 @reread(ptr %cell, ptr %cell)
  ret i32 %r
}
define i32 @reread(ptr noalias %a, ptr noalias %b) noinline {
  store i32 1, ptr %a
  store i32 2, ptr %b
  %r = load i32, ptr %a
  ret i32 %r
}`;
  const { verdict, difference } = workbench.crossCheck({ source }, workbench.run({ source }));
  expect([verdict, difference]).toEqual(["differ", expect.stringContaining("'noalias'")]);
});
