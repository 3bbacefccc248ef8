// The values of a source that is not LLVM IR, and the lines that use them. Constants have no instruction, so this goes by name.
import { isConstant } from "../constants.ts";
import type { Block, Instruction, IrFunction, Value } from "../module.ts";
import type { SourceValue } from "../source.ts";
import { withoutComments } from "./labels.ts";

const NAME = /%[\w$.][-\w$.]*(?:#\d+)?/g;

/** `%pair` and `%pair#0` are one value. */
const keyOf = (name: string): string => name.replace(/#0$/, "");

const partIds = ({ parts }: SourceValue): number[] => parts.map((part) => (typeof part === "number" ? part : part.id));

/** A tensor that is still needed is passed as a copy, which has no name of its own. */
function copiedTo(storage: Value, block: Block, candidates: readonly SourceValue[]): SourceValue | undefined {
  if (storage.type.kind !== "ptr") return undefined;
  const copy = block.instructions().find(({ op, operands }) => op === "memmove" && operands[0] === storage);
  return copy && candidates.find((value) => partIds(value)[0] === copy.operands[1]!.id);
}

export class SourceValues {
  readonly #defined = new Map<number | undefined, SourceValue[]>();
  readonly #used = new Map<Instruction, SourceValue[]>();
  readonly #firstHeldBy = new Map<number | undefined, SourceValue>();
  readonly #lastSteps = new Map<Block, Instruction>();
  readonly #instructions: ReadonlyMap<number, Instruction>;

  /** `steps` are the instructions that begin the function's lines, each block's in order. */
  constructor(fn: IrFunction, steps: readonly Instruction[], text: string) {
    const values = fn.source?.values ?? [];
    this.#instructions = new Map(fn.instructions().map((inst) => [inst.id, inst]));
    for (const step of steps) this.#lastSteps.set(step.block, step);
    for (const value of values) {
      if (!this.#defined.has(value.step)) this.#defined.set(value.step, []);
      this.#defined.get(value.step)!.push(value);
    }
    for (const value of values.toReversed()) this.#firstHeldBy.set(partIds(value)[0], value);
    this.#resolveNames(steps, new Set(values.map(({ origin }) => origin.start)), text);
  }

  definedBy(step: Instruction): readonly SourceValue[] {
    return this.#defined.get(step.id) ?? [];
  }

  usedBy(step: Instruction): readonly SourceValue[] {
    return this.#used.get(step) ?? [];
  }

  lastStepOf(block: Block): Instruction | undefined {
    return this.#lastSteps.get(block);
  }

  /** The value that first stood for an instruction or a parameter. */
  heldBy(value: Value): SourceValue | undefined {
    return isConstant(value) ? undefined : this.#firstHeldBy.get(value.id);
  }

  /** The value that a block passes to a phi, if the source has a name for it. */
  passedTo(phi: Instruction, from: Block): SourceValue | undefined {
    const [argument] = this.definedBy(phi);
    const parts = argument ? partIds(argument).map((id) => this.#instructions.get(id)!.incoming(from).id) : [];
    const isPassed = (value: SourceValue): boolean =>
      value.type.text === argument?.type.text && partIds(value).every((id, position) => id === parts[position]);
    const branch = this.lastStepOf(from);
    const used = branch ? this.usedBy(branch) : [];
    return used.find(isPassed) ?? this.heldBy(phi.incoming(from)) ?? copiedTo(phi.incoming(from), from, used);
  }

  /** Ids are given in the order of lowering, in which a name means its latest definition. */
  #resolveNames(steps: readonly Instruction[], definitionStarts: ReadonlySet<number>, text: string): void {
    const scope = new Map(this.#defined.get(undefined)?.map((value) => [keyOf(value.name), value]));
    for (const step of steps.toSorted((a, b) => a.id - b.id)) {
      const { start, end } = step.origin!;
      const mentions = [...withoutComments(text.slice(start, end)).matchAll(NAME)];
      const uses = mentions.filter(({ index }) => !definitionStarts.has(start + index));
      this.#used.set(
        step,
        uses.flatMap(([name]) => scope.get(keyOf(name)) ?? []),
      );
      for (const value of this.definedBy(step)) scope.set(keyOf(value.name), value);
    }
  }
}
