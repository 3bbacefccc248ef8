// What all structured ops come down to: inputs, outputs, a map from the loops to each one's subscripts, and a body.
import type { Size } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { affineDim, type AffineMap } from "../../tree/affine.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isBuffer, type MlirType } from "../../tree/types.ts";
import { checkedGroups } from "../checks.ts";

export interface Operands {
  readonly inputs: readonly MlirValue[];
  readonly outputs: readonly MlirValue[];
}

export interface Structure extends Operands {
  /** The names of the loops, from the outermost. */
  readonly loops: readonly string[];
  /** One for each operand. */
  readonly maps: readonly AffineMap[];
}

/** A dimension of an operand. */
export interface Axis {
  readonly operand: number;
  readonly axis: number;
}

export const shapeOf = ({ type }: MlirValue): readonly Size[] => (isBuffer(type) ? type.shape : []);
export const rankOf = (value: MlirValue): number => shapeOf(value).length;
export const elementOf = ({ type }: MlirValue): MlirType => (isBuffer(type) ? type.element : type);

export const numberedLoops = (count: number): string[] => range(count).map((position) => `d${position}`);

/** The map that picks these of its dimensions. */
export function projection(dims: number, positions: readonly number[]): AffineMap {
  return { dims, symbols: 0, results: positions.map(affineDim) };
}

/** For an op with `operandSegmentSizes`. */
export function groupedOperands(op: Operation): Operands {
  const [inputs = [], outputs = []] = checkedGroups(op, 2);
  return { inputs, outputs };
}

export function indexingMaps(op: Operation): AffineMap[] {
  return op
    .attribute("indexing_maps", "array")
    .items.map((item) => (item.kind === "map" ? item.map : op.fail("attribute 'indexing_maps' must hold affine maps")));
}

/** For each loop, the axes whose subscript is just its counter. They give its size, and so must agree. */
export function axesOfLoops({ loops, maps }: Structure): Axis[][] {
  const axes = loops.map((): Axis[] => []);
  maps.forEach(({ results }, operand) => {
    results.forEach((expr, axis) => {
      if (expr.kind === "dim") axes[expr.position]!.push({ operand, axis });
    });
  });
  return axes;
}

export const axisText = (op: Operation, { operand, axis }: Axis): string =>
  `dimension ${axis} of '${op.operand(operand).name}'`;
