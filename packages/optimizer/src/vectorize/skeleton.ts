// Puts vector loops in front of a scalar loop, which stays to run what they leave:
//
//   preheader -> [vector loop] -> [narrower vector loop] -> resume -> scalar loop -> exit
//                                                              \_______________________^
//
// If the overlap check fails, the vector loops are given no iterations. A loop whose speculative minimum or maximum
// may be wrong hands on the state that it started from, so the next loop does its iterations again.
import { type Block, Builder, Flag, I32, intConstant, poisonOf, uniformInt, type Value } from "@phiddle/ir";
import { valueAt } from "../analysis/scalar-evolution.ts";
import { constant, iterationOf, minus, type Polynomial } from "../analysis/polynomial.ts";
import type { Reduction } from "../analysis/reductions.ts";
import { builderBefore, closeLoop } from "../cfg/loop-form.ts";
import { Expander } from "../emit/expander.ts";
import { emitIsLast, emitMinTripCount } from "../emit/trip-count.ts";
import { exactAccumulator } from "./accumulators.ts";
import { recurrenceSourceOf } from "./first-order-recurrences.ts";
import { speculativeAccumulator } from "./extremes.ts";
import { emitOverlapCheck } from "./overlaps.ts";
import type { VectorPlan } from "./plan.ts";
import { BodyWidener } from "./widen.ts";

/** The state between loops: how many iterations have run, and the latest value of each reduction and live-out. */
interface LoopProgress {
  readonly done: Value;
  readonly latest: ReadonlyMap<Value, Value>;
}

/** The lanes of one vector loop, and the reductions that it does speculatively. */
interface VectorStage {
  readonly lanes: number;
  readonly speculated: readonly Reduction[];
}

/** Merges the states of the predecessors, with phis. */
function joinProgress(join: Builder, ways: readonly (readonly [LoopProgress, Block])[]): LoopProgress {
  const choose = (part: (progress: LoopProgress) => Value): Value => {
    const incoming = ways.map(([progress, block]): [Value, Block] => [part(progress), block]);
    return join.phi(incoming[0]![0].type, incoming);
  };
  const keys = [...ways[0]![0].latest.keys()];
  const latest = new Map(keys.map((key) => [key, choose((progress) => progress.latest.get(key)!)]));
  return { done: choose((progress) => progress.done), latest };
}

/** Runs the iterations up to `end`, if there are any, and leaves the builder after them. */
function emitVectorLoop(
  plan: VectorPlan,
  { lanes, speculated }: VectorStage,
  from: LoopProgress,
  end: Value,
  builder: Builder,
): LoopProgress {
  const { fn, block: guard, origin } = builder;
  const open = (name: string): Builder => Object.assign(new Builder(fn.addBlock(name)), { origin });
  const entry = open("vector.entry");
  const body = open("vector.body");
  const after = open("vector.exit");
  const join = open("vector.done");
  builder.branch(new Expander(builder).compare("ne", end, from.done), entry.block, join.block);

  const iteration = body.phi(I32, [[from.done, entry.block]]);
  const frame = { lanes, entry, body, firstIteration: from.done, iteration, latest: from.latest };
  const accumulators = plan.reductions.map((reduction) => {
    const start = speculated.includes(reduction) ? speculativeAccumulator : exactAccumulator;
    return { reduction, ...start(reduction, from.latest.get(reduction.result)!, frame) };
  });
  const widener = new BodyWidener(plan, frame, new Map(accumulators.map(({ reduction, phi }) => [reduction.phi, phi])));
  widener.emitBody();
  body.origin = origin;

  const latest = new Map<Value, Value>();
  const redoConditions = accumulators.flatMap((accumulator) => {
    const outcome = accumulator.finish((value) => widener.vectorOf(value), after);
    latest.set(accumulator.reduction.result, outcome.total);
    return outcome.redoConditions;
  });
  for (const inst of plan.liveOuts) latest.set(inst, after.extractElement(widener.vectorOf(inst), lanes - 1));
  const next = body.binary("add", iteration, intConstant(I32, lanes), Flag.nuw | Flag.nsw);
  iteration.addIncoming(next, body.block);
  body.branch(body.compare("ne", next, end), body.block, after.block);
  entry.jump(body.block);
  builder.moveTo(join.block);

  const ways: [LoopProgress, Block][] = [
    [{ done: end, latest }, after.block],
    [from, guard],
  ];
  if (redoConditions.length === 0) {
    after.jump(join.block);
    return { ...joinProgress(join, ways), done: end };
  }
  const redo = open("vector.redo");
  const needsRedo = redoConditions.reduce((left, right) => after.binary("or", left, right));
  after.branch(after.emit("freeze", needsRedo.type, [needsRedo]), redo.block, join.block);
  redo.jump(join.block);
  return joinProgress(join, [...ways, [from, redo.block]]);
}

/** Starts the scalar loop where the vector loops stopped, or goes past it if they ran its last iteration. */
function emitResume({ evolution, counted }: VectorPlan, { done, latest }: LoopProgress, code: Expander): void {
  const { loop } = evolution;
  const { header } = loop;
  const { builder } = code;
  const [next, last] = [iterationOf(done), minus(iterationOf(done), constant(1))];
  const valueIn = (iteration: Polynomial, value: Value): Value | undefined => {
    const recurrence = evolution.of(value);
    return recurrence && code.value(valueAt(recurrence, iteration), value.type);
  };
  const starts = header.phis().map((phi) => [phi, valueIn(next, phi) ?? latest.get(phi.incoming(header))!] as const);
  for (const phi of counted.exit.phis()) {
    const value = phi.incoming(header);
    phi.addIncoming(loop.defines(value) ? (latest.get(value) ?? valueIn(last, value)!) : value, builder.block);
  }
  const isFinished = code.binary("and", emitIsLast(counted, last, code), code.compare("ne", done, 0));

  // The phis change last, as scalar evolution reads their old start values.
  for (const [phi, start] of starts) {
    phi.removeIncoming(phi.targets.find((block) => block !== header)!);
    phi.addIncoming(start, builder.block);
  }
  builder.branch(isFinished, counted.exit, header);
}

/** Returns the widths of the loops that it made: a short loop has no use for the wider ones. */
export function emitVectorLoops(plan: VectorPlan): number[] {
  const { loop } = plan.evolution;
  const preheader = loop.preheader!;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const minTrips = emitMinTripCount(plan.counted, code);
  const known = uniformInt(minTrips);
  const widths = plan.widths.filter((lanes, index) => {
    const wider = plan.widths[index - 1] ?? Infinity;
    return (
      known === undefined || (plan.speculated.length > 0 && Number(known) >= lanes) || Number(known) % wider >= lanes
    );
  });
  if (widths.length === 0) return [];
  const isSafe = emitOverlapCheck(plan.overlaps, widths[0]!, minus(iterationOf(minTrips), constant(1)), code);
  const trips = code.onlyIf(isSafe, minTrips);

  closeLoop(loop, plan.counted.exit);
  // The old entry edge stays until the end, so that the loop keeps its preheader while it is analysed.
  builder.moveTo(builder.fn.addBlock("vector.guard"));
  const guard = builder.block;
  const latest = new Map<Value, Value>(plan.liveOuts.map((inst) => [inst, poisonOf(inst.type)]));
  for (const { phi, result } of plan.reductions) latest.set(result, phi.incoming(preheader));
  for (const phi of plan.firstOrderPhis) latest.set(recurrenceSourceOf(phi), phi.incoming(preheader));
  let progress: LoopProgress = { done: intConstant(I32, 0), latest };
  for (const lanes of widths) {
    const isLast = lanes === widths.at(-1);
    const speculated = plan.speculated.filter(({ choice }) => choice || !isLast);
    progress = emitVectorLoop(plan, { lanes, speculated }, progress, code.binary("and", trips, -lanes), builder);
  }
  emitResume(plan, progress, code);
  preheader.terminator.setTarget(0, guard);
  return widths;
}
