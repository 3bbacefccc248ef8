import { expect, test } from "vitest";
import { graphOf } from "../../../test/graphs.ts";
import { relatedToEdges, relatedToLine } from "./marks.ts";

test("a line and an edge each know the phi edges that go with them", () => {
  const graph = graphOf(`define void @f() {
    entry: br label %loop
    loop:
      %i = phi i8 [ 0, %entry ], [ %next, %loop ]
      %next = add i8 %i, 1
      br label %loop
  }`);
  const [phi, next] = graph.blocks[1]!.lines;
  expect(relatedToLine(graph, next!.id)).toEqual({ lines: [phi!.id, phi!.id], phiEdges: [1], edges: [1] });
  expect(relatedToEdges(graph, [0]).phiEdges).toEqual([0]);
});
