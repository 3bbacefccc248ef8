// Rules for casts of casts.
import { Flag } from "@phiddle/ir";
import type { Rule } from "./operators.ts";

export const combineCast: Rule = ({ op, type, operands: [inner] }, builder) => {
  if (inner?.kind !== "instruction") return undefined;
  if (op === "trunc" && inner.op === "trunc") return builder.cast("trunc", inner.operand(0), type);
  if (inner.op !== "sext" && inner.op !== "zext") return undefined;
  if (op === "trunc") return builder.resize(inner.operand(0), type, inner.op);
  if (op === "sext" || op === inner.op) return builder.cast(inner.op, inner.operand(0), type, inner.flags & Flag.nneg);
  return undefined;
};
