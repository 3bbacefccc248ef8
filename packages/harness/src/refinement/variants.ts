// Variants: copies of a program that resolve its nondeterminism differently, and so show which results depend on it.
// The IR leaves unspecified how `reassoc` rounds, the sign of an `nsz` zero, the bits of a NaN, the value of a
// `freeze`, and addresses.
//
//   %s = fadd reassoc %a, %b   =>   %s = (%a + %b) + 4 * epsilon * (|%a| + |%b|)
//
// Floats are perturbed, in the manner of stochastic arithmetic, and never really reordered. Unspecified bits are
// tracked as undef, and memory is moved. The rewrites of single instructions are in vary-floats.ts and vary-bits.ts.
import {
  cloneModule,
  FAST_MATH,
  Flag,
  floatToBits,
  formatOf,
  type Instruction,
  type IrFunction,
  isSameConstant,
  laneType,
  once,
  type Op,
  sequence,
  symbolConstant,
  uniformInt,
} from "@phiddle/ir";
import { randomAt } from "@phiddle/protocol/buffers";
import type { Program } from "@phiddle/runtime";
import {
  dropFlagsAboveFreeze,
  hasUnspecifiedBits,
  hasUnspecifiedResult,
  isUsedTwice,
  markUnspecifiedBits,
  RESULT_FACTORS,
  riskyOperands,
  scaleResult,
  storesPadding,
  varyUndef,
} from "./vary-bits.ts";
import { checkExact, checkRange, computesFloat, INEXACT, isApproximate, rounds, varyFloat } from "./vary-floats.ts";

/** Variant 0 rounds every operation up and variant 1 down, the next two alternate, and the rest choose at random. */
const FLOAT_VARIANTS = 7;
const MAX_CONSTANTS = 32;

/** In bytes. Between them they change each bit of a small address, but for those that alignment fixes. */
const GAPS = [0x110, 0x1_2ef0, 0x5a40];

/** A program, or a copy that runs in its place. */
export interface RunSetup {
  readonly program: Program;
  /** Memory is moved by so many bytes. */
  readonly gap?: number;
  /** What `freeze` gives, if not 0. */
  readonly frozen?: readonly bigint[];
}

/**
 * `floats` rounds differently. `numbers` changes a number that may be anything, such as an address. `bits` gives
 * unspecified bits another value. `marking` makes them undef, which then marks all that depends on them.
 */
export interface Variant extends RunSetup {
  readonly kind: "floats" | "numbers" | "bits" | "marking";
  readonly mayReorder: boolean;
  /** What it multiplies a library result by, of which only the sign is specified. */
  readonly factor?: number;
  /** It is skipped if this other variant ends as the program itself does. */
  readonly unless?: Variant;
  /** If present, it explains only the cells that one of these changes. */
  readonly samples?: readonly Variant[];
}

/** The flags of each instruction, with those of the calls that lead to the expansion it stands in. */
function flagsIn(instructions: readonly Instruction[]): (inst: Instruction) => number {
  const inherited = new Map<IrFunction, number>();
  for (const { callee, flags } of instructions) {
    if (callee?.isHidden) inherited.set(callee, (inherited.get(callee) ?? 0) | (flags & FAST_MATH));
  }
  return (inst) => inst.flags | (inherited.get(inst.block.fn) ?? 0);
}

function rewritten({ module, entry }: Program, visit: (inst: Instruction, flags: number) => void): Program {
  const copy = { module: cloneModule(module), entry };
  const instructions = copy.module.instructions();
  const flagsOf = flagsIn(instructions);
  for (const inst of instructions) visit(inst, flagsOf(inst));
  return copy;
}

const has = ({ module }: Program, op: Op): boolean => module.instructions().some((inst) => inst.op === op);

/** Values for the `freeze`s of a program: the edges of their types, the program's constants, and a few mixtures. */
export function frozenValues({ module }: Program): bigint[][] {
  const instructions = module.instructions();
  const edges = instructions.flatMap(({ op, type }) => {
    const lane = laneType(type);
    if (op !== "freeze" || (lane.kind !== "int" && lane.kind !== "float")) return [];
    const least = -1n << BigInt(Math.min(lane.bits, 64) - 1);
    const floats = lane.kind === "float" ? [Infinity, -Infinity, 1, -0.5] : [];
    return [least, ~least, ...floats.map((float) => BigInt.asIntN(64, floatToBits(formatOf(lane), float)))];
  });
  if (edges.length === 0) return [];
  const constants = instructions.flatMap(({ operands }) => operands.flatMap((operand) => uniformInt(operand) ?? []));
  const values = new Set(
    [-1n, 1n, 2n, ...edges, ...constants.slice(0, MAX_CONSTANTS)].map((value) => BigInt.asIntN(64, value)),
  );
  values.delete(0n);
  return [...[...values].map((value) => [value]), [0n, -1n], [-1n, 0n], [1n, 0n, 2n]];
}

/** A copy in which equal `unnamed_addr` constants share an address, or `undefined` if there are none. */
function withConstantsMerged({ module, entry }: Program): Program | undefined {
  const constants = [...module.variables.values()].filter(({ isConstant, initializer }) => isConstant && initializer);
  const twins = new Map<string, string>();
  for (const { name, initializer } of constants.filter(({ isUnnamed }) => isUnnamed)) {
    const twin = constants.find(
      (other) => other.name !== name && !twins.has(other.name) && isSameConstant(other.initializer!, initializer!),
    );
    if (twin) twins.set(name, twin.name);
  }
  const merged = (name: string): string => (twins.has(name) ? merged(twins.get(name)!) : name);
  if (twins.size === 0) return undefined;
  return rewritten({ module, entry }, (inst) =>
    inst.operands.forEach((operand, at) => {
      if (operand.kind === "symbol") inst.setOperand(at, symbolConstant(merged(operand.name), operand.type));
    }),
  );
}

function withFreezesPushedUp(program: Program): Program {
  const seen = new Set<Instruction>();
  return rewritten(program, (inst) => dropFlagsAboveFreeze(inst, seen));
}

/** A copy without the promises of `nnan` and `ninf` that `original` makes nowhere, if there are any. */
export function withoutNewFlags(program: Program, original: Program): Program | undefined {
  const flagsOf = ({ module }: Program): number => module.instructions().reduce((all, { flags }) => all | flags, 0);
  const added = flagsOf(program) & ~flagsOf(original) & (Flag.nnan | Flag.ninf);
  return added ? rewritten(program, (inst) => void (inst.flags &= ~added)) : undefined;
}

function withOtherFloats(program: Program, reassociate: boolean, number: number, sparesExact: boolean): Program {
  let choices = 0;
  return rewritten(program, (inst, flags) => {
    if (!computesFloat(inst)) return;
    const turn = choices++;
    const isUp = number < 4 ? (number + (number < 2 ? 0 : turn)) % 2 === 0 : randomAt(number, turn) < 0.5;
    varyFloat(inst, flags, { sign: isUp ? 1 : -1, reassociate, sparesExact });
  });
}

/** A copy that stops where a float overflows or underflows. */
export const withRangeChecks = (program: Program): Program => rewritten(program, checkRange);

interface VariantOptions {
  /** Treats all float arithmetic as if it had `reassoc` and `nsz`. */
  readonly reassociate?: boolean;
  /** Varies addresses even where no `ptrtoint` exposes them, since they can be printed. */
  readonly movesMemory?: boolean;
}

/** The variants of one program, made when first needed. */
export class Variants {
  /** Whether float arithmetic may be done in another order. */
  readonly mayReorder: boolean;
  /** Whether `freeze` is the only nondeterminism. */
  readonly areOnlyFrozen: boolean;
  /** Whether there is any nondeterminism besides the bits of a NaN. */
  readonly leavesMoreThanNans: boolean;
  readonly #all: (() => Variant)[] = [];

  constructor(program: Program, { reassociate = false, movesMemory }: VariantOptions) {
    const instructions = program.module.instructions();
    const floats = instructions.filter(computesFloat);
    const mayReorder = floats.some(
      (inst) => (rounds(inst) || inst.callee?.isHidden) && (reassociate || inst.flags & INEXACT),
    );
    const variant = (kind: Variant["kind"], made: Program, rest?: Partial<Variant>): Variant => ({
      kind,
      mayReorder,
      program: made,
      ...rest,
    });
    const add = (make: () => Variant): void => void this.#all.push(once(make));
    const inexact = once(() => variant("floats", rewritten(program, checkExact)));
    const freezes = instructions.filter(({ op }) => op === "freeze");
    const merged = has(program, "icmp") && withConstantsMerged(program);
    this.mayReorder = mayReorder;
    for (const number of sequence(floats.length > 0 ? FLOAT_VARIANTS : 0)) {
      add(() => variant("floats", withOtherFloats(program, reassociate, number, true)));
    }
    // In another order, `(1 - 1) + 1e-9` is not exact although its first sum is.
    for (const number of sequence(mayReorder ? FLOAT_VARIANTS : 0)) {
      add(() => variant("floats", withOtherFloats(program, reassociate, number, false), { unless: inexact() }));
    }
    for (const gap of movesMemory || has(program, "ptrtoint") ? GAPS : [])
      add(() => variant("numbers", program, { gap }));
    for (const factor of instructions.some(hasUnspecifiedResult) ? RESULT_FACTORS : []) {
      const scaled = (): Program => rewritten(program, (inst) => scaleResult(inst, factor));
      add(() => variant("numbers", scaled(), { factor }));
    }
    if (merged) add(() => variant("numbers", merged));
    for (const filler of instructions.some((inst) => riskyOperands(inst).length > 0) ? [0n, -1n] : []) {
      add(() =>
        variant(
          "bits",
          rewritten(program, (inst) => varyUndef(inst, filler)),
        ),
      );
    }
    const hasOtherBits =
      Boolean(merged) ||
      has(program, "ptrtoint") ||
      instructions.some((inst) => storesPadding(inst) || hasUnspecifiedResult(inst));
    this.areOnlyFrozen = floats.length === 0 && !hasOtherBits;
    this.leavesMoreThanNans =
      mayReorder ||
      hasOtherBits ||
      freezes.length > 0 ||
      floats.some((inst) => isApproximate(inst) || inst.has(Flag.nsz));
    if (!instructions.some(hasUnspecifiedBits)) return;
    const samples = frozenValues(program).map((frozen) => variant("bits", program, { frozen }));
    // Undef marks all the bits of `xor %f, %f`, which is always 0. Where that can happen, a sample must be seen to
    // change the cell too.
    const areMarksLoose = freezes.some(isUsedTwice) && !instructions.some(storesPadding);
    add(() => variant("marking", rewritten(program, markUnspecifiedBits), areMarksLoose ? { samples } : {}));
    for (const sample of samples) add(() => sample);
    if (freezes.length > 0) add(() => variant("bits", withFreezesPushedUp(program)));
  }

  *[Symbol.iterator](): Generator<Variant> {
    for (const variant of this.#all) yield variant();
  }
}
