import { describe, expect, test } from "vitest";
import { kernel, loop, type Place, rows, statements, tiled } from "../../../test/nests.ts";
import { optimized, pointer } from "../../../test/harness.ts";

describe.each(["float", "double", "i16"])("nests of %s", (type) => {
  const { load, store, update } = statements(type);
  const product = (right: Place): string =>
    rows(loop("k", "%p", update("v", ["%c", "%i", "%m", "%j"], ["%a", "%i", "%p", "%k"], right)));

  test("a product of small matrices runs in register tiles", () => {
    const body = update("v", ["%c", "%i", 16, "%j"], ["%a", "%i", 9, "%k"], ["%b", "%k", 16, "%j"]);
    expect(tiled(loop("i", "%n", loop("j", 16, loop("k", 9, body))))).toMatch(/^unrolled and jammed.*\nvectorised/);
  });

  test("a product of matrices that may be large packs its panels", () => {
    expect(tiled(product(["%b", "%k", "%m", "%j"]))).toMatch(/vectorised.*\n.*packed.*\n.*jammed/);
  });

  test("a product with a transposed matrix transposes it once", () => {
    expect(tiled(product(["%b", "%j", "%p", "%k"]))).toMatch(/^vectorised.*\n.*packed.*\n.*jammed/);
  });

  test("rows are folded across the lanes, then added to one row in order", () => {
    const fold = loop("j", "%m", update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%m", "%j"], ["%a", "0", 0, "%j"]));
    const add = loop("k", "%m", update("w", ["%b", "0", 0, "%k"], ["%a", "%i", "%m", "%k"], ["%c", "0", 0, "%i"]));
    expect(tiled(loop("i", "%n", fold + add))).toMatch(/^vectorised.*\n.*transposed\nvectorised/);
  });

  test("a scan along each row moves squares", () => {
    const body = update("v", ["%c", "%i", 24, "%j"], ["%c", "%i", 24, "%j", -1], ["%a", "%i", "%m", "%j"]);
    expect(tiled(rows(body))).toMatch(/^vectorised.*\n.*transposed/);
  });

  test("a transpose moves squares, whichever side is strided", () => {
    const [along, across]: [Place, Place] = [
      ["%a", "%i", "%m", "%j"],
      ["%c", "%j", "%n", "%i"],
    ];
    expect(tiled(rows(load("v", along) + store("v", across)))).toMatch(/transposed/);
    expect(tiled(rows(load("v", across) + store("v", along)))).toMatch(/transposed/);
  });
});

describe("nests", () => {
  const { load, store, update } = statements("float");

  test("a sum in a register keeps its order", () => {
    const add = `${load("x", ["%a", "%i", "%m", "%j"])}
      %old = load float, ptr %total
      %third = fdiv float %x, 3.0
      %new = fadd float %old, %third
      store float %new, ptr %total`;
    const body = `store float 0.5, ptr %total ${loop("j", "%m", add)}
      %sum = load float, ptr %total ${store("sum", ["%c", "%i", -2, "0"])}`;
    expect(tiled(loop("i", "%n", body))).toMatch(/^vectorised, 4 lanes x 2, with its inner loops/);
  });

  test("the rows of a small filter are jammed", () => {
    const tap = `%y = add nsw i32 %i, %dy
      %x = add nsw i32 %j, %dx
      ${update("v", ["%c", "%i", 37, "%j"], ["%a", "%y", 39, "%x"], ["%b", "%dy", 3, "%dx"])}`;
    const remarks = tiled(loop("i", 4, loop("j", 37, loop("dy", 2, loop("dx", 5, tap)))));
    expect(remarks).toMatch(/jammed.*\nvectorised/);
  });

  test("the rows of a stencil are jammed", () => {
    const below = "%below = add nsw i32 %i, 1";
    const body = update("v", ["%c", "%i", "%m", "%j"], ["%a", "%i", "%m", "%j"], ["%a", "%below", "%m", "%j"]);
    expect(tiled(rows(below + body))).toMatch(/jammed, 8/);
  });

  test.each([-17, -16, -15, -1, 1, 15, 16, 17])(
    "an update in place that reads %i elements away stays right",
    (away) => {
      const body = update("v", ["%c", "%i", 16, "%j"], ["%c", "%i", 16, "%j", away], ["%b", "0", 0, "%j"]);
      const isInOrder = Math.abs(away) === 16;
      expect(tiled(loop("i", 9, loop("j", 16, body))).includes("jammed")).toBe(isInOrder);
    },
  );

  test.each(["%p", -3, 0, 3, -24])("rows that are %s elements apart stay right", (stride) => {
    const to: Place = ["%c", "%i", stride, "%j", 400];
    tiled(rows(loop("k", 3, update("v", to, ["%a", "%i", 3, "%k"], ["%b", "%k", "%m", "%j"]))));
    tiled(rows(load("v", ["%a", "%i", "%m", "%j"]) + store("v", ["%c", "%j", stride, "%i", 400])));
  });

  test("a stencil in three dimensions keeps its lanes along the rows", () => {
    const row = "%plane = mul nsw i32 %i, 4\n %row = add nsw i32 %plane, %j";
    const body = load("v", ["%a", "%row", 12, "%k"]) + store("v", ["%c", "%row", 12, "%k"]);
    expect(tiled(loop("i", 4, loop("j", 4, row + loop("k", 12, body))))).not.toMatch(/transposed/);
  });

  test("a filter with a stride picks its lanes from whole vectors", () => {
    const body = update("v", ["%c", "0", 0, "%i"], ["%a", "%i", 2, "%j"], ["%b", "0", 0, "%j"]);
    expect(tiled(rows(body))).toMatch(/^vectorised[^\n]*$/);
  });

  test.each([0, 1])("a row is updated from the rows that start %i below it", (below) => {
    const body = update("v", ["%c", "0", 0, "%i"], ["%c", "%j", "%n", "%i"], ["%b", "0", 0, "%j"]);
    expect(tiled(loop("i", "%n", loop("j", "%m", body, below)))).toMatch(/jammed|inner loops/);
  });

  test.each([0, 1, -1])("a symmetric matrix is filled from %i past its diagonal", (past) => {
    const sum: Place = ["%c", "%i", "%n", "%j"];
    const product = loop("k", "%p", update("v", sum, ["%a", "%k", "%n", "%i"], ["%a", "%k", "%n", "%j"]));
    const mirror = load("w", sum) + store("w", ["%c", "%j", "%n", "%i"]);
    const row = `%from = add nsw i32 %i, ${past}` + loop("j", "%n", product + mirror, "%from");
    expect(tiled(loop("i", "%n", row))).toMatch(/vectorised.*with its inner loops/);
  });

  test.each(["float", "i32", "i8"])("a 3 x 3 filter of %s is unrolled, and then vectorised", (type) => {
    const body = statements(type).update("v", ["%c", "0", 0, "%i"], ["%a", "%j", 24, "%x"], ["%b", "%j", 3, "%k"]);
    const taps = loop("j", 3, loop("k", 3, `%x = add nsw i32 %i, %k ${body}`));
    expect(tiled(loop("i", "%m", taps))).toMatch(/^(unrolled.*\n){2}what it updates stays in a register.*\nvectorised/);
  });

  test("a filter of 4 x 4 bytes fills its vectors", () => {
    const { load, store } = statements("i8");
    const tap = `%x = add nsw i32 %i, %k ${load("v", ["%a", "%j", 24, "%x"])}
      %old = load i32, ptr %total
      %wide = zext i8 %v to i32
      %new = add i32 %old, %wide
      store i32 %new, ptr %total`;
    const pixel = `store i32 0, ptr %total ${loop("j", 4, loop("k", 4, tap))}
      %sum = load i32, ptr %total
      %mean = lshr i32 %sum, 4
      %byte = trunc i32 %mean to i8 ${store("byte", ["%c", "0", 0, "%i"])}`;
    expect(tiled(loop("i", "%m", pixel))).toMatch(/vectorised, 4 lanes x 4/);
  });

  test("shortest paths split each row at the element that all of it reads", () => {
    const at = (row: string, column: string): Place => ["%c", row, "%n", column];
    const body = statements("i32").update("v", at("%i", "%j"), at("%i", "%k"), at("%k", "%j"));
    expect(tiled(loop("k", "%n", loop("i", "%n", loop("j", "%n", body))))).toMatch(/^split(.*\n)+vectorised/);
  });

  test("the sums of rows are totalled in order, after their tile", () => {
    const sum: Place = ["%c", "0", 0, "%i"];
    const total = `${load("sum", sum)}
      %old = load float, ptr %total
      %new = fsub float %sum, %old
      store float %new, ptr %total`;
    const row = loop("j", "%m", update("v", sum, ["%a", "%i", "%m", "%j"], ["%b", "0", 0, "%j"]));
    const after = `%all = load float, ptr %total ${store("all", ["%b", "0", 0, "0"])}`;
    const remarks = tiled(`store float 0.5, ptr %total ${loop("i", "%n", row + total)} ${after}`);
    expect(remarks).toMatch(/^vectorised.*one at a time/);
  });

  test("an index that may wrap round is checked before the nest", () => {
    const body = update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%p", "%j"], ["%b", "0", 0, "%j"]);
    const wrapping = body.replace("%v.x.row = mul nsw", "%v.x.row = mul");
    const result = optimized(
      kernel(
        loop("i", "%n", `%twice = shl i32 %i, 1 ${loop("j", "%m", wrapping.replace("i32 %i, %p", "i32 %twice, %p"))}`),
      ),
    );
    expect(result.remarks[0]).toMatch(/inner loops/);
    result.expectSameOn(
      ...[5, -(2 ** 31), 5 - 2 ** 31, 2 ** 31 - 1].map((row) => [pointer(0, 512), pointer(1), pointer(2), 9, 9, row]),
    );
  });

  test("the rows of a triangle share the columns that all of them have", () => {
    const body = update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%n", "%j"], ["%b", "0", 0, "%j"]);
    expect(tiled(loop("i", "%n", loop("j", "%i", body)))).toMatch(/^vectorised.*one at a time.*\n.*transposed/);
  });
});
