// The memory that a stub can reach: every object that an argument points into, that other modules can see, or that an
// earlier call may have captured; and, transitively, all that those point to.
import { type Attributes, Fault, FnAttr } from "@phiddle/ir";
import { exposedParameters, knowsOtherPointers, type Pointer } from "@phiddle/runtime";
import { forbidsWrites } from "../../contracts/flags.ts";
import { argumentLanes } from "../../loader.ts";
import type { Allocation } from "../../memory/allocations.ts";
import { holds, laneOf, pointerOf } from "../../memory/memory.ts";
import type { State } from "../../state.ts";
import type { Lane } from "../../values/lanes.ts";
import { accessAt } from "../accesses.ts";
import { count } from "./side-effects.ts";

const CAPTURED = "the memory that escaped as ";

/** How many pointers deep the search goes. */
const MAX_DEPTH = 8;

/** Further objects that escape are forgotten, as each call looks at them all. */
const MAX_CAPTURED = 64;

interface Rights {
  readonly mayRead: boolean;
  readonly mayWrite: boolean;
}

/** An object that a stub can reach. Its name says how, and so matches on both sides of a comparison. */
export interface ReachableObject extends Rights {
  readonly name: string;
  readonly allocation: Allocation;
  /** The pointer by which it was reached. */
  readonly pointer: Pointer;
  readonly start: number;
  readonly size: number;
}

/** Empty if the pointer leads to no live memory. With a `length`, it covers only that many bytes from the pointer. */
function objectAt({ memory }: State, name: string, lane: Lane, rights: Rights, length?: number): ReachableObject[] {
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

export function objectsBehindArgument(
  state: State,
  fnAttrs: number,
  name: string,
  lane: Lane,
  attrs: Attributes,
): ReachableObject[] {
  const whole = attrs.byval ?? attrs.sret;
  const length = whole && state.code.module.layout.storeSize(whole);
  return objectAt(state, `the memory behind ${name}`, lane, argumentRights(fnAttrs, attrs), length);
}

function capturedPointers({ hostState }: State): [string, Pointer][] {
  return [...hostState].filter(([name]) => name.startsWith(CAPTURED)) as [string, Pointer][];
}

/** Remembers a pointer that a call may capture, unless its object is known already. `name` says how it was passed. */
export function capturePointer(state: State, name: string, lane: Lane): void {
  const { allocations } = state.memory;
  const allocation = lane.taint ? undefined : allocations.get(lane.provenance);
  const isFull = count(state, "kept objects", Infinity, 0) >= MAX_CAPTURED;
  if (!allocation || allocation.kind === "constant" || isFull || !knowsOtherPointers(state.entry)) return;
  if (capturedPointers(state).some(([, pointer]) => allocations.get(pointer.allocation) === allocation)) return;
  count(state, "kept objects", Infinity);
  state.hostState.set(CAPTURED + name, pointerOf(lane));
}

/** The pointers that a place holds, by offset. A pass may have copied one as an integer, which exposed its object. */
function* pointersIn({ memory, code }: State, { start, size }: ReachableObject): Generator<[number, Lane]> {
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

/** All that a call can reach. The result starts with `given`, the objects behind the arguments. */
export function reachableObjects(state: State, fnAttrs: number, given: readonly ReachableObject[]): ReachableObject[] {
  const { layout, variables } = state.code.module;
  const rights = { mayRead: !(fnAttrs & FnAttr.noOtherRead), mayWrite: !(fnAttrs & FnAttr.noOtherWrite) };
  if (!rights.mayRead && !rights.mayWrite) return [...given];
  const ofVariables = [...variables.values()]
    .filter(({ isInternal, isConstant }) => !isInternal && !isConstant)
    .flatMap(({ name, type }) => objectAt(state, `@${name}`, state.symbolLane(name), rights, layout.storeSize(type)));
  const ofParameters = exposedParameters(state.entry).flatMap(({ id, type }) => {
    const [lane] = argumentLanes(state, type, state.invocation.args[id]!, state.buffers);
    return objectAt(state, `the memory behind parameter ${id + 1}`, lane!, rights);
  });
  const captured = capturedPointers(state).flatMap(([name, pointer]) => objectAt(state, name, laneOf(pointer), rights));
  const objects = [...given, ...ofVariables, ...ofParameters, ...captured];
  const seen = new Set(objects.filter(({ mayWrite }) => mayWrite).map(({ allocation }) => allocation));
  for (let depth = 0, next = 0; depth < MAX_DEPTH && knowsOtherPointers(state.entry); depth++) {
    for (const holder of objects.slice(next, (next = objects.length)).filter(({ mayRead }) => mayRead)) {
      for (const [offset, lane] of pointersIn(state, holder)) {
        const [object] = objectAt(state, `the memory behind byte ${offset} of ${holder.name}`, lane, rights);
        if (!object || seen.has(object.allocation)) continue;
        seen.add(object.allocation);
        objects.push(object);
      }
    }
  }
  return objects;
}

/** Accesses the whole object, and returns false if that would violate an attribute of a call in progress. */
export function tryAccess(state: State, { pointer, start, size }: ReachableObject, isWrite: boolean): boolean {
  try {
    accessAt(state, { ...pointer, address: start }, size, 1, isWrite);
    return true;
  } catch (fault) {
    if (fault instanceof Fault && fault.status === "ub") return false;
    throw fault;
  }
}
