import { describe, expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../../test/run.ts";

const GRID = "memref<3x4xi32>";
const grid = (): unknown =>
  buffer(
    "i32",
    [3, 4],
    Array.from({ length: 12 }, (_, position) => position),
  );

/** `%A` is the grid of 0 to 11. The body starts on line 2. */
const kernel = (body: string, returns: string): string =>
  `func.func @f(%A: ${GRID}, %c0: index, %c1: index, %c2: index, %pad: i32) -> (${returns}) {
  ${body}
  return ${returns && `%r : ${returns}`}
}`;
const args = (): unknown[] => [grid(), 0, 1, 2, -1];

const map = (results: string): string => `permutation_map = affine_map<(i, j) -> (${results})>`;
const mask = (lanes: string, shape: string): string => `%m = arith.constant dense<${lanes}> : vector<${shape}xi1>`;
const values = (lanes: string, shape: string): string => `%v = arith.constant dense<${lanes}> : vector<${shape}xi32>`;
const OFFSETS = "%o = arith.constant dense<[5, 99, -1, 0]> : vector<4xi8>";
const THREE_OF_FOUR = `${mask("[true, false, true, true]", "4")} ${values("[20, 21, 22, 23]", "4")}`;

/** A name, the shape of `%r`, the ops that make it, and its lanes. */
const READS: [string, string, string, number[]][] = [
  ["a whole row", "4", `%r = vector.transfer_read %A[%c1, %c0], %pad : ${GRID}, vector<4xi32>`, [4, 5, 6, 7]],
  [
    "a row that is cut short",
    "4",
    `%r = vector.transfer_read %A[%c1, %c1], %pad : ${GRID}, vector<4xi32>`,
    [5, 6, 7, -1],
  ],
  ["a tile", "3x2", `%r = vector.transfer_read %A[%c0, %c1], %pad : ${GRID}, vector<3x2xi32>`, [1, 2, 5, 6, 9, 10]],
  [
    "a tile over the corner",
    "2x3",
    `%r = vector.transfer_read %A[%c2, %c2], %pad : ${GRID}, vector<2x3xi32>`,
    [10, 11, -1, -1, -1, -1],
  ],
  ["a column", "3", `%r = vector.transfer_read %A[%c0, %c2], %pad {${map("i")}} : ${GRID}, vector<3xi32>`, [2, 6, 10]],
  [
    "a broadcast row",
    "2x2",
    `%r = vector.transfer_read %A[%c1, %c2], %pad {in_bounds = [true, false], ${map("0, j")}} : ${GRID}, vector<2x2xi32>`,
    [6, 7, 6, 7],
  ],
  [
    "a broadcast element",
    "3",
    `%r = vector.transfer_read %A[%c2, %c1], %pad {in_bounds = [true], ${map("0")}} : ${GRID}, vector<3xi32>`,
    [9, 9, 9],
  ],
  [
    "a transposed tile, whose mask is not transposed",
    "3x2",
    `${mask("[[true, false, true], [true, true, false]]", "2x3")}
    %r = vector.transfer_read %A[%c1, %c0], %pad, %m {${map("j, i")}} : ${GRID}, vector<3x2xi32>`,
    [4, 8, -1, 9, 6, -1],
  ],
  [
    "a strided view",
    "3",
    `%s = memref.subview %A[0, 1] [3, 2] [1, 2] : ${GRID} to memref<3x2xi32, strided<[4, 2], offset: 1>>
    %r = vector.transfer_read %s[%c1, %c0], %pad : memref<3x2xi32, strided<[4, 2], offset: 1>>, vector<3xi32>`,
    [5, 7, -1],
  ],
  [
    "a memref of vectors",
    "2x4",
    `%s = "vector.type_cast"(%A) : (${GRID}) -> memref<3xvector<4xi32>> ${values("[20, 21, 22, 23]", "4")}
    %r = vector.transfer_read %s[%c2], %v : memref<3xvector<4xi32>>, vector<2x4xi32>`,
    [8, 9, 10, 11, 20, 21, 22, 23],
  ],
  [
    "a tensor that was written to, and is unchanged",
    "3",
    `%t = arith.constant dense<[1, 2, 3]> : tensor<3xi32> ${values("[20, 21]", "2")}
    %u = vector.transfer_write %v, %t[%c2] : vector<2xi32>, tensor<3xi32>
    %old = vector.transfer_read %t[%c0], %pad : tensor<3xi32>, vector<3xi32>
    %new = vector.transfer_read %u[%c0], %pad : tensor<3xi32>, vector<3xi32>
    %r = arith.addi %old, %new : vector<3xi32>`,
    [2, 4, 23],
  ],
  [
    "booleans, which take a byte each",
    "4",
    `%s = memref.alloca() : memref<4xi1> ${THREE_OF_FOUR}
    vector.transfer_write %m, %s[%c0] : vector<4xi1>, memref<4xi1>
    %no = arith.constant false
    %bits = vector.transfer_read %s[%c1], %no : memref<4xi1>, vector<4xi1>
    %r = arith.extui %bits : vector<4xi1> to vector<4xi32>`,
    [0, 1, 1, 0],
  ],
  [
    "under vector.mask",
    "4",
    `${THREE_OF_FOUR}
    %r = vector.mask %m { vector.transfer_read %A[%c1, %c1], %pad : ${GRID}, vector<4xi32> } : vector<4xi1> -> vector<4xi32>`,
    [5, -1, 7, -1],
  ],
  ["with load", "2x2", `%r = vector.load %A[%c1, %c1] : ${GRID}, vector<2x2xi32>`, [5, 6, 9, 10]],
  [
    "with maskedload",
    "4",
    `${THREE_OF_FOUR}
    %r = vector.maskedload %A[%c1, %c0], %m, %v : ${GRID}, vector<4xi1>, vector<4xi32> into vector<4xi32>`,
    [4, 21, 6, 7],
  ],
  [
    "with expandload",
    "4",
    `${THREE_OF_FOUR}
    %r = vector.expandload %A[%c1, %c1], %m, %v : ${GRID}, vector<4xi1>, vector<4xi32> into vector<4xi32>`,
    [5, 21, 6, 7],
  ],
  [
    "with gather",
    "4",
    `${THREE_OF_FOUR} ${OFFSETS}
    %r = vector.gather %A[%c1, %c1] [%o], %m, %v : ${GRID}, vector<4xi8>, vector<4xi1>, vector<4xi32> into vector<4xi32>`,
    [10, 21, 4, 5],
  ],
];

/** A name, the ops, and the grid after them. */
const WRITES: [string, string, number[]][] = [
  [
    "a row that is cut short",
    `${THREE_OF_FOUR} vector.transfer_write %v, %A[%c0, %c2] : vector<4xi32>, ${GRID}`,
    [0, 1, 20, 21, 4, 5, 6, 7, 8, 9, 10, 11],
  ],
  [
    "a transposed tile",
    `${values("[[20, 21], [22, 23], [24, 25]]", "3x2")}
    vector.transfer_write %v, %A[%c1, %c1] {${map("j, i")}} : vector<3x2xi32>, ${GRID}`,
    [0, 1, 2, 3, 4, 20, 22, 24, 8, 21, 23, 25],
  ],
  [
    "a column under vector.mask",
    `${THREE_OF_FOUR}
    vector.mask %m { vector.transfer_write %v, %A[%c0, %c1] {${map("i")}} : vector<4xi32>, ${GRID} } : vector<4xi1>`,
    [0, 20, 2, 3, 4, 5, 6, 7, 8, 22, 10, 11],
  ],
  [
    "with store",
    `${THREE_OF_FOUR} vector.store %v, %A[%c2, %c0] : ${GRID}, vector<4xi32>`,
    [0, 1, 2, 3, 4, 5, 6, 7, 20, 21, 22, 23],
  ],
  [
    "with maskedstore",
    `${THREE_OF_FOUR} vector.maskedstore %A[%c0, %c0], %m, %v : ${GRID}, vector<4xi1>, vector<4xi32>`,
    [20, 1, 22, 23, 4, 5, 6, 7, 8, 9, 10, 11],
  ],
  [
    "with compressstore",
    `${THREE_OF_FOUR} vector.compressstore %A[%c0, %c1], %m, %v : ${GRID}, vector<4xi1>, vector<4xi32>`,
    [0, 20, 22, 23, 4, 5, 6, 7, 8, 9, 10, 11],
  ],
  [
    "with scatter",
    `${THREE_OF_FOUR} ${OFFSETS}
    vector.scatter %A[%c1, %c1] [%o], %m, %v : ${GRID}, vector<4xi8>, vector<4xi1>, vector<4xi32>`,
    [0, 1, 2, 3, 22, 23, 6, 7, 8, 9, 20, 11],
  ],
];

describe("vectors in memory", () => {
  test.each(READS)("reads %s", async (_, shape, body, lanes) => {
    const reply = await run(kernel(body, `vector<${shape}xi32>`), args());
    expect(reply.returns.flat(3)).toEqual(lanes);
  });

  test.each(WRITES)("writes %s", async (_, body, data) => {
    const reply = await run(kernel(body, ""), args());
    expect(reply.args[0]).toMatchObject({ data });
  });

  test("masks a reduction", async () => {
    const body = `${THREE_OF_FOUR} %r = vector.mask %m { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32`;
    expect((await run(kernel(body, "i32"), args())).returns).toEqual([65]);
  });

  test.each([
    [
      `vector.transfer_read %A[%c0, %c1], %pad {in_bounds = [true]} : ${GRID}, vector<4xi32>`,
      "subscript 4 in dimension 1 of '%A'",
    ],
    [
      `vector.transfer_read %A[%c2, %c2], %pad {in_bounds = [true, false]} : ${GRID}, vector<2x4xi32>`,
      "subscript 3 in dimension 0 of '%A'",
    ],
    [`vector.load %A[%c0, %c2] : ${GRID}, vector<4xi32>`, "subscript 5 in dimension 1 of '%A'"],
  ])("finds %s out of bounds", async (body, message) => {
    const { status, diagnostics } = await interpret(kernel(body, ""), args());
    expect(status).toBe("ub");
    expect(diagnostics[0]).toMatchObject({ line: 2, message: expect.stringContaining(message) });
  });

  test.each([
    [`vector.transfer_read %A[%c0], %pad : ${GRID}, vector<4xi32>`, "requires 2 indices"],
    [
      `vector.transfer_read %A[%c0, %c0], %pad {${map("i, i")}} : ${GRID}, vector<2x2xi32>`,
      "found one dim used more than once",
    ],
    [`vector.load %A[%c0, %c0] : ${GRID}, vector<4xf32>`, "base and result element types should match"],
    [`"vector.gather"(%A) : (${GRID}) -> vector<4xi32>`, "expected 4 or more operands"],
    [
      `${mask("true", "3")} vector.mask %m { vector.transfer_read %A[%c0, %c0], %pad : ${GRID}, vector<4xi32> } : vector<3xi1> -> vector<4xi32>`,
      "expects a 'vector<4xi1>' mask",
    ],
  ])("rejects %s", async (body, message) => {
    expect(await firstError(kernel(body, ""))).toContain(message);
  });
});

test.each([
  ["i32", [1, 2, 3, 4, 5, 6], [4, 5, 6]],
  ["i1", [true, true, false, false, true, true], [false, true, true]],
])("type_cast finds the padded rows of a vector of %s", async (lane, lanes, row) => {
  const source = `func.func @f(%v: vector<2x3x${lane}>, %i: index) -> vector<3x${lane}> {
    %whole = memref.alloca() : memref<vector<2x3x${lane}>>
    memref.store %v, %whole[] : memref<vector<2x3x${lane}>>
    %rows = vector.type_cast %whole : memref<vector<2x3x${lane}>> to memref<2xvector<3x${lane}>>
    %row = memref.load %rows[%i] : memref<2xvector<3x${lane}>>
    return %row : vector<3x${lane}>
  }`;
  expect((await run(source, [[lanes.slice(0, 3), lanes.slice(3)], 1])).returns).toEqual([row]);
});

test("an argument's vectors have padded rows too", async () => {
  const source = `func.func @f(%A: memref<2xvector<3x3xi8>>, %i: index) -> vector<3x3xi8> {
    %v = memref.load %A[%i] : memref<2xvector<3x3xi8>>
    return %v : vector<3x3xi8>
  }`;
  const data = Array.from({ length: 18 }, (_, position) => position);
  const { returns } = await run(source, [buffer("i8", [2, 3, 3], data), 1]);
  expect(returns.flat(2)).toEqual(data.slice(9));
});

test("a gather runs on to the next row only if dynamic strides put it there", async () => {
  const view = "memref<2x?xi32, strided<[?, ?], offset: ?>>";
  const source = `func.func @f(%A: memref<3x4xi32>, %columns: index, %offsets: vector<2xi32>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %all = vector.constant_mask [2] : vector<2xi1>
    %rows = memref.subview %A[1, 0] [2, %columns] [1, 1] : memref<3x4xi32> to memref<2x?xi32, strided<[4, 1], offset: 4>>
    %view = memref.cast %rows : memref<2x?xi32, strided<[4, 1], offset: 4>> to ${view}
    %r = vector.gather %view[%c0, %c0] [%offsets], %all, %offsets
      : ${view}, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    return %r : vector<2xi32>
  }`;
  const ramp = { dtype: "i32", shape: [3, 4], fill: { kind: "ramp", start: 0, step: 1 } };
  expect((await run(source, [ramp, 4, [7, 1]])).returns).toEqual([[11, 5]]);
  expect((await interpret(source, [ramp, 4, [8, 1]])).status).toBe("ub");
  expect((await interpret(source, [ramp, 3, [3, 1]])).status).toBe("ub");
});
