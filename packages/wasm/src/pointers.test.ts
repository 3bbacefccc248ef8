import { expect, test } from "vitest";
import { compileText, expectAgreement, returnedInt, runWasm } from "../test/engines.ts";
import { execute } from "./index.ts";

const LONG = 2n ** 40n;
const NEXT = "define ptr @next(ptr %p) { %q = getelementptr i8, ptr %p, i64 1\n ret ptr %q }";
const CALLEES = `define i64 @number() { ret i64 ${LONG} }
  define ptr @first(...) {
    %list = alloca [32 x i8]
    call void @llvm.va_start(ptr %list)
    %p = va_arg ptr %list, ptr
    ret ptr %p
  }`;
const SOURCES = {
  inttoptr: `%p = inttoptr i64 ${LONG} to ptr`,
  "an offset from null": `%p = getelementptr i8, ptr null, i64 ${LONG}`,
  "a stored integer": `%a = alloca i64\n store i64 ${LONG}, ptr %a\n %p = load ptr, ptr %a`,
  "a stored double": `%a = alloca double\n store double 0x0000010000000000, ptr %a\n %p = load ptr, ptr %a`,
  "two stored halves": `%a = alloca i64\n store <2 x i32> <i32 0, i32 256>, ptr %a\n %p = load ptr, ptr %a`,
  "a variadic integer": `%p = call ptr (...) @first(i64 ${LONG})`,
  "a result of another type": "%p = call ptr @number()",
  "an initialiser": "%p = load ptr, ptr @long",
};
const USES = {
  "an indirect call": ["%g = load ptr, ptr @table\n %q = call ptr %g(ptr %p)", LONG + 1n],
  "a comparison": [
    "%c = icmp eq ptr %p, null\n %n = call ptr @next(ptr %p)\n %q = select i1 %c, ptr null, ptr %n",
    LONG + 1n,
  ],
  "a phi of a struct": [
    `%s = insertvalue { i32, ptr } zeroinitializer, ptr %p, 1
     br label %join
     join: %t = phi { i32, ptr } [ %s, %entry ]
     %q = extractvalue { i32, ptr } %t, 1`,
    LONG,
  ],
} as const;

for (const [source, making] of Object.entries(SOURCES)) {
  test.each(Object.entries(USES))(`a long pointer from ${source} survives %s`, (_, [using, expected]) => {
    const text = `@table = global ptr @next
      ${making.includes("@long") ? `@long = global i64 ${LONG}` : ""}
      ${NEXT}
      ${CALLEES}
      define i64 @f() {
        entry: ${making}
        ${using}
        %r = ptrtoint ptr %q to i64
        ret i64 %r
      }`;
    expect(returnedInt(runWasm(text))).toBe(expected);
  });
}

test("a long pointer from an input buffer is not null", () => {
  const text = "define i1 @f(ptr %a) { %p = load ptr, ptr %a\n %c = icmp ne ptr %p, null\n ret i1 %c }";
  expect(returnedInt(runWasm(text, [new Uint8Array(BigInt64Array.of(LONG).buffer)]))).toBe(1n);
});

test("an offset of more than 32 bits moves an address", () => {
  const text = `define i1 @f(ptr %a) { %p = getelementptr i8, ptr %a, i64 ${LONG}\n %c = icmp ne ptr %p, %a\n ret i1 %c }`;
  expect(returnedInt(runWasm(text, [new Uint8Array(1)]))).toBe(1n);
});

test("printf prints all the bits of a pointer, on both engines", () => {
  const text = `@s = constant [6 x i8] c"%p %p\\00"
    declare i32 @printf(ptr, ...)
    define void @f() {
      call i32 (ptr, ...) @printf(ptr @s, ptr inttoptr (i64 ${LONG} to ptr), ptr inttoptr (i64 -3 to ptr))
      ret void
    }`;
  expect(runWasm(text).stdout).toBe("0x10000000000 0xfffffffffffffffd");
  expectAgreement(text, []);
});

test("a host function is called through a pointer where pointers are long", () => {
  const outcome = runWasm(
    `@s = constant [3 x i8] c"hi\\00"
    @table = global ptr @puts
    declare i32 @puts(ptr)
    define void @f(ptr %unused) {
      %n = ptrtoint ptr @s to i64
      %p = inttoptr i64 %n to ptr
      %g = load ptr, ptr @table
      call i32 %g(ptr %p)
      ret void
    }`,
    [new Uint8Array(1)],
  );
  expect([outcome.fault, outcome.stdout]).toEqual([undefined, "hi\n"]);
});

test("an export returns a pointer only if it fits 32 bits", () => {
  const returning = (value: bigint) => runWasm(`define ptr @f() { %p = inttoptr i64 ${value} to ptr\n ret ptr %p }`);
  expect(returnedInt(returning(-1n))).toBe(-1n);
  expect(returning(LONG).fault?.status).toBe("unsupported");
});

test("an export refuses a pointer of more than 32 bits", () => {
  const args = [{ bytes: new Uint8Array(BigInt64Array.of(LONG).buffer), links: [] }];
  const run = () => execute(compileText(NEXT, "next"), "next", { args, buffers: [], globals: new Map() });
  expect(run).toThrow("more than 32 bits");
});

test("printf is called through a pointer on a 32-bit target", () => {
  const outcome = runWasm(`target datalayout = "e-p:32:32"
    @s = constant [9 x i8] c"%d %d %g\\00"
    @table = global ptr @printf
    declare i32 @printf(ptr, ...)
    define void @f() {
      %g = load ptr, ptr @table
      call i32 (ptr, ...) %g(ptr @s, i32 -1, i32 2, double 3.5)
      ret void
    }`);
  expect([outcome.fault, outcome.stdout]).toEqual([undefined, "-1 2 3.5"]);
});
