// The memory that a call of a stub can get at.
import { FnAttr, type Facts } from "@phiddle/ir";
import { exposedParameters, knowsOtherPointers, type Pointer } from "@phiddle/runtime";
import { argumentLanes } from "../../loader.ts";
import { type Allocation } from "../../memory/allocations.ts";
import { holds, laneOf, pointerOf } from "../../memory/memory.ts";
import { forbidsWrites } from "../../promises/flags.ts";
import type { State } from "../../state.ts";
import type { Lane } from "../../values/lanes.ts";

/** How much of the memory behind a pointer a stub reads or writes, and how much it allocates. */
export const REACH = 64;
/** Of so many calls, the pointers are kept. */
const CALLS_REMEMBERED = 8;
const KEPT = "the memory that escaped as ";

interface Rights {
  readonly mayRead: boolean;
  readonly mayWrite: boolean;
}

export interface Place extends Rights {
  readonly name: string;
  readonly allocation: Allocation;
  readonly address: number;
  readonly size: number;
}

/** None if the pointer leads to no memory. */
function placeAt({ memory, monitors }: State, name: string, lane: Lane, rights: Rights, length = REACH): Place[] {
  const { address } = pointerOf(lane);
  const allocation = lane.taint ? undefined : memory.allocationOf(pointerOf(lane));
  if (allocation?.status !== "live" || !holds(allocation, address, 1)) return [];
  const size = Math.min(REACH, length, allocation.start + allocation.size - address);
  const isReadOnly = monitors.of(allocation).length > 0 || !memory.allocations.tags.allows(lane.provenance, true);
  const isWritable = allocation.kind !== "constant" && !isReadOnly;
  return [{ name, allocation, address, size, mayRead: rights.mayRead, mayWrite: rights.mayWrite && isWritable }];
}

export function placesBehindArgument(state: State, fnAttrs: number, index: number, lane: Lane, facts: Facts): Place[] {
  const { access, byval } = facts;
  const mayRead = !(fnAttrs & FnAttr.noArgumentRead) && access !== "none" && access !== "write";
  const mayWrite = !(fnAttrs & FnAttr.noArgumentWrite) && !forbidsWrites(facts) && !byval;
  const length = byval && state.code.module.layout.storeSize(byval);
  return placeAt(state, `the memory behind argument ${index + 1}`, lane, { mayRead, mayWrite }, length);
}

/** Keeps what a call may capture. Each name stands for the same call and argument on both sides of a comparison. */
export function keepPointers(state: State, call: number, pointers: readonly (Lane | undefined)[]): void {
  if (!knowsOtherPointers(state.entry)) return;
  pointers.forEach((lane, index) => {
    const name = `${KEPT}argument ${index + 1} of call ${(call % CALLS_REMEMBERED) + 1}`;
    if (lane?.provenance && !lane.taint) state.hostState.set(name, pointerOf(lane));
    else state.hostState.delete(name);
  });
}

/** What other modules can see: variables, the buffers that the run was given, and what earlier calls were. */
export function sharedPlaces(state: State, fnAttrs: number): Place[] {
  const { layout, variables } = state.code.module;
  const rights = { mayRead: !(fnAttrs & FnAttr.noOtherRead), mayWrite: !(fnAttrs & FnAttr.noOtherWrite) };
  const ofVariables = [...variables.values()]
    .filter(({ isInternal, isConstant }) => !isInternal && !isConstant)
    .flatMap(({ name, type }) => placeAt(state, `@${name}`, state.symbolLane(name), rights, layout.storeSize(type)));
  const ofParameters = exposedParameters(state.entry).flatMap(({ id, type }) => {
    const [lane] = argumentLanes(state, type, state.invocation.args[id]!, state.buffers);
    return placeAt(state, `the memory behind parameter ${id + 1}`, lane!, rights);
  });
  const kept = [...state.hostState]
    .filter(([name]) => name.startsWith(KEPT))
    .flatMap(([name, pointer]) => placeAt(state, name, laneOf(pointer as Pointer), rights));
  return [...ofVariables, ...ofParameters, ...kept];
}
