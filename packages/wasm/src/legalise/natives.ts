// The `llvm.wasm.*` intrinsics that are one instruction. The others run as their expansions.
import type { IrFunction } from "@phiddle/ir";
import { shapeOf } from "./shapes.ts";
import { OPCODES } from "../machine/opcodes.ts";

/** `$to` and `$from` are the shapes of the result and of the first operand. */
const INSTRUCTIONS: Readonly<Record<string, string>> = {
  swizzle: "i8x16.swizzle",
  dot: "i32x4.dot_i16x8_s",
  bitselect: "v128.bitselect",
  anytrue: "v128.any_true",
  alltrue: "$from.all_true",
  bitmask: "$from.bitmask",
  pmin: "$to.pmin",
  pmax: "$to.pmax",
  "avgr.unsigned": "$to.avgr_u",
  "q15mulr.sat.signed": "i16x8.q15mulr_sat_s",
  "narrow.signed": "$to.narrow_$from_s",
  "narrow.unsigned": "$to.narrow_$from_u",
  "extadd.pairwise.signed": "$to.extadd_pairwise_$from_s",
  "extadd.pairwise.unsigned": "$to.extadd_pairwise_$from_u",
};

export function nativeInstruction({ name, isHidden, type, module }: IrFunction): string | undefined {
  const stem = isHidden ? /\.wasm\.(.*)\.\d+$/.exec(name)?.[1] : undefined;
  if (!stem || !Object.hasOwn(INSTRUCTIONS, stem)) return undefined;
  if (!type.params.every((param) => shapeOf(param) && module.layout.bitSize(param) === 128)) return undefined;
  const [to = "", from = ""] = [type.returns, type.params[0]!].map((each) => shapeOf(each)?.prefix);
  const instruction = INSTRUCTIONS[stem]!.replace("$to", to).replace("$from", from);
  return OPCODES.has(instruction) ? instruction : undefined;
}
