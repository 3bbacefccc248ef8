// The engine, in a worker.
import { workbench } from "@phiddle/engine";
import { buffersOf, type Printed, type RunEvent, type RunOptions, type RunView } from "@phiddle/engine/protocol";
import { expose, transfer } from "comlink";

function run(request: RunOptions, overrun: Printed | undefined, onEvent: (event: RunEvent<RunView>) => void): RunView {
  const passOn = (event: RunEvent<RunView>): void =>
    onEvent(event.kind === "checking" && event.unchecked ? transfer(event, buffersOf(event.unchecked)) : event);
  const view = workbench.run(request, overrun, passOn);
  return transfer(view, buffersOf(view));
}

expose({ ...workbench, run });
postMessage("ready");
