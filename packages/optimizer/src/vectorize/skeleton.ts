// Puts vector loops in front of a scalar loop, which stays to run what they leave:
//
//   preheader -> [vector loop] -> [narrower vector loop] -> resume -> scalar loop -> exit
//                                                              \_______________________^
//
// If the overlap test fails, the vector loops are given no iterations.
import { Builder, Flag, I32, intConstant, replaceUses, uniformInt, type Loop, type Value } from "@phiddle/ir";
import { valueAt } from "../analysis/evolution.ts";
import { constant, minus } from "../analysis/polynomial.ts";
import { originOf } from "../cfg/loop-form.ts";
import { Expander } from "../emit/expander.ts";
import { emitIsLast, emitSureTrips } from "../emit/trip-count.ts";
import { emitFirstLanes, emitTotal } from "./accumulators.ts";
import { emitOverlapTest } from "./overlap-test.ts";
import { isUsedAfter, type Plan } from "./plan.ts";
import { iterationOf, Widener } from "./widen.ts";

/** How many iterations have run, and the value of each reduction after them. */
interface Progress {
  readonly done: Value;
  readonly totals: readonly Value[];
}

/** Makes every use after the loop go through a phi of its exit, which can then be given a second way in. */
function closeLoop({ evolution: { loop }, counting: { exit } }: Plan): void {
  for (const inst of loop.instructions().filter((other) => isUsedAfter(other, loop))) {
    const phi = new Builder(exit).phi(inst.type, [[inst, loop.header]]);
    replaceUses(inst, phi, (user) => !loop.contains(user.block) && !(user.op === "phi" && user.block === exit));
  }
}

/** Runs the iterations up to `end`, if there are any, and leaves the builder after them. */
function emitVectorLoop(plan: Plan, lanes: number, from: Progress, end: Value, builder: Builder): Progress {
  const { fn, block: guard, origin } = builder;
  const open = (name: string): Builder => Object.assign(new Builder(fn.addBlock(name)), { origin });
  const [entry, body, after, join] = [
    open("vector.entry"),
    open("vector.body"),
    open("vector.exit"),
    open("vector.done"),
  ];
  builder.branch(new Expander(builder).compare("ne", end, from.done), entry.block, join.block);

  const iteration = body.phi(I32, [[from.done, entry.block]]);
  const accumulators = plan.reductions.map(({ op }, index) => {
    const first = emitFirstLanes(op, from.totals[index]!, lanes, entry);
    return body.phi(first.type, [[first, entry.block]]);
  });
  const seeds = new Map(plan.reductions.map(({ phi }, index) => [phi, accumulators[index]!]));
  const widener = new Widener(plan, { lanes, entry, body, firstIteration: from.done, iteration }, seeds);
  widener.emitBody();
  body.origin = origin;
  const next = body.binary("add", iteration, intConstant(I32, lanes), Flag.nuw | Flag.nsw);
  iteration.addIncoming(next, body.block);
  body.branch(body.compare("ne", next, end), body.block, after.block);

  const totals = plan.reductions.map(({ op, result }, index) => {
    accumulators[index]!.addIncoming(widener.vectorOf(result), body.block);
    const total = emitTotal(op, widener.vectorOf(result), after);
    return join.phi(total.type, [
      [from.totals[index]!, guard],
      [total, after.block],
    ]);
  });
  entry.jump(body.block);
  after.jump(join.block);
  builder.moveTo(join.block);
  return { done: end, totals };
}

/** Starts the scalar loop where the vector loops stopped, or goes past it if they ran its last iteration. */
function emitResume({ evolution, counting, reductions }: Plan, { done, totals }: Progress, code: Expander): void {
  const { header } = evolution.loop;
  const { builder } = code;
  const [next, last] = [iterationOf(done), minus(iterationOf(done), constant(1))];
  const valueOf = (value: Value, role: "phi" | "result"): Value => {
    const total = totals[reductions.findIndex((reduction) => reduction[role] === value)];
    if (total || !evolution.loop.defines(value)) return total ?? value;
    return code.value(valueAt(evolution.of(value)!, role === "phi" ? next : last), value.type);
  };
  const starts = header.phis().map((phi) => [phi, valueOf(phi, "phi")] as const);
  for (const phi of counting.exit.phis()) phi.addIncoming(valueOf(phi.incoming(header), "result"), builder.block);
  const isFinished = code.binary("and", emitIsLast(counting, last, code), code.compare("ne", done, 0));

  // Only now, as the recurrences are found from the old starts.
  for (const [phi, start] of starts) {
    phi.removeIncoming(phi.targets.find((block) => block !== header)!);
    phi.addIncoming(start, builder.block);
  }
  builder.branch(isFinished, counting.exit, header);
}

function builderBefore(loop: Loop): Builder {
  const builder = new Builder(loop.preheader!, loop.preheader!.terminator);
  builder.origin = originOf(loop);
  return builder;
}

/** Gives the widths of the loops that it made: a short loop has no use for the wider ones. */
export function emitVectorLoops(plan: Plan): number[] {
  const { loop } = plan.evolution;
  const preheader = loop.preheader!;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const sureTrips = emitSureTrips(plan.counting, code);
  const known = uniformInt(sureTrips);
  const widths = plan.widths.filter((lanes, index) => {
    const wider = plan.widths[index - 1] ?? Infinity;
    return known === undefined || Number(known) % wider >= lanes;
  });
  if (widths.length === 0) return [];
  const isSafe = emitOverlapTest(plan.overlaps, widths[0]!, minus(iterationOf(sureTrips), constant(1)), code);
  const trips = code.onlyIf(isSafe, sureTrips);

  closeLoop(plan);
  // The old way in stays until the end, so that the loop keeps its preheader while it is being read.
  builder.moveTo(builder.fn.addBlock("vector.guard"));
  const guard = builder.block;
  let progress: Progress = {
    done: intConstant(I32, 0),
    totals: plan.reductions.map(({ phi }) => phi.incoming(preheader)),
  };
  for (const lanes of widths)
    progress = emitVectorLoop(plan, lanes, progress, code.binary("and", trips, -lanes), builder);
  emitResume(plan, progress, code);
  preheader.terminator.setTarget(0, guard);
  return widths;
}
