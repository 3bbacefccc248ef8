import { expect, test } from "vitest";
import { emit } from "./emit.ts";
import { run } from "../../harness/src/run/reply.ts";

const constant = (name: string, value: number): string =>
  `func.func @${name}() -> i32 {\n %x = arith.constant ${value} : i32\n return %x : i32\n}\n`;

const PARTS = `${constant("a", 1)}func.func @odd(%t: !other.type) {
  "other.op"() : () -> ()
  return
}
// -----
${constant("b", 2)}module {\n${constant("c", 3)}}`;

test("a function is found in any part or nested module", () => {
  expect(["a", "b", "c"].map((name) => run({ source: PARTS, function: name }).returns)).toEqual([[1], [2], [3]]);
});

test.each(["llvm", "wasm", "dot"] as const)("a module with an unsupported function is emitted as %s", async (to) => {
  const { status, diagnostics } = await emit({ source: PARTS, to });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(status).toBe("ok");
});

test("a type that cannot run is named, and is a pointer in LLVM IR", async () => {
  expect((await emit({ source: PARTS, to: "llvm" })).text).toContain("@odd(ptr %t)");
  expect(run({ source: PARTS, function: "odd" })).toMatchObject({
    status: "unsupported",
    diagnostics: expect.arrayContaining([
      expect.objectContaining({ severity: "error", message: expect.stringContaining("!other.type") }),
    ]),
  });
});

test("a bare memref is an offset, and a descriptor and several results go by pointer", async () => {
  const source = `func.func @f(%A: memref<4xf32>, %B: memref<?xf32>, %n: index) -> (index, index) {
    return %n, %n : index, index
  }`;
  const { signatures } = await emit({ source, to: "wasm" });
  expect(signatures).toEqual([{ name: "f", params: ["i32", "i32", "i32", "i64"], results: [] }]);
});

test.each(["x86_fp80", "{ i8, fp128 }", "<vscale x 4 x i8>"])(
  "a function that takes and returns %s still compiles",
  async (type) => {
    const source = `define ${type} @f(${type} %x) { ret ${type} %x }`;
    expect(await emit({ source, to: "wasm" })).toMatchObject({ status: "ok" });
  },
);
