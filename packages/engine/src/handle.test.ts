import { describe, expect, test } from "vitest";
import { handle } from "./index.ts";

const f32 = (...data) => ({ dtype: "f32", shape: [data.length], data });
const identity = (type) => `define ${type} @f(${type} %x) {\n  ret ${type} %x\n}`;
const firstError = (reply) => reply.diagnostics.find(({ severity }) => severity === "error");

describe.each(["interpreter", "wasm"])("run on %s", (engine) => {
  const run = (source, args, more = {}) => handle({ command: "run", engine, source, args, ...more });

  test.each([
    ["i1", true, true],
    ["i8", 255, -1],
    ["i64", "18446744073709551615", -1],
    ["i64", "-9007199254740993", "-9007199254740993"],
    ["i128", "170141183460469231731687303715884105727", "170141183460469231731687303715884105727"],
    ["float", 0.1, Math.fround(0.1)],
    ["half", 65519, 65504],
    ["half", "inf", "inf"],
    ["double", "-0", "-0"],
    ["<3 x i1>", [true, false, true], [true, false, true]],
    ["<3 x i5>", [31, -16, 7], [-1, -16, 7]],
    ["{ i8, [2 x double] }", [1, ["nan", 2.5]], [1, ["nan", 2.5]]],
    ["ptr", "null", "null"],
  ])("a %s given as %j comes back as %j", async (type, given, returned) => {
    expect((await run(identity(type), [given])).returns).toEqual([returned]);
  });

  test("a number that would round to infinity is refused", async () => {
    const { status, diagnostics } = await run(identity("half"), [65520]);
    expect([status, diagnostics[0].message]).toEqual(["invalid", expect.stringContaining("fits in half")]);
  });

  test("a pointer into another argument writes to that argument", async () => {
    const source = "define ptr @f(ptr %inner, ptr %whole) {\n store float 9.0, ptr %inner\n ret ptr %inner\n}";
    const reply = await run(source, [{ arg: 1, offset: 4 }, f32(1, 2, 3)]);
    expect(reply.args[1]).toMatchObject(f32(1, 9, 3));
    expect(reply.returns).toEqual([{ ...f32(1, 9, 3), offset: 4 }]);
  });

  test("a table that points to itself is reported without endless nesting", async () => {
    const reply = await run("define void @f(ptr %t) {\n store ptr %t, ptr %t\n ret void\n}", [
      { dtype: "ptr", shape: [1] },
    ]);
    expect(reply.args[0].data).toEqual([{ dtype: "ptr", shape: [1], offset: 0 }]);
  });

  test("an external global is an input, and is reported after the run", async () => {
    const source =
      "@n = external global i32\ndefine i32 @f() {\n %old = load i32, ptr @n\n store i32 8, ptr @n\n ret i32 %old\n}";
    const reply = await run(source, [], { globals: { n: { dtype: "i32", shape: [], data: [5] } } });
    expect(reply).toMatchObject({ returns: [5], globals: { n: { data: [8] } } });
  });

  test("an error in one function does not stop another", async () => {
    const source = `define i32 @broken() {\n  ret i32 %nothing\n}\n${identity("i32")}`;
    expect((await run(source, [3], { function: "f" })).returns).toEqual([3]);
    expect(firstError(await run(source, [])).line).toBe(2);
  });
});

describe("buffers", () => {
  const contents = async (buffer) => {
    const reply = await handle({ command: "run", source: identity("ptr"), args: [buffer] });
    return reply.returns?.[0].data ?? firstError(reply).message;
  };

  test.each([
    [{ dtype: "i16", shape: [2], base64: "AQD//w==" }, [1, -1]],
    [{ dtype: "bf16", shape: [2], fill: { kind: "constant", value: 1.5 } }, [1.5, 1.5]],
    [{ dtype: "i64", shape: [3], fill: { kind: "ramp", start: 5, step: -2 } }, [5, 3, 1]],
    [{ dtype: "f64", shape: [2, 3], fill: { kind: "identity" } }, [1, 0, 0, 0, 1, 0]],
    [{ dtype: "i1", shape: [2] }, [false, false]],
  ])("%j holds %j", async (buffer, data) => {
    expect(await contents(buffer)).toEqual(data);
  });

  test.each(["values", "Data", "isOmitted"])(
    "one with %s in place of contents is not taken for zeros",
    async (field) => {
      const buffer = { dtype: "i32", shape: [1], [field]: [7] };
      const complaint = `${field}' is wrong. Give the contents as "data"`;
      expect(await contents(buffer)).toContain(complaint);
      expect(await contents({ dtype: "ptr", shape: [1], data: [buffer] })).toContain(complaint);
      const source = `@g = external global i32\n${identity("i32")}`;
      expect(firstError(await handle({ command: "run", source, globals: { g: buffer } })).message).toContain(complaint);
    },
  );

  // Links store recipes, so these numbers must never change.
  test("a random fill gives the numbers that it always gave", async () => {
    const fill = { kind: "random", low: -9, high: 9, seed: 1 };
    expect(await contents({ dtype: "i32", shape: [4], fill })).toEqual([5, -1, -9, 1]);
    expect(await contents({ dtype: "f64", shape: [4], fill })).toEqual([5.166, -0.666, -8.946, 0.774]);
  });

  test.each([
    [{ dtype: "f32", shape: [2, 2], data: [1] }, "%x has 1 elements, but f32[2, 2] needs 4"],
    [{ dtype: "i8", shape: [1], data: [300] }, "%x[0] must be an integer that fits in i8, not 300"],
    [{ dtype: "i8", shape: [1], data: [1.5] }, "%x[0] must be an integer (i8), not 1.5"],
    [{ dtype: "f32", shape: [1e6, 1e6] }, "with %x, the inputs would go over the limit of 1 GB of memory"],
    [{ arg: 0 }, "%x points into argument 0, which is no buffer"],
  ])("%j is refused", async (buffer, message) => {
    expect(await contents(buffer)).toBe(message);
  });
});

test.each([
  [null, /request is wrong/],
  [{ command: "dance", source: "" }, /'command'/],
  [
    { command: "run", source: identity("i32"), function: "g" },
    /no function with a body is named 'g'; the source has 'f'/,
  ],
  [
    { command: "run", source: `${identity("i32")}\ndefine void @_ZN3img4blurEv() { ret void }`, function: "img::blur" },
    /the source has '_ZN3img4blurEv', 'f'/,
  ],
  [{ command: "run", source: identity("i32"), args: [] }, /takes 1 \(%x\)/],
  [{ command: "run", source: identity("i32"), globals: { g: f32(1) } }, /no external global named 'g'/],
])("the request %j is invalid", async (request, message) => {
  const reply = await handle(request);
  expect(reply.status).toBe("invalid");
  expect(firstError(reply).message).toMatch(message);
});

test.each(["\n", "\r\n", "\r"])("lines that end in %j are counted alike", async (end) => {
  const reply = await handle({ command: "check", source: ["define i32 @f() {", "  ret i32 %y", "}"].join(end) });
  expect(firstError(reply)).toMatchObject({ line: 2, column: 11, endColumn: 13 });
});

test("the emitted module runs by itself", async () => {
  const { base64 } = await handle({ command: "emit", to: "wasm", source: identity("i32") });
  const { instance } = await WebAssembly.instantiate(Buffer.from(base64, "base64"));
  expect(instance.exports.f(7)).toBe(7);
  expect((await handle({ command: "emit", to: "wat", source: identity("i32") })).text).toContain('(export "f"');
});
