// The frame of every structured op: all are checked and lowered alike, from their structure.
import type { Operation } from "../../tree/operation.ts";
import type { OpDefinition } from "../dialect.ts";
import { lowerStructure } from "./nest.ts";
import type { Structure } from "./structure.ts";
import { verifyStructure } from "./verify.ts";

export interface StructuredOp extends OpDefinition {
  /** Checks what is particular to the op on the way. */
  structureOf(op: Operation): Structure;
}

export function structured(parse: OpDefinition["parse"], structureOf: StructuredOp["structureOf"]): StructuredOp {
  return {
    parse,
    structureOf,
    verify: (op) => verifyStructure(op, structureOf(op)),
    lower: (op, cx) => lowerStructure(op, cx, structureOf(op)),
  };
}
