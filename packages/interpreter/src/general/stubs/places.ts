// The memory that a call of a stub can get at: the whole of each object that it is given a pointer into, that other
// modules can see, or that an earlier call may have captured, and all that those point to in turn.
import { type Attributes, Fault, FnAttr } from "@phiddle/ir";
import { exposedParameters, knowsOtherPointers, type Pointer } from "@phiddle/runtime";
import { argumentLanes } from "../../loader.ts";
import type { Allocation } from "../../memory/allocations.ts";
import { holds, laneOf, pointerOf } from "../../memory/memory.ts";
import { forbidsWrites } from "../../promises/flags.ts";
import type { State } from "../../state.ts";
import type { Lane } from "../../values/lanes.ts";
import { accessAt } from "../accesses.ts";
import { count } from "./effects.ts";

const KEPT = "the memory that escaped as ";

/** A list is followed this far. */
const MOST_DEPTH = 8;

/** Further objects that escape are forgotten, as each call looks at them all. */
const MOST_KEPT = 64;

interface Rights {
  readonly mayRead: boolean;
  readonly mayWrite: boolean;
}

/** Its name stands for the same memory on both sides of a comparison. */
export interface Place extends Rights {
  readonly name: string;
  readonly allocation: Allocation;
  /** The one that leads here. */
  readonly pointer: Pointer;
  readonly start: number;
  readonly size: number;
}

/** None if the pointer leads to no memory. With a `length`, the place starts at the pointer. */
function placeAt({ memory }: State, name: string, lane: Lane, rights: Rights, length?: number): Place[] {
  const pointer = pointerOf(lane);
  const allocation = lane.taint ? undefined : memory.allocationOf(pointer);
  if (allocation?.status !== "live" || !holds(allocation, pointer.address, length ?? 0)) return [];
  const [start, size] = length === undefined ? [allocation.start, allocation.size] : [pointer.address, length];
  return size > 0 && (rights.mayRead || rights.mayWrite) ? [{ name, allocation, pointer, start, size, ...rights }] : [];
}

export function argumentRights(fnAttrs: number, attrs: Attributes): Rights {
  const { access, byval } = attrs;
  return {
    mayRead: byval !== undefined || (!(fnAttrs & FnAttr.noArgumentRead) && access !== "none" && access !== "write"),
    mayWrite: !(fnAttrs & FnAttr.noArgumentWrite) && !forbidsWrites(attrs) && !byval,
  };
}

export function placesBehindArgument(
  state: State,
  fnAttrs: number,
  name: string,
  lane: Lane,
  attrs: Attributes,
): Place[] {
  const whole = attrs.byval ?? attrs.sret;
  const length = whole && state.code.module.layout.storeSize(whole);
  return placeAt(state, `the memory behind ${name}`, lane, argumentRights(fnAttrs, attrs), length);
}

function keptPointers({ hostState }: State): [string, Pointer][] {
  return [...hostState].filter(([name]) => name.startsWith(KEPT)) as [string, Pointer][];
}

/** Remembers a pointer that a call may capture, unless its object is known already. `name` says how it was passed. */
export function keepPointer(state: State, name: string, lane: Lane): void {
  const { allocations } = state.memory;
  const allocation = lane.taint ? undefined : allocations.get(lane.provenance);
  const isFull = count(state, "kept objects", Infinity, 0) >= MOST_KEPT;
  if (!allocation || allocation.kind === "constant" || isFull || !knowsOtherPointers(state.entry)) return;
  if (keptPointers(state).some(([, pointer]) => allocations.get(pointer.allocation) === allocation)) return;
  count(state, "kept objects", Infinity);
  state.hostState.set(KEPT + name, pointerOf(lane));
}

/** The pointers that a place holds, by offset. A pass may have copied one as an integer, which exposed its object. */
function* pointersIn({ memory, code }: State, { start, size }: Place): Generator<[number, Lane]> {
  const { bytes, allocations } = memory;
  const { pointerSize } = code.module.layout;
  const view = new DataView(bytes.data.buffer, bytes.data.byteOffset);
  if (bytes.isPlain(start, size) && !allocations.hasCasts) return;
  for (let at = start; at + pointerSize <= start + size; at += pointerSize) {
    const address = view.getUint32(at, true);
    const guessed = bytes.isPlain(at, pointerSize) && address < allocations.arena.end && allocations.at(address);
    const allocation = bytes.provenanceAt(at) || (guessed && allocations.wasCastToInteger(guessed) ? guessed.id : 0);
    if (allocation !== 0) yield [at - start, laneOf({ address, allocation })];
  }
}

/** `given` are the places behind the arguments. The result starts with those. */
export function placesInReach(state: State, fnAttrs: number, given: readonly Place[]): Place[] {
  const { layout, variables } = state.code.module;
  const rights = { mayRead: !(fnAttrs & FnAttr.noOtherRead), mayWrite: !(fnAttrs & FnAttr.noOtherWrite) };
  if (!rights.mayRead && !rights.mayWrite) return [...given];
  const ofVariables = [...variables.values()]
    .filter(({ isInternal, isConstant }) => !isInternal && !isConstant)
    .flatMap(({ name, type }) => placeAt(state, `@${name}`, state.symbolLane(name), rights, layout.storeSize(type)));
  const ofParameters = exposedParameters(state.entry).flatMap(({ id, type }) => {
    const [lane] = argumentLanes(state, type, state.invocation.args[id]!, state.buffers);
    return placeAt(state, `the memory behind parameter ${id + 1}`, lane!, rights);
  });
  const kept = keptPointers(state).flatMap(([name, pointer]) => placeAt(state, name, laneOf(pointer), rights));
  const places = [...given, ...ofVariables, ...ofParameters, ...kept];
  const seen = new Set(places.filter(({ mayWrite }) => mayWrite).map(({ allocation }) => allocation));
  for (let depth = 0, next = 0; depth < MOST_DEPTH && knowsOtherPointers(state.entry); depth++) {
    for (const holder of places.slice(next, (next = places.length)).filter(({ mayRead }) => mayRead)) {
      for (const [offset, lane] of pointersIn(state, holder)) {
        const [place] = placeAt(state, `the memory behind byte ${offset} of ${holder.name}`, lane, rights);
        if (!place || seen.has(place.allocation)) continue;
        seen.add(place.allocation);
        places.push(place);
      }
    }
  }
  return places;
}

/** Makes an access of the whole place, unless that would break a promise of the calls in progress. */
export function tryAccess(state: State, { pointer, start, size }: Place, isWrite: boolean): boolean {
  try {
    accessAt(state, { ...pointer, address: start }, size, 1, isWrite);
    return true;
  } catch (fault) {
    if (fault instanceof Fault && fault.status === "ub") return false;
    throw fault;
  }
}
