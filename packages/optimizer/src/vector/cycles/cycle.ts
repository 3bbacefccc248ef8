// A cycle: phis that carry values from one iteration to the next, and the instructions that lead from them back to
// them. Each kind has its own way to run in lanes.
import { type Builder, type Instruction, laneCount, slice, type Value } from "@phiddle/ir";
import type { VectorBody } from "../body.ts";
import type { MissedReason } from "../../pass.ts";

export interface Cycle {
  readonly phis: readonly Instruction[];
  /** In the program's order. */
  readonly links: readonly Instruction[];
  /** For a remark, if it is worth one. */
  readonly description?: string;
  /** If its links run one lane after another, why. */
  readonly whySerial?: MissedReason;
  /** Whether its result may be wrong, so that the iterations must run again. */
  readonly isSpeculative?: boolean;
  /** Whether it is a sum of integers, which `partial-sums` keeps in one vector however many its lanes. */
  readonly isIntegerSum?: boolean;
  /** What it costs besides its links. */
  overhead(lanes: number): number;
  /** How many vectors it carries round the loop. */
  registers(lanes: number): number;
  /** Emits its part of the body. Returns what emits its part after the loop. */
  write(body: VectorBody): (after: Builder) => CycleOutcome;
}

export interface CycleOutcome {
  /** The value of each phi in the next iteration. */
  readonly values: readonly Value[];
  /** If one is true, the values may be wrong. */
  readonly redoConditions?: readonly Value[];
}

/** Folds the upper half onto the lower until one lane is left. */
export function foldLanes(vector: Value, combine: (left: Value, right: Value) => Value, builder: Builder): Value {
  const half = laneCount(vector.type) / 2;
  if (half === 1) return combine(builder.extractElement(vector, 0), builder.extractElement(vector, 1));
  return foldLanes(combine(slice(builder, vector, 0, half), slice(builder, vector, half, half)), combine, builder);
}
