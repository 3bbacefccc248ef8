// Constants, and constant expressions, those that LLVM has since removed too.
import {
  blockAddressConstant,
  boolConstant,
  bytesConstant,
  type Constant,
  didYouMean,
  expressionConstant,
  type ExpressionConstant,
  type Fault,
  floatConstant,
  type FloatType,
  I1,
  intConstant,
  type IntType,
  listConstant,
  memberCount,
  memberType,
  type Op,
  opaqueConstant,
  OPS,
  poisonOf,
  splatOf,
  symbolConstant,
  type Type,
  typeProblem,
  typeText,
  undefOf,
  VOID,
  zeroOf,
} from "@phiddle/ir";
import { wordSet } from "../keywords.ts";
import type { ParseContext } from "./context.ts";
import { parseFloatLiteral } from "./floats.ts";
import type { TokenKind } from "./tokens/lexer.ts";
import {
  checkedLaneCount,
  isExpressionOp,
  maskIndices,
  readAccessedType,
  readFlags,
  readPredicate,
  resultType,
} from "./operations.ts";
import type { Reader } from "./tokens/reader.ts";

const ASM_OPTIONS = wordSet("sideeffect alignstack inteldialect unwind");
const FLOAT_WORD = /^(f0x|(inf|[qs]?nan)$)/;

export const readTypedConstant = (context: ParseContext): Constant =>
  readConstant(context, context.types.readValueType());

export function readConstant(context: ParseContext, type: Type): Constant {
  const { reader } = context;
  switch (reader.kind) {
    case "number":
      return readNumber(context, type);
    case "global":
      return readSymbol(context, type);
    case "word":
      return readWord(context, type);
    case "[":
    case "{":
    case "<":
      return reader.nested(() => readList(context, type));
    case "local":
      throw reader.error(`'${reader.text}' is not a constant, and only constants can stand here`);
    default:
      throw reader.expected(`a value of type ${typeText(type)}`);
  }
}

function mismatch(reader: Reader, what: string, type: Type): Fault {
  return reader.error(`'${reader.text}' is ${what}, but ${typeText(type)} is needed here`);
}

function readNumber(context: ParseContext, type: Type): Constant {
  const { reader } = context;
  if (type.kind === "int") return readInteger(reader, type);
  if (type.kind === "float") return readFloat(context, type);
  const example = type.kind === "vector" ? `splat (${typeText(type.element)} ${reader.text})` : undefined;
  const hint = example ? `; write '${example}' for every lane` : "";
  throw reader.error(`'${reader.text}' is a number, but ${typeText(type)} is needed here${hint}`);
}

function readInteger(reader: Reader, type: IntType): Constant {
  const { text } = reader;
  let value: bigint | number;
  if (/^-?\d+$/.test(text)) value = text.length < 10 ? Number(text) : BigInt(text);
  else if (/^[us]0x[\da-fA-F]+$/.test(text)) {
    value = BigInt(text.slice(1));
    // LLVM takes the highest bit that is set for the sign.
    if (text[0] === "s") value = BigInt.asIntN(value.toString(2).length, value);
  } else if (text.startsWith("0x")) throw reader.error(`'${text}' is a float; as an integer, write 'u${text}'`);
  else throw mismatch(reader, "not an integer", type);
  reader.advance();
  return intConstant(type, value);
}

function readFloat({ reader, warnings }: ParseContext, type: FloatType): Constant {
  const { start, text: head } = reader;
  reader.advance();
  if (head.endsWith("nan")) reader.skipGroup();
  const text = reader.textSince(start);
  const origin = reader.since(start);
  const literal = parseFloatLiteral(type, text);
  if (!literal) {
    const problem = /^-?\d+$/.test(text)
      ? `an integer; as a ${type.format}, write '${text}.0'`
      : `not a ${type.format}`;
    throw reader.error(`'${text}' is ${problem}`, origin);
  }
  if (!literal.isExact) {
    warnings.add("inexact float", `${text} is not exactly a ${type.format}, so it is rounded`, origin);
  }
  return floatConstant(type, literal.bits);
}

function readSymbol({ reader, symbols }: ParseContext, type: Type): Constant {
  const { name } = reader;
  if (!symbols.has(name)) {
    throw reader.error(`'${reader.text}' is not defined or declared${didYouMean(name, symbols.keys(), "@")}`);
  }
  if (type.kind !== "ptr") throw mismatch(reader, "an address, of type ptr", type);
  reader.advance();
  return symbolConstant(name, type);
}

function readWord(context: ParseContext, type: Type): Constant {
  const { reader } = context;
  const { start, text: word } = reader;
  const plain = constantOfWord(reader, word, type);
  if (plain) {
    reader.advance();
    return plain;
  }
  if (/^[us]0x/.test(word) || FLOAT_WORD.test(word)) return readNumber(context, type);
  const constant = reader.nested(() => readCompound(context, word, type));
  if (constant.type === type) return constant;
  const message = `this constant is ${typeText(constant.type)}, but ${typeText(type)} is needed here`;
  throw reader.error(message, reader.since(start));
}

function constantOfWord(reader: Reader, word: string, type: Type): Constant | undefined {
  switch (word) {
    case "true":
    case "false":
      if (type !== I1) throw mismatch(reader, "an i1", type);
      return boolConstant(word === "true");
    case "null":
      if (type.kind !== "ptr") throw mismatch(reader, "a pointer", type);
      return zeroOf(type);
    case "none":
      if (type.kind !== "opaque") throw mismatch(reader, "a token", type);
      return opaqueConstant(type, word);
    case "zeroinitializer":
      checkedLaneCount(type, reader.origin);
      return zeroOf(type);
    case "undef":
      return undefOf(type);
    case "poison":
      return poisonOf(type);
    default:
      return undefined;
  }
}

/** A constant that opens with a keyword and goes on. */
function readCompound(context: ParseContext, word: string, type: Type): Constant {
  const { reader } = context;
  const { start } = reader;
  if (isExpressionOp(word)) return readExpression(context, word);
  if (reader.acceptWord("c")) return bytesConstant(reader.expectBytes());
  if (reader.acceptWord("splat")) return readSplat(context, type);
  if (reader.acceptWord("blockaddress")) return reader.parenthesized(() => readBlockAddress(context, type));
  if (reader.acceptWord("dso_local_equivalent") || reader.acceptWord("no_cfi")) return readConstant(context, type);
  if (reader.acceptWord("ptrauth")) reader.skipGroup();
  else if (reader.acceptWord("asm")) skipInlineAssembly(reader);
  else if (reader.startsLine) throw reader.expected(`a value of type ${typeText(type)}`);
  else throw noValue(reader, word);
  return opaqueConstant(type, reader.textSince(start));
}

function noValue(reader: Reader, word: string): Fault {
  const hint = didYouMean(word, ["true", "false", "null", "undef", "poison", "zeroinitializer", "splat"]);
  return reader.error(`expected a value, but found '${word}'${hint || "; the name of a value starts with '%' or '@'"}`);
}

function skipInlineAssembly(reader: Reader): void {
  while (reader.acceptOneOf(ASM_OPTIONS));
  reader.expect("string", "the assembly, in double quotes");
  reader.expect(",");
  reader.expect("string", "the constraints, in double quotes");
}

function readSplat(context: ParseContext, type: Type): Constant {
  const { reader } = context;
  const { origin } = reader;
  if (type.kind !== "vector") throw reader.error(`'splat' makes a vector, but ${typeText(type)} is needed here`);
  checkedLaneCount(type, origin);
  const lane = reader.parenthesized(() => readElement(context, type, 0));
  return splatOf(type, lane);
}

function readBlockAddress(context: ParseContext, type: Type): Constant {
  const { reader } = context;
  const { name } = reader;
  if (!reader.is("global")) throw reader.expected("the name of a function");
  readSymbol(context, type);
  reader.expect(",");
  return blockAddressConstant(name, reader.expectName("local", "the name of a block"), type);
}

function readElement(context: ParseContext, whole: Type, index: number): Constant {
  const { reader, types } = context;
  const { start } = reader;
  const type = types.readValueType();
  const wanted = memberType(whole, index);
  if (!wanted || type === wanted) return readConstant(context, type);
  const message = `this element is ${typeText(type)}, but ${typeText(whole)} holds ${typeText(wanted)} here`;
  throw reader.error(message, reader.since(start));
}

function bracketsOf(type: Type): readonly (readonly [TokenKind, TokenKind])[] {
  if (type.kind === "array") return [["[", "]"]];
  if (type.kind === "vector") return [["<", ">"]];
  if (type.kind !== "struct") return [];
  return type.packed
    ? [
        ["<", ">"],
        ["{", "}"],
      ]
    : [["{", "}"]];
}

function readList(context: ParseContext, type: Type): Constant {
  const { reader } = context;
  const { start } = reader;
  const brackets = bracketsOf(type);
  if (brackets.length === 0 || !brackets.every(([opener]) => reader.accept(opener))) {
    throw reader.unexpected(`a value of type ${typeText(type)}`);
  }
  let index = 0;
  const elements = reader.list(brackets.at(-1)![1], () => readElement(context, type, index++));
  if (brackets.length > 1) reader.expect(">");
  if (elements.length === memberCount(type)) return listConstant(type, elements);
  const message = `${typeText(type)} has ${memberCount(type)} elements, but this constant has ${elements.length}`;
  throw reader.error(message, reader.since(start));
}

export function readExpression(context: ParseContext, op: Op): Constant {
  const { reader } = context;
  const { start } = reader;
  reader.advance();
  const flags = readFlags(reader, op);
  const predicate = OPS[op].family === "compare" ? readPredicate(reader, op) : undefined;
  if (reader.acceptWord("inrange")) reader.skipGroup();
  const parts = reader.parenthesized(() => readExpressionOperands(context, op));
  const expression = expressionConstant({ op, flags, predicate, ...parts });
  const problem = typeProblem(expression);
  if (problem) throw reader.error(problem, reader.since(start));
  return expression;
}

type ExpressionParts = Pick<ExpressionConstant, "type" | "operands" | "elementType" | "indices">;

function readExpressionOperands(context: ParseContext, op: Op): ExpressionParts {
  const { reader, types } = context;
  const { start } = reader;
  const access = op === "getelementptr" ? readAccessedType(context) : undefined;
  const operands = [readConstant(context, access?.pointer ?? types.readValueType())];
  if (OPS[op].family === "cast" || op === "bitcast") {
    reader.expectWord("to");
    return { type: types.readValueType(), operands };
  }
  let indices: number[] = [];
  while (reader.accept(",")) {
    reader.acceptWord("inrange");
    if (reader.is("number")) indices.push(reader.expectCount("an index"));
    else operands.push(readTypedConstant(context));
  }
  if (op === "shufflevector" && operands.length > 1) {
    indices = maskIndices(reader, operands.pop()!, reader.since(start));
  }
  return { type: resultType(op, operands, indices), operands, elementType: access?.accessed ?? VOID, indices };
}
