// The request that runs the shown function, which is also the key of what comes of it.
import type { PageRun } from "@phiddle/protocol";
import type { Caller } from "../workers/Job.ts";
import { findFunction, useSelectedFunction, useTarget } from "./inspection.ts";
import { bindInputs } from "./pinning.ts";
import { type FunctionKey, inputsOf, shownEdits, shownProgram, useWorkspace, type Workspace } from "./workspace.ts";

function requestOf(workspace: Workspace, fn: FunctionKey | undefined): PageRun {
  const { isFixed, function: wanted, ...program } = shownProgram(workspace);
  return { ...program, function: isFixed ? wanted : fn?.name, ...inputsOf(shownEdits(workspace, fn)) };
}

/** For the text as it is now, even if the inspection has not caught up. */
export async function prepareRequest(worker: Caller): Promise<PageRun> {
  await bindInputs();
  const workspace = useWorkspace.getState();
  return requestOf(workspace, await findFunction(shownProgram(workspace), worker));
}

/** Undefined until the inspection has caught up, and if there is no function. Compare it by value. */
export function useRequest(): PageRun | undefined {
  const workspace = useWorkspace();
  const target = useTarget();
  const request = requestOf(workspace, useSelectedFunction());
  return target?.source === request.source && target.dump === request.dump && !workspace.unbound ? request : undefined;
}
