// The values of a paused call, as the debugger shows them.
import type { EncodedInputs, EntryPoint } from "@phiddle/harness";
import type { Lane, State } from "@phiddle/interpreter";
import { madeBy, structType } from "@phiddle/ir";
import type { ValueView } from "@phiddle/protocol";
import { ENDED, flawOf, nestedType, spell, spellMemref, spellTensor, type ValueText } from "./format.ts";
import { PointerNames } from "./pointers.ts";
import { type CallScope, scopeAt, type VariableBinding } from "./scope.ts";

export interface PausedCall {
  readonly depth: number;
  /** The id of the block from which it entered its current one. */
  readonly from?: number;
  /** What to show for an `alloca`, whose address says nothing. */
  readonly slotText?: (slot: Lane) => string | undefined;
}

interface FoundValue {
  readonly binding: VariableBinding;
  /** Empty unless its definition dominates the current step. */
  readonly lanes: readonly Lane[];
}

const lanesOf = ({ parts }: VariableBinding, state: State, depth: number): Lane[] =>
  parts.flatMap((part) => state.read(part, depth));

function spellingOf(binding: VariableBinding, lanes: readonly Lane[], state: State, pointers: PointerNames): ValueText {
  const { source } = binding.variable;
  if (source?.kind === "buffer") {
    const elements = source.isTensor ? spellTensor(lanes, source, state, pointers) : undefined;
    return elements ?? spellMemref(lanes, source, state.code.module.layout, pointers);
  }
  if (source?.kind === "numbers") return spell(lanes, nestedType(source.lane, source.shape ?? []), pointers, source);
  const types = binding.parts.map(({ type }) => type);
  const spelling = spell(lanes, types.length === 1 ? types[0]! : structType(types), pointers);
  return source?.kind === "unranked" ? { text: `of rank ${spelling.details[0]!.text}`, details: [] } : spelling;
}

/** In an outer call the current step is under way, and may have overwritten a part already. */
function hasEnded({ step, ends }: VariableBinding, { order, current }: CallScope, isUnderWay: boolean): boolean {
  if (!step || ends.length === 0) return false;
  return (isUnderWay && ends.includes(current)) || order.mayHaveRun(ends, step, current);
}

/** `undefined` unless the value is in scope, and the call still holds it. */
export function heldLanes(scope: CallScope, state: State, depth: number, name: string): Lane[] | undefined {
  const binding = scope.visible.get(name);
  return binding && !hasEnded(binding, scope, depth < state.depth) ? lanesOf(binding, state, depth) : undefined;
}

/** A phi's operand is known only in its own block, and only until that operand is computed anew. */
function operandsOf(
  { variable, step }: VariableBinding,
  { current, visible }: CallScope,
  from: number | undefined,
): string[] {
  if (step?.op !== "phi") return [...new Set(variable.operands(undefined))];
  if (step.block !== current.block) return [];
  return [...new Set(variable.operands(from))].filter((name) => visible.get(name)?.step?.block !== step.block);
}

/** Those whose definitions dominate the place where the call stands, in the order of the text. */
export function describeValues(
  entryPoint: EntryPoint,
  encoded: EncodedInputs,
  state: State,
  call: PausedCall,
): ValueView[] {
  const scope = scopeAt(entryPoint, state, call.depth);
  const pointers = new PointerNames(state, encoded.buffers);
  const views = [...scope.visible.values()].map((binding): ValueView => {
    const { name, type, origin, line } = binding.variable;
    const lanes = lanesOf(binding, state, call.depth);
    const isSlot = !binding.variable.source && madeBy(binding.parts[0], "alloca");
    const slotText = isSlot ? call.slotText?.(lanes[0]!) : undefined;
    return {
      name,
      type,
      span: { start: origin.start, end: origin.end },
      line,
      ...(hasEnded(binding, scope, call.depth < state.depth) ? ENDED : spellingOf(binding, lanes, state, pointers)),
      ...(slotText && { text: slotText }),
      flaw: flawOf(lanes),
      isChanged: call.depth === state.depth && scope.order.isJustBefore(binding.step, scope.current),
      operands: operandsOf(binding, scope, call.from),
    };
  });
  return views.toSorted((a, b) => a.span.start - b.span.start);
}

/** A name that is not in view is a phi's operand. Regions may reuse a name, so it means one that reaches the block. */
function findOutOfView({ bindings, order, current }: CallScope, name: string): VariableBinding | undefined {
  const named = bindings.filter(({ variable }) => variable.name === name);
  const reaches = ({ step }: VariableBinding): boolean =>
    current.block.predecessors.some(({ terminator }) => step && order.dominates(step, terminator));
  return named.findLast(reaches) ?? named.at(-1);
}

export function findValue(entryPoint: EntryPoint, state: State, depth: number, name: string): FoundValue | undefined {
  const scope = scopeAt(entryPoint, state, depth);
  const visible = scope.visible.get(name);
  const binding = visible ?? findOutOfView(scope, name);
  if (!binding) return undefined;
  return { binding, lanes: visible ? lanesOf(visible, state, depth) : [] };
}
