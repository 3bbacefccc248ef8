// A program leaves some choices open: how `reassoc` rounds, the sign of an `nsz` zero, the bits of a NaN, the value of
// a `freeze`, an address. A variant is a copy that makes them otherwise, so it shows which results depend on them.
import { cloneModule, FAST_MATH, Flag, type Instruction, type IrFunction, type Op } from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";
import { randomAt } from "../values/random.ts";
import {
  dropFlagsAboveFreeze,
  hasOpenBits,
  markOpenBits,
  varyFreeze,
  varyUndef,
  riskyOperands,
  type Frozen,
} from "./vary-bits.ts";
import { checkRange, computesFloat, INEXACT, rounds, varyFloat } from "./vary-floats.ts";

/** The first takes every choice one way, the second the other, and the rest mix them. */
const FLOAT_VARIANTS = 6;
/** In bytes. Between them they change each bit of a small address, but for those that alignment fixes. */
const GAPS = [0x110, 0x1_2ef0, 0x5a40];

/** A program, or a copy that runs in its place. */
export interface Setup {
  readonly program: Program;
  /** Memory is moved by so many bytes. */
  readonly gap?: number;
}

/** `frozen` gives open bits a value. `marking` makes them undef, which marks all that depends on them. */
export interface Variant extends Setup {
  readonly kind: "floats" | "addresses" | "frozen" | "marking";
  readonly mayReorder: boolean;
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

const FROZEN_VALUES: readonly Frozen[] = [
  { integer: () => -1n, float: NaN },
  { integer: (least) => least, float: -Infinity },
  { integer: (least) => least - 1n, float: Infinity },
  { integer: () => 1n, float: 1 },
  { integer: () => 2n, float: -0.5 },
];

const has = ({ module }: Program, op: Op): boolean => module.instructions().some((inst) => inst.op === op);

/** Copies whose `freeze` gives other values than the interpreter's zero. */
export function otherFreezes(program: Program): Program[] {
  const choices = has(program, "freeze") ? FROZEN_VALUES : [];
  return choices.map((frozen) => rewritten(program, (inst) => varyFreeze(inst, frozen)));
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

function withOtherFloats(program: Program, reassociate: boolean, number: number): Program {
  let choices = 0;
  return rewritten(program, (inst, flags) => {
    if (!computesFloat(inst)) return;
    const isUp = number < 2 ? number === 0 : randomAt(number, choices++) < 0.5;
    varyFloat(inst, flags, reassociate, isUp ? 1 : -1);
  });
}

/** A copy that stops where a float overflows or underflows. */
export const withRangeChecks = (program: Program): Program => rewritten(program, checkRange);

interface Freedoms {
  /** All float arithmetic is open. */
  readonly reassociate?: boolean;
  /** Addresses are open even where no `ptrtoint` shows them, as when they are printed. */
  readonly movesMemory?: boolean;
}

/** The variants of one program, made when first needed. */
export class Variants {
  /** Whether float arithmetic may be done in another order. */
  readonly mayReorder: boolean;
  readonly #makers: (() => Variant)[] = [];
  readonly #made: Variant[] = [];

  constructor(program: Program, { reassociate = false, movesMemory }: Freedoms) {
    const instructions = program.module.instructions();
    const floats = instructions.filter(computesFloat);
    const mayReorder = floats.some(
      (inst) => (rounds(inst) || inst.callee?.isHidden) && (reassociate || inst.flags & INEXACT),
    );
    const add = (kind: Variant["kind"], make: () => Program, gap?: number): void => {
      this.#makers.push(() => ({ kind, mayReorder, program: make(), gap }));
    };
    this.mayReorder = mayReorder;
    for (let number = 0; floats.length > 0 && number < FLOAT_VARIANTS; number++) {
      add("floats", () => withOtherFloats(program, reassociate, number));
    }
    for (const gap of movesMemory || has(program, "ptrtoint") ? GAPS : []) add("addresses", () => program, gap);
    if (instructions.some(hasOpenBits)) add("marking", () => rewritten(program, markOpenBits));
    for (const frozen of has(program, "freeze") ? FROZEN_VALUES : []) {
      add("frozen", () => rewritten(program, (inst) => varyFreeze(inst, frozen)));
    }
    if (has(program, "freeze")) add("frozen", () => withFreezesPushedUp(program));
    for (const filler of instructions.some((inst) => riskyOperands(inst).length > 0) ? [0n, -1n] : []) {
      add("frozen", () => rewritten(program, (inst) => varyUndef(inst, filler)));
    }
  }

  *[Symbol.iterator](): Generator<Variant> {
    for (const [index, make] of this.#makers.entries()) yield (this.#made[index] ??= make());
  }
}
