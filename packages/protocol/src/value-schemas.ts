// The shapes of values, which requests and links share. The page imports this, hence the small edition of Zod.
import * as z from "zod/mini";
import { parseRange, RANGE_HELP } from "./ranges.ts";
import { DTYPES, type JsonValue } from "./values.ts";

export const scalar = z.union([z.number(), z.boolean(), z.string()]);
export const size = z.int().check(z.nonnegative());
export const range = z.string().check(z.refine((text) => parseRange(text) !== undefined, RANGE_HELP));

const fill = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("constant"), value: scalar }),
  z.object({ kind: z.literal("ramp"), start: z.number(), step: z.number() }),
  z.object({ kind: z.literal("identity") }),
  z.object({ kind: z.literal("random"), low: z.number(), high: z.number(), seed: z.int() }),
]);

/** Does not look at the elements of `data`. */
export const buffer = z.object({
  dtype: z.enum(DTYPES),
  shape: z.array(size),
  data: z.optional(z.custom<JsonValue[]>(Array.isArray, "expected an array")),
  base64: z.optional(z.base64()),
  fill: z.optional(fill),
  offset: z.optional(size),
  role: z.optional(z.enum(["constant", "function"])),
});
