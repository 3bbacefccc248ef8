import { expect, test } from "vitest";
import { programOf } from "../../../interpreter/test/run.ts";
import { printed, printf, runMain } from "../../test/run.ts";

const PAIRS = `@pairs = global [11 x i8] c"c1a2c3b4a5\\00"
  define i32 @byLetter(ptr %a, ptr %b) {
    %x = load i8, ptr %a
    %y = load i8, ptr %b
    %order = call i32 @llvm.ucmp.i32.i8(i8 %x, i8 %y)
    ret i32 %order
  }`;

test("qsort is stable, and bsearch finds what is there", () => {
  const body = `call void @qsort(ptr @pairs, i64 5, i64 2, ptr @byLetter)
    %found = call ptr @bsearch(c"b", ptr @pairs, i64 5, i64 2, ptr @byLetter)
    %missing = call ptr @bsearch(c"d", ptr @pairs, i64 5, i64 2, ptr @byLetter)
    ${printf("%s %.2s %p", "ptr @pairs", "ptr %found", "ptr %missing")}`;
  expect(printed(body, PAIRS)).toBe("a2a5b4c1c3 b4 (nil)");
});

test("constructors run by priority; exit runs handlers newest first, then destructors", () => {
  const putter = (letter: string) =>
    `define void @${letter}(${letter === "c" ? "ptr" : ""}) {\n call i32 @putchar(i32 ${letter.charCodeAt(0)})\n ret void\n}`;
  const globals = `declare i32 @putchar(i32)
    @llvm.global_ctors = appending global [2 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 9, ptr @b, ptr null}, {i32, ptr, ptr} {i32 1, ptr @a, ptr null}]
    @llvm.global_dtors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @e, ptr null}]
    ${["a", "b", "c", "d", "e"].map(putter).join("\n")}`;
  const body = `call i32 @atexit(ptr @d)
    call i32 @__cxa_atexit(ptr @c, ptr null, ptr null)
    call void @exit(i32 3)`;
  expect(runMain(body, globals)).toMatchObject({ stdout: "abcde", exitCode: 3 });
});

test("complex multiplication recovers an infinity, and division divides", () => {
  const globals = `declare {double, double} @__muldc3(double, double, double, double)
    declare [2 x double] @__divdc3(double, double, double, double)`;
  const body = `%p = call {double, double} @__muldc3(double 0x7FF0000000000000, double 0x7FF8000000000000, double 2.0, double 0.0)
    %q = call [2 x double] @__divdc3(double -5.0, double 10.0, double 1.0, double 2.0)
    %real = extractvalue {double, double} %p, 0
    %imaginary = extractvalue [2 x double] %q, 1
    ${printf("%g %g", "double %real", "double %imaginary")}`;
  expect(printed(body, globals)).toBe("inf 4");
});

test("libm is pure, and sqrtf is an operation", () => {
  const { module } = programOf(`declare float @sqrtf(float)
    declare float @expf(float)
    define float @main() {
      %root = call float @sqrtf(float 2.0)
      %power = call float @expf(float %root)
      ret float %power
    }`);
  expect(module.functions.get("expf")).toMatchObject({ effect: "pure", hasBody: false });
  expect(module.functions.get("sqrtf")!.entry.first!.op).toBe("sqrt");
});

test("a fortified copy that is too long traps", () => {
  const { fault } = runMain('%to = alloca i16\ncall ptr @__memcpy_chk(ptr %to, c"abc", i64 3, i64 2)');
  expect(fault?.status).toBe("trap");
});
