// The values that a loop of several copies carries, as variables of the one iteration that it repeats.
//
// A chain hands a value from each copy to the next, as an unrolled sum does. An accumulator gives each copy a lane of
// its own, and totals the lanes after the loop, as a vectorised sum does.
import {
  floatValue,
  uniformInt,
  Flag,
  groupBy,
  type Instruction,
  laneCount,
  type Loop,
  madeBy,
  type Op,
  sequence,
  type Value,
} from "@phiddle/ir";
import { NEUTRAL_INTS } from "../analysis/operators.ts";
import { type Reduction, reductionOf } from "../analysis/reductions.ts";
import type { ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { latchOf } from "../cfg/loop-form.ts";
import { type LaneRef, stepBack } from "../combine/vectors.ts";

const LARGEST_TOTAL = 64;
const isIdempotent = (op: Op): boolean => !["add", "xor", "mul", "fadd", "fmul"].includes(op);

export interface Variable {
  /** The number of copies must divide this. */
  readonly lanes: number;
  /** What each of so many copies takes and gives. */
  split(copies: number): { readonly taken: readonly LaneRef[]; readonly given: readonly LaneRef[] } | undefined;
  /** What the first copy takes in the first iteration. */
  readonly first: LaneRef;
  /** Of an accumulator: its partial results, and the instruction after the loop that is their total. */
  readonly partials?: ReadonlySet<Instruction>;
  readonly total?: Instruction;
}

const lanesOf = (source: Value): LaneRef[] =>
  source.type.kind === "vector" ? sequence(source.type.length).map((index) => ({ source, index })) : [{ source }];

/** Follows a lane back through shuffles and insertions, as far as a scalar. */
function originOfLane(lane: LaneRef): LaneRef {
  const earlier = lane.index === undefined ? undefined : stepBack(lane);
  return earlier ? originOfLane(earlier) : lane;
}

/** The steps that an induction's phi adds to itself, if it is a vector. */
export function vectorStepsOf(phi: Instruction, loop: Loop): Value[] | undefined {
  const steps: Value[] = [];
  for (let value = phi.incoming(latchOf(loop)); value !== phi;) {
    const sum = madeBy(value, "add");
    const at = sum?.operands.findIndex((operand) => !loop.defines(operand)) ?? -1;
    if (!sum || at < 0) return undefined;
    steps.push(sum.operand(at));
    value = sum.operand(1 - at);
  }
  return steps;
}

/** A copy's result is guessed to be the instruction that stands among its like where the last copy's does. */
function chainOf(phi: Instruction, evolution: ScalarEvolution): Variable | undefined {
  const { loop } = evolution;
  const last = phi.incoming(latchOf(loop));
  if (!loop.defines(last)) return undefined;
  const isLike = (inst: Instruction): boolean =>
    inst.op === last.op && inst.type === last.type && !(inst.op === "phi" && inst.block === loop.header);
  const alike = loop.instructions().filter((inst) => isLike(inst) && !evolution.of(inst));
  const width = laneCount(phi.type);
  return {
    lanes: alike.length * width,
    split(copies) {
      const parts = copies / width;
      const gap = alike.length / parts;
      const first = alike.indexOf(last) - (parts - 1) * gap;
      if (!Number.isInteger(parts) || first < 0) return undefined;
      const given = sequence(parts).flatMap((part) => lanesOf(alike[first + part * gap]!));
      return { taken: [lanesOf(phi).at(-1)!, ...given.slice(0, -1)], given };
    },
    first: originOfLane(lanesOf(phi.incoming(loop.preheader!)).at(-1)!),
  };
}

/** The one scalar that a reduction's result goes into after the loop, through its operator and shuffles alone. */
function totalOf({ result, op }: Reduction, loop: Loop): Instruction | undefined {
  const reached = new Set(result.users.filter((user) => !loop.contains(user.block)));
  const totals: Instruction[] = [];
  for (const inst of reached) {
    const isLink = inst.op === op && (inst.has(Flag.reassoc) || (op !== "fadd" && op !== "fmul"));
    if (inst.op === "extractelement") totals.push(inst);
    else if (reached.size > LARGEST_TOTAL || !(isLink || inst.op === "shufflevector")) return undefined;
    else for (const user of inst.users) reached.add(user);
  }
  return totals.length === 1 ? totals[0] : undefined;
}

/** Whether the total combines each lane of the results once, and nothing else. */
function isWholeTotal(total: Instruction, reductions: readonly Reduction[], loop: Loop): boolean {
  const missing = new Map<Value, Set<number | undefined>>(
    reductions.map(({ result }) => [result, new Set(sequence(laneCount(result.type)))]),
  );
  const take = (lane: LaneRef): boolean => {
    const { source, index } = originOfLane(lane);
    if (missing.has(source)) return missing.get(source)!.delete(index);
    const link = index === undefined || loop.defines(source) ? undefined : madeBy(source, reductions[0]!.op);
    return link?.operands.every((operand) => take({ source: operand, index: index! })) ?? false;
  };
  const last = stepBack({ source: total });
  return last !== undefined && take(last) && [...missing.values()].every((lanes) => lanes.size === 0);
}

/** Whether combining a value with this one changes nothing. */
function isNeutral(value: Value, { op, result }: Reduction): boolean {
  if (value.kind !== "float") return uniformInt(value) === NEUTRAL_INTS[op] && value.kind === "int";
  const number = floatValue(value);
  if (op === "fadd") return number === 0 && (Object.is(number, -0) || result.has(Flag.nsz));
  return op === "fmul" && number === 1;
}

/** The total of the lanes before the loop, if one of them is that. */
function firstTotalOf(reductions: readonly Reduction[], loop: Loop): LaneRef | undefined {
  const lanes = reductions.flatMap(({ phi }) => lanesOf(phi.incoming(loop.preheader!))).map(originOfLane);
  const [first = lanes[0]!, ...rest] = lanes.filter(({ source }) => !isNeutral(source, reductions[0]!));
  const repeats = ({ source, index }: LaneRef): boolean => source === first.source && index === first.index;
  return rest.length === 0 || (isIdempotent(reductions[0]!.op) && rest.every(repeats)) ? first : undefined;
}

function accumulatorOf(reductions: readonly Reduction[], loop: Loop): Variable | undefined {
  const { op } = reductions[0]!;
  const first = firstTotalOf(reductions, loop);
  const total = totalOf(reductions[0]!, loop);
  if (!first || !total || reductions.some((other) => other.op !== op) || !isWholeTotal(total, reductions, loop))
    return undefined;
  const taken = reductions.flatMap(({ phi }) => lanesOf(phi));
  const given = reductions.flatMap((reduction) => lanesOf(reduction.result));
  return {
    lanes: taken.length,
    split: (copies) => (copies === taken.length ? { taken, given } : undefined),
    first,
    partials: new Set(reductions.flatMap(({ chain }) => [...chain])),
    total,
  };
}

/** For the phis that are not inductions. `undefined` if one fits neither kind. */
export function variablesOf(evolution: ScalarEvolution): Variable[] | undefined {
  const { loop } = evolution;
  const chains: (Variable | undefined)[] = [];
  const reductions: Reduction[] = [];
  for (const phi of loop.header.phis()) {
    const isVector = phi.type.kind === "vector";
    const reduction = isVector ? reductionOf(phi, loop) : undefined;
    if (reduction && !reduction.isOrdered && !reduction.choice && totalOf(reduction, loop)) reductions.push(reduction);
    else if (!(isVector ? vectorStepsOf(phi, loop) : evolution.of(phi))) chains.push(chainOf(phi, evolution));
  }
  const groups = groupBy(reductions, (reduction) => totalOf(reduction, loop));
  const variables = [...chains, ...groups.map((group) => accumulatorOf(group, loop))];
  return variables.every((variable) => variable !== undefined) ? variables : undefined;
}
