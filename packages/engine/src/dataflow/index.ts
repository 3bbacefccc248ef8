// A function's data flow, as the page asks for it.
import { chooseEntryPoint } from "@phiddle/harness";
import { type Commands, elementCount } from "@phiddle/protocol";
import { failure } from "@phiddle/source";
import { describeFlow } from "./describe.ts";
import { traceLane } from "./lanes.ts";

export const dataflowCommands: Pick<Commands, "dataflow" | "traceLane"> = {
  dataflow(request) {
    try {
      const { fn, document } = chooseEntryPoint(request);
      return { status: "ok", diagnostics: [], flow: { function: fn.name, nodes: describeFlow(fn, document).nodes } };
    } catch (error) {
      return failure(request.source, error);
    }
  },

  traceLane(request, lane) {
    try {
      const { fn, document, program } = chooseEntryPoint(request);
      const flow = describeFlow(fn, document);
      const start = flow.nodes.findIndex(
        ({ key, shape }) => key === lane.node && shape && lane.index < elementCount(shape),
      );
      const trace = start < 0 ? [] : traceLane(flow, program.module.functions.get(fn.name)!, start, lane.index);
      return { status: "ok", diagnostics: [], trace };
    } catch (error) {
      return failure(request.source, error);
    }
  },
};
