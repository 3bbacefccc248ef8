// The forms that inputs are drawn in: the one that inference finds, and others of uneven sizes.
import { chooseIntegers, DATA_STYLES } from "../../infer/choice.ts";
import { givenArgument, openIntegers, type Given } from "../../infer/given.ts";
import { Guess } from "../../infer/guess.ts";
import { inferInputs } from "../../infer/index.ts";
import { probe, type Effort } from "../../infer/probe.ts";
import { STEPS_OF_TRIAL } from "../../infer/search.ts";
import { resizable, tellingLengths } from "../../infer/sizings.ts";
import { isBuffer, type Inputs, type JsonValue } from "../../protocol/index.ts";
import { memrefOf } from "../../values/memrefs.ts";
import { externalsOf, parametersOf, takesGlobal } from "../../values/ports.ts";
import { inSecond, type Side, type Sides } from "../side.ts";
import { Form } from "./form.ts";
import type { Dice } from "./numbers.ts";
import { plainResults } from "./stubs.ts";

/** Around the usual vector widths and unrolling factors. */
const SIZES = [3, 17, 1, 67, 7, 0, 33, 2, 64, 5, 130, 4, 9, 16, 31, 256];
const MOST_CONSTANT_SIZES = 8;
const UNEVEN_FORMS = 16;

/** What is given and fits the side, and results for the stubs, without which no trial could pass a call. */
function forTrials({ subject }: Side, sides: Sides, given: Given): Given {
  const globals = Object.entries({ ...plainResults(sides), ...given.globals });
  return {
    args: given.args,
    globals: Object.fromEntries(globals.filter(([name]) => takesGlobal(subject.fn.module, name))),
  };
}

/** A global that only the second function reads is inferred from that one. */
function withSecondGlobals(sides: Sides, inputs: Inputs, given: Given): Inputs {
  const [, second] = sides;
  const missing = externalsOf(second.subject).filter(({ symbol }) => !Object.hasOwn(inputs.globals, symbol));
  if (missing.length === 0) return inputs;
  const { globals } = inSecond(() => inferInputs(second.subject, forTrials(second, sides, {})).inputs);
  return { ...inputs, globals: { ...globals, ...given.globals, ...inputs.globals } };
}

export function inferredForm(sides: Sides, given: Given): Form {
  const [first] = sides;
  const { inputs } = inferInputs(first.subject, forTrials(first, sides, given));
  return new Form(sides, withSecondGlobals(sides, inputs, given), given);
}

/** Gives each dynamic dimension one of the sizes. */
function unevenMemrefs({ template }: Form, [first]: Sides, given: Given, size: () => number): (JsonValue | null)[] {
  return parametersOf(first.signature).map((port, index) => {
    const [memref, value] = [memrefOf(port), template.args[index]!];
    if (memref?.kind !== "buffer" || !isBuffer(value) || givenArgument(given, index) !== undefined) {
      return givenArgument(given, index) ?? null;
    }
    return { ...value, shape: value.shape.map((stated, axis) => (memref.shape[axis] === "?" ? size() : stated)) };
  });
}

const endsRange = (value: JsonValue): boolean => value === "end" || (isBuffer(value) && !!value.data?.some(endsRange));

/** Each has buffers of just the size that a trial run touched, so that the second function cannot stray unnoticed. */
export function* otherForms(main: Form, sides: Sides, given: Given, dice: Dice, effort: Effort): Generator<Form> {
  const [first] = sides;
  const { fn } = first.subject;
  const hasOpenSizes = openIntegers(fn, given).length > 0 || main.template.args.some(endsRange);
  if (main.isComplete || !(hasOpenSizes || resizable(fn).length > 0)) return;

  function* formOf(size: number, integers: readonly number[], args = given.args): Generator<Form> {
    const choice = { size, integers: chooseIntegers(fn, integers), data: DATA_STYLES[1]! };
    const guess = new Guess(first.subject, forTrials(first, sides, { ...given, args }), choice);
    if (probe(guess, false, STEPS_OF_TRIAL, effort).outcome?.fault?.status === "limit") return;
    const { inputs, outcome } = probe(guess, true, STEPS_OF_TRIAL, effort);
    if (outcome && !outcome.fault) yield new Form(sides, withSecondGlobals(sides, inputs, given), given);
  }

  const sizes = [...new Set([...SIZES, ...tellingLengths(fn).slice(0, MOST_CONSTANT_SIZES)])];
  for (const [index, size] of sizes.entries()) {
    yield* formOf(size, [size]);
    if (index >= UNEVEN_FORMS) continue;
    // With only two sizes, dimensions that must be equal often are.
    const pair = [dice.between(1, 5), dice.between(6, 11)];
    const integers = fn.params.map(() => dice.pick([...pair, dice.between(0, 3)]));
    const memrefs = unevenMemrefs(main, sides, given, () => dice.pick(pair));
    yield* formOf(pair[1]!, integers, memrefs);
  }
}
