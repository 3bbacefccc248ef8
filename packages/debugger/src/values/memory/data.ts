// A datum is a type laid over bits. The bits may be in memory or in registers, and an optimised variable may have some
// in each, and have lost the rest.
import {
  type Allocation,
  type ByteRange,
  overlaps,
  type Cause,
  type Lane,
  type MemoryAccess,
  type State,
} from "@phiddle/interpreter";
import { type DataMember, type DataType, type VariantsData, indexBy } from "@phiddle/ir";

/** Why there is no value to show, in the words that are shown in its place. */
export type Absence = string;

export const OPTIMISED_OUT: Absence = "optimised out";

/** The bits from `start` up to `end`. Offsets count from the start of the whole variable or allocation. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  read(offset: number, width: number): Lane | Absence;
  /** Whether the last step wrote any of them. */
  isChanged(offset: number, width: number): boolean;
  /** Absent unless they are in memory. */
  bytesAt?(offset: number, width: number): ByteRange;
}

export interface Datum {
  readonly type: DataType;
  readonly pieces: readonly Piece[];
  readonly offset: number;
}

export const absentPiece = (start: number, end: number, why: Absence): Piece => ({
  start,
  end,
  read: () => why,
  isChanged: () => false,
});

function slice({ bits, provenance, taint }: Lane, offset: number, width: number): Lane {
  const part = (whole: bigint): bigint => BigInt.asUintN(width, whole >> BigInt(offset));
  const kept = taint && { ...taint, poison: part(taint.poison), undef: part(taint.undef) };
  return {
    bits: part(bits),
    provenance: offset === 0 ? provenance : 0,
    taint: kept?.poison || kept?.undef ? kept : undefined,
  };
}

export const lanePiece = (start: number, end: number, lane: Lane, isChanged: boolean): Piece => ({
  start,
  end,
  read: (offset, width) => slice(lane, offset - start, width),
  isChanged: () => isChanged,
});

const neverWritten = (): Cause => ({ reason: "never written", origin: undefined });

/** The memory of a paused run, with the writes of its last step. */
export class PausedMemory {
  readonly state: State;
  readonly #writes: ReadonlyMap<number, readonly MemoryAccess[]>;

  constructor(state: State, accesses: readonly MemoryAccess[]) {
    this.state = state;
    const writes = accesses.filter(({ isWrite }) => isWrite);
    this.#writes = indexBy(writes, ({ allocation }) => allocation.id);
  }

  /** The allocation that a pointer may be followed into. */
  targetOf({ bits, provenance, taint }: Lane): Allocation | undefined {
    const allocation = taint ? undefined : this.state.memory.allocations.get(provenance);
    if (allocation?.status !== "live" || allocation.kind === "function") return undefined;
    return bits >= allocation.start && bits < allocation.start + allocation.size ? allocation : undefined;
  }

  /** Its bit `start` is at `address`. */
  piece(allocation: Allocation, address = allocation.start, start = 0, end = Infinity): Piece {
    const { bytes } = this.state.memory;
    const bytesAt = (offset: number, width: number): ByteRange => ({
      allocation: allocation.id,
      address: address + Math.floor((offset - start) / 8),
      size: Math.ceil((((offset - start) % 8) + width) / 8),
    });
    if (allocation.status !== "live") return absentPiece(start, end, "outside its lifetime");
    return {
      start,
      end,
      bytesAt,
      read: (offset, width) => {
        const { address: low, size } = bytesAt(offset, width);
        if (low < allocation.start || low + size > allocation.start + allocation.size) return "out of bounds";
        const lane = { ...bytes.readLane(low, 8 * size, neverWritten), provenance: bytes.provenanceAt(low) };
        return slice(lane, (offset - start) % 8, width);
      },
      isChanged: (offset, width) => {
        const range = bytesAt(offset, width);
        return (this.#writes.get(allocation.id) ?? []).some((write) => overlaps(write, range));
      },
    };
  }

  datum(allocation: Allocation, type: DataType, byteOffset = 0): Datum {
    const sized = withLength(type, allocation.size - byteOffset);
    return { type: sized, pieces: [this.piece(allocation)], offset: 8 * byteOffset };
  }
}

/** Gives an array whose length is left to the run as many elements as fit in `size` bytes. */
export function withLength(type: DataType, size: number): DataType {
  if (type.kind !== "array" || type.length !== undefined || type.stride <= 0) return type;
  const length = Math.max(0, Math.floor((8 * size) / type.stride));
  return { ...type, length, bits: length * type.stride };
}

/** The bits of a datum that each piece holds. */
function sharesOf({ pieces, offset, type }: Datum): { piece: Piece; from: number; width: number }[] {
  return pieces.flatMap((piece) => {
    const from = Math.max(offset, piece.start);
    const width = Math.min(offset + type.bits, piece.end) - from;
    return width > 0 ? [{ piece, from, width }] : [];
  });
}

/** The bits of a scalar or a pointer. */
export function readDatum(datum: Datum): Lane | Absence {
  let whole: Lane = { bits: 0n, provenance: 0, taint: undefined };
  let missing = datum.type.bits;
  for (const { piece, from, width } of sharesOf(datum)) {
    const lane = piece.read(from, width);
    if (typeof lane === "string" || width === datum.type.bits) return lane;
    const shift = BigInt(from - datum.offset);
    const joined = (mask: "poison" | "undef"): bigint => (whole.taint?.[mask] ?? 0n) | (lane.taint![mask] << shift);
    const taint = lane.taint ? { ...lane.taint, poison: joined("poison"), undef: joined("undef") } : whole.taint;
    whole = { ...whole, bits: whole.bits | (lane.bits << shift), taint };
    missing -= width;
  }
  return missing === 0 ? whole : OPTIMISED_OUT;
}

/** Why none of a datum can be read, if so. */
export function absenceOf(datum: Datum): Absence | undefined {
  if (datum.type.bits === 0) return undefined;
  const firsts = sharesOf(datum).map(({ piece, from }) => piece.read(from, 1));
  return firsts.every((first) => typeof first === "string") ? (firsts[0] ?? OPTIMISED_OUT) : undefined;
}

export const isChanged = (datum: Datum): boolean =>
  sharesOf(datum).some(({ piece, from, width }) => piece.isChanged(from, width));

/** `undefined` unless all of it is in one place in memory. */
export function rangeOf(datum: Datum): ByteRange | undefined {
  const [share] = sharesOf(datum);
  return share?.width === datum.type.bits ? share.piece.bytesAt?.(share.from, share.width) : undefined;
}

export const memberOf = (datum: Datum, { type, offset }: Omit<DataMember, "name">): Datum => ({
  ...datum,
  type,
  offset: datum.offset + offset,
});

/** The variant that the discriminant chooses, or else what is wrong with that. */
export function variantOf(datum: Datum, { discriminant, variants }: VariantsData): DataMember | Absence {
  const isScalar = discriminant?.type.kind === "scalar";
  const tag = isScalar ? readDatum(memberOf(datum, discriminant)) : undefined;
  if (typeof tag === "string") return tag;
  if (tag?.taint) return tag.taint.poison ? "poison" : "undef";
  const width = discriminant?.type.bits ?? 0;
  const chosen = tag && variants.find((each) => each.tag !== undefined && BigInt.asUintN(width, each.tag) === tag.bits);
  return chosen ?? variants.find((each) => each.tag === undefined) ?? "not a valid variant";
}
