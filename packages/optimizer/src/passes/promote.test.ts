import { expect, test } from "vitest";
import { loop, statements, tiled } from "../../test/nests.ts";

test.each(["float", "i16"])("a substitution of %s keeps its unknown in a register", (type) => {
  const body = statements(type).update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%m", "%j"], ["%c", "0", 0, "%j"]);
  expect(tiled(loop("i", "%n", loop("j", "%i", body)))).toMatch(/stays in a register/);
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
