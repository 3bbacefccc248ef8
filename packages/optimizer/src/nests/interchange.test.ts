import { describe, expect, test } from "vitest";
import { loop, rows, statements, tiled, type Place } from "../../test/nests.ts";

const BOUNDS: Record<string, string> = { i: "%n", j: "%m", k: "%p" };

const nest = (order: string, body: string): string =>
  order.split("").reduceRight((inner, name) => loop(name, BOUNDS[name]!, inner), body);

const A: Place = ["%a", "%i", "%m", "%j"];
const C: Place = ["%c", "%i", "%m", "%j"];

describe.each(["float", "i64"])("nests of %s", (type) => {
  const { update } = statements(type);
  const product = update("v", C, ["%a", "%i", "%p", "%k"], ["%b", "%k", "%m", "%j"]);

  test.each([
    ["ikj", "1, 3, 2"],
    ["jik", "2, 1, 3"],
    ["jki", "3, 1, 2"],
    ["kji", "3, 2, 1"],
  ])("a product in the order %s runs in register tiles", (order, places) => {
    expect(tiled(nest(order, product))).toMatch(new RegExp(`^interchanged.* ${places}, behind.*\n.*jammed, 4`));
  });

  test("a walk down the columns becomes one along the rows", () => {
    expect(tiled(nest("ji", update("v", C, A, A)))).toMatch(/^interchanged.*\nvectorised/);
  });

  test("a loop that folds a row and updates another is parted", () => {
    const fold = update("v", ["%c", "0", 0, "%i"], A, ["%a", "0", 0, "%j"]);
    const add = update("w", ["%b", "0", 0, "%j"], A, ["%a", "0", 0, "%i"]);
    expect(tiled(rows(fold + add))).toMatch(/^its sums and its updates.*\nvectorised.*\n.*transposed\nvectorised/);
  });
});

describe("nests", () => {
  const { load, store, update } = statements("float");

  test("a product that first scales its row runs in register tiles", () => {
    const scale = loop("s", "%m", update("w", ["%c", "%i", "%m", "%s"], ["%a", "0", 0, "0"], ["%b", "0", 0, "%s"]));
    const product = update("v", C, ["%a", "%i", "%p", "%k"], ["%b", "%k", "%m", "%j"]);
    expect(tiled(loop("i", "%n", scale + nest("kj", product)))).toMatch(/^interchanged.*\n.*jammed, 4/);
  });

  test("column sums are taken along the rows", () => {
    expect(tiled(nest("ji", update("v", ["%c", "0", 0, "%j"], A, A)))).toMatch(/^interchanged/);
  });

  const fromNeighbour = (down: number, right: number): string =>
    loop("j", 11, loop("i", 5, update("v", ["%c", "%i", 12, "%j"], ["%c", "%i", 12, "%j", 12 * down + right], A)));

  test.each([
    [-1, 0],
    [2, 0],
    [0, -1],
  ])("an update from %i rows down and %i columns right is interchanged", (down, right) => {
    expect(tiled(fromNeighbour(down, right))).toMatch(/^interchanged/);
  });

  test.each([
    [-1, 1],
    [1, -1],
    [0, 2],
  ])("an update from %i rows down and %i columns right is not", (down, right) => {
    expect(tiled(fromNeighbour(down, right))).toMatch(/^not interchanged or tiled: an iteration may use memory/);
  });

  test.each(["%p", -3, 0, 3, -24])("columns whose elements are %s apart stay right", (stride) => {
    tiled(nest("ji", update("v", ["%c", "%i", stride, "%j", 400], A, A)));
  });

  test("a sum of everything keeps its order", () => {
    expect(tiled(nest("ji", update("v", ["%c", "0", 0, "0"], A, A)))).not.toMatch(/^interchanged/);
  });

  test("a loop is not parted where the sum reads the row that it updates", () => {
    const row: Place = ["%b", "0", 0, "%j"];
    expect(tiled(rows(update("w", row, A, A) + update("v", ["%c", "0", 0, "%i"], A, row)))).not.toMatch(/separate/);
  });

  test("a nest that is in its best order says so", () => {
    expect(tiled(rows(load("v", A) + store("v", C)))).toMatch(/^not interchanged or tiled: no other order/);
  });
});
