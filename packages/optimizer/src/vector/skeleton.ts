// Puts vector loops in front of a scalar loop, which stays to run what they leave:
//
//   preheader -> checks -> [vector loop] -> [narrower vector loop] -> resume -> scalar loop -> exit
//                                                                        \_______________________^
//
// A loop that is too short for any vector goes straight to the scalar one. If a run-time check fails, the vector loops
// are given no iterations. A vector loop stops before an iteration that would leave, so only the scalar loop takes an
// early exit. One whose speculative cycle may be wrong hands on the state that it started from, so the next loop does
// its iterations again.
import { type Block, Builder, Flag, I32, type Instruction, intConstant, uniformInt, type Value } from "@phiddle/ir";
import { constant, iterationOf, minus, type Polynomial } from "../analysis/polynomial.ts";
import { type ScalarEvolution, valueAt } from "../analysis/scalar-evolution.ts";
import type { CountedExit } from "../analysis/trip-count.ts";
import { builderBefore, closeLoop, isUsedAfter, latchOf } from "../cfg/loop-form.ts";
import { Expander } from "../emit/expander.ts";
import { emitIsLast, emitMinTripCount } from "../emit/trip-count.ts";
import { emitConditions } from "../emit/versioning.ts";
import { VectorBody } from "./body.ts";
import { initialOf } from "./flat-loop.ts";
import { emitTripsInMemory, isAlwaysTouched } from "./memory.ts";
import type { VectorPlan } from "./plan.ts";
import { Widener } from "./widener.ts";

const LARGEST_I32 = 2 ** 31 - 1;

/** The state between loops: how many iterations have run, and what each phi of the flat loop is in the next. */
interface Progress {
  readonly done: Value;
  readonly values: ReadonlyMap<Instruction, Value>;
}

/** Merges the states of the predecessors, with phis. */
function joinProgress(join: Builder, ways: readonly (readonly [Progress, Block])[]): Progress {
  const choose = (part: (progress: Progress) => Value): Value => {
    const incoming = ways.map(([progress, block]): [Value, Block] => [part(progress), block]);
    return join.phi(incoming[0]![0].type, incoming);
  };
  const phis = [...ways[0]![0].values.keys()];
  const values = new Map(phis.map((phi) => [phi, choose((progress) => progress.values.get(phi)!)]));
  return { done: choose((progress) => progress.done), values };
}

/** How many iterations have run when a lane is about to leave. If they change nothing, those before that lane count. */
function emitDoneOnLeaving({ flat }: VectorPlan, body: VectorBody, leaving: Block): Value {
  const isSearch = flat.carried.size === 0 && flat.instructions.every(({ op }) => op !== "store");
  if (!isSearch) return body.iteration;
  const builder = Builder.before(leaving.terminator);
  const bits = new Widener(builder, body.lanes).bitsOf(body.widenedOf(flat.leaves!));
  return builder.binary("add", body.iteration, builder.unary("cttz", builder.resize(bits, I32, "zext")));
}

/** Runs the iterations up to `end`, if there are any, and leaves the builder after them. */
function emitVectorLoop(plan: VectorPlan, lanes: number, from: Progress, end: Value, builder: Builder): Progress {
  const { fn, block: guard, origin } = builder;
  const open = (name: string): Builder => Object.assign(new Builder(fn.addBlock(name)), { origin });
  const [entry, header, after, join] = [
    open("vector.entry"),
    fn.addBlock("vector.body"),
    open("vector.exit"),
    open("vector.done"),
  ];
  builder.branch(new Expander(builder).compare("ne", end, from.done), entry.block, join.block);
  builder.moveTo(join.block);

  const isNarrowest = lanes === plan.widths.at(-1);
  const frame = { lanes, isNarrowest, entry, header, exit: after.block, first: from.done, initials: from.values };
  const body = new VectorBody(plan, frame);
  const finishes = [];
  let leaving: Block | undefined;
  for (const step of plan.steps) {
    if (step.kind === "cycle") finishes.push({ phis: step.cycle.phis, finish: step.cycle.write(body) });
    else if (step.kind === "loop") body.writeInnerLoop(step.block);
    else body.write(step.instructions[0]);
    if (step.instructions[0] === plan.flat.leaves) leaving = body.leaveIf(body.widenedOf(plan.flat.leaves!));
  }
  body.builder.origin = origin;
  body.close(body.builder.binary("add", body.iteration, intConstant(I32, lanes), Flag.nuw | Flag.nsw), end);

  const done = leaving
    ? after.phi(I32, [
        [emitDoneOnLeaving(plan, body, leaving), leaving],
        [end, body.builder.block],
      ])
    : end;
  const values = new Map<Instruction, Value>();
  const redoConditions = finishes.flatMap(({ phis, finish }) => {
    const outcome = finish(after);
    phis.forEach((phi, index) => values.set(phi, outcome.values[index]!));
    return outcome.redoConditions ?? [];
  });
  entry.jump(header);

  const ways: [Progress, Block][] = [
    [{ done, values }, after.block],
    [from, guard],
  ];
  if (redoConditions.length === 0) {
    after.jump(join.block);
    return { ...joinProgress(join, ways), ...(leaving ? {} : { done }) };
  }
  const redo = open("vector.redo");
  const needsRedo = redoConditions.reduce((left, right) => after.binary("or", left, right));
  after.branch(after.unary("freeze", needsRedo), redo.block, join.block);
  redo.jump(join.block);
  return joinProgress(join, [...ways, [from, redo.block]]);
}

/** The exit that the vector loops may take themselves: the only one, if all that is used after it is known to them. */
function directExitOf(
  { flat }: VectorPlan,
  evolution: ScalarEvolution,
  counted: CountedExits,
): CountedExit | undefined {
  const { loop } = evolution;
  const nexts = new Set([...flat.carried.values()].map((phi) => phi.incoming(latchOf(loop))));
  const isKnown = (inst: Instruction): boolean => !isUsedAfter(inst, loop) || nexts.has(inst) || !!evolution.of(inst);
  return loop.exits().length === 1 && loop.instructions().every(isKnown) ? counted.get(latchOf(loop)) : undefined;
}

/** How many iterations are sure to run to their end, unless they take an exit that is not counted. */
function emitWholeTrips(counted: CountedExits, direct: CountedExit | undefined, code: Expander): Value {
  if (direct) return emitMinTripCount(direct, code);
  const beforeLast = [...counted.values()].map((exit) => {
    const trips = emitMinTripCount(exit, code);
    // The program may leave before it tests a bound that is poison.
    return code.binary(
      "add",
      code.binary("umax", trips.kind === "int" ? trips : code.builder.unary("freeze", trips), 1),
      -1,
    );
  });
  return beforeLast.reduce((left, right) => code.binary("umin", right, left), intConstant(I32, LARGEST_I32));
}

/** Starts the scalar loop where the vector loops stopped, or goes past it if they ran its last iteration. */
function emitResume(
  { flat }: VectorPlan,
  evolution: ScalarEvolution,
  direct: CountedExit | undefined,
  { done, values }: Progress,
  code: Expander,
): void {
  const { loop } = evolution;
  const [{ header }, latch, { builder }] = [loop, latchOf(loop), code];
  const [next, last] = [iterationOf(done), minus(iterationOf(done), constant(1))];
  const valueIn = (iteration: Polynomial, value: Value): Value =>
    code.value(valueAt(evolution.of(value)!, iteration), value.type);
  const carried = new Map([...flat.carried].map(([copy, source]) => [source, values.get(copy)!]));
  const starts = new Map(header.phis().map((phi) => [phi, carried.get(phi) ?? valueIn(next, phi)]));
  const lasts = new Map([...carried].map(([phi, value]) => [phi.incoming(latch), value]));
  for (const phi of direct?.exit.phis() ?? []) {
    const value = phi.incoming(latch);
    phi.addIncoming(loop.defines(value) ? (lasts.get(value) ?? valueIn(last, value)) : value, builder.block);
  }
  const isFinished = direct && code.binary("and", emitIsLast(direct, last, code), code.compare("ne", done, 0));

  for (const [phi, start] of starts) phi.addIncoming(start, builder.block);
  if (isFinished) builder.branch(isFinished, direct.exit, header);
  else builder.jump(header);
}

/** By the block that tests it. */
export type CountedExits = ReadonlyMap<Block, CountedExit>;

/** Returns the widths of the loops that it made: a short loop has no use for the wider ones. */
export function emitVectorLoops(plan: VectorPlan, evolution: ScalarEvolution, counted: CountedExits): number[] {
  const { flat, cycles, speculated, conditions } = plan;
  const { loop } = evolution;
  const entry = loop.preheader!.terminator;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const direct = directExitOf(plan, evolution, counted);
  const wholeTrips = emitWholeTrips(counted, direct, code);
  const known = uniformInt(wholeTrips);
  const mayRedo = cycles.some(({ isSpeculative }) => isSpeculative);
  const most =
    known === undefined ? Infinity : Math.max(2 ** Math.floor(Math.log2(Number(known))), plan.widths.at(-1)!);
  const fitting = [...new Set(plan.widths.map((lanes) => Math.min(lanes, most)))];
  const widths = fitting.filter((lanes, index) => {
    const left = mayRedo ? Number(known) : Number(known) % (fitting[index - 1] ?? Infinity);
    return known === undefined || left >= lanes;
  });
  if (widths.length === 0) return [];
  const isLong = code.compare("uge", wholeTrips, widths.at(-1)!);
  const guard = builder.moveTo(builder.fn.addBlock("vector.guard")).block;
  const inMemory = [...speculated]
    .filter((access) => !isAlwaysTouched(access, flat))
    .reduce((trips, access) => emitTripsInMemory(access, trips, code), wholeTrips);
  const trips = code.onlyIf(emitConditions(conditions, code, new Map([[loop, inMemory]])), inMemory);

  if (direct) closeLoop(loop, direct.exit);
  const values = new Map([...flat.carried.keys()].map((phi) => [phi, initialOf(phi)]));
  let progress: Progress = { done: intConstant(I32, 0), values };
  for (const lanes of widths)
    progress = emitVectorLoop(plan, lanes, progress, code.binary("and", trips, -lanes), builder);
  emitResume(plan, evolution, direct, progress, code);
  Builder.before(entry).branch(isLong, guard, loop.header);
  entry.erase();
  return widths;
}
