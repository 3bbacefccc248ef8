// The inputs that tell stubs what to do: what they return, and now and then to write memory or not to return.
import { FnAttr, Flag, loopsOf, type Type } from "@phiddle/ir";
import { exposedParameters, stubInputs, stubsOf, type Stub } from "@phiddle/runtime";
import { givenGlobal, type Given } from "../../infer/given.ts";
import { innermostType } from "../../infer/hints.ts";
import type { BufferValue, Inputs } from "../../protocol/index.ts";
import { dtypeOf, dtypeSize, type NumberDtype } from "../../values/dtypes.ts";
import type { Side, Sides } from "../side.ts";
import type { Sample } from "./form.ts";
import type { Dice } from "./numbers.ts";
import type { Twist } from "./unusual.ts";

/** How many results a function has before they repeat. */
const RESULTS = { inLoops: 11, most: 16 };
const ROUNDS = { plain: 8, ofOneSample: 12, all: 60 };

const stubsIn = (side: Side): Stub[] => [...stubsOf(side.program.module).values()];

/** What a pass brings in is a library function, so only those that the first text declares get a stub. */
export function stubsFor(sides: Sides): Stub[] {
  const { functions } = sides[0].subject.fn.module;
  return sides.flatMap(stubsIn).filter(({ fn }) => functions.get(fn.name)?.hasBody === false);
}

function dtypeFor(type: Type): NumberDtype {
  const lane = innermostType(type);
  const dtype = dtypeOf(lane);
  if (dtype !== undefined && dtype !== "ptr" && (dtype !== "i1" || type === lane)) return dtype;
  const bits = lane.kind === "int" ? lane.bits : Infinity;
  return (["i8", "i16", "i32"] as const).find((_, index) => bits <= 8 << index) ?? "i64";
}

function resultsOf({ fn, calls, isPure }: Stub): BufferValue {
  const { returns } = fn.type;
  if (returns.kind === "void") return { dtype: "i8", shape: [0] };
  const repeats =
    isPure || calls.length === 0 || calls.some(({ block }) => loopsOf(block.fn).innermostFirst.length > 0);
  // A pointer that it returns points to these very numbers.
  const wanted = returns.kind === "ptr" ? RESULTS.most : Math.max(calls.length, repeats ? RESULTS.inLoops : 0);
  const [dtype, { layout }] = [dtypeFor(returns), fn.module];
  const width = Math.ceil(layout.allocSize(returns) / dtypeSize(dtype, layout));
  const shape = [Math.min(wanted, RESULTS.most), ...(width > 1 ? [width] : [])];
  return { dtype, shape, fill: { kind: "constant", value: dtype === "i1" || 1 } };
}

/** For each stub, what it returns in the first input. Where both sides call it, the first has the say. */
export function plainResults(sides: Sides): Inputs["globals"] {
  const stubs = stubsFor(sides).toReversed();
  return Object.fromEntries(stubs.map((stub) => [stubInputs(stub.fn.name).results, resultsOf(stub)]));
}

/** Says what the inputs have the stubs do besides returning, such as `@f does not return`. */
export function deedsIn({ globals }: Inputs, sides: Sides): string[] {
  const names = new Set(stubsFor(sides).map(({ fn }) => fn.name));
  return [...names].flatMap((name) => {
    const { writes, stops } = stubInputs(name);
    const isGiven = (input: string): boolean => Object.hasOwn(globals, input);
    return [isGiven(writes) ? `@${name} writes memory` : [], isGiven(stops) ? `@${name} does not return` : []].flat();
  });
}

/** The inputs that may be set, for the stubs that the request leaves open. */
export function openDeeds(sides: Sides, given: Given): string[] {
  const all = stubsFor(sides);
  const open = all.filter(({ fn, isPure }) => !isPure && !givenGlobal(given, fn.name));
  const { variables, program } = sides[0];
  const sharesMemory =
    variables.length > 0 || exposedParameters(program.module.functions.get(program.entry)!).length > 0;
  const isPointerPassed = all.some(({ calls }) =>
    calls.some(({ operands }) => operands.slice(1).some(({ type }) => type.kind === "ptr")),
  );
  // Nothing says which memory such a load takes for constant.
  const mayWrite = !program.module.instructions().some((inst) => inst.has(Flag.invariant));
  const deeds = open.flatMap(({ fn }) => {
    const namesakes = all.filter((other) => other.fn.name === fn.name);
    const callers = namesakes.flatMap((other) => other.calls.map(({ block }) => block.fn.returnFacts));
    const mustReturn = [...namesakes, ...callers].some(({ fnAttrs = 0 }) => fnAttrs & FnAttr.willReturn);
    const { writes, stops } = stubInputs(fn.name);
    return [mayWrite && (sharesMemory || isPointerPassed) ? writes : [], mustReturn ? [] : stops].flat();
  });
  return [...new Set(deeds)];
}

/** Sets the input for each call that comes after `delay` others. */
function deedTwist(input: string, delay: number, dice: Dice): Twist["apply"] {
  const data = [...Array<number>(delay).fill(0), dice.between(1, 3)];
  return ({ form, filling }) => {
    const { args, globals } = form.fill(filling);
    return { args, globals: { ...globals, [input]: { dtype: "i8", shape: [data.length], data } } };
  };
}

/** Each deed on a sample of each list in turn: at first in every call, and later in every second, third or fourth. */
export function* deedTrials(
  deeds: readonly string[],
  lists: readonly (readonly Sample[])[],
  dice: Dice,
): Generator<{ sample: Sample; twist: Twist["apply"] }> {
  for (let round = 0; round < ROUNDS.all; round++) {
    for (const samples of lists.filter(({ length }) => round < ROUNDS.ofOneSample * length)) {
      const delay = round < Math.min(ROUNDS.plain, samples.length) ? 0 : dice.between(0, 3);
      for (const deed of deeds) yield { sample: samples[round % samples.length]!, twist: deedTwist(deed, delay, dice) };
    }
  }
}
