// Makes a function's denormal mode explicit, with selects that flush subnormal operands and results to zero. Moves, and
// the operations on sign bits, do not flush.
import type { Builder } from "../edit/builder.ts";
import { numberOf, zeroOf } from "../constants.ts";
import type { Attributes, DenormalMode } from "../attributes.ts";
import { isRunnableFormat, leastNormalOf } from "../floats.ts";
import type { Instruction, IrFunction, Value } from "../module.ts";
import { Flag, type Op } from "../ops.ts";
import { isScalable, laneType } from "../types.ts";
import { rewrite } from "./rewrite.ts";

const ARITHMETIC = new Set<Op>(["fadd", "fsub", "fmul", "fdiv", "frem", "fcmp", "fpext", "fptrunc"]);
const ARITHMETIC_INTRINSIC =
  /^llvm\.(canonicalize|sqrt|fma|fmuladd|m(in|ax)(imum|num)\w*|floor|ceil|trunc|round\w*|rint|nearbyint|ldexp|frexp|modf|exp\d*|log\d*|powi?|a?(sin|cos|tan)\w*|vector\.reduce\.f\w+)\./;

function isArithmetic({ op, operands: [callee] }: Instruction): boolean {
  return op === "call" ? callee?.kind === "symbol" && ARITHMETIC_INTRINSIC.test(callee.name) : ARITHMETIC.has(op);
}

function flushed(builder: Builder, value: Value, modes: Attributes, side: keyof DenormalMode, flags: number): Value {
  const lane = laneType(value.type);
  if (lane.kind !== "float" || !isRunnableFormat(lane.format) || isScalable(value.type)) return value;
  const kind = ((lane.format === "float" ? modes.floatDenormals : undefined) ?? modes.denormals)?.[side] ?? "ieee";
  if (kind === "ieee") return value;
  const zero = zeroOf(value.type);
  const isTiny = builder.compare("olt", builder.unary("fabs", value), numberOf(value.type, leastNormalOf(lane.format)));
  if (kind === "preserve-sign") return builder.select(isTiny, builder.binary("copysign", zero, value), value, flags);
  return builder.select(builder.binary("and", isTiny, builder.compare("one", value, zero)), zero, value, flags);
}

export function flushDenormals(fn: IrFunction): void {
  const modes = fn.returnAttrs;
  const { denormals, floatDenormals, ...others } = modes;
  if (!denormals && !floatDenormals) return;
  fn.returnAttrs = others;
  for (const inst of fn.instructions().filter(isArithmetic)) {
    // A pass may fold arithmetic away, as in `x * 1.0`, and the flush with it.
    const isMandatory = inst.op === "fcmp" || inst.callee?.name.startsWith("llvm.canonicalize");
    const flags = isMandatory ? 0 : Flag.optionalFlush;
    rewrite(inst, (builder) => {
      const operands = inst.operands.map((operand) => flushed(builder, operand, modes, "input", flags));
      const result = builder.emit(inst.op, inst.type, operands, inst);
      result.name = undefined;
      result.flags &= ~Flag.step;
      return flushed(builder, result, modes, "output", flags);
    });
  }
}
