import { describe, expect, test } from "vitest";
import { loop, rows, statements, tiled, type Place } from "../../test/nests.ts";

const BOUNDS: Record<string, string> = { i: "%n", j: "%m", k: "%p" };

const nest = (order: string, body: string): string =>
  order.split("").reduceRight((inner, name) => loop(name, BOUNDS[name]!, inner), body);

const A: Place = ["%a", "%i", "%m", "%j"];
const C: Place = ["%c", "%i", "%m", "%j"];

describe.each(["float", "double"])("nests of %s", (type) => {
  const { update } = statements(type);
  const product = update("v", C, ["%a", "%i", "%p", "%k"], ["%b", "%k", "%m", "%j"]);

  test.each(["ijk", "ikj", "jik", "jki", "kji"])("a product in the order %s runs in register tiles", (order) => {
    const remarks = tiled(nest(order, product));
    expect(remarks).toMatch(/jammed/);
    expect(remarks).toMatch(/vectorised/);
    expect(remarks).not.toMatch(/transposed/);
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
    expect(tiled(loop("i", "%n", scale + nest("kj", product)))).toMatch(/jammed, 4/);
  });

  test("column sums are taken along the rows", () => {
    expect(tiled(nest("ji", update("v", ["%c", "0", 0, "%j"], A, A)))).toMatch(/^interchanged/);
  });

  const fromNeighbour = (down: number, right: number): string =>
    loop("j", 11, loop("i", 9, update("v", ["%c", "%i", 12, "%j"], ["%c", "%i", 12, "%j", 12 * down + right], A)));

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
    expect(tiled(fromNeighbour(down, right))).not.toMatch(/^interchanged/);
  });

  test.each(["%p", -3, 0, 3, -24])("columns whose elements are %s apart stay right", (stride) => {
    tiled(nest("ji", update("v", ["%c", "%i", stride, "%j", 400], A, A)));
  });

  test("a sum of everything keeps its order", () => {
    expect(tiled(nest("ji", update("v", ["%c", "0", 0, "0"], A, A)))).not.toMatch(/^interchanged/);
  });

  test("a sum that reads the row which its loop updates sees each update", () => {
    const row: Place = ["%b", "0", 0, "%j"];
    expect(tiled(rows(update("w", row, A, A) + update("v", ["%c", "0", 0, "%i"], A, row)))).not.toMatch(/inner loops/);
  });

  test("a value that is stored, and also used after its loop, keeps the loop whole", () => {
    const fold = update("v", ["%c", "0", 0, "%i"], A, ["%a", "0", 0, "%j"]);
    const add = update("w", ["%b", "0", 0, "%j"], A, ["%a", "0", 0, "%i"]);
    const last = `%last = load float, ptr %total ${store("last", ["%c", "0", 0, "%i", 40])}`;
    const row = loop("j", 12, `${fold} ${add}\n store float %w, ptr %total`);
    expect(tiled(loop("i", "%n", row + last))).not.toMatch(/separate/);
  });

  test("a nest that is in its best order says so", () => {
    expect(tiled(rows(load("v", A) + store("v", C)))).toMatch(/^not interchanged or tiled: no other order/);
  });
});
