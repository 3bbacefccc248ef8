// The lines of the graph for MLIR: its own ops, and words for the steps that it leaves unwritten, such as phis and the ends of loops.
import {
  beginsLine,
  type Block,
  blockName,
  type GraphLabels,
  type Instruction,
  type IrFunction,
  lineText,
  loopsOf,
  SourceValues,
  type Value,
} from "@phiddle/ir";

/** It follows the results, if any. */
const OP_NAME = /^(?:%[^=]*=\s*)?"?([\w.$]+)/;

/** An op with regions has several steps. The one that is worded in full is the one that branches, or else the first. */
function findMainSteps(steps: readonly Instruction[]): Map<number, Instruction> {
  const lastSteps = new Map(steps.map((step) => [step.block, step]));
  const branching = [...lastSteps.values()].filter(({ block }) => block.successors.length > 1);
  const byPrecedence = [branching, steps].flatMap((group) => group.toSorted((a, b) => a.id - b.id));
  return new Map(byPrecedence.map((step) => [step.origin!.start, step] as const).toReversed());
}

class MlirLabels implements GraphLabels {
  readonly #text: string;
  readonly #values: SourceValues;
  readonly #mainSteps: ReadonlyMap<number, Instruction>;

  constructor(fn: IrFunction, text: string) {
    const steps = fn.instructions().filter(beginsLine);
    this.#text = text;
    this.#values = new SourceValues(fn, steps, text);
    this.#mainSteps = findMainSteps(steps.filter((step) => step.op !== "phi"));
  }

  textOf(step: Instruction): string {
    if (step.op === "phi") return this.#phiText(step);
    const wording = lineText(step.origin!, this.#text);
    // A terminator that is left out stands at its region's closing brace.
    if (wording === "}") return "yield";
    const main = this.#mainSteps.get(step.origin!.start)!;
    if (step === main) return wording;
    const name = OP_NAME.exec(wording)?.[1];
    return step.id < main.id ? `enter ${name}` : (this.#innerLoopText(step) ?? `leave ${name}`);
  }

  operandsOf(step: Instruction): number[] {
    if (step.op === "phi") return step.targets.flatMap((from) => this.incomingOf(step, from) ?? []);
    return this.#values.usedBy(step).flatMap((value) => value.step ?? []);
  }

  incomingOf(phi: Instruction, from: Block): number | undefined {
    const passed = this.#values.passedTo(phi, from);
    if (passed) return passed.step;
    return phi.incoming(from).kind === "instruction" ? this.#values.lastStepOf(from)?.id : undefined;
  }

  nameOf(value: Value): ReturnType<GraphLabels["nameOf"]> {
    const held = this.#values.heldBy(value);
    return held && { name: held.name, line: held.step };
  }

  /** An op that is a whole nest has steps that enter its inner loops, test their counters, and go on after them. */
  #innerLoopText(step: Instruction): string | undefined {
    const [first, second] = step.operands;
    if (step.op === "br" && step.targets.length === 1) {
      const [counter] = step.targets[0]!.phis();
      const isEntered =
        counter && loopsOf(step.block.fn).around(step.block) !== loopsOf(step.block.fn).around(counter.block);
      return isEntered && counter.block.successors.length > 1 ? `enter the loop of ${this.#term(counter)}` : undefined;
    }
    if (first?.kind !== "instruction" || first.op !== "phi") return undefined;
    if (step.op === "icmp") return `${this.#term(first)} < ${this.#term(second!)}`;
    return step.op === "add" ? `next ${this.#term(first)}` : undefined;
  }

  #phiText(phi: Instruction): string {
    const [value] = this.#values.definedBy(phi);
    const incoming = [...new Set(phi.targets)].map((from) => {
      const name = this.#values.passedTo(phi, from)?.name ?? this.#expression(phi.incoming(from));
      return `[${name}, ^${blockName(from)}]`;
    });
    const text = `phi ${incoming.join(", ")}`;
    return value ? `${value.name} = ${text} : ${value.type.text}` : text;
  }

  /** For what only the lowering computes: a loop's first index and its next. */
  #expression(value: Value): string {
    const isIncrement = value.kind === "instruction" && value.op === "add";
    return isIncrement ? value.operands.map((operand) => this.#term(operand)).join(" + ") : this.#term(value);
  }

  #term(value: Value): string {
    if (value.kind === "int") return String(BigInt.asIntN(value.type.bits, value.value));
    return this.#values.heldBy(value)?.name ?? "…";
  }
}

export const labelGraph = (fn: IrFunction, text: string): GraphLabels => new MlirLabels(fn, text);
