import { expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";
import { functionOf } from "../../../test/single-op.ts";

const ints = (shape: number[], ...data: number[]) => buffer("i32", shape, data);
const GRID = ints([2, 3], 1, 2, 3, 4, 5, 6);
const PAIR = ints([2], 8, 9);

/** The op's own types are those of the function. */
const OPS: [op: string, signature: string, args: unknown[], result: unknown][] = [
  ["tensor.extract %a[%b, %c] : tensor<2x?xi32>", "tensor<2x?xi32>, index, index -> i32", [GRID, 1, 2], 6],
  [
    "tensor.gather %a[%b] gather_dims([1]) : (tensor<?x3xi32>, tensor<?x1xi32>) -> tensor<?x?xi32>",
    "tensor<?x3xi32>, tensor<?x1xi32> -> tensor<?x?xi32>",
    [GRID, ints([3, 1], 2, 0, 2)],
    ints([3, 2], 3, 6, 1, 4, 3, 6),
  ],
  [
    "tensor.gather %a[%b] gather_dims([0, 1]) : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<2x1x1xi32>",
    "tensor<2x3xi32>, tensor<2x2xi32> -> tensor<2x1x1xi32>",
    [GRID, ints([2, 2], 1, 0, 0, 2)],
    ints([2, 1, 1], 4, 3),
  ],
  [
    "tensor.scatter %a into %b[%c] scatter_dims([1]) unique : (tensor<2xi32>, tensor<2x3xi32>, tensor<1xi32>) -> tensor<2x3xi32>",
    "tensor<2xi32>, tensor<2x3xi32>, tensor<1xi32> -> tensor<2x3xi32>",
    [PAIR, GRID, ints([1], 1)],
    ints([2, 3], 1, 8, 3, 4, 9, 6),
  ],
  ["tensor.dim %a, %b : tensor<?x?xi32>", "tensor<?x?xi32>, index -> index", [GRID, 1], 3],
  ["tensor.rank %a : tensor<*xi32>", "tensor<*xi32> -> index", [GRID], 2],
  ["tensor.from_elements %a, %b : tensor<2x1xi32>", "i32, i32 -> tensor<2x1xi32>", [3, 4], ints([2, 1], 3, 4)],
  ["tensor.splat %a[%b] : tensor<?xi32>", "i32, index -> tensor<?xi32>", [7, 2], ints([2], 7, 7)],
  ["tensor.cast %a : tensor<*xi32> to tensor<2x?xi32>", "tensor<*xi32> -> tensor<2x?xi32>", [GRID], GRID],
  ["tensor.cast %a : tensor<2x3xi32> to tensor<*xi32>", "tensor<2x3xi32> -> tensor<*xi32>", [GRID], GRID],
  [
    "tensor.bitcast %a : tensor<1xf32> to tensor<1xi32>",
    "tensor<1xf32> -> tensor<1xi32>",
    [buffer("f32", [1], [1])],
    ints([1], 0x3f80_0000),
  ],
  [
    "tensor.reshape %a(%b) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<?x?xi32>",
    "tensor<2x3xi32>, tensor<2xi32> -> tensor<?x?xi32>",
    [GRID, ints([2], 3, 2)],
    { ...GRID, shape: [3, 2] },
  ],
  [
    "tensor.extract_slice %a[%b, 0] [1, 2] [1, 2] : tensor<2x3xi32> to tensor<2xi32>",
    "tensor<2x3xi32>, index -> tensor<2xi32>",
    [GRID, 1],
    ints([2], 4, 6),
  ],
  [
    "tensor.insert_slice %a into %b[0, 1] [%c, 1] [1, 1] : tensor<?xi32> into tensor<2x3xi32>",
    "tensor<?xi32>, tensor<2x3xi32>, index -> tensor<2x3xi32>",
    [PAIR, GRID, 2],
    ints([2, 3], 1, 8, 3, 4, 9, 6),
  ],
  [
    "tensor.concat dim(1) %a, %b : (tensor<2x1xi32>, tensor<?x?xi32>) -> tensor<2x?xi32>",
    "tensor<2x1xi32>, tensor<?x?xi32> -> tensor<2x?xi32>",
    [ints([2, 1], 8, 9), GRID],
    ints([2, 4], 8, 1, 2, 3, 9, 4, 5, 6),
  ],
  [
    `tensor.generate %a { ^bb0(%i: index): %x = arith.index_cast %i : index to i32
       %y = arith.muli %x, %b : i32  tensor.yield %y : i32 } : tensor<?xi32>`,
    "index, i32 -> tensor<?xi32>",
    [3, 5],
    ints([3], 0, 5, 10),
  ],
  [
    "tensor.pad %a low[%b] high[1] { ^bb0(%i: index): tensor.yield %c : i32 } : tensor<2xi32> to tensor<?xi32>",
    "tensor<2xi32>, index, i32 -> tensor<?xi32>",
    [PAIR, 2, -1],
    ints([5], -1, -1, 8, 9, -1),
  ],
  [
    `tensor.pad %a nofold low[0] high[2] { ^bb0(%i: index): %j = arith.subi %i, %b : index
       %x = tensor.extract %a[%j] : tensor<2xi32>  tensor.yield %x : i32 } : tensor<2xi32> to tensor<4xi32>`,
    "tensor<2xi32>, index -> tensor<4xi32>",
    [PAIR, 2],
    ints([4], 8, 9, 8, 9),
  ],
  [
    "arith.select %a, %b, %c : tensor<2xi1>, tensor<2xi32>",
    "tensor<2xi1>, tensor<2xi32>, tensor<2xi32> -> tensor<2xi32>",
    [buffer("i1", [2], [0, 1]), PAIR, ints([2], 1, 2)],
    ints([2], 1, 9),
  ],
  ["math.ctpop %a : tensor<?xi32>", "tensor<?xi32> -> tensor<?xi32>", [PAIR], ints([2], 1, 2)],
  [
    "bufferization.to_tensor %a restrict : memref<2x3xi32> to tensor<2x3xi32>",
    "memref<2x3xi32> -> tensor<2x3xi32>",
    [GRID],
    GRID,
  ],
  ["bufferization.to_memref %a : memref<2xi32>", "tensor<2xi32> -> memref<2xi32>", [PAIR], PAIR],
  ["bufferization.clone %a : memref<2xi32> to memref<?xi32>", "memref<2xi32> -> memref<?xi32>", [PAIR], PAIR],
  ["bufferization.alloc_tensor() copy(%a) : tensor<?xi32>", "tensor<?xi32> -> tensor<?xi32>", [PAIR], PAIR],
  [
    "bufferization.materialize_in_destination %a in %b : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>",
    "tensor<2xi32>, tensor<?xi32> -> tensor<?xi32>",
    [PAIR, ints([2], 0, 0)],
    PAIR,
  ],
];

test.each(OPS)("%s", async (op, signature, args, result) => {
  expect((await run(functionOf(op, signature), args)).returns).toEqual([result]);
});

test("a tensor made from a memref keeps its value when the memref changes", async () => {
  const source = `func.func @f(%m: memref<2xi32>) -> tensor<2xi32> {
    %old = bufferization.to_tensor %m : memref<2xi32> to tensor<2xi32>
    %new = arith.addi %old, %old : tensor<2xi32>
    bufferization.materialize_in_destination %new in writable %m : (tensor<2xi32>, memref<2xi32>) -> ()
    return %old : tensor<2xi32>
  }`;
  expect(await run(source, [PAIR])).toMatchObject({ returns: [PAIR], args: [ints([2], 16, 18)] });
});

test("an encoding is no layout, and a sparse one is unsupported", async () => {
  const sourceWith = (encoding: string): string => `#e = ${encoding}
    func.func @f(%x: i32) -> tensor<2xi32, #e> {
      %t = tensor.splat %x : tensor<2xi32, #e>
      return %t : tensor<2xi32, #e>
    }`;
  expect((await run(sourceWith("affine_map<(i) -> (2 * i)>"), [3])).returns).toEqual([ints([2], 3, 3)]);
  const sparse = sourceWith("#sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>");
  expect((await interpret(sparse, [3])).status).toBe("unsupported");
});

test("a constant takes its elements from a resource at the end of the file", async () => {
  const source = functionOf("arith.constant dense_resource<w.0> : tensor<2xi32>", "-> tensor<2xi32>");
  const resources = `{-#\n dialect_resources: { builtin: { w.0: "0x040000000800000009000000" } }\n#-}`;
  expect((await run(`${source}\n${resources}`)).returns).toEqual([PAIR]);
  const global = `memref.global @w : memref<2xi32> = dense_resource<w.0>
    ${functionOf("memref.get_global @w : memref<2xi32>", "-> memref<2xi32>")}`;
  expect((await run(`${global}\n${resources}`)).returns).toEqual([PAIR]);
  expect((await interpret(source)).status).toBe("unsupported");
});

test.each([
  ["tensor.extract %a[%b] : tensor<2xi32>", "tensor<2xi32>, index -> i32", [PAIR, 2], /subscript 2 .* of '%a'/],
  [
    "tensor.insert %c into %a[%b] : tensor<2xi32>",
    "tensor<2xi32>, index, i32 -> tensor<2xi32>",
    [PAIR, -1, 0],
    /out of bounds/,
  ],
  [
    "tensor.extract_slice %a[%b] [2] [1] : tensor<2xi32> to tensor<2xi32>",
    "tensor<2xi32>, index -> tensor<2xi32>",
    [PAIR, 1],
    /a slice from 1 to 2/,
  ],
  [
    "arith.addi %a, %b : tensor<?xi32>",
    "tensor<?xi32>, tensor<?xi32> -> tensor<?xi32>",
    [PAIR, ints([1], 0)],
    /is 1, but must be 2/,
  ],
  ["tensor.cast %a : tensor<?xi32> to tensor<3xi32>", "tensor<?xi32> -> tensor<3xi32>", [PAIR], /is 2, but must be 3/],
  ["tensor.empty(%a) : tensor<?xi32>", "index -> tensor<?xi32>", [-1], /the size -1 is negative/],
])("%s may be undefined", async (op, signature, args, message) => {
  const { status, diagnostics } = await interpret(functionOf(op, signature), args);
  expect([status, diagnostics[0].message]).toEqual(["ub", expect.stringMatching(message)]);
});

test.each([
  ["tensor.empty() : tensor<?xi32>", "-> tensor<?xi32>", /dynamic dimension count/],
  ["tensor.from_elements %a : tensor<2xi32>", "i32 -> tensor<2xi32>", /expected 2 operands/],
  ["tensor.extract %a[] : memref<i32>", "memref<i32> -> i32", /expected a ranked tensor/],
  ["tensor.cast %a : tensor<2xi32> to tensor<3xi32>", "tensor<2xi32> -> tensor<3xi32>", /cast incompatible/],
  ["tensor.bitcast %a : tensor<2xi32> to tensor<2xi8>", "tensor<2xi32> -> tensor<2xi8>", /cast incompatible/],
  [
    "tensor.extract_slice %a[0] [2] [1] : tensor<4xi32> to tensor<3xi32>",
    "tensor<4xi32> -> tensor<3xi32>",
    /size mismatch/,
  ],
  [
    "tensor.concat dim(0) %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<5xi32>",
    "tensor<2xi32> -> tensor<5xi32>",
    /inferred shape \[4\]/,
  ],
  ["tensor.generate { ^bb0(%i: index): tensor.yield %i : index } : tensor<2xi32>", "-> tensor<2xi32>", /yielded types/],
])("%s is invalid", async (op, signature, message) => {
  expect(await firstError(functionOf(op, signature))).toMatch(new RegExp(`^2: .*${message.source}`));
});
