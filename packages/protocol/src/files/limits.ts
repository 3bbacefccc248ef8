// How large a file may be. Whoever reads one asks first.
import { SNAPSHOT_EXTENSION } from "../index.ts";
import { EntryError } from "./entries.ts";

/** The longest source fits in UTF-16, and JSON stays below the longest string that V8 can hold. */
export const MAX_MEGABYTES = { source: 64, json: 500, table: 8, binary: 32 } as const;
export type FileKind = keyof typeof MAX_MEGABYTES;

export class FileTooLarge extends EntryError {}

export const sourceFileKind = (name: string): FileKind => (name.endsWith(SNAPSHOT_EXTENSION) ? "json" : "source");
export const bufferFileKind = (name: string): FileKind => (/\.(?:csv|tsv|txt)$/i.test(name) ? "table" : "binary");

export function checkFileSize(kind: FileKind, size: number, subject = "The file"): void {
  const limit = MAX_MEGABYTES[kind];
  if (size > limit * 2 ** 20) throw new FileTooLarge(`${subject} is over the limit of ${limit} MB.`);
}
