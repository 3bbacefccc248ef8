import { lowersElsewhere, type Dialect, type OpDefinition } from "../dialect.ts";
import { conversionCast } from "./cast.ts";

const module: OpDefinition = {
  isIsolated: true,
  isSymbolTable: true,
  hasNoTerminator: true,
  parse(p, op) {
    if (p.isAt("@")) p.symbol();
    p.attributes(op, "attributes");
    p.region(op);
    return [];
  },
  lower: lowersElsewhere,
};

export const builtin: Dialect = {
  name: "builtin",
  ops: { module, unrealized_conversion_cast: conversionCast },
  spellings: { module: "module", unrealized_conversion_cast: "unrealized_conversion_cast" },
};
