import { expect, test } from "vitest";
import { firstError, run } from "../../../test/run.ts";
import { functionOf, type Case } from "../../../test/single-op.ts";

test.each<Case>([
  ["index.constant -4", "-> index", [], [-4]],
  ["index.bool.constant true", "-> i1", [], [true]],
  ["index.sizeof", "-> index", [], [64]],
  ["index.floordivs %a, %b", "index, index -> index", [-7, 2], [-4]],
  ["index.minu %a, %b", "index, index -> index", [-7, 2], [2]],
  ["index.cmp ugt(%a, %b)", "index, index -> i1", [-7, 2], [true]],
  [
    '"index.cmp"(%a, %b) <{pred = #index<cmp_predicate sgt>}> : (index, index) -> i1',
    "index, index -> i1",
    [-7, 2],
    [false],
  ],
  ["index.casts %a : i8 to index", "i8 -> index", [-1], [-1]],
  ["index.castu %a : i8 to index", "i8 -> index", [-1], [255]],
])("%s on %s of %j", async (op, signature, args, returns) => {
  expect((await run(functionOf(op, signature), args)).returns).toEqual(returns);
});

test("a cast has an index on one side", async () => {
  expect(await firstError(functionOf("index.casts %a : i32 to i64", "i32 -> i64"))).toBe(
    "2: 'index.casts' op operand type 'i32' and result type 'i64' are cast incompatible",
  );
});
