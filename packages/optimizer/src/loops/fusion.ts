// Loop fusion: two neighbouring loops with the same bounds become one, and so do the loops that then meet within it.
//
//   for j { c[j] = 0 }  for j { for k { c[j] += a[k] * b[k][j] } }    =>    for j { c[j] = 0; for k { ... } }
//
// The loads and computations between the two move before both. The second may not use a result of the first.
import { affineKey } from "../analysis/affine.ts";
import { allOf, EARLIER } from "../analysis/dependences.ts";
import { noDependence, within } from "./legality.ts";
import {
  accessesIn,
  depthOf,
  inputsOf,
  isLevel,
  isMovable,
  lastOf,
  type Level,
  type Rewrite,
  type Step,
} from "./tree.ts";

/** Fuses the loop at `index` with the next. */
function fusionAt(steps: readonly Step[], index: number): Rewrite | undefined {
  const next = steps.findIndex((step, at) => at > index && isLevel(step));
  const [first, second, between] = [steps[index], steps[next], steps.slice(index + 1, next)];
  if (!first || !second || !isLevel(first) || !isLevel(second) || !between.every(isMovable)) return undefined;
  const usesResult = [...between, second]
    .flatMap(inputsOf)
    .some((input) => first.results.some((result) => result === input));
  if (usesResult || affineKey(lastOf(first)) !== affineKey(lastOf(second))) return undefined;

  const depth = depthOf(first);
  const body = [...first.body, ...second.body];
  const inner = fusionAt(body, first.body.length - 1);
  const fused: Level = {
    ...second,
    carried: [...first.carried, ...second.carried],
    results: [...first.results, ...second.results],
    body: inner?.steps ?? body,
  };
  return {
    steps: steps.toSpliced(index, next - index + 1, ...between, fused),
    remark: ["fused with the loop before it", second.loop],
    legality: () =>
      allOf([
        noDependence(accessesIn(first), between.flatMap(accessesIn), () => [within(depth)]),
        noDependence(accessesIn(first), accessesIn(second), () => [within(depth, EARLIER)]),
        inner ? inner.legality() : [],
      ]),
  };
}

/** Each rewrite is of all the steps. */
export const fusionsOf = (steps: readonly Step[]): Rewrite[] =>
  steps.flatMap((_, index) => fusionAt(steps, index) ?? []);
