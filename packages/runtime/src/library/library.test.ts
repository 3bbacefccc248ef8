import { describe, expect, test } from "vitest";
import { printed, printf, runMain } from "../../test/run.ts";
import { fma, ldexp } from "./exact.ts";
import { findHostFunction } from "./index.ts";
import { erf, erfc, lgamma, tgamma } from "./special-functions.ts";

describe("printf", () => {
  test.each([
    ["%5d|%-5d|%05d|%+d|% d", "i32 42, i32 42, i32 -42, i32 42, i32 42", "   42|42   |-0042|+42| 42"],
    ["%.0d|%#o|%#x|%#X|%08.3d", "i32 0, i32 8, i32 0, i32 255, i32 7", "|010|0|0XFF|     007"],
    ["%hhd %hu %u %llx", "i32 255, i32 -1, i32 -1, i64 -1", "-1 65535 4294967295 ffffffffffffffff"],
    ["%.0f %.0f %.2f %.1f", "double 0.5, double 2.5, double 1.005, double -0.0", "0 2 1.00 -0.0"],
    ["%f", "double 1.0e23", "99999999999999991611392.000000"],
    ["%e %.16e", "double 9.9999999, double 1.0e23", "1.000000e+01 9.9999999999999992e+22"],
    [
      "%g %g %g %#g %g",
      "double 1.0e5, double 1.0e6, double 1.0e-5, double 1.0, double 0.0",
      "100000 1e+06 1e-05 1.00000 0",
    ],
    [
      "%a %.0a %A",
      "double 0.1, double 1.5, double 0x0000000000000001",
      "0x1.999999999999ap-4 0x2p+0 0X0.0000000000001P-1022",
    ],
    ["%06f|%F", "double 0xFFF0000000000000, double 0x7FF8000000000000", "  -inf|NAN"],
    ["%*d|%.*s|%c|%%|%p|%s", 'i32 -3, i32 1, i32 2, c"abc", i32 120, ptr null, ptr null', "1  |ab|x|%|(nil)|(null)"],
  ])("%s", (format, args, expected) => expect(printed(printf(format, args))).toBe(expected));

  test("names a format that it lacks, and refuses a huge one", () => {
    expect(runMain(printf("%ls", "ptr null")).fault).toMatchObject({
      status: "unsupported",
      message: expect.stringContaining("%ls"),
    });
    expect(runMain(printf("%2000000000d", "i32 1")).fault?.status).toBe("limit");
  });

  test("snprintf cuts its text, and returns the whole length", () => {
    const body = `%b = alloca [4 x i8]
      %n = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %b, i64 4, c"%d", i32 123456)
      ${printf("%s %d", "ptr %b", "i32 %n")}`;
    expect(printed(body)).toBe("123 6");
  });

  test.each([
    ["x86_64-linux-gnu", "[24 x i8]", "%list"],
    ["aarch64-linux-gnu", "[32 x i8]", "%list"],
    ["arm64-apple-macos", "ptr", "%cursor"],
    ["wasm32", "ptr", "%cursor"],
    ["", "ptr", "%cursor"],
  ])("va_arg and vprintf read the va_list of '%s'", (triple, type, passed) => {
    const say = `target triple = "${triple}"
      declare i32 @vprintf(ptr, ptr)
      define void @say(ptr %format, ...) {
        %list = alloca ${type}, align 8
        call void @llvm.va_start.p0(ptr %list)
        %skipped = va_arg ptr %list, i32
        %cursor = load ptr, ptr %list
        call i32 @vprintf(ptr %format, ptr ${passed})
        ret void
      }`;
    const call = 'call void (ptr, ...) @say(c"%g %d %lld %s", i32 9, double 2.5, i32 -1, i64 4294967296, c"end")';
    expect(printed(call, say)).toBe("2.5 -1 4294967296 end");
  });

  test("keeps the two streams apart", () => {
    const body = `%error = load ptr, ptr @stderr
      %out = load ptr, ptr @__stdoutp
      call i32 @fputs(c"bad", ptr %error)
      call i64 @fwrite(c"good", i64 2, i64 2, ptr %out)`;
    const outcome = runMain(body, "@stderr = external global ptr\n@__stdoutp = external global ptr");
    expect(outcome).toMatchObject({ stdout: "good", stderr: "bad" });
  });
});

test.each([
  ['i64 @strtol(c"  -0x1fz", ptr null, i32 0)', "%lld", "-31"],
  ['i64 @strtol(c"99999999999999999999", ptr null, i32 10)', "%lld", "9223372036854775807"],
  ['i64 @strtoul(c"-1", ptr null, i32 10)', "%llu", "18446744073709551615"],
  ['i32 @atoi(c"010 apples")', "%d", "10"],
  ['double @strtod(c"0x1.8p1", ptr null)', "%g", "3"],
  ['double @atof(c"2.4703282292062328e-324")', "%g", "4.94066e-324"],
  ['i32 @strcmp(c"ab", c"abc")', "%d", "-99"],
  ['i32 @strncasecmp(c"ABx", c"aby", i64 2)', "%d", "0"],
  ['ptr @strrchr(c"a/b/c", i32 47)', "%s", "/c"],
  ['ptr @strstr(c"haystack", c"st")', "%s", "stack"],
  ['ptr @memchr(c"abc", i32 98, i64 -1)', "%s", "bc"],
  ['ptr @strndup(c"abc", i64 2)', "%s", "ab"],
  ["ptr @malloc(i64 -1)", "%p", "(nil)"],
  ["i32 @toupper(i32 97)", "%c", "A"],
  ["i32 @isdigit(i32 55)", "%d", "2048"],
  ["i32 @rand()", "%d", "1804289383"],
  ["double @pow(double 1.0, double 0x7FF8000000000000)", "%g", "1"],
  ["double @round(double -2.5)", "%g", "-3"],
  ["double @round(double 0x3FDFFFFFFFFFFFFF)", "%g", "0"],
  ["double @remainder(double 7.0, double 2.0)", "%g", "-1"],
  ["double @fmin(double 0x7FF8000000000000, double 2.0)", "%g", "2"],
  ["double @nextafter(double 1.0, double 0.0)", "%a", "0x1.fffffffffffffp-1"],
])("%s", (call, format, expected) => {
  expect(printed(`%r = call ${call}\n${printf(format, `${call.split(" ")[0]} %r`)}`)).toBe(expected);
});

test("realloc keeps the contents, and frees the old block", () => {
  const grow = '%old = call ptr @strdup(c"kept")\n%new = call ptr @realloc(ptr %old, i64 99)\n';
  expect(printed(grow + printf("%s", "ptr %new"))).toBe("kept");
  expect(runMain(`${grow}call void @free(ptr %old)`).fault?.status).toBe("ub");
});

test.each([
  ['@__assert_fail(c"n > 0", c"a.c", i32 1, c"f")', "trap", "assertion failed: n > 0"],
  ['@_ZN4core9panicking5panic17h0123456789abcdefE(c"boom", i64 4, ptr null)', "trap", "panicked: boom"],
  ["@_RNvNtCs1_4core9panicking18panic_bounds_check(i64 7, i64 3, ptr null)", "trap", "the len is 3 but the index is 7"],
  ['@_ZSt20__throw_length_errorPKc(c"vector")', "unsupported", "'std::__throw_length_error'"],
])("%s ends the run", (call, status, message) => {
  const { fault } = runMain(`call void ${call}`);
  expect(fault?.status).toBe(status);
  expect(fault?.message).toContain(message);
});

test("names that every object has are not functions", () => {
  expect(findHostFunction("constructor")).toBeUndefined();
});

test("fma and ldexp round once", () => {
  expect(fma(1 + 2 ** -30, 1 - 2 ** -30, -1)).toBe(-(2 ** -60));
  expect(fma(1e308, 2, -1e308)).toBe(1e308);
  expect(ldexp(3, -1075)).toBe(2 * Number.MIN_VALUE);
  expect(ldexp(Number.MIN_VALUE, 2097)).toBe(2 ** 1023);
});

test.each([
  [erf, 0.5, 0.5204998778130465],
  [erf, -2, -0.9953222650189527],
  [erfc, 5, 1.537459794428035e-12],
  [tgamma, 0.5, Math.sqrt(Math.PI)],
  [tgamma, -1.5, (4 * Math.sqrt(Math.PI)) / 3],
  [tgamma, 11, 3628800],
  [lgamma, 1000, 5905.220423209181],
])("%o at %d", (compute, x, expected) => expect(compute(x) / expected).toBeCloseTo(1, 13));

test("printf shows the sign of a NaN", () => {
  const [negative, positive] = ["double 0xFFF8000000000000", "double 0x7FF8000000000000"];
  expect(printed(printf("%f %G %+e", negative, negative, positive))).toBe("-nan -NAN +nan");
});
