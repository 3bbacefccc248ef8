// Accesses that between them cover every field of an array of records, such as pixels or complex numbers.
// The records are read or written whole, and shuffles part or join the fields.
import type { Instruction } from "@phiddle/ir";
import { accessedType, layoutOf } from "../analysis/accesses.ts";
import type { Dependence, Stream } from "../analysis/dependences.ts";
import { constantOf, minus } from "../analysis/polynomial.ts";

const MOST_FIELDS = 4n;

/** For each such access, the streams of all its record's fields, in the order of memory. */
export type Records = ReadonlyMap<Instruction, readonly Stream[]>;

function fieldsFrom(first: Stream, streams: readonly Stream[]): Stream[] | undefined {
  const { inst, size, stride, address } = first;
  if (!stride || stride <= size || stride > size * MOST_FIELDS || stride % size !== 0n) return undefined;
  const isAt = (offset: bigint, other: Stream): boolean =>
    other.inst.op === inst.op &&
    other.stride === stride &&
    accessedType(other.inst) === accessedType(inst) &&
    constantOf(minus(other.address.start, address.start), layoutOf(inst).indexBits()) === offset;
  const fields = [first];
  for (let offset = size; offset < stride; offset += size) {
    const field = streams.find((other) => isAt(offset, other));
    if (!field) return undefined;
    fields.push(field);
  }
  return fields;
}

/** `streams` are in the order of the loop's body. */
export function findRecords(streams: readonly Stream[], dependences: readonly Dependence[]): Records {
  /** Stores wait for the last of their record, so nothing on the way may depend on one. */
  const canWait = (fields: readonly Stream[]): boolean => {
    const last = streams.findLastIndex((stream) => fields.includes(stream));
    return dependences.every(
      ({ earlier, later }) => !fields.includes(earlier) || fields.includes(later) || streams.indexOf(later) > last,
    );
  };
  const records = new Map<Instruction, readonly Stream[]>();
  for (const first of streams) {
    const fields = fieldsFrom(first, streams);
    if (!fields || fields.some(({ inst }) => records.has(inst))) continue;
    if (first.inst.op === "store" && !canWait(fields)) continue;
    for (const { inst } of fields) records.set(inst, fields);
  }
  return records;
}
