// The engine, in a worker. A run's tensors are moved to the page, and not copied.
import { commands } from "@phiddle/engine/commands";
import { buffersOf, type Commands } from "@phiddle/protocol";
import { expose, transfer } from "comlink";

const viewRun: Commands["viewRun"] = (request, settings, onEvent) => {
  const view = commands.viewRun(request, settings, (event) =>
    onEvent?.(event.kind === "checking" && event.unchecked ? transfer(event, buffersOf(event.unchecked)) : event),
  );
  return transfer(view, buffersOf(view));
};

expose({ ...commands, viewRun });
postMessage("ready");
