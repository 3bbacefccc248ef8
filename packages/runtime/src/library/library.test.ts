import { expect, test } from "vitest";
import { printed, printf, runMain } from "../../test/run.ts";
import { findHostFunction } from "./index.ts";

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
  ["i64 @_RNvNtNtNtNtCs1_4core5slice4sort6stable5drift11sqrt_approx(i64 10000)", "%ld", "103"],
  ["double @round(double -2.5)", "%g", "-3"],
  ["double @round(double 0x3FDFFFFFFFFFFFFF)", "%g", "0"],
  ["double @remainder(double 7.0, double 2.0)", "%g", "-1"],
  ["double @fmin(double 0x7FF8000000000000, double 2.0)", "%g", "2"],
  ["double @nextafter(double 1.0, double 0.0)", "%a", "0x1.fffffffffffffp-1"],
])("%s", (call, format, expected) => {
  expect(printed(`%r = call ${call}\n${printf(format, `${call.split(" ")[0]} %r`)}`)).toBe(expected);
});

test("Rust counts a string's characters, and not its bytes", () => {
  const count = "%r = call i64 @_RNvNtNtCs1_4core3str5count14do_count_chars(ptr @word, i64 4)\n";
  const { stdout } = runMain(count + printf("%ld", "i64 %r"), '@word = constant [4 x i8] c"a\\C3\\A9b"');
  expect(stdout).toBe("3");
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
