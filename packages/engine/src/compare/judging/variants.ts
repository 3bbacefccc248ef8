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
import { checkRange, computesFloat, INEXACT, replaceResult, rounds, varyFloat } from "./vary-floats.ts";

/** The first takes every choice one way, the second the other, and the rest mix them. */
const VARIANT_COUNT = 6;
/** In this one a `freeze` gives undef, which marks all that depends on its choice. */
const MARKING = VARIANT_COUNT - 1;
const ADDRESS_SHIFT = 0x1_0100;

const isOpenChoice = (inst: Instruction): boolean =>
  inst.op === "freeze" || inst.op === "ptrtoint" || computesFloat(inst);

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

function varyFreeze(inst: Instruction, number: number): void {
  const { type } = inst;
  const source = inst.operand(0);
  const b = Builder.before(inst);
  if (number === MARKING) return inst.replaceWith(marked(b, source));
  if (laneType(type).kind !== "int") return;
  const least = 1n << BigInt(laneBits(type) - 1);
  inst.replaceWith(ifDefined(b, source, numberOf(type, [-1n, least, least - 1n, 1n, 2n][number]!)));
}

function makeVariant(program: Program, reassociate: boolean, number: number): Program {
  const shift = ({ type }: Value): Value => numberOf(type, ADDRESS_SHIFT * (number + 1));
  const shiftsAddresses = program.module.instructions().some(({ op }) => op === "ptrtoint");
  let choices = 0;
  return rewritten(program, (inst, flags) => {
    if (inst.op === "freeze") {
      varyFreeze(inst, number);
    } else if (computesFloat(inst)) {
      const isUp = number < 2 ? number === 0 : randomAt(number, choices++) < 0.5;
      varyFloat(inst, flags, reassociate, isUp ? 1 : -1);
    } else if (inst.op === "ptrtoint") {
      replaceResult(inst, (b) => b.binary("add", inst, shift(inst)));
    } else if (inst.op === "inttoptr" && shiftsAddresses) {
      inst.setOperand(0, Builder.before(inst).binary("sub", inst.operand(0), shift(inst.operand(0))));
    }
  });
}

/** A copy that stops where a float overflows or underflows. */
export const withRangeChecks = (program: Program): Program => rewritten(program, checkRange);

/** The variants of one program, made when first needed. `reassociate` treats all float arithmetic as open. */
export class Variants {
  /** Whether float arithmetic may be done in another order. */
  readonly mayReorder: boolean;
  readonly #program: Program;
  readonly #reassociate: boolean;
  readonly #count: number;
  readonly #made: Program[] = [];

  constructor(program: Program, reassociate: boolean) {
    const open = program.module.instructions().filter(isOpenChoice);
    this.#program = program;
    this.#reassociate = reassociate;
    this.#count = open.length === 0 ? 0 : VARIANT_COUNT;
    this.mayReorder = open.some(
      (inst) => (rounds(inst) || inst.callee?.isHidden) && (reassociate || inst.flags & INEXACT),
    );
  }

  *all(count = this.#count): Generator<Program> {
    for (let number = 0; number < count; number++) {
      yield (this.#made[number] ??= makeVariant(this.#program, this.#reassociate, number));
    }
  }

  /** It may branch on its undef, and so end as no run of the program does. */
  isMarking(program: Program): boolean {
    return program === this.#made[MARKING];
  }

  /** Those whose runs the program itself might make. */
  possible(): Generator<Program> {
    return this.all(Math.min(this.#count, MARKING));
  }
}
