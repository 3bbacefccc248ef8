// Evaluates the DWARF expression of a debug record, on a stack of integers. The optimiser writes one in place of an
// instruction that it deletes, so an operation works at the width of its operands, as that instruction did.
import type { Lane } from "@phiddle/interpreter";
import { type DwarfOperation, evaluateInt, type Op } from "@phiddle/ir";
import type { Absence } from "./data.ts";

export interface StackEntry {
  readonly lane: Lane;
  readonly width: number;
  readonly isSigned?: boolean;
}

const CONSTANT_BITS = 64;
const MAX_CONVERTED_BITS = 128;

const BINARY = new Map<string, Op>([
  ["DW_OP_plus", "add"],
  ["DW_OP_minus", "sub"],
  ["DW_OP_mul", "mul"],
  ["DW_OP_div", "sdiv"],
  ["DW_OP_and", "and"],
  ["DW_OP_or", "or"],
  ["DW_OP_xor", "xor"],
  ["DW_OP_shl", "shl"],
  ["DW_OP_shr", "lshr"],
  ["DW_OP_shra", "ashr"],
]);

/** The signed and the unsigned instruction are both written as these, so they are evaluated only where the two agree. */
const SIGNLESS = new Map<string, (a: bigint, b: bigint) => bigint | boolean | undefined>([
  ["DW_OP_mod", (a, b) => (b === 0n ? undefined : a % b)],
  ["DW_OP_eq", (a, b) => a === b],
  ["DW_OP_ne", (a, b) => a !== b],
  ["DW_OP_lt", (a, b) => a < b],
  ["DW_OP_le", (a, b) => a <= b],
  ["DW_OP_gt", (a, b) => a > b],
  ["DW_OP_ge", (a, b) => a >= b],
]);

export const notEvaluated = (what: string): Absence => `not evaluated: ${what}`;

function constant(text = ""): StackEntry | undefined {
  if (!/^-?\d+$/.test(text)) return undefined;
  const bits = BigInt.asUintN(CONSTANT_BITS, BigInt(text));
  return { lane: { bits, provenance: 0, taint: undefined }, width: CONSTANT_BITS };
}

function compute(name: string, width: number, a: bigint, b: bigint): bigint | undefined {
  const op = BINARY.get(name);
  if (op) {
    const result = evaluateInt(op, 0, width, a, b);
    return typeof result === "bigint" ? result : undefined;
  }
  const [unsigned, signed] = [
    SIGNLESS.get(name)?.(a, b),
    SIGNLESS.get(name)?.(BigInt.asIntN(width, a), BigInt.asIntN(width, b)),
  ];
  return unsigned !== undefined && unsigned === signed ? BigInt(unsigned) : undefined;
}

function combine(name: string, right: StackEntry | undefined, left: StackEntry | undefined): StackEntry | undefined {
  if (!left || !right || left.lane.taint || right.lane.taint) return undefined;
  const width = Math.min(left.width, right.width);
  const bits = compute(name, width, BigInt.asUintN(width, left.lane.bits), BigInt.asUintN(width, right.lane.bits));
  if (bits === undefined) return undefined;
  return { lane: { bits, provenance: left.lane.provenance || right.lane.provenance, taint: undefined }, width };
}

/** An extension is written as two conversions: to the old width and sign, and then to the new. */
function convert(entry: StackEntry | undefined, [size, encoding]: readonly string[]): StackEntry | undefined {
  const width = Number(size);
  if (!entry || entry.lane.taint || !Number.isInteger(width) || width < 1 || width > MAX_CONVERTED_BITS)
    return undefined;
  const value = entry.isSigned ? BigInt.asIntN(entry.width, entry.lane.bits) : entry.lane.bits;
  return { lane: { ...entry.lane, bits: BigInt.asUintN(width, value) }, width, isSigned: encoding === "DW_ATE_signed" };
}

/** `load` reads the pointer at an address. */
export function evaluate(
  operations: readonly DwarfOperation[],
  operands: readonly StackEntry[],
  load: (address: Lane) => StackEntry | undefined,
): StackEntry | Absence {
  const stack = operations.some(({ name }) => name === "DW_OP_LLVM_arg") ? [] : operands.slice(0, 1);
  const apply = ({ name, args }: DwarfOperation): StackEntry | undefined => {
    switch (name) {
      case "DW_OP_LLVM_arg":
        return operands[Number(args[0])];
      case "DW_OP_constu":
      case "DW_OP_consts":
        return constant(args[0]);
      case "DW_OP_plus_uconst":
        return combine("DW_OP_plus", constant(args[0]), stack.pop());
      case "DW_OP_LLVM_convert":
        return convert(stack.pop(), args);
      case "DW_OP_deref":
        return stack.length > 0 ? load(stack.pop()!.lane) : undefined;
      default:
        return combine(name, stack.pop(), stack.pop());
    }
  };
  for (const operation of operations) {
    const result = apply(operation);
    if (!result) return notEvaluated(operation.name);
    stack.push(result);
  }
  return stack.at(-1) ?? notEvaluated("an empty expression");
}
