import { lineText } from "@phiddle/ir";
import { parseLlvm } from "@phiddle/llvm";
import type { Graph } from "@phiddle/protocol";
import { describe, expect, test } from "vitest";
import { describeGraph } from "./describe.ts";
import { toDot } from "./dot.ts";

const graphOf = (text: string) =>
  describeGraph(parseLlvm(text).modules[0]!.functions.get("f")!, { text, language: "llvm" });
const nameOf = (graph: Graph, id: number | undefined) => graph.blocks.find((block) => block.id === id)?.name;
const edgesOf = (graph: Graph) =>
  graph.edges.map(({ from, to, label, isBack }) =>
    `${nameOf(graph, from)} ${isBack ? "back to" : "to"} ${nameOf(graph, to)} ${label}`.trim(),
  );

const NEST = `define i32 @f(i32 %n) {
entry:
  br label %outer
exit:
  ret i32 %i.next
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ], [ %n, %dead ]
  br label %inner
inner:
  %again = icmp eq i32 %i, -1
  br i1 %again, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  switch i32 %i.next, label %outer [ i32 -2, label %exit
                                     i32 7, label %exit ]
dead:
  br label %outer
}`;

describe("describeGraph", () => {
  const graph = graphOf(NEST);
  const lines = graph.blocks.flatMap((block) => block.lines);
  const textOf = (id: number | undefined) => lines.find((line) => line.id === id)?.text;

  test("orders blocks so that only back edges point up, and labels every edge", () => {
    expect(graph.blocks.map((block) => block.name)).toEqual(["dead", "entry", "outer", "inner", "latch", "exit"]);
    expect(graph.blocks.filter((block) => !block.isReachable).map((block) => block.name)).toEqual(["dead"]);
    expect(edgesOf(graph)).toEqual([
      "dead to outer",
      "entry to outer",
      "outer to inner",
      "inner back to inner true",
      "inner to latch false",
      "latch back to outer default",
      "latch to exit -2",
      "latch to exit 7",
    ]);
  });

  test("nests loops", () => {
    expect(
      graph.loops.map(({ id, parent, blockCount }) => [nameOf(graph, id), nameOf(graph, parent), blockCount]),
    ).toEqual([
      ["outer", undefined, 3],
      ["inner", "outer", 1],
    ]);
    expect(graph.blocks.map((block) => nameOf(graph, block.loop)).slice(2)).toEqual([
      "outer",
      "inner",
      "outer",
      undefined,
    ]);
  });

  test("ties each incoming value of a phi to its definition and its edge", () => {
    expect(graph.phiEdges.map(({ definition, edge }) => [textOf(definition?.line), edgesOf(graph)[edge]])).toEqual([
      [undefined, "entry to outer"],
      ["%i.next = add i32 %i, 1", "latch back to outer default"],
      [undefined, "dead to outer"],
    ]);
  });

  test("gives a line its span and the definitions of its operands", () => {
    const { span, operands } = lines.at(-1)!;
    expect(NEST.slice(span.start, span.end)).toBe("ret i32 %i.next");
    expect(operands.map(textOf)).toEqual(["%i.next = add i32 %i, 1"]);
  });

  test("finds a back edge but no loop in an irreducible cycle", () => {
    const irreducible = graphOf(`define void @f(i1 %c) {
      entry: br i1 %c, label %a, label %b
      a: br label %b
      b: br label %a
    }`);
    expect(irreducible.loops).toEqual([]);
    expect(irreducible.edges.filter((edge) => edge.isBack)).toHaveLength(1);
  });
});

test.each([
  ["%x = load i32, ptr %p, align 4, !tbaa !3, !range !{i32 0, i32 2}", "%x = load i32, ptr %p"],
  ["call void @g(ptr noundef align 8 %p) #12, !dbg !9", "call void @g(ptr %p)"],
  ["br i1 %c, ; first\n   label %a,\n   label %b", "br i1 %c, label %a, label %b"],
  ['br label %"a;  b, align 4"', 'br label %"a;  b, align 4"'],
  ["call void @g(metadata !1, metadata !2)", "call void @g(metadata !1, metadata !2)"],
  ['%s = arith.addf %a, %b : f32 loc("x.py":1:2)', "%s = arith.addf %a, %b : f32"],
])("words %j as %j", (text, wording) => {
  expect(lineText({ start: 0, end: text.length }, text)).toBe(wording);
});

test("dot keeps the user's text inside its strings", () => {
  const graph = graphOf(String.raw`define void @f() {
    "a\22]; \5CN &lt;": br label %"a\22]; \5CN &lt;2"
    "a\22]; \5CN &lt;2": ret void
  }`);
  expect(toDot(graph)).toContain(String.raw`[label="a\"]; \\N &amp;lt;2:\l  ret void\l"];`);
  expect(toDot(graph)).toMatch(/^digraph "f" \{\n[^]* {2}b\d -> b\d;\n\}\n$/);
});
