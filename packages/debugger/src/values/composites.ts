// The spellings of a value of any IR type: a short text, and for a vector or an aggregate each of its lanes.
import type { Lane } from "@phiddle/interpreter";
import { memberCount, memberType, vectorType, type Type } from "@phiddle/ir";
import type { Pointers } from "./pointers.ts";
import { scalarDetails, scalarText, type Spelling } from "./scalars.ts";

const MOST_LANES_IN_TEXT = 16;
const MOST_LANES_IN_DETAILS = 4096;

const BRACKETS: Partial<Record<Type["kind"], string>> = { vector: "<>", array: "[]", struct: "{}" };

/** An n-D vector as vectors of vectors, which only its spelling knows. */
export const nestedType = (lane: Type, shape: readonly number[]): Type =>
  shape.reduceRight((inner, length) => vectorType(length, inner), lane);

/** `lanes` may be only the first of `total`. */
export function spell(
  lanes: readonly Lane[],
  type: Type,
  pointers: Pointers,
  { total = lanes.length, isUnsigned = false } = {},
): Spelling {
  if (!BRACKETS[type.kind]) {
    const [lane] = lanes;
    if (!lane) return { text: "none", details: [] };
    return { text: scalarText(lane, type, pointers, isUnsigned), details: scalarDetails(lane, type) };
  }
  const details: Spelling["details"][number][] = [];
  const isFull = (): boolean => details.length >= (total > lanes.length ? lanes.length : MOST_LANES_IN_DETAILS);

  const walk = (part: Type, path: readonly number[]): string => {
    const brackets = BRACKETS[part.kind];
    if (!brackets) {
      const text = scalarText(lanes[details.length]!, part, pointers, isUnsigned);
      details.push({ label: `[${path.join(", ")}]`, text });
      return text;
    }
    const members: string[] = [];
    const count = Math.min(memberCount(part), MOST_LANES_IN_DETAILS);
    for (let index = 0; index < count && !isFull(); index++) {
      const isShown = details.length < MOST_LANES_IN_TEXT;
      const text = walk(memberType(part, index)!, [...path, index]);
      if (isShown) members.push(text);
    }
    if (members.length < memberCount(part)) members.push("…");
    return `${brackets[0]}${members.join(", ")}${brackets[1]}`;
  };

  const text = walk(type, []);
  const hidden = total - details.length;
  return { text, details: hidden > 0 ? [...details, { label: "…", text: `${hidden} more lanes` }] : details };
}
