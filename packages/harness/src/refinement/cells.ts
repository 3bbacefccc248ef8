// Cells: the scalars and lines of text in which two runs are compared, and when one cell refines another.

export const POISON = Symbol("poison");
export const UNDEF = Symbol("undef");

/** An integer, some of whose bits are undef. */
interface PartlyUndef {
  readonly kind: "partly undef";
  readonly bits: bigint;
  readonly undef: bigint;
}

/**
 * Addresses differ between runs, so a pointer is compared by its `place`: an allocation's name, which both runs share,
 * and an offset.
 */
export interface PointerCell {
  readonly kind: "pointer";
  readonly address: bigint;
  /** Absent for an address with no provenance. */
  readonly place?: string;
  /** In memory: the offset of its first byte. */
  readonly start?: number;
  /** It stands for any pointer but null: the engine cannot place it, or a pass may choose other memory for it. */
  readonly isAny?: boolean;
}

/** A `number` is always a float, and a string is a line of text. */
export type ObservedCell =
  | number
  | bigint
  | boolean
  | string
  | PartlyUndef
  | PointerCell
  | typeof POISON
  | typeof UNDEF;

export const isPointer = (cell: ObservedCell | undefined): cell is PointerCell =>
  typeof cell === "object" && cell.kind === "pointer";

export const isUndefOrPoison = (cell: ObservedCell | undefined): boolean =>
  typeof cell === "symbol" || (typeof cell === "object" && !isPointer(cell));

export function undefCell(bits: bigint, undef: bigint, width: number): ObservedCell {
  const mask = BigInt.asIntN(width, undef);
  return mask === -1n ? UNDEF : { kind: "partly undef", bits: BigInt.asIntN(width, bits), undef: mask };
}

function pointAlike(first: PointerCell, second: PointerCell): boolean {
  if (first.isAny) return second.address !== 0n;
  if (first.place === undefined) return first.address === second.address;
  return first.place === second.place || (second.isAny === true && second.place === undefined);
}

/**
 * Whether `second` refines `first`. The interpreter over-approximates undef, so only the bits that are defined in both
 * must be equal.
 */
export function allows(first: ObservedCell | undefined, second: ObservedCell | undefined): boolean {
  if (typeof first === "symbol") return second !== undefined;
  if (typeof first !== "object") return Object.is(first, second);
  if (isPointer(first)) return isPointer(second) && pointAlike(first, second);
  const other = typeof second === "bigint" ? { bits: second, undef: 0n } : second;
  return (
    typeof other !== "object" || !("bits" in other) || ((first.bits ^ other.bits) & ~first.undef & ~other.undef) === 0n
  );
}

/** A partly undef integer is in binary, with `?` for each undef bit, and `…` for those that repeat the highest. */
export function objectText(cell: PartlyUndef | PointerCell): string {
  if (isPointer(cell)) return cell.place ?? (cell.address === 0n ? "null" : `the address ${cell.address}`);
  const { bits, undef } = cell;
  const lengthOf = (number: bigint): number => (number < 0n ? ~number : number).toString(2).length + 1;
  const length = Math.max(lengthOf(bits & ~undef), lengthOf(undef));
  const digit = (at: bigint): string => ((undef >> at) & 1n ? "?" : String((bits >> at) & 1n));
  return `partly undef (0b…${Array.from({ length }, (_, index) => digit(BigInt(length - 1 - index))).join("")})`;
}
