// Infers the dynamic dimensions of memrefs and tensors from the run-time checks that trial runs fail.
//
// Shape checks are solved by unification. Each open dimension starts with a distinct size, so the two numbers in a
// failed check identify the dimensions, which are then made equal, or the smaller is grown.
//
//   linalg.matmul of 2x3 and 4x5 fails "3 == 4"   =>   2x3 and 3x5
//
// Code that is already loops, such as a lowered convolution, has only bounds checks. There every dimension starts tiny,
// and the one that a subscript overruns is grown to hold it.
//
// Each trial corrects one check, 64 at most. A relation such as `a == b + c` is not recognised as one.
import { FailedCheck } from "@phiddle/interpreter";
import { type Fault, type IrFunction, madeBy, uniformInt } from "@phiddle/ir";
import { isBuffer } from "@phiddle/protocol";
import { parseBuffer } from "@phiddle/protocol/schema";
import type { EntryPoint } from "../../entry-point.ts";
import { memrefOf } from "../../values/memrefs.ts";
import { parametersOf } from "../../values/ports.ts";
import type { InputConfig } from "../generate/config.ts";
import { dynamicRank, statedSizes } from "../generate/memrefs.ts";
import { givenArgument, type GivenInputs } from "../given.ts";

const MAX_ITERATIONS = 64;
const FIRST_SIZE = 2;
/** For a loop nest so deep that a trial of the solved sizes does not end. */
const TINY_SIZE = 3;

/** Whether a fault is a failed check that two sizes are equal, or that the first fits in the second. */
export const isAboutShapes = (fault: Fault | undefined): fault is FailedCheck =>
  fault instanceof FailedCheck && fault.quoted.length === 2 && (fault.predicate === "eq" || fault.predicate === "sle");

/** The numbers that a check may quote for other reasons. No open dimension is given one of these as its size. */
function otherNumbers({ program }: EntryPoint, { args = [] }: GivenInputs, { integers }: InputConfig): number[] {
  const tests = program.module.instructions().filter(({ op }) => op === "icmp");
  const constants = tests.flatMap(({ operands }) => operands.map(uniformInt));
  const given = args.flatMap((arg) => (isBuffer(arg) ? parseBuffer(arg, "an argument").shape : [Number(arg)]));
  return [...constants, ...given, ...integers].map(Number);
}

class ShapeUnifier {
  /** By parameter and axis. Absent for what is static or given. */
  shapes: (number | undefined)[][];
  readonly #taken: Set<number>;
  /** The sizes that stand for open dimensions, each with whether a check has made it grow. */
  readonly #open = new Map<number, boolean>();

  constructor(entryPoint: EntryPoint, given: GivenInputs, config: InputConfig) {
    this.#taken = new Set(otherNumbers(entryPoint, given, config));
    let last = FIRST_SIZE;
    this.shapes = parametersOf(entryPoint.fn).map((port, id) => {
      const memref = givenArgument(given, id) === undefined ? memrefOf(port) : undefined;
      return (memref ? statedSizes(memref) : []).map((size) => {
        if (size !== "?") return undefined;
        last = this.#newSize(last, false);
        return last;
      });
    });
  }

  /** Unifies two sizes, or grows one, to satisfy a failed check. Returns whether any size changed. */
  satisfy({ quoted, predicate }: FailedCheck): boolean {
    const [lesser, greater] = quoted.map(Number).toSorted((a, b) => a - b) as [number, number];
    if (predicate === "sle") return this.#replace(lesser, this.#newSize(greater, true));
    const [kept, dropped] = this.#open.get(greater) ? [greater, lesser] : [lesser, greater];
    return this.#replace(dropped, kept) || this.#replace(kept, dropped);
  }

  /** The shapes with every size that no check made grow cut to `TINY_SIZE`. */
  shrunk(): ShapeUnifier["shapes"] {
    return this.shapes.map((shape) =>
      shape.map((size) => (size && this.#open.get(size) === false ? Math.min(size, TINY_SIZE) : size)),
    );
  }

  /** Makes every size tiny but those of the argument that has this one, which stay distinct and can still grow. */
  focusOn(size: number): void {
    const kept = new Set(this.shapes.find((shape) => shape.includes(size)));
    const renamed = new Map([...this.#open.keys()].map((open) => [open, TINY_SIZE]));
    for (const open of renamed.keys()) this.#taken.delete(open);
    this.#open.clear();
    for (const open of kept) if (open) renamed.set(open, this.#newSize(TINY_SIZE + 1, false));
    this.shapes = this.shapes.map((shape) => shape.map((open) => open && (renamed.get(open) ?? open)));
  }

  #newSize(least: number, hasGrown: boolean): number {
    let size = least;
    while (this.#taken.has(size)) size++;
    this.#taken.add(size);
    this.#open.set(size, hasGrown);
    return size;
  }

  #replace(from: number, to: number): boolean {
    if (!this.#open.delete(from)) return false;
    this.shapes = this.shapes.map((shape) => shape.map((size) => (size === from ? to : size)));
    return true;
  }
}

/**
 * Yields shapes, and corrects them by each trial's failed check. With `mayFocus`, the first size that must grow makes
 * those of other arguments tiny.
 */
function* solveShapes(
  unifier: ShapeUnifier,
  mayFocus: boolean,
  lastFault: () => Fault | undefined,
): Generator<ShapeUnifier["shapes"]> {
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    yield unifier.shapes;
    const fault = lastFault();
    if (!isAboutShapes(fault)) return;
    if (mayFocus && fault.predicate === "sle") {
      unifier.focusOn(Number(fault.quoted[1]));
      return yield* solveShapes(unifier, false, lastFault);
    }
    if (!unifier.satisfy(fault)) return;
  }
}

/**
 * `lastFault` tells how the trial of the last configuration ended. Focusing is tried first: it is cheap, but suits only
 * one sliding window.
 */
export function* configsFromShapeChecks(
  entryPoint: EntryPoint,
  given: GivenInputs,
  config: InputConfig,
  lastFault: () => Fault | undefined,
): Generator<InputConfig> {
  for (const mayFocus of [true, false]) {
    const unifier = new ShapeUnifier(entryPoint, given, config);
    for (const shapes of solveShapes(unifier, mayFocus, lastFault)) yield { ...config, shapes };
    const isFitted = !isAboutShapes(lastFault());
    yield { ...config, shapes: unifier.shrunk() };
    if (isFitted) return;
  }
}

const INITIAL_SIZE = 3;
const LARGEST_SIZE = 64;
const MAX_GROWTH_ITERATIONS = 64;
/** With fewer dynamic dimensions, the search's `larger` configuration is enough. */
const MIN_DYNAMIC_RANK = 3;
/** In a memref's struct, after its base and offset. */
const FIRST_SIZE_FIELD = 2;

interface Overrun {
  readonly param: number;
  readonly axis: number;
  readonly subscript: number;
}

/** The overrun, if the fault is a subscript past a dynamic size of an argument. */
function overrunOf(fn: IrFunction, fault: Fault | undefined): Overrun | undefined {
  if (!(fault instanceof FailedCheck) || fault.predicate !== "ult" || fault.quoted.length !== 2) return undefined;
  const size = madeBy(fault.quotedValues[1]!, "extractvalue");
  const memref = size?.operand(0);
  if (memref?.kind !== "param" || size!.block.fn.name !== fn.name) return undefined;
  return { param: memref.id, axis: size!.indices[0]! - FIRST_SIZE_FIELD, subscript: Number(fault.quoted[0]) };
}

/**
 * Starts from tiny sizes, and after each trial grows the dimension that was overrun. `lastFault` tells how that trial
 * ended.
 */
export function* configsFromOverruns(
  fn: IrFunction,
  config: InputConfig,
  lastFault: () => Fault | undefined,
): Generator<InputConfig> {
  const memrefs = parametersOf(fn).map(memrefOf);
  if (!overrunOf(fn, lastFault()) || !memrefs.some((memref) => memref && dynamicRank(memref) >= MIN_DYNAMIC_RANK))
    return;
  let shapes: (number | undefined)[][] = memrefs.map((memref) =>
    (memref ? statedSizes(memref) : []).map((size) => (size === "?" ? INITIAL_SIZE : undefined)),
  );
  for (let iteration = 0; iteration < MAX_GROWTH_ITERATIONS; iteration++) {
    yield { ...config, shapes };
    const overrun = overrunOf(fn, lastFault());
    if (!overrun || overrun.subscript < 0 || overrun.subscript >= LARGEST_SIZE) return;
    const { param, axis, subscript } = overrun;
    if (shapes[param]![axis] === undefined) return;
    shapes = shapes.with(param, shapes[param]!.with(axis, subscript + 1));
  }
}
