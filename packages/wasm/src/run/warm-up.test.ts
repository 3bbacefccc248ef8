import { expect, test } from "vitest";
import { compileText, returnedInt } from "../../test/engines.ts";
import { execute, warmUp, type Compiled } from "../index.ts";

const counter = (name: string) => `
@count = global i64 0
declare i32 @putchar(i32)
define i64 @${name}() {
entry:
  call i32 @putchar(i32 65)
  br label %loop
loop:
  %old = load i64, ptr @count
  %new = add i64 %old, 1
  store i64 %new, ptr @count
  %again = icmp ult i64 %new, 5
  br i1 %again, label %loop, label %exit
exit:
  ret i64 %new
}`;

const run = (compiled: Compiled, entry: string) =>
  execute(compiled, entry, { args: [], buffers: [], globals: new Map() });

test.each(["f", "__warm_up"])("a warm-up leaves no trace in a run of @%s", (name) => {
  const compiled = compileText(counter(name), name);
  warmUp(compiled);
  const outcome = run(compiled, name);
  expect([returnedInt(outcome), outcome.stdout]).toEqual([5n, "A"]);
});

test("warm-up calls do no work, and later calls on the same instance do", () => {
  const printed: number[] = [];
  const env = { putchar: (code: number) => printed.push(code) };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compileText(counter("f")).bytes), { env });
  const call = (name: string) => (exports[name] as () => unknown)();
  call("__warm_up");
  expect(printed).toEqual([]);
  expect([call("f"), printed]).toEqual([5n, [65]]);
});

test("code without a loop has nothing to warm", () => {
  const compiled = compileText("define i32 @f() { ret i32 7 }");
  warmUp(compiled);
  expect(WebAssembly.Module.exports(new WebAssembly.Module(compiled.bytes)).map(({ name }) => name)).not.toContain(
    "__warm_up",
  );
  expect(returnedInt(run(compiled, "f"))).toBe(7n);
});
