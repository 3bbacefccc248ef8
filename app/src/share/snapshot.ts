// From the page's stores to a snapshot, and back.
import {
  type BufferValue,
  inferredPart,
  mergeInputs,
  type Snapshot,
  SNAPSHOT_VERSION,
  type SomeInputs,
} from "@phiddle/engine/protocol";
import { useCompareActivity, useComparison } from "../compare/store.ts";
import { chooseFrame, endDebugging, goToStep, useDebugger } from "../debugger/store.ts";
import {
  chooseFunction,
  findFunction,
  openSource,
  prepareToOpen,
  selectFunction,
  useDocument,
  useInspection,
} from "../document/store.ts";
import { editsFor, setEdits, useEditStore } from "../inputs/store.ts";
import { run } from "../runs/run.ts";
import { useRuns } from "../runs/store.ts";
import { PANELS } from "../shell/panels.ts";
import { showPanel, useTabs } from "../shell/store.ts";
import { analyst, checker, QUERY_LIMIT } from "../workers/query.ts";

/** The snapshot whose inputs and step still wait for the engine. */
let arriving: Snapshot | undefined;

/** Leaves inferred inputs open. */
export function captureSnapshot(): Snapshot {
  const { source, dump, chosenFunction } = useDocument.getState();
  if (arriving?.source === source) return arriving;
  const selected = selectFunction(useInspection.getState()?.reply ?? {}, chosenFunction);
  const { engine, reassociate } = useRuns.getState();
  const { breakpoints, step, frame } = useDebugger.getState();
  const comparison = useComparison.getState();
  return {
    phiddle: SNAPSHOT_VERSION,
    source,
    dump,
    function: chosenFunction,
    edits: editsFor(useEditStore.getState().byFunction, selected),
    engine,
    reassociate,
    panels: Object.values(useTabs.getState()),
    breakpoints,
    step,
    frame,
    comparison: Object.keys(comparison).length > 0 ? comparison : undefined,
  };
}

/** Also holds what Phiddle chose, as a later release might choose otherwise: function, inputs and counterexample. */
export async function capturePinnedSnapshot(): Promise<Snapshot> {
  let captured = captureSnapshot();
  if (captured === arriving) return captured;
  const { found } = useCompareActivity.getState();
  if (found) captured = { ...captured, comparison: { ...captured.comparison, counterexample: found } };
  const { byFunction } = useEditStore.getState();
  // Sharing must work when the engine does not.
  const selected = await findFunction(useDocument.getState(), checker).catch(() => undefined);
  if (!selected) return captured;
  const snapshot = { ...captured, function: selected.name, edits: editsFor(byFunction, selected) };
  return { ...snapshot, inferred: await inferInputs(snapshot) };
}

/** The source is shown at once. The promise is kept when the run has begun. */
export async function restoreSnapshot(snapshot: Snapshot, { runs = true } = {}): Promise<void> {
  prepareToOpen();
  arriving = snapshot;
  endDebugging();
  openSource(snapshot.source, snapshot.dump);
  if (snapshot.function !== undefined) chooseFunction(snapshot.function);
  useRuns.setState({ engine: snapshot.engine ?? "both", reassociate: snapshot.reassociate ?? false });
  useDebugger.setState({ breakpoints: snapshot.breakpoints ?? [] });
  useComparison.setState(snapshot.comparison ?? {}, true);
  showPanels(snapshot);

  // If the engine cannot answer, the run will say why.
  const [selected, edits] = await Promise.all([
    findFunction(useDocument.getState(), checker).catch(() => undefined),
    editsToRepeat(snapshot),
  ]);
  if (arriving !== snapshot) return;
  if (selected) setEdits(selected, edits);
  arriving = undefined;
  if (!runs || useDocument.getState().source !== snapshot.source) return;
  run();
  goToMoment(snapshot);
  showPanels(snapshot);
}

function goToMoment({ step, frame }: Snapshot): void {
  if (step === undefined) return;
  goToStep(step);
  if (frame !== undefined) chooseFrame(frame);
}

function showPanels({ panels = [] }: Snapshot): void {
  useTabs.setState({}, true);
  for (const { group, id } of PANELS) if (panels.includes(id)) showPanel(group, id);
}

/** Inferred inputs stay inferred while inference agrees, so that they still follow a change to a size or the source. */
async function editsToRepeat(snapshot: Snapshot): Promise<SomeInputs | undefined> {
  const { edits, inferred } = snapshot;
  if (!inferred) return edits;
  return isSameJson(inferred, await inferInputs(snapshot)) ? edits : mergeInputs(edits, inferred);
}

/** Undefined if the engine cannot say. */
async function inferInputs({ source, dump, function: name, edits }: Snapshot): Promise<SomeInputs | undefined> {
  const view = await analyst
    .call((workbench) => workbench.inputs({ source, dump, function: name, ...edits }), QUERY_LIMIT)
    .catch(() => undefined);
  if (view?.status !== "ok") return undefined;
  const globals = Object.entries(view.globals).map(([symbol, { value }]) => [symbol, value as BufferValue] as const);
  return inferredPart({ args: view.args.map(({ value }) => value), globals: Object.fromEntries(globals) }, edits);
}

function isSameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSameJson(Reflect.get(a, key), Reflect.get(b, key)));
}
