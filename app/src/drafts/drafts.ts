// The tab's library of drafts: saves the workspace whenever it changes, and says so when that fails.
import * as act from "../state/actions.ts";
import { forgetEarlier } from "../state/documents.ts";
import { useWorkspace, type Workspace } from "../state/workspace.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { firstResult } from "../workers/firstResult.ts";
import { connect } from "./database.ts";
import { DraftLibrary } from "./Library.ts";
import { migrate } from "./migration.ts";

/** After a reload, the lock of the page that has just closed may linger. */
const LOCK_WAIT_MILLISECONDS = 1000;

let library: DraftLibrary;
let migration: Promise<Workspace | undefined>;
let saveWarning: string | undefined;

export const drafts = (): DraftLibrary => library;

/** Call it once, before anything is opened. */
export function keepDrafts(): void {
  library = new DraftLibrary(connect(), lock, reportSave);
  // Where storage is blocked or full, the drafts stay where they are, and the first save says why.
  migration = migrate(library).catch(() => undefined);
  void firstResult.then(() => library.tidy());
  useWorkspace.subscribe((workspace) => library.keep(workspace));
  // A phone may close a page that is out of sight without a word.
  document.addEventListener("visibilitychange", () => void library.flush());
  addEventListener("pagehide", () => void library.flush());
  addEventListener("beforeunload", (event) => {
    if (!library.hasUnsavedWork) return;
    void library.flush();
    event.preventDefault();
  });
}

/** For a visit that names no workspace: what the tab showed before an upgrade, or else the newest draft. */
export async function latestWorkspace(): Promise<Workspace | undefined> {
  const shown = await migration;
  const [newest] = await library.list();
  return shown ?? (newest && library.open(newest.id));
}

/** Deletes a draft, and returns a function that undoes this. If it is the one shown, it stays on the page. */
export async function deleteDraft(id: string): Promise<() => void> {
  const isShown = (): boolean => useWorkspace.getState().id === id;
  const restore = await library.delete(id);
  forgetEarlier(id);
  if (isShown()) act.markAsDraft(false);
  return () => (isShown() ? act.markAsDraft(true) : restore());
}

function request(id: string, options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (granted: Lock | null): Promise<never> | undefined => {
      resolve(granted !== null);
      return granted ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(`phiddle ${id}`, options, hold).catch(() => resolve(false));
  });
}

/** A page that is served without HTTPS has no locks. It then takes only what it had before. */
async function lock(id: string, wasOwn: boolean): Promise<boolean> {
  if (!isSecureContext) return wasOwn;
  if (await request(id, { ifAvailable: true })) return true;
  return wasOwn && request(id, { signal: AbortSignal.timeout(LOCK_WAIT_MILLISECONDS) });
}

/** Warns of a failed save once, and not at every key press. */
function reportSave(error?: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const reason = isFull
    ? "the browser's storage is full. Delete some drafts, or save a file from Share."
    : "the browser blocks storage for this page. To keep it, use Share.";
  const text = error === undefined ? undefined : `Your work is not being saved: ${reason}`;
  if (text === saveWarning) return;
  if (saveWarning) dismissNotice(saveWarning);
  if (text) showNotice({ severity: "warning", text });
  saveWarning = text;
}
