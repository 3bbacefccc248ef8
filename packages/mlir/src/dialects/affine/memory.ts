// Loads and stores of one element, prefetches, and DMA.
import { loadElement, storeElement } from "../../lowering/storage.ts";
import { INDEX, isSameType } from "../../tree/types.ts";
import { checkTypes } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { skipPrefetchHints } from "../syntax.ts";
import { addAccess, checkAccess, checkedPlace, parseAccess, parseMemrefType } from "./access.ts";

export const load: OpDefinition = {
  parse(p, op) {
    const access = parseAccess(p);
    const type = parseMemrefType(p, op);
    addAccess(p, op, access, type);
    return [type.element];
  },
  verify: (op) => checkTypes(op, op.results, [checkAccess(op, 0).element], "result", "the memref's element type"),
  lower(op, cx) {
    cx.define(op.result(), loadElement(cx.b, ...checkedPlace(op, cx, 0)));
  },
};

export const store: OpDefinition = {
  parse(p, op) {
    const value = p.use();
    p.expect(",");
    const access = parseAccess(p);
    const type = parseMemrefType(p, op);
    p.addOperands(op, [value], type.element);
    addAccess(p, op, access, type);
    return [];
  },
  verify(op) {
    if (!isSameType(checkAccess(op, 1).element, op.operand(0).type)) {
      op.fail("value to store must have the same type as memref element type");
    }
  },
  lower(op, cx) {
    storeElement(cx.b, ...checkedPlace(op, cx, 1), cx.value(op.operand(0)));
  },
};

/** Only a hint, so it does nothing, and may be out of bounds. */
export const prefetch: OpDefinition = {
  parse(p, op) {
    const access = parseAccess(p);
    skipPrefetchHints(p);
    addAccess(p, op, access, parseMemrefType(p, op));
    return [];
  },
  verify(op) {
    checkAccess(op, 0);
  },
  lower() {},
};

/** Accesses, then counts. Read but not run: what a transfer does is up to its target. */
function dmaOp(...maps: string[]): OpDefinition {
  return {
    parse(p, op) {
      const accesses = maps.map(() => {
        const access = parseAccess(p);
        p.expect(",");
        return access;
      });
      const counts = p.uses();
      p.attributes(op);
      const types = p.colonTypes();
      if (types.length !== maps.length) p.fail(`expected ${maps.length} types`, op.nameOrigin);
      accesses.forEach((access, position) => addAccess(p, op, access, types[position]!, maps[position]));
      p.addOperands(op, counts, INDEX);
      return [];
    },
    lower: (op) => op.decline("(direct memory access)"),
  };
}

export const dmaStart = dmaOp("src_map", "dst_map", "tag_map");
export const dmaWait = dmaOp("tag_map");
