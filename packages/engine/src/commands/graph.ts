// A function's control-flow graph, as the page asks for it.
import { describeGraph } from "../graph/index.ts";
import type { FunctionRequest, Graph, Reply } from "../protocol/index.ts";
import { failure } from "../report.ts";
import { chooseSubject } from "../subject.ts";

export function viewGraph(request: FunctionRequest): Reply & { readonly graph?: Graph } {
  try {
    const { fn, document } = chooseSubject(request);
    return { status: "ok", diagnostics: [], graph: describeGraph(fn, document.text) };
  } catch (error) {
    return failure(request.source, error);
  }
}
