// Opens one side of a comparison in the debugger. The Compare tab, its button and a notice all lead back.
import type { Move, SideView, Snapshot } from "@phiddle/engine/protocol";
import type { ExtractState } from "zustand";
import { endDebugging, goToStep, move } from "../debugger/store.ts";
import { beforeOpening, chooseDump, chooseFunction, findFunction, useDocument } from "../document/store.ts";
import { scrollToStartOf } from "../editor/store.ts";
import { setEdits, useEditStore } from "../inputs/store.ts";
import { run } from "../runs/run.ts";
import { captureSnapshot, restoreSnapshot } from "../share/snapshot.ts";
import { showPanel, useTabs } from "../shell/store.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { checker } from "../workers/query.ts";
import { COMPARE_PANEL, leaveComparison, showComparison } from "./store.ts";

interface Visit {
  readonly notice: string;
  /** The text that the editor was given, unless the side is in the user's own. */
  readonly borrowed?: string;
  /** The user's inputs, which make way for the counterexample. */
  readonly edits: ExtractState<typeof useEditStore>;
  readonly goBack: () => void;
}

export const ORDINALS = ["first", "second"];

/** How the page stands while the editor is borrowed. */
const AWAY = { step: 0, frame: undefined, panels: ["Graph"], breakpoints: [], comparison: undefined };

let visit: Visit | undefined;

/** Without `destination`, the debugger stands at the start. */
export async function debugSide(side: SideView, index: number, destination?: Move): Promise<void> {
  const isOwnText = side.request.source === useDocument.getState().source;
  const notice = `This is the ${ORDINALS[index]} function.${isOwnText ? "" : " Your text is kept."}`;
  const edits = useEditStore.getState();
  const goBack = await (isOwnText ? selectSide(side) : borrowEditor(side));
  visit = { notice, edits, goBack, borrowed: isOwnText ? undefined : side.request.source };
  showNotice({ severity: "note", text: notice, action: { label: "Back to the comparison", perform: endVisit } });
  showPanel("Outcome", destination ? "Results" : "Values");
  if (destination) return move(destination);
  // At the foot of the editor, the notice would cover it.
  const fn = await findFunction(useDocument.getState(), checker);
  if (fn) scrollToStartOf(fn.span);
}

/** The text stays, so a mend that is made while stepping is compared next. Returns how to go back. */
async function selectSide({ request, run: view }: SideView): Promise<() => void> {
  const { source, dump, chosenFunction } = useDocument.getState();
  const fn = await findFunction({ source, dump: request.dump, chosenFunction: request.function }, checker);
  const { Outcome = "Results" } = useTabs.getState();
  leaveComparison();
  chooseDump(request.dump);
  if (fn) chooseFunction(fn.name);
  if (fn && view?.inputs) setEdits(fn, view.inputs);
  run();
  goToStep(0);
  return () => {
    endDebugging();
    showPanel("Outcome", Outcome);
    useDocument.setState({ chosenFunction });
    if (useDocument.getState().source === source) chooseDump(dump);
  };
}

/** Returns how to go back. */
async function borrowEditor({ request, run: view }: SideView): Promise<() => void> {
  const home: Snapshot = { ...captureSnapshot(), step: undefined };
  const { source, dump, function: name } = request;
  await restoreSnapshot({ ...home, source, dump, function: name, edits: view?.inputs, ...AWAY });
  return () => void restoreSnapshot(home);
}

function endVisit(): void {
  const { edits, goBack } = visit!;
  forgetVisit();
  useEditStore.setState(edits);
  goBack();
  showComparison();
}

function forgetVisit(): void {
  dismissNotice(visit!.notice);
  visit = undefined;
}

// A text that the editor only borrowed must still lead back to the user's own.
beforeOpening(() => visit && visit.borrowed === undefined && forgetVisit());

useTabs.subscribe(({ Program }) => {
  if (!visit || Program !== COMPARE_PANEL) return;
  // Once a borrowed editor holds other text, that is what the user means to compare. The notice still leads back.
  if (visit.borrowed === undefined || visit.borrowed === useDocument.getState().source) endVisit();
});
