// The elements that the last step read or wrote.
import { elementName, type Tensor, type Touch } from "@phiddle/protocol";
import { textAt } from "./elements.ts";

type AccessKind = "read" | "written";

/** No more values than this are spelt out. */
const MAX_LISTED = 4;

export const accessOf = ({ isWrite }: Touch): AccessKind => (isWrite ? "written" : "read");

/** Writes come last, so that they win where an element was both read and written. */
export function touchesOf(name: string, touches: readonly Touch[]): Touch[] {
  return touches
    .filter(({ tensor, indices }) => tensor === name && indices.length > 0)
    .toSorted((one, other) => Number(one.isWrite) - Number(other.isWrite));
}

export function accessByIndex(touches: readonly Touch[]): Map<number, AccessKind> {
  return new Map(touches.flatMap((touch) => touch.indices.map((index) => [index, accessOf(touch)] as const)));
}

/** Such as "wrote %out[3, 17] = 2.5". */
export function describeTouch(tensor: Tensor, { isWrite, indices }: Touch): string {
  const verb = isWrite ? "wrote" : "read";
  const first = elementName(tensor, indices[0]!);
  const values = indices.slice(0, MAX_LISTED).map((index) => textAt(tensor, index));
  if (indices.length === 1) return `${verb} ${first} = ${values[0]}`;
  if (indices.length > MAX_LISTED) values.push("…");
  const last = elementName(tensor, indices.at(-1)!);
  return `${verb} ${indices.length} elements, ${first} to ${last} = ${values.join(", ")}`;
}
