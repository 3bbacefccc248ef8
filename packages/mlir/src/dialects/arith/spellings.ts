// The ops of `arith` and `math` began with no dialect's name in front.
import type { Dialect } from "../dialect.ts";

export function bareSpellings(ops: Dialect["ops"]): Record<string, string> {
  return Object.fromEntries(Object.keys(ops).map((name) => [name, name]));
}
