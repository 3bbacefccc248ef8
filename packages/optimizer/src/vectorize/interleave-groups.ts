// Interleave groups: strided accesses that together cover every field of an array of records, such as pixels or complex
// numbers. The group becomes one wide load or store, and shuffles that separate or interleave the fields.
import type { Instruction } from "@phiddle/ir";
import { accessedType, layoutOf } from "../analysis/accesses.ts";
import type { Dependence, StridedAccess } from "../analysis/strided-accesses.ts";
import { constantOf, minus } from "../analysis/polynomial.ts";

const MAX_FIELDS = 4n;

/** For each access in a group, all the group's members, in the order of memory. */
export type InterleaveGroups = ReadonlyMap<Instruction, readonly StridedAccess[]>;

function fieldsFrom(first: StridedAccess, accesses: readonly StridedAccess[]): StridedAccess[] | undefined {
  const { inst, size, stride, address } = first;
  if (!stride || stride <= size || stride > size * MAX_FIELDS || stride % size !== 0n) return undefined;
  const isAt = (offset: bigint, other: StridedAccess): boolean =>
    other.inst.op === inst.op &&
    other.stride === stride &&
    accessedType(other.inst) === accessedType(inst) &&
    constantOf(minus(other.address.start, address.start), layoutOf(inst).indexBits()) === offset;
  const fields = [first];
  for (let offset = size; offset < stride; offset += size) {
    const field = accesses.find((other) => isAt(offset, other));
    if (!field) return undefined;
    fields.push(field);
  }
  return fields;
}

/** `accesses` are in the order of the loop's body. */
export function findInterleaveGroups(
  accesses: readonly StridedAccess[],
  dependences: readonly Dependence[],
): InterleaveGroups {
  /** A group's stores sink to the last of them, so no access in between may depend on one. */
  const canWait = (fields: readonly StridedAccess[]): boolean => {
    const last = accesses.findLastIndex((access) => fields.includes(access));
    return dependences.every(
      ({ earlier, later }) => !fields.includes(earlier) || fields.includes(later) || accesses.indexOf(later) > last,
    );
  };
  const groups = new Map<Instruction, readonly StridedAccess[]>();
  for (const first of accesses) {
    const fields = fieldsFrom(first, accesses);
    if (!fields || fields.some(({ inst }) => groups.has(inst))) continue;
    if (first.inst.op === "store" && !canWait(fields)) continue;
    for (const { inst } of fields) groups.set(inst, fields);
  }
  return groups;
}
