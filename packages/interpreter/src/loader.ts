// Fills the memory of a new run: the invocation's buffers first, then the program's functions and variables.
import { Fault, type GlobalVariable, type Type } from "@phiddle/ir";
import { BUFFER_ALIGN, type Contents, type Datum, type Link, writeConstant } from "@phiddle/runtime";
import type { Allocation } from "./memory/allocations.ts";
import type { State } from "./state.ts";
import { definedLane, type Lane } from "./values/lanes.ts";
import { PROVENANCE } from "./values/registers.ts";
import { SLOT_WORDS } from "./values/shapes.ts";

/** Returns the allocations of the buffers. */
export function loadProgram(state: State): Allocation[] {
  const { invocation } = state;
  const { allocations, bytes } = state.memory;
  const { module, symbols } = state.code;
  allocations.arena.end += invocation.gaps?.beforeBuffers ?? 0;
  const buffers = invocation.buffers.map(({ name, bytes: { length }, role }) =>
    allocations.add({
      kind: "buffer",
      name,
      size: length,
      align: BUFFER_ALIGN,
      origin: undefined,
      isReadOnly: role === "constant",
    }),
  );
  allocations.arena.end += invocation.gaps?.afterBuffers ?? 0;
  const placed = new Map<string, Allocation>();
  for (const { name, origin } of module.functions.values()) {
    placed.set(name, allocations.add({ kind: "function", name: `@${name}`, size: 0, align: 1, origin }));
  }
  for (const variable of module.variables.values()) {
    const given = variable.initializer ? undefined : buffers[invocation.globals.get(variable.name) ?? -1];
    placed.set(variable.name, given ?? placeVariable(state, variable));
  }
  bytes.reserve(allocations.arena.end);

  for (const [name, { start, id }] of placed) {
    const at = symbols.get(name)! * SLOT_WORDS;
    state.registers.words[at] = start;
    state.registers.words[at + PROVENANCE] = id;
  }
  invocation.buffers.forEach((buffer, index) => {
    const { start, size } = buffers[index]!;
    writeDatum(state, start, buffer, buffers);
    for (const link of buffer.links) allocations.escape(targetOf(state, link, buffers).id);
    if (state.readBuffers && buffer.links.length === 0 && !buffer.poison) bytes.markUnread(start, size);
  });
  for (const index of invocation.globals.values()) allocations.escape(buffers[index]!.id);
  for (const variable of module.variables.values()) initialise(state, variable, placed);
  return buffers;
}

/** An external variable that the invocation leaves out holds zeros. */
function placeVariable(state: State, { name, type, isConstant, align, origin }: GlobalVariable): Allocation {
  const size = state.code.module.layout.allocSize(type);
  return state.memory.allocations.add({
    kind: isConstant ? "constant" : "variable",
    name: `@${name}`,
    size,
    align,
    origin,
  });
}

function initialise(
  state: State,
  { name, initializer, origin }: GlobalVariable,
  placed: ReadonlyMap<string, Allocation>,
): void {
  if (!initializer) return;
  const { bytes } = state.memory;
  const { start, size } = placed.get(name)!;
  const own = bytes.data.subarray(start, start + size);
  try {
    const { pointers, poison, undef } = writeConstant(
      initializer,
      state.code.module.layout,
      own,
      (symbol) => placed.get(symbol)!.start,
    );
    for (const { at, symbol } of pointers) state.memory.setProvenance(start + at, placed.get(symbol)!.id);
    const cause = { reason: `the initialiser of '@${name}' leaves it so`, origin };
    for (let at = 0; at < (poison ?? undef ?? []).length; at++) {
      const masks = { poison: BigInt(poison?.[at] ?? 0), undef: BigInt(undef?.[at] ?? 0) };
      if (masks.undef === 0xffn) bytes.blank(start + at, 1);
      else if (masks.poison || masks.undef) {
        bytes.writeBytes(start + at, [{ bits: BigInt(own[at]!), provenance: 0, taint: { ...masks, cause } }]);
      }
    }
  } catch (fault) {
    if (fault instanceof Fault) fault.origin ??= origin;
    throw fault;
  }
}

function targetOf(state: State, { target }: Link, buffers: readonly Allocation[]): Allocation {
  return typeof target === "number"
    ? buffers[target]!
    : state.memory.allocations.get(state.symbolLane(target).provenance)!;
}

function writeDatum(state: State, address: number, datum: Datum, buffers: readonly Allocation[]): void {
  const { bytes } = state.memory;
  const width = 8 * state.code.module.layout.pointerSize;
  bytes.writePlain(address, datum.bytes);
  datum.poison?.forEach((mask, at) => {
    const taint = { poison: BigInt(mask), undef: 0n, cause: { reason: "it was given as poison", origin: undefined } };
    if (mask) bytes.writeBytes(address + at, [{ bits: BigInt(datum.bytes[at]!), provenance: 0, taint }]);
  });
  for (const link of datum.links) {
    const [{ at, offset }, { start, id }] = [link, targetOf(state, link, buffers)];
    bytes.writeLane(address + at, width, definedLane(BigInt.asUintN(width, BigInt(start + offset))));
    bytes.setProvenance(address + at, id);
  }
}

/** Arguments and results are passed as the bytes that a store would write, so converting one needs temporary memory. */
function withSpareMemory<T>(state: State, size: number, work: (address: number) => T): T {
  const spare = state.memory.allocate({ kind: "stack", name: "", size, align: 1, origin: undefined });
  const result = work(spare.start);
  state.memory.allocations.setStatus(spare, "dead", undefined);
  return result;
}

export function argumentLanes(state: State, type: Type, datum: Datum, buffers: readonly Allocation[]): Lane[] {
  const shape = state.code.shapes.of(type);
  return withSpareMemory(state, Math.max(shape.storeSize, datum.bytes.length), (address) => {
    writeDatum(state, address, datum, buffers);
    return state.memory.load(address, shape, undefined);
  });
}

export function contentsOf(state: State, type: Type, lanes: readonly Lane[]): Contents {
  const shape = state.code.shapes.of(type);
  return withSpareMemory(state, shape.storeSize, (address) => {
    state.memory.bytes.fill(address, shape.storeSize, definedLane(0n));
    state.memory.store(address, shape, lanes);
    return state.memory.bytes.contents(address, shape.storeSize);
  });
}
