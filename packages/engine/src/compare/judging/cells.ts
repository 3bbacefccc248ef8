// The smallest parts of what a run shows, and what each allows in its place.
export const POISON = Symbol("poison");
export const UNDEF = Symbol("undef");
/** What a call is given where a pass may choose other memory, such as a copy or the place that the result is copied to. */
export const LOCAL = "a pointer to local memory";

/** An integer, some of whose bits are undef. */
interface PartlyUndef {
  readonly bits: bigint;
  readonly undef: bigint;
}

/** A `number` is always a float. A string says where a pointer points, or is a line of output. */
export type Cell = number | bigint | boolean | string | PartlyUndef | typeof POISON | typeof UNDEF;

export const isOpen = (cell: Cell | undefined): boolean => typeof cell === "symbol" || typeof cell === "object";

export function undefCell(bits: bigint, undef: bigint, width: number): Cell {
  const mask = BigInt.asIntN(width, undef);
  return mask === -1n ? UNDEF : { bits: BigInt.asIntN(width, bits), undef: mask };
}

/** The interpreter may take more bits for undef than are, so only those that are defined in both must be equal. */
export function allows(first: Cell | undefined, second: Cell | undefined): boolean {
  if (typeof first === "symbol") return second !== undefined;
  if (first === LOCAL) return typeof second === "string" && second !== "null";
  if (typeof first !== "object") return Object.is(first, second);
  const other = typeof second === "bigint" ? { bits: second, undef: 0n } : second;
  return typeof other !== "object" || ((first.bits ^ other.bits) & ~first.undef & ~other.undef) === 0n;
}

/** In binary, with `?` for each undef bit, and `…` for those that repeat the highest. */
export function partlyUndefText({ bits, undef }: PartlyUndef): string {
  const lengthOf = (number: bigint): number => (number < 0n ? ~number : number).toString(2).length + 1;
  const length = Math.max(lengthOf(bits & ~undef), lengthOf(undef));
  const digit = (at: bigint): string => ((undef >> at) & 1n ? "?" : String((bits >> at) & 1n));
  return `partly undef (0b…${Array.from({ length }, (_, index) => digit(BigInt(length - 1 - index))).join("")})`;
}
