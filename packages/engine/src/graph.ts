// A function's control-flow graph, as the page asks for it.
import { chooseEntryPoint } from "@phiddle/harness";
import type { BlockAnalysis, FunctionRequest, Graph, Reply } from "@phiddle/protocol";
import { analyseBlock, describeGraph, failure } from "@phiddle/source";

export function viewGraph(request: FunctionRequest): Reply & { readonly graph?: Graph } {
  try {
    const { fn, document } = chooseEntryPoint(request);
    return { status: "ok", diagnostics: [], graph: describeGraph(fn, document) };
  } catch (error) {
    return failure(request.source, error);
  }
}

export function viewBlockAnalysis(request: FunctionRequest, id: number): Reply & { readonly analysis?: BlockAnalysis } {
  try {
    const { fn, document } = chooseEntryPoint(request);
    const block = fn.blocks.find((each) => each.id === id);
    return { status: "ok", diagnostics: [], analysis: block && analyseBlock(block, document) };
  } catch (error) {
    return failure(request.source, error);
  }
}
