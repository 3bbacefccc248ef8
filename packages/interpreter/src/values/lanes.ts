// Values as the general path sees them: lists of lanes, each with its bits, its provenance and its shadows.
import { floatFromBits, floatToBits, formatOf, type Origin, type Type } from "@phiddle/ir";

/** Where poison or undef was created, and why. */
export interface Cause {
  /** A clause: "'add nsw' overflowed". It holds no data of the run, so a program has few causes. */
  readonly reason: string;
  readonly origin: Origin | undefined;
  /** The `TaintTable`'s stamp when it was created. */
  readonly stamp?: number;
}

/** Masks of the bits that are poison and of those that are undef. In a register, poison is all of a lane or none. */
export interface Taint {
  readonly poison: bigint;
  readonly undef: bigint;
  readonly cause: Cause;
}

export interface Lane {
  /** Unsigned, and 0 where undef. A poison pointer keeps its address, for messages. */
  readonly bits: bigint;
  /** For a pointer: the id of its allocation, or 0 if that is not known. */
  readonly provenance: number;
  readonly taint: Taint | undefined;
}

export const maskOf = (width: number): bigint => BigInt.asUintN(width, -1n);
export const isPoison = (lane: Lane): boolean => lane.taint !== undefined && lane.taint.poison !== 0n;
export const undefBits = (lane: Lane): bigint => lane.taint?.undef ?? 0n;
export const definedLane = (bits: bigint, provenance = 0): Lane => ({ bits, provenance, taint: undefined });

/** What a result inherits from its operands: poison before undef. */
export const worstTaint = (lanes: readonly Lane[]): Taint | undefined =>
  (lanes.find(isPoison) ?? lanes.find((lane) => lane.taint))?.taint;

export function poisonLane(cause: Cause, bits = 0n, provenance = 0): Lane {
  return { bits, provenance, taint: { poison: -1n, undef: 0n, cause } };
}

/** `bits`, but for those in `undef`, which may be none. */
export function undefLane(cause: Cause, undef: bigint, bits = 0n): Lane {
  return { bits: bits & ~undef, provenance: 0, taint: undef === 0n ? undefined : { poison: 0n, undef, cause } };
}

/** A lane with any poison bit is poison. */
export function spreadPoison(lane: Lane): Lane {
  return isPoison(lane) ? poisonLane(lane.taint!.cause, lane.bits, lane.provenance) : lane;
}

export function sliceLane({ bits, taint }: Lane, from: number, width: number): Lane {
  const cut = (value: bigint): bigint => BigInt.asUintN(width, value >> BigInt(from));
  if (!taint) return definedLane(cut(bits));
  const poison = cut(taint.poison);
  const undef = cut(taint.undef);
  return { bits: cut(bits), provenance: 0, taint: poison || undef ? { poison, undef, cause: taint.cause } : undefined };
}

/** Both must be slices, so that their masks end where they do. */
function joinLanes(low: Lane, lowWidth: number, high: Lane): Lane {
  const join = (below = 0n, above = 0n): bigint => below | (above << BigInt(lowWidth));
  const bits = join(low.bits, high.bits);
  const blamed = isPoison(high) && !isPoison(low) ? high.taint : (low.taint ?? high.taint);
  if (!blamed) return definedLane(bits);
  const poison = join(low.taint?.poison, high.taint?.poison);
  return {
    bits,
    provenance: 0,
    taint: { poison, undef: join(low.taint?.undef, high.taint?.undef), cause: blamed.cause },
  };
}

/** Reads lanes of one width, lowest first, as `count` lanes of another. Missing bits are 0, and provenance is lost. */
export function regroup(lanes: readonly Lane[], fromWidth: number, toWidth: number, count: number): Lane[] {
  const groups: Lane[] = [];
  for (let start = 0; groups.length < count; start += toWidth) {
    let group = definedLane(0n);
    for (let filled = 0; filled < toWidth;) {
      const source = lanes[Math.floor((start + filled) / fromWidth)];
      if (!source) break;
      const from = (start + filled) % fromWidth;
      const width = Math.min(fromWidth - from, toWidth - filled);
      group = joinLanes(group, filled, sliceLane(source, from, width));
      filled += width;
    }
    groups.push(group);
  }
  return groups;
}

export const floatOf = (type: Type, lane: Lane): number => floatFromBits(formatOf(type), lane.bits);
export const floatLane = (type: Type, value: number): Lane => definedLane(floatToBits(formatOf(type), value));
