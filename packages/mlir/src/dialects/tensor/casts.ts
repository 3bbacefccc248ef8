// Ops that give the elements of a tensor another type or shape, and leave them where they are.
import { laneBits } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import { viewAs } from "../../lowering/storage.ts";
import { destination } from "../../lowering/tensors.ts";
import { plainType } from "../../lowering/types.ts";
import { eraseRank, restoreRank } from "../../lowering/unranked.ts";
import { isBuffer, type MlirType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { anyBuffer } from "../memref/signatures.ts";
import { parseConversion } from "../syntax.ts";

function conversion(canConvert: (from: MlirType, to: MlirType) => boolean): OpDefinition {
  return {
    parse: parseConversion,
    verify(op) {
      checkCounts(op, 1, 1);
      const [from, to] = [anyBuffer(op, op.operand(0)), anyBuffer(op, op.result())];
      const hasShape = !isBuffer(from) || !isBuffer(to) || areCompatible(from.shape, to.shape);
      if (hasShape && op.blame(() => canConvert(from.element, to.element))) return;
      op.fail(`operand type '${from.text}' and result type '${to.text}' are cast incompatible`);
    },
    lower(op, cx) {
      const [source, result] = [op.operand(0), op.result()];
      const { type } = result;
      if (!isBuffer(source.type)) {
        cx.define(result, isBuffer(type) ? restoreRank(cx.b, type, cx.parts(source)) : cx.parts(source));
      } else if (isBuffer(type)) {
        cx.define(result, viewAs(cx.b, type, cx.buffer(source)));
      } else {
        // One that escapes keeps its storage to the end of the run, so anyone may borrow it.
        const buffer = cx.lifetimes.mayEscape(result) ? destination(cx, op, source) : cx.buffer(source);
        cx.define(result, eraseRank(cx.b, buffer));
      }
    },
  };
}

export const cast = conversion((from, to) => from.text === to.text);

export const bitcast = conversion(
  (from, to) =>
    [from, to].every(({ kind }) => kind === "int" || kind === "float") &&
    laneBits(plainType(from)) === laneBits(plainType(to)),
);
