// Builds the body that an op's custom form leaves out, as MLIR's parser does: linalg's functions and casts become ops
// of `arith` and `math`.
import { type FloatConstant, laneBits, numberOf } from "@phiddle/ir";
import { plainType } from "../../lowering/types.ts";
import type { Attribute } from "../../tree/attributes.ts";
import { MlirBlock, type MlirValue, Operation, Region } from "../../tree/operation.ts";
import { isSameType, type MlirType } from "../../tree/types.ts";
import { elementOf } from "./structured.ts";

export class BodyBuilder {
  readonly op: Operation;
  readonly #block: MlirBlock;

  /** Its block takes an element of each of the op's operands. */
  constructor(op: Operation) {
    const region = new Region(op);
    const owner = new MlirBlock(region);
    op.regions.push(region);
    region.blocks.push(owner);
    for (const operand of op.operands)
      owner.args.push({ name: "", type: elementOf(operand), origin: op.nameOrigin, owner });
    this.op = op;
    this.#block = owner;
  }

  get args(): readonly MlirValue[] {
    return this.#block.args;
  }

  emit(
    name: string,
    operands: readonly MlirValue[],
    type = operands[0]!.type,
    attributes: Iterable<[string, Attribute]> = [],
  ): MlirValue {
    const owner = this.#append(name, operands);
    for (const [key, attribute] of attributes) owner.attributes.set(key, attribute);
    owner.results.push({ name: "", type, origin: owner.nameOrigin, owner });
    return owner.result();
  }

  yield(value: MlirValue): void {
    this.#append("linalg.yield", [value]);
  }

  #append(name: string, operands: readonly MlirValue[]): Operation {
    const inner = new Operation(name, this.op.nameOrigin, this.#block);
    for (const operand of operands) inner.operands.push(operand);
    this.#block.operations.push(inner);
    return inner;
  }
}

/** The op that computes a function on floats, on integers and on `i1`. Where one is missing, that type is an error. */
type OpsByType = readonly [float?: string, integer?: string, bool?: string];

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
} as const satisfies Record<string, OpsByType>;

export type ScalarFunction = keyof typeof VARIANTS;

export const isScalarFunction = (name: string): name is ScalarFunction => Object.hasOwn(VARIANTS, name);

function variantFor({ op }: BodyBuilder, fn: ScalarFunction, type: MlirType): string {
  const [float, integer, bool]: OpsByType = VARIANTS[fn];
  if (type.kind === "other") op.unsupported(`on '${type.text}'`);
  const forIntegers = type.kind === "int" && type.bits === 1 ? bool : integer;
  const byKind: Partial<Record<MlirType["kind"], string>> = { float, int: forIntegers };
  return byKind[type.kind] ?? op.fail(`cannot compute '${fn}' of '${type.text}'`);
}

function floatOne(body: BodyBuilder, type: MlirType): MlirValue {
  const constant = numberOf(plainType(type), 1) as FloatConstant;
  return body.emit("arith.constant", [], type, [["value", { kind: "float", type, constant }]]);
}

export function applyFunction(body: BodyBuilder, fn: ScalarFunction, ...args: MlirValue[]): MlirValue {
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
export function castToOutput(body: BodyBuilder, value: MlirValue, isUnsigned: boolean): MlirValue {
  const { type } = body.args.at(-1)!;
  if (isSameType(value.type, type)) return value;
  const name =
    conversion(value.type, type, isUnsigned) ?? body.op.fail(`cannot cast '${value.type.text}' to '${type.text}'`);
  return body.emit(`arith.${name}`, [value], type);
}
