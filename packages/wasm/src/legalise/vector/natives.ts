// The intrinsics that take an instruction or a few. The others run as their expansions.
import { DataLayout, Instruction, type IrFunction, isMemoryAfter, OWN_PREFIX, type Value } from "@phiddle/ir";
import { PAGE_BYTES } from "../../encode/module.ts";
import { FIRST_ADDRESS, i32 } from "../../machine/code.ts";
import { OPCODES } from "../../machine/opcodes.ts";
import { LegaliseContext } from "../context.ts";
import type { ValueParts } from "./lanes.ts";
import { load, store } from "../memory.ts";
import { isMask, shapeOf } from "../shapes.ts";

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

function nativeInstruction({ name, isHidden, type, module }: IrFunction): string | undefined {
  const stem = isHidden ? /\.wasm\.(.*)\.\d+$/.exec(name)?.[1] : undefined;
  if (!stem || !Object.hasOwn(INSTRUCTIONS, stem)) return undefined;
  if (!type.params.every((param) => shapeOf(param) && module.layout.bitSize(param) === 128)) return undefined;
  const [to = "", from = ""] = [type.returns, type.params[0]!].map((each) => shapeOf(each)?.prefix);
  const instruction = INSTRUCTIONS[stem]!.replace("$to", to).replace("$from", from);
  return OPCODES.has(instruction) ? instruction : undefined;
}

/**
 * Whether a masked store can be a load, a blend and a store. It can if all its bytes are dereferenceable, as no memory
 * is read-only here.
 */
function isBlend({ callee, operands, argAttrs }: Instruction, layout: DataLayout): boolean {
  if (!callee?.isHidden || !callee.name.startsWith(`${OWN_PREFIX}masked.store.`)) return false;
  const { type } = operands[1]!;
  return !!shapeOf(type) && !isMask(type) && (argAttrs[1]?.dereferenceable ?? 0) >= layout.storeSize(type);
}

function blend(context: LegaliseContext, { operands }: Instruction): ValueParts {
  const [vector, mask] = [operands[1]!, operands.at(-1)!];
  const address = context.word(operands[2]!);
  const old = load(context, vector.type, address);
  const masks = context.parts(mask, shapeOf(vector.type));
  const pieces = context
    .parts(vector)
    .map((piece, at) => context.code.op("v128.bitselect", piece, old[at]!, masks[at]!));
  store(context, vector.type, pieces, address);
  return [];
}

/** The memory has no holes, and never shrinks. */
function memoryAfter(context: LegaliseContext, pointer: Value): ValueParts {
  const { code } = context;
  const address = context.word(pointer);
  const end = code.binary("mul", code.effect("memory.size", "i32", []), PAGE_BYTES);
  const isWithin = code.binary("and", code.binary("ge_u", address, FIRST_ADDRESS), code.binary("lt_u", address, end));
  return [code.select(isWithin, code.binary("sub", end, address), i32(0))];
}

/** `undefined` if the call must be made. */
export function nativeCall(context: LegaliseContext, call: Instruction): ValueParts | undefined {
  if (call.callee && isMemoryAfter(call.callee)) return memoryAfter(context, call.operand(1));
  if (isBlend(call, context.layout)) return blend(context, call);
  const name = call.callee && nativeInstruction(call.callee);
  return name ? [context.code.op(name, ...call.operands.slice(1).map((operand) => context.word(operand)))] : undefined;
}
