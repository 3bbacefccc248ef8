// The heads of functions, and variables, aliases and ifuncs.
import {
  type Attributes,
  type Constant,
  type DataLayout,
  functionType,
  I32,
  type IrFunction,
  opaqueConstant,
  type Origin,
  PTR,
  symbolConstant,
  type Type,
} from "@phiddle/ir";
import { wordSet } from "../keywords.ts";
import { readFunctionAttributes, readResultAttributes, readValueAttributes, withPointee } from "./attributes.ts";
import { readConstant, readExpression, readTypedConstant } from "./constants.ts";
import type { ParseContext } from "./context.ts";
import { skipAttachments } from "./metadata.ts";
import { isExpressionOp } from "./operations.ts";
import type { Reader } from "./tokens/reader.ts";

const QUALIFIERS = wordSet(`
  private internal available_externally linkonce weak common appending extern_weak linkonce_odr weak_odr external
  linker_private linker_private_weak dso_local dso_preemptable default hidden protected dllimport dllexport
  thread_local unnamed_addr local_unnamed_addr externally_initialized`);
const STRING_PROPERTIES = wordSet("section partition gc code_model");
const SANITIZER_MARKS = wordSet("no_sanitize_address no_sanitize_hwaddress sanitize_memtag sanitize_address_dyninit");

/** Linkage, visibility and the like. */
function readQualifiers(reader: Reader): string[] {
  const words: string[] = [];
  for (let word = reader.acceptOneOf(QUALIFIERS); word; word = reader.acceptOneOf(QUALIFIERS)) {
    words.push(word);
    if (word === "thread_local" && reader.is("(")) reader.skipGroup();
  }
  return words;
}

const isInternal = (qualifiers: string[]): boolean => qualifiers.includes("internal") || qualifiers.includes("private");

/** Passes one property that only says where a linker puts the global. */
function skipPlacement(reader: Reader): boolean {
  if (reader.acceptOneOf(STRING_PROPERTIES)) reader.expect("string", "a name in double quotes");
  else if (reader.acceptWord("comdat") || reader.acceptWord("prefalign")) {
    if (reader.is("(")) reader.skipGroup();
    else reader.accept("comdat");
  } else return reader.acceptOneOf(SANITIZER_MARKS) !== undefined;
  return true;
}

export interface ParamHead {
  readonly type: Type;
  readonly attrs: Attributes;
  readonly name: string | undefined;
  readonly origin: Origin;
}

function readLlvmParam(context: ParseContext): ParamHead | "..." {
  const { reader, types } = context;
  if (reader.acceptWord("...")) {
    if (!reader.is(")")) throw reader.expected("')'");
    return "...";
  }
  const { start } = reader;
  const type = types.readValueType();
  const { pointee } = types;
  const spelling = reader.textSince(start);
  const attributes = readValueAttributes(context, pointee);
  const attrs = pointee ? { ...attributes, pointee, spelling } : attributes;
  const name = reader.is("local") ? reader.expectName("local", "a name") : undefined;
  if (reader.is("word") && !reader.startsLine) {
    throw reader.error(`'${reader.text}' is not an attribute; as a name, write '%${reader.text}'`);
  }
  return { type, attrs, name: name || undefined, origin: reader.since(name ? reader.previousStart : start) };
}

/** Reads a function's name and its parameters, and adds it. */
export function readSignature(
  context: ParseContext,
  returns: Type,
  readParam: (context: ParseContext) => ParamHead | "...",
): IrFunction {
  const { reader, module } = context;
  const { origin } = reader;
  const name = reader.expectName("global", "the function's name, such as '@f'");
  if (returns.kind === "function") throw reader.error("a function cannot return a function", origin);
  reader.expect("(", "'(' and the parameters");
  const items = reader.list(")", () => readParam(context));
  const params = items.filter((item) => item !== "...");

  const paramTypes = params.map((param) => param.type);
  const fn = module.addFunction(name, functionType(returns, paramTypes, params.length < items.length));
  fn.origin = origin;
  for (const param of fn.params) {
    const head = params[param.id]!;
    param.name = head.name;
    param.origin = head.origin;
    param.attrs = head.attrs;
  }
  return fn;
}

export function readFunctionHead(context: ParseContext): IrFunction {
  const { reader, types } = context;
  reader.advance();
  skipAttachments(context);
  const qualifiers = readQualifiers(reader);
  const returnAttrs = readResultAttributes(context);
  const returns = types.read();
  const { pointee } = types;
  const fn = readSignature(context, returns, readLlvmParam);
  fn.returnAttrs = withPointee(returnAttrs, pointee);
  fn.isInternal = isInternal(qualifiers);
  fn.isWeak = qualifiers.includes("extern_weak");
  readFunctionProperties(context, fn);
  return fn;
}

function readFunctionProperties(context: ParseContext, fn: IrFunction): void {
  const { reader } = context;
  for (let start = -1; start !== reader.start;) {
    start = reader.start;
    readQualifiers(reader);
    reader.acceptAddressSpace();
    fn.returnAttrs = readFunctionAttributes(context, fn.returnAttrs);
    skipPlacement(reader);
    skipAttachments(context);
    if (reader.acceptWord("align")) reader.expectAlignment();
    if (reader.acceptWord("prefix") || reader.acceptWord("prologue")) readTypedConstant(context);
    if (reader.acceptWord("personality")) fn.personality = readPersonality(context);
  }
}

/** No run calls it, so any name will do without a declaration. */
function readPersonality(context: ParseContext): Constant {
  const { reader, types, symbols, module } = context;
  const type = types.read();
  if (!reader.is("global") || symbols.has(reader.name)) return readConstant(context, type);
  const name = context.takeUndeclared();
  if (!module.functions.has(name)) module.addFunction(name, functionType(I32, [], true));
  return symbolConstant(name);
}

export function readGlobal(context: ParseContext): void {
  const { reader, types, module } = context;
  const { name, origin } = reader;
  reader.advance();
  reader.expect("=");
  const leading = readQualifiers(reader);
  const space = reader.acceptAddressSpace();
  const qualifiers = [...leading, ...readQualifiers(reader)];
  if (reader.isWord("alias") || reader.isWord("ifunc")) {
    module.aliases.set(name, readAliasTarget(context));
    readVariableProperties(context);
    return;
  }
  const isConstant = reader.acceptWord("constant");
  if (!isConstant) reader.expectWord("global", "'global' or 'constant'");
  const type = types.readValueType();
  const isWeak = qualifiers.includes("extern_weak");
  const isExternal = qualifiers.includes("external") || isWeak;
  const initializer = isExternal ? undefined : readConstant(context, type);
  const align = readVariableProperties(context) || defaultAlign(module.layout, type, !isExternal);
  const linkage = {
    isInternal: isInternal(qualifiers),
    isWeak,
    isInterposable: qualifiers.includes("weak") || qualifiers.includes("linkonce"),
    isUnnamed:
      qualifiers.includes("unnamed_addr") || (isInternal(qualifiers) && qualifiers.includes("local_unnamed_addr")),
    isThreadLocal: qualifiers.includes("thread_local"),
  };
  module.variables.set(name, { name, type, initializer, isConstant, align, space, origin, ...linkage });
}

/** LLVM raises a large variable that it lays out itself to 16, and its passes then count on that. */
function defaultAlign(layout: DataLayout, type: Type, isDefined: boolean): number {
  return Math.max(layout.preferredAlignOf(type), isDefined && layout.storeSize(type) > 16 ? 16 : 1);
}

/** An ifunc's target is chosen by a loader, which a run does not have. */
function readAliasTarget(context: ParseContext): Constant {
  const { reader, types } = context;
  const isIfunc = reader.isWord("ifunc");
  reader.advance();
  readQualifiers(reader);
  let type = types.read();
  if (reader.accept(",")) {
    const word = reader.text;
    if (isExpressionOp(word) && !isIfunc) return readExpression(context, word);
    type = types.readValueType();
  }
  const target = readConstant(context, type);
  return isIfunc ? opaqueConstant(PTR, "ifunc") : target;
}

/** Returns the alignment, or 0 if none is stated. */
function readVariableProperties(context: ParseContext): number {
  const { reader } = context;
  let align = 0;
  while (reader.accept(",")) {
    if (reader.acceptWord("align")) align = reader.expectAlignment();
    else if (reader.is("metadata")) skipAttachments(context);
    else if (!skipPlacement(reader)) throw reader.expected("a property, such as 'align 4'");
  }
  readFunctionAttributes(context);
  return align;
}
