// The engine, in a worker.
import { workbench } from "@phiddle/engine";
import type { RunOptions, RunView } from "@phiddle/engine/protocol";
import { expose, transfer } from "comlink";

/** The engine keeps none of a run's tensors, so they move to the page rather than being copied. */
function run(request: RunOptions): RunView {
  const view = workbench.run(request);
  const arrays = view.values.flatMap((value) => (value.kind === "tensor" ? [value.elements, value.before] : []));
  return transfer(
    view,
    arrays.flatMap((array) => array?.buffer ?? []),
  );
}

expose({ ...workbench, run });
postMessage("ready");
