import { describe, expect, test } from "vitest";
import { printed, printf, runMain } from "../../../test/run.ts";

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
    ["%*d|%.*s|%c|%%|%p", 'i32 -3, i32 1, i32 2, c"abc", i32 120, ptr null', "1  |ab|x|%|(nil)"],
  ])("%s", (format, args, expected) => expect(printed(printf(format, args))).toBe(expected));

  test("names a format that it lacks, and refuses a huge one", () => {
    expect(runMain(printf("%ls", "ptr null")).fault).toMatchObject({
      status: "unsupported",
      message: expect.stringContaining("%ls"),
    });
    expect(runMain(printf("%2000000000d", "i32 1")).fault?.status).toBe("limit");
  });

  test("takes a null string for undefined behaviour", () => {
    expect(runMain(printf("%s", "ptr null")).fault?.status).toBe("ub");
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

test("printf shows the sign of a NaN", () => {
  const [negative, positive] = ["double 0xFFF8000000000000", "double 0x7FF8000000000000"];
  expect(printed(printf("%f %G %+e", negative, negative, positive))).toBe("-nan -NAN +nan");
});
