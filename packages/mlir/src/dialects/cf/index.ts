import type { Dialect } from "../dialect.ts";
import { assert } from "./assert.ts";
import { branch, conditionalBranch, switchOp } from "./branches.ts";

export const cf: Dialect = {
  name: "cf",
  ops: { assert, br: branch, cond_br: conditionalBranch, switch: switchOp },
  spellings: { assert: "assert", br: "br", cond_br: "cond_br", switch: "switch" },
};
