// From a function as it was parsed to its def-use graph. The nodes are the source's own values and operations, so what
// only a lowering computes is left out.
import { localName } from "@phiddle/harness";
import {
  beginsLine,
  blockName,
  dominatorsOf,
  type GraphLabels,
  type Instruction,
  type IrFunction,
  isLocal,
  type Local,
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

function mlirDefinitions(fn: IrFunction, steps: readonly Instruction[], text: string): Definition[] {
  const values = new SourceValues(fn, steps, text);
  const phis = new Map<number | undefined, Instruction>(
    steps.filter(({ op }) => op === "phi").map((phi) => [phi.id, phi]),
  );

  function usesOf(value: SourceValue, step: Instruction): readonly SourceValue[] {
    if (step.op === "phi") return step.targets.flatMap((from) => values.passedTo(step, from) ?? []);
    const named = values.usedBy(step);
    // A loop's result is the last value of what it carries, which its own line does not name as an operand.
    const phi = phis.get(firstPart(value));
    const isCarried = phi && !named.some((operand) => firstPart(operand) === phi.id);
    return isCarried ? values.definedBy(phi) : named;
  }

  function define(value: SourceValue, step?: Instruction): Definition {
    const { name, type, origin, parts } = value;
    const shape = type.kind === "numbers" ? type.shape : undefined;
    const holder = parts.length === 1 ? firstPart(value) : undefined;
    return { self: value, uses: step ? usesOf(value, step) : [], origin, step, name, type: type.text, shape, holder };
  }

  // An op with regions has several steps. It gets a node of its own only if none of them gives a value.
  const drawnOps = new Set(
    steps.filter((step) => values.definedBy(step).length > 0).map(({ origin }) => origin!.start),
  );
  function defineStep(step: Instruction): Definition[] {
    const origin = step.origin!;
    if (drawnOps.has(origin.start)) return values.definedBy(step).map((value) => define(value, step));
    drawnOps.add(origin.start);
    return [{ self: step, uses: values.usedBy(step), origin, step }];
  }

  const params = fn.source!.values.filter(({ step }) => step === undefined);
  return [...params.map((param) => define(param)), ...steps.flatMap(defineStep)];
}

function toNodes(definitions: readonly Definition[], labels: GraphLabels): FlowNode[] {
  const indices = new Map(definitions.map(({ self }, index) => [self, index]));
  const namesakes = new Map<string, number>();
  return definitions.map(({ name, type, shape, uses, origin, step }) => {
    const text = step ? labels.textOf(step) : "";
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
  return {
    nodes: toNodes(definitions, LANGUAGES[language].labelGraph(fn, text)),
    holders: definitions.map(({ holder }) => holder),
  };
}
