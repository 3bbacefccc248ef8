// Reads what a command is given: IR, a link, or a file saved from the page.
import {
  decodeFragment,
  isSnapshotText,
  mergeInputs,
  parseSnapshot,
  type RunOptions,
  type Snapshot,
  wholeInputs,
} from "@phiddle/protocol";
import { decodeText, FileTooLarge, sourceFileKind } from "@phiddle/protocol/files";
import { LimitError, reasonOf } from "../errors.ts";
import { readBytes } from "./read-file.ts";
import { printable } from "../output/terminal.ts";

const LINK = /^(?:[a-z]+:\/\/[^\s#]*)?(#v(?:\d\S*)?)\s*$/;

type InputFlags = Omit<RunOptions, "source">;

/** For diagnostics. */
export function nameOf(path: string): string {
  if (LINK.test(path)) return "<link>";
  return path === "-" ? "<stdin>" : printable(path);
}

/** The source, with the flags laid over whatever else came with it. An error's message is fit for the user. */
export async function readRequest<F extends InputFlags>(path: string, flags: F): Promise<F & RunOptions> {
  const text = LINK.test(path) ? path : await readText(path);
  const fragment = LINK.exec(text)?.[1];
  if (fragment) return overlay(await decodeFragment(fragment), flags);
  return isSnapshotText(text) ? overlay(parseSnapshot(text), flags) : { ...flags, source: text };
}

async function readText(path: string): Promise<string> {
  try {
    return decodeText(await readBytes(path, sourceFileKind(path)));
  } catch (error) {
    if (error instanceof FileTooLarge) throw new LimitError(error.message);
    throw new Error(`cannot read the file: ${reasonOf(error)}`, { cause: error });
  }
}

function overlay<F extends InputFlags>(snapshot: Snapshot, flags: F): F & RunOptions {
  const name = flags.function ?? snapshot.function;
  const edits = snapshot.edits && wholeInputs(snapshot.edits);
  const inputs = name === snapshot.function ? mergeInputs(edits, snapshot.inferred) : undefined;
  return {
    ...flags,
    source: snapshot.source,
    dump: flags.dump ?? snapshot.dump,
    function: name,
    args: flags.args ?? inputs?.args,
    globals: { ...inputs?.globals, ...flags.globals },
    engine: flags.engine ?? (snapshot.engine === "both" ? undefined : snapshot.engine),
    reassociate: flags.reassociate ?? snapshot.reassociate,
  };
}
