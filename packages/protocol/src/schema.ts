// The shape of a request. Whether a value fits its parameter is checked later, where its type is known.
import { Fault } from "@phiddle/ir";
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import {
  LANGUAGE_NAMES,
  type BufferValue,
  type CompareOptions,
  type EmitOptions,
  type JsonValue,
  type RunOptions,
  type SourceRequest,
} from "./index.ts";
import { buffer, range, size } from "./value-schemas.ts";

export type Request =
  | ({ readonly command: "check" } & SourceRequest)
  | ({ readonly command: "run" } & RunOptions)
  | ({ readonly command: "compare" } & CompareOptions)
  | ({ readonly command: "emit" } & EmitOptions);

/** The small edition of Zod loads faster, but brings no messages of its own. */
const { localeError } = english();

/** Inference takes a dimension from each level of an array type, which may nest 256 deep. */
const MAX_DIMENSIONS = 300;

/** Contents under a wrong name, or left out of a reply, must not pass for a buffer of zeros. */
const givenBuffer = z.looseObject(buffer.shape).check(({ value, issues }) => {
  if (value.data || value.fill || value.base64 !== undefined) return;
  const stray = Object.keys(value).find((field) => !Object.hasOwn(buffer.shape, field));
  if (stray === undefined) return;
  issues.push({
    code: "custom",
    input: value,
    path: [stray],
    message: 'Give the contents as "data", "base64" or "fill"',
  });
});

const common = {
  source: z.string(),
  language: z.optional(z.enum(LANGUAGE_NAMES)),
  dump: z.optional(size),
  seconds: z.optional(z.number().check(z.positive())),
  reassociate: z.optional(z.boolean()),
  function: z.optional(z.string()),
};

const inputs = {
  args: z.optional(z.array(z.custom<JsonValue | null>())),
  globals: z.optional(z.record(z.string(), givenBuffer)),
};

const counterpart = z.strictObject({
  source: z.optional(z.string()),
  function: z.optional(z.string()),
  dump: z.optional(size),
  stage: z.optional(z.int().check(z.gte(-1))),
});

const request = z.discriminatedUnion("command", [
  z.strictObject({ command: z.literal("check"), ...common }),
  z.strictObject({
    command: z.literal("run"),
    ...common,
    ...inputs,
    engine: z.optional(z.enum(["interpreter", "wasm"])),
  }),
  z.strictObject({
    command: z.literal("compare"),
    ...common,
    ...inputs,
    against: z.optional(z.union([z.literal("checks"), counterpart], 'Expected "checks", or an object')),
    prefix: z.optional(z.string()),
    trials: z.optional(z.int().check(z.positive())),
    ordinary: z.optional(z.boolean()),
    ranges: z.optional(z.record(z.string(), range)),
  }),
  z.strictObject({
    command: z.literal("emit"),
    ...common,
    to: z.enum(["llvm", "dot", "wat", "wasm"]),
    passes: z.optional(z.array(z.string())),
  }),
]);

function parse<T>(schema: z.core.$ZodType<T>, value: unknown, subject: string): T {
  const result = z.safeParse(schema, value, { error: localeError });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Fault("invalid", `${subject}${path.length > 0 ? `'s '${path.join(".")}'` : ""} is wrong. ${message}`);
}

export const parseRequest = (value: unknown): Request => parse(request, value, "the request");

export function parseBuffer(value: unknown, name: string): BufferValue {
  const parsed = parse(givenBuffer, value, name);
  if (parsed.shape.length <= MAX_DIMENSIONS) return parsed;
  throw new Fault("limit", `${name} may have at most ${MAX_DIMENSIONS} dimensions`);
}
