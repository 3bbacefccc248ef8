// A function's control-flow graph, as the page asks for it.
import { chooseEntryPoint } from "@phiddle/harness";
import type { FunctionRequest, Graph, Reply } from "@phiddle/protocol";
import { describeGraph, failure } from "@phiddle/source";

export function viewGraph(request: FunctionRequest): Reply & { readonly graph?: Graph } {
  try {
    const { fn, document } = chooseEntryPoint(request);
    return { status: "ok", diagnostics: [], graph: describeGraph(fn, document) };
  } catch (error) {
    return failure(request.source, error);
  }
}
