// The optional clauses between an op's operands and its type, such as `fastmath<...>` and `overflow<...>`: from text to
// attribute, and on to an instruction's flags.
import { FAST_MATH, Flag } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";

interface FlagSet {
  readonly keyword: string;
  readonly attribute: string;
  readonly flags: ReadonlyMap<string, number>;
}

const named = (...names: (keyof typeof Flag)[]): [string, number][] => names.map((name) => [name, Flag[name]]);

const FAST_MATH_FLAGS: FlagSet = {
  keyword: "fastmath",
  attribute: "fastmath",
  flags: new Map([
    ["none", 0],
    ...named("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"),
    ["fast", FAST_MATH],
  ]),
};

const OVERFLOW_FLAGS: FlagSet = {
  keyword: "overflow",
  attribute: "overflowFlags",
  flags: new Map([["none", 0], ...named("nsw", "nuw")]),
};

function parseFlags(p: Parser, op: Operation, { keyword, attribute }: FlagSet): void {
  if (p.accept(keyword)) op.attributes.set(attribute, p.strippedAttribute(`arith.${keyword}`));
}

function readFlags(op: Operation, { keyword, attribute, flags }: FlagSet): number {
  const words = op.optional(attribute, "other")?.body.split(",") ?? [];
  const flagOf = (word: string): number =>
    flags.get(word) ?? op.fail(`expected ${keyword} flag '${word}' to be one of: ${[...flags.keys()].join(", ")}`);
  return words.reduce((all, word) => all | flagOf(word.trim()), 0);
}

export const parseFastMath = (p: Parser, op: Operation): void => parseFlags(p, op, FAST_MATH_FLAGS);
export const parseOverflow = (p: Parser, op: Operation): void => parseFlags(p, op, OVERFLOW_FLAGS);
export const fastMathFlags = (op: Operation, attribute = FAST_MATH_FLAGS.attribute): number =>
  readFlags(op, { ...FAST_MATH_FLAGS, attribute });
export const overflowFlags = (op: Operation): number => readFlags(op, OVERFLOW_FLAGS);

export interface FlagClause {
  readonly parse: (p: Parser, op: Operation) => void;
  /** Checks the clause's attribute, and gives the instruction flags that it stands for. */
  readonly flags: (op: Operation) => number;
}

export const NO_CLAUSE: FlagClause = { parse: () => undefined, flags: () => 0 };
export const FASTMATH: FlagClause = { parse: parseFastMath, flags: fastMathFlags };
export const OVERFLOW: FlagClause = { parse: parseOverflow, flags: overflowFlags };

export const EXACT: FlagClause = {
  parse(p, op) {
    if (p.accept("exact")) op.attributes.set("isExact", { kind: "unit" });
  },
  flags: (op) => (op.optional("isExact", "unit") ? Flag.exact : 0),
};

/** In the order of their numbers in the generic form. */
const ROUNDING_MODES = ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"];

export const ROUNDING_AND_FASTMATH: FlagClause = {
  parse(p, op) {
    const mode = ROUNDING_MODES.findIndex((word) => p.accept(word));
    if (mode >= 0) op.attributes.set("roundingmode", intAttribute(mode));
    parseFastMath(p, op);
  },
  flags(op) {
    const mode = op.attributes.has("roundingmode") ? op.integer("roundingmode") : 0;
    const name =
      ROUNDING_MODES[mode] ?? op.fail("attribute 'roundingmode' failed to satisfy constraint: rounding mode");
    if (mode !== 0) op.unsupported(`with the rounding mode '${name}'`);
    return fastMathFlags(op);
  },
};
