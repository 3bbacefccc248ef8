// The kinds of type that elementwise ops take, under the names that MLIR's messages give them.
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { scalarOf, type MlirType } from "../../tree/types.ts";
import { placeOf } from "../checks.ts";

export interface Constraint {
  readonly description: string;
  readonly accepts: (type: MlirType) => boolean;
}

export const isSignless = (type: MlirType): boolean => type.kind === "int" && type.sign === "";

/** Such scalars, and vectors and tensors of them. */
export function like(description: string, isLane: (lane: MlirType) => boolean): Constraint {
  return { description, accepts: (type) => isLane(scalarOf(type)) };
}

export const BOOLS = like("bool-like", (lane) => lane.text === "i1");
export const FLOATS = like("floating-point-like", (lane) => lane.kind === "float");
export const INTEGERS = like("signless-integer-like", (lane) => isSignless(lane) || lane.kind === "index");
export const FIXED_INTEGERS = like("signless-fixed-width-integer-like", isSignless);

/** Nothing can be said of an op on scalable vectors, 8-bit floats and the like, not even that it is wrong. */
export function declineOpaque(op: Operation, type: MlirType): void {
  if (scalarOf(type).kind === "other" || type.kind === "unranked") op.decline(`on '${type.text}'`);
}

export function checkConstraint(op: Operation, value: MlirValue, { description, accepts }: Constraint): void {
  declineOpaque(op, value.type);
  if (accepts(value.type)) return;
  op.fail(`${placeOf(op, value)} must be ${description}, but got '${value.type.text}'`);
}
