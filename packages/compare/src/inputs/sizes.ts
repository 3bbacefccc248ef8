// The lengths that a comparison tries: a few round the usual vector widths, those that either function's constants
// suggest, such as one past a tile, and a few long ones.
import { loopsOf, uniformLane, signedValue, type Op } from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";
import type { CompareSides } from "../side.ts";

const USUAL = { early: [3, 17, 1, 67], late: [7, 0, 33, 2, 64, 5, 130, 4, 9, 16, 31, 256], long: [1000, 4099] };

/** The bounds on the constants that count as sizes, and how many of them are used. */
const CONSTANTS = { least: 6, greatest: 2 ** 14, most: 6 };

/** Those whose constant operand may be a bound, a step or a mask of a loop. */
const SIZING_OPS = new Set<Op>(["icmp", "switch", "add", "sub", "and", "udiv", "sdiv", "urem", "srem", "smin", "umin"]);

function constantsIn({ module }: Program): number[] {
  const instructions = module.definitions().flatMap((fn) => (fn.isHidden ? [] : fn.instructions()));
  const lanes = instructions.flatMap(({ op, operands }) => (SIZING_OPS.has(op) ? operands.map(uniformLane) : []));
  const numbers = lanes.flatMap((lane) => (lane?.kind === "int" ? [Math.abs(Number(signedValue(lane)))] : []));
  return numbers
    .filter((number) => number >= CONSTANTS.least && number <= CONSTANTS.greatest)
    .toSorted((a, b) => b - a);
}

/** The sizes to try, in order. Constants that only the second function has, such as a tile size, come first. */
export function sizesFor(sides: CompareSides): number[] {
  const [first, second] = sides.map(({ program }) => constantsIn(program)) as [number[], number[]];
  const constants = [...new Set([...second.filter((number) => !first.includes(number)), ...first])].slice(
    0,
    CONSTANTS.most,
  );
  const hasLoops = sides.some(({ program }) =>
    program.module.definitions().some((fn) => loopsOf(fn).innermostFirst.length > 0),
  );
  const multiples = hasLoops ? [...constants.map((number) => 2 * number + 1), ...USUAL.long] : [];
  const [past, near] = [constants.map((number) => number + 1), constants.flatMap((number) => [number, number - 1])];
  return [...new Set([...USUAL.early, ...past, ...USUAL.late, ...near, ...multiples])];
}
