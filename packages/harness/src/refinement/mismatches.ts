// Where one observation differs from another, cell by cell. Poison and undef in the first allow anything.
import { type BufferValue, countText, type Difference } from "@phiddle/protocol";
import { haveSameBytes } from "../values/bits.ts";
import { allows, isPointer, isUndefOrPoison, objectText, POISON } from "./cells.ts";
import type { Observation, ObservedValue } from "./observe.ts";

/** The cells of one value that differ. */
export interface Mismatch {
  readonly key: string | BufferValue;
  readonly first: ObservedValue;
  readonly second: ObservedValue;
  readonly indices: readonly number[];
}

const MAX_QUOTED = 80;

/**
 * Whether the second's cell refines the first's. A pointer in one matches its address stored as an integer in the
 * other.
 */
export function isAllowedAt(first: ObservedValue, second: ObservedValue, index: number): boolean {
  const a = first.at(index);
  const b = second.at(index);
  if (allows(a, b)) return true;
  const pointer = isPointer(a) ? a : isPointer(b) && b;
  if (a === undefined || b === undefined || !pointer) return false;
  return allows(first.asPointer?.(index, pointer.start) ?? a, second.asPointer?.(index, pointer.start) ?? b);
}

function differingCells(first: ObservedValue, second: ObservedValue): number[] {
  if (first.bytes && first.bytes.length === second.bytes?.length && haveSameBytes(first.bytes, second.bytes)) return [];
  const counts = [first.count(), second.count()] as const;
  const count = first.isText ? Math.max(...counts) : first.isOpenEnded ? Math.min(...counts) : counts[0];
  const indices: number[] = [];
  for (let index = 0; index < count; index++) if (!isAllowedAt(first, second, index)) indices.push(index);
  return indices;
}

const silence = (text: ObservedValue): ObservedValue => ({ ...text, count: () => 0, at: () => undefined });

/**
 * Output that one side lacks counts as empty. Any other value that only one side has is invisible to the other's
 * caller, and is ignored.
 */
function pairUp(
  first: ObservedValue | undefined,
  second: ObservedValue | undefined,
): [ObservedValue, ObservedValue] | undefined {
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

export function keepCells(
  mismatches: readonly Mismatch[],
  keeps: (mismatch: Mismatch, index: number) => boolean,
): Mismatch[] {
  return mismatches.flatMap((mismatch) => {
    const indices = mismatch.indices.filter((index) => keeps(mismatch, index));
    return indices.length > 0 ? [{ ...mismatch, indices }] : [];
  });
}

/** Only the cells that are poison in the second. */
export const poisonedIn = (mismatches: readonly Mismatch[]): Mismatch[] =>
  keepCells(mismatches, ({ second }, index) => second.at(index) === POISON);

/** The cells of results and arguments that are undef in the first, and poison in the second. */
export function findUndefMadePoison(first: Observation, second: Observation): Mismatch[] {
  const candidates = [...first].flatMap(([key, own]) => {
    const other = second.get(key);
    if (!own.isByValue || own.bytes || !other) return [];
    return [{ key, first: own, second: other, indices: [...Array(own.count()).keys()] }];
  });
  return poisonedIn(
    keepCells(candidates, ({ first: own }, index) => isUndefOrPoison(own.at(index)) && own.at(index) !== POISON),
  );
}

function cellText({ at, isText, spell }: ObservedValue, index: number): string {
  const cell = at(index);
  if (cell === undefined) return "absent";
  if (typeof cell === "symbol") return cell.description!;
  if (typeof cell === "object") return objectText(cell);
  if (typeof cell === "number" || typeof cell === "bigint") return spell!(index, cell);
  const text = String(cell);
  return isText ? JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text) : text;
}

const isZeroSign = ({ first, second }: Mismatch, index: number): boolean =>
  first.at(index) === 0 && second.at(index) === 0;

/** Describes the first cell that differs in more than the sign of a zero, or else the first cell. */
export function describeMismatches(
  mismatches: readonly Mismatch[],
  [one, other] = ["the first", "the second"],
): Difference {
  const telling = mismatches.find((mismatch) => mismatch.indices.some((index) => !isZeroSign(mismatch, index)));
  const mismatch = telling ?? mismatches[0]!;
  const { first, second, indices } = mismatch;
  const index = indices.find((each) => !isZeroSign(mismatch, each)) ?? indices[0]!;
  const others = mismatches.reduce((count, each) => count + each.indices.length, 0) - 1;
  const more = others === 0 ? "" : `; ${countText(others)} more differ${others === 1 ? "s" : ""}`;
  const text = `${first.nameOf(index)} is ${cellText(first, index)} in ${one}, but ${cellText(second, index)} in ${other}`;
  const kind = isUndefOrPoison(second.at(index)) && !isUndefOrPoison(first.at(index)) ? "poison" : "value";
  return { kind: telling ? kind : "zero-sign", text: text + more };
}
