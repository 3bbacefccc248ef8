// Unrolls a loop by the period of its counter's quotients and remainders, as subsampled or packed data has them. In the
// unrolled loop a quotient moves in equal steps and a remainder is a constant, so that it can be vectorised.
//
//   for i { y[i] = c[i / 2] }     =>     for j { y[2 * j] = c[j]; y[2 * j + 1] = c[j] }; the original for the rest
//
// It takes short periods, in loops of one block whose counter starts from a constant.
import {
  type Builder,
  Flag,
  type Instruction,
  type Loop,
  laneBits,
  numberOf,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { constantOf } from "../../analysis/polynomial.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { countedExitOf, smallTripCount } from "../../analysis/trip-count.ts";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import { emitRounds } from "../../emit/rounds.ts";
import type { Pass } from "../../pass.ts";

const LONGEST_PERIOD = 4n;
/** In instructions, once unrolled. */
const LARGEST_BODY = 240;
const FEWEST_TRIPS = 32;
const NO_WRAP = Flag.nuw | Flag.nsw;

/** The quotient or remainder of `start + iteration * step`, none of which is negative. */
interface Periodic {
  readonly start: bigint;
  readonly step: bigint;
  readonly divisor: bigint;
  readonly isQuotient: boolean;
}

function divisorOf({ op, operands }: Instruction): bigint | undefined {
  const number = operands.length === 2 ? uniformInt(operands[1]!) : undefined;
  if (number === undefined || number < 1n || number > LONGEST_PERIOD) return undefined;
  if (op === "lshr") return 1n << number;
  if (op === "and") return (number & (number + 1n)) === 0n ? number + 1n : undefined;
  return op === "udiv" || op === "urem" ? number : undefined;
}

function periodicOf(inst: Instruction, evolution: ScalarEvolution): Periodic | undefined {
  const divisor = divisorOf(inst);
  const dividend = divisor && divisor <= LONGEST_PERIOD ? evolution.of(inst.operand(0), "unsigned") : undefined;
  if (!dividend) return undefined;
  const [start = -1n, step = 0n] = [dividend.start, dividend.step].map((part) =>
    constantOf(part, 2 * laneBits(inst.type)),
  );
  if (start < 0n || step <= 0n || step % divisor! === 0n) return undefined;
  return { start, step, divisor: divisor!, isQuotient: inst.op === "lshr" || inst.op === "udiv" };
}

/** The value in one copy of the body. A quotient is too small to wrap. */
function emitInCopy(
  inst: Instruction,
  { start, step, divisor, isQuotient }: Periodic,
  copy: bigint,
  period: bigint,
  round: Value,
  builder: Builder,
): Value {
  const first = start + copy * step;
  if (!isQuotient) return numberOf(inst.type, first % divisor);
  const scaled = builder.binary(
    "mul",
    builder.resize(round, inst.type, "sext"),
    numberOf(inst.type, (step * period) / divisor),
    NO_WRAP,
  );
  return builder.binary("add", scaled, numberOf(inst.type, first / divisor), NO_WRAP);
}

function unroll(loop: Loop): number | undefined {
  const instructions = loop.instructions();
  if (!instructions.some(divisorOf) || instructions.some(({ op }) => op === "call" || op === "alloca"))
    return undefined;
  const evolution = new ScalarEvolution(loop);
  const periodics = new Map(instructions.map((inst) => [inst, periodicOf(inst, evolution)]));
  const divisors = [...periodics.values()].flatMap((periodic) => periodic?.divisor ?? []);
  const period = divisors.reduce((a, b) => (a > b ? a : b), 0n);
  if (period === 0n || divisors.some((divisor) => period % divisor !== 0n)) return undefined;
  const counted = instructions.length * Number(period) <= LARGEST_BODY && countedExitOf(evolution);
  if (!counted || smallTripCount(counted, FEWEST_TRIPS - 1)) return undefined;
  emitRounds(loop, counted, Number(period), (inst, copy, round, builder) => {
    const periodic = periodics.get(inst);
    return periodic && emitInCopy(inst, periodic, BigInt(copy), period, round, builder);
  });
  return Number(period);
}

export const unrollPeriods: Pass = {
  name: "loop-unroll-periods",
  run(fn, context) {
    return changeLoops(fn, (loop) => {
      const period = loop.blocks.size === 1 && !context.finishedLoops.has(loop.header) ? unroll(loop) : undefined;
      if (!period) return false;
      context.remark("applied", `unrolled ${period} times, as it divides its counter by ${period}`, originOf(loop));
      context.finishedLoops.add(loop.header);
      return true;
    });
  },
};
