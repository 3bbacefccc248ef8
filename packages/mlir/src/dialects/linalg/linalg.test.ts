import { describe, expect, it } from "vitest";
import { commands } from "../../../../engine/src/index.ts";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";

/** A tensor's type without its wrapping, such as `2x3xf32`, and its elements; or a scalar's type and its value. */
type Operand = readonly [type: string, data: number | unknown[]];

const typeOf = ([type, data]: Operand): string => (Array.isArray(data) ? `tensor<${type}>` : type);

function argOf([type, data]: Operand): unknown {
  const parts = type.split("x");
  return Array.isArray(data) ? buffer(parts.at(-1), parts.slice(0, -1).map(Number), data) : data;
}

/** The op stands on line 2. In it, `@` stands for its `ins` and `outs`, and `$` for the type of the last operand. */
function functionOf(op: string, types: readonly string[]): string {
  const names = types.map((_, position) => `%${"abcde"[position]}`);
  const output = types.at(-1)!;
  const operands = `ins(${names.slice(0, -1).join()} : ${types.slice(0, -1).join()}) outs(${names.at(-1)} : $)`;
  const text = (op.includes("@") || op.includes("$") ? op : `${op} @ -> $`).replace("@", () => operands);
  const params = names.map((name, position) => `${name}: ${types[position]}`);
  return `func.func @f(${params.join()}) -> $ {\n%r = linalg.${text}\nreturn %r : $\n}`.replaceAll("$", output);
}

const maps = (dims: string, ...results: string[]): string =>
  `indexing_maps = [${results.map((result) => `affine_map<(${dims}) -> (${result})>`).join()}]`;

const generic = (dims: string, results: string[], body: string): string =>
  `generic {${maps(dims, ...results)}, iterator_types = [${dims.replaceAll(/\w/g, '"parallel"')}]} @ { ${body} } -> $`;

const count = (length: number): number[] => Array.from({ length }, (_, position) => position + 1);
const upFromOne = (type: string): Operand => [
  type,
  count(
    type
      .split("x")
      .slice(0, -1)
      .reduce((all, size) => all * Number(size), 1),
  ),
];
const zeros = (type: string): Operand => [type, (upFromOne(type)[1] as number[]).fill(0)];

const [WIDE, TALL, SQUARE] = [upFromOne("2x3xi32"), upFromOne("3x2xi32"), upFromOne("2x2xi32")];
const ADD = "^bb0(%x: i32, %y: i32): %s = arith.addi %x, %y : i32 linalg.yield %s : i32";
const UNSIGNED = "{cast = #linalg.type_fn<cast_unsigned>}";

describe("on tensors", () => {
  it.each<[string, Operand[], unknown[]]>([
    ["matmul", [WIDE, TALL, SQUARE], [23, 30, 52, 68]],
    [`matmul ${maps("m, n, k", "m, k", "n, k", "m, n")}`, [WIDE, WIDE, zeros("2x2xi32")], [14, 32, 32, 77]],
    ["matmul_transpose_a", [TALL, TALL, zeros("2x2xi32")], [35, 44, 44, 56]],
    ["matmul", [["1x1xi8", [-1]], ["1x1xi8", [2]], zeros("1x1xf32")], [-2]],
    [`matmul ${UNSIGNED}`, [["1x1xi8", [-1]], ["1x1xi8", [2]], zeros("1x1xf32")], [510]],
    ["dot", [upFromOne("3xi32"), upFromOne("3xi32"), ["i32", [1]]], [15]],
    ["vecmat", [upFromOne("2xi32"), WIDE, zeros("3xi32")], [9, 12, 15]],
    ["batch_reduce_matmul", [upFromOne("2x1x2xi32"), upFromOne("2x2x1xi32"), zeros("1x1xi32")], [30]],
    ["mmt4d", [upFromOne("1x2x1x2xi32"), upFromOne("1x2x2x2xi32"), zeros("1x1x1x2xi32")], [44, 64]],
    ["quantized_matmul", [upFromOne("1x2xi8"), upFromOne("2x1xi8"), ["i32", 3], ["i32", 5], zeros("1x1xi32")], [11]],
    [`contract ${maps("i, j", "i, j", "i, j", "j")}`, [SQUARE, SQUARE, zeros("2xi32")], [10, 20]],
    ["conv_1d", [upFromOne("4xi32"), upFromOne("2xi32"), zeros("3xi32")], [5, 8, 11]],
    [
      "conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}",
      [upFromOne("1x6x1xi32"), upFromOne("2x1x1xi32"), zeros("1x2x1xi32")],
      [9, 15],
    ],
    ["conv_2d_ngchw_gfchw", [upFromOne("1x2x2x1x1xi32"), upFromOne("2x1x2x1x1xi32"), zeros("1x2x1x1x1xi32")], [5, 25]],
    ["depthwise_conv_1d_nwc_wcm", [upFromOne("1x1x2xi32"), upFromOne("1x2x2xi32"), zeros("1x1x2x2xi32")], [1, 2, 6, 8]],
    ["pooling_nchw_sum", [upFromOne("1x1x2x3xi32"), SQUARE, zeros("1x1x1x2xi32")], [12, 16]],
    ["pooling_nwc_max_unsigned", [["1x2x1xi8", [-1, 5]], zeros("2xi8"), zeros("1x1x1xi32")], [255]],
    ["fill", [["i32", 7], SQUARE], [7, 7, 7, 7]],
    [`copy ${UNSIGNED}`, [["1xi8", [-2]], zeros("1xi32")], [254]],
    ["sub", [SQUARE, ["i32", 1], SQUARE], [0, 1, 2, 3]],
    ["reciprocal", [["1xf32", [4]], zeros("1xf32")], [0.25]],
    ["max", [["2xf32", ["nan", 1]], ["2xf32", [3, 2]], zeros("2xf32")], ["nan", 2]],
    [
      `elementwise kind=#linalg.elementwise_kind<mul> ${maps("i, j", "j, i", "i", "i, j")}`,
      [SQUARE, upFromOne("2xi32"), SQUARE],
      [1, 3, 4, 8],
    ],
    ["elemwise_unary {fun = #linalg.unary_fn<negf>}", [upFromOne("2xi32"), zeros("2xf32")], [-1, -2]],
    ["transpose @ permutation = [1, 2, 0]", [upFromOne("2x1x3xi32"), zeros("1x3x2xi32")], [1, 4, 2, 5, 3, 6]],
    ["broadcast @ dimensions = [1]", [upFromOne("2xi32"), WIDE], [1, 1, 1, 2, 2, 2]],
    ["map { arith.subi } @", [SQUARE, ["2x2xi32", [4, 3, 2, 1]], SQUARE], [-3, -1, 1, 3]],
    ["map @ (%x: i32) { linalg.yield %x : i32 }", [SQUARE, zeros("2x2xi32")], [1, 2, 3, 4]],
    ["reduce { arith.subi } @ dimensions = [1]", [WIDE, upFromOne("2xi32")], [-5, -13]],
    [
      generic("", ["", ""], ADD),
      [
        ["i32", 4],
        ["i32", [3]],
      ],
      [7],
    ],
    [generic("i, j", ["i, j", "(i + j) mod 3"], ADD), [WIDE, zeros("3xi32")], [7, 6, 8]],
    [
      generic("i", ["i", "i, i"], "^bb0(%x: i32, %y: i32): linalg.yield %x : i32"),
      [zeros("2xi32"), SQUARE],
      [0, 2, 3, 0],
    ],
    ["softmax dimension(0) @ -> $", [["2x2xf32", [500, 0, 500, -900]], zeros("2x2xf32")], [0.5, 1, 0.5, 0]],
    [
      "pack %a padding_value(%b : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %c : tensor<2x3xi32> -> $",
      [WIDE, ["i32", 9], zeros("2x2x2xi32")],
      [1, 2, 4, 5, 3, 9, 6, 9],
    ],
    [
      "unpack %a inner_dims_pos = [0] inner_tiles = [%b] into %c : tensor<2x2xi32> -> $",
      [SQUARE, ["index", 2], zeros("3xi32")],
      [1, 2, 3],
    ],
  ])("runs %s", async (op, operands, data) => {
    const { returns } = await run(functionOf(op, operands.map(typeOf)), operands.map(argOf));
    expect(returns).toMatchObject([{ data }]);
  });

  it("leaves an output as it was, and reads an input that is also the output", async () => {
    const source = `func.func @f(%a: tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
      %b = linalg.add ins(%a, %a : tensor<2x2xi32>, tensor<2x2xi32>) outs(%a : tensor<2x2xi32>) -> tensor<2x2xi32>
      %c = linalg.transpose ins(%b : tensor<2x2xi32>) outs(%b : tensor<2x2xi32>) permutation = [1, 0]
      return %a, %c : tensor<2x2xi32>, tensor<2x2xi32>
    }`;
    expect((await run(source, [argOf(SQUARE)])).returns).toMatchObject([
      { data: [1, 2, 3, 4] },
      { data: [2, 6, 4, 8] },
    ]);
  });
});

it("runs the generic form on strided memrefs, with its counters and several outputs", async () => {
  const source = `func.func @f(%a: memref<?xi32, strided<[2], offset: 1>>, %sum: memref<i32>, %at: memref<?xindex>) {
    "linalg.generic"(%a, %sum, %at) <{${maps("i", "i", "", "i")}, iterator_types = [#linalg.iterator_type<reduction>],
        operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%x: i32, %y: i32, %z: index):
      %s = arith.addi %x, %y : i32
      %i = linalg.index 0 : index
      linalg.yield %s, %i : i32, index
    }) : (memref<?xi32, strided<[2], offset: 1>>, memref<i32>, memref<?xindex>) -> ()
    return
  }`;
  const { args } = await run(source, [buffer("i32", [3], [4, 5, 6]), buffer("i32", [], [1]), buffer("index", [3])]);
  expect(args.slice(1)).toMatchObject([{ data: [16] }, { data: [0, 1, 2] }]);
});

describe("dynamic shapes", () => {
  const dynamic = (op: string, ...ranks: number[]): string =>
    functionOf(
      op,
      ranks.map((rank) => `tensor<${"?x".repeat(rank)}i32>`),
    );

  it.each<[string, Operand[], string]>([
    [
      dynamic("matmul", 2, 2, 2),
      [WIDE, SQUARE, SQUARE],
      "dimension 0 of '%b' has size 2, but dimension 1 of '%a' has size 3",
    ],
    [dynamic("conv_2d", 2, 2, 2), [WIDE, SQUARE, SQUARE], "dimension 0 of '%a' has size 2, but the loops need 3"],
  ])("that disagree are undefined behaviour: %#", async (source, operands, message) => {
    expect(await interpret(source, operands.map(argOf))).toMatchObject({
      status: "ub",
      diagnostics: [{ line: 2, message: expect.stringContaining(message) }],
    });
  });

  it.each([
    dynamic("matmul", 2, 2, 2),
    dynamic("conv_2d", 2, 2, 2),
    dynamic("conv_2d_nhwc_hwcf", 4, 4, 4),
    dynamic("pooling_nchw_max {strides = dense<2> : tensor<2xi64>}", 4, 2, 4),
    functionOf("matmul", ["tensor<?x5xf32>", "tensor<?x?xf32>", "tensor<3x7xf32>"]),
    functionOf("conv_2d_nhwc_hwcf", ["tensor<?x?x?x3xf32>", "tensor<3x3x3x4xf32>", "tensor<?x?x?x4xf32>"]),
  ])("are inferred: %#", async (source) => {
    expect(await interpret(source, [], { args: undefined })).toMatchObject({ status: "ok" });
  });
});

it.each<[string, Operand[], string]>([
  [
    "matmul",
    [WIDE, SQUARE, SQUARE],
    "dimension 0 of '%b' has size 2, but must match dimension 1 of '%a', which has size 3",
  ],
  ["matmul", [WIDE, SQUARE], "expected 2 input(s) and 1 output, but found 1 and 1"],
  ["matvec", [SQUARE, SQUARE, SQUARE], "expected operand rank (2) to match the result rank of indexing_map #1 (1)"],
  ["conv_2d", [WIDE, SQUARE, SQUARE], "reaches subscript 2 in dimension 0 of '%a', whose size is 2"],
  ["exp", [SQUARE, SQUARE], "cannot compute 'exp' of 'i32'"],
  ["copy @", [SQUARE, SQUARE], "defines 0 results"],
  ["transpose @ permutation = [1, 1]", [SQUARE, SQUARE], "'permutation' must list distinct dimensions below 2"],
  [
    "pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<3xi32> -> $",
    [zeros("3xi32"), SQUARE],
    "needs a padding_value",
  ],
  [generic("i, j", ["i + j", "i"], ADD), [zeros("3xi32"), zeros("2xi32")], "cannot tell the size of loop d1"],
  [
    generic("", ["", ""], "^bb0(%x: i32): linalg.yield %x : i32"),
    [
      ["i32", 0],
      ["i32", [0]],
    ],
    "argument types (i32) do not match",
  ],
  [
    generic("", ["", ""], ADD.replace("%s =", "%i = linalg.index 0 : index %s =")),
    [
      ["i32", 0],
      ["i32", [0]],
    ],
    "lower than the number of loops (0)",
  ],
])("rejects %s", async (op, operands, message) => {
  const error = await firstError(functionOf(op, operands.map(typeOf)));
  expect(error).toMatch(/^2: /);
  expect(error).toContain(message);
});

it("bounds a trial of a named op by its work, though it is one step", async () => {
  const source = functionOf("matmul", Array<string>(3).fill("tensor<1024x1024xi8>"));
  expect(commands.inputs({ source })).toMatchObject({ status: "ok" });
});

it("reports the rest of the dialect as unsupported, by name", async () => {
  const reply = await interpret(functionOf("fill_rng_2d", ["f64", "tensor<2x2xf32>"]), [], { args: undefined });
  expect(reply).toMatchObject({
    status: "unsupported",
    diagnostics: [{ message: expect.stringContaining("fill_rng_2d") }],
  });
});
