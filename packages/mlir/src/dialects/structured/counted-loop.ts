// The one shape of all counted loops: a header with the phis and the test, then a body whose yield increments.
import { Flag, laneBits, numberOf, uniformInt, type Builder, type Value } from "@phiddle/ir";
import type { Lowering, Parts } from "../../lowering/context.ts";
import { handOver } from "../../lowering/tensors.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { Join, openBlock } from "./join.ts";

export interface Range {
  readonly lower: Value;
  readonly upper: Value;
  readonly step: Value;
  readonly isUnsigned?: boolean;
  /** A data race between its iterations is undefined behaviour. */
  readonly isParallel?: boolean;
}

interface CountedLoop {
  readonly range: Range;
  readonly counter: MlirValue;
  readonly carried: readonly MlirValue[];
  readonly initial: readonly Parts[];
  /** Defined after the loop as the last carried values. May be empty. */
  readonly results: readonly MlirValue[];
}

/** Lowers one iteration, leaves a step due for the increment, and gives the next carried values. */
type Body = (carried: readonly Parts[]) => readonly Parts[];

/** A 64-bit counter that wraps with a step below this has billions of iterations ahead, so no run that ends does it. */
const SMALL_STEP = 2n ** 31n;
const MOST_DIMENSIONS = 64;

/** The flag that says that the increment does not wrap, where that is known. */
function incrementFlags({ upper, step, isUnsigned }: Range): number {
  const bits = laneBits(step.type);
  const stride = uniformInt(step);
  if (stride === undefined || stride <= 0n) return 0;
  const limit = 1n << BigInt(isUnsigned ? bits : bits - 1);
  const bound = uniformInt(upper) ?? limit - 1n;
  const fits = (isUnsigned ? BigInt.asUintN(bits, bound) : bound) + stride <= limit;
  if (!fits && (bits < 64 || stride >= SMALL_STEP)) return 0;
  return isUnsigned ? Flag.nuw : Flag.nsw;
}

/** It must be positive even if the loop is never entered. */
function checkStep(b: Builder, { step, isUnsigned }: Range): void {
  if ((uniformInt(step) ?? 0n) > 0n) return;
  const isPositive = b.compare(isUnsigned ? "ugt" : "sgt", step, numberOf(step.type, 0));
  b.assume(isPositive, "the step of a loop must be positive, but is {0}", [step]);
}

/** Gives the carried values after the last iteration. */
function countedLoop(op: Operation, cx: Lowering, loop: CountedLoop, body: Body): Parts[] {
  const { b, fn } = cx;
  const { range, counter } = loop;
  const name = counter.name.replace(/^%/, "");
  const header = fn.addBlock(`for.${name}`);
  const inside = fn.createBlock(`body.${name}`);
  const after = new Join(cx, `after.${name}`);

  cx.phisFor(header, [counter, ...loop.carried]);
  b.jump(cx.pass(header, [[range.lower], ...loop.initial]));

  b.moveTo(header);
  cx.step(op.head);
  const position = cx.value(counter);
  const carried = loop.carried.map((value) => cx.parts(value));
  b.branch(b.compare(range.isUnsigned ? "ult" : "slt", position, range.upper), inside, after.edge(carried));

  openBlock(cx, inside);
  const yielded = body(carried);
  const next = b.binary("add", position, range.step, incrementFlags(range));
  next.name = `${name}.next`;
  b.jump(cx.pass(header, [[next], ...yielded])).flags |= range.isParallel ? Flag.parallel : 0;

  after.open(loop.results);
  return carried;
}

/** For an op whose block takes the counter and the `iter_args`, and yields the next of those. */
export function lowerFor(op: Operation, cx: Lowering, range: Range, inits: readonly MlirValue[]): void {
  const { entry } = op.region();
  const [counter, ...carried] = entry.args;
  const initial = handOver(cx, op, inits);
  checkStep(cx.b, range);
  countedLoop(op, cx, { range, counter: counter!, carried, initial, results: op.results }, () => cx.inline(entry));
}

/**
 * Runs in row-major order, with a counter for each range: by default, the arguments of the op's block.
 * It carries the op's results, if it is given initial values for them.
 */
export function lowerNest(
  op: Operation,
  cx: Lowering,
  ranges: readonly Range[],
  initial: readonly Parts[],
  body: Body,
  counters: readonly MlirValue[] = op.region().entry.args,
): void {
  const results = op.results.slice(0, initial.length);
  const nest = (depth: number, soFar: readonly Parts[]): readonly Parts[] => {
    const range = ranges[depth];
    if (!range) return body(soFar);
    const loop: CountedLoop = {
      range,
      counter: counters[depth]!,
      carried: results.map((result) => ({ ...result })),
      initial: soFar,
      results: depth === 0 ? results : [],
    };
    if (depth > 0) cx.step(op.head);
    const last = countedLoop(op, cx, loop, (carried) => nest(depth + 1, carried));
    if (depth > 0) cx.step(op.head);
    return last;
  };
  if (ranges.length > MOST_DIMENSIONS) op.decline(`with more than ${MOST_DIMENSIONS} dimensions`);
  for (const range of ranges) checkStep(cx.b, range);
  const last = nest(0, initial);
  if (ranges.length === 0) cx.defineAll(results, last);
}
