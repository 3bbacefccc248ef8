// The `ub` dialect: poison, and the point that no run may reach.
import { poisonOf } from "@phiddle/ir";
import { BufferRef } from "../../lowering/memory/buffer.ts";
import { partTypes } from "../../lowering/types.ts";
import { checkCounts } from "../common/checks.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";

const poison: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    if (p.isAt("<")) p.skipBrackets();
    return [p.colonType()];
  },
  verify: (op) => checkCounts(op, 0, 1),
  lower(op, cx) {
    const { type } = op.result();
    if (type.kind === "tensor") op.unsupported(`of '${type.text}'`);
    const parts = partTypes(type).map(poisonOf);
    cx.define(op.result(), type.kind === "memref" ? BufferRef.fromParts(type, parts) : parts);
  },
};

const unreachable: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    p.attributes(op);
    return [];
  },
  verify: (op) => checkCounts(op, 0, 0),
  lower(_op, cx) {
    cx.b.terminate("unreachable", [], []);
  },
};

export const ub: Dialect = { name: "ub", ops: { poison, unreachable } };
