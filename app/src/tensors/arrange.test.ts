import { type Tensor } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { tensorOf } from "../../test/tensors.ts";
import { arrange } from "./arrange.ts";

test("a buffer keeps its place when it turns into an output", () => {
  const [input, output] = [tensorOf([2], { name: "%a", role: "input" }), tensorOf([2], { name: "%b" })];
  const names = (finals: Tensor[]) =>
    arrange([input, { ...output, role: "input" }], finals).cards.map(({ name }) => name);
  expect(names([output, input])).toEqual(["%b", "%a"]);
  expect(arrange([output, input], []).cards).toEqual([input, output]);
});
