// The limits of docs/limits.md, on Node's default stack, which is about the size of a browser's.
import type { JsonValue } from "@phiddle/protocol";
import { describe, expect, test } from "vitest";
import { run } from "../../harness/src/run/reply.ts";
import { handle } from "./handle.ts";

const DEEP = 100_000;
const HUGE = 100e9;

const nested = (open: string, core: string, close: string, depth = DEEP): string =>
  open.repeat(depth) + core + close.repeat(depth);
const chain = (length: number, link: (next: number, last: number) => string): string =>
  Array.from({ length }, (_, index) => link(index + 1, index)).join("\n");

const touching = (making: string, outside = ""): string =>
  `${outside}\ndefine i8 @f() { ${making}\n store volatile i8 7, ptr %p\n %v = load volatile i8, ptr %p\n ret i8 %v }`;
const passing = (type: string): string => `define ${type} @f(${type} %x) { ret ${type} %x }`;
const applying = (expression: string): string =>
  `func.func @f(%x: index) -> index { %r = affine.apply affine_map<(d0) -> (${expression})>(%x)\n return %r : index }`;
const throughAlias = (link: (next: number, last: number) => string): string =>
  touching("%p = getelementptr i8, ptr @a1000, i64 0", `@a0 = global i8 0\n${chain(1000, link)}`);
const printing = (count: number): string => `@s = constant [10 x i8] c"%1048576d\\00"
  declare i32 @printf(ptr, ...)
  define void @f() { ${"call i32 (ptr, ...) @printf(ptr @s, i32 1)\n".repeat(count)} ret void }`;
const RECURSION = `define i32 @f(i32 %n) {
    %done = icmp eq i32 %n, 0
    br i1 %done, label %end, label %on
    end: ret i32 0
    on: %m = sub i32 %n, 1
    %r = call i32 @f(i32 %m)
    %s = xor i32 %r, %n
    ret i32 %s
  }`;
const IGNORING = "define void @f(ptr %p) { ret void }";

const TOO_MUCH_TO_READ: Record<string, [source: string, message: string]> = {
  source: [" ".repeat(33 * 2 ** 20), "32 MB"],
  "nested types": [passing(nested("[1 x ", "i8", "]")), "256 deep"],
  "nested constants": [`@g = global i64 ${nested("add (i64 ", "1", ", i64 1)")}`, "256 deep"],
  "types that double": [
    `%t0 = type i8\n${chain(60, (next, last) => `%t${next} = type [1 x {%t${last}, %t${last}}]`)}`,
    "1048576 others",
  ],
  "nested regions": [`func.func @f(%c: i1) { ${nested("scf.if %c {", "", "}")} return }`, "200"],
  "nested attributes": [`func.func @f() attributes {a = ${nested("[", "", "]")}} { return }`, "200"],
  "a splat": [`memref.global @g : memref<${HUGE}xi8> = dense<1>`, "256 MB"],
  "a long affine sum": [applying(`d0${" + d0".repeat(DEEP)}`), "1000"],
};

const TOO_MUCH_TO_RUN: Record<string, [source: string, message: string, args?: JsonValue[]]> = {
  recursion: [RECURSION, "the calls went", [-1]],
  printing: [printing(17), "16 MB of output"],
  "an alloca": [touching(`%p = alloca [${HUGE} x i8]`), "1 GB"],
  "a global": [touching("%p = getelementptr i8, ptr @g, i64 1", `@g = global [${HUGE} x i8] zeroinitializer`), "1 GB"],
  "a block": [touching(`%p = call ptr @malloc(i64 ${HUGE})`, "declare ptr @malloc(i64)"), "1 GB"],
  "a global and a block together": [
    touching(
      "store volatile i8 1, ptr @g\n %p = call ptr @malloc(i64 1073000000)",
      "declare ptr @malloc(i64)\n@g = global [2000000 x i8] zeroinitializer",
    ),
    "1 GB",
  ],
  "an input": [IGNORING, "1 GB", [{ dtype: "i8", shape: [HUGE] }]],
  "a tensor": [`func.func @f(%t: tensor<${HUGE}xf32>) { return }`, "1 GB"],
  "a vector": [passing("<1000000000 x i8>"), "1048576 elements"],
  "an array of nothing": [passing(`[${HUGE} x {}]`), "1048576 elements"],
  "an integer": [passing("i8388607"), "65536 bits"],
  "a chain of aliases": [throughAlias((next, last) => `@a${next} = alias i8, ptr @a${last}`), "256"],
  "aliases that double": [
    throughAlias(
      (next, last) =>
        `@a${next} = alias i8, ptr getelementptr (i8, ptr @a${last}, i64 ptrtoint (ptr @a${last} to i64))`,
    ),
    "256",
  ],
  "nested arguments": [IGNORING, "300 deep", JSON.parse(nested("[", "", "]"))],
  dimensions: [IGNORING, "300 dimensions", [{ dtype: "i8", shape: Array<number>(DEEP).fill(1) }]],
};

const limitNaming = (message: string): object => ({
  status: "limit",
  diagnostics: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining(message) })]),
});

test.each(Object.keys(TOO_MUCH_TO_READ))("reading stops at the limit on %s", async (name) => {
  const [source, message] = TOO_MUCH_TO_READ[name]!;
  expect(await handle({ command: "check", source })).toMatchObject(limitNaming(message));
  expect(await handle({ command: "emit", to: "llvm", source })).toMatchObject(limitNaming(message));
});

describe.each(["interpreter", "wasm"] as const)("on the engine %s", (engine) => {
  test.each(Object.keys(TOO_MUCH_TO_RUN))("a run stops at the limit on %s", (name) => {
    const [source, message, args] = TOO_MUCH_TO_RUN[name]!;
    expect(run({ source, args, engine })).toMatchObject(limitNaming(message));
  });

  test("deep recursion ends well", () => {
    expect(run({ source: RECURSION, args: [5000], engine }).returns).toEqual([5000]);
  });

  test("the most deeply nested type is passed through", () => {
    const value = JSON.parse(nested("[", "7", "]", 250));
    const source = passing(nested("[1 x ", "i8", "]", 250));
    expect(run({ source, args: [value], engine }).returns).toEqual([value]);
  });

  test("the most deeply nested regions run", () => {
    const source = `func.func @f(%c: i1) { ${nested("scf.if %c {", "vector.print %c : i1", "}", 190)} return }`;
    expect(run({ source, args: [true], engine }).stdout).toBe("1\n");
  });

  test("a buffer too large for the reply is marked, and the result is given", () => {
    const source = "define i8 @f(ptr %p) { %v = load i8, ptr %p\n ret i8 %v }";
    const buffer = { dtype: "i8", shape: [21e6] } as const;
    const { status, returns, args, diagnostics } = run({ source, args: [buffer], engine });
    expect([status, returns, args]).toEqual(["ok", [0], [{ ...buffer, isOmitted: true, offset: 0 }]]);
    expect(diagnostics[0]?.message).toContain("20000000 elements");
  });
});
