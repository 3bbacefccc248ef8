import type { FlowNode } from "@phiddle/protocol";
import { range } from "d3";
import { expect, test } from "vitest";
import { briefOf, fitValue } from "./cards.ts";
import { FlowGraph } from "./FlowGraph.ts";
import { traceText } from "./traceText.ts";

const nodeOf = (operands: number[], id: number): FlowNode => ({
  key: `%${id}`,
  name: `%${id}`,
  shape: [8],
  text: "",
  span: { start: 0, end: 0 },
  block: "entry",
  operands,
});

test("a slice of a long chain reaches a few nodes back, and a step looks as far ahead", () => {
  const graph = new FlowGraph({ function: "f", nodes: range(100).map((id) => nodeOf(id > 0 ? [id - 1] : [], id)) });
  expect(graph.slice(50)).toEqual(new Set(range(43, 52)));
  expect(graph.downstreamOf(50)).toBe(57);
  expect(graph.resultsOf("entry")).toEqual([99]);
});

test("a slice ends at a widely shared value, whose sources come on demand", () => {
  const nodes = [nodeOf([], 0), nodeOf([0], 1), nodeOf([1], 2), ...range(3, 11).map((id) => nodeOf([2], id))];
  const graph = new FlowGraph({ function: "f", nodes });
  expect(graph.slice(3)).toEqual(new Set([2, 3]));
  expect(new Set(graph.more(2, "operands", graph.slice(3)))).toEqual(new Set([0, 1, 2]));
});

test.each([
  ["%y = add nsw i32 %x, -8", "add %x, -8"],
  ["%c = icmp eq i32 %a, 0", "icmp eq %a, 0"],
  ["%v = load <4 x float>, ptr %p", "load %p"],
  ["%f = sitofp i8 %n to float", "sitofp %n"],
  ["%s = shufflevector <2 x i8> %a, <2 x i8> poison, <2 x i32> <i32 1, i32 0>", "shufflevector %a, poison, <1, 0>"],
  ["%m = tail call float @llvm.fabs.f32(float %x)", "fabs(%x)"],
  ["%s = index.add %a, %b", "index.add %a, %b"],
  ["%f = extractvalue { i32, i1 } %pair, 1", "extractvalue %pair, 1"],
  [
    "%r = linalg.add {k = 1} ins(%a : tensor<2xf32>) outs(%b : tensor<2xf32>) -> tensor<2xf32>",
    "linalg.add ins(%a) outs(%b)",
  ],
  ["%x = memref.load %m[%i, %j] : memref<4x4xf32>", "memref.load %m[%i, %j]"],
])("%s is shortened", (text, brief) => expect(briefOf(text)).toBe(brief));

test("a number that does not fit keeps its magnitude", () => {
  const texts = ["1.92593e-34", "-0.123456789", "123456789", "poison"];
  expect(texts.map((text) => fitValue(text, 7))).toEqual(["1.9e-34", "-0.1235", "1.235e8", "poison"]);
});

test("a trace names the lanes at which it ends", () => {
  const trace = [
    { node: 1, lanes: [2], operands: [0] },
    { node: 0, lanes: [0, 1, 2, 5], operands: [] },
  ];
  expect(traceText([nodeOf([], 0), nodeOf([0], 1)], trace)).toBe("%1[2] comes from %0[0–2, 5].");
});
