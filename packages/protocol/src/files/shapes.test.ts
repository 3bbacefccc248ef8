import { expect, it } from "vitest";
import { allowsShape } from "./shapes.ts";

it("lets only dynamic sizes change", () => {
  expect(allowsShape("memref<?x4xf32>", [2, 4], [9, 4])).toBe(true);
  expect(allowsShape("memref<?x4xf32>", [2, 4], [2, 5])).toBe(false);
  expect(allowsShape("memref<?xf32>", [2], [2, 5])).toBe(false);
  expect(allowsShape("ptr", [2], [2, 5])).toBe(true);
});
