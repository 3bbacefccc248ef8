import type { Dialect } from "../dialect.ts";
import { call, callIndirect, constant } from "./calls.ts";
import { definition, returnOp } from "./definition.ts";

export const func: Dialect = {
  name: "func",
  ops: { func: definition, return: returnOp, call, call_indirect: callIndirect, constant },
  spellings: { func: "func", "builtin.func": "func", return: "return", call: "call", call_indirect: "call_indirect" },
};
