// From a function as it was parsed to its def-use graph. The nodes are the source's own values and operations, so what
// only a lowering computes is left out.
import { localName } from "@phiddle/harness";
import {
  beginsLine,
  blockName,
  dominatorsOf,
  type Instruction,
  type IrFunction,
  isLocal,
  lineText,
  type Local,
  madeBy,
  type Origin,
  reversePostorder,
  type SourceValue,
  SourceValues,
  typeText,
  type Value,
  VOID,
} from "@phiddle/ir";
import type { FlowNode } from "@phiddle/protocol";
import { LANGUAGES, type SourceDocument } from "@phiddle/source";

/** A node, before it has an index. `self` and `uses` are what its language knows nodes by. */
interface Definition extends Pick<FlowNode, "name" | "type" | "shape"> {
  readonly self: object;
  readonly uses: readonly object[];
  readonly origin: Origin;
  readonly step?: Instruction;
  readonly holder?: number;
}

export interface DescribedFlow {
  readonly nodes: readonly FlowNode[];
  /** For each node, the id of the IR value that holds it, if just one does. */
  readonly holders: readonly (number | undefined)[];
}

/** A line may be several instructions, of which only the first is a node. */
function llvmUses(value: Value): Local[] {
  if (!isLocal(value)) return [];
  return value.kind === "param" || beginsLine(value) ? [value] : value.operands.flatMap(llvmUses);
}

function llvmDefinitions(fn: IrFunction, steps: readonly Instruction[]): Definition[] {
  return [...fn.params, ...steps].map((value) => {
    const { type } = value;
    const step = value.kind === "param" ? undefined : value;
    const shape = type.kind === "vector" && !type.scalable ? [type.length] : undefined;
    const result = type !== VOID && { name: localName(value), type: typeText(type), shape, holder: value.id };
    const uses = step?.operands.flatMap(llvmUses) ?? [];
    return { self: value, uses, origin: value.origin ?? fn.origin!, step, ...result };
  });
}

const firstPart = ({ parts: [part] }: SourceValue): number | undefined => (typeof part === "object" ? part.id : part);

const startOf = (step: Instruction): number => step.origin!.start;

function baseOf(pointer: Value): Value {
  const offset = madeBy(pointer, "getelementptr");
  return offset ? baseOf(offset.operand(0)) : pointer;
}

/** Steps are read in the order of lowering, in which an op's regions lie between its first step and its last. */
function mlirDefinitions(fn: IrFunction, steps: readonly Instruction[], text: string): Definition[] {
  const values = new SourceValues(fn, steps, text);
  const instructions = new Map<number | undefined, Instruction>(fn.instructions().map((inst) => [inst.id, inst]));
  const placeOf = ({ name, origin }: SourceValue): string => `${origin.start} ${name}`;
  // A result that is written in place is defined at both steps. The last counts.
  const lastAt = new Map(fn.source!.values.map((value) => [placeOf(value), value]));
  const resultsOf = (step: Instruction): SourceValue[] =>
    // The counters of a `linalg` op have no name in the source.
    values.definedBy(step).filter((value) => lastAt.get(placeOf(value)) === value && value.name.startsWith("%"));
  const opsWithResults = new Set(steps.filter((step) => resultsOf(step).length > 0).map(startOf));
  const begunOps = new Set<number>();
  const lastUsedAt = new Map<number | undefined, SourceValue>();
  let previous: Instruction | undefined;

  function usesOf(value: SourceValue, step: Instruction): readonly object[] {
    if (step.op === "phi") return step.targets.flatMap((from) => values.passedTo(step, from) ?? []);
    const named = values.usedBy(step);
    const held = instructions.get(firstPart(value));
    // A loop's result is the last value of what it carries.
    if (held?.op === "phi" && !named.some((operand) => firstPart(operand) === held.id)) return values.definedBy(held);
    // An argument of a `linalg` body is an element of one of the op's operands.
    const buffer = held?.op === "load" && named.length === 0 && lastUsedAt.get(baseOf(held.operand(0)).id);
    if (buffer) return [buffer];
    // An op that ends after its body takes what that yields.
    return previous && begunOps.has(startOf(step)) ? [...named, previous] : named;
  }

  function define(value: SourceValue, step?: Instruction): Definition {
    const { name, type, origin, parts } = value;
    const shape = type.kind === "numbers" ? type.shape : undefined;
    const holder = parts.length === 1 ? firstPart(value) : undefined;
    return { self: value, uses: step ? usesOf(value, step) : [], origin, step, name, type: type.text, shape, holder };
  }

  function defineStep(step: Instruction): Definition[] {
    const start = startOf(step);
    const definitions = resultsOf(step).map((value) => define(value, step));
    if (!opsWithResults.has(start) && !begunOps.has(start)) {
      definitions.push({ self: step, uses: values.usedBy(step), origin: step.origin!, step });
    }
    if (!begunOps.has(start)) previous = step;
    begunOps.add(start);
    for (const used of values.usedBy(step)) lastUsedAt.set(firstPart(used), used);
    return definitions;
  }

  const byStep = new Map(steps.toSorted((a, b) => a.id - b.id).map((step) => [step, defineStep(step)]));
  const params = fn.source!.values.filter(({ step }) => step === undefined);
  return [...params.map((param) => define(param)), ...steps.flatMap((step) => byStep.get(step)!)];
}

function toNodes(definitions: readonly Definition[], textOf: (step: Instruction) => string): FlowNode[] {
  const indices = new Map(definitions.map(({ self }, index) => [self, index]));
  const namesakes = new Map<string, number>();
  return definitions.map(({ name, type, shape, uses, origin, step }) => {
    const text = step ? textOf(step) : "";
    const title = name ?? text;
    const count = (namesakes.get(title) ?? 0) + 1;
    namesakes.set(title, count);
    const { start, end } = step?.origin ?? origin;
    return {
      key: count === 1 ? title : `${title} (${count})`,
      name,
      type,
      shape,
      text,
      span: { start, end },
      block: step && blockName(step.block),
      line: step?.id,
      operands: [...new Set(uses.flatMap((used) => indices.get(used) ?? []))],
    };
  });
}

export function describeFlow(fn: IrFunction, { text, language }: SourceDocument): DescribedFlow {
  const blocks = [...reversePostorder(fn), ...fn.blocks.filter((block) => !dominatorsOf(fn).isReachable(block))];
  const steps = blocks.flatMap((block) => block.instructions().filter(beginsLine));
  const all = fn.source ? mlirDefinitions(fn, steps, text) : llvmDefinitions(fn, steps);
  // No data flows through a jump, but a store of a constant to a global is a result all the same.
  const definitions = all.filter(({ name, uses, step }) => name || uses.length > 0 || step?.effect === "write");
  const labels = LANGUAGES[language].labelGraph(fn, text);
  // Whichever of an op's steps gives its value, the node is the whole op.
  const textOf = (step: Instruction): string =>
    step.op === "phi" ? labels.textOf(step) : lineText(step.origin!, text);
  return {
    nodes: toNodes(definitions, textOf),
    holders: definitions.map(({ holder }) => holder),
  };
}
