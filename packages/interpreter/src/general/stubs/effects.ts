// What a run does that is seen from outside while it goes on: calls of stubs that have effects, and volatile accesses.
import { Fault, type Instruction, type Type } from "@phiddle/ir";
import type { Contents } from "@phiddle/runtime";
import { contentsOf } from "../../loader.ts";
import type { State } from "../../state.ts";
import type { Lane } from "../../values/lanes.ts";

export interface Operand {
  /** Such as `argument 2`. */
  readonly name: string;
  readonly type: Type;
  readonly contents: Contents;
}

/** An object, as a call found it. */
export interface VisibleObject {
  readonly name: string;
  readonly contents: Contents;
  /** Where in it the call's pointer points. */
  readonly offset: number;
}

export interface SideEffect {
  /** Such as `@f`, or `volatile store`. */
  readonly name: string;
  readonly isCall: boolean;
  /** What must be the same besides, such as `(i32, ptr)`. */
  readonly signature: string;
  readonly operands: readonly Operand[];
  readonly visibleObjects: readonly VisibleObject[];
}

/** Gives the count before this one. */
export function count({ hostState }: State, what: string, most: number, step = 1): number {
  const before = Number(hostState.get(what) ?? 0n);
  if (before + step > most) throw new Fault("limit", `the run made more than ${most} ${what}`);
  hostState.set(what, BigInt(before + step));
  return before;
}

export function operandOf(state: State, name: string, type: Type, lanes: readonly Lane[]): Operand {
  return { name, type, contents: contentsOf(state, type, lanes) };
}

/** Of later ones nothing is told, so that a long loop of them still ends. */
const MOST_VOLATILE = 1000;

/** `marker` stands after the access. */
export function reportVolatile(state: State, { previous: access }: Instruction): void {
  if (!state.onEffect || count(state, "volatile accesses", Infinity) >= MOST_VOLATILE) return;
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
