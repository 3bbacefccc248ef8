// The loop tree: a nest of counted loops with affine bounds and affine addresses, on which the rewrites work. It is plain
// data. A rewrite builds a new tree, and only `NestWriter` makes code.
//
// Its control flow is its loops alone. A branch becomes the guards of the statements under it, and a loop that a branch
// skips has no iterations. What only computes addresses and exit tests is left out.
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { type Affine, affineKey, type Bounds, isFixedAlong } from "../analysis/affine.ts";
import type { Condition } from "../analysis/conditions.ts";
import { isStore, type MemoryAccess } from "../analysis/memory-access.ts";
import { constantOf } from "../analysis/polynomial.ts";

export interface Guard {
  readonly condition: Value;
  /** The value that it must have. */
  readonly holds: boolean;
}

export interface Access extends MemoryAccess {
  readonly kind: "access";
  readonly guards: readonly Guard[];
}

/** A lane-wise op or a pure call. It runs whatever branch it was under. */
export interface Computation {
  readonly kind: "computation";
  readonly inst: Instruction;
}

/** A counter, where it is used as data. */
export interface Induction {
  readonly kind: "induction";
  readonly inst: Instruction;
  readonly value: Affine;
}

/** A phi after a branch. The last arm has no guards. */
export interface Merge {
  readonly kind: "merge";
  readonly inst: Instruction;
  readonly arms: readonly { readonly value: Value; readonly guards: readonly Guard[] }[];
}

export type Statement = Access | Computation | Induction | Merge;

/** A value that each iteration hands to the next. */
export interface Carried {
  readonly phi: Instruction;
  readonly initial: Value;
  readonly next: Value;
}

export interface Level {
  readonly kind: "level";
  /** The loop that it came from. */
  readonly loop: Loop;
  /** Those of the loops around it, and then its own. */
  readonly bounds: Bounds;
  readonly mayBeEmpty: boolean;
  readonly carried: readonly Carried[];
  /** What it defines that is used after it. */
  readonly results: readonly Instruction[];
  readonly body: readonly Step[];
}

export type Step = Statement | Level;

/** What may take the place of some steps. */
export interface Rewrite {
  readonly steps: readonly Step[];
  /** For the user, about one of the loops. */
  readonly remark: readonly [message: string, loop: Loop];
  /** The conditions under which it is legal, or `undefined` if it is not. */
  legality(): Condition[] | undefined;
}

export const isLevel = (step: Step): step is Level => step.kind === "level";
export const depthOf = (level: Level): number => level.bounds.length - 1;
export const lastOf = (level: Level): Affine => level.bounds.at(-1)!;
export const isInnermost = (level: Level): boolean => !level.body.some(isLevel);
export const hasIndependentValues = ({ carried, results }: Level): boolean => carried.length + results.length === 0;
export const isGuarded = ({ guards }: Access): boolean => guards.length > 0;

/** Remembers an answer for as long as its part of the tree lives. */
export function cached<Key extends object, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known!;
    const answer = compute(key);
    answers.set(key, answer);
    return answer;
  };
}

/** A step and all within it, in the order of the text. */
export const stepsIn: (step: Step) => readonly Step[] = cached((step) =>
  isLevel(step) ? [step, ...step.body.flatMap(stepsIn)] : [step],
);
export const levelsIn: (step: Step) => readonly Level[] = cached((step) => stepsIn(step).filter(isLevel));
export const accessesIn: (step: Step) => readonly Access[] = cached((step) =>
  stepsIn(step).filter((inner) => inner.kind === "access"),
);

/** Whether the step is a computation, or a load that always runs. Only dependences then limit where it may go. */
export const isMovable = (step: Step): boolean =>
  !isLevel(step) && accessesIn(step).every((access) => !isStore(access) && !isGuarded(access));

export function constantTripsOf(level: Level): number | undefined {
  const { start, steps } = lastOf(level);
  const last = steps.every((step) => step.size === 0) ? constantOf(start, 64) : undefined;
  return last === undefined ? undefined : Math.max(0, Number(last) + 1);
}

/** Whether some loop in the step runs more often in one iteration of the loop at `depth` than in another. */
export const isUnevenAlong = (step: Step, depth: number): boolean =>
  levelsIn(step).some((level) => !isFixedAlong(lastOf(level), depth));

/** The same text for accesses that touch the same bytes as the same type, in each iteration of the loops they share. */
export const placeOf: (access: Access) => string = cached(
  (access) => `${affineKey(access)} ${accessedType(access.inst).kind}${access.size}`,
);

const conditionsOf = (guards: readonly Guard[]): Value[] => guards.map(({ condition }) => condition);

/** The values that a statement reads. */
export function operandsOf(statement: Statement): readonly Value[] {
  if (statement.kind === "induction") return [];
  if (statement.kind === "merge")
    return statement.arms.flatMap(({ value, guards }) => [value, ...conditionsOf(guards)]);
  const { op, operands } = statement.inst;
  if (statement.kind === "computation") return operands;
  return [...(op === "store" ? [operands[0]!] : []), ...conditionsOf(statement.guards)];
}

/** The values that a step, or any within it, reads. */
export const inputsOf: (step: Step) => readonly Value[] = cached((step) =>
  stepsIn(step).flatMap((inner) =>
    isLevel(inner) ? inner.carried.flatMap(({ initial, next }) => [initial, next]) : operandsOf(inner),
  ),
);

/** The values that a step gives to those after it. */
export const outputsOf = (step: Step): readonly Instruction[] => (isLevel(step) ? step.results : [step.inst]);

/** The steps, put within loops with other bounds. `rewrite` gives each affine function in terms of the new loops. */
export function moveInto(bounds: Bounds, steps: readonly Step[], rewrite: (affine: Affine) => Affine): Step[] {
  return steps.map((step): Step => {
    if (step.kind === "access") return { ...step, ...rewrite(step), bounds };
    if (step.kind === "induction") return { ...step, value: rewrite(step.value) };
    if (step.kind !== "level") return step;
    const inner = [...bounds, rewrite(lastOf(step))];
    return { ...step, bounds: inner, body: moveInto(inner, step.body, rewrite) };
  });
}
