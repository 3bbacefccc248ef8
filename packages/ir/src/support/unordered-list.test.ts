import { expect, test } from "vitest";
import { Random } from "../../test/random.ts";
import { positionIn, positionsIn, removeAll, removeAt, removeOne, replaceAt } from "./unordered-list.ts";

test("removes one occurrence, as a list with repeats grows long and shrinks again", () => {
  const random = new Random(1);
  const list: number[] = [];
  const model: number[] = [];
  for (const goal of [600, 50, 400, 200, 500, 0]) {
    while (model.length !== goal) {
      const grows = model.length === 0 || random.below(10) < (model.length < goal ? 7 : 3);
      if (grows) {
        const item = random.below(200);
        model.push(item);
        list.push(item);
      } else {
        const [item] = model.splice(random.below(model.length), 1);
        removeOne(list, item!);
      }
    }
    expect(list.toSorted((a, b) => a - b)).toEqual(model.toSorted((a, b) => a - b));
  }
});

test("finds every item, and no other, through edits of every kind", () => {
  const random = new Random(2);
  const list: number[] = [];
  for (const goal of [300, 100, 140, 120, 300, 0, 200]) {
    if (goal === 0) removeAll(list);
    while (list.length !== goal) {
      if (list.length === 0 || random.below(10) < (list.length < goal ? 7 : 3)) list.push(random.below(150));
      else removeAt(list, random.below(list.length));
      if (list.length > 0) replaceAt(list, random.below(list.length), random.below(150));
      const item = random.below(150);
      const expected = [...list.keys()].filter((position) => list[position] === item);
      expect(positionsIn(list, item).toSorted((a, b) => a - b)).toEqual(expected);
      expect(expected.length > 0 ? expected : [-1]).toContain(positionIn(list, item));
    }
  }
});
