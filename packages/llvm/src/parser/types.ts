// Types. A typed pointer becomes `ptr`, and a named type is read from its definition when it is first needed.
import {
  arrayType,
  didYouMean,
  didYouMeanType,
  Fault,
  floatType,
  functionType,
  I64,
  intType,
  nameText,
  opaqueType,
  pointerType,
} from "@phiddle/ir";
import { FLAG_WORDS } from "../keywords.ts";
import { PTR, structType, typeText, vectorType, VOID, type FloatFormat, type Type } from "@phiddle/ir";
import type { TopLevelEntity } from "./outline.ts";
import { MAX_NESTING, tooDeep, type Reader } from "./tokens/reader.ts";

const WIDEST_INT = 2 ** 23;
const LONGEST_VECTOR = 2 ** 32 - 1;
/** A limit on how many types one type expands to in print, where a named struct counts as one. */
const MAX_SPELT_TYPES = 2 ** 20;
const FLOAT_FORMATS: FloatFormat[] = ["half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128"];

export const TOKEN = opaqueType("token");
export const METADATA = opaqueType("metadata");

const TYPE_OF_WORD = new Map<string, Type>([
  ...[1, 8, 16, 32, 64].map(intType).map(withSpelling),
  ...FLOAT_FORMATS.map(floatType).map(withSpelling),
  ...[VOID, PTR, TOKEN, METADATA, opaqueType("label"), opaqueType("x86_amx")].map(withSpelling),
  ["x86_mmx", vectorType(1, I64)],
]);

function withSpelling(type: Type): [string, Type] {
  return [typeText(type), type];
}

export class TypeReader {
  /** What the last type read points at, if it was a typed pointer. */
  pointee: Type | undefined = undefined;
  /** What that points at in turn. */
  innerPointee: Type | undefined = undefined;

  readonly #reader: Reader;
  readonly definitions: ReadonlyMap<string, TopLevelEntity>;
  readonly #named = new Map<string, Type>();
  readonly #beingDefined = new Set<string>();
  readonly #depths = new Map<Type, number>();
  readonly #speltSizes = new Map<Type, number>();
  /** While set, names stand for opaque types. */
  #isSkimming = false;

  constructor(reader: Reader, definitions: ReadonlyMap<string, TopLevelEntity>) {
    this.#reader = reader;
    this.definitions = definitions;
  }

  /** Any type, `void` and function types too. */
  read(): Type {
    const reader = this.#reader;
    let type = this.#readBase();
    let pointee: Type | undefined;
    let innerPointee: Type | undefined;
    for (;;) {
      if (reader.is("(")) {
        type = reader.nested(() => this.#readSignature(type));
        pointee = undefined;
      } else if (reader.is("*") || reader.isWord("addrspace")) {
        const space = reader.acceptAddressSpace() ?? 0;
        if (type === VOID) throw reader.error("LLVM has no 'void*'; write 'ptr'");
        reader.expect("*");
        innerPointee = pointee;
        pointee = type;
        type = pointerType(space);
      } else break;
    }
    this.pointee = pointee;
    this.innerPointee = innerPointee;
    return type;
  }

  /** A type that a value can have. */
  readValueType(): Type {
    const { start } = this.#reader;
    const type = this.read();
    if (type.kind !== "void" && type.kind !== "function") return type;
    throw this.#reader.error(`no value can have the type ${typeText(type)}`, this.#reader.since(start));
  }

  /** Reads `%name = type ...`. */
  readDefinition(): Type {
    const reader = this.#reader;
    const name = reader.expectName("local", "a name");
    reader.expect("=");
    reader.expectWord("type");
    this.#beingDefined.add(name);
    try {
      const body = reader.acceptWord("opaque") ? opaqueType(`%${nameText(name)}`) : this.#readMember(true);
      const isNewStruct = body.kind === "struct" && body.name === undefined;
      const type = isNewStruct ? this.#around(body.fields, structType(body.fields, body.packed, name)) : body;
      this.#named.set(name, type);
      return type;
    } finally {
      this.#beingDefined.delete(name);
    }
  }

  #readBase(): Type {
    const reader = this.#reader;
    if (reader.is("word")) return this.#readWord();
    if (reader.is("local")) return this.#readNamed();
    return reader.nested(() => {
      if (reader.accept("[")) return this.#readArray();
      if (reader.accept("{")) return this.#readStruct(false);
      if (!reader.accept("<")) throw reader.expected("a type");
      const type = reader.accept("{") ? this.#readStruct(true) : this.#readVector();
      reader.expect(">", "'>' to close the type");
      return type;
    });
  }

  #readWord(): Type {
    const reader = this.#reader;
    const { start } = reader;
    if (reader.acceptWord("target")) {
      reader.skipGroup();
      return opaqueType(reader.textSince(start));
    }
    const type = TYPE_OF_WORD.get(reader.text) ?? this.#typeOfWidth(reader.text);
    reader.advance();
    return type === PTR && reader.isWord("addrspace") ? pointerType(reader.acceptAddressSpace()!) : type;
  }

  /** `i37`, or a byte type such as `b8`. */
  #typeOfWidth(word: string): Type {
    const reader = this.#reader;
    if (!/^[ib]\d+$/.test(word)) {
      // A misspelt flag ends the flags, and so stands where the type should.
      const hint = didYouMeanType(word, [...TYPE_OF_WORD.keys()]) || didYouMean(word, FLAG_WORDS.keys());
      throw hint ? reader.error(`'${word}' is not a type${hint}`) : reader.expected("a type");
    }
    const bits = Number(word.slice(1));
    if (bits < 1 || bits > WIDEST_INT) throw reader.error(`an integer has from 1 to ${WIDEST_INT} bits`);
    return word[0] === "i" ? intType(bits) : opaqueType(word);
  }

  #readNamed(): Type {
    const reader = this.#reader;
    const { name, text } = reader;
    const type = this.#named.get(name) ?? this.#resolve(name, text);
    reader.advance();
    return type;
  }

  #resolve(name: string, text: string): Type {
    const reader = this.#reader;
    const definition = this.definitions.get(name);
    if (!definition) {
      const hint = didYouMean(name, this.definitions.keys(), "%");
      throw reader.error(`expected a type, but no type is named '${text}'${hint}`);
    }
    if (this.#isSkimming) return opaqueType(text);
    if (this.#beingDefined.has(name)) throw reader.error(`'${text}' contains itself, so it has no size`);
    return reader.lookAhead(() => {
      reader.seek(definition.start, definition.end);
      return reader.nested(() => this.readDefinition());
    });
  }

  /**
   * Reads a member of a type. A recursive type is legal through a typed pointer, so the member is first skimmed, and a
   * pointer's names are never resolved.
   */
  #readMember(isWholeBody = false): Type {
    const mayPointBack = this.#beingDefined.size > 0 && !this.#isSkimming;
    if (mayPointBack && this.#reader.lookAhead(() => this.#skim()).kind === "ptr") return this.#skim();
    return isWholeBody ? this.read() : this.readValueType();
  }

  #skim(): Type {
    this.#isSkimming = true;
    try {
      return this.read();
    } finally {
      this.#isSkimming = false;
    }
  }

  #readLength(): number {
    const length = this.#reader.expectCount("the number of elements");
    this.#reader.expectWord("x");
    return length;
  }

  #readArray(): Type {
    const length = this.#readLength();
    const element = this.#readMember();
    this.#reader.expect("]", "']' to close the type");
    return this.#around([element], arrayType(length, element));
  }

  #readVector(): Type {
    const reader = this.#reader;
    const isScalable = reader.acceptWord("vscale");
    if (isScalable) reader.expectWord("x");
    const { start } = reader;
    const length = this.#readLength();
    const element = this.#readMember();
    if (length === 0) throw reader.error("a vector needs at least one lane", reader.since(start));
    if (length > LONGEST_VECTOR) {
      throw reader.error(`a vector has at most ${LONGEST_VECTOR} lanes`, reader.since(start));
    }
    if (element.kind === "vector" || element.kind === "array" || element.kind === "struct") {
      throw reader.error(`a vector holds integers, floats or pointers, not ${typeText(element)}`, reader.since(start));
    }
    return vectorType(length, element, isScalable);
  }

  #readStruct(isPacked: boolean): Type {
    const fields = this.#reader.list("}", () => this.#readMember());
    return this.#around(fields, structType(fields, isPacked));
  }

  #readSignature(returns: Type): Type {
    const reader = this.#reader;
    if (returns.kind === "function") throw reader.error("a function cannot return a function");
    reader.expect("(");
    const items = reader.list(")", () => (reader.acceptWord("...") ? undefined : this.readValueType()));
    const params = items.filter((item) => item !== undefined);
    return functionType(returns, params, params.length < items.length);
  }

  /** Names let types nest deeper than their text does, so depth is counted on the types themselves. */
  #around(members: readonly Type[], type: Type): Type {
    const depth = 1 + members.reduce((deepest, member) => Math.max(deepest, this.#depths.get(member) ?? 0), 0);
    if (depth > MAX_NESTING) throw tooDeep(this.#reader.origin);
    this.#depths.set(type, depth);
    if (type.kind !== "struct" || type.name === undefined) this.#noteSpeltSize(members, type);
    return type;
  }

  /**
   * An alias of anything but a struct is replaced by its definition, so a chain of aliases can double in size at each
   * step.
   */
  #noteSpeltSize(members: readonly Type[], type: Type): void {
    const size = members.reduce((sum, member) => sum + (this.#speltSizes.get(member) ?? 1), 1);
    if (size > MAX_SPELT_TYPES) {
      throw new Fault("limit", `a type may be made of at most ${MAX_SPELT_TYPES} others`, this.#reader.origin);
    }
    this.#speltSizes.set(type, size);
  }
}
