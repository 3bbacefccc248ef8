// Alive2's types. A struct lists its padding as fields, which its indices count: LLVM's `{i32, i1}` is
// `{i32, i1, i24}`.
import {
  arrayType,
  I1,
  I8,
  laneType,
  opaqueType,
  PTR,
  structType,
  vectorType,
  type DataLayout,
  type Type,
} from "@phiddle/ir";
import type { TopLevelEntity } from "../parser/outline.ts";
import type { Reader } from "../parser/tokens/reader.ts";
import { TypeReader } from "../parser/types.ts";

export const bytesType = (size: number): Type => arrayType(size, I8);

/** Holds nothing, and aligns what follows just as so many bytes of padding do. */
const gapOf = (size: number): Type => arrayType(0, vectorType(2 ** (32 - Math.clz32(size)), I8));

/**
 * Whether a field must be padding: it has an odd size, fills out the field before it, or follows a final `i1`. Other
 * padding looks like any field.
 */
function isSurelyPadding(fields: readonly Type[], index: number, layout: DataLayout): boolean {
  const [before, field, after] = [fields[index - 1], fields[index]!, fields[index + 1]];
  const restOf = (type: Type): number => layout.allocSize(type) - layout.storeSize(type);
  const fills = (pad: Type | undefined, type: Type): boolean => pad?.kind === "int" && pad.bits === 8 * restOf(type);
  if (!before || field.kind !== "int" || field.bits % 8 !== 0) return false;
  return fills(field, before) || (restOf(field) > 0 && !fills(after, field)) || (!after && laneType(before) === I1);
}

/** A struct in which each field has its index and its offset, if LLVM has one. */
function structOf(fields: readonly Type[], layout: DataLayout): Type | undefined {
  const gapped = fields.map((field, index) =>
    isSurelyPadding(fields, index, layout) ? gapOf(layout.storeSize(field)) : field,
  );
  return [structType(gapped), structType(fields, true)].find((type) => {
    let offset = 0;
    for (const [index, field] of fields.entries()) {
      if (type.fields[index] === field && layout.offsetOf(type, index) !== offset) return false;
      offset += layout.storeSize(field);
    }
    return layout.allocSize(type) === offset;
  });
}

export class AliveTypeReader extends TypeReader {
  readonly #reader: Reader;
  readonly #layout: DataLayout;

  constructor(reader: Reader, definitions: ReadonlyMap<string, TopLevelEntity>, layout: DataLayout) {
    super(reader, definitions);
    this.#reader = reader;
    this.#layout = layout;
  }

  override read(): Type {
    const reader = this.#reader;
    // Alive2 printed pointers like this until 2022.
    if (reader.accept("*")) return PTR;
    if (reader.is("[")) return reader.nested(() => this.#readArray());
    if (reader.is("{")) return reader.nested(() => this.#readStruct());
    if (!reader.accept("(")) return super.read();
    reader.expectWord("empty");
    reader.expectWord("array");
    reader.expect(")");
    return bytesType(0);
  }

  #readStruct(): Type {
    const reader = this.#reader;
    const { start } = reader;
    reader.advance();
    const fields = reader.list("}", () => this.readValueType());
    const canRun = fields.every(({ kind }) => kind !== "opaque");
    return (canRun && structOf(fields, this.#layout)) || opaqueType(reader.textSince(start));
  }

  /** One with padding between its elements, `[4 x i24, padding: i8]`, cannot run. */
  #readArray(): Type {
    const reader = this.#reader;
    const { start } = reader;
    reader.advance();
    const length = reader.expectCount("the number of elements");
    reader.expectWord("x");
    const element = this.readValueType();
    const isPadded = reader.accept(",") && reader.accept("label");
    if (isPadded) this.readValueType();
    reader.expect("]", "']' to close the type");
    return isPadded ? opaqueType(reader.textSince(start)) : arrayType(length, element);
  }
}
