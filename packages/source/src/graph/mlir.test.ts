import { parseMlir } from "@phiddle/mlir";
import { expect, test } from "vitest";
import { describeGraph } from "./describe.ts";

function graphOf(text: string) {
  const graph = describeGraph(parseMlir(text).modules[0]!.functions.get("f")!, { text, language: "mlir" });
  const lines = graph.blocks.flatMap((block) => block.lines);
  const textOf = (id: number | undefined) => lines.find((line) => line.id === id)?.text.split(" ")[0];
  return {
    names: graph.blocks.map((block) => block.name),
    texts: lines.map((line) => line.text),
    operandsOf: (start: string) => lines.findLast((line) => line.text.startsWith(start))!.operands.map(textOf),
    phiEdges: graph.phiEdges.map(({ definition, phi }) => `${textOf(definition?.line)} to ${textOf(phi.line)}`),
  };
}

const ROWS = `func.func @f(%in: memref<2x8xf32>, %out: memref<2xf32>) {
  %unused = arith.constant 0.0 : f32
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to 2 {
    %total = affine.for %j = 0 to 8 iter_args(%sum = %zero) -> f32 {
      %x = affine.load %in[%i, %j] : memref<2x8xf32> loc("a.py":1:2)
      %next = arith.addf %sum, // not %unused
        %x : f32
      affine.yield %next : f32
    }
    %x = arith.mulf %total, %zero : f32
    affine.store %x, %out[%i] : memref<2xf32>
  }
  return
}`;

test("blocks hold the source's ops, and words for what it leaves unwritten", () => {
  expect(graphOf(ROWS).texts).toMatchInlineSnapshot(`
    [
      "%unused = arith.constant 0.0 : f32",
      "%zero = arith.constant 0.0 : f32",
      "enter affine.for",
      "%i = phi [0, ^entry], [%i + 1, ^after.j] : index",
      "affine.for %i = 0 to 2",
      "enter affine.for",
      "%j = phi [0, ^body.i], [%j + 1, ^body.j] : index",
      "%sum = phi [%zero, ^body.i], [%next, ^body.j] : f32",
      "%total = affine.for %j = 0 to 8 iter_args(%sum = %zero) -> f32",
      "%x = affine.load %in[%i, %j] : memref<2x8xf32>",
      "%next = arith.addf %sum, %x : f32",
      "affine.yield %next : f32",
      "%total = phi [%sum, ^for.j] : f32",
      "%x = arith.mulf %total, %zero : f32",
      "affine.store %x, %out[%i] : memref<2xf32>",
      "yield",
      "return",
    ]
  `);
});

test("uses lead to their definitions, through constants and names that are given twice", () => {
  const { operandsOf, phiEdges } = graphOf(ROWS);
  expect(operandsOf("%next =")).toEqual(["%sum", "%x"]);
  expect(operandsOf("%x = arith.mulf")).toEqual(["%total", "%zero"]);
  expect(operandsOf("%total = phi")).toEqual(["%sum"]);
  expect(phiEdges).toEqual(expect.arrayContaining(["%zero to %sum", "%next to %sum", "yield to %i"]));
});

test("a memref that a block takes is one phi", () => {
  const { texts, phiEdges } = graphOf(`func.func @f(%c: i1, %a: memref<?xf32>, %n: index) {
    %b = memref.alloc(%n) : memref<?xf32>
    cf.cond_br %c, ^other, ^join(%a : memref<?xf32>)
  ^other:
    cf.br ^join(%b : memref<?xf32>)
  ^join(%m: memref<?xf32>):
    return
  }`);
  expect(texts).toContain("%m = phi [%a, ^entry], [%b, ^other] : memref<?xf32>");
  expect(phiEdges).toEqual(["undefined to %m", "%b to %m"]);
});

test("loops over the same name give blocks of different names", () => {
  const { names } = graphOf(`func.func @f() {\n${"affine.for %i = 0 to 2 {}\n".repeat(3)}return\n}`);
  expect(names.filter((name) => name.startsWith("body"))).toEqual(["body.i", "body.i.2", "body.i.3"]);
});

test("a linalg body stands in the loops of its op, and a named op is one line", () => {
  const { names, texts } = graphOf(`func.func @f(%x: f32, %a: memref<2x3xf32>) {
    linalg.fill ins(%x : f32) outs(%a : memref<2x3xf32>)
    linalg.map ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) (%in: f32, %out: f32) {
      linalg.yield %in : f32
    }
    return
  }`);
  expect(names.toSorted()).toEqual(["after.d0", "after.d1", "body.d0", "body.d1", "entry", "for.d0", "for.d1"]);
  expect(texts.slice(0, 2)).toEqual(["linalg.fill ins(%x : f32) outs(%a : memref<2x3xf32>)", "enter linalg.map"]);
  expect(texts).toEqual(expect.arrayContaining(["enter the loop of d1", "d1 < 3", "(%in: f32, %out: f32)", "next d0"]));
});
