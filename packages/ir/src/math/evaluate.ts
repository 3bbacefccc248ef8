// Evaluates the formula of an elementary function on numbers, for the interpreter and for constant folding. To interpret
// its IR would take ten times as long as a call of JavaScript's `Math`. But it is one block of scalar instructions that
// WebAssembly has, so on first use it is assembled, one for one, into a module of its own.
import { isConstant } from "../constants.ts";
import { Builder } from "../edit/builder.ts";
import type { RunnableFormat } from "../floats.ts";
import { type Instruction, Module, type Value } from "../module.ts";
import type { ElementaryOp, Op, Predicate } from "../ops.ts";
import { F32, F64, functionType, laneBits, type Type } from "../types.ts";
import { buildFormula, FORMULAS } from "./formulas.ts";

type ForEachWidth = readonly [bits32: number, bits64: number];

/** By the width of the first operand. */
const OPCODES: Partial<Record<Op | Predicate, ForEachWidth>> = {
  oeq: [0x5b, 0x61],
  une: [0x5c, 0x62],
  olt: [0x5d, 0x63],
  ogt: [0x5e, 0x64],
  add: [0x6a, 0x7c],
  sub: [0x6b, 0x7d],
  and: [0x71, 0x83],
  or: [0x72, 0x84],
  xor: [0x73, 0x85],
  shl: [0x74, 0x86],
  lshr: [0x76, 0x88],
  fabs: [0x8b, 0x99],
  fneg: [0x8c, 0x9a],
  ftrunc: [0x8f, 0x9d],
  sqrt: [0x91, 0x9f],
  fadd: [0x92, 0xa0],
  fsub: [0x93, 0xa1],
  fmul: [0x94, 0xa2],
  fdiv: [0x95, 0xa3],
  copysign: [0x98, 0xa6],
  fptrunc: [0xb6, 0xb6],
  fpext: [0xbb, 0xbb],
  select: [0x1b, 0x1b],
};
const TO_BITS: ForEachWidth = [0xbc, 0xbd];
const FROM_BITS: ForEachWidth = [0xbe, 0xbf];
const FLOAT_CONSTANT: ForEachWidth = [0x43, 0x44];
const INTEGER_TYPE: ForEachWidth = [0x7f, 0x7e];
const FLOAT_TYPE: ForEachWidth = [0x7d, 0x7c];
const Byte = { if: 0x04, end: 0x0b, return: 0x0f, call: 0x10, get: 0x20, set: 0x21, void: 0x40, function: 0x60 };
const Section = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

const forWidth = (bytes: ForEachWidth, type: Type): number => bytes[laneBits(type) === 64 ? 1 : 0];
const typeByte = (type: Type): number => forWidth(type.kind === "float" ? FLOAT_TYPE : INTEGER_TYPE, type);
/** Each count and index fits two bytes of LEB128. */
const unsigned = (value: number): number[] => [(value & 0x7f) | 0x80, value >> 7];
const list = (items: readonly (number | number[])[]): number[] => [...unsigned(items.length), ...items.flat()];
const section = (id: number, item: number[]): number[] => [id, ...list(list([item]))];

/** A value's id is its local. An integer constant is given as the float with its bits. */
function push(value: Value): number[] {
  if (!isConstant(value)) return [Byte.get, ...unsigned(value.id)];
  const { type } = value;
  const bits = BigUint64Array.of(value.kind === "float" ? value.bits : value.kind === "int" ? value.value : 0n);
  const float = [forWidth(FLOAT_CONSTANT, type), ...new Uint8Array(bits.buffer, 0, laneBits(type) / 8)];
  return type.kind === "float" ? float : [...float, forWidth(TO_BITS, type)];
}

function assemble({ id, op, predicate, operands, type }: Instruction): number[] {
  const casts = type.kind === "float" ? FROM_BITS : TO_BITS;
  const opcodes = op === "bitcast" ? casts : OPCODES[op === "fcmp" ? predicate : op]!;
  const pushed = op === "select" ? [...operands.slice(1), operands[0]!] : operands;
  return [...pushed.flatMap(push), forWidth(opcodes, operands[0]!.type), Byte.set, ...unsigned(id)];
}

type Evaluator = (x: number, y: number) => number;

function makeEvaluator(op: ElementaryOp, type: Type): Evaluator {
  const fn = new Module().addFunction(op, functionType(type, [type, type]));
  const { result, isRare } = buildFormula(new Builder(fn.addBlock()), op, fn.params);
  const instructions = fn.instructions();
  const callImport = [...fn.params.flatMap(push), Byte.call, 0, Byte.return];
  const body = [
    ...list(instructions.map((inst) => [1, typeByte(inst.type)])),
    ...instructions.flatMap(assemble),
    ...(isRare ? [...push(isRare), Byte.if, Byte.void, ...callImport, Byte.end] : []),
    ...push(result),
    Byte.end,
  ];
  // The import and the export are both functions of the one type, with empty names.
  const bytes = Uint8Array.from([
    ...HEADER,
    ...section(Section.types, [Byte.function, ...list([typeByte(type), typeByte(type)]), ...list([typeByte(type)])]),
    ...section(Section.imports, [0, 0, 0, 0]),
    ...section(Section.functions, [0]),
    ...section(Section.exports, [0, 0, 1]),
    ...section(Section.code, list(body)),
  ]);
  const imports = { "": { "": FORMULAS[op].rare?.compute ?? Number } };
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports[""] as Evaluator;
}

const EVALUATORS = { single: new Map<ElementaryOp, Evaluator>(), double: new Map<ElementaryOp, Evaluator>() };

/** A 16-bit format gets a `float`'s result, for the caller to round. */
export function evaluateElementary(op: ElementaryOp, format: RunnableFormat, x: number, y = 0): number {
  const isDouble = format === "double";
  const known = isDouble ? EVALUATORS.double : EVALUATORS.single;
  let evaluate = known.get(op);
  if (!evaluate) known.set(op, (evaluate = makeEvaluator(op, isDouble ? F64 : F32)));
  return evaluate(x, y);
}
