// Uniformity analysis: the form that each value of a flat loop takes in lanes. It is one scalar for all of them, a vector,
// or a scalar for each.
import { I64, isLocal, type Value } from "@phiddle/ir";
import type { FlatAccess, FlatLoop } from "./flat-loop.ts";
import { type InterleaveGroups, strideOf } from "./memory.ts";

export interface Forms {
  readonly flat: FlatLoop;
  /** The other values are uniform. */
  readonly varying: ReadonlySet<Value>;
  /** The varying values that are a scalar for each lane, and not a vector. */
  readonly replicated: ReadonlySet<Value>;
  /** The accesses that touch memory in lanes where the program may not. */
  readonly speculated: ReadonlySet<FlatAccess>;
  readonly groups: InterleaveGroups;
}

/** The values, and all that is computed from them. */
export function dependentsOf(values: Iterable<Value>): Set<Value> {
  const dependents = new Set(values);
  for (const value of dependents) if (isLocal(value)) for (const user of value.users) dependents.add(user);
  return dependents;
}

export function findVarying(flat: FlatLoop): Set<Value> {
  const moving = [...flat.accesses.values()].filter((access) => access.affine && strideOf(access) !== 0n);
  const counters = [...flat.inductions].filter(([, { step }]) => step.size > 0).map(([value]) => value);
  const varying = dependentsOf([...counters, ...moving.map(({ inst }) => inst), ...flat.carried.keys()]);
  for (const { terminator } of flat.innerLoops) varying.delete(terminator);
  return varying;
}

/** The addresses of gathers and scatters are needed lane by lane, so what only leads to them is better left so too. */
export function findReplicated(
  flat: FlatLoop,
  varying: ReadonlySet<Value>,
  inCycles: ReadonlySet<Value>,
  serial: readonly Value[],
): Set<Value> {
  const replicated = new Set(serial);
  for (const inst of flat.instructions.toReversed()) {
    if (!varying.has(inst) || inst.op === "phi" || inCycles.has(inst)) continue;
    const isCheap = inst.type === I64 || inst.op === "load" || inst.op === "sext" || inst.op === "zext";
    if (inst.type.kind === "ptr" || (isCheap && inst.users.every((user) => replicated.has(user)))) replicated.add(inst);
  }
  return replicated;
}
