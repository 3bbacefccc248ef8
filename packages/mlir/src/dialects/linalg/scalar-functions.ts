// What the body of a named op computes with: linalg's functions and casts, as ops of `arith` and `math`.
import { laneBits, numberOf, type FloatConstant } from "@phiddle/ir";
import { plainType } from "../../lowering/types.ts";
import type { MlirValue } from "../../tree/operation.ts";
import { isSameType, type MlirType } from "../../tree/types.ts";
import type { Body } from "./body.ts";

/** The op that does a job on floats, on integers and on `i1`. It has no meaning where there is none. */
type Variants = readonly [float?: string, integer?: string, bool?: string];

const VARIANTS = {
  abs: ["math.absf"],
  ceil: ["math.ceil"],
  erf: ["math.erf"],
  exp: ["math.exp"],
  floor: ["math.floor"],
  log: ["math.log"],
  negf: ["arith.negf"],
  reciprocal: ["arith.divf"],
  round: ["math.round"],
  rsqrt: ["math.rsqrt"],
  sqrt: ["math.sqrt"],
  square: ["arith.mulf"],
  tanh: ["math.tanh"],
  add: ["arith.addf", "arith.addi", "arith.ori"],
  sub: ["arith.subf", "arith.subi"],
  mul: ["arith.mulf", "arith.muli", "arith.andi"],
  div: ["arith.divf", "arith.divsi"],
  div_unsigned: [undefined, "arith.divui"],
  max_signed: ["arith.maximumf", "arith.maxsi", "arith.maxsi"],
  min_signed: ["arith.minimumf", "arith.minsi", "arith.minsi"],
  max_unsigned: [undefined, "arith.maxui"],
  min_unsigned: [undefined, "arith.minui"],
  powf: ["math.powf"],
  select: ["arith.select", "arith.select", "arith.select"],
} as const satisfies Record<string, Variants>;

export type ScalarFunction = keyof typeof VARIANTS;

export const isScalarFunction = (name: string): name is ScalarFunction => Object.hasOwn(VARIANTS, name);

function variantFor({ op }: Body, fn: ScalarFunction, type: MlirType): string {
  const [float, integer, bool]: Variants = VARIANTS[fn];
  if (type.kind === "other") op.decline(`on '${type.text}'`);
  const forIntegers = type.kind === "int" && type.bits === 1 ? bool : integer;
  const byKind: Partial<Record<MlirType["kind"], string>> = { float, int: forIntegers };
  return byKind[type.kind] ?? op.fail(`cannot compute '${fn}' of '${type.text}'`);
}

function floatOne(body: Body, type: MlirType): MlirValue {
  const constant = numberOf(plainType(type), 1) as FloatConstant;
  return body.emit("arith.constant", [], type, [["value", { kind: "float", type, constant }]]);
}

export function apply(body: Body, fn: ScalarFunction, ...args: MlirValue[]): MlirValue {
  const { type } = args.at(-1)!;
  const name = variantFor(body, fn, type);
  if (fn === "reciprocal") return body.emit(name, [floatOne(body, type), ...args]);
  return body.emit(name, fn === "square" ? [...args, ...args] : args, type);
}

function conversion(from: MlirType, to: MlirType, isUnsigned: boolean): string | undefined {
  const sign = isUnsigned ? "u" : "s";
  const growth = laneBits(plainType(to)) - laneBits(plainType(from));
  const resizing = (extend: string, truncate: string): string | undefined => {
    if (growth === 0) return undefined;
    return growth > 0 ? extend : truncate;
  };
  const conversions: Partial<Record<string, string>> = {
    "int to int": resizing(`ext${sign}i`, "trunci"),
    "float to float": resizing("extf", "truncf"),
    "int to float": `${sign}itofp`,
    "float to int": `fpto${sign}i`,
    "index to int": "index_cast",
  };
  return conversions[`${from.kind} to ${to.kind}`];
}

/** Converts a value to the element type of the op's output. */
export function castToOutput(body: Body, value: MlirValue, isUnsigned: boolean): MlirValue {
  const { type } = body.args.at(-1)!;
  if (isSameType(value.type, type)) return value;
  const name =
    conversion(value.type, type, isUnsigned) ?? body.op.fail(`cannot cast '${value.type.text}' to '${type.text}'`);
  return body.emit(`arith.${name}`, [value], type);
}
