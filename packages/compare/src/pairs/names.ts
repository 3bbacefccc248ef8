// Two functions of one text that belong together: by their names, or as the only two.
import type { IrFunction } from "@phiddle/ir";
import { type Pair, pairOf } from "@phiddle/protocol";

/** `tgt` for `src`, `tgt_add` for `src_add` and `add.tgt` for `add.src`, if it is among the names. */
export function targetOf(name: string, names: ReadonlySet<string>): string | undefined {
  const targets = [...name.matchAll(/src/g)].map(({ index }) => `${name.slice(0, index)}tgt${name.slice(index + 3)}`);
  return targets.find((target) => names.has(target));
}

export function findNamedPairs(functions: readonly IrFunction[]): Pair[] {
  const names = new Set(functions.map((fn) => fn.name));
  return [...names].flatMap((name) => {
    const target = targetOf(name, names);
    return target === undefined ? [] : [pairOf(name, target)];
  });
}

export function findOnlyPair([first, second, third]: readonly IrFunction[]): Pair[] {
  return first && second && !third && first.type === second.type ? [pairOf(first.name, second.name)] : [];
}
