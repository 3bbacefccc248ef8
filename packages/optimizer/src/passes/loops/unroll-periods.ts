// Unrolls a loop by the period of its counter's quotients and remainders, as subsampled or packed data has them. In the
// unrolled loop a quotient moves in equal steps and a remainder is a constant, so that it can be vectorised.
//
//   for i { y[i] = c[i / 2] }     =>     for j { y[2 * j] = c[j]; y[2 * j + 1] = c[j] }; the original for the rest
//
// It takes short periods, in loops of one block whose counter starts from a constant.
import { Flag, type Instruction, type Loop, laneBits, numberOf, uniformInt } from "@phiddle/ir";
import { constantOf } from "../../analysis/polynomial.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { countedExitOf, smallTripCount } from "../../analysis/trip-count.ts";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import { emitRounds } from "../../emit/rounds.ts";
import type { Pass } from "../../pass.ts";

const LONGEST_PERIOD = 4n;
const LARGEST_DIVISOR = 64n;
/** In instructions, once unrolled. */
const LARGEST_BODY = 240;
const FEWEST_TRIPS = 32;
const NO_WRAP = Flag.nuw | Flag.nsw;

/** A quotient or a remainder of a counter. Once in each `period` iterations it gains `gain`, which is 0 for a remainder. */
interface Periodic {
  readonly period: bigint;
  readonly gain: bigint;
  inIteration(iteration: bigint): bigint;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** The number that a counter is divided by. A mask looks at the remainder by the next power of two. */
function divisorOf({ op, operands }: Instruction): bigint | undefined {
  const number = operands.length === 2 ? uniformInt(operands[1]!) : undefined;
  if (number === undefined || number < 1n || number > LARGEST_DIVISOR) return undefined;
  if (op === "lshr" || op === "and") return 1n << (op === "and" ? BigInt(number.toString(2).length) : number);
  return op === "udiv" || op === "urem" ? number : undefined;
}

function periodicOf(inst: Instruction, evolution: ScalarEvolution): Periodic | undefined {
  const { op, type } = inst;
  const divisor = divisorOf(inst);
  const counter = divisor ? evolution.of(inst.operand(0), op === "and" ? "modular" : "unsigned") : undefined;
  if (!divisor || !counter) return undefined;
  const [start = -1n, step = 0n] = [counter.start, counter.step].map((part) => constantOf(part, 2 * laneBits(type)));
  const period = start >= 0n && step > 0n ? divisor / gcd(divisor, step) : 1n;
  if (period === 1n || period > LONGEST_PERIOD) return undefined;
  const at = (iteration: bigint): bigint => start + iteration * step;
  if (op === "and") return { period, gain: 0n, inIteration: (each) => at(each) & uniformInt(inst.operand(1))! };
  if (op === "urem") return { period, gain: 0n, inIteration: (each) => at(each) % divisor };
  return { period, gain: (step * period) / divisor, inIteration: (each) => at(each) / divisor };
}

function unroll(loop: Loop): number | undefined {
  const instructions = loop.instructions();
  if (!instructions.some(divisorOf) || instructions.some(({ op }) => op === "call" || op === "alloca"))
    return undefined;
  const evolution = new ScalarEvolution(loop);
  const periodics = new Map(instructions.map((inst) => [inst, periodicOf(inst, evolution)]));
  const periods = [...periodics.values()].flatMap((periodic) => periodic?.period ?? []);
  const copies = periods.reduce((a, b) => (a * b) / gcd(a, b), 1n);
  if (copies === 1n || copies > LONGEST_PERIOD) return undefined;
  const counted = instructions.length * Number(copies) <= LARGEST_BODY && countedExitOf(evolution);
  if (!counted || smallTripCount(counted, FEWEST_TRIPS - 1)) return undefined;
  emitRounds(loop, counted, Number(copies), (inst, copy, round, builder) => {
    const periodic = periodics.get(inst);
    if (!periodic) return undefined;
    const first = numberOf(inst.type, periodic.inIteration(BigInt(copy)));
    if (periodic.gain === 0n) return first;
    // A quotient is too small to wrap.
    const gain = numberOf(inst.type, (periodic.gain * copies) / periodic.period);
    return builder.binary(
      "add",
      builder.binary("mul", builder.resize(round, inst.type, "sext"), gain, NO_WRAP),
      first,
      NO_WRAP,
    );
  });
  return Number(copies);
}

export const unrollPeriods: Pass = {
  name: "loop-unroll-periods",
  run(fn, context) {
    return changeLoops(fn, (loop) => {
      const period = loop.blocks.size === 1 && !context.finishedLoops.has(loop.header) ? unroll(loop) : undefined;
      if (!period) return false;
      context.remark(
        "applied",
        `unrolled ${period} times, as it takes its counter in groups of ${period}`,
        originOf(loop),
      );
      context.finishedLoops.add(loop.header);
      return true;
    });
  },
};
