// Every way in which the workspace changes. Each action is a function from one workspace to the next, and one assignment.
//
// No action discards a text or an input, other than by editing that very one. Where it would, the workspace that follows
// gets a new id, and so the one before it stays a draft.
import type { Breakpoint, Comparison, DataflowChoice, PassChoice, TextName, Visit } from "@phiddle/protocol";
import {
  blankWorkspace,
  countEdits,
  type Edits,
  type EngineChoice,
  type FunctionKey,
  groupOf,
  isBlank,
  isComparing,
  isFor,
  newId,
  ownerOfInputs,
  type PanelId,
  type PaneName,
  shownBreakpoints,
  shownTextName,
  textIn,
  useWorkspace,
  type Workspace,
} from "./workspace.ts";

/** An edit that changes the length by more is a paste or a cut. */
const MAX_TYPED_CHARACTERS = 20;

export const isTyped = (before: string, after: string): boolean =>
  Math.abs(after.length - before.length) <= MAX_TYPED_CHARACTERS;

/** Where a line is after an edit. Undefined if it was erased. */
export type LineMap = (line: number) => number | undefined;

/** What an editor knows of an edit. The lengths are in characters. */
export interface TextChange {
  readonly removed: number;
  readonly inserted: number;
  /** True for a redo too. */
  readonly isUndo: boolean;
  readonly moveLine: LineMap;
}

function action<Args extends unknown[]>(
  reduce: (workspace: Workspace, ...args: Args) => Workspace,
): (...args: Args) => void {
  return (...args) => useWorkspace.setState((workspace) => reduce(workspace, ...args), true);
}

const NOT_DEBUGGING = { step: undefined, frame: undefined };

const forked = (workspace: Workspace): Workspace => ({ ...workspace, id: newId() });

/** After the user has entered something: ends debugging, and makes the workspace a draft unless it is empty. */
function withUserEdit(workspace: Workspace): Workspace {
  const { source, comparison, edits, unbound, visit } = workspace;
  const hasText = !isBlank(source) || !isBlank(comparison.text ?? "");
  return { ...workspace, ...NOT_DEBUGGING, isDraft: hasText || edits.length > 0 || Boolean(unbound ?? visit) };
}

/** A pane that fills the window makes way for a panel of another. */
function withPanel(workspace: Workspace, panel: PanelId): Workspace {
  const group = groupOf(panel);
  const filling = workspace.panels.filling === group ? group : undefined;
  return { ...workspace, panels: { ...workspace.panels, [group]: panel, filling } };
}

/** The Compare panel takes the room of the results, so it makes way when those are wanted. */
function withResultsInView(workspace: Workspace): Workspace {
  return isComparing(workspace) ? { ...workspace, panels: { ...workspace.panels, Program: undefined } } : workspace;
}

// Documents

export const assign = action((_, workspace: Workspace) => workspace);

/** Only the settings and the tabs carry over. */
function startedAfresh({ engine, reassociate, panels }: Workspace, source: string): Workspace {
  return { ...blankWorkspace(), source, engine, reassociate, panels };
}

/** A text that exists elsewhere, as an example or a file, is no draft until it is changed. */
export const startDocument = action((workspace, source: string, isEntered: boolean, edits: Workspace["edits"] = []) => {
  const panels = { ...workspace.panels, filling: undefined };
  const started = withResultsInView({ ...startedAfresh(workspace, source), panels, edits });
  return isEntered ? withUserEdit(started) : started;
});

export const markAsDraft = action((workspace, isDraft: boolean) => ({ ...workspace, isDraft }));

// Texts

/** Ignores the kind of line break, which the editor normalises. */
const isSameText = (a: string, b: string): boolean => a.replaceAll(/\r\n?/g, "\n") === b.replaceAll(/\r\n?/g, "\n");

const isMostOf = (text: string, length: number): boolean => length > Math.max(text.length / 2, MAX_TYPED_CHARACTERS);

function withBreakpoints(workspace: Workspace, breakpoints: readonly Breakpoint[]): Workspace {
  const { visit } = workspace;
  return visit && visit.in !== "source"
    ? { ...workspace, visit: { ...visit, breakpoints } }
    : { ...workspace, breakpoints };
}

function isSamePlace(a: Breakpoint, b: Breakpoint): boolean {
  if ("line" in a) return "line" in b && a.line === b.line;
  return "block" in b && a.function === b.function && a.block === b.block;
}

function moveBreakpoints(breakpoints: readonly Breakpoint[], moveLine: LineMap): Breakpoint[] {
  const moved = breakpoints.flatMap((breakpoint): Breakpoint[] => {
    if (!("line" in breakpoint)) return [breakpoint];
    const line = moveLine(breakpoint.line);
    return line === undefined ? [] : [{ ...breakpoint, line }];
  });
  return moved.filter((breakpoint, index) => moved.findIndex((other) => isSamePlace(other, breakpoint)) === index);
}

function withText(workspace: Workspace, name: TextName, text: string): Workspace {
  const comparison = { ...workspace.comparison, counterexample: undefined };
  switch (name) {
    case "source": {
      const dump = isTyped(workspace.source, text) ? workspace.dump : undefined;
      return { ...workspace, source: text, dump, comparison };
    }
    case "second":
      return { ...workspace, comparison: { ...comparison, text } };
    case "visit":
      return { ...workspace, visit: { ...workspace.visit!, text, isEdited: true } };
  }
}

function edited(workspace: Workspace, name: TextName, text: string, moveLine: LineMap): Workspace {
  const next = withUserEdit(withText(workspace, name, text));
  return name === shownTextName(next) ? withBreakpoints(next, moveBreakpoints(shownBreakpoints(next), moveLine)) : next;
}

/** Gives the workspace a new id, which leaves the old one as a draft, if the text is one that the user could miss. */
function forkedIfNotEmpty(workspace: Workspace, name: TextName): Workspace {
  const isMissed = name === "visit" ? workspace.visit?.isEdited : !isBlank(textIn(workspace, name));
  return isMissed ? forked(workspace) : workspace;
}

/** Another program takes the editor's place. Only a second text that it is to be compared with stays. */
function replaced(workspace: Workspace, name: TextName, text: string): Workspace {
  if (isSameText(text, textIn(workspace, name))) return workspace;
  if (name === "second") return edited(forkedIfNotEmpty(workspace, name), name, text, () => undefined);
  const { basis, text: second } = workspace.comparison;
  const isCompared = isComparing(workspace) || workspace.visit?.kind === "first";
  const comparison = isCompared ? { basis, text: basis === "text" ? second : undefined } : {};
  return withUserEdit({ ...startedAfresh(workspace, text), comparison });
}

export const replaceText = action(replaced);

/**
 * Applies an edit, or starts a new workspace if the edit replaces most of the text, as "select all" and "paste" does.
 * Undoing that, or pasting back what was just cut, returns to the earlier workspace with its inputs. `earlier` lists
 * the workspaces that were left, most recent first.
 */
export const changeText = action(
  (workspace, name: TextName, text: string, change: TextChange, earlier: readonly Workspace[]) => {
    const { removed, inserted, isUndo, moveLine } = change;
    const old = textIn(workspace, name);
    const replacesMost = isMostOf(old, removed) || isBlank(old);
    const mayReturn = isUndo ? replacesMost || isMostOf(text, inserted) : isBlank(old);
    const holdsText = (other: Workspace): boolean =>
      isSameText(textIn(other, name), text) && (name === "source" || other.source === workspace.source);
    const left = mayReturn && !isBlank(text) && (isUndo ? earlier : earlier.slice(0, 1)).find(holdsText);
    if (left) return left;
    if (!replacesMost) return edited(workspace, name, text, moveLine);
    const isCut = inserted === 0 && !isBlank(text);
    return isCut ? edited(forkedIfNotEmpty(workspace, name), name, text, moveLine) : replaced(workspace, name, text);
  },
);

export const chooseDump = action((workspace, dump: number | undefined) => ({ ...workspace, ...NOT_DEBUGGING, dump }));

export const chooseFunction = action((workspace, name: string) => ({ ...workspace, ...NOT_DEBUGGING, function: name }));

// Inputs and settings

function withEdits(workspace: Workspace, fn: FunctionKey, edits: Edits | undefined): Workspace {
  const others = workspace.edits.filter((each) => !isFor(each, fn));
  const own = edits && countEdits(edits) > 0 ? [{ ...edits, function: fn.name, signature: fn.signature }] : [];
  return { ...workspace, edits: [...others, ...own] };
}

/** On a visit to a side of a comparison, it sets the visit's inputs and leaves the user's alone. */
export const setInputs = action((workspace, fn: FunctionKey, edits: Edits | undefined) => {
  const { visit } = workspace;
  if (!visit || visit.kind === "stage") return withUserEdit(withEdits(workspace, ownerOfInputs(workspace, fn), edits));
  return withUserEdit({ ...workspace, visit: { ...visit, inputs: edits, isEdited: true } });
});

export const setBoundInputs = action((workspace, fn: FunctionKey, edits: Edits | undefined) => ({
  ...withEdits(workspace, fn, edits),
  unbound: undefined,
}));

export const setEngine = action((workspace, engine: EngineChoice) => ({ ...workspace, engine }));

export const setReassociate = action((workspace, reassociate: boolean) => ({
  ...workspace,
  reassociate,
  comparison: { ...workspace.comparison, counterexample: undefined },
}));

// Panels and visits

export const setOverlay = action((workspace, overlay: Workspace["overlay"]) => ({ ...workspace, overlay }));

function withoutVisit(workspace: Workspace): Workspace {
  const { visit } = workspace;
  if (!visit) return workspace;
  const panels = { ...workspace.panels, Outcome: undefined };
  return { ...(visit.isEdited ? forked(workspace) : workspace), ...NOT_DEBUGGING, panels, visit: undefined };
}

/** Compare and Pipeline are about the user's own function, so they end a visit. */
export const showPanel = action((workspace, panel: PanelId) =>
  withPanel(panel === "Compare" || panel === "Pipeline" ? withoutVisit(workspace) : workspace, panel),
);

/** With no pane, all are shown again. */
export const fillWindow = action((workspace, filling: PaneName | undefined) => ({
  ...workspace,
  panels: { ...workspace.panels, filling },
}));

export const leaveComparison = action(withResultsInView);

/** A side is visited in the debugger, at its start. */
export const startVisit = action((workspace, visit: Visit, Outcome: PanelId) => ({
  ...withoutVisit(workspace),
  visit,
  step: visit.kind === "stage" ? undefined : 0,
  frame: undefined,
  panels: { Outcome },
}));

export const choosePass = action((workspace, pass: PassChoice) => ({ ...workspace, pass }));

export const chooseDataflow = action((workspace, dataflow: DataflowChoice) => ({ ...workspace, dataflow }));

/** Any new choice leaves the open pair, and a link's counterexample, behind. */
export const chooseComparison = action((workspace, change: Omit<Comparison, "text">) => ({
  ...workspace,
  comparison: { ...workspace.comparison, pair: undefined, counterexample: undefined, ...change },
}));

// The debugger

/** With no step, debugging ends. */
export const setStep = action((workspace, step: number | undefined, frame?: number) => ({ ...workspace, step, frame }));

export const toggleBreakpoint = action((workspace, breakpoint: Breakpoint) => {
  const all = shownBreakpoints(workspace);
  const others = all.filter((other) => !isSamePlace(other, breakpoint));
  return withBreakpoints(workspace, others.length < all.length ? others : [...others, breakpoint]);
});

/** Two that come to one line become one. */
export const placeBreakpoints = action((workspace, moveLine: LineMap) =>
  withBreakpoints(workspace, moveBreakpoints(shownBreakpoints(workspace), moveLine)),
);

/** Sets the breakpoint too, if there was none. With no `hit`, it stops every time. */
export const setHitCount = action((workspace, breakpoint: Breakpoint, hit: number | undefined) => {
  const others = shownBreakpoints(workspace).filter((other) => !isSamePlace(other, breakpoint));
  return withBreakpoints(workspace, [...others, { ...breakpoint, hit }]);
});
