import { expect, test } from "vitest";
import { buffer, interpret, run } from "../../../mlir/test/run.ts";
import { viewInputs, viewRun } from "../run/reply.ts";

const SIX = buffer("i32", [2, 3], [1, 2, 3, 4, 5, 6]);

const identity = (type: string): string => `func.func @f(%A: ${type}) -> ${type} {\n return %A : ${type}\n}`;

const copyCorner = (type: string): string => `func.func @f(%A: ${type}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = memref.load %A[%c1, %c0] : ${type}
  memref.store %x, %A[%c0, %c1] : ${type}
  return
}`;

const RANKED = [
  "memref<2x3xi32>",
  "memref<?x?xi32>",
  "memref<2x3xi32, strided<[10, 2], offset: 5>>",
  "memref<?x3xi32, strided<[?, ?], offset: ?>>",
  "memref<?x?xi32, strided<[1, ?]>>",
  "memref<2x3xi32, strided<[-3, -1]>>",
];

test.each(RANKED)("%s is read, written and reported in row-major order", async (type) => {
  expect((await run(copyCorner(type), [SIX])).args).toEqual([buffer("i32", [2, 3], [1, 4, 3, 4, 5, 6])]);
});

test.each([...RANKED, "tensor<2x?xi32>", "memref<*xi32>", "memref<2xvector<3xi32>>", "memref<?xvector<3xi32>>"])(
  "a returned %s is the buffer that it views",
  async (type) => expect((await run(identity(type), [SIX])).returns).toEqual([SIX]),
);

test.each([
  ["memref<f64>", buffer("f64", [], [1.5])],
  ["memref<?xindex>", buffer("index", [2], [7, -1])],
  ["memref<?x2xi1>", buffer("i1", [0, 2], [])],
  ["vector<2x1x2xi8>", [[[1, 2]], [[3, 4]]]],
])("%s comes back as it was given", async (type, value) => {
  expect(await run(identity(type), [value])).toMatchObject({ args: [value], returns: [value] });
});

test.each([
  ["memref<?x4xi32>", SIX, "%A is i32[2, 3], but 'memref<?x4xi32>' needs i32[?, 4]"],
  ["memref<2x3xf32>", SIX, "needs f32[2, 3]"],
  ["memref<6xi32>", SIX, "needs i32[6]"],
  ["memref<6xi32>", "null", "%A must be a buffer"],
  ["memref<2x3xi32, strided<[0, 1]>>", SIX, "share their memory"],
  ["vector<2x2xi8>", [[1, 2], [3]], "%A[1] must be an array of 2 (vector<2x2xi8>)"],
])("%s refuses %j", async (type, value, message) => {
  const { status, diagnostics } = await interpret(identity(type), [value]);
  expect(status).toBe("invalid");
  expect(diagnostics[0]!.message).toContain(message);
});

const SWAP = `func.func @f(%n: index, %A: memref<?x3xi32>, %v: vector<2x2xi8>) -> (vector<2x2xi8>, memref<?x3xi32>, index) {
  return %v, %A, %n : vector<2x2xi8>, memref<?x3xi32>, index
}`;
const SQUARE = [
  [1, 2],
  [3, 4],
];

test("several results are several returns", async () => {
  expect((await run(SWAP, [9, SIX, SQUARE])).returns).toEqual([SQUARE, SIX, 9]);
});

test("the page sees MLIR's shapes and types", () => {
  const request = { source: SWAP, args: [9, SIX, SQUARE] };
  expect(viewRun(request).values.slice(0, 4)).toMatchObject([
    { name: "result#0", dtype: "i8", shape: [2, 2] },
    { name: "result#1", shape: [2, 3], elements: Int32Array.of(1, 2, 3, 4, 5, 6) },
    { name: "result#2", dtype: "index", shape: [] },
    { name: "%A", role: "input", shape: [2, 3] },
  ]);
  expect(viewInputs(request).args.map(({ type }) => type)).toEqual(["index", "memref<?x3xi32>", "vector<2x2xi8>"]);
});

test("a typed pointer shows as it is spelt", () => {
  const { args } = viewInputs({ source: "define void @f(i8** noalias %p, ptr %q) {\n ret void\n}" });
  expect(args.map(({ type }) => type)).toEqual(["i8**", "ptr"]);
});

test("a memref may alias another argument, but not reach past it", async () => {
  const source =
    "func.func @f(%A: memref<2x3xi32>, %B: memref<2xi32>) -> memref<2xi32> {\n return %B : memref<2xi32>\n}";
  expect((await run(source, [SIX, { arg: 0, offset: 16 }])).returns).toEqual([buffer("i32", [2], [5, 6])]);
  expect((await interpret(source, [SIX, { arg: 0, offset: 20 }])).status).toBe("invalid");
});

test("a returned memref that was freed is undefined behaviour", async () => {
  const source = `func.func @f() -> memref<2xi32> {
    %A = memref.alloc() : memref<2xi32>
    memref.dealloc %A : memref<2xi32>
    return %A : memref<2xi32>
  }`;
  expect((await interpret(source)).status).toBe("ub");
});

test("an external global has its type's shape", async () => {
  const source = `memref.global @g : memref<2x3xindex>
  func.func @f() -> memref<2x3xindex> {
    %g = memref.get_global @g : memref<2x3xindex>
    return %g : memref<2x3xindex>
  }`;
  expect((await run(source)).globals).toMatchObject({ g: { dtype: "index", shape: [2, 3] } });
  expect((await interpret(source, [], { globals: { g: SIX } })).status).toBe("invalid");
});
