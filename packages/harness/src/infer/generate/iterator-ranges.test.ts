import { expect, test } from "vitest";
import { handle } from "../../../../engine/src/index.ts";

const run = (source, more = {}) => handle({ command: "run", engine: "interpreter", source, ...more });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Adds the first `i32` of each item from `%begin` up to `%end`. */
const walk = (params, { before = "", step = 4, from = "%begin", to = "%end" } = {}) => `
define i32 @f(${params}) {
entry:
  ${before}
  br label %test
test:
  %at = phi ptr [ ${from}, %entry ], [ %next, %body ]
  %total = phi i32 [ 0, %entry ], [ %added, %body ]
  %more = icmp ne ptr %at, ${to}
  br i1 %more, label %body, label %done
body:
  %next = getelementptr inbounds i8, ptr %at, i64 ${step}
  %x = load i32, ptr ${step < 0 ? "%next" : "%at"}
  %added = add i32 %total, %x
  br label %test
done:
  ret i32 %total
}`;

const LOAD_ENDS = `%begin = load ptr, ptr %vector
  %slot = getelementptr ptr, ptr %vector, i64 1
  %end = load ptr, ptr %slot`;

test.each([
  ["forwards", {}],
  ["backwards", { step: -4, from: "%end", to: "%begin" }],
])("two pointers that a loop runs between, %s, are one buffer and its end", async (_, direction) => {
  const source = walk("ptr %begin, ptr %end", direction);
  const { inputs, args, returns } = await run(source);
  expect(inputs.args).toMatchObject([{ dtype: "i32", shape: [32] }, "end"]);
  expect(returns).toEqual([sum(args[0].data)]);
  expect((await run(source, { ...inputs, engine: "wasm" })).returns).toEqual(returns);
});

test("a range holds whole items", async () => {
  const { status, inputs } = await run(walk("ptr %begin, ptr %end", { step: 12 }));
  expect([status, inputs.args[0].shape]).toEqual(["ok", [32, 3]]);
});

test("the end follows a buffer that is given", async () => {
  const args = [{ dtype: "i32", shape: [3], data: [1, 20, 300] }, null];
  expect((await run(walk("ptr %begin, ptr %end"), { args })).returns).toEqual([321]);
});

test("a struct holds a range, even if one accessor reads both of its ends", async () => {
  const before = `%slot = getelementptr ptr, ptr %vector, i64 1
  %begin = call ptr @get(ptr %vector)
  %end = call ptr @get(ptr %slot)`;
  const accessor = "define ptr @get(ptr %from) {\n %p = load ptr, ptr %from\n ret ptr %p\n}";
  const { inputs } = await run(`${walk("ptr %vector", { before })}\n${accessor}`);
  expect(inputs.args[0].data).toMatchObject([{ dtype: "i32", shape: [32] }, "end"]);
});

test("a distance in items shows a range that no loop walks, and a read past it stays a fault", async () => {
  const sized = (use) => `
define i64 @f(ptr %vector) {
  ${LOAD_ENDS}
  %high = ptrtoint ptr %end to i64
  %low = ptrtoint ptr %begin to i64
  %bytes = sub i64 %high, %low
  %size = sdiv exact i64 %bytes, 24
  ${use}
  ret i64 %size
}`;
  expect((await run(sized(""))).returns).toEqual([32]);
  const past = await run(sized("%at = getelementptr [24 x i8], ptr %begin, i64 %size\n %x = load i64, ptr %at"));
  expect(past.diagnostics[0].message).toContain("at offset 768 of the buffer '%vector[0]' (768 bytes)");
});

test("a pointer that is used only after a long loop over its neighbour gets a buffer of its own", async () => {
  const source = walk("ptr %begin, ptr %out", { before: "%end = getelementptr i32, ptr %begin, i64 1000" });
  const { args, returns } = await run(source.replace("ret i32", "store i32 %total, ptr %out\n ret i32"));
  expect(args).toMatchObject([{ shape: [1000] }, { data: returns }]);
});

test.each([[["end", "null"]], [["null", "end"]]])("an end needs a buffer before it: %j", async (args) => {
  const { status, diagnostics } = await run(walk("ptr %begin, ptr %end"), { args });
  expect([status, diagnostics[0].message]).toEqual(["invalid", expect.stringContaining("the pointer before it")]);
});

test("a comparison tries ranges of other lengths", async () => {
  const source = walk("ptr %vector", { before: LOAD_ENDS });
  const neverEmpty = source.replace("br label %test", "%first = load i32, ptr %begin\n br label %test");
  const { verdict, counterexample } = await handle({ command: "compare", source, against: { source: neverEmpty } });
  expect([verdict, counterexample.args[0].data[0].shape]).toEqual(["differ", [0]]);
});
