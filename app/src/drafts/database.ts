// Workspaces in IndexedDB. Each field of a snapshot is a record of its own, so that a step of the debugger or a key press
// does not write a large upload again.
import { checkSnapshot, type Snapshot } from "@phiddle/protocol";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Description } from "./title.ts";

/** What the list of drafts shows, so that listing reads no source. */
export interface DraftEntry extends Description {
  readonly id: string;
  readonly isDraft: boolean;
  readonly savedAt: number;
}

interface Schema extends DBSchema {
  entries: { key: string; value: DraftEntry };
  fields: { key: [id: string, field: string]; value: unknown };
}

type Database = IDBPDatabase<Schema>;

const STORES = ["entries", "fields"] as const;

/** An array sorts after every string. */
const fieldsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Gives the open database, or opens it. Rejects if the browser blocks storage. */
export type OpenDatabase = () => Promise<Database>;

/** A browser may close the database, as when the site's data is cleared. A later release must be free to upgrade it. */
export function connect(): OpenDatabase {
  let opened: Promise<Database> | undefined;
  function close(): void {
    void opened?.then((database) => database.close());
    opened = undefined;
  }
  function upgrade(database: Database): void {
    database.createObjectStore("entries", { keyPath: "id" });
    database.createObjectStore("fields");
  }
  return async () => (opened ??= openDB<Schema>("phiddle", 1, { upgrade, blocking: close, terminated: close }));
}

/**
 * `fields` are a whole snapshot, or those that changed. Says whether the entry was there before. The transaction waits for
 * no answer, so it also completes if the page is closing.
 */
export async function write(database: Database, entry: DraftEntry, fields: Partial<Snapshot>): Promise<boolean> {
  const transaction = database.transaction(STORES, "readwrite");
  const [entries, values] = [transaction.objectStore("entries"), transaction.objectStore("fields")];
  const found = entries.getKey(entry.id);
  const requests: Promise<unknown>[] = [found, entries.put(entry)];
  if ("phiddle" in fields) requests.push(values.delete(fieldsOf(entry.id)));
  for (const [field, value] of Object.entries(fields)) requests.push(values.put(value, [entry.id, field]));
  transaction.commit();
  // Where one request fails, so do the others. The transaction has the cause.
  await Promise.all([Promise.allSettled(requests), transaction.done]);
  return (await found) !== undefined;
}

/** Undefined if there is none, or if this release cannot read it. */
export async function read(
  database: Database,
  id: string,
): Promise<{ entry: DraftEntry; snapshot: Snapshot } | undefined> {
  const transaction = database.transaction(STORES);
  const [entry, keys, values] = await Promise.all([
    transaction.objectStore("entries").get(id),
    transaction.objectStore("fields").getAllKeys(fieldsOf(id)),
    transaction.objectStore("fields").getAll(fieldsOf(id)),
  ]);
  try {
    const fields = Object.fromEntries(keys.map(([, field], index) => [field, values[index]]));
    return entry && { entry, snapshot: checkSnapshot(fields) };
  } catch {
    return undefined;
  }
}

/** Returns whether it erased the workspace. `sparesDraft` protects one that became a draft since it was listed. */
export async function erase(database: Database, id: string, sparesDraft: boolean): Promise<boolean> {
  const transaction = database.transaction(STORES, "readwrite");
  if (sparesDraft && (await transaction.objectStore("entries").get(id))?.isDraft) return false;
  await Promise.all([
    transaction.objectStore("entries").delete(id),
    transaction.objectStore("fields").delete(fieldsOf(id)),
    transaction.done,
  ]);
  return true;
}
