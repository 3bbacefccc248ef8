// The workspace: all that the user has entered or chosen, as plain data. A link, a file and a draft each hold one. It
// changes only by the actions of `actions.ts`, and whatever else the page shows is computed from it.
import type {
  Breakpoint,
  Comparison,
  DataflowChoice,
  EngineName,
  FunctionEdits,
  FunctionSummary,
  GraphOverlay,
  PageRun,
  PassChoice,
  Snapshot,
  SomeInputs,
  TextName,
  Visit,
} from "@phiddle/protocol";
import { create } from "zustand";

/** The tabs of the two panes: the program, and what its run gave. Links hold these ids, so they outlast a tab's title. */
export const PANEL_GROUPS = {
  Program: ["Source", "Graph", "Dataflow", "Inputs", "Lowered", "Pipeline", "WAT", "Compare"],
  Outcome: ["Results", "Values", "Output", "Benchmark", "Problems"],
} as const;

export type GroupName = keyof typeof PANEL_GROUPS;
export type PanelId = (typeof PANEL_GROUPS)[GroupName][number];
export type PaneName = "Source" | GroupName;

/** The shown panel of each group. The default is the first. */
interface ShownPanels extends Readonly<Partial<Record<GroupName, PanelId>>> {
  /** The pane that fills the window. Like the panes' sizes, it is in no link. */
  readonly filling?: PaneName;
}

/** `both` runs WebAssembly, and then checks it against the interpreter. */
export type EngineChoice = EngineName | "both";

/** The `args` and `globals` that the user set. All others are inferred anew for each run. */
export type Edits = SomeInputs;

export interface Workspace {
  /**
   * The key under which it is stored. An action that would discard work changes the id, so the old state stays stored.
   */
  readonly id: string;
  /** It holds a text or an input that the user entered, so it is listed, and kept until they delete it. */
  readonly isDraft: boolean;

  /** Exactly as it was given. */
  readonly source: string;
  readonly dump?: number;
  /** The chosen function. If it is absent or no longer in the source, the engine's default is used. */
  readonly function?: string;
  readonly edits: readonly FunctionEdits[];
  /** The inputs that a snapshot brought, until the engine has said which function and signature they are for. */
  readonly unbound?: Pick<Snapshot, "edits" | "inferred">;

  readonly engine: EngineChoice;
  /** Float reductions may be reordered, although the source does not say so. */
  readonly reassociate: boolean;
  readonly panels: ShownPanels;

  /** The breakpoints in the source. A visit to another text has its own. */
  readonly breakpoints: readonly Breakpoint[];
  /** Absent when not debugging. */
  readonly step?: number;
  /** An index into the step's frames. Absent: the innermost. */
  readonly frame?: number;

  readonly comparison: Comparison;
  readonly pass?: PassChoice;
  readonly dataflow?: DataflowChoice;
  /** The analysis that is drawn over the graph. */
  readonly overlay?: GraphOverlay;
  readonly visit?: Visit;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function blankWorkspace(): Workspace {
  return {
    id: newId(),
    isDraft: false,
    source: "",
    edits: [],
    engine: "both",
    reassociate: false,
    panels: {},
    breakpoints: [],
    comparison: {},
  };
}

export const useWorkspace = create<Workspace>(blankWorkspace);

export const isBlank = (text: string): boolean => !/\S/.test(text);

export function groupOf(panel: PanelId): GroupName {
  return PANEL_GROUPS.Program.some((id) => id === panel) ? "Program" : "Outcome";
}

export const isComparing = ({ panels }: Workspace): boolean => panels.Program === "Compare";

export function textIn({ source, comparison, visit }: Workspace, name: TextName): string {
  return { source, second: comparison.text, visit: visit?.text }[name] ?? "";
}

export const shownTextName = ({ visit }: Workspace): TextName => visit?.in ?? "source";

/** The text that the editor holds. */
export const shownText = (workspace: Workspace): string => textIn(workspace, shownTextName(workspace));

export const shownDump = ({ visit, dump }: Workspace): number | undefined => (visit ? visit.dump : dump);

const NO_BREAKPOINTS: readonly Breakpoint[] = [];

export function shownBreakpoints({ visit, breakpoints }: Workspace): readonly Breakpoint[] {
  return visit && visit.in !== "source" ? (visit.breakpoints ?? NO_BREAKPOINTS) : breakpoints;
}

/** A text, and the function that is wanted of it. */
export interface ProgramChoice extends Pick<PageRun, "source" | "dump" | "function" | "original"> {
  /** If `function` is missing from the text, there is no fallback to the default one. */
  readonly isFixed?: boolean;
}

export const ownProgram = ({ source, dump, function: name }: Workspace): ProgramChoice => ({
  source,
  dump,
  function: name,
});

/** What is run, stepped and drawn: the function that is being visited, or else the user's own. */
export function shownProgram(workspace: Workspace): ProgramChoice {
  const { visit } = workspace;
  if (!visit) return ownProgram(workspace);
  const original = visit.kind === "stage" ? { ...ownProgram(workspace), function: visit.function } : undefined;
  return { source: shownText(workspace), dump: visit.dump, function: visit.function, original, isFixed: true };
}

export type FunctionKey = Pick<FunctionSummary, "name" | "signature">;

export const isFor = (edits: FunctionEdits, { name, signature }: FunctionKey): boolean =>
  edits.function === name && edits.signature === signature;

/** A stage has the inputs of the source's function, whose signature may be MLIR's. */
export function ownerOfInputs({ visit }: Workspace, fn: FunctionKey): FunctionKey {
  return visit?.kind === "stage" ? { name: visit.function, signature: visit.signature ?? fn.signature } : fn;
}

/** The edited inputs of a function of the source. */
export function ownEdits({ edits }: Workspace, fn: FunctionKey | undefined): Edits | undefined {
  return fn && edits.find((each) => isFor(each, fn));
}

/** The edited inputs of a function of the shown text, which may be a visit's. */
export function shownEdits(workspace: Workspace, fn: FunctionKey | undefined): Edits | undefined {
  const { visit } = workspace;
  if (visit && visit.kind !== "stage" && (visit.inputs || visit.in !== "source")) return visit.inputs;
  return ownEdits(workspace, fn && ownerOfInputs(workspace, fn));
}

export function countEdits(edits: Edits | undefined): number {
  return edits ? edits.args.filter((value) => value !== null).length + Object.keys(edits.globals).length : 0;
}

/** Just the fields that a request takes. */
export const inputsOf = (edits: Edits | undefined): Edits | undefined =>
  edits && { args: edits.args, globals: edits.globals };
