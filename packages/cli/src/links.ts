// A request as a link: for `link`, and for the report of an internal error.
import {
  type CompareOptions,
  type Comparison,
  encodeFragment,
  inferredPart,
  type RunOptions,
  type RunReply,
  SNAPSHOT_VERSION,
  type Snapshot,
} from "@phiddle/protocol";
import { DEFAULT_PORT, pageAt } from "./local-page.ts";

export function snapshotOf(request: RunOptions, reply: RunReply): Snapshot {
  const { source, dump, args, globals = {}, engine, reassociate } = request;
  const edits = { args: args ?? reply.inputs?.args.map(() => null) ?? [], globals };
  return {
    phiddle: SNAPSHOT_VERSION,
    source,
    dump,
    function: reply.function ?? request.function,
    edits: args || Object.keys(globals).length > 0 ? edits : undefined,
    inferred: reply.inputs && inferredPart(reply.inputs, edits),
    engine,
    reassociate,
  };
}

function comparisonOf({ function: first, dump, against, prefix }: CompareOptions): Comparison {
  if (against === undefined) return { prefix };
  if (against === "checks") return { basis: "checks", prefix, pair: { first } };
  const { source: text, function: second, stage } = against;
  const picks = { first, second, stage };
  if (text !== undefined) return { basis: "text", text, picks };
  if (against.dump !== undefined) return { basis: "passes", pair: { first, second, dump } };
  return { basis: stage === undefined ? "picked" : "stage", picks };
}

export function snapshotOfComparison(request: CompareOptions): Snapshot {
  const comparison = { ...comparisonOf(request), ordinary: request.ordinary, ranges: request.ranges };
  const dump = comparison.basis === "passes" ? undefined : request.dump;
  return { ...snapshotOf(request, { status: "ok", diagnostics: [] }), dump, panels: ["Compare"], comparison };
}

/** What follows the message of an internal error. */
export function offerLink(snapshot: Snapshot): Promise<string> {
  return encodeFragment(snapshot).then(
    (fragment) => `To report it, send this link, which reproduces it:\n${pageAt(DEFAULT_PORT)}${fragment}\n`,
    () => "To report it, send the file and this command: they are too large for a link.\n",
  );
}
