// Constants, spelt as LLVM 22 reads them.
import {
  floatValue,
  I1,
  I32,
  intConstant,
  listConstant,
  OPS,
  poisonOf,
  signedValue,
  uniformLane,
  vectorType,
  type BlockAddressConstant,
  type Constant,
  type ExpressionConstant,
  type FloatConstant,
  type ListConstant,
  type Op,
  type Type,
} from "@phiddle/ir";
import { FLAG_WORDS, printableFlags, swapWords, wordSet, wordsFor } from "../keywords.ts";
import { cannotPrint, type Writer } from "./writer.ts";

const EXPRESSION_OPS = wordSet(`
  add sub xor trunc ptrtoint ptrtoaddr inttoptr bitcast addrspacecast getelementptr
  extractelement insertelement shufflevector`);

/** Opaque constants that mention no numbered metadata, and so can stand as they were written. */
const VERBATIM = /^(none$|asm\b|ptrauth\b|!"|!\{[^!]*(!"[^"]*"[^!]*)*\}$)/;

/** The opcode, and the flags that follow it. */
export function opcodeText(op: Op, type: Type, flags: number): string {
  const printed = flags && flags & printableFlags(op, type);
  return printed === 0 ? op : [op, ...wordsFor(printed, FLAG_WORDS)].join(" ");
}

export function shuffleMask(indices: readonly number[], result: Type): Constant {
  const type = vectorType(indices.length, I32, result.kind === "vector" && result.scalable);
  const lanes = indices.map((index) => (index < 0 ? poisonOf(I32) : intConstant(I32, index)));
  return listConstant(type, lanes);
}

export const typedConstantText = (writer: Writer, constant: Constant): string =>
  `${writer.type(constant.type)} ${constantText(writer, constant)}`;

export function constantText(writer: Writer, constant: Constant): string {
  switch (constant.kind) {
    case "int":
      return String(constant.type === I1 ? constant.value === 1n : signedValue(constant));
    case "float":
      return floatText(constant);
    case "zero":
      return constant.type.kind === "ptr" ? "null" : "zeroinitializer";
    case "undef":
    case "poison":
      return constant.kind;
    case "list":
      return listText(writer, constant);
    case "bytes":
      return `c"${Array.from(constant.bytes, byteText).join("")}"`;
    case "symbol":
      return writer.symbol(constant.name);
    case "blockaddress":
      return blockAddressText(writer, constant);
    case "expression":
      return expressionText(writer, constant);
    case "opaque":
      if (VERBATIM.test(constant.text)) return constant.text;
      throw cannotPrint(writer.type(constant.type) === "metadata" ? "a metadata argument" : constant.text);
  }
}

const hex = (value: bigint | number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, "0");

function byteText(byte: number): string {
  const char = String.fromCharCode(byte);
  return char >= " " && char <= "~" && char !== '"' && char !== "\\" ? char : `\\${hex(byte, 2)}`;
}

/** A decimal is the shortest that gives the same double, which is what LLVM reads it as. */
function floatText(constant: FloatConstant): string {
  const { type, bits } = constant;
  const value = floatValue(constant);
  if (Object.is(value, -0)) return "-0.0";
  if (Number.isFinite(value)) return String(value).replace(/^-?\d+(?=e|$)/, "$&.0");
  switch (type.format) {
    case "half":
      return `0xH${hex(bits, 4)}`;
    case "bfloat":
      return `0xR${hex(bits, 4)}`;
    case "float":
      return `0x${hex(((bits >> 31n) << 63n) | (0x7ffn << 52n) | (BigInt.asUintN(23, bits) << 29n), 16)}`;
    case "double":
      return `0x${hex(bits, 16)}`;
    case "x86_fp80":
      return `0xK${hex(bits, 20)}`;
    case "fp128":
      return `0xL${hex(swapWords(bits), 32)}`;
    case "ppc_fp128":
      return `0xM${hex(swapWords(bits), 32)}`;
  }
}

function listText(writer: Writer, list: ListConstant): string {
  const { type } = list;
  const lane = type.kind === "vector" ? uniformLane(list) : undefined;
  if (lane?.kind === "poison" || lane?.kind === "undef") return lane.kind;
  if (lane?.kind === "int" && lane.value === 0n) return "zeroinitializer";
  if (lane) return `splat (${typedConstantText(writer, lane)})`;
  const elements = list.elements.map((element) => typedConstantText(writer, element)).join(", ");
  if (type.kind === "struct") return type.packed ? `<{ ${elements} }>` : `{ ${elements} }`;
  return type.kind === "vector" ? `<${elements}>` : `[${elements}]`;
}

function blockAddressText(writer: Writer, { functionName, blockName }: BlockAddressConstant): string {
  const fn = writer.module.functions.get(functionName);
  const block = fn?.blocks.find(({ name }) => name === blockName);
  if (!fn || !block) throw cannotPrint(`the address of the missing block '%${blockName}'`);
  return `blockaddress(${writer.symbol(functionName)}, %${writer.namesIn(fn).of(block)})`;
}

function expressionText(
  writer: Writer,
  { op, type, flags, operands, elementType, indices }: ExpressionConstant,
): string {
  if (!EXPRESSION_OPS.has(op)) throw cannotPrint(`the constant expression '${op}', which LLVM has removed,`);
  const all = op === "shufflevector" ? [...operands, shuffleMask(indices!, type)] : operands;
  const parts = all.map((operand) => typedConstantText(writer, operand));
  if (op === "getelementptr") parts.unshift(writer.type(elementType!));
  if (OPS[op].family === "cast" || op === "bitcast") return `${op} (${parts[0]} to ${writer.type(type)})`;
  return `${opcodeText(op, type, flags)} (${parts.join(", ")})`;
}
