import { range } from "d3";
import { expect, test } from "vitest";
import { tensorOf } from "../../test/tensors.ts";
import { describeTouch } from "./touches.ts";

test("an access reads as words", () => {
  const tensor = tensorOf([2, 3], { elements: Float32Array.of(0, 1, 2, 3, 2.5, 5) });
  const words = (isWrite: boolean, indices: number[]) => describeTouch(tensor, { tensor: "%t", isWrite, indices });
  expect(words(true, [4])).toBe("wrote %t[1, 1] = 2.5");
  expect(words(false, range(6))).toBe("read 6 elements, %t[0, 0] to %t[1, 2] = 0, 1, 2, 3, …");
});
