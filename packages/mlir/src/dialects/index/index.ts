import { BOOL, INDEX } from "../../tree/types.ts";
import type { Dialect } from "../dialect.ts";
import { ARITHMETIC } from "./arithmetic.ts";
import { constantOf, sizeof } from "./constants.ts";

export const indexDialect: Dialect = {
  name: "index",
  ops: { ...ARITHMETIC, constant: constantOf(INDEX), "bool.constant": constantOf(BOOL), sizeof },
};
