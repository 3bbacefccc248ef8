import { expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";
import { functionOf, type Case } from "../../../test/single-op.ts";

test.each<[string, number, number, number]>([
  ["addi", 100, 100, -56],
  ["subi", 3, 5, -2],
  ["muli", 16, 17, 16],
  ["divsi", -7, 2, -3],
  ["divui", -7, 2, 124],
  ["remsi", -7, 2, -1],
  ["remui", -7, 5, 4],
  ["ceildivui", -1, 2, -128],
  ["ceildivui", 0, 3, 0],
  ["shli", 3, 6, -64],
  ["shrsi", -8, 1, -4],
  ["shrui", -8, 1, 124],
  ["andi", 12, 10, 8],
  ["ori", 12, 10, 14],
  ["xori", 12, 10, 6],
  ["minsi", -1, 1, -1],
  ["minui", -1, 1, 1],
  ["maxsi", -1, 1, 1],
  ["maxui", -1, 1, -1],
])("%s of %i and %i is %i", async (name, left, right, result) => {
  expect((await run(functionOf(`arith.${name} %a, %b : i8`, "i8, i8 -> i8"), [left, right])).returns).toEqual([result]);
});

test.each([
  ["ceildivsi", Math.ceil],
  ["floordivsi", Math.floor],
])("%s rounds with every mix of signs", async (name, round) => {
  const pairs = [-128, -7, -6, 0, 1, 7, 127].flatMap((x) => [-128, -2, 1, 3, 127].map((y) => [x, y] as const));
  const type = `vector<${pairs.length}xi8>`;
  const source = functionOf(`arith.${name} %a, %b : ${type}`, `${type}, ${type} -> ${type}`);
  const { returns } = await run(source, [pairs.map(([x]) => x), pairs.map(([, y]) => y)]);
  expect(returns).toEqual([pairs.map(([x, y]) => round(x / y) | 0)]);
});

test.each<Case>([
  ["arith.constant -3 : i16", "-> i16", [], [-3]],
  ["arith.constant 0x7F800000 : f32", "-> f32", [], ["inf"]],
  [
    "arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>",
    "-> vector<2x2xi8>",
    [],
    [
      [
        [1, 2],
        [3, 4],
      ],
    ],
  ],
  ["arith.constant dense<1.5> : vector<3xf16>", "-> vector<3xf16>", [], [[1.5, 1.5, 1.5]]],
  ["arith.addui_extended %a, %b : i8, i1", "i8, i8 -> i8, i1", [-1, 2], [1, true]],
  ["arith.mulsi_extended %a, %b : i64", "i64, i64 -> i64, i64", [-2, 3], [-6, -1]],
  ["arith.mului_extended %a, %b : i64", "i64, i64 -> i64, i64", [-2, 3], [-6, 2]],
  ["arith.remf %a, %b : f32", "f32, f32 -> f32", [-7.5, 2], [-1.5]],
  ["arith.negf %a : f64", "f64 -> f64", [0], ["-0"]],
  ["arith.minimumf %a, %b : f32", "f32, f32 -> f32", [0, "-0"], ["-0"]],
  ["arith.maxnumf %a, %b : f32", "f32, f32 -> f32", ["nan", 2], [2]],
  ["arith.maxf %a, %b : f32", "f32, f32 -> f32", ["nan", 2], ["nan"]],
  ["arith.cmpi ult, %a, %b : i8", "i8, i8 -> i1", [-1, 1], [false]],
  ['cmpi "slt", %a, %b : i8', "i8, i8 -> i1", [-1, 1], [true]],
  ['"arith.cmpf"(%a, %b) <{predicate = 11 : i64}> : (f32, f32) -> i1', "f32, f32 -> i1", ["nan", 1], [true]],
  ["arith.cmpf one, %a, %b : f32", "f32, f32 -> i1", ["nan", 1], [false]],
  ["select %a, %b, %c : i8", "i1, i8, i8 -> i8", [0, 1, 2], [2]],
  [
    "arith.select %a, %b, %c : vector<2xi1>, vector<2xi8>",
    "vector<2xi1>, vector<2xi8>, vector<2xi8> -> vector<2xi8>",
    [
      [1, 0],
      [1, 2],
      [3, 4],
    ],
    [[1, 4]],
  ],
  ["sexti %a : i1 to i8", "i1 -> i8", [1], [-1]],
  ["arith.extui %a : i8 to i32", "i8 -> i32", [-1], [255]],
  ["arith.index_castui %a : i8 to index", "i8 -> index", [-1], [255]],
  ["arith.index_cast %a : index to i64", "index -> i64", [-1], [-1]],
  ["arith.truncf %a to_nearest_even : f32 to bf16", "f32 -> bf16", [259], [260]],
  ["arith.uitofp %a : i8 to f32", "i8 -> f32", [-1], [255]],
  ["arith.fptosi %a : f32 to i8", "f32 -> i8", [-2.75], [-2]],
  ["arith.bitcast %a : f16 to i16", "f16 -> i16", [1], [0x3c00]],
])("%s on %s of %j", async (op, signature, args, returns) => {
  expect((await run(functionOf(op, signature), args)).returns).toEqual(returns);
});

test.each([
  ["[[1, 2], [3, 4]]", [1, 2, 3, 4]],
  ["7", [7, 7, 7, 7]],
  ["0", [0, 0, 0, 0]],
])("a tensor constant holds %s", async (text, data) => {
  const { returns } = await run(functionOf(`arith.constant dense<${text}> : tensor<2x2xi32>`, "-> tensor<2x2xi32>"));
  expect(returns).toMatchObject([{ shape: [2, 2], data }]);
});

test("a memref is chosen with its sizes", async () => {
  const source = functionOf(
    "arith.select %a, %b, %c : memref<?xi32>",
    "i1, memref<?xi32>, memref<?xi32> -> memref<?xi32>",
  );
  const { returns } = await run(source, [0, buffer("i32", [1], [5]), buffer("i32", [2], [6, 7])]);
  expect(returns).toMatchObject([{ shape: [2], data: [6, 7] }]);
});

test.each<Case>([
  ["arith.addi %a, %a overflow<nsw> : i8", "i8 -> i8", [100], ["poison"]],
  ["arith.addi %a, %a overflow<nuw> : i8", "i8 -> i8", [100], [-56]],
  ["arith.trunci %a overflow<nsw, nuw> : i32 to i8", "i32 -> i8", [300], ["poison"]],
  ["arith.divsi %a, %b exact : i8", "i8, i8 -> i8", [7, 2], ["poison"]],
  [
    '"arith.addf"(%a, %a) <{fastmath = #arith.fastmath<nnan, ninf>}> : (f32, f32) -> f32',
    "f32 -> f32",
    ["inf"],
    ["poison"],
  ],
])("the flags of %s are kept", async (op, signature, args, returns) => {
  expect(await interpret(functionOf(op, signature), args)).toMatchObject({ returns });
});

test.each([
  ["arith.addi %a, %a : f32", "f32 -> f32", "operand #0 must be signless-integer-like, but got 'f32'"],
  ['"arith.addi"(%a, %b) : (i8, i32) -> i8', "i8, i32 -> i8", "requires the same type for all operands and results"],
  ['"arith.addi"(%a) : (i8) -> i8', "i8 -> i8", "expected 2 operands, but found 1"],
  ["arith.extsi %a : i32 to i8", "i32 -> i8", "operand type 'i32' and result type 'i8' are cast incompatible"],
  [
    "arith.extsi %a : i8 to vector<1xi32>",
    "i8 -> vector<1xi32>",
    "requires the same shape for all operands and results",
  ],
  ["arith.constant 1 : si8", "-> si8", "integer return type must be signless"],
  ['"arith.cmpi"(%a, %a) : (i8, i8) -> i1', "i8 -> i1", "requires attribute 'predicate'"],
  ["arith.addi %a, %a overflow<fast> : i8", "i8 -> i8", "expected overflow flag 'fast' to be one of: none, nsw, nuw"],
])("%s is refused", async (op, signature, message) => {
  expect(await firstError(functionOf(op, signature))).toBe(`2: '${/arith\.\w+/.exec(op)![0]}' op ${message}`);
});

test("a directed rounding mode is unsupported, by name", async () => {
  const { status, diagnostics } = await interpret(
    functionOf("arith.truncf %a downward : f32 to f16", "f32 -> f16"),
    [1],
  );
  expect(status).toBe("unsupported");
  expect(diagnostics[0]?.message).toBe("'arith.truncf' with the rounding mode 'downward' is not supported");
});
