// The memory of a vector loop: which accesses move together, whether they may run in their new order, and what must be
// checked before the loop for that.
import { I64, type Instruction, memoryAfter, type Value } from "@phiddle/ir";
import { accessedType, layoutOf } from "../analysis/accesses.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import { type Condition, mergeConditions } from "../analysis/conditions.ts";
import { allOf, ANY, independence } from "../analysis/dependences.ts";
import { type MemoryAccess, strideAlong } from "../analysis/memory-access.ts";
import { constant, constantOf, iterationOf, minus, polynomialKey } from "../analysis/polynomial.ts";
import { type AddRecurrence, valueAt } from "../analysis/scalar-evolution.ts";
import type { Expander } from "../emit/expander.ts";
import { accessPatternOf } from "../target.ts";
import { type FlatAccess, type FlatLoop, maskOf } from "./flat-loop.ts";

const MAX_FIELDS = 8n;
/** In bytes. A walk downwards is checked whole, so it needs an end even if its loop is not counted. */
const FARTHEST_BACK = 2n ** 24n;

export const addressOf = ({ start, steps }: MemoryAccess): AddRecurrence => ({ start, step: steps[0]! });
export const strideOf = ({ affine }: FlatAccess): bigint | undefined => affine && strideAlong(affine, 0);

/**
 * Interleave groups: strided accesses that together cover every field of an array of records, such as pixels or complex
 * numbers. For each member, all the members in the order of memory. A group's stores wait for the last of them.
 */
export type InterleaveGroups = ReadonlyMap<Instruction, readonly FlatAccess[]>;

function fieldsFrom(first: FlatAccess, accesses: readonly FlatAccess[]): FlatAccess[] | undefined {
  const { inst, affine } = first;
  const { size, start } = affine!;
  const stride = strideOf(first);
  if (!stride || stride <= size || stride > size * MAX_FIELDS || stride % size !== 0n) return undefined;
  const isAt = (offset: bigint, other: FlatAccess): boolean =>
    other.inst.op === inst.op &&
    strideOf(other) === stride &&
    accessedType(other.inst) === accessedType(inst) &&
    constantOf(minus(other.affine!.start, start), layoutOf(inst).indexBits()) === offset;
  const fields = [first];
  for (let offset = size; offset < stride; offset += size) {
    const field = accesses.find((other) => isAt(offset, other));
    if (!field) return undefined;
    fields.push(field);
  }
  return fields;
}

export function findInterleaveGroups(candidates: readonly FlatAccess[]): InterleaveGroups {
  const accesses = candidates.filter(({ inst, affine }) => affine && !maskOf(inst));
  const groups = new Map<Instruction, readonly FlatAccess[]>();
  for (const first of accesses) {
    const fields = fieldsFrom(first, accesses);
    if (fields?.every(({ inst }) => !groups.has(inst))) for (const { inst } of fields) groups.set(inst, fields);
  }
  return groups;
}

/** Two accesses that may alias, in the program's order. At least one is a store. */
export type Conflict = readonly [earlier: FlatAccess, later: FlatAccess];

export function findConflicts(accesses: readonly FlatAccess[], aliases: AliasAnalysis): Conflict[] {
  return accesses.flatMap((later, index) =>
    accesses
      .slice(0, index)
      .filter((earlier) => aliases.mayEverConflict(earlier.source, later.source))
      .map((earlier) => [earlier, later] as const),
  );
}

/**
 * The conflicts whose later access is needed by the earlier one's next iteration, or must come before it. In lanes the
 * two have to change places.
 */
export function backwardAmong(conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.filter(
    ([{ affine: earlier }, { affine: later }]) =>
      earlier &&
      later &&
      earlier.base === later.base &&
      !independence(later, earlier, [[1, 1]]) &&
      independence(earlier, later, [[0, 1]]),
  );
}

/** A load of one place runs once, before the loop. */
export const isHoisted = (access: FlatAccess): boolean => access.inst.op === "load" && strideOf(access) === 0n;

/**
 * The conditions under which that many iterations may run at once, or `undefined` if they may not. The accesses must be
 * affine. `timeOf` orders them in the vector loop, where each runs for all lanes before the next runs for any.
 */
export function conditionsForLanes(
  conflicts: readonly Conflict[],
  timeOf: (access: FlatAccess) => number,
  lanes: number,
): Condition[] | undefined {
  function* answers(): Generator<Condition[] | undefined> {
    for (const [earlier, later] of conflicts) {
      const [first, second] = [earlier.affine!, later.affine!];
      if (isHoisted(earlier)) yield independence(second, first, [ANY]);
      else if (isHoisted(later)) yield independence(first, second, [ANY]);
      else if (timeOf(earlier) < timeOf(later)) yield independence(second, first, [[1, lanes - 1]]);
      else if (timeOf(earlier) > timeOf(later)) yield independence(first, second, [[0, lanes - 1]]);
    }
  }
  const conditions = allOf(answers());
  return conditions && mergeConditions(conditions);
}

/** Whether an access can run on whole vectors, and a check can tell that they all lie in memory. */
export function canBeDereferenceable(access: FlatAccess): boolean {
  const pattern = accessPatternOf(access.inst, strideOf(access));
  return pattern === "uniform" ? access.inst.op === "load" : pattern !== "scattered";
}

/** Whether every iteration touches the same place anyway. */
export function isAlwaysTouched({ affine }: FlatAccess, flat: FlatLoop): boolean {
  const keyOf = ({ start, steps, size }: MemoryAccess): string =>
    [size, ...[start, ...steps].map(polynomialKey)].join();
  const others = flat.leaves ? [] : [...flat.accesses.values()];
  return others.some((other) => other.affine && !maskOf(other.inst) && keyOf(other.affine) === keyOf(affine!));
}

/**
 * Lowers a trip count until an access lies in memory in all those iterations. It may then run where the program would
 * not have run it, as WebAssembly's memory has no holes.
 */
export function emitTripsInMemory(access: FlatAccess, trips: Value, code: Expander): Value {
  const [address, { size }, stride] = [addressOf(access.affine!), access.affine!, strideOf(access)!];
  if (stride > 0n) {
    const bytes = memoryAfter(code.builder, code.pointer(address.start));
    return code.binary("umin", trips, code.binary("udiv", bytes, stride));
  }
  const most = stride < 0n ? code.binary("umin", trips, FARTHEST_BACK / -stride) : trips;
  const lowest = valueAt(address, minus(iterationOf(most), constant(1)));
  const span = code.integer(minus(address.start, minus(lowest, constant(size))), I64);
  return code.onlyIf(
    code.compare("uge", code.resize(memoryAfter(code.builder, code.pointer(lowest)), I64), span),
    most,
  );
}
