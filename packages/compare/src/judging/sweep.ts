// A quick first look at each of very many inputs, for functions of integers that keep no state. One machine for each
// side answers them all, and only what is not plainly the same goes on to the judge.
import { type FunctionCounts, type Lane, Machine } from "@phiddle/interpreter";
import { Fault, laneCount, laneType } from "@phiddle/ir";
import type { Filling, Form } from "../inputs/form.ts";
import type { Side, Sides } from "../side.ts";

function isStateless({ program: { module }, entryPoint: { fn } }: Side): boolean {
  const isQuiet = [...module.functions.values()].every(({ hasBody, effect }) => hasBody || effect === "pure");
  const isNumbers = ["int", "float"].includes(laneType(fn.type.returns).kind);
  return isNumbers && isQuiet && [...module.variables.values()].every(({ isConstant }) => isConstant);
}

export function canSweep(sides: Sides, { slots }: Form): boolean {
  const { params } = sides[0].signature;
  const isSlot = params.every(({ type }, index) => laneCount(type) === slots[index]?.initial.length);
  const arePlain = params.every(({ type }) => laneType(type).kind === "int");
  return isSlot && arePlain && sides.every(isStateless);
}

const refines = (first: Lane, second: Lane): boolean =>
  first.taint ? first.taint.poison !== 0n : !second.taint && first.bits === second.bits;

export class Sweep {
  readonly #form: Form;
  readonly #machines: readonly Machine[];

  constructor(sides: Sides, form: Form) {
    this.#form = form;
    this.#machines = sides.map((side) => new Machine(side.program, side.encode(form.template)));
    for (const machine of this.#machines) machine.run(0);
  }

  /** Each side's block counts, summed over all inputs so far. */
  get counts(): ReadonlyMap<string, FunctionCounts>[] {
    return this.#machines.map((machine) => machine.outcome().counts);
  }

  /** `unclear` needs the full judge. A `Fault` is the first function's, and means that the input is skipped. */
  look(filling: Filling): "same" | "unclear" | Fault {
    const { slots, patience } = this.#form;
    const args = filling.map((numbers, index) =>
      numbers.map((number) => BigInt.asUintN(slots[index]!.type.bits, BigInt(number))),
    );
    const first = this.#machines[0]!.callAgain(args, patience);
    if (first instanceof Fault) return first.status === "trap" ? "unclear" : first;
    const second = this.#machines[1]!.callAgain(args, patience);
    return !(second instanceof Fault) && first.every((lane, index) => refines(lane, second[index]!))
      ? "same"
      : "unclear";
  }
}
