// Mutations of what a function's environment decides: what its stubs do, and what its `freeze`s give.
import {
  buffersIn,
  FROZEN_VALUES,
  frozenValues,
  givenGlobal,
  type GivenInputs,
  plainResults,
  USUAL_RESULTS,
} from "@phiddle/harness";
import { Flag, FnAttr, loopsOf, typeText } from "@phiddle/ir";
import type { BufferValue, Inputs } from "@phiddle/protocol";
import { intToJson } from "@phiddle/protocol/buffers";
import {
  type Behaviour,
  behaviourInput,
  BEHAVIOURS,
  CALLBACK,
  callbackStubOf,
  exposedParameters,
  type Stub,
  stubsOf,
} from "@phiddle/runtime";
import type { CompareSides } from "../sides/side.ts";
import type { InputMutation, Mutator } from "./mutations.ts";
import type { Rng } from "./random.ts";

const MAX_RESULTS = 16;

/**
 * The stubs of both sides. A declaration that only the second text has is a library function that a pass added, and
 * gets none.
 */
export function stubsFor(sides: CompareSides): Stub[] {
  const { functions } = sides[0].entryPoint.fn.module;
  const stubs = sides.flatMap(({ program }) => [...stubsOf(program.module).values()]);
  return stubs.filter(({ fn }) => functions.get(fn.name)?.hasBody === false);
}

/** A buffer of results for a stub: one for each call site, or more if it may be called repeatedly. */
function stubResultsOf({ fn, calls, hasEffects }: Stub): BufferValue {
  const { returns } = fn.type;
  const repeats =
    !hasEffects || calls.length === 0 || calls.some(({ block }) => loopsOf(block.fn).innermostFirst.length > 0);
  const wanted = returns.kind === "ptr" ? MAX_RESULTS : Math.max(calls.length, repeats ? USUAL_RESULTS : 0);
  return plainResults(returns, fn.module.layout, Math.min(wanted, MAX_RESULTS));
}

/** For each stub, what it returns in the first input. If both sides call it, the first side's calls size the buffer. */
export function firstResults(sides: CompareSides): Inputs["globals"] {
  return Object.fromEntries(
    stubsFor(sides)
      .toReversed()
      .map((stub) => [stub.fn.name, stubResultsOf(stub)]),
  );
}

function setGlobal(condition: string, name: string, value: BufferValue): InputMutation {
  const apply = ({ args, globals }: Inputs): Inputs => ({ args, globals: { ...globals, [name]: value } });
  return { condition, kind: "ordinary", targets: [name], apply };
}

/** For each behaviour of a stub: how a message describes it, and the number in the stub's input that turns it on. */
const BEHAVIOUR_SETTINGS: Record<Behaviour, (rng: Rng, pointers: number) => [clause: string, entry: number]> = {
  writes: (rng) => ["writes memory", rng.pick([1, 2, 3, -1, -2])],
  reads: () => ["reads all the memory that it may", 1],
  stops: () => ["does not return", 1],
  poison: () => ["returns poison", 1],
  offset(rng) {
    const offset = rng.pick([1, 2, 4, 8]);
    return [`returns a pointer with an alignment of only ${offset}`, offset];
  },
  alias: (rng, pointers) => ["returns a pointer that it was given", rng.between(1, pointers)],
};

/** The behaviours that could expose a difference, and that the attributes on the first side allow. */
function behavioursOf({ fn, calls, fnAttrs, hasEffects }: Stub, [{ program, variables }]: CompareSides): Behaviour[] {
  const { returns } = fn.type;
  const takesPointers = calls.some(({ operands }) => operands.slice(1).some(({ type }) => /ptr/.test(typeText(type))));
  const sharesMemory =
    variables.length > 0 || exposedParameters(program.module.functions.get(program.entry)!).length > 0;
  const mayUse = (ofArguments: number, ofOthers: number): boolean =>
    (takesPointers && !(fnAttrs & ofArguments)) ||
    (!(fnAttrs & ofOthers) && (sharesMemory || takesPointers || hasEffects));
  // An `!invariant.load` does not say which memory is constant, so no write is safe.
  const hasInvariants = program.module.instructions().some((inst) => inst.has(Flag.invariant));
  const allowed: Record<Behaviour, boolean> = {
    writes: !hasInvariants && mayUse(FnAttr.noArgumentWrite, FnAttr.noOtherWrite),
    reads: !hasEffects && mayUse(FnAttr.noArgumentRead, FnAttr.noOtherRead),
    stops:
      (hasEffects || calls.some(({ attrs }) => (attrs.fnAttrs ?? 0) & FnAttr.noReturn)) &&
      !(fnAttrs & FnAttr.willReturn),
    poison:
      returns.kind !== "void" &&
      !fn.source &&
      !fn.returnAttrs.noundef &&
      !fn.returnAttrs.allocSize &&
      !(fnAttrs & FnAttr.noCreateUndefOrPoison),
    offset: returns.kind === "ptr",
    alias: returns.kind === "ptr" && takesPointers,
  };
  return BEHAVIOURS.filter((behaviour) => allowed[behaviour]);
}

function stubMutators(stub: Stub, sides: CompareSides): Mutator[] {
  const { name } = stub.fn;
  const pointers = Math.max(
    ...stub.calls.map(({ operands }) => operands.slice(1).filter(({ type }) => type.kind === "ptr").length),
  );
  return behavioursOf(stub, sides).map((behaviour) => (_, rng) => {
    const [clause, entry] = BEHAVIOUR_SETTINGS[behaviour](rng, pointers);
    // In every call, or else in every second, third or fourth.
    const data = [...Array<number>(behaviour === "reads" ? 0 : rng.pick([0, 0, 0, 1, 2, 3])).fill(0), entry];
    const callee = name === CALLBACK ? "a function that was passed in" : `@${name}`;
    const mutation = setGlobal(`${callee} ${clause}`, behaviourInput(name, behaviour), {
      dtype: "i8",
      shape: [data.length],
      data,
    });
    return behaviour === "poison" || behaviour === "offset" ? { ...mutation, kind: "unusual" } : mutation;
  });
}

/**
 * Mutates only the second side's `freeze`s, which must be right for any value. The first's are allowed nondeterminism.
 */
function freezeMutators([, { program }]: CompareSides): Mutator[] {
  const lists = frozenValues(program);
  if (lists.length === 0) return [];
  const mutator: Mutator = (_, rng) => {
    const data = (rng.fraction() < 0.3 ? lists[0]! : rng.pick(lists)).map((value) => intToJson(value, 64));
    return setGlobal(`'freeze' gives ${data.join(", then ")}`, FROZEN_VALUES, {
      dtype: "i64",
      shape: [data.length],
      data,
    });
  };
  return [mutator];
}

/** Mutators for the stubs and `freeze`s whose inputs the request does not give. */
export function environmentMutators(sides: CompareSides, given: GivenInputs, { args, globals }: Inputs): Mutator[] {
  const takesFunctions = [...args, ...Object.values(globals)]
    .flatMap(buffersIn)
    .some(({ role }) => role === "function");
  const callback = takesFunctions ? callbackStubOf(sides[0].program.module) : undefined;
  const byName = new Map(
    [...stubsFor(sides).toReversed(), ...(callback ? [callback] : [])].map((stub) => [stub.fn.name, stub]),
  );
  const open = [...byName.values()].filter(({ fn, refusal }) => !refusal && !givenGlobal(given, fn.name));
  return [
    ...open.flatMap((stub) => stubMutators(stub, sides)),
    ...(givenGlobal(given, FROZEN_VALUES) ? [] : freezeMutators(sides)),
  ];
}
