// A moment of the page as plain JSON: what a link, a saved file and a draft hold. docs/links.md is the promise.
import * as z from "zod/mini";
import type { Breakpoint } from "../debug.ts";
import type { EngineName } from "../messages.ts";
import { buffer, scalar, size } from "../value-schemas.ts";
import type { BufferValue, JsonValue } from "../values.ts";
import { BASES, type Comparison } from "./comparison.ts";

export const SNAPSHOT_VERSION = 1;
export const SNAPSHOT_EXTENSION = ".phiddle";

/** As in a request: an argument that is `null`, and a global that is absent, is left open. */
export interface SomeInputs {
  readonly args: readonly (JsonValue | null)[];
  readonly globals: Readonly<Record<string, BufferValue>>;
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
  readonly engine?: EngineName | "both";
  readonly reassociate?: boolean;
  /** The ids of the panels in front. */
  readonly panels?: readonly string[];
  readonly breakpoints?: readonly Breakpoint[];
  readonly step?: number;
  readonly frame?: number;
  readonly comparison?: Comparison;
}

/** Its message is a sentence for the user, and names the cause. */
export class SnapshotError extends Error {}

type Carrier = "link" | "file";

const value: z.ZodMiniType<JsonValue> = z.lazy(() =>
  z.union([scalar, z.array(value), wholeBuffer, z.object({ arg: size, offset: z.optional(z.int()) })]),
);
const wholeBuffer = z.extend(buffer, { data: z.optional(z.array(value)) });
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
  counterexample: z.optional(inputs),
});

const versioned = z.object({ phiddle: ordinal });
const snapshot = z.object({
  phiddle: z.literal(SNAPSHOT_VERSION),
  source: z.string(),
  dump: z.optional(size),
  function: z.optional(z.string()),
  edits: z.optional(inputs),
  inferred: z.optional(inputs),
  engine: z.optional(z.enum(["wasm", "interpreter", "both"])),
  reassociate: z.optional(z.boolean()),
  panels: z.optional(z.array(z.string())),
  breakpoints: z.optional(z.array(breakpoint)),
  step: z.optional(size),
  frame: z.optional(size),
  comparison: z.optional(comparison),
});

/** Neither LLVM IR nor MLIR can begin as a JSON object does. */
export const isSnapshotText = (text: string): boolean => /^\s*\{\s*"\w+"\s*:/.test(text) && text.includes('"phiddle"');

/** JSON escapes lone surrogates, so the text survives UTF-8 whatever the source holds. */
export const formatSnapshot = (moment: Snapshot): string => `${JSON.stringify(moment)}\n`;

/** Unknown fields are dropped. Throws a `SnapshotError`. */
export function parseSnapshot(text: string, carrier: Carrier = "file"): Snapshot {
  try {
    const json: unknown = JSON.parse(text.trimStart());
    checkVersion(z.parse(versioned, json).phiddle, carrier);
    return z.parse(snapshot, json);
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
