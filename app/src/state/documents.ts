// Goes from one workspace to another, and starts the work that each change calls for.
import type { TextName, Visit } from "@phiddle/protocol";
import { isSameJson } from "../workers/equal.ts";
import * as act from "./actions.ts";
import { announce } from "./announcement.ts";
import { inspectShownText } from "./inspection.ts";
import { bindInputs } from "./pinning.ts";
import { forgetRun, run, startRun } from "./run.ts";
import { closeSession, goToStep, selectValue } from "./session.ts";
import { isBlank, type PanelId, shownProgram, shownText, useWorkspace, type Workspace } from "./workspace.ts";

const TYPING_PAUSE_MILLISECONDS = 150;
const MAX_EARLIER = 30;

/** The workspaces that this tab has left, as they then were. The last left comes first. */
let earlier: readonly Workspace[] = [];
let typingPause: ReturnType<typeof setTimeout> | undefined;

export const previousWorkspace = (): Workspace | undefined => earlier[0];

/** Undo must not bring back what has been deleted. */
export function forgetEarlier(id: string): void {
  earlier = earlier.filter((workspace) => workspace.id !== id);
}

/** All that follows from a change to the workspace, besides its being saved. Call it once, at the start. */
export function followWorkspace(): void {
  useWorkspace.subscribe((now, before) => {
    if (now.id !== before.id) earlier = [before, ...earlier.filter(({ id }) => id !== now.id)].slice(0, MAX_EARLIER);
    else if (isSameJson(shownProgram(now), shownProgram(before))) return;
    closeSession();
    selectValue(undefined);
    announce(undefined);
    inspectSoon(now, before);
    if (before.visit && !now.visit && now.source === before.source) resume();
  });
}

/** Inspects the text at once, or after a pause if the user is typing. */
function inspectSoon(now: Workspace, before: Workspace): void {
  const [text, old] = [shownText(now), shownText(before)];
  const isTyping = now.id === before.id && now.visit?.in === before.visit?.in && text !== old && act.isTyped(old, text);
  clearTimeout(typingPause);
  if (isTyping) typingPause = setTimeout(inspectShownText, TYPING_PAUSE_MILLISECONDS);
  else inspectShownText();
}

/** Computes what the workspace showed when it was left: its run, and its step. */
function resume(): void {
  const workspace = useWorkspace.getState();
  if (isBlank(shownText(workspace))) return forgetRun();
  startRun();
  if (workspace.step !== undefined) goToStep(workspace.step, workspace.frame);
}

/** Opens a link, a draft or a saved file. */
export function openWorkspace(workspace: Workspace, { runs = true } = {}): void {
  act.assign(workspace);
  if (runs) resume();
  // If the engine cannot answer, the next run says why.
  else bindInputs().catch(() => undefined);
}

/** Opens and runs a text. `isEntered` says that the user pasted it, which makes it a draft. */
export function openText(
  source: string,
  { isEntered = false, edits }: { isEntered?: boolean; edits?: Workspace["edits"] } = {},
): void {
  act.startDocument(source, isEntered, edits);
  if (isBlank(source)) forgetRun();
  else run();
}

export function openVisit(visit: Visit, panel: PanelId): void {
  act.startVisit(visit, panel);
  resume();
}

export function editText(name: TextName, text: string, change: act.TextChange): void {
  const candidates = earlier;
  act.changeText(name, text, change, candidates);
  if (candidates.includes(useWorkspace.getState())) resume();
}
