// A program leaves some choices open: how `reassoc` rounds, the sign of an `nsz` zero, the bits of a NaN, the value of
// a `freeze`, an address. A variant is a copy that makes them otherwise, so it shows which results depend on them.
import {
  Builder,
  cloneModule,
  FAST_MATH,
  laneBits,
  laneType,
  memberCount,
  numberOf,
  undefOf,
  type Instruction,
  type IrFunction,
  type Value,
} from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";
import { randomAt } from "../../values/random.ts";
import type { Setup } from "../side.ts";
import { checkRange, computesFloat, INEXACT, rounds, varyFloat } from "./vary-floats.ts";

/** The first takes every choice one way, the second the other, and the rest mix them. */
const FLOAT_VARIANTS = 6;
/** In bytes. Between them they change each bit of a small address, but for those that alignment fixes. */
const GAPS = [0x110, 0x1_2ef0, 0x5a40];

/** `frozen` gives each `freeze` a value. `marking` has it give undef, which marks all that depends on its choice. */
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

/** The interpreter freezes poison and undef to zero, which is how they are told from other values here. */
function ifDefined(b: Builder, value: Value, otherwise: Value): Value {
  const isItself = b.compare(laneType(value.type).kind === "float" ? "ueq" : "eq", value, value);
  return b.select(b.unary("freeze", isItself), value, otherwise);
}

/** With undef in place of poison, member by member. */
function marked(b: Builder, value: Value): Value {
  const { type } = value;
  if (type.kind !== "struct" && type.kind !== "array") return ifDefined(b, value, undefOf(type));
  let whole = value;
  for (let member = 0; member < memberCount(type); member++) {
    whole = b.insertValue(whole, marked(b, b.extractValue(value, member)), member);
  }
  return whole;
}

/** Edge values, from the least integer of the type. */
const FROZEN_VALUES: readonly ((least: bigint) => bigint)[] = [
  () => -1n,
  (least) => least,
  (least) => least - 1n,
  () => 1n,
  () => 2n,
];

function withFrozen(program: Program, choose: (least: bigint) => bigint): Program {
  return rewritten(program, (inst) => {
    const { op, type } = inst;
    if (op !== "freeze" || laneType(type).kind !== "int") return;
    const chosen = numberOf(type, choose(1n << BigInt(laneBits(type) - 1)));
    inst.replaceWith(ifDefined(Builder.before(inst), inst.operand(0), chosen));
  });
}

function withMarks(program: Program): Program {
  return rewritten(program, (inst) => {
    if (inst.op === "freeze") inst.replaceWith(marked(Builder.before(inst), inst.operand(0)));
  });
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

/** The variants of one program, made when first needed. `reassociate` treats all float arithmetic as open. */
export class Variants {
  /** Whether float arithmetic may be done in another order. */
  readonly mayReorder: boolean;
  readonly #makers: (() => Variant)[] = [];
  readonly #made: Variant[] = [];

  constructor(program: Program, reassociate: boolean) {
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
    if (instructions.some(({ op }) => op === "ptrtoint")) for (const gap of GAPS) add("addresses", () => program, gap);
    if (instructions.some(({ op }) => op === "freeze")) {
      add("marking", () => withMarks(program));
      for (const choose of FROZEN_VALUES) add("frozen", () => withFrozen(program, choose));
    }
  }

  *[Symbol.iterator](): Generator<Variant> {
    for (const [index, make] of this.#makers.entries()) yield (this.#made[index] ??= make());
  }
}
