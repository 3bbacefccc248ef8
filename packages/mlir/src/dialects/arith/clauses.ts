// The optional words between an op's operands and its type.
import { Flag } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { fastMathFlags, overflowFlags, parseFastMath, parseOverflow } from "./flags.ts";

export interface Clause {
  readonly parse: (p: Parser, op: Operation) => void;
  /** Checks the clause's attribute, and gives the instruction flags that it stands for. */
  readonly flags: (op: Operation) => number;
}

export const NO_CLAUSE: Clause = { parse: () => undefined, flags: () => 0 };
export const FASTMATH: Clause = { parse: parseFastMath, flags: fastMathFlags };
export const OVERFLOW: Clause = { parse: parseOverflow, flags: overflowFlags };

export const EXACT: Clause = {
  parse(p, op) {
    if (p.accept("exact")) op.attributes.set("isExact", { kind: "unit" });
  },
  flags: (op) => (op.optional("isExact", "unit") ? Flag.exact : 0),
};

/** In the order of their numbers in the generic form. */
const ROUNDING_MODES = ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"];

export const ROUNDING_AND_FASTMATH: Clause = {
  parse(p, op) {
    const mode = ROUNDING_MODES.findIndex((word) => p.accept(word));
    if (mode >= 0) op.attributes.set("roundingmode", intAttribute(mode));
    parseFastMath(p, op);
  },
  flags(op) {
    const mode = op.attributes.has("roundingmode") ? op.integer("roundingmode") : 0;
    const name =
      ROUNDING_MODES[mode] ?? op.fail("attribute 'roundingmode' failed to satisfy constraint: rounding mode");
    if (mode !== 0) op.decline(`with the rounding mode '${name}'`);
    return fastMathFlags(op);
  },
};
