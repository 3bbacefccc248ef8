// Saves every workspace that a tab shows, as soon as it changes. Drafts are listed, and only the user deletes them. The
// others, such as an example or a link that was only viewed, are kept for a reload and for Back.
//
// A workspace has one writer: the tab that holds its lock. Any other tab that opens it gets a copy.
import type { Snapshot } from "@phiddle/protocol";
import { fromSnapshot, toSnapshot } from "../state/snapshot.ts";
import { newId, type Workspace } from "../state/workspace.ts";
import { isSameJson } from "../workers/equal.ts";
import { type DraftEntry, erase, type OpenDatabase, read, write } from "./database.ts";
import { describeDraft, type Description } from "./title.ts";

const MAX_THAT_ARE_NO_DRAFTS = 30;
/** How long to rest after a write, for each character of the source: half a second for a megabyte. */
const REST_MILLISECONDS = 0.0005;
const WEEK_MILLISECONDS = 7 * 24 * 3600 * 1000;

/**
 * Tries to lock a workspace for the life of the tab, and returns whether it did. `wasOwn`: the tab had it before a
 * reload.
 */
export type Lock = (id: string, wasOwn: boolean) => Promise<boolean>;

interface Revision {
  readonly workspace: Workspace;
  readonly savedAt: number;
  /** Lazy, because it reads the whole source. */
  readonly describe: () => Description;
  /** Whether its texts or inputs differ from the stored ones. */
  readonly isWork?: boolean;
}

function entryOf({ workspace: { id, isDraft }, savedAt, describe }: Revision): DraftEntry {
  return { ...describe(), id, isDraft, savedAt };
}

function describerOf(workspace: Workspace): () => Description {
  let description: Description | undefined;
  return () => (description ??= describeDraft(workspace));
}

function changedFields(now: Workspace, before: Workspace | undefined): Partial<Snapshot> {
  if (!before) return toSnapshot(now);
  const [snapshot, old] = [toSnapshot(now), toSnapshot(before)];
  const fields = Object.keys({ ...old, ...snapshot }) as (keyof Snapshot)[];
  const changed = fields.filter((field) => !isSameJson(snapshot[field], old[field]));
  return Object.fromEntries(changed.map((field) => [field, snapshot[field]]));
}

function hasOtherContents(now: Workspace, before: Workspace): boolean {
  const fields = ["source", "function", "edits", "unbound", "comparison", "visit"] as const;
  return fields.some((field) => now[field] !== before[field]);
}

export class DraftLibrary {
  readonly #database: OpenDatabase;
  readonly #lock: Lock;
  /** Called after each attempt to save, with the reason if it failed. */
  readonly #onSave: (error?: unknown) => void;
  /** By id, the locks that this tab has, or is asking for. */
  readonly #locks = new Map<string, Promise<boolean>>();
  /** The latest version of each workspace that is not safely stored. */
  readonly #unsaved = new Map<string, Revision>();
  /** What the database has, or is about to have, of the workspace that was last written or read. */
  #stored: Revision | undefined;
  #isSaving = false;
  #failures = 0;

  constructor(database: OpenDatabase, lock: Lock, onSave: (error?: unknown) => void) {
    this.#database = database;
    this.#lock = lock;
    this.#onSave = onSave;
  }

  /** Only changed texts and inputs count, not a step of the debugger or a change of tab. */
  get hasUnsavedWork(): boolean {
    return [...this.#unsaved.values()].some(({ workspace, isWork }) => workspace.isDraft && isWork);
  }

  /** Changes that come during a write go together in the next. */
  keep(workspace: Workspace, savedAt = Date.now()): void {
    const { id } = workspace;
    const last = this.#unsaved.get(id) ?? (this.#stored?.workspace.id === id ? this.#stored : undefined);
    if (last && isSameJson(last.workspace, workspace)) return;
    void this.#take(id, true);
    const isChanged = !last || hasOtherContents(workspace, last.workspace);
    const describe = isChanged ? describerOf(workspace) : last.describe;
    this.#unsaved.set(id, { workspace, savedAt, describe, isWork: isChanged || this.#unsaved.get(id)?.isWork });
    if (!this.#isSaving) void this.#saveUntilDone();
  }

  /** Writes all that is unsaved, without waiting for a write that is under way. Says whether that worked. */
  async flush(): Promise<boolean> {
    const outcomes = await Promise.allSettled([...this.#unsaved.values()].map((revision) => this.#write(revision)));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    this.#onSave(failure?.reason);
    return !failure;
  }

  /** The newest first. Those that could not be saved are among them. */
  async list(): Promise<DraftEntry[]> {
    return (await this.#entries()).filter(({ isDraft }) => isDraft);
  }

  /** Returns a copy if another tab holds the lock, and `undefined` if the workspace was deleted. */
  async open(id: string, wasOwn = false): Promise<Workspace | undefined> {
    const isHeld = await this.#take(id, wasOwn);
    const revision = await this.#read(id);
    if (!revision) return undefined;
    if (!isHeld) return { ...revision.workspace, id: newId(), isDraft: false };
    if (!this.#unsaved.has(id)) this.#stored = revision;
    return revision.workspace;
  }

  /** Returns how to undo it. */
  async delete(id: string): Promise<() => void> {
    const revision = await this.#read(id);
    this.#unsaved.delete(id);
    await this.#erase(id);
    // There may be room now.
    await this.flush();
    // Another tab may have gone on with it meanwhile.
    return () => revision && this.keep({ ...revision.workspace, id: newId() }, revision.savedAt);
  }

  /** Imports a draft, unless one with this id exists. Rejects if it cannot be stored. */
  async adopt(id: string, snapshot: Snapshot, savedAt: number): Promise<void> {
    const database = await this.#database();
    if (await database.getKey("entries", id)) return;
    const workspace = fromSnapshot(snapshot);
    await write(database, { ...describeDraft(workspace), id, isDraft: true, savedAt }, toSnapshot(workspace));
  }

  /** Deletes old workspaces that are not drafts and that no tab is using. Returns whether it deleted any. */
  async tidy(kept = MAX_THAT_ARE_NO_DRAFTS): Promise<boolean> {
    const oldest = (await this.#entries()).filter(({ isDraft }) => !isDraft).slice(kept);
    let hasErased = false;
    for (const { id, savedAt } of oldest) {
      const isUnused = (await this.#take(id, false)) || Date.now() - savedAt > WEEK_MILLISECONDS;
      if (isUnused && !this.#unsaved.has(id) && (await this.#erase(id, { sparesDraft: true }))) hasErased = true;
    }
    return hasErased;
  }

  async #erase(id: string, { sparesDraft = false } = {}): Promise<boolean> {
    if (this.#stored?.workspace.id === id) this.#stored = undefined;
    try {
      return await erase(await this.#database(), id, sparesDraft);
    } catch (error) {
      this.#onSave(error);
      return false;
    }
  }

  async #take(id: string, wasOwn: boolean): Promise<boolean> {
    const asking = this.#locks.get(id) ?? this.#lock(id, wasOwn);
    this.#locks.set(id, asking);
    if (await asking) return true;
    this.#locks.delete(id);
    return false;
  }

  async #entries(): Promise<DraftEntry[]> {
    const unsaved = [...this.#unsaved.values()].map(entryOf);
    const stored = await this.#database()
      .then((database) => database.getAll("entries"))
      .catch(() => []);
    const byId = new Map([...stored, ...unsaved].map((entry) => [entry.id, entry]));
    return [...byId.values()].toSorted((a, b) => b.savedAt - a.savedAt);
  }

  async #read(id: string): Promise<Revision | undefined> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved;
    const found = await this.#database()
      .then((database) => read(database, id))
      .catch(() => undefined);
    if (!found) return undefined;
    const { entry, snapshot } = found;
    const workspace = { ...fromSnapshot(snapshot), id, isDraft: entry.isDraft };
    return { workspace, savedAt: entry.savedAt, describe: () => entry };
  }

  /** After a failed write it frees what space it can and retries. If that fails too, the next change tries again. */
  async #saveUntilDone(): Promise<void> {
    this.#isSaving = true;
    while (this.#unsaved.size > 0 && ((await this.flush()) || (await this.tidy(0)))) {
      const rest = Math.min(1000, REST_MILLISECONDS * (this.#stored?.workspace.source.length ?? 0));
      if (rest >= 1) await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.#isSaving = false;
  }

  async #write(revision: Revision): Promise<void> {
    const { workspace } = revision;
    const database = await this.#database();
    const before = this.#stored?.workspace.id === workspace.id ? this.#stored.workspace : undefined;
    const failures = this.#failures;
    this.#stored = revision;
    try {
      const wasThere = await write(database, entryOf(revision), changedFields(workspace, before));
      // The other fields are missing if another tab has deleted it, or if the write before this one has failed.
      if (before && (!wasThere || failures !== this.#failures)) this.#stored = undefined;
      else if (this.#unsaved.get(workspace.id) === revision) this.#unsaved.delete(workspace.id);
    } catch (error) {
      this.#failures++;
      this.#stored = undefined;
      throw error;
    }
  }
}
