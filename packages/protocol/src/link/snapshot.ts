// A moment of the page as plain JSON: what a link, a saved file and a draft hold. docs/links.md is the promise.
import type { DataflowChoice } from "../dataflow.ts";
import type { Breakpoint } from "../debug.ts";
import { GRAPH_OVERLAYS, type GraphOverlay } from "../graph.ts";
import type { EngineName } from "../messages.ts";
import { buffer, range, scalar, size } from "../value-schemas.ts";
import type { BufferValue, JsonValue } from "../values.ts";
import * as z from "zod/mini";

/** The kinds of pair that a source suggests, and then those that the user puts together. */
export const BASES = ["checks", "names", "passes", "functions", "picked", "text", "stage"] as const;
export type Basis = (typeof BASES)[number];

/** The functions or the stage, where the basis leaves them open. What is absent, or no longer there, is chosen by Phiddle. */
export interface Picks {
  readonly first?: string;
  readonly second?: string;
  readonly stage?: number;
}

/** Tells a pair from the others of its table. */
export interface PairKey {
  readonly first?: string;
  readonly second?: string;
  readonly dump?: number;
}

/** The user's choices in the Compare panel, from which the verdicts follow. */
export interface Comparison {
  /** Absent: the likeliest. */
  readonly basis?: Basis;
  /** Of the FileCheck lines. */
  readonly prefix?: string;
  /** The second text. It stays while another basis is chosen. */
  readonly text?: string;
  readonly picks?: Picks;
  /** The pair of a table whose detail is open. */
  readonly pair?: PairKey;
  /** As in a request. A range applies to the pairs that have a parameter of its name. */
  readonly ordinary?: boolean;
  readonly ranges?: Readonly<Record<string, string>>;
  /** It is replayed on the pair that is shown, in place of a search. */
  readonly counterexample?: SomeInputs;
}

export const SNAPSHOT_VERSION = 1;
export const SNAPSHOT_EXTENSION = ".phiddle";

/** As in a request: an argument that is `null`, and a global that is absent, is left open. */
export interface SomeInputs {
  readonly args: readonly (JsonValue | null)[];
  readonly globals: Readonly<Record<string, BufferValue>>;
}

/** Edits belong to a name and a signature, so they are back if a change to either is undone. */
export interface FunctionEdits extends SomeInputs {
  readonly function: string;
  readonly signature: string;
}

/** A stage of the pipeline. A pass may run more than once, and its place may change with the source or the release. */
export interface PassChoice {
  readonly name: string;
  readonly stage: number;
}

/** Which of a snapshot's texts: the source, the second text of its comparison, or the visit's own. */
const TEXT_NAMES = ["source", "second", "visit"] as const;
export type TextName = (typeof TEXT_NAMES)[number];

/** A side of the comparison or a stage of the pipeline, which the page runs and steps in place of the user's function. */
export interface Visit {
  readonly kind: "first" | "second" | "stage";
  readonly in: TextName;
  readonly text?: string;
  readonly dump?: number;
  readonly function: string;
  /** Of a stage: the signature of the source's function, whose inputs it takes. */
  readonly signature?: string;
  /** Of a stage, such as `after licm`. */
  readonly title?: string;
  /** Of a side: the counterexample. */
  readonly inputs?: SomeInputs;
  /** Those in any text but the source. */
  readonly breakpoints?: readonly Breakpoint[];
  /** The user has edited its `text` or its `inputs`. */
  readonly isEdited?: boolean;
}

export interface Snapshot {
  readonly phiddle: typeof SNAPSHOT_VERSION;
  readonly source: string;
  readonly dump?: number;
  readonly function?: string;
  /** The inputs that the user set. */
  readonly edits?: SomeInputs;
  /** What inference chose for the others. */
  readonly inferred?: SomeInputs;
  /** The user's inputs for any functions that `edits` is not of. */
  readonly editsByFunction?: readonly FunctionEdits[];
  readonly engine?: EngineName | "both";
  readonly reassociate?: boolean;
  /** The ids of the panels in front. */
  readonly panels?: readonly string[];
  readonly breakpoints?: readonly Breakpoint[];
  readonly step?: number;
  readonly frame?: number;
  readonly comparison?: Comparison;
  readonly pass?: PassChoice;
  readonly dataflow?: DataflowChoice;
  readonly overlay?: GraphOverlay;
  /** If present, `step` and `frame` are of its run. */
  readonly visit?: Visit;
}

/** Its message is a sentence for the user, and names the cause. */
export class SnapshotError extends Error {}

type Carrier = "link" | "file";

const offset = z.optional(z.int());
const value: z.ZodMiniType<JsonValue> = z.lazy(() =>
  z.union([
    scalar,
    z.array(value),
    wholeBuffer,
    z.object({ arg: size, offset }),
    z.object({ global: z.string(), offset }),
  ]),
);
const part = z.union([z.enum(["contents", "dtype", "shape"]), size]);
const wholeBuffer = z.extend(buffer, { data: z.optional(z.array(value)), only: z.optional(z.array(part)) });
const inputs = z.object({ args: z.array(z.nullable(value)), globals: z.record(z.string(), wholeBuffer) });

const ordinal = z.int().check(z.positive());
const breakpoint = z.union([
  z.object({ line: ordinal, hit: z.optional(ordinal) }),
  z.object({ function: z.string(), block: z.string(), hit: z.optional(ordinal) }),
]);

const names = { first: z.optional(z.string()), second: z.optional(z.string()) };
const comparison = z.object({
  // A later release may know more of them.
  basis: z.catch(z.optional(z.enum(BASES)), undefined),
  prefix: z.optional(z.string()),
  text: z.optional(z.string()),
  picks: z.optional(z.object({ ...names, stage: z.optional(size) })),
  pair: z.optional(z.object({ ...names, dump: z.optional(size) })),
  ordinary: z.optional(z.boolean()),
  ranges: z.optional(z.record(z.string(), range)),
  counterexample: z.optional(inputs),
});

const visit = z.object({
  kind: z.enum(["first", "second", "stage"]),
  in: z.enum(TEXT_NAMES),
  text: z.optional(z.string()),
  dump: z.optional(size),
  function: z.string(),
  signature: z.optional(z.string()),
  title: z.optional(z.string()),
  inputs: z.optional(inputs),
  breakpoints: z.optional(z.array(breakpoint)),
  isEdited: z.optional(z.boolean()),
});

const dataflow = z.object({
  function: z.string(),
  subject: z.string(),
  scope: z.optional(z.enum(["block", "value"])),
  lane: z.optional(z.object({ node: z.string(), index: size })),
});

const versioned = z.object({ phiddle: ordinal });
const snapshot = z.object({
  phiddle: z.literal(SNAPSHOT_VERSION),
  source: z.string(),
  dump: z.optional(size),
  function: z.optional(z.string()),
  edits: z.optional(inputs),
  inferred: z.optional(inputs),
  editsByFunction: z.optional(z.array(z.extend(inputs, { function: z.string(), signature: z.string() }))),
  engine: z.optional(z.enum(["wasm", "interpreter", "both"])),
  reassociate: z.optional(z.boolean()),
  panels: z.optional(z.array(z.string())),
  breakpoints: z.optional(z.array(breakpoint)),
  step: z.optional(size),
  frame: z.optional(size),
  comparison: z.optional(comparison),
  pass: z.optional(z.object({ name: z.string(), stage: size })),
  dataflow: z.optional(dataflow),
  overlay: z.optional(z.enum(GRAPH_OVERLAYS)),
  visit: z.optional(visit),
});

/** Neither LLVM IR nor MLIR can begin as a JSON object does. */
export const isSnapshotText = (text: string): boolean => /^\s*\{\s*"\w+"\s*:/.test(text) && text.includes('"phiddle"');

/** JSON escapes lone surrogates, so the text survives UTF-8 whatever the source holds. */
export const formatSnapshot = (moment: Snapshot): string => `${JSON.stringify(moment)}\n`;

/** Unknown fields are dropped. Throws if it is no snapshot that this release reads. */
export function checkSnapshot(json: unknown, carrier: Carrier = "file"): Snapshot {
  checkVersion(z.parse(versioned, json).phiddle, carrier);
  return z.parse(snapshot, json);
}

/** Throws a `SnapshotError`. */
export function parseSnapshot(text: string, carrier: Carrier = "file"): Snapshot {
  try {
    return checkSnapshot(JSON.parse(text.trimStart()), carrier);
  } catch (error) {
    if (error instanceof SnapshotError) throw error;
    throw new SnapshotError(`This ${carrier} is damaged: ${describeFlaw(error)}.`);
  }
}

export function checkVersion(version: number, carrier: Carrier): void {
  if (version <= SNAPSHOT_VERSION) return;
  throw new SnapshotError(
    `This ${carrier} needs a newer Phiddle: its format is version ${version}, and this one reads ${SNAPSHOT_VERSION}.`,
  );
}

function describeFlaw(error: unknown): string {
  if (error instanceof RangeError) return "its values are nested too deeply";
  if (error instanceof SyntaxError) return "it is cut off, or is not JSON";
  const { path } = (error as z.core.$ZodError).issues[0]!;
  return `its field '${path.join(".") || "phiddle"}' is missing or wrong`;
}
