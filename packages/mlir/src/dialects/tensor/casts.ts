// Ops that give the elements of a tensor another type or shape, and leave them where they are.
import { laneBits } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import { destination } from "../../lowering/memory/bufferize.ts";
import { viewAs } from "../../lowering/memory/storage.ts";
import { eraseRank, restoreRank } from "../../lowering/memory/unranked.ts";
import { plainType } from "../../lowering/types.ts";
import { isBuffer, type MlirType } from "../../tree/types.ts";
import { anyBuffer } from "../common/buffer-types.ts";
import { checkCounts } from "../common/checks.ts";
import { parseConversion } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";

function conversion(canConvert: (from: MlirType, to: MlirType) => boolean): OpDefinition {
  return {
    parse: parseConversion,
    verify(op) {
      checkCounts(op, 1, 1);
      const [from, to] = [anyBuffer(op, op.operand(0)), anyBuffer(op, op.result())];
      const hasShape = !isBuffer(from) || !isBuffer(to) || areCompatible(from.shape, to.shape);
      if (hasShape && op.withLocation(() => canConvert(from.element, to.element))) return;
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
        // An unranked tensor that escapes gets storage that is never freed, so any later user may borrow it.
        const buffer = cx.liveness.mayEscape(result) ? destination(cx, op, source) : cx.buffer(source);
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
