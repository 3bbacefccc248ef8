import { expect, test } from "vitest";
import { removeOne } from "./unordered-list.ts";

test("removes one occurrence, as a list with repeats grows long and shrinks again", () => {
  let seed = 1;
  const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
  const list: number[] = [];
  const model: number[] = [];
  for (const goal of [600, 50, 400, 200, 500, 0]) {
    while (model.length !== goal) {
      const grows = model.length === 0 || below(10) < (model.length < goal ? 7 : 3);
      if (grows) model.push(list[list.push(below(200)) - 1]!);
      else removeOne(list, model.splice(below(model.length), 1)[0]!);
    }
    expect(list.toSorted((a, b) => a - b)).toEqual(model.toSorted((a, b) => a - b));
  }
});
