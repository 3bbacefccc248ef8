import { describe, expect, test } from "vitest";
import { optimized, pointer } from "../../../test/harness.ts";
import { loop, rows, statements, tiled, when, type Place } from "../../../test/nests.ts";

const at = (base: string, offset = 0): Place => [base, "0", 0, "%j", offset];

describe.each([
  ["float", "fcmp olt float %x, 0.0", "fcmp ogt float %y, %x"],
  ["i16", "icmp slt i16 %x, 0", "icmp sgt i16 %y, %x"],
  ["i64", "icmp slt i64 %x, 0", "icmp sgt i64 %y, %x"],
])("conditional accesses of %s", (type, isNegative, isGreater) => {
  const { load, store, update } = statements(type);
  const ifNegative = (place: Place, body: string): string => load("x", place) + when("negative", isNegative, body);

  test("a store to a place that is always loaded is vectorised", () => {
    const place: Place = ["%c", "%i", "%m", "%j"];
    const body = load("y", at("%a")) + ifNegative(place, store("y", place));
    expect(tiled(rows(body))).toMatch(/^vectorised/m);
  });

  test("other places are touched only when the program touches them", () => {
    const inner = load("y", at("%b")) + when("greater", isGreater, update("v", at("%c", 1), at("%c"), at("%a")));
    expect(tiled(loop("j", "%m", ifNegative(at("%a"), inner)))).toMatch(
      /^not vectorised.*\nits branches became selects/,
    );
  });
});

describe("a store that only the data keeps in bounds", () => {
  const { load, store } = statements("float");
  const copy = (trips: number, offset: number, condition: string, attribute = ""): ReturnType<typeof optimized> => {
    const body = `%x.at = getelementptr float, ptr %a, i32 %j
      %x = load float, ptr %x.at
      ${when("chosen", condition, store("x", at("%c", offset)))}`;
    return optimized(`define void @f(ptr %a, ptr ${attribute} dereferenceable(148) %c) {
      entry: ${loop("j", trips, body).replaceAll(/\bi32\b/g, "i64")}
        ret void
      }`);
  };
  const LAST_BYTES = pointer(1, 4096 - 148);

  test.each(["readonly", "noalias"])("writes no lane that the program skips, through a %s pointer", (attribute) => {
    const result = copy(37, 0, "fcmp ogt float %x, 100.0", attribute);
    expect(result.remarks.join("\n")).toMatch(/^vectorised/);
    result.expectSameOn([pointer(0), LAST_BYTES]);
  });

  test("is vectorised if its array is long enough", () => {
    const result = copy(37, 0, "fcmp olt float %x, 0.0");
    expect(result.remarks.join("\n")).toMatch(/^vectorised/);
    result.expectSameOn([pointer(0), LAST_BYTES], [pointer(0), pointer(0, 8)], [pointer(0, 8), pointer(0)]);
    result.expectSameInWasmOn([pointer(0), LAST_BYTES], [pointer(0, 8), pointer(0)]);
  });

  test.each([
    [38, 0],
    [37, 1],
    [37, -1],
  ])("keeps to its array in %i iterations from %i", (trips, offset) => {
    const result = copy(trips, offset, "fcmp ogt float %x, 100.0");
    expect(result.remarks.join("\n")).toMatch(/^vectorised/);
    result.expectSameOn([pointer(0), LAST_BYTES], [pointer(0), pointer(1)]);
    result.expectSameInWasmOn([pointer(0), LAST_BYTES]);
  });

  test("does not undo a store through a noalias pointer to the place that it skips", () => {
    const never = when("chosen", "fcmp ogt float %x, 100.0", "store float %x, ptr %c");
    const result = optimized(`define void @f(ptr %a, ptr noalias %b, ptr dereferenceable(4) %c) {
      entry: ${loop("j", 37, load("x", at("%a")) + store("x", at("%b")) + never)}
        ret void
      }`);
    result.expectSameOn([pointer(0), pointer(1), pointer(1, 8)]);
  });

  test("keeps a branch that does not depend on data", () => {
    const body = when("late", "icmp sgt i32 %j, %p", load("x", at("%a")) + store("x", at("%c")));
    expect(tiled(loop("j", "%m", body))).not.toMatch(/became selects/);
  });
});

describe("a store that never runs leaves constant memory alone", () => {
  const { load, store } = statements("i32");

  test.each([
    ["a place that is always loaded", load("x", at("%table")), at("%table")],
    ["a place in bounds", load("x", at("%a")), at("@table")],
    ["one place", load("x", at("%a")) + load("y", ["%table", "0", 0, "0"]), ["%table", "0", 0, "0"] satisfies Place],
  ])("%s", (_, loads, place) => {
    const never = when("chosen", "icmp eq i32 %x, 7", "%v = add i32 %x, 1" + store("v", place));
    const result = optimized(`@table = constant [37 x i32] zeroinitializer
      define void @f(ptr %a, i32 %which) {
      entry:
        %isOwn = icmp eq i32 %which, 0
        %table = select i1 %isOwn, ptr @table, ptr %a
        ${loop("j", 37, loads + never)}
        ret void
      }`);
    expect(result.remarks.join("\n")).toMatch(/became selects|^vectorised/);
    result.expectSameOn([pointer(0), 0], [pointer(0), 1]);
  });
});
