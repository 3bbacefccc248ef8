// A workspace as the snapshot that links, files and drafts hold, and back.
import { type Snapshot, SNAPSHOT_VERSION } from "@phiddle/protocol";
import { blankWorkspace, PANEL_GROUPS, type PanelId, type Workspace } from "./workspace.ts";

export function toSnapshot({ id: _id, isDraft: _isDraft, edits, unbound, panels, ...rest }: Workspace): Snapshot {
  const shown = [panels.Program, panels.Outcome].filter((id) => id !== undefined);
  return { phiddle: SNAPSHOT_VERSION, ...rest, ...unbound, editsByFunction: edits, panels: shown };
}

/** It is no draft, and has a new id. */
export function fromSnapshot(snapshot: Snapshot): Workspace {
  const { phiddle: _version, edits, inferred, editsByFunction = [], panels = [], ...rest } = snapshot;
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  const shownOf = (ids: readonly PanelId[]): PanelId | undefined => ids.findLast((id) => panels.includes(id));
  return {
    ...blankWorkspace(),
    ...Object.fromEntries(given),
    edits: editsByFunction,
    unbound: edits || inferred ? { edits, inferred } : undefined,
    panels: { Program: shownOf(PANEL_GROUPS.Program), Outcome: shownOf(PANEL_GROUPS.Outcome) },
  };
}
