// How the rewrites of a tree ask the dependence analysis. Accesses with different bases are settled once for the whole
// nest, by `basesApart`, so each rewrite asks only about those to one array.
import { groupBy, tabulate } from "@phiddle/ir";
import { affineKey } from "../analysis/affine.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import type { Condition } from "../analysis/conditions.ts";
import { allOf, type Distance, independence, SAME } from "../analysis/dependences.ts";
import { isStore } from "../analysis/memory-access.ts";
import { constantTermOf, minus, polynomialKey, withoutConstantTerm, ZERO } from "../analysis/polynomial.ts";
import { type Access, accessesIn, cached, type Level } from "./tree.ts";

/** The distances of a dependence within one iteration of each of the outer `depth` loops, and then `inner`. */
export const within = (depth: number, ...inner: Distance[]): Distance[] => [...tabulate(depth, () => SAME), ...inner];

export const mayConflict = (a: Access, b: Access): boolean => a.base === b.base && (isStore(a) || isStore(b));

const boundsKeyOf = cached((bounds: Access["bounds"]) => bounds.map(affineKey).join(";"));
const answersFor = cached<Access["base"], Map<string, Condition[] | undefined>>(() => new Map());

const motionOf = cached(
  ({ steps, bounds, size }: Access) => `${affineKey({ start: ZERO, steps })} in ${boundsKeyOf(bounds)} of ${size}`,
);

function ask(source: Access, sink: Access, distances: readonly Distance[]): Condition[] | undefined {
  const key = `${motionOf(source)} to ${motionOf(sink)} + ${polynomialKey(minus(sink.start, source.start))} at ${distances.join(" ")}`;
  const answers = answersFor(source.base);
  if (!answers.has(key)) answers.set(key, independence(source, sink, distances));
  return answers.get(key);
}

/** The conditions under which no source has a dependence to any sink, at the distances that would be harmful to it. */
export function noDependence(
  sources: readonly Access[],
  sinks: readonly Access[],
  harmful: (source: Access, sink: Access) => readonly Distance[][],
): Condition[] | undefined {
  function* answers(): Generator<Condition[] | undefined> {
    for (const source of sources) {
      for (const sink of sinks) {
        if (mayConflict(source, sink))
          for (const distances of harmful(source, sink)) yield ask(source, sink, distances);
      }
    }
  }
  return allOf(answers());
}

/** One access that covers some which lie a constant apart. */
function hullOf(alike: readonly Access[]): Access {
  const [lowest] = alike.toSorted((a, b) => Number(constantTermOf(a.start) - constantTermOf(b.start))) as [Access];
  const sizes = alike.map(({ start, size }) => Number(constantTermOf(start) - constantTermOf(lowest.start) + size));
  return { ...lowest, size: BigInt(Math.max(...sizes)) };
}

/** The conditions under which nothing that the nest stores through one base is touched through another. */
export function basesApart(root: Level, aliases: AliasAnalysis): Condition[] {
  const groups = groupBy(
    accessesIn(root),
    ({ start, steps, bounds }) =>
      `${affineKey({ start: withoutConstantTerm(start), steps })} in ${boundsKeyOf(bounds)}`,
  );
  return groups.flatMap((group, index) =>
    groups
      .slice(0, index)
      .filter((other) => other[0]!.base !== group[0]!.base)
      .filter((other) => group.some((a) => other.some((b) => aliases.mayEverConflict(a.inst, b.inst))))
      .flatMap((other) => independence(hullOf(other), hullOf(group), [])!),
  );
}
