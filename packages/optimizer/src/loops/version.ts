// Emits a nest in its new schedule behind a run-time check, with the original as the fallback.
import { type Block, type Instruction, madeBy, uniformInt, type Value } from "@phiddle/ir";
import { AliasAnalysis } from "../analysis/aliases.ts";
import { symbolicLastOf, tripCountSymbol } from "../analysis/memory-access.ts";
import { atomsOf, iterationOf, substitute } from "../analysis/polynomial.ts";
import { builderBefore } from "../cfg/loop-form.ts";
import { Expander } from "../emit/expander.ts";
import { emitIsLast, emitMinTripCount } from "../emit/trip-count.ts";
import { emitAll, emitConditions, versionLoop } from "../emit/versioning.ts";
import { basesApart } from "./legality.ts";
import type { Nest } from "./read.ts";
import type { Schedule } from "./schedule.ts";
import { lastOf, levelsIn } from "./tree.ts";
import { NestWriter } from "./writer.ts";

export interface VersionedNest {
  /** The caller must promote them to SSA values. */
  readonly slots: readonly Instruction[];
  /** Whether the choice between the two nests depends on where the arrays lie. */
  readonly isChecked: boolean;
}

/** Whether the check fails only on odd arguments, so that the original is not worth improving. */
function isRareFallback({ root, assumed }: Nest, { conditions }: Schedule): boolean {
  const sizes = new Set(levelsIn(root).flatMap((level) => atomsOf(lastOf(level).start).map(({ value }) => value)));
  // A test for equality may be one of a flag, unless it is about a loop's bound.
  const isEntryTest = (condition: Value): boolean => {
    const comparison = madeBy(condition, "icmp");
    return (
      comparison !== undefined && (!["eq", "ne"].includes(comparison.predicate) || sizes.has(comparison.operand(0)))
    );
  };
  // Parts of one array overlap far more often than arguments do.
  return assumed.every(({ condition }) => isEntryTest(condition)) && conditions.every(({ kind }) => kind !== "apart");
}

/**
 * Returns `undefined`, and leaves dead code, if the check is known to fail. Adds the loops that need no more optimising
 * to `finishedLoops`.
 */
export function emitVersion(nest: Nest, schedule: Schedule, finishedLoops: Set<Block>): VersionedNest | undefined {
  const { root, limits, assumed } = nest;
  const builder = builderBefore(root.loop);
  const code = new Expander(builder);
  const trips = new Map(limits.symbolic.map(({ loop, counted }) => [loop, emitMinTripCount(counted, code)]));
  const symbols = new Map([...trips].map(([loop, count]) => [tripCountSymbol(loop), iterationOf(count)]));
  const isRegular = emitAll(
    [
      ...assumed.map(({ condition, holds }) => (holds ? condition : code.compare("eq", condition, 0))),
      ...limits.symbolic.map(({ loop, counted }) =>
        emitIsLast(counted, substitute(symbolicLastOf(loop).start, symbols), code),
      ),
    ],
    code,
  );
  const needs = [...schedule.conditions, ...basesApart(root, new AliasAnalysis())];
  const isSafe = code.binary("and", emitConditions([...limits.conditions, ...needs], code, trips), isRegular);
  if (uniformInt(isSafe) === 0n) return undefined;

  const entry = builder.fn.addBlock("tiles");
  const writer = new NestWriter(builder.moveTo(entry), symbols);
  const valueAfter = writer.write(schedule.steps, schedule.plans);
  versionLoop(root.loop, root.loop.exits()[0]!.to, isSafe, { entry, end: builder.block, valueAfter });
  if (isRareFallback(nest, schedule)) for (const { loop } of levelsIn(root)) finishedLoops.add(loop.header);
  for (const header of writer.finished) finishedLoops.add(header);
  return { slots: writer.values.slots, isChecked: needs.some(({ kind }) => kind === "apart") };
}
