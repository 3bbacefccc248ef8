// Combines lanes into an accumulator, in the order that MLIR's own lowering does, so that floats round alike.
import { laneType, splatOf, type Builder, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { callIntrinsic } from "../../lowering/library.ts";
import type { Operation } from "../../tree/operation.ts";
import { combine, COMBINERS, emptyReduction, identityOf, type CombiningKind } from "../arith/combine.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkEnclosingMask, enclosingMask } from "./memory/mask.ts";
import type { Shape } from "./shapes.ts";

interface Maskable extends Required<Pick<OpDefinition, "parse" | "verify">> {
  maskShape(op: Operation): Shape;
  /** Gives the result, to which only the lanes that are set in `mask` contribute. */
  compute(op: Operation, cx: Lowering, mask: Value | undefined): Value;
}

/** An op that may stand in a `vector.mask`. */
export function maskable(definition: Maskable): OpDefinition {
  return {
    parse: definition.parse,
    verify(op, symbols) {
      definition.verify(op, symbols);
      checkEnclosingMask(op, definition.maskShape(op));
    },
    lower(op, cx) {
      const mask = enclosingMask(op);
      cx.define(op.result(), definition.compute(op, cx, mask && cx.value(mask)));
    },
  };
}

/** The last word of each `llvm.vector.reduce`. */
const REDUCERS: Record<CombiningKind, string> = {
  ...COMBINERS,
  minnumf: "fmin",
  maxnumf: "fmax",
  minimumf: "fminimum",
  maximumf: "fmaximum",
};

interface Folding {
  readonly kind: CombiningKind;
  readonly accumulator: Value | undefined;
  readonly mask: Value | undefined;
  readonly flags?: number;
}

/** All the lanes of a vector to one scalar, from the first to the last. */
export function reduceLanes(b: Builder, vector: Value, { kind, accumulator, mask, flags = 0 }: Folding): Value {
  const element = laneType(vector.type);
  const lanes = mask ? b.select(mask, vector, splatOf(vector.type, identityOf(kind, element))) : vector;
  const reduce = (name: string, args: Value[]): Value =>
    callIntrinsic(b, `vector.reduce.${name}`, element, args, [vector.type], element.kind === "float" ? flags : 0);
  if (element.kind === "float" && (kind === "add" || kind === "mul")) {
    return reduce(`f${kind}`, [accumulator ?? emptyReduction(kind, element), lanes]);
  }
  const reduced = reduce(REDUCERS[kind], [lanes]);
  return accumulator ? combine(b, kind, reduced, accumulator) : reduced;
}

/** Each lane of a vector into the same lane of the accumulator. */
export function accumulate(b: Builder, term: Value, { kind, accumulator, mask }: Folding): Value {
  if (!accumulator) return term;
  const combined = combine(b, kind, accumulator, term);
  return mask ? b.select(mask, combined, accumulator) : combined;
}
