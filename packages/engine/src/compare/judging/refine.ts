// Where one observation fails to refine another. Poison and undef in the first allow anything.
import { numberText, type BufferValue, type Difference } from "../../protocol/index.ts";
import { haveSameBytes } from "../../values/bits.ts";
import { countText } from "../../wording.ts";
import { allows, isOpen, partlyUndefText, POISON } from "./cells.ts";
import type { Observation, Observed } from "./observe.ts";

/** The cells of one value that differ. */
export interface Mismatch {
  readonly key: string | BufferValue;
  readonly first: Observed;
  readonly second: Observed;
  readonly indices: readonly number[];
}

const MOST_QUOTED = 80;

/** One is a pointer, and the other may be its address. */
function pointAlike(first: Observed, second: Observed, index: number): boolean {
  const sides = [first, second];
  const cells = sides.map((side) => side.cells()[index]);
  if (!cells.some((cell) => typeof cell === "string") || cells.includes(undefined)) return false;
  const [a, b] = sides.map((side, which) => side.asPointer?.(index) ?? cells[which]);
  return allows(a, b);
}

export function differingCells(first: Observed, second: Observed): number[] {
  if (first.bytes && first.bytes.length === second.bytes?.length && haveSameBytes(first.bytes, second.bytes)) return [];
  const [a, b] = [first.cells(), second.cells()];
  const indices: number[] = [];
  for (let index = 0; index < (first.isText ? Math.max(a.length, b.length) : a.length); index++) {
    if (!allows(a[index], b[index]) && !pointAlike(first, second, index)) indices.push(index);
  }
  return indices;
}

const silence = (text: Observed): Observed => ({ ...text, cells: () => [] });

/** Output that one side lacks is empty. Anything else that only one side has, the other's caller cannot see. */
function pairUp(first: Observed | undefined, second: Observed | undefined): [Observed, Observed] | undefined {
  if (first && second) return [first, second];
  const only = first ?? second;
  return only?.isText ? [first ?? silence(only), second ?? silence(only)] : undefined;
}

export function findMismatches(first: Observation, second: Observation): Mismatch[] {
  return [...new Set([...first.keys(), ...second.keys()])].flatMap((key) => {
    const pair = pairUp(first.get(key), second.get(key));
    const indices = pair ? differingCells(...pair) : [];
    return indices.length > 0 ? [{ key, first: pair![0], second: pair![1], indices }] : [];
  });
}

/** Only the cells that are poison in the second. */
export function poisonedIn(mismatches: readonly Mismatch[]): Mismatch[] {
  return mismatches.flatMap((mismatch) => {
    const indices = mismatch.indices.filter((index) => mismatch.second.cells()[index] === POISON);
    return indices.length > 0 ? [{ ...mismatch, indices }] : [];
  });
}

/** The cells of results and arguments that are undef in the first, and poison in the second. */
export function findUndefMadePoison(first: Observation, second: Observation): Mismatch[] {
  const candidates = [...first].flatMap(([key, own]) => {
    const other = second.get(key);
    if (!own.isByValue || own.bytes || !other) return [];
    const indices = own.cells().flatMap((cell, index) => (isOpen(cell) && cell !== POISON ? [index] : []));
    return [{ key, first: own, second: other, indices }];
  });
  return poisonedIn(candidates);
}

function cellText({ cells, isText, dtype, unsignedBits }: Observed, index: number): string {
  const cell = cells()[index];
  if (cell === undefined) return "absent";
  if (typeof cell === "symbol") return cell.description!;
  if (typeof cell === "object") return partlyUndefText(cell);
  if (typeof cell === "number") return numberText(dtype ?? (Math.fround(cell) === cell ? "f32" : "f64"), cell);
  const text = String(typeof cell === "bigint" && unsignedBits ? BigInt.asUintN(unsignedBits, cell) : cell);
  return isText ? JSON.stringify(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text) : text;
}

const isZeroSign = ({ first, second }: Mismatch, index: number): boolean =>
  first.cells()[index] === 0 && second.cells()[index] === 0;

/** Tells of the first cell that differs in more than the sign of a zero, or else of the first. */
export function describeMismatches(mismatches: readonly Mismatch[]): Difference {
  const telling = mismatches.find((mismatch) => mismatch.indices.some((index) => !isZeroSign(mismatch, index)));
  const mismatch = telling ?? mismatches[0]!;
  const { first, second, indices } = mismatch;
  const index = indices.find((other) => !isZeroSign(mismatch, other)) ?? indices[0]!;
  const others = mismatches.reduce((count, other) => count + other.indices.length, 0) - 1;
  const more = others === 0 ? "" : `; ${countText(others)} more differ${others === 1 ? "s" : ""}`;
  const text = `${first.nameOf(index)} is ${cellText(first, index)} in the first, but ${cellText(second, index)} in the second`;
  const kind = isOpen(second.cells()[index]) && !isOpen(first.cells()[index]) ? "poison" : "value";
  return { kind: telling ? kind : "zero-sign", text: text + more };
}
