import { expect, test } from "vitest";
import { optimized, pointer } from "../../test/harness.ts";
import { loop, type Place, statements, tiled } from "../../test/nests.ts";

test.each(["float", "i16"])("a substitution of %s keeps its unknown in a register", (type) => {
  const body = statements(type).update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%m", "%j"], ["%c", "0", 0, "%j"]);
  expect(tiled("%i = add i32 %m, 0" + loop("j", "%m", body))).toMatch(/stays in a register/);
});

test("a place that the loop also walks over stays right", () => {
  const body = statements("float").update("v", ["%c", "0", 0, "%p"], ["%a", "0", 0, "%j"], ["%c", "0", 0, "%j"]);
  expect(tiled(loop("j", "%m", body))).toMatch(/stays in a register/);
});

test("a sum in memory is vectorised", () => {
  const { load, store } = statements("i32");
  const body = `${load("x", ["%a", "0", 0, "%j"])} ${load("old", ["%c", "0", 0, "0"])}
    %new = add i32 %old, %x ${store("new", ["%c", "0", 0, "0"])}`;
  expect(tiled(loop("j", "%m", body))).toMatch(/stays in a register.*\nvectorised/);
});

test("a sum in memory that is used after its loop stays in a register", () => {
  const { load, store, update } = statements("float");
  const sum: Place = ["%c", "0", 0, "%i"];
  const body = loop("j", "%m", update("v", sum, ["%a", "%i", "%m", "%j"], ["%b", "0", 0, "%j"]));
  const result = optimized(`define float @f(ptr %a, ptr %b, ptr %c, i32 %i) {
    entry: ${body.replaceAll("%m", "19")} ${load("last", sum)} ${store("last", ["%b", "0", 0, "0"])}
      ret float %last
    }`);
  expect(result.remarks.join()).toMatch(/stays in a register/);
  result.expectSameOn(...[0, 1, 2].map((buffer) => [pointer(0), pointer(1), pointer(buffer), 3]));
});

test.each([1, -1, 0, "%p"])("what one iteration stores %s elements on, the next takes from a register", (stride) => {
  const before = "%before = add nsw i32 %j, -1";
  const at = (index: string): Place => ["%c", index, stride, "0", 40];
  const body = statements("float").update("v", at("%j"), at("%before"), ["%a", "0", 0, "%j"]);
  expect(tiled(loop("j", "%m", before + body))).toMatch(/stays in a register/);
});
