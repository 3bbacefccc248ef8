import { expect, test } from "vitest";
import { positionIn, positionsIn, removeAll, removeAt, removeOne, replaceAt } from "./unordered-list.ts";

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

test("finds every item, and no other, through edits of every kind", () => {
  let seed = 2;
  const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
  const list: number[] = [];
  for (const goal of [300, 100, 140, 120, 300, 0, 200]) {
    if (goal === 0) removeAll(list);
    while (list.length !== goal) {
      if (list.length === 0 || below(10) < (list.length < goal ? 7 : 3)) list.push(below(150));
      else removeAt(list, below(list.length));
      if (list.length > 0) replaceAt(list, below(list.length), below(150));
      const item = below(150);
      const expected = [...list.keys()].filter((position) => list[position] === item);
      expect(positionsIn(list, item).toSorted((a, b) => a - b)).toEqual(expected);
      expect(expected.length > 0 ? expected : [-1]).toContain(positionIn(list, item));
    }
  }
});
