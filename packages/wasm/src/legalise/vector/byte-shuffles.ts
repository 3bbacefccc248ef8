// Chooses the instructions that bring bytes from any pieces together in one.
//
// On x86, V8 makes one instruction of only a few patterns of `i8x16.shuffle`. For any other it builds the masks anew
// each time, inside the loop, whereas the constant of an `i8x16.swizzle` stays in a register. So bytes are moved by
// those patterns where they can be, else by zipping two simpler pieces, else by a swizzle of each source.
//
//   r0 g0 b0 a0 r1 g1 ...     =>     zip16(zip8(r, g), zip8(b, a))
//
// It plans each piece alone. The steps that pieces have in common are shared as they are built.
import { tabulate } from "@phiddle/ir";
import { constant, isZero, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";

/** Where a byte comes from, or `undefined` if its value does not matter. */
export type ByteSource = { readonly piece: MachineNode; readonly byte: number } | undefined;

/** For each byte, `16 * input + byte` or `ANY`. The inputs from `FIRST_CONSTANT` on are constants. */
type Picks = readonly number[];

interface Plan {
  /** In instructions. */
  readonly cost: number;
  build(code: MachineBuilder, inputs: readonly MachineNode[]): MachineNode;
}

const ANY = -1;
const FIRST_CONSTANT = 16;
/** A swizzle gives zero for this index, and V8 needs no check for it. */
const NO_BYTE = 0x80;
/** The search grows fast with the number of inputs. */
const MAX_SEARCHED_INPUTS = 8;
const MAX_KEPT_PLANS = 4096;
/** Any words of two pieces take up to three instructions. */
const WORDS_COST = 1.5;
const ZIP_SIZES = [8, 4, 2, 1];

/** Alternates runs of `size` bytes from one half of each operand. */
const zipPattern = (size: number, half: number): number[] =>
  tabulate(16, (at) => 8 * half + size * Math.floor(at / size / 2) + (at % size) + (at & size ? 16 : 0));

const windowPattern = (start: number): number[] => tabulate(16, (at) => start + at);

const FAST_PATTERNS = [
  ...ZIP_SIZES.flatMap((size) => [zipPattern(size, 0), zipPattern(size, 1)]),
  ...tabulate(15, (start) => windowPattern(start + 1)),
];

/** The pattern that moves whole words, and agrees with these indices if any does. */
function wordPattern(indices: Picks): number[] {
  const words = [0, 4, 8, 12];
  for (const [at, index] of indices.entries()) if (index !== ANY) words[at >> 2] = index & ~3;
  return tabulate(16, (at) => words[at >> 2]! + (at & 3));
}

const inputOf = (pick: number): number => pick >> 4;
const inputsIn = (picks: Picks): number[] => [...new Set(picks.filter((pick) => pick !== ANY).map(inputOf))];
const isVariable = (pick: number): boolean => pick !== ANY && inputOf(pick) < FIRST_CONSTANT;

function constantOfBytes(bytes: readonly number[]): MachineNode {
  return constant(
    "v128",
    bytes.reduceRight((bits, byte) => (bits << 8n) | BigInt(byte), 0n),
  );
}

function constantFrom(picks: Picks, inputs: readonly MachineNode[]): MachineNode {
  const byteOf = (pick: number): number => Number((inputs[inputOf(pick)]!.bits >> BigInt(8 * (pick & 15))) & 0xffn);
  return constantOfBytes(picks.map((pick) => (pick === ANY || isVariable(pick) ? 0 : byteOf(pick))));
}

const asItIs = (input: number): Plan => ({ cost: 0, build: (_, inputs) => inputs[input]! });

const shuffled = (a: Plan, b: Plan, pattern: readonly number[], cost = 1): Plan => ({
  cost: cost + a.cost + b.cost,
  build: (code, inputs) => code.sharedOp("i8x16.shuffle", [a.build(code, inputs), b.build(code, inputs)], pattern),
});

const swizzled = (piece: Plan, indices: readonly number[]): Plan => ({
  cost: piece.cost + 1,
  build: (code, inputs) => code.sharedOp("i8x16.swizzle", [piece.build(code, inputs), constantOfBytes(indices)]),
});

function planShuffle(picks: Picks, a: number, b: number): Plan | undefined {
  const indices = picks.map((pick) => (pick === ANY ? ANY : (pick & 15) + (inputOf(pick) === a ? 0 : 16)));
  const mask = a === b ? 15 : 31;
  const matches = (pattern: Picks): boolean =>
    indices.every((index, at) => index === ANY || index === (pattern[at]! & mask));
  const [fast, words] = [FAST_PATTERNS.find(matches), wordPattern(indices)];
  if (matches(words) && (a === b || !fast)) return shuffled(asItIs(a), asItIs(b), words, a === b ? 1 : WORDS_COST);
  return fast && shuffled(asItIs(a), asItIs(b), fast);
}

function planZips(picks: Picks): Plan[] {
  return ZIP_SIZES.flatMap((size) => {
    const sides = [0, size].map((side) => picks.filter((_, at) => (at & size) === side));
    const [first, second] = sides.map(inputsIn) as [number[], number[]];
    const shareInput = first.some((input) => input < FIRST_CONSTANT && second.includes(input));
    if (first.length === 0 || second.length === 0 || shareInput) return [];
    return [0, 1].map((half) => {
      const [a, b] = sides.map((side) => planOf(tabulate(16, (at) => side[at - 8 * half] ?? ANY)));
      return shuffled(a!, b!, zipPattern(size, half));
    });
  });
}

/** Gathers all but one input, and then shuffles that one's words in. */
function planWordByWord(picks: Picks, last: number): Plan[] {
  const indices = picks.map((pick, at) => (pick === ANY ? ANY : inputOf(pick) === last ? 16 + (pick & 15) : at));
  const pattern = wordPattern(indices);
  if (!picks.every((pick, at) => pick === ANY || (pick % 4 === at % 4 && indices[at] === pattern[at]))) return [];
  return [
    shuffled(planOf(picks.map((pick) => (inputOf(pick) === last ? ANY : pick))), asItIs(last), pattern, WORDS_COST),
  ];
}

/** The bytes of each input in their places, and zeros elsewhere. Two count as one if a window holds all their bytes. */
function planParts(picks: Picks): Plan[] {
  const inputs = inputsIn(picks.filter(isVariable));
  const bytesOf = (input: number): number[] => picks.filter((pick) => inputOf(pick) === input).map((pick) => pick & 15);
  const [a, b] = inputs as [number, number];
  const start = Math.min(...bytesOf(a));
  if (inputs.length === 2 && Math.max(...bytesOf(b)) < start) {
    const indices = picks.map((pick) => (isVariable(pick) ? (pick - start) & 15 : NO_BYTE));
    return [swizzled(shuffled(asItIs(a), asItIs(b), windowPattern(start)), indices)];
  }
  const indicesOf = (input: number): number[] => picks.map((pick) => (inputOf(pick) === input ? pick & 15 : NO_BYTE));
  return inputs.map((input) => swizzled(asItIs(input), indicesOf(input)));
}

function planSwizzles(picks: Picks): Plan {
  const parts = planParts(picks);
  const hasConstants = picks.some((pick) => inputOf(pick) >= FIRST_CONSTANT);
  return {
    cost: parts.reduce((sum, { cost }) => sum + cost + 1, hasConstants ? 0 : -1),
    build(code, inputs) {
      const pieces = [...parts.map((part) => part.build(code, inputs)), constantFrom(picks, inputs)];
      return pieces.filter((piece) => !isZero(piece)).reduce((a, b) => code.sharedOp("v128.or", [a, b]));
    },
  };
}

function findPlan(picks: Picks): Plan {
  if (!picks.some(isVariable)) return { cost: 0, build: (_, inputs) => constantFrom(picks, inputs) };
  const inputs = inputsIn(picks);
  const [a, b = a] = inputs as [number, number?];
  if (picks.every((pick, at) => pick === ANY || pick === 16 * a + at)) return asItIs(a);
  const direct = inputs.length <= 2 ? planShuffle(picks, a, b) : undefined;
  if (direct) return direct;
  const isSearched = inputs.length > 1 && inputs.length <= MAX_SEARCHED_INPUTS;
  const shuffles = isSearched ? [...planZips(picks), ...planWordByWord(picks, inputs.at(-1)!)] : [];
  return [...shuffles, planSwizzles(picks)].reduce((best, other) => (other.cost < best.cost ? other : best));
}

const plans = new Map<string, Plan>();

function planOf(picks: Picks): Plan {
  const key = String.fromCharCode(...picks);
  if (plans.size >= MAX_KEPT_PLANS) plans.clear();
  const plan = plans.get(key) ?? findPlan(picks);
  plans.set(key, plan);
  return plan;
}

function planFrom(sources: readonly ByteSource[]): { plan: Plan; inputs: MachineNode[] } {
  const inputs: MachineNode[] = [];
  const counts = { variables: 0, constants: FIRST_CONSTANT };
  const picks = sources.map((source) => {
    if (!source) return ANY;
    if (!inputs.includes(source.piece))
      inputs[counts[source.piece.isConstant ? "constants" : "variables"]++] = source.piece;
    return 16 * inputs.indexOf(source.piece) + source.byte;
  });
  return { plan: planOf(picks), inputs };
}

/** What the pieces that were gathered were gathered from. */
const origins = new WeakMap<MachineNode, readonly ByteSource[]>();

/** The same bytes one gathering earlier, if all were gathered in this block. */
function earlierSources(code: MachineBuilder, sources: readonly ByteSource[]): ByteSource[] | undefined {
  const earlier = sources.map((source) =>
    source?.piece.block === code.block ? origins.get(source.piece)?.[source.byte] : undefined,
  );
  if (!sources.every((source, at) => !source || source.piece.isConstant || earlier[at])) return undefined;
  return sources.map((source, at) => earlier[at] ?? source);
}

/** One piece with these 16 bytes. */
export function gatherBytes(code: MachineBuilder, sources: readonly ByteSource[]): MachineNode {
  const direct = planFrom(sources);
  const earlier = direct.plan.cost > WORDS_COST ? earlierSources(code, sources) : undefined;
  const merged = earlier && planFrom(earlier);
  const { plan, inputs } = merged && merged.plan.cost <= direct.plan.cost + 1 ? merged : direct;
  const piece = plan.build(code, inputs);
  if (direct.plan.cost > 0) origins.set(piece, earlier ?? sources);
  return piece;
}
