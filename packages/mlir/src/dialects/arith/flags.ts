// The `fastmath<...>` and `overflow<...>` of an op, from its text to its attribute and on to an instruction's flags.
import { FAST_MATH, Flag } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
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
