import { expect, test } from "vitest";
import { graphOf, graphOfSuccessors } from "../../../test/graphs.ts";
import { buildScene, DEFAULT_FOLDING, type Scene } from "./scene.ts";

const NEST = graphOfSuccessors([[1], [1, 2], [0, 3, 3], []]);
const titleOf = (scene: Scene, id: number) => scene.nodes.find((node) => node.block.id === id)!.title;
const edgesOf = (scene: Scene) =>
  scene.edges.map(({ from, to, label }) => `${titleOf(scene, from)}>${titleOf(scene, to)} ${label}`);

test("parallel edges are drawn as one, with all their labels", () => {
  expect(edgesOf(buildScene(NEST, DEFAULT_FOLDING))).toContain("b2>b3 0, 1");
});

test("a folded loop stands for all its blocks and inner loops", () => {
  const scene = buildScene(NEST, { ...DEFAULT_FOLDING, loops: new Map([["b0", true]]) });
  expect(scene.nodes.map(({ title, state }) => `${title} ${state}`)).toEqual(["entry whole", "b0 folded", "b3 whole"]);
  expect(scene.loops).toEqual([]);
  expect(edgesOf(scene)).toEqual(["entry>b0 ", "b0>b3 "]);
});

test("the loops of a large graph start folded, and open one level at a time", () => {
  const graph = graphOfSuccessors([
    [1],
    ...Array.from({ length: 300 }, (_, index) => [index + 2]),
    [1, 302],
    [0, 303],
    [],
  ]);
  expect(buildScene(graph, DEFAULT_FOLDING).nodes).toHaveLength(3);
  const opened = buildScene(graph, { ...DEFAULT_FOLDING, loops: new Map([["b0", false]]) });
  expect(opened.nodes.map((node) => node.title)).toEqual(["entry", "b0", "b1", "b302", "b303"]);
});

test("a long block hides its middle until it is expanded", () => {
  const body = Array.from({ length: 199 }, (_, index) => `%v${index} = add i32 1, 2`).join("\n");
  const graph = graphOf(`define void @f() {\nlong:\n${body}\nret void\n}`);
  const { rows, state } = buildScene(graph, DEFAULT_FOLDING).nodes[0]!;
  expect([state, rows.length]).toEqual(["elided", 13]);
  expect(rows.flatMap((row) => row.lines)).toEqual(graph.blocks[0]!.lines);
  expect(buildScene(graph, { ...DEFAULT_FOLDING, blocks: new Map([["long", true]]) }).nodes[0]!.rows).toHaveLength(200);
});
