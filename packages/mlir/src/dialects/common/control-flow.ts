// Lowers the structured control flow of `affine`, `scf` and `linalg` to blocks and phis. Every counted loop gets one
// form:
//
//   scf.for %i = %lo to %hi step %s   =>   for.i:    %i = phi [%lo, %i.next]; %sum = phi [%init, %new]
//       iter_args(%sum = %init) {                    br %i < %hi, body.i, after.i
//     ...                                  body.i:   ...; %i.next = add %i, %s; br for.i
//     scf.yield %new }                     after.i:  %result = phi [%sum]
//
// A parallel loop runs in row-major order. Its back edge is flagged, so that the interpreter can report a race.
import { type Block, type Builder, Flag, laneBits, numberOf, uniformInt, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { transferOwnership } from "../../lowering/memory/bufferize.ts";
import type { ValueParts } from "../../lowering/types.ts";
import type { MlirValue, Operation, Region } from "../../tree/operation.ts";

/** Puts a block after all that are lowered so far, so that blocks keep the order of the source, and moves there. */
export function openBlock(cx: Lowering, block: Block): void {
  cx.fn.blocks.push(block);
  cx.b.moveTo(block);
}

/**
 * A block where the paths of a structured op meet. Its phis are made last, so that no region can use its own op's
 * results.
 */
export class Join {
  readonly #cx: Lowering;
  readonly #block: Block;
  readonly #edges: { from: Block; args: readonly ValueParts[] }[] = [];

  constructor(cx: Lowering, name: string) {
    this.#cx = cx;
    this.#block = cx.fn.createBlock(name);
  }

  /** The target of an edge from the current block, which the caller then makes. */
  edge(args: readonly ValueParts[]): Block {
    this.#edges.push({ from: this.#cx.b.block, args });
    return this.#block;
  }

  /** Moves here, and defines `values` as what the edges bring. */
  open(values: readonly MlirValue[]): void {
    const cx = this.#cx;
    cx.phisFor(this.#block, values);
    for (const { from, args } of this.#edges) {
      cx.b.moveTo(from);
      cx.pass(this.#block, args);
    }
    openBlock(cx, this.#block);
  }
}

/** Lowers a region of one block into `block`, and sends what it yields to `after`. */
export function lowerArm(cx: Lowering, block: Block, region: Region, after: Join): void {
  openBlock(cx, block);
  const yielded = cx.inline(region.entry);
  cx.b.jump(after.edge(yielded));
}

export function lowerIf(op: Operation, cx: Lowering, condition: Value): void {
  const after = new Join(cx, "after.if");
  const whenTrue = cx.fn.createBlock("then");
  const whenFalse = op.region(1).blocks.length > 0 ? cx.fn.createBlock("else") : undefined;
  cx.b.branch(condition, whenTrue, whenFalse ?? after.edge([]));
  lowerArm(cx, whenTrue, op.region(0), after);
  if (whenFalse) lowerArm(cx, whenFalse, op.region(1), after);
  after.open(op.results);
}

interface LoopBounds {
  readonly lower: Value;
  readonly upper: Value;
  readonly step: Value;
  readonly isUnsigned?: boolean;
  /** A data race between its iterations is undefined behaviour. */
  readonly isParallel?: boolean;
}

interface CountedLoop {
  readonly range: LoopBounds;
  readonly counter: MlirValue;
  readonly carried: readonly MlirValue[];
  readonly initial: readonly ValueParts[];
  /** Defined after the loop as the last carried values. May be empty. */
  readonly results: readonly MlirValue[];
}

/** Lowers one iteration, leaves a step due for the increment, and gives the next carried values. */
type LoopBody = (carried: readonly ValueParts[]) => readonly ValueParts[];

/**
 * With a smaller step, a 64-bit induction variable that wraps has billions of iterations ahead, so no run that ends
 * wraps.
 */
const SMALL_STEP = 2n ** 31n;
const MAX_DIMENSIONS = 64;

/** The flag that says that the increment does not wrap, where that is known. */
function incrementFlags({ upper, step, isUnsigned }: LoopBounds): number {
  const bits = laneBits(step.type);
  const stride = uniformInt(step);
  if (stride === undefined || stride <= 0n) return 0;
  const limit = 1n << BigInt(isUnsigned ? bits : bits - 1);
  const bound = uniformInt(upper) ?? limit - 1n;
  const fits = (isUnsigned ? BigInt.asUintN(bits, bound) : bound) + stride <= limit;
  if (!fits && (bits < 64 || stride >= SMALL_STEP)) return 0;
  return isUnsigned ? Flag.nuw : Flag.nsw;
}

/** The step must be positive even if the loop is never entered. */
function checkStep(b: Builder, { step, isUnsigned }: LoopBounds): void {
  if ((uniformInt(step) ?? 0n) > 0n) return;
  const isPositive = b.compare(isUnsigned ? "ugt" : "sgt", step, numberOf(step.type, 0));
  b.assume(isPositive, "the step of a loop must be positive, but is {0}", [step]);
}

/** Gives the carried values after the last iteration. */
function countedLoop(op: Operation, cx: Lowering, loop: CountedLoop, body: LoopBody): ValueParts[] {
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
export function lowerFor(op: Operation, cx: Lowering, range: LoopBounds, inits: readonly MlirValue[]): void {
  const { entry } = op.region();
  const [counter, ...carried] = entry.args;
  const initial = transferOwnership(cx, op, inits);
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
  ranges: readonly LoopBounds[],
  initial: readonly ValueParts[],
  body: LoopBody,
  counters: readonly MlirValue[] = op.region().entry.args,
): void {
  const results = op.results.slice(0, initial.length);
  const nest = (depth: number, soFar: readonly ValueParts[]): readonly ValueParts[] => {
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
  if (ranges.length > MAX_DIMENSIONS) op.unsupported(`with more than ${MAX_DIMENSIONS} dimensions`);
  for (const range of ranges) checkStep(cx.b, range);
  const last = nest(0, initial);
  if (ranges.length === 0) cx.defineAll(results, last);
}
