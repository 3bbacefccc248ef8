// A link also holds what Phiddle chose, as a later release might choose otherwise: the function and the inferred inputs.
// This pins them into a snapshot, and binds a snapshot's inputs to their function once it is opened.
import {
  type BufferValue,
  editedPart,
  type FunctionRequest,
  inferredPart,
  type Inputs,
  mergeInputs,
  type Snapshot,
  wholeInputs,
} from "@phiddle/protocol";
import { isSameJson } from "../workers/equal.ts";
import type { Caller } from "../workers/Job.ts";
import { analyst, checker, QUERY_LIMIT } from "../workers/query.ts";
import * as act from "./actions.ts";
import { findFunction } from "./inspection.ts";
import { toSnapshot } from "./snapshot.ts";
import { type Edits, inputsOf, isFor, ownEdits, ownProgram, useWorkspace, type Workspace } from "./workspace.ts";

/** Every input that a run would use, edited or inferred, or `undefined` if the engine fails. */
export async function askForInputs(
  request: FunctionRequest,
  edits: Edits | undefined,
  worker: Caller,
): Promise<Inputs | undefined> {
  const view = await worker
    .call((engine) => engine.inputs({ ...request, ...inputsOf(edits) }), QUERY_LIMIT)
    .catch(() => undefined);
  if (view?.status !== "ok") return undefined;
  const globals = Object.entries(view.globals).map(([symbol, { value }]) => [symbol, value as BufferValue] as const);
  return { args: view.args.map(({ value }) => value), globals: Object.fromEntries(globals) };
}

async function pinInputs(request: FunctionRequest, edits?: Edits): Promise<Pick<Snapshot, "edits" | "inferred">> {
  const all = await askForInputs(request, edits, analyst);
  return all ? { edits: edits && editedPart(all, edits), inferred: inferredPart(all, edits) } : { edits };
}

/** The snapshot with the function and its inputs pinned. If the engine fails, it is the plain snapshot. */
export async function pinnedSnapshot(workspace: Workspace): Promise<Snapshot> {
  const program = ownProgram(workspace);
  const fn = workspace.unbound ? undefined : await findFunction(program, checker).catch(() => undefined);
  if (!fn) return toSnapshot(workspace);
  const others = workspace.edits.filter((each) => !isFor(each, fn));
  const pinned = await pinInputs({ ...program, function: fn.name }, inputsOf(ownEdits(workspace, fn)));
  return toSnapshot({ ...workspace, function: fn.name, edits: others, unbound: pinned });
}

/** Inferred inputs stay inferred while inference agrees, so that they still follow a change to a size or the source. */
async function bind(workspace: Workspace): Promise<void> {
  const { edits, inferred } = workspace.unbound!;
  const program = ownProgram(workspace);
  const fn = await findFunction(program, checker);
  if (!fn) return;
  const isAgreed =
    !inferred || isSameJson(workspace.unbound, await pinInputs({ ...program, function: fn.name }, edits));
  if (useWorkspace.getState().unbound !== workspace.unbound) return;
  act.setBoundInputs(fn, isAgreed ? edits : mergeInputs(edits && wholeInputs(edits), inferred));
}

const bindings = new WeakMap<object, Promise<void>>();

/** Rejects if the engine cannot be asked. A later call then tries again. */
export async function bindInputs(): Promise<void> {
  const workspace = useWorkspace.getState();
  const { unbound } = workspace;
  if (!unbound) return;
  const binding = bindings.get(unbound) ?? bind(workspace).finally(() => bindings.delete(unbound));
  bindings.set(unbound, binding);
  await binding;
}
