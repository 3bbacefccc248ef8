// The order of a vector loop's body. It is the program's, except that each step follows what it needs in all lanes, that
// the test for an exit comes before any effect, and that a backward dependence is turned round.
import type { Block, Instruction, Value } from "@phiddle/ir";
import type { Cycle } from "./cycles/cycle.ts";
import type { FlatLoop } from "./flat-loop.ts";
import type { Forms } from "./forms.ts";
import type { Conflict } from "./memory.ts";

export type Step =
  | { readonly kind: "instruction"; readonly instructions: readonly [Instruction] }
  | { readonly kind: "cycle"; readonly instructions: readonly Instruction[]; readonly cycle: Cycle }
  | { readonly kind: "loop"; readonly instructions: readonly Instruction[]; readonly block: Block };

/** How a loop's body runs in any number of lanes. */
export interface BodyPlan extends Forms {
  readonly cycles: readonly Cycle[];
  readonly steps: readonly Step[];
}

/** The accesses of each `swapped` pair change places. `undefined` if some step would have to follow itself. */
export function scheduleSteps(
  flat: FlatLoop,
  cycles: readonly Cycle[],
  swapped: readonly Conflict[],
): Step[] | undefined {
  const stepOf = new Map<Value, Step>();
  const add = (step: Step): void => step.instructions.forEach((inst) => stepOf.set(inst, step));
  for (const inst of flat.body.instructions()) add({ kind: "instruction", instructions: [inst] });
  for (const cycle of cycles) add({ kind: "cycle", instructions: [...cycle.phis, ...cycle.links], cycle });
  for (const block of flat.innerLoops) add({ kind: "loop", instructions: block.instructions(), block });

  const needsOf = (inst: Instruction): Value[] => [
    ...inst.operands,
    ...swapped.flatMap(([earlier, later]) => (earlier.inst === inst ? [later.inst] : [])),
  ];
  const [started, placed] = [new Set<Step>(), new Set<Step>()];
  function place(step: Step): boolean {
    if (started.has(step)) return placed.has(step);
    started.add(step);
    const inputs = step.instructions.flatMap((inst) => needsOf(inst).flatMap((value) => stepOf.get(value) ?? []));
    return inputs.every((input) => input === step || place(input)) && placed.add(step).has(step);
  }
  // A phi waits for its first user, so that no load moves up for it without need.
  const roots = [...flat.instructions.filter(({ op }) => op !== "phi"), ...flat.carried.keys()];
  const lastOf = (inst: Instruction): Instruction => stepOf.get(inst)!.instructions.at(-1)!;
  for (const inst of [
    ...(flat.leaves ? [flat.leaves] : []),
    ...roots.filter((root) => lastOf(root) === root),
    ...roots,
  ]) {
    if (!place(stepOf.get(inst)!)) return undefined;
  }
  return [...placed];
}
