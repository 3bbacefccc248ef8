// The engine, in a worker.
import { workbench } from "@phiddle/engine";
import type { RunOptions, RunView } from "@phiddle/engine/protocol";
import { expose, transfer } from "comlink";

/** The engine keeps none of a run's tensors, so they move to the page rather than being copied. */
function run(request: RunOptions): RunView {
  const view = workbench.run(request);
  const arrays = view.values.flatMap((value) => (value.kind === "tensor" ? [value.elements, value.before] : []));
  const buffers = arrays.flatMap((array) => array?.buffer ?? []);
  return transfer(view, buffers);
}

expose({ ...workbench, run });
postMessage("ready");
