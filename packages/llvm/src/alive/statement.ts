// The operands of an instruction of Alive2's, and the ways in which it becomes one of LLVM's.
import {
  addHiddenFunction,
  Builder,
  callType,
  floatConstant,
  isAggregate,
  isConstant,
  isLocal,
  listConstant,
  mangledType,
  memberCount,
  memberType,
  opaqueConstant,
  OWN_PREFIX,
  poisonOf,
  symbolConstant,
  typeProblem,
  typeText,
  VOID,
  type Constant,
  type Details,
  type FloatType,
  type Instruction,
  type Type,
  type Value,
} from "@phiddle/ir";
import { parseFloatLiteral } from "../parser/floats.ts";
import { Statement } from "../parser/function/statement.ts";
import { readParameterAttributes } from "./attributes.ts";
import { isInitBlock } from "./globals.ts";
import { bytesType } from "./types.ts";

/** Builds an instruction whose result type Alive2 does not print, once a use has revealed the type. */
export type Completion = (type: Type, operands: readonly Value[]) => Instruction;

/** Until April 2026 Alive2 printed six decimals. A number that needs all of them has most likely lost some. */
const isRounded = (text: string): boolean => /\.\d{4}(?!00)\d\d$/.test(text) && !Number.isInteger(Number(text) * 64);

export class AliveStatement extends Statement {
  /** The names of constants: see `NAMED_CONSTANT`. */
  readonly constants = new Map<string, Constant>();
  /** By placeholder instruction. */
  readonly completions = new Map<Instruction, Completion>();

  /** The place of the instruction being completed. Others go at the end. */
  before: Instruction | undefined;

  get #builder(): Builder {
    return this.before ? Builder.before(this.before) : new Builder(this.fn.blocks.at(-1)!);
  }

  override value(type: Type): Value {
    const { reader, context } = this;
    // Each use of a parameter repeats its attributes.
    readParameterAttributes(context);
    if (reader.is("{")) return reader.nested(() => this.#readList(type));
    if (reader.is("global") && type.kind === "ptr") return this.#readAddress();
    const constant = reader.is("local") ? this.constants.get(reader.name) : undefined;
    if (constant?.type === type) {
      reader.advance();
      return constant;
    }
    return (type.kind === "float" && this.#readFloat(type)) || super.value(type);
  }

  /** Vectors, arrays and structs alike: `{ 1, poison, [padding] }`. */
  #readList(type: Type): Constant {
    const { reader } = this;
    const { start } = reader;
    if (type.kind === "opaque") {
      reader.skipGroup();
      return opaqueConstant(type, reader.textSince(start));
    }
    const misfit = (): Error => reader.error(`this is no constant of type ${typeText(type)}`, reader.since(start));
    let index = 0;
    reader.advance();
    const members = reader.list("}", () => {
      const wanted = memberType(type, index++);
      if (!wanted) throw misfit();
      if (!reader.accept("[")) return this.value(wanted);
      reader.expectWord("padding");
      reader.expect("]");
      return poisonOf(wanted);
    });
    const isList = type.kind === "vector" || isAggregate(type);
    if (!isList || members.length !== memberCount(type) || !members.every(isConstant)) throw misfit();
    return listConstant(type, members);
  }

  /** People leave out the lines above a function. */
  #readAddress(): Constant {
    const { reader, context } = this;
    const { module, symbols } = context;
    const { name, origin } = reader;
    if (!symbols.has(name) && !module.functions.has(name) && !module.variables.has(name)) {
      const isStored = isInitBlock(this.fn.blocks.at(-1)!);
      module.variables.set(name, {
        name,
        type: bytesType(0),
        initializer: undefined,
        isConstant: isStored,
        align: 1,
        origin,
      });
    }
    reader.advance();
    return symbolConstant(name);
  }

  /** Bits are those of the type itself, where LLVM's are a double's. `undefined` for what is spelt as in LLVM. */
  #readFloat(type: FloatType): Constant | undefined {
    const { reader, context } = this;
    const { text, origin } = reader;
    if (!reader.is("number")) return undefined;
    const isBits = /^\d+$/.test(text) || (/^0x[\da-f]+$/.test(text) && 4 * (text.length - 2) === type.bits);
    const bits = isBits ? BigInt(text) : parseFloatLiteral(type, text)?.bits;
    if (bits === undefined || bits >> BigInt(type.bits) !== 0n) return undefined;
    if (isRounded(text)) {
      const message = `Alive2 rounded this constant to ${text}, so results may be slightly off`;
      context.warnings.add("inexact float", message, origin);
    }
    reader.advance();
    return floatConstant(type, bits);
  }

  /** Declares the function if the text does not. */
  call(name: string, returns: Type, args: readonly Value[], details?: Partial<Details>): Instruction {
    return callNamed(this.#builder, name, returns, args, details);
  }

  intrinsic(stem: string, returns: Type, args: readonly Value[], details?: Partial<Details>): Instruction {
    return this.call(intrinsicName(stem, returns, args), returns, args, details);
  }

  /**
   * For what takes several of LLVM's instructions. They go into a hidden function, so that the line is still one step
   * and one value. Constants stay constants there.
   */
  outlined(
    operands: readonly Value[],
    returns: Type,
    build: (builder: Builder, ...operands: Value[]) => Value | undefined,
  ): Instruction {
    const { module } = this.context;
    const args = operands.filter(isLocal);
    const helper = addHiddenFunction(module, `${OWN_PREFIX}alive.${module.functions.size}`, callType(returns, args));
    const params = [...helper.params];
    const builder = new Builder(helper.entry);
    builder.ret(build(builder, ...operands.map((operand) => (isLocal(operand) ? params.shift()! : operand))));
    const problem = helper.instructions().map(typeProblem).find(Boolean);
    if (problem) throw this.reader.error(problem, this.before?.origin ?? this.reader.since(this.reader.previousStart));
    return this.call(helper.name, returns, args);
  }

  /** Emits a placeholder, to be completed once the body has been read. */
  postponed(operands: readonly Value[], complete: Completion): Instruction {
    const placeholder = this.#builder.emit("call", VOID, operands);
    this.completions.set(placeholder, complete);
    return placeholder;
  }
}

/** The suffixes keep the forms of one intrinsic apart, and LLVM corrects them when it reads the name. */
export function intrinsicName(stem: string, returns: Type, args: readonly Value[]): string {
  const types = new Set(
    [returns, ...args.map(({ type }) => type)].filter(({ kind }) => kind !== "void" && kind !== "struct"),
  );
  return ["llvm", stem, ...[...types].map(mangledType)].join(".");
}

export function callNamed(
  builder: Builder,
  name: string,
  returns: Type,
  args: readonly Value[],
  details?: Partial<Details>,
): Instruction {
  const { module } = builder.fn;
  const stated = callType(returns, args);
  module.variables.delete(name);
  const { type } = module.functions.get(name) ?? module.addFunction(name, stated);
  const elementType = type.variadic && type.returns === returns ? type : stated;
  return builder.emit("call", returns, [symbolConstant(name), ...args], { elementType, ...details });
}
