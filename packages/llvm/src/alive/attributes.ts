// Alive2's attributes. Those of a function or a call all follow its parameters, those of its result too.
import { type Attributes, attributesIn, joinAttributes } from "@phiddle/ir";
import { wordSet } from "../keywords.ts";
import { ATTRIBUTE_READERS, type AttributeReader, readByteCount, readValueAttributes } from "../parser/attributes.ts";
import type { ParseContext } from "../parser/context.ts";
import { bytesType } from "./types.ts";

const ON_PARAMETERS = new Map<string, AttributeReader>([
  ...ATTRIBUTE_READERS,
  ["noread", ({ reader }) => ({ access: reader.acceptWord("nowrite") ? "none" : "write" })],
  ["nowrite", () => ({ access: "read" })],
  ["byval", (context) => ({ byval: bytesType(readByteCount(context)) })],
]);

const ON_RESULTS = new Map([...ATTRIBUTE_READERS].filter(([word]) => word !== "nofree"));

const ON_FUNCTIONS = wordSet(`
  NNaN alloc-family allockind allocsize argmemonly asm denormal-fp-math denormal-fp-math-f32 inaccessiblememonly memory
  nofree noread noreturn nothrow nowrite null_pointer_is_valid willreturn`);

const LLVM_WORDS = new Map([
  ["noread", "writeonly"],
  ["nowrite", "readonly"],
]);

/** Alive2 lists each place that may be accessed. LLVM does not tell `globals` from `other` memory. */
function memoryAttribute(attribute: string): string {
  const at = (place: string): string => new RegExp(String.raw`\b${place}: (\w+)`).exec(attribute)?.[1] ?? "none";
  const [other = "none", ...more] = new Set([at("globals"), at("other")].filter((access) => access !== "none"));
  const places = `argmem: ${at("argmem")}, inaccessiblemem: ${at("inaccessiblemem")}, errnomem: ${at("errno")}`;
  return `memory(${more.length > 0 ? "readwrite" : other}, ${places})`;
}

function inLlvmSpelling(attribute: string): string {
  if (/^memory\(\w+:/.test(attribute)) return memoryAttribute(attribute);
  return LLVM_WORDS.get(attribute) ?? attribute.replace(/^\w+-[-\w]+/, '"$&"').replace(/=(.*)/, '="$1"');
}

export const readParameterAttributes = (context: ParseContext): Attributes =>
  readValueAttributes(context, undefined, ON_PARAMETERS);

/** One attribute of a function, as it is written. */
function readAttribute({ reader }: ParseContext): string {
  const { start } = reader;
  if (!reader.acceptOneOf(ON_FUNCTIONS)) throw reader.unexpected("one of Alive2's attributes");
  if (reader.is("(")) reader.skipGroup();
  else if (reader.accept("=")) {
    do reader.expect("word", "a mode, such as 'ieee'");
    while (reader.accept(","));
  }
  return reader.textSince(start);
}

/** Up to the end of the line, or a function's body. `written` has those that are not the result's. */
export function readTrailingAttributes(
  context: ParseContext,
  isKept: (attribute: string) => boolean = () => true,
): { attrs: Attributes; written: string[] } {
  const { reader } = context;
  const written: string[] = [];
  let attrs = readValueAttributes(context, undefined, ON_RESULTS);
  while (!reader.startsLine && !reader.is("{") && !reader.is("end")) {
    const attribute = readAttribute(context);
    written.push(attribute);
    if (isKept(attribute)) attrs = joinAttributes(attrs, attributesIn(inLlvmSpelling(attribute)));
    attrs = { ...attrs, ...readValueAttributes(context, undefined, ON_RESULTS) };
  }
  return { attrs, written };
}
