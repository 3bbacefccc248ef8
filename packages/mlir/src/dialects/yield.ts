// The terminators that end the regions of several dialects.
import { checkParent } from "./checks.ts";
import { lowersElsewhere, type OpDefinition } from "./dialect.ts";
import { parseYield } from "./syntax.ts";

/** A terminator that hands its operands to its parent, which checks and lowers it. */
export function yieldTo(...parents: string[]): OpDefinition {
  return {
    isTerminator: true,
    parse: parseYield,
    verify: (op) => checkParent(op, parents),
    lower: lowersElsewhere,
  };
}
