// The spelling of a tensor. It is a value, so it shows its elements, but only while its storage still holds them.
import { elementSpacing } from "@phiddle/harness";
import type { Cause, Lane, State } from "@phiddle/interpreter";
import { arrayType, type SourceBuffer, type Type } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import { spell } from "./composites.ts";
import type { Pointers } from "./pointers.ts";
import type { Spelling } from "./scalars.ts";

/** Every tensor in scope is read at every step. */
const MOST_ELEMENTS = 256;

export const ENDED: Spelling = { text: "no longer held: step back to see it", details: [] };

const blank = (): Cause => ({ reason: "the element was never initialised", origin: undefined });

/** Nothing if its elements are not plain numbers in live memory. `parts` are those that `SourceBuffer` describes. */
export function spellTensor(
  parts: readonly Lane[],
  { element, shape }: SourceBuffer,
  state: State,
  pointers: Pointers,
): Spelling | undefined {
  const { layout } = state.code.module;
  const { allocations, bytes } = state.memory;
  if (element.shape || parts.some(({ taint }) => taint)) return undefined;
  const base = Number(parts[0]!.bits);
  const sizes = parts.slice(2, 2 + shape.length).map(({ bits }) => Number(bits));
  const count = elementCount(sizes);
  if (count === 0) return { text: "no elements", details: [] };
  if (allocations.at(base)?.status !== "live") return undefined;
  const [spacing, width] = [elementSpacing(element, layout), layout.bitSize(element.lane)];
  const length = Math.min(count, MOST_ELEMENTS);
  const lanes = Array.from({ length }, (_, position) => bytes.readLane(base + position * spacing, width, blank));
  const type = sizes.reduceRight((inner: Type, size) => arrayType(size, inner), element.lane);
  return spell(lanes, type, pointers, { total: count, isUnsigned: element.isUnsigned });
}
