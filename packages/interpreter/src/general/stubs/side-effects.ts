// The side effects that can be observed during a run: calls of stubs that have them, and volatile accesses.
import { Fault, type Instruction, type Type } from "@phiddle/ir";
import type { EffectOperand } from "../../listeners.ts";
import { contentsOf } from "../../loader.ts";
import type { State } from "../../state.ts";
import type { Lane } from "../../values/lanes.ts";

/** Advances a named counter of the run, up to a limit, and returns its previous value. */
export function count({ hostState }: State, what: string, most: number, step = 1): number {
  const before = Number(hostState.get(what) ?? 0n);
  if (before + step > most) throw new Fault("limit", `the run made more than ${most} ${what}`);
  hostState.set(what, BigInt(before + step));
  return before;
}

export function operandOf(state: State, name: string, type: Type, lanes: readonly Lane[]): EffectOperand {
  return { name, type, contents: contentsOf(state, type, lanes) };
}

/** Later ones are not reported, so that a long loop of them still ends. */
const MAX_VOLATILE = 1000;

/** `marker` stands after the access. */
export function reportVolatile(state: State, { previous: access }: Instruction): void {
  if (!state.onEffect || count(state, "volatile accesses", Infinity) >= MAX_VOLATILE) return;
  const { op, operands, type } = access!;
  const names = op === "store" ? ["the value", "the address"] : ["the address"];
  const size = state.code.module.layout.storeSize(op === "store" ? operands[0]!.type : type);
  state.onEffect({
    name: `volatile ${op}`,
    isCall: false,
    signature: ` of ${size} byte${size === 1 ? "" : "s"}`,
    operands: operands.map((operand, at) => operandOf(state, names[at]!, operand.type, state.read(operand))),
    visibleObjects: [],
  });
}
