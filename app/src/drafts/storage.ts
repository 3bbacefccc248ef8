// Drafts in the browser's storage, each under a key of its own. Any call throws if storage is blocked or full.
import { parseSnapshot, type Snapshot } from "@phiddle/engine/protocol";

export const MOST_DRAFTS = 30;
const PREFIX = "phiddle.draft.";

export interface Draft {
  readonly key: string;
  readonly savedAt: number;
  readonly snapshot: Snapshot;
}

export function newDraftKey(): string {
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The newest first. What this release cannot read, such as a newer one's draft, is passed over and so never removed. */
export function listDrafts(): Draft[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => readDraft(localStorage, key) ?? [])
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

export function readDraft(storage: Pick<Storage, "getItem">, key: string): Draft | undefined {
  const text = storage.getItem(key) ?? "";
  try {
    const { savedAt } = JSON.parse(text) as Partial<Draft>;
    return { key, savedAt: Number(savedAt) || 0, snapshot: parseSnapshot(text) };
  } catch {
    return undefined;
  }
}

export function writeDraft(storage: Storage, key: string, snapshot: Snapshot): void {
  storage.setItem(key, JSON.stringify({ ...snapshot, savedAt: Date.now() }));
}

export function dropOldestDrafts(): void {
  for (const { key } of listDrafts().slice(MOST_DRAFTS)) localStorage.removeItem(key);
}
