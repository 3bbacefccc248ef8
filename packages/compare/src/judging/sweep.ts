// A fast path for exhaustive testing of stateless functions of integers. One interpreter for each side is reused for
// every input, and only an input whose results are not plainly the same goes on to the judge.
import { type FunctionCounts, type Lane, Machine } from "@phiddle/interpreter";
import { Fault, laneCount, laneType } from "@phiddle/ir";
import type { Assignment, InputTemplate } from "../inputs/template.ts";
import type { CompareSide, CompareSides } from "../sides/side.ts";

function isStateless({ program: { module }, entryPoint: { fn } }: CompareSide): boolean {
  const isQuiet = [...module.functions.values()].every(({ hasBody, effect }) => hasBody || effect === "pure");
  const isNumbers = ["int", "float"].includes(laneType(fn.type.returns).kind);
  return isNumbers && isQuiet && [...module.variables.values()].every(({ isConstant }) => isConstant);
}

export function canSweep(sides: CompareSides, { slots }: InputTemplate): boolean {
  const { params } = sides[0].signature;
  const isSlot = params.every(({ type }, index) => laneCount(type) === slots[index]?.initial.length);
  const arePlain = params.every(({ type }) => laneType(type).kind === "int");
  return isSlot && arePlain && sides.every(isStateless);
}

const refinesLane = (first: Lane, second: Lane): boolean =>
  first.taint ? first.taint.poison !== 0n : !second.taint && first.bits === second.bits;

export class Sweep {
  readonly #template: InputTemplate;
  readonly #machines: readonly Machine[];

  constructor(sides: CompareSides, template: InputTemplate) {
    this.#template = template;
    this.#machines = sides.map((side) => new Machine(side.program, side.encode(template.base)));
    for (const machine of this.#machines) machine.run(0);
  }

  /** Each side's block counts, summed over all inputs so far. */
  get counts(): ReadonlyMap<string, FunctionCounts>[] {
    return this.#machines.map((machine) => machine.outcome().counts);
  }

  /** `unclear` needs the full judge. A `Fault` is the first function's, and means that the input is skipped. */
  check(assignment: Assignment): "same" | "unclear" | Fault {
    const { slots, stepBudget } = this.#template;
    const args = assignment.map((numbers, index) =>
      numbers.map((number) => BigInt.asUintN(slots[index]!.type.bits, BigInt(number))),
    );
    const first = this.#machines[0]!.callAgain(args, stepBudget);
    if (first instanceof Fault) return first.status === "trap" ? "unclear" : first;
    const second = this.#machines[1]!.callAgain(args, stepBudget);
    return !(second instanceof Fault) && first.every((lane, index) => refinesLane(lane, second[index]!))
      ? "same"
      : "unclear";
  }
}
