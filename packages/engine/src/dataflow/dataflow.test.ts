import { expect, test } from "vitest";
import { commands } from "../index.ts";

/** Each node with its operands. */
function edgesOf(source: string): string[] {
  const { nodes } = commands.dataflow({ source }).flow!;
  return nodes.map(({ key, operands }) => [key, ...operands.map((operand) => nodes[operand]!.key)].join(" < "));
}

function traceOf(source: string, node: string, index: number): string {
  const { nodes } = commands.dataflow({ source }).flow!;
  const { trace } = commands.traceLane({ source }, { node, index });
  return trace!.map((traced) => `${nodes[traced.node]!.key}[${traced.lanes.join()}]`).join(" ");
}

const LLVM = `define void @f(<4 x i32> %a, <4 x i32> %b, i32 %x, ptr %p) {
  %s = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 5, i32 0, i32 poison, i32 3>
  %e = extractelement <4 x i32> %b, i32 2
  %i = insertelement <4 x i32> %s, i32 %e, i32 3
  %l = load <4 x i32>, ptr %p
  %m = mul <4 x i32> %i, %l
  %wide = bitcast <4 x i32> %a to <2 x i64>
  %narrow = bitcast <4 x i32> %a to <16 x i8>
  %any = insertelement <4 x i32> %a, i32 7, i32 %x
  %t = call <4 x i32> @llvm.matrix.transpose(<4 x i32> %a, i32 2, i32 2)
  %mm = call <4 x i32> @llvm.matrix.multiply(<4 x i32> %a, <4 x i32> %b, i32 2, i32 2, i32 2)
  %rev = call <4 x i32> @llvm.vector.reverse(<4 x i32> %a)
  %max = call <4 x i32> @llvm.smax(<4 x i32> %a, <4 x i32> %b)
  store <4 x i32> %m, ptr %p
  ret void
}`;

test.each([
  ["%m", 0, "%m[0] %i[0] %l[0] %s[0] %b[1]"],
  ["%m", 3, "%m[3] %i[3] %l[3] %e[0] %b[2]"],
  ["%s", 2, "%s[2]"],
  ["%wide", 1, "%wide[1] %a[2,3]"],
  ["%narrow", 9, "%narrow[9] %a[2]"],
  ["%any", 1, "%any[1] %a[1] %x[0]"],
  ["%t", 1, "%t[1] %a[2]"],
  ["%mm", 2, "%mm[2] %a[0,2] %b[2,3]"],
  ["%rev", 0, "%rev[0] %a[3]"],
  ["%max", 2, "%max[2] %a[2] %b[2]"],
  ["%m", 4, ""],
])("%s[%i] is traced to the lanes that it depends on", (node, lane, trace) => {
  expect(traceOf(LLVM, node, lane)).toBe(trace);
});

test("a store is a node, and a bare return is none", () => {
  expect(edgesOf(LLVM).at(-1)).toBe("store <4 x i32> %m, ptr %p < %m < %p");
});

const MLIR = `func.func @f(%a: vector<2x3xf32>, %n: index) -> vector<6xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = vector.transpose %a, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %flat = vector.shape_cast %t : vector<3x2xf32> to vector<6xf32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%v = %flat) -> vector<6xf32> {
    %next = vector.shuffle %v, %v [1, 0, 2, 3, 4, 5] : vector<6xf32>, vector<6xf32>
    scf.yield %next : vector<6xf32>
  }
  return %r : vector<6xf32>
}`;

test("MLIR's values flow around a loop and out of it", () => {
  expect(edgesOf(MLIR)).toEqual(expect.arrayContaining(["%flat < %t", "%v < %flat < %next", "%r < %v", "%next < %v"]));
});

test("a lane is traced through MLIR's ops, and through every iteration", () => {
  expect(traceOf(MLIR, "%r", 4)).toBe("%r[4] %v[4] %flat[4] %next[4] %t[4] %a[2]");
  expect(traceOf(MLIR, "%r", 0)).toBe("%r[0] %v[0,1] %flat[0,1] %next[0,1] %t[0,1] %a[0,3]");
});

test("data flows from the operands of a linalg op through its body to its result", () => {
  const source = `func.func @f(%in: tensor<4xf32>) -> tensor<4xf32> {
    %blank = tensor.empty() : tensor<4xf32>
    %out = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
        ins(%in : tensor<4xf32>) outs(%blank : tensor<4xf32>) {
    ^bb0(%x: f32, %old: f32):
      linalg.yield %x : f32
    } -> tensor<4xf32>
    return %out : tensor<4xf32>
  }`;
  expect(edgesOf(source)).toEqual([
    "%in",
    "%blank",
    "%x < %in",
    "linalg.yield %x : f32 < %x",
    "%out < %in < %blank < linalg.yield %x : f32",
    "return %out : tensor<4xf32> < %out",
  ]);
});
