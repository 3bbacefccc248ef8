import { describe, expect, test } from "vitest";
import { compileText, expectAgreement, returnedInt, runWasm } from "../../test/engines.ts";
import { execute } from "../index.ts";

const result = (text: string) => returnedInt(runWasm(text));

describe("endings", () => {
  test("a call to an unknown function is unsupported, by name and at its place", () => {
    const text = "declare void @g()\ndefine void @f() { call void @g()\n ret void }";
    const { fault } = runWasm(text);
    expect(fault).toMatchObject({ status: "unsupported", message: expect.stringContaining("'@g'") });
    expect(text.slice(fault!.origin!.start, fault!.origin!.end)).toContain("call void @g");
  });

  test.each([
    ["trap", "declare void @llvm.trap()\ndefine void @f() { call void @llvm.trap()\n unreachable }"],
    ["trap", "define i32 @f() { %q = udiv i32 1, 0\n ret i32 %q }"],
    ["limit", "define void @f() { call void @f()\n ret void }"],
    ["limit", "define void @f() { %a = alloca [100000 x i8]\n call void @f()\n ret void }"],
    ["limit", "define void @f() { %n = add i64 0, 4294967296\n %a = alloca i8, i64 %n\n ret void }"],
  ])("%s: %s", (status, text) => {
    expect(runWasm(text).fault?.status).toBe(status);
  });

  test("exit keeps what was printed", () => {
    const outcome = runWasm(`@s = constant [9 x i8] c"%d %.1f\\0A\\00"
      declare i32 @printf(ptr, ...)
      declare void @exit(i32)
      define void @f() {
        call i32 (ptr, ...) @printf(ptr @s, i32 -3, double 2.5)
        call void @exit(i32 7)
        unreachable
      }`);
    expect(outcome).toMatchObject({ exitCode: 7, stdout: "-3 2.5\n" });
  });
});

describe("the module", () => {
  test("runs a function named memory", () => {
    expect(returnedInt(runWasm("define i32 @memory() { ret i32 5 }", [], "memory"))).toBe(5n);
  });

  test("imports host functions by their C names, and nothing else", () => {
    const { bytes } = compileText("define double @f(double %x) { %r = frem double %x, 2.0\n ret double %r }");
    expect(WebAssembly.Module.imports(new WebAssembly.Module(bytes))).toEqual([
      { module: "env", name: "fmod", kind: "function" },
    ]);
  });

  test("binds an external variable to a larger buffer, in initialisers too, and starts each run afresh", () => {
    const compiled = compileText(`@table = external global [0 x i8]
      @third = global ptr getelementptr (i8, ptr @table, i64 2)
      define i8 @f() {
        %p = load ptr, ptr @third
        store ptr @table, ptr @third
        %v = load i8, ptr %p
        store i8 9, ptr @table
        ret i8 %v
      }`);
    const invocation = {
      args: [],
      buffers: [{ name: "@table", bytes: Uint8Array.of(1, 2, 3), links: [] }],
      globals: new Map([["table", 0]]),
    };
    for (const outcome of [execute(compiled, "f", invocation), execute(compiled, "f", invocation)]) {
      expect([returnedInt(outcome), ...outcome.buffers[0]!.bytes]).toEqual([3n, 9, 2, 3]);
    }
  });
});

describe("pointers", () => {
  test("keep a 64-bit integer through memory, arithmetic and calls", () => {
    const text = `define ptr @same(ptr %p) { ret ptr %p }
      define i64 @f() {
        %slot = alloca ptr
        %p = inttoptr i64 1311768467294899696 to ptr
        %next = getelementptr i32, ptr %p, i64 1
        store ptr %next, ptr %slot
        %loaded = load ptr, ptr %slot
        %q = call ptr @same(ptr %loaded)
        %n = ptrtoint ptr %q to i64
        ret i64 %n
      }`;
    expect(result(text)).toBe(1311768467294899700n);
  });

  test("reach a valid address from a base below zero", () => {
    const text = `define i8 @f() {
        %a = alloca i8
        store i8 42, ptr %a
        %n = ptrtoint ptr %a to i64
        %back = sub i64 %n, 1073741824
        %p = inttoptr i64 %back to ptr
        %q = getelementptr i8, ptr %p, i64 1073741824
        %v = load i8, ptr %q
        ret i8 %v
      }`;
    expect(result(text)).toBe(42n);
  });
});

test("a direct call copies its byval argument", () => {
  const text = `define i64 @g(ptr byval(i64) %p) {
      %old = load i64, ptr %p
      store i64 0, ptr %p
      ret i64 %old
    }
    define i64 @f() {
      %a = alloca i64
      store i64 21, ptr %a
      %first = call i64 @g(ptr byval(i64) %a)
      %second = load i64, ptr %a
      %sum = add i64 %first, %second
      ret i64 %sum
    }`;
  expect(result(text)).toBe(42n);
});

test("calls pass byval copies, variadic arguments, vectors and function pointers", () => {
  const text = `declare void @llvm.va_start(ptr)
    define <3 x i64> @g(ptr byval(i64) %p, <3 x i64> %v, ...) {
      %list = alloca [32 x i8], align 8
      call void @llvm.va_start(ptr %list)
      %a = va_arg ptr %list, i32
      %b = va_arg ptr %list, i64
      %wide = sext i32 %a to i64
      %old = load i64, ptr %p
      store i64 0, ptr %p
      %sum = add i64 %wide, %old
      %w = insertelement <3 x i64> %v, i64 %sum, i32 0
      %x = insertelement <3 x i64> %w, i64 %b, i32 2
      ret <3 x i64> %x
    }
    @callee = global ptr @g
    define void @f(ptr %in, ptr %out) {
      %g = load ptr, ptr @callee
      %r = call <3 x i64> (ptr, <3 x i64>, ...) %g(ptr byval(i64) %in, <3 x i64> splat (i64 5), i32 -2, i64 77)
      store <3 x i64> %r, ptr %out
      ret void
    }`;
  expectAgreement(text, [new Uint8Array(8).fill(3), new Uint8Array(32).fill(9)]);
});

test.each(["{ i8, [2 x i32], <3 x i1> }", "{ i8, [50 x i32] }"])("phis swap values of %s", (type) => {
  const text = `define void @f(ptr %in, ptr %out) {
    entry:
      %start = load ${type}, ptr %in
      br label %loop
    loop:
      %a = phi ${type} [ %start, %entry ], [ %b, %loop ]
      %b = phi ${type} [ zeroinitializer, %entry ], [ %changed, %loop ]
      %i = phi i32 [ 0, %entry ], [ %next, %loop ]
      %old = extractvalue ${type} %b, 1, 1
      %new = add i32 %old, %i
      %half = insertvalue ${type} %a, i32 %new, 1, 1
      %changed = insertvalue ${type} %half, i32 %i, 1, 0
      %next = add i32 %i, 1
      %more = icmp ult i32 %next, 5
      br i1 %more, label %loop, label %exit
    exit:
      store ${type} %a, ptr %in
      store ${type} %b, ptr %out
      ret void
    }`;
  expectAgreement(text, [new Uint8Array(256).fill(3), new Uint8Array(256)]);
});

test("a chain of 10,000 blocks compiles without deep recursion", () => {
  const blocks = Array.from(
    { length: 10_000 },
    (_, n) => `b${n}:
    %v${n + 1} = add i32 %v${n}, 1
    %c${n} = icmp eq i32 %v${n + 1}, -1
    br i1 %c${n}, label %never, label %b${n + 1}`,
  );
  const text = `@start = global i32 0
    define i32 @f() {
      %v0 = load i32, ptr @start
      br label %b0
    ${blocks.join("\n")}
    b10000: ret i32 %v10000
    never: ret i32 0
    }`;
  expect(result(text)).toBe(10_000n);
}, 60_000);
