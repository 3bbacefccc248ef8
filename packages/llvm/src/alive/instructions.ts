// The syntax of each instruction that Alive2 spells otherwise than LLVM, by its first word.
import {
  type Attributes,
  boolConstant,
  Flag,
  functionType,
  I1,
  I32,
  I8,
  type Instruction,
  laneType,
  numberOf,
  poisonOf,
  PTR,
  structType,
  type Type,
  type Value,
  VOID,
  withLaneType,
  withNumber,
  zeroOf,
} from "@phiddle/ir";
import { FLAG_WORDS, wordSet } from "../keywords.ts";
import { INSTRUCTIONS } from "../parser/function/instructions.ts";
import { maskIndices, readFlags, resultType } from "../parser/operations.ts";
import { readParameterAttributes, readTrailingAttributes } from "./attributes.ts";
import { isInitBlock } from "./globals.ts";
import { type AliveStatement, callNamed, intrinsicName } from "./statement.ts";
import { bytesType } from "./types.ts";

/** Reads what follows the first word, and appends one instruction. */
type AliveSyntax = (s: AliveStatement, word: string) => Instruction;

const POISON_LANE = 2 ** 32 - 1;
/** What may follow an instruction's operands. */
export const OPTIONS = wordSet("rounding exceptions signaling use_provenance offsetonly welldefined");

/** Where LLVM's name is not Alive2's with dots for its underscores. */
const INTRINSIC_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^f(min|max)$/, "$1num"],
  [/^f(?=m..imum)/, ""],
  [/^reduce/, "vector.reduce"],
  [/_overflow$/, ".with.overflow"],
  [/^(start|end)_lifetime$/, "lifetime.$1"],
  [/_/g, "."],
];

const stemOf = (word: string): string => INTRINSIC_NAMES.reduce((name, [from, to]) => name.replace(from, to), word);

function asLlvm(s: AliveStatement, op: string): Instruction {
  const known = INSTRUCTIONS.get(op)!;
  s.op = known.op;
  return known.syntax(s);
}

/** Whether a comma leads to another operand. */
function goesOn({ reader }: AliveStatement): boolean {
  return reader.lookAhead(() => reader.accept(",") && !OPTIONS.has(reader.text)) && reader.accept(",");
}

/** `type a, type b, ...` */
function readOperands(s: AliveStatement): Value[] {
  const operands = [s.typedValue()];
  while (goesOn(s)) operands.push(s.typedValue());
  return operands;
}

/** `type a, b` */
function readPair(s: AliveStatement, secondType?: Type): [Value, Value] {
  const left = s.typedValue();
  s.reader.expect(",", "',' and a second operand");
  return [left, s.value(secondType ?? left.type)];
}

function readAlign({ reader }: AliveStatement): number {
  reader.expectWord("align");
  return reader.expectAlignment() || 1;
}

function intrinsic(read: (s: AliveStatement) => Value[], returns = (first: Type): Type => first): AliveSyntax {
  return (s, word) => {
    const flags = readFlags(s.reader, "call");
    const args = read(s);
    return s.intrinsic(stemOf(word), returns(args[0]!.type), args, { flags });
  };
}

/** `flags type a to type` */
const conversion: AliveSyntax = (s, word) => {
  const flags = readFlags(s.reader, "call");
  const value = s.typedValue();
  s.reader.expectWord("to", "'to' and the type to convert to");
  return s.intrinsic(stemOf(word), s.type(), [value], { flags });
};

/** Rounds a float, or narrows an integer. */
const trunc: AliveSyntax = (s, word) => {
  const { reader } = s;
  const isFloat = reader.lookAhead(() => {
    while (FLAG_WORDS.has(reader.text)) reader.advance();
    return laneType(s.type()).kind === "float";
  });
  return isFloat ? intrinsic(readOperands)(s, word) : asLlvm(s, word);
};

/** An intrinsic that gives two results. Alive2's struct of them may have padding after either. */
function withTwoResults(read: (s: AliveStatement) => Value[], second: Type): AliveSyntax {
  return (s, word) =>
    s.postponed(read(s), (type, operands) => {
      const fields = [operands[0]!.type, withLaneType(operands[0]!.type, second)];
      const place = type.kind === "struct" ? type.fields.indexOf(fields[1]!, 1) : -1;
      const isFit = type.kind === "struct" && type.fields[0] === fields[0] && place > 0;
      const returns = isFit ? type : structType(fields);
      return s.outlined(operands, returns, (builder, ...args) => {
        const both = callNamed(builder, intrinsicName(stemOf(word), VOID, args), structType(fields), args);
        const first = builder.insertValue(poisonOf(returns), builder.extractValue(both, 0), 0);
        return builder.insertValue(first, builder.extractValue(both, 1), isFit ? place : 1);
      });
    });
}

/** A call whose result has the type of its uses. */
function untyped(
  read: (s: AliveStatement) => Value[],
  nameOf: (word: string, type: Type, args: readonly Value[]) => string,
): AliveSyntax {
  return (s, word) => s.postponed(read(s), (type, args) => s.call(nameOf(word, type, args), type, args));
}

/** `ucmp i2 i32 %a, %b`, at first without the type of the result. */
function readComparands(s: AliveStatement): Value[] {
  const { reader } = s;
  if (reader.lookAhead(() => (s.type(), reader.is("<") || /^i\d+$/.test(reader.text)))) s.type();
  return readPair(s);
}

/** An x86 intrinsic's name has no types. */
export const X86: AliveSyntax = untyped(readOperands, (word) => `llvm.${stemOf(word)}`);

function readFfs(s: AliveStatement): Instruction {
  const { reader } = s;
  const { start } = reader;
  const operand = s.typedValue();
  if (operand.type.kind !== "int") throw reader.error("'ffs' takes an integer", reader.since(start));
  return s.outlined([operand], operand.type, (builder, value) => {
    const position = withNumber(builder, "add", builder.unary("cttz", value), 1);
    return builder.select(builder.compare("eq", value, zeroOf(value.type)), value, position);
  });
}

/** `gep ptr %p, 8 x i64 %i, 1 x i64 4` adds each index times its size. */
function readGep(s: AliveStatement): Instruction {
  const { reader } = s;
  const flags = readFlags(reader, "getelementptr");
  const base = s.typedValue();
  const terms: { size: bigint; index: Value }[] = [];
  while (reader.accept(",")) {
    const size = /^\d+$/.test(reader.text) ? BigInt.asIntN(64, BigInt(reader.text)) : 0n;
    reader.expectCount("a size in bytes");
    reader.expectWord("x");
    terms.push({ size, index: s.typedValue() });
  }
  const steps = terms.filter(({ index }) => index.kind !== "int" || index.value !== 0n);
  const operands = [base, ...steps.map(({ index }) => index)];
  const type = resultType("getelementptr", operands);
  const strideOf = (size: bigint): Type => (size === 1n ? I8 : bytesType(Number(size)));
  const [first = { size: 1n }] = steps;
  const isValid = laneType(base.type).kind === "ptr" && steps.every(({ index }) => laneType(index.type).kind === "int");
  s.op = "getelementptr";
  if (!isValid || (steps.length <= 1 && first.size >= 0n))
    return s.emit(type, operands, { flags, elementType: strideOf(first.size) });
  return s.outlined(operands, type, (builder, start, ...indices) =>
    steps.reduce((pointer, { size }, at) => {
      const index = indices[at]!;
      if (size >= 0n) return builder.gep(strideOf(size), pointer, [index], flags);
      return builder.gep(I8, pointer, [builder.binary("mul", index, numberOf(index.type, size))], flags);
    }, start),
  );
}

/** `alloca i64 4 x i32 %n, align 4, dead`. The last word says that a `start_lifetime` follows. */
function readAlloca(s: AliveStatement): Instruction {
  const { reader } = s;
  s.type();
  const elementType = bytesType(reader.expectCount("a size in bytes"));
  const count = reader.acceptWord("x") ? s.typedValue() : numberOf(I32, 1);
  reader.expect(",", "',' and an alignment");
  const align = readAlign(s);
  if (reader.accept(",")) reader.expectWord("dead");
  s.op = "alloca";
  return s.emit(PTR, [count], { elementType, align });
}

/** The mask is a list of numbers; until 2020 it was a vector. */
function readShuffle(s: AliveStatement): Instruction {
  const { reader } = s;
  s.op = "shufflevector";
  const operands = [s.typedValue(), s.nextValue()];
  const { end } = reader;
  let indices: number[] = [];
  do {
    reader.expect(",", "',' and the mask");
    if (reader.is("<")) indices = maskIndices(reader, s.typedValue(), reader.since(end));
    else indices.push(reader.expectCount("a lane"));
  } while (reader.is(","));
  indices = indices.map((lane) => (lane === POISON_LANE ? -1 : lane));
  return s.emit(resultType(s.op, operands, indices), operands, { indices });
}

/** `memcpy ptr %to align 4, ptr %from align 1, i64 %n`, and `memset`. */
const blockOperation: AliveSyntax = (s, word) => {
  const argAttrs: Attributes[] = [];
  const args: Value[] = [];
  do {
    args.push(s.typedValue());
    argAttrs.push(s.reader.isWord("align") ? { align: readAlign(s) } : {});
  } while (s.reader.accept(","));
  return s.intrinsic(word, VOID, [...args, boolConstant(false)], { argAttrs });
};

/** The library's allocator, which had instructions of its own until 2022. */
const allocator: AliveSyntax = (s, word) => {
  const { reader } = s;
  const args = [s.typedValue()];
  while (reader.accept(",") && /^(?:i\d+|\*|ptr)$/.test(reader.text) && !reader.startsLine) args.push(s.typedValue());
  if (word === "free" && reader.acceptWord("unconstrained")) return s.intrinsic("lifetime.end", VOID, args);
  if (reader.isWord("align")) readAlign(s);
  const { attrs } = readTrailingAttributes(s.context);
  return s.call(word, word === "free" ? VOID : PTR, args, { attrs });
};

/** `assume i1 0` is also how Alive2 ends a block that is `unreachable`. */
function readAssume(s: AliveStatement): Instruction {
  const { reader } = s;
  const condition = s.typedValue();
  const endsBlock = condition.kind === "int" && condition.value === 0n && (reader.is("label") || reader.is("}"));
  s.op = "unreachable";
  return endsBlock ? s.emit(VOID, []) : s.call("llvm.assume", VOID, [condition]);
}

/** Poison passes, as a run freezes it to 0. */
function readAssumeUnlessPoison(s: AliveStatement): Instruction {
  s.reader.expectWord("i1");
  return s.outlined([s.value(I1)], VOID, (builder, condition) => {
    const fails = builder.unary("freeze", builder.binary("xor", condition, boolConstant(true)));
    builder.assume(builder.binary("xor", fails, boolConstant(true)));
    return undefined;
  });
}

/** `assume_align ptr %p, i64 8` and its kin are the operand bundles of `llvm.assume`. */
const assumeBundle: AliveSyntax = (s, word) => {
  const operands = readOperands(s);
  const tag = word.replace("assume_", "").replace("welldefined", "noundef");
  return s.call("llvm.assume", VOID, [boolConstant(true), ...operands], {
    elementType: functionType(VOID, [I1], true),
    attrs: { bundles: [{ tag, count: operands.length }] },
    text: tag,
  });
};

/** `!range i32 %x, i32 0, i32 33` is `%x` with that metadata. */
const valueMetadata: AliveSyntax = (s, word) => {
  const { reader } = s;
  const { start } = reader;
  const [value, ...rest] = readOperands(s);
  const numbers = rest.flatMap((operand) => (operand.kind === "int" ? [operand.value] : []));
  const count = word === "!range" ? 2 * Math.ceil(Math.max(numbers.length, 1) / 2) : Number(word === "!align");
  if (rest.length !== count || numbers.length !== count) {
    throw reader.error(`'${word}' takes a value and ${count} constant integers here`, reader.since(start));
  }
  const ranges = numbers.flatMap((low, at) => (at % 2 === 0 ? [[low, numbers[at + 1]!] as const] : []));
  const inst = copy(s, value!);
  if (word === "!range") inst.attrs = { ranges };
  else inst.attrs = word === "!align" ? { align: Number(numbers[0]) } : { nonnull: true };
  // Alive2 prints a parameter's `range` attribute this way too, and inputs must respect it.
  if (value?.kind === "param" && isInitBlock(inst.block)) value.attrs = { ...value.attrs, ...inst.attrs };
  return inst;
};

export const copy = (s: AliveStatement, value: Value): Instruction =>
  s.outlined([value], value.type, (_, same) => same);

/** The rest of the line is not looked at. */
function unsupported(s: AliveStatement, what: string, returns: Type = VOID): Instruction {
  const { reader } = s;
  while (!reader.startsLine && !reader.is("end")) reader.advance();
  const attrs = { unsupported: what };
  s.op = "call";
  return s.emit(returns, [poisonOf(PTR)], { elementType: functionType(returns, []), attrs });
}

/** A function's name, or a pointer. `#trap` and `#sideeffect` are those intrinsics. */
function readCallee(s: AliveStatement): string | Value {
  const { reader } = s;
  if (reader.is("hash")) return `llvm.${reader.expectName("hash", "an intrinsic")}`;
  return reader.is("global") ? reader.expectName("global", "a function") : s.value(PTR);
}

/** `call i32 @f(noundef i32 %x) nofree` */
function readCall(s: AliveStatement): Instruction {
  const { reader, context } = s;
  const returns = context.types.read();
  if (reader.isWord("asm")) return unsupported(s, "inline assembly", returns);
  const callee = readCallee(s);
  reader.expect("(", "'(' and the arguments");
  const argAttrs: Attributes[] = [];
  const args = reader.list(")", () => {
    argAttrs.push(readParameterAttributes(context));
    return s.typedValue();
  });
  const { attrs, written } = readTrailingAttributes(context);
  const details = { attrs, argAttrs, flags: written.includes("NNaN") ? Flag.nnan : 0 };
  if (typeof callee === "string") return s.call(callee, returns, args, details);
  s.op = "call";
  return s.emit(returns, [callee, ...args], {
    ...details,
    elementType: functionType(
      returns,
      args.map(({ type }) => type),
    ),
  });
}

function each(words: string, syntax: AliveSyntax): [string, AliveSyntax][] {
  return [...wordSet(words)].map((word) => [word, syntax]);
}

export const ALIVE_INSTRUCTIONS: ReadonlyMap<string, AliveSyntax> = new Map([
  ...each(
    `add sub mul sdiv udiv srem urem shl ashr lshr and or xor fadd fsub fmul fdiv frem fneg icmp fcmp select freeze phi
    sext zext bitcast ptrtoint ptrtoaddr inttoptr sitofp uitofp fptosi fptoui fpext fptrunc extractvalue insertvalue
    extractelement insertelement load store va_arg br switch ret unreachable`,
    asLlvm,
  ),
  ["int2ptr", (s) => asLlvm(s, "inttoptr")],
  ["trunc", trunc],
  ["gep", readGep],
  ["alloca", readAlloca],
  ["shufflevector", readShuffle],
  ["call", readCall],

  ...each(
    `sadd_sat uadd_sat ssub_sat usub_sat sshl_sat ushl_sat umin umax smin smax
    fmin fmax fminimum fmaximum fminimumnum fmaximumnum copysign`,
    intrinsic(readPair),
  ),
  ...each(
    "abs ctlz cttz",
    intrinsic((s) => readPair(s, I1)),
  ),
  ...each(
    `bitreverse bswap ctpop fshl fshr smul_fix umul_fix smul_fix_sat umul_fix_sat ptrmask
    fabs canonicalize ceil floor rint nearbyint round roundeven sqrt fma fmuladd`,
    intrinsic(readOperands),
  ),
  ...each(
    `reduce_add reduce_mul reduce_and reduce_or reduce_xor reduce_smax reduce_smin reduce_umax reduce_umin
    reduce_fmin reduce_fmax reduce_fminimum reduce_fmaximum`,
    intrinsic(readOperands, laneType),
  ),
  ["is.fpclass", intrinsic(readOperands, (type) => withLaneType(type, I1))],
  ["is.constant", intrinsic(readOperands, () => I1)],
  ...each(
    "start_lifetime end_lifetime",
    intrinsic(readOperands, () => VOID),
  ),
  ...each("fptosi_sat fptoui_sat lrint llrint lround llround", conversion),
  ...each(
    "sadd_overflow uadd_overflow ssub_overflow usub_overflow smul_overflow umul_overflow",
    withTwoResults(readPair, I1),
  ),
  ["frexp", withTwoResults(readOperands, I32)],
  ...each("ucmp scmp", untyped(readComparands, intrinsicName)),
  ["objectsize", untyped(readOperands, intrinsicName)],
  ["ffs", readFfs],

  ...each("memset memcpy memmove", blockOperation),
  ...each(
    "strlen memcmp bcmp",
    untyped(readOperands, (word) => word),
  ),
  ...each("malloc calloc realloc free", allocator),

  ["assume", readAssume],
  ["assume_non_poison", readAssumeUnlessPoison],
  ...each(
    "assume_welldefined assume_align assume_nonnull assume_dereferenceable assume_dereferenceable_or_null",
    assumeBundle,
  ),
  ...each("!range !nonnull !align", valueMetadata),
  ...each("fillpoison memset_pattern4 memset_pattern8 memset_pattern16", (s, word) =>
    unsupported(s, `Alive2's '${word}'`),
  ),
]);
