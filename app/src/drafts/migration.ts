// Release 0.1 kept each draft in `localStorage`, and what a tab showed in `sessionStorage`. This moves them to the library.
import { parseSnapshot, type Snapshot } from "@phiddle/protocol";
import { fromSnapshot } from "../state/snapshot.ts";
import type { Workspace } from "../state/workspace.ts";
import type { DraftLibrary } from "./Library.ts";

const PREFIX = "phiddle.draft.";
const SHOWN = "phiddle.shown";
/** The key of the draft that the tab showed, if it was one. */
const HANDOVER = "phiddle.handover";

/** Undefined for what this release cannot read, which so stays where it is. */
function parseDraft(text: string | null): { snapshot: Snapshot; savedAt: number } | undefined {
  try {
    const { savedAt } = JSON.parse(text ?? "") as { savedAt?: unknown };
    return { snapshot: parseSnapshot(text!), savedAt: Number(savedAt) || 0 };
  } catch {
    return undefined;
  }
}

/** Returns its id in the library. It leaves `localStorage` only once it is safely there. */
async function moveDraft(library: DraftLibrary, key: string): Promise<string | undefined> {
  const text = localStorage.getItem(key);
  const draft = parseDraft(text);
  if (!draft) return undefined;
  // A tab of that release may still be open, and write to the key again. That makes another draft.
  const id = `${key} ${draft.savedAt}`;
  await library.adopt(id, draft.snapshot, draft.savedAt);
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  return id;
}

/** Returns what the tab showed, if it has just been reloaded from that release. */
export async function migrate(library: DraftLibrary): Promise<Workspace | undefined> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const ids = await Promise.all(keys.map((key) => moveDraft(library, key)));
  const ownId = ids[keys.indexOf(sessionStorage.getItem(HANDOVER) ?? "")];
  const shown = parseDraft(sessionStorage.getItem(SHOWN));
  for (const key of [SHOWN, HANDOVER]) sessionStorage.removeItem(key);
  return ownId === undefined ? shown && fromSnapshot(shown.snapshot) : library.open(ownId, true);
}
