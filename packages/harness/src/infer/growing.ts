// Learns dynamic sizes from the subscripts that trials overrun. Once a convolution is loops, nothing else relates them.
import { FailedCheck } from "@phiddle/interpreter";
import { madeBy, type Fault, type IrFunction } from "@phiddle/ir";
import { memrefOf } from "../values/memrefs.ts";
import { parametersOf } from "../values/ports.ts";
import type { InputConfig } from "./choice.ts";
import { dynamicRank, statedSizes } from "./memrefs.ts";

const INITIAL_SIZE = 3;
const LARGEST_SIZE = 64;
const MOST_GROWTH_ITERATIONS = 64;
/** With fewer dynamic dimensions, the search's `larger` configuration is enough. */
const LEAST_DYNAMIC_RANK = 3;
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
export function* configsFromOverruns(fn: IrFunction, config: InputConfig, lastFault: () => Fault | undefined): Generator<InputConfig> {
  const memrefs = parametersOf(fn).map(memrefOf);
  if (!overrunOf(fn, lastFault()) || !memrefs.some((memref) => memref && dynamicRank(memref) >= LEAST_DYNAMIC_RANK))
    return;
  let shapes: (number | undefined)[][] = memrefs.map((memref) =>
    (memref ? statedSizes(memref) : []).map((size) => (size === "?" ? INITIAL_SIZE : undefined)),
  );
  for (let iteration = 0; iteration < MOST_GROWTH_ITERATIONS; iteration++) {
    yield { ...config, shapes };
    const overrun = overrunOf(fn, lastFault());
    if (!overrun || overrun.subscript < 0 || overrun.subscript >= LARGEST_SIZE) return;
    const { param, axis, subscript } = overrun;
    if (shapes[param]![axis] === undefined) return;
    shapes = shapes.with(param, shapes[param]!.with(axis, subscript + 1));
  }
}
