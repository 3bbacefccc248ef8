// Graphs for tests, from lists of successors.
import type { Graph } from "@phiddle/protocol";
import Elk from "elkjs/lib/elk.bundled.js";
import { parseLlvm } from "../../packages/llvm/src/index.ts";
import { describeGraph } from "../../packages/source/src/graph/describe.ts";
import { type GraphLayout, layOut } from "../src/graph/layout/layout.ts";
import { overviewOf } from "../src/graph/layout/overview.ts";
import { buildScene, DEFAULT_FOLDING } from "../src/graph/layout/scene.ts";

export const graphOf = (text: string): Graph =>
  describeGraph(parseLlvm(text).modules[0]!.functions.get("f")!, { text, language: "llvm" });

/** Block `b0` follows the entry, and `bN` switches to the blocks of the Nth list. */
export function graphOfSuccessors(successors: readonly (readonly number[])[]): Graph {
  const blocks = successors.map(([first, ...others], index) => {
    const cases = others.map((target, value) => `i32 ${value}, label %b${target}`).join(" ");
    return `b${index}: ${first === undefined ? "ret void" : `switch i32 %x, label %b${first} [${cases}]`}`;
  });
  return graphOf(`define void @f(i32 %x) {\nentry: br label %b0\n${blocks.join("\n")}\n}`);
}

const elk = new Elk();

export const layoutOf = (successors: number[][]): Promise<GraphLayout> =>
  layOut(buildScene(graphOfSuccessors(successors), DEFAULT_FOLDING), elk);

export const overviewLayoutOf = (successors: number[][]): Promise<GraphLayout> =>
  layOut(overviewOf(buildScene(graphOfSuccessors(successors), DEFAULT_FOLDING)), elk);
