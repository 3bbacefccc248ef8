// The templates that inputs are drawn from: the inferred one, and others of uneven sizes. Those sizes lie around the
// usual vector widths, and around either function's constants, such as one past a tile. A few are long.
import {
  DATA_RANGES,
  type Effort,
  externalsOf,
  givenArgument,
  givenGlobal,
  type GivenInputs,
  inferInputs,
  InputCandidate,
  memrefOf,
  openIntegers,
  parametersOf,
  probe,
  resizableParams,
  takesGlobal,
  TRIAL_STEPS,
} from "@phiddle/harness";
import { loopsOf, once, type Op, sequence, signedValue, uniformLane } from "@phiddle/ir";
import { type BufferValue, elementCount, type Inputs, isBuffer, type JsonValue, type Scalar } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import type { Program } from "@phiddle/runtime";
import { type CompareSide, type CompareSides, inSecond } from "../sides/side.ts";
import { firstResults } from "./environment-mutations.ts";
import type { Rng } from "./random.ts";
import { type InputDomain, InputTemplate } from "./template.ts";

const USUAL = { early: [3, 17, 1, 67], late: [7, 0, 33, 2, 64, 5, 130, 4, 9, 16, 31, 256], long: [1000, 4099] };

/** The bounds on the constants that count as sizes, and how many of them are used. */
const CONSTANTS = { least: 6, greatest: 2 ** 14, most: 6 };

/** Those whose constant operand may be a bound, a step or a mask of a loop. */
const SIZING_OPS = new Set<Op>(["icmp", "switch", "add", "sub", "and", "udiv", "sdiv", "urem", "srem", "smin", "umin"]);

function constantsIn({ module }: Program): number[] {
  const instructions = module.definitions().flatMap((fn) => (fn.isHidden ? [] : fn.instructions()));
  const lanes = instructions.flatMap(({ op, operands }) => (SIZING_OPS.has(op) ? operands.map(uniformLane) : []));
  const numbers = lanes.flatMap((lane) => (lane?.kind === "int" ? [Math.abs(Number(signedValue(lane)))] : []));
  return numbers
    .filter((number) => number >= CONSTANTS.least && number <= CONSTANTS.greatest)
    .toSorted((a, b) => b - a);
}

/** The sizes to try, in order. Constants that only the second function has, such as a tile size, come first. */
function sizesFor(sides: CompareSides): number[] {
  const [first, second] = sides.map(({ program }) => constantsIn(program)) as [number[], number[]];
  const constants = [...new Set([...second.filter((number) => !first.includes(number)), ...first])].slice(
    0,
    CONSTANTS.most,
  );
  const hasLoops = sides.some(({ program }) =>
    program.module.definitions().some((fn) => loopsOf(fn).innermostFirst.length > 0),
  );
  const multiples = hasLoops ? [...constants.map((number) => 2 * number + 1), ...USUAL.long] : [];
  const [past, near] = [constants.map((number) => number + 1), constants.flatMap((number) => [number, number - 1])];
  return [...new Set([...USUAL.early, ...past, ...USUAL.late, ...near, ...multiples])];
}

const UNEVEN_TEMPLATES = 16;

/** A template with a larger size counts as long. */
const LONGEST_USUAL = 256;

/** How many dimensions are tried one at a time when a size is too large for all at once. */
const MAX_DIMENSIONS = 10;

/**
 * The given inputs that the side accepts, plus results for the stubs, without which a trial run would stop at the first
 * call.
 */
function forTrials({ entryPoint }: CompareSide, sides: CompareSides, given: GivenInputs): GivenInputs {
  const globals = Object.entries({ ...firstResults(sides), ...given.globals });
  return {
    args: given.args,
    globals: Object.fromEntries(globals.filter(([name]) => takesGlobal(entryPoint.fn.module, name))),
  };
}

/** A global that only the second function reads is inferred from that one. */
function withSecondGlobals(sides: CompareSides, inputs: Inputs, given: GivenInputs): Inputs {
  const [, second] = sides;
  const missing = externalsOf(second.entryPoint).filter(({ symbol }) => !Object.hasOwn(inputs.globals, symbol));
  if (missing.length === 0) return inputs;
  const { globals } = inSecond(() => inferInputs(second.entryPoint, forTrials(second, sides, {})).inputs);
  return { ...inputs, globals: { ...globals, ...given.globals, ...inputs.globals } };
}

/** Cuts each defined variable back to its own size, as inference enlarges a buffer that a run overruns. */
function withVariablesCut([{ entryPoint }]: CompareSides, inputs: Inputs, given: GivenInputs): Inputs {
  const { variables, layout } = entryPoint.fn.module;
  const cut = (name: string, buffer: BufferValue): BufferValue => {
    const variable = variables.get(name);
    if (!variable?.initializer || givenGlobal(given, name)) return buffer;
    const [size, { dtype }] = [layout.allocSize(variable.type), buffer];
    const count = size / dtypeSize(dtype, layout);
    if (elementCount(buffer.shape) <= count) return buffer;
    return Number.isInteger(count) ? { dtype, shape: [count] } : { dtype: "i8", shape: [size] };
  };
  return {
    ...inputs,
    globals: Object.fromEntries(Object.entries(inputs.globals).map(([name, buffer]) => [name, cut(name, buffer)])),
  };
}

function templateOf(sides: CompareSides, inputs: Inputs, domain: InputDomain, isLong = false): InputTemplate {
  return new InputTemplate(
    sides,
    withVariablesCut(sides, withSecondGlobals(sides, inputs, domain), domain),
    domain,
    isLong,
  );
}

/** An argument's number, moved into the parameter's range. */
function admitted({ signature }: CompareSide, { ranges }: InputDomain, id: number, number: Scalar): Scalar {
  const { name, type } = parametersOf(signature)[id]!;
  return ranges.of(name, type)?.admit(number) ?? number;
}

/**
 * The main template, from inference. If a range changes an integer, which may be a length, the rest is inferred again.
 */
export function inferredTemplate(sides: CompareSides, domain: InputDomain): InputTemplate {
  const [first] = sides;
  const infer = (args: GivenInputs["args"]): Inputs =>
    inferInputs(first.entryPoint, forTrials(first, sides, { ...domain, args })).inputs;
  const inputs = infer(domain.args);
  const moved = openIntegers(first.signature, domain).flatMap(({ id }) => {
    const number = admitted(first, domain, id, inputs.args[id] as Scalar);
    return number === inputs.args[id] ? [] : [[id, number] as const];
  });
  const args = inputs.args.map((_, id) => new Map(moved).get(id) ?? givenArgument(domain, id) ?? null);
  return templateOf(sides, moved.length > 0 ? infer(args) : inputs, domain);
}

const endsRange = (value: JsonValue): boolean => value === "end" || (isBuffer(value) && !!value.data?.some(endsRange));

/** An open integer parameter, or a dynamic size of an open memref. */
interface OpenDimension {
  readonly id: number;
  readonly axis?: number;
}

type SizeOf = (dimension: OpenDimension) => number;

class TemplateSizer {
  readonly dimensions: readonly OpenDimension[];
  readonly #main: InputTemplate;
  readonly #sides: CompareSides;
  readonly #domain: InputDomain;
  readonly #effort: Effort;

  constructor(main: InputTemplate, sides: CompareSides, domain: InputDomain, effort: Effort) {
    const { fn } = sides[0].entryPoint;
    const ofMemrefs = parametersOf(fn).flatMap((port, id) => {
      const memref = memrefOf(port);
      const shape = memref?.kind === "buffer" && givenArgument(domain, id) === undefined ? memref.shape : [];
      return shape.flatMap((size, axis) => (size === "?" ? [{ id, axis }] : []));
    });
    this.dimensions = [...openIntegers(fn, domain).map(({ id }) => ({ id })), ...ofMemrefs];
    [this.#main, this.#sides, this.#domain, this.#effort] = [main, sides, domain, effort];
  }

  /**
   * A template at a size, or `undefined` if its trial run faults. Its buffers hold only what that run touched, so an
   * overrun by the second function is caught.
   */
  template(size: number, sizeOf?: SizeOf): InputTemplate | "too long" | undefined {
    const candidate = this.#candidate(size, sizeOf);
    if (probe(candidate, false, TRIAL_STEPS, this.#effort).outcome?.fault?.status === "limit") return "too long";
    const { inputs, outcome } = probe(candidate, true, TRIAL_STEPS, this.#effort);
    return outcome && !outcome.fault ? templateOf(this.#sides, inputs, this.#domain, size > LONGEST_USUAL) : undefined;
  }

  /** Without `sizeOf`, every dimension has the size `size`, or what inference derives from it. */
  #candidate(size: number, sizeOf?: SizeOf): InputCandidate {
    const [sides, domain] = [this.#sides, this.#domain];
    const [first] = sides;
    const sizes = new Map(this.dimensions.map((each) => [[each.id, each.axis].join(), sizeOf?.(each) ?? size]));
    const sizeAt = (id: number, axis?: number): number | undefined => sizes.get([id, axis].join());
    const integers = first.entryPoint.fn.params.map(({ id, type }) =>
      BigInt(type.kind === "int" ? admitted(first, domain, id, sizeAt(id) ?? size) : 0),
    );
    const args = this.#main.base.args.map((value, id) =>
      sizeOf && isBuffer(value) && value.shape.some((_, axis) => sizeAt(id, axis) !== undefined)
        ? { ...value, shape: value.shape.map((stated, axis) => sizeAt(id, axis) ?? stated) }
        : (givenArgument(domain, id) ?? null),
    );
    return new InputCandidate(first.entryPoint, forTrials(first, sides, { ...domain, args }), {
      size,
      integers,
      data: DATA_RANGES[1]!,
    });
  }

  /**
   * The smallest sets of dimensions that lengthen the run while the others stay, such as the three pairs of a matrix
   * product.
   */
  independentSets(): Set<OpenDimension>[] {
    const dimensions = this.dimensions.slice(0, MAX_DIMENSIONS);
    const pairs = dimensions.flatMap((one, at) => dimensions.slice(0, at).map((other) => [one, other]));
    const axes = sequence(dimensions.length).map((axis) => dimensions.filter((dimension) => dimension.axis === axis));
    const workWith = (longer: readonly OpenDimension[]): number => {
      const candidate = this.#candidate(3, (dimension) => (longer.includes(dimension) ? 3 : 2));
      const { outcome } = probe(candidate, false, TRIAL_STEPS, this.#effort);
      return outcome && !outcome.fault ? outcome.work : 0;
    };
    const [sets, least] = [[] as Set<OpenDimension>[], workWith([])];
    for (const members of [...dimensions.map((one) => [one]), ...pairs, ...axes]) {
      const isNew = !sets.some((set) => [...set].every((member) => members.includes(member)));
      if (isNew && workWith(members) > least) sets.push(new Set(members));
    }
    return sets;
  }
}

/** Templates of other sizes than the main one's, made lazily as each needs trial runs. */
export function* otherTemplates(
  main: InputTemplate,
  sides: CompareSides,
  domain: InputDomain,
  rng: Rng,
  effort: Effort,
): Generator<InputTemplate> {
  const sizer = new TemplateSizer(main, sides, domain, effort);
  const isResizable =
    sizer.dimensions.length > 0 || resizableParams(sides[0].entryPoint.fn).length > 0 || main.base.args.some(endsRange);
  if (main.isComplete || !isResizable) return;
  const independentSets = once(() => sizer.independentSets());
  const isTemplate = (made: unknown): made is InputTemplate => made instanceof InputTemplate;
  let tooLong = Infinity;
  for (const [index, size] of sizesFor(sides).entries()) {
    const even = size < tooLong ? sizer.template(size) : "too long";
    if (even === "too long") {
      tooLong = Math.min(tooLong, size);
      // A tile's edge lies in one dimension, so the others may be short.
      for (const set of sizer.dimensions.length > 1 ? independentSets() : []) {
        yield* [sizer.template(size, (dimension) => (set.has(dimension) ? size : 2))].filter(isTemplate);
      }
    } else if (even) yield even;
    if (index >= UNEVEN_TEMPLATES) continue;
    // With only two sizes, dimensions that must be equal often are.
    const pair = [rng.between(1, 5), rng.between(6, 11)];
    yield* [
      sizer.template(pair[1]!, ({ axis }) => rng.pick(axis === undefined ? [...pair, rng.between(0, 3)] : pair)),
    ].filter(isTemplate);
  }
}
