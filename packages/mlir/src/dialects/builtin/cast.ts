// `builtin.unrealized_conversion_cast`, which a partial lowering leaves between two spellings of one value.
import { handOver } from "../../lowering/tensors.ts";
import { typesOf } from "../../tree/operation.ts";
import { listText, type MlirType } from "../../tree/types.ts";
import type { OpDefinition } from "../dialect.ts";

/** The text of a type, with `index` and the signed and unsigned integers as the plain integers that hold them. */
function representation(types: readonly MlirType[]): string {
  return listText(types)
    .replaceAll("index", "i64")
    .replace(/[su](i\d)/g, "$1");
}

export const conversionCast: OpDefinition = {
  parse(p, op) {
    p.typedOperands(op);
    p.expect("to");
    const types = p.commaList(() => p.type());
    p.attributes(op);
    return types;
  },
  lower(op, cx) {
    const [from, to] = [typesOf(op.operands), typesOf(op.results)];
    if (representation(from) !== representation(to)) op.decline(`from (${listText(from)}) to (${listText(to)})`);
    cx.defineAll(op.results, handOver(cx, op, op.operands));
  },
};
