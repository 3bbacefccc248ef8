// The trail from a result back to the inputs, as in dynamic slicing. Most links are operands. The others pass through
// memory, a return or an edge, and only the run knows where those lead.
import type { ByteRange, CallFrame, MemoryAccess, State } from "@phiddle/interpreter";
import type { Instruction } from "@phiddle/ir";
import type { Lead, Move, ValueView } from "@phiddle/protocol";
import type { Session } from "../session.ts";
import type { Stops } from "../stops.ts";
import { PointerNames } from "../values/pointers.ts";
import { scopeAt, type VariableBinding } from "../values/scope.ts";
import { operandNames, type Variable } from "../values/variables.ts";

/** No more of a step's reads are offered. */
export const MAX_READS = 24;

const isTensor = ({ source }: Variable): boolean => source?.kind === "buffer" && source.isTensor;

export const leadToDefinition = (value: string): Lead => ({ text: value, move: { kind: "definition", value } });
export const leadToSource = (text: string, value: string): Lead => ({ text, move: { kind: "source", value } });

export const rangeOf = ({ allocation, address, size }: MemoryAccess): ByteRange => ({
  allocation: allocation.id,
  address,
  size,
});

/** To the operands of the operation that runs at a step. It moves the machine. */
export function leadsOfStep(session: Session, step: number): Lead[] {
  return operandNames(session.lineOfStep(step), session.entryPoint.document.text).map(leadToDefinition);
}

/** The storage of a tensor goes by the name of the latest that it holds. */
function namesAt({ entryPoint, encoded }: Session, state: State): PointerNames {
  const pointers = new PointerNames(state, encoded.buffers);
  for (const { variable, parts } of scopeAt(entryPoint, state, state.depth).visible.values()) {
    const storage = isTensor(variable) && state.memory.allocations.get(state.readScalar(parts[0]!).provenance);
    if (storage && storage.kind !== "buffer") pointers.aliases.set(storage, variable.name);
  }
  return pointers;
}

/** To what last wrote each range before a step. The step's own scratch memory is left out. It moves the machine. */
export function leadsToWrites(
  session: Session,
  before: number,
  ranges: readonly ByteRange[],
): (Lead & { move: Move & { kind: "write" } })[] {
  const state = session.standingAt(before);
  const pointers = namesAt(session, state);
  const live = ranges.filter(({ allocation }) => state.memory.allocations.get(allocation)?.status === "live");
  const named = new Map(
    live.map((bytes) => [
      pointers.text({ bits: BigInt(bytes.address), provenance: bytes.allocation, taint: undefined }),
      bytes,
    ]),
  );
  return Array.from(named, ([name, bytes]) => ({ text: name, move: { kind: "write", name, bytes, before } }));
}

/** The instructions of its own step that a value is computed by, back as far as any that loads or calls. */
export function producersOf(stops: Stops, { parts, step, variable }: VariableBinding): Instruction[] {
  const stop = step && stops.of(step);
  if (!stop || isTensor(variable)) return [];
  const values = new Set(parts);
  const producers: Instruction[] = [];
  for (const value of values) {
    if (value.kind !== "instruction" || stops.of(value) !== stop) continue;
    if (readsMemory(value) || callsSource(value)) producers.push(value);
    else for (const operand of value.operands) values.add(operand);
  }
  return producers;
}

/** A masked load or a transfer is a call of a hidden function. */
export function readsMemory({ op, callee }: Instruction): boolean {
  return op === "load" || (callee?.isHidden === true && callee.instructions().some((inst) => inst.op === "load"));
}

function callsSource({ op, callee }: Instruction): boolean {
  return op === "call" && (!callee || (callee.hasBody && !callee.isHidden));
}

/** To the store that a value was loaded from, or the return that gave it. */
export function leadBeyondOperands(stops: Stops, binding: VariableBinding): Lead | undefined {
  const producers = producersOf(stops, binding);
  if (producers.length === 0) return undefined;
  return leadToSource(producers.some(readsMemory) ? "store" : "return", binding.variable.name);
}

/** Gives values their leads. A phi has one if what it took has since been replaced, so that it is no operand. */
export function withLeads(session: Session, { depth, arrival }: CallFrame, values: readonly ValueView[]): ValueView[] {
  const { visible, current } = scopeAt(session.entryPoint, session.history.machine.state, depth);
  return values.map((value) => {
    const binding = visible.get(value.name);
    if (!binding) return value;
    const { step, variable } = binding;
    if (step?.op !== "phi") return { ...value, lead: leadBeyondOperands(session.stops, binding) };
    const [taken] =
      step.block === current.block && value.operands.length === 0 ? variable.operands(arrival?.from.id) : [];
    return taken === undefined ? value : { ...value, lead: leadToSource(`previous ${taken}`, value.name) };
  });
}
