// The same elements, in the order of their storage, under another shape.
import { elementCount, type Tensor } from "@phiddle/protocol";
import type { ViewResult } from "./attempt.ts";

const SIZE = /^(?:[1-9]\d*|-1|\?)$/;
const MAX_RANK = 8;

const isOpen = (word: string): boolean => word === "?" || word === "-1";

/** `text` is such as `4 x 8` or `2, ?`, where the open size takes what is left. A blank one keeps the shape. */
export function reshape(tensor: Tensor, text: string, isColumnMajor: boolean): ViewResult {
  const words = text.split(/[\s,x×*()[\]]+/i).filter(Boolean);
  if (words.length === 0) return { tensor };
  const refuse = (problem: string): ViewResult => ({ tensor, problem });
  if (!words.every((word) => SIZE.test(word))) return refuse("A shape is a list of sizes, such as 4 × 8 or 4 × ?.");
  if (words.length > MAX_RANK) return refuse(`A shape has at most ${MAX_RANK} sizes.`);
  if (words.filter(isOpen).length > 1) return refuse("Only one size may be left open.");

  const count = tensor.elements.length;
  const known = elementCount(words.filter((word) => !isOpen(word)).map(Number));
  if (words.some(isOpen)) {
    if (count % known !== 0) return refuse(`${count} elements do not divide by ${known}.`);
  } else if (known !== count) {
    return refuse(`${words.join(" × ")} takes ${known} elements, and there are ${count}.`);
  }
  const shape = words.map((word) => (isOpen(word) ? count / known : Number(word)));
  return { tensor: { ...tensor, shape, isColumnMajor: isColumnMajor && shape.length > 1 } };
}
