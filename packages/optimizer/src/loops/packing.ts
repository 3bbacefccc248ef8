// Tiling for the cache, by packing (Goto and van de Geijn). A panel that a loop reads again in every iteration is first
// copied to the stack, in the order in which the tile reads it.
//
//   for j by 8 { for i { for k { ... b[k][j..j+8] ... } } }
//   =>  for j by 8 { for k { p[k] = b[k][j..j+8] }  for i { for k { ... p[k] ... } } }
//
// The copy fills whole lines of the cache and evicts none of its own, however long the rows of `b` are. If its lanes lie
// down a column, it is also transposed once instead of each time.
import type { Instruction } from "@phiddle/ir";
import { extremesOf, isFixedAlong } from "../analysis/affine.ts";
import { type Condition, nonNegative } from "../analysis/conditions.ts";
import { allOf } from "../analysis/dependences.ts";
import { isStore } from "../analysis/memory-access.ts";
import { atom, constant, minus, times, ZERO } from "../analysis/polynomial.ts";
import type { TileShape } from "./frame.ts";
import { isUnchanged, movingAccessesOf } from "./registers.ts";
import { type Access, depthOf, isInnermost, isLevel, lastOf, type Level } from "./tree.ts";
import type { Frame } from "./values.ts";

/** In bytes: a quarter of the stack. */
const LARGEST_PANEL = 8 * 2 ** 20;

/** The loads of an innermost loop that make a panel for the loop just around it. */
export interface Panels {
  readonly inner: Level;
  readonly loads: readonly Access[];
}

/** `outer` is the shape of the tile around the level. A panel differs only along its lanes and the inner loop. */
export function panelsOf(level: Level, outer: TileShape): Panels | undefined {
  const [inner, ...others] = level.body.filter(isLevel);
  const { axis, widths } = outer;
  if (axis === undefined || !inner || others.length > 0 || !isInnermost(inner) || inner.mayBeEmpty) return undefined;
  if (!isFixedAlong(lastOf(inner), depthOf(level))) return undefined;
  const isPanel = (access: Access): boolean =>
    !isStore(access) &&
    [...widths, 2].every((width, depth) => width === 1 || isFixedAlong(access, depth) !== (depth === axis));
  const loads = movingAccessesOf(inner).filter(isPanel);
  return loads.length > 0 ? { inner, loads } : undefined;
}

export function packingLegality(
  level: Level,
  { inner, loads }: Panels,
  { widths, axis }: TileShape,
): Condition[] | undefined {
  const bytes = loads.reduce((sum, { size }) => sum + Number(size) * widths[axis!]!, 0);
  const [, last] = extremesOf(lastOf(inner), level.bounds, () => {});
  const fits = nonNegative(minus(constant(Math.floor(LARGEST_PANEL / bytes) - 1), last));
  return allOf([[fits], ...loads.map((load) => isUnchanged(load, level))]);
}

/** The access that takes the place of a load once its panel is in `buffer`. `inst` is any load from that. */
export function packedAccessOf(load: Access, buffer: Instruction, inst: Instruction, frame: Frame): Access {
  const [axis, size] = [frame.axis!, constant(load.size)];
  const steps = load.bounds
    .map(() => ZERO)
    .with(axis, size)
    .with(-1, times(size, constant(frame.widths[axis]!)));
  return { ...load, inst, base: buffer, start: minus(atom(buffer), times(size, frame.iterations[axis]!)), steps };
}
