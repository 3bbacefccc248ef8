import { expect, test } from "vitest";
import { erfc, lgamma, tgamma } from "./special-functions.ts";

test.each([
  [erfc, 0.5, 0.4795001221869535],
  [erfc, -2, 1.9953222650189528],
  [erfc, 5, 1.537459794428035e-12],
  [tgamma, 0.5, Math.sqrt(Math.PI)],
  [tgamma, -1.5, (4 * Math.sqrt(Math.PI)) / 3],
  [tgamma, 11, 3628800],
  [lgamma, 1000, 5905.220423209181],
])("%o at %d", (compute, x, expected) => expect(compute(x) / expected).toBeCloseTo(1, 13));
