// Parses types and attributes, which may contain each other, and their aliases.
import { didYouMean, didYouMeanType, type Size } from "@phiddle/ir";
import { type AffineMap, isIdentityMap, stridesOfMap } from "../tree/affine.ts";
import type { Attribute } from "../tree/attributes.ts";
import {
  BOOL,
  type BufferType,
  bufferType,
  floatType,
  functionType,
  INDEX,
  integerType,
  isFloatName,
  type MlirFunctionType,
  type MlirType,
  unrankedType,
  vectorType,
} from "../tree/types.ts";
import { parseAffineMap, parseIntegerSet } from "./affine.ts";
import { parseLlvmType } from "./llvm-types.ts";
import {
  denseResource,
  findBlobs,
  isRunnableNumber,
  type Literal,
  NUMBER,
  parseDense,
  readLiteral,
  toNumber,
} from "./numbers.ts";
import { Scanner } from "./scanner.ts";

function layoutOfMap(map: AffineMap): BufferType["layout"] {
  return isIdentityMap(map) ? undefined : (stridesOfMap(map) ?? "irregular");
}

function layoutRank(attribute: Attribute): number | undefined {
  if (attribute.kind === "map") return attribute.map.dims;
  return attribute.kind === "strided" ? attribute.layout.strides.length : undefined;
}

const parseSize = (s: Scanner): Size => (s.accept("?") ? "?" : Number(s.integer()));

/** What stands in the brackets of `strided<[4, 1], offset: 2>`. */
function parseStrided(s: Scanner): Attribute {
  const strides = s.list("[]", () => parseSize(s));
  if (!s.accept(",")) return { kind: "strided", layout: { strides, offset: 0 } };
  s.expect("offset", ":");
  return { kind: "strided", layout: { strides, offset: parseSize(s) } };
}

/** `offset: 0, strides: [4, 1]`, as older releases wrote it. */
function parseOldStrided(s: Scanner): Attribute {
  s.expect("offset", ":");
  const offset = parseSize(s);
  s.expect(",", "strides", ":");
  return { kind: "strided", layout: { offset, strides: s.list("[]", () => parseSize(s)) } };
}

/** A type with no nesting and no alias, which can be cached by its text. */
const PLAIN_TYPE = /[a-z]+<[\w?]+>|(?:[if]\d+|index)(?![\w$.])/y;
const DIMENSION = /(?:\d+|\?|\[\s*\d+\s*\])\s*x/y;
const OPAQUE_TYPE = /^(none|tf32|f\d+E\d\w*|complex|tuple)$/;
const COMMON_TYPES = "i1 i8 i16 i32 i64 index f16 bf16 f32 f64 vector memref tensor complex".split(" ");
const OPAQUE_ATTRIBUTE = /^(loc|sparse|distinct|opaque)$/;

const MAX_INTEGER_BITS = 2 ** 24 - 1;
const MAX_DIMENSIONS = 64;
/** Aliases of aliases could otherwise double a type's text on each line. */
const LONGEST_ALIASED_TYPE = 10_000;

const dialectType = (name: string, body: string): MlirType => ({
  kind: "other",
  text: `!${name}${body && `<${body}>`}`,
});

export class AsmParser extends Scanner {
  #blobs: Map<string, string> | undefined;
  readonly #typeAliases = new Map<string, MlirType>();
  readonly #plainTypes = new Map<string, MlirType>();
  readonly #attributeAliases = new Map<string, Attribute>();

  /** `#name = ...` or `!name = ...` */
  aliasDefinition(): void {
    const start = this.position;
    const name = this.#sigilledName();
    if (this.#typeAliases.has(name) || this.#attributeAliases.has(name)) {
      this.fail(
        `redefinition of ${name[0] === "#" ? "attribute" : "type"} alias id '${name.slice(1)}'`,
        this.since(start),
      );
    }
    this.expect("=");
    // Older releases wrote `!name = type ...`.
    this.accept("type");
    if (name[0] === "#") this.#attributeAliases.set(name, this.attribute());
    else this.#typeAliases.set(name, this.#aliasedType());
  }

  type(): MlirType {
    const spelling = this.peek(PLAIN_TYPE);
    if (spelling === undefined) return this.#type();
    const known = this.#plainTypes.get(spelling);
    if (known) {
      this.moveTo(this.position + spelling.length);
      return known;
    }
    const type = this.#type();
    this.#plainTypes.set(spelling, type);
    return type;
  }

  #type(): MlirType {
    if (this.isAt("(")) return this.functionType();
    if (this.accept("!llvm.")) return parseLlvmType(this);
    if (this.isAt("!")) return this.#aliasOr(this.#typeAliases, dialectType);
    const start = this.position;
    const word = this.word("a type");
    const [, sign, bits] = /^([su]?)i(\d+)$/.exec(word) ?? [];
    if (Number(bits) > MAX_INTEGER_BITS)
      this.fail(`integer bitwidth is limited to ${MAX_INTEGER_BITS} bits`, this.since(start));
    if (bits) return integerType(Number(bits), sign as "" | "s" | "u");
    if (word === "index") return INDEX;
    if (isFloatName(word)) return floatType(word);
    if (word === "vector" || word === "memref" || word === "tensor")
      return this.nested(() => this.#shapedType(word, start));
    if (!OPAQUE_TYPE.test(word))
      this.fail(`expected a type, but '${word}' is none${didYouMeanType(word, COMMON_TYPES)}`, this.since(start));
    return { kind: "other", text: this.isAt("<") ? `${word}<${this.skipBrackets()}>` : word };
  }

  /** What follows the word `dense_resource`. */
  resource(parseType: () => MlirType): Attribute {
    const body = this.skipBrackets();
    const type = parseType();
    this.#blobs ??= findBlobs(this.text);
    const digits = this.#blobs.get(body.trim().replaceAll('"', ""));
    return denseResource(digits, type) ?? { kind: "other", name: "dense_resource", body, type };
  }

  /** `: type` */
  colonType(): MlirType {
    this.expect(":");
    return this.type();
  }

  /** `: type, type, ...` */
  colonTypes(): MlirType[] {
    this.expect(":");
    return this.commaList(() => this.type());
  }

  /** `-> type` or `-> (type, ...)`; none if there is no arrow. */
  arrowTypes(): MlirType[] {
    if (!this.accept("->")) return [];
    return this.isAt("(") ? this.list("()", () => this.type()) : [this.type()];
  }

  functionType(): MlirFunctionType {
    return this.nested(() => {
      const inputs = this.list("()", () => this.type());
      if (!this.isAt("->")) this.expected("'->' in function type");
      return functionType(inputs, this.arrowTypes());
    });
  }

  attribute(): Attribute {
    return this.nested(() => this.#attribute());
  }

  /** An attribute of a dialect where its op allows the short form: `<add>`, `#vector.kind<add>`, or an alias of that. */
  strippedAttribute(name: string): Attribute {
    return this.isAt("<") ? { kind: "other", name, body: this.skipBrackets().trim() } : this.attribute();
  }

  /** `{name = value, flag}` */
  dictionary(): Map<string, Attribute> {
    const entry = (): [string, Attribute] => {
      const name = this.isAt('"') ? this.string() : this.word("attribute name");
      return [name, this.accept("=") ? this.attribute() : { kind: "unit" }];
    };
    return new Map(this.list("{}", entry));
  }

  /** A number with no `: type` after it. */
  number(type: MlirType): Attribute {
    return this.#typedNumber(readLiteral(this), type);
  }

  skipLocation(): void {
    if (this.accept("loc")) this.skipBrackets();
  }

  #aliasedType(): MlirType {
    const type = this.type();
    if (type.text.length <= LONGEST_ALIASED_TYPE) return type;
    return this.exceed(`this type is more than ${LONGEST_ALIASED_TYPE} characters long`);
  }

  #sigilledName(): string {
    return this.match(/[#!][\w$.-]+/y) ?? this.expected("a name");
  }

  /** A name with a dot or a body belongs to a dialect. */
  #aliasOr<T>(aliases: ReadonlyMap<string, T>, ofDialect: (name: string, body: string) => T): T {
    const start = this.position;
    const name = this.#sigilledName();
    if (this.text[this.previousEnd] === "<") return ofDialect(name.slice(1), this.skipBrackets().trim());
    if (name.includes(".")) return aliases.get(name) ?? ofDialect(name.slice(1), "");
    return (
      aliases.get(name) ??
      this.fail(`undefined symbol alias id '${name.slice(1)}'${didYouMean(name, aliases.keys())}`, this.since(start))
    );
  }

  #shapedType(kind: "vector" | "memref" | "tensor", start: number): MlirType {
    this.expect("<");
    const isUnranked = kind !== "vector" && this.match(/\*\s*x/y) !== undefined;
    const dimensions: string[] = [];
    for (let found; (found = this.match(DIMENSION));) dimensions.push(found.slice(0, -1).trim());
    if (dimensions.length > MAX_DIMENSIONS) this.exceed(`this type has more than ${MAX_DIMENSIONS} dimensions`);
    const isScalable = dimensions.some((text) => text.startsWith("["));
    if (isScalable && kind !== "vector") this.fail("only vectors have scalable dimensions", this.since(start));
    const shape = dimensions.map((text): Size => (text === "?" ? text : Number(text)));
    const element = this.type();
    if (kind === "vector" && "element" in element)
      this.fail("vector elements must be int/index/float type", this.since(start));
    if (kind === "tensor" && !isUnranked && this.accept(",")) return this.#encodedTensor(shape, element);
    const { layout, space } = kind === "vector" ? {} : this.#layoutAndSpace(shape.length, start);
    this.expect(">");
    if (isUnranked) return unrankedType(kind, element);
    if (kind !== "vector") return bufferType(kind, shape, element, layout, space);
    if (shape.includes("?") || shape.includes(0))
      this.fail("vector types must have positive constant sizes", this.since(start));
    return isScalable
      ? { kind: "other", text: `vector<${[...dimensions, element.text].join("x")}>` }
      : vectorType(shape as number[], element);
  }

  /** An encoding does not bear on a run, unless it is sparse: then the elements that are left out mean zero. */
  #encodedTensor(shape: readonly Size[], element: MlirType): BufferType {
    const start = this.position;
    const encoding = this.attribute();
    const type = bufferType("tensor", shape, element, undefined, this.#spelling(encoding, start));
    this.expect(">");
    return encoding.kind === "other" && encoding.name.startsWith("sparse_tensor")
      ? { ...type, layout: "irregular" }
      : type;
  }

  /** The text of the attribute just read. An alias is expanded, so that a type is the same with it and without. */
  #spelling(attribute: Attribute, start: number): string {
    const written = this.text.slice(start, this.previousEnd);
    return attribute.kind === "other" && this.#attributeAliases.has(written)
      ? `#${attribute.name}${attribute.body && `<${attribute.body}>`}`
      : written;
  }

  #layoutAndSpace(rank: number, typeStart: number): Partial<Pick<BufferType, "layout" | "space">> {
    let layout: BufferType["layout"];
    let space: string | undefined;
    while (this.accept(",")) {
      const start = this.position;
      const attribute = this.isAt("offset") ? parseOldStrided(this) : this.attribute();
      const dims = layoutRank(attribute) ?? rank;
      if (dims !== rank)
        this.fail(`memref layout mismatch between rank and layout: ${rank} != ${dims}`, this.since(typeStart));
      if (attribute.kind === "strided") layout = attribute.layout;
      else if (attribute.kind === "map") layout = layoutOfMap(attribute.map);
      else if (attribute.kind === "int")
        space = attribute.constant.value === 0n ? undefined : String(attribute.constant.value);
      else space = this.#spelling(attribute, start);
    }
    return { layout, space };
  }

  #attribute(): Attribute {
    if (this.isAt("[")) return { kind: "array", items: this.list("[]", () => this.attribute()) };
    if (this.isAt("{")) return { kind: "dictionary", entries: this.dictionary() };
    if (this.isAt("#")) return this.#aliasOr(this.#attributeAliases, (name, body) => this.#opaqueAttribute(name, body));
    if (this.isAt("@")) {
      let name = this.symbol();
      while (this.accept("::")) name += `::${this.symbol()}`;
      return { kind: "symbol", name };
    }
    if (this.isAt('"')) {
      const value = this.string();
      if (this.accept(":")) this.type();
      return { kind: "string", value };
    }
    if (this.peek(NUMBER)) {
      const literal = readLiteral(this);
      if (literal.text === "true" || literal.text === "false") return this.#typedNumber(literal, BOOL);
      const usual = literal.text.includes(".") ? floatType("f64") : integerType(64);
      return this.#typedNumber(literal, this.accept(":") ? this.type() : usual);
    }
    return this.#keywordAttribute();
  }

  #keywordAttribute(): Attribute {
    if (this.accept("unit")) return { kind: "unit" };
    if (this.accept("dense")) return parseDense(this, () => this.colonType());
    if (this.accept("dense_resource")) return this.resource(() => this.colonType());
    if (this.accept("affine_map")) return this.#angled(() => ({ kind: "map", map: parseAffineMap(this) }));
    if (this.accept("affine_set")) return this.#angled(() => ({ kind: "set", set: parseIntegerSet(this) }));
    if (this.accept("strided")) return this.#angled(() => parseStrided(this));
    if (this.accept("array")) return this.#angled(() => this.#denseArray());
    if (!OPAQUE_ATTRIBUTE.test(this.peekWord() ?? "")) return { kind: "type", type: this.type() };
    const name = this.word();
    if (name === "distinct") this.skipBrackets();
    return this.#opaqueAttribute(name, this.skipBrackets());
  }

  #angled(read: () => Attribute): Attribute {
    this.expect("<");
    const attribute = read();
    this.expect(">");
    return attribute;
  }

  #denseArray(): Attribute {
    const type = this.type();
    return { kind: "array", items: this.accept(":") ? this.commaList(() => this.number(type)) : [] };
  }

  #typedNumber(literal: Literal, type: MlirType): Attribute {
    if (!isRunnableNumber(type)) {
      if (type.kind !== "other" && type.kind !== "float" && type.kind !== "int")
        this.fail("literal not valid for specified type", literal.origin);
      return { kind: "other", name: "number", body: literal.text, type };
    }
    const constant = toNumber(this, literal, type);
    return constant.kind === "int" ? { kind: "int", type, constant } : { kind: "float", type, constant };
  }

  #opaqueAttribute(name: string, body: string): Attribute {
    const type = name !== "loc" && this.accept(":") ? this.type() : undefined;
    return { kind: "other", name, body, type, aliases: this.#attributeAliases };
  }
}
