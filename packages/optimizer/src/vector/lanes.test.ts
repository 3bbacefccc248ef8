import { describe, expect, test } from "vitest";
import { optimized, pointer } from "../../test/harness.ts";

/** A loop over records of `%a` and `%b`. `%a0`, `%a1`, ... point to the fields, and `%sum` goes round as `%acc`. */
function overRecords(type: string, fields: number, body: string): string {
  const pointers = ["a", "b"].flatMap((array) =>
    Array.from(
      { length: fields },
      (_, field) => `%${array}${field} = getelementptr [${fields} x ${type}], ptr %${array}, i32 %i, i32 ${field}`,
    ),
  );
  return `define i32 @f(ptr %a, ptr %b, i32 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
      %acc = phi i32 [ 0, %entry ], [ %sum, %loop ]
      ${pointers.join("\n")}
      ${body}
      %i.next = add nsw i32 %i, 1
      %more = icmp slt i32 %i.next, %n
      br i1 %more, label %loop, label %done
    done:
      ret i32 %sum
    }`;
}

const RUNS = [
  [pointer(0), pointer(1), 3],
  [pointer(0), pointer(1), 71],
  ...[-4, 0, 4, 8, 256].map((gap) => [pointer(0, 64), pointer(0, 64 + gap), 37]),
];

describe("arithmetic on bytes", () => {
  test.each([
    ["%d = sub i32 %x, %y  %r = call i32 @llvm.abs.i32(i32 %d, i1 true)", "smax.v32i16"],
    ["%d = sub i32 %x, %y  %r = mul i32 %d, %d", "sub <32 x i16>"],
    ["%d = mul i32 %x, 257  %r = ashr i32 %d, 3", "lshr <32 x i16>"],
    ["%d = mul i32 %y, 200  %r = ashr i32 %d, 3", "ashr <32 x i16>"],
    ["%d = mul i32 %x, 250  %r = call i32 @llvm.smin.i32(i32 %d, i32 40000)", "umin.v32i16"],
    ["%d = mul i32 %x, 250  %r = call i32 @llvm.smax.i32(i32 %d, i32 %y)", "smax.v32i32"],
    ["%d = mul i32 %x, 258  %r = ashr i32 %d, 3", "ashr <32 x i32>"],
    ["%d = sub i32 %x, %y  %r = lshr i32 %d, 3", "lshr <32 x i32>"],
  ])("%s has %s", (steps, expected) => {
    const body = `%u = load i8, ptr %a0
      %v = load i8, ptr %b0
      %flipped = xor i8 %u, -1
      %x = zext i8 %flipped to i32
      %y = sext i8 %v to i32
      ${steps}
      %sum = add i32 %acc, %r`;
    const result = optimized(overRecords("i8", 1, body));
    expect(result.text).toContain(expected);
    result.expectSameOn(...RUNS);
  });
});

describe("records", () => {
  test.each([2, 3])("%i fields are read and written whole", (fields) => {
    const each = (line: (field: number) => string): string =>
      Array.from({ length: fields }, (_, field) => line(field)).join("\n");
    const body = `${each((field) => `%x${field} = load i32, ptr %a${field}`)}
      ${each((field) => `%y${field} = sub i32 %x${field}, %x${(field + 1) % fields}`)}
      ${each((field) => `store i32 %y${field}, ptr %b${fields - 1 - field}`)}
      %sum = add i32 %acc, %y0`;
    const result = optimized(overRecords("i32", fields, body));
    expect(result.text).toContain(`load <${4 * fields} x i32>`);
    expect(result.text).toContain(`store <${4 * fields} x i32>`);
    result.expectSameOn(...RUNS);
  });

  test.each([
    ["i8", 3],
    ["i8", 8],
    ["i16", 2],
    ["i32", 2],
  ])("one field of %s in %i is picked from vectors that end with its last", (type, fields) => {
    const body = `%x = load ${type}, ptr %a0\n %y = xor ${type} %x, 1\n %z = sitofp ${type} %y to float
      %bits = bitcast float %z to i32\n %sum = add i32 %acc, %bits`;
    const result = optimized(overRecords(type, fields, body));
    expect(result.text).toMatch(new RegExp(`load <\\d+ x ${type}>`));
    const bytes = ((31 * fields + 1) * Number(type.slice(1))) / 8;
    result.expectSameOn(...RUNS, [pointer(0, 4096 - bytes), pointer(1), 32]);
  });

  test("a store does not wait past a load that may see it", () => {
    const body = `%x = load i32, ptr %a0
      store i32 %i, ptr %b0
      %y = load i32, ptr %a1
      %z = xor i32 %x, %y
      store i32 %z, ptr %b1
      %sum = add i32 %acc, %z`;
    optimized(overRecords("i32", 2, body)).expectSameOn(...RUNS, [pointer(0), pointer(0, 4), 37]);
  });
});
