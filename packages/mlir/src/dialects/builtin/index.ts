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
  // One that is a member of a module is neither verified nor lowered as an op.
  verify: (op) => op.decline(`in '${op.parent?.name}'`),
  lower: lowersElsewhere,
};

export const builtin: Dialect = {
  name: "builtin",
  ops: { module, unrealized_conversion_cast: conversionCast },
  spellings: { module: "module", unrealized_conversion_cast: "unrealized_conversion_cast" },
};
