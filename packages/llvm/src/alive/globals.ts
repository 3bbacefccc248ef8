// The heads of functions, and variables, which Alive2 gives a size and no type: `@g = global 4 bytes, align 4`.
import {
  type Block,
  type GlobalVariable,
  type IrFunction,
  isConstant,
  type Module,
  nameText,
  type Value,
} from "@phiddle/ir";
import type { IsProvided, ParseContext } from "../parser/context.ts";
import { type ParamHead, readSignature } from "../parser/globals.ts";
import type { TopLevelEntity } from "../parser/outline.ts";
import type { Reader } from "../parser/tokens/reader.ts";
import { readParameterAttributes, readTrailingAttributes } from "./attributes.ts";
import { bytesType } from "./types.ts";

/** Alive2 prints these for whatever may read, or write, all memory, even if it may also do the other to some. */
const VAGUE_EFFECTS = /^memory\((?:read|write)\)$/;

/** A declaration has the attributes before the type, and a definition after it. */
function readParam(context: ParseContext): ParamHead | "..." {
  const { reader, types } = context;
  if (reader.acceptWord("...")) return "...";
  const { start } = reader;
  const leading = readParameterAttributes(context);
  const type = types.readValueType();
  const attrs = { ...leading, ...readParameterAttributes(context) };
  const name = reader.is("local") ? reader.expectName("local", "a name") : undefined;
  return { type, attrs, name, origin: reader.since(name ? reader.previousStart : start) };
}

export function readFunctionHead(context: ParseContext): IrFunction {
  const { reader, types } = context;
  const isDefinition = reader.isWord("define");
  reader.advance();
  const fn = readSignature(context, types.read(), readParam);
  const isKept = (attribute: string): boolean => !isDefinition || !VAGUE_EFFECTS.test(attribute);
  const { attrs, written } = readTrailingAttributes(context, isKept);
  const isAssembly = isDefinition && written.includes("asm");
  fn.returnAttrs = isAssembly ? { ...attrs, unsupported: "Alive2's mode for assembly ('asm')" } : attrs;
  return fn;
}

export function isFunctionAddress({ source }: Reader, { kind, start, end }: TopLevelEntity): boolean {
  return kind === "global" && source.slice(start, end).includes(" bytes, exec,");
}

/** Its contents are an input, unless the function's first block gives them. */
export function readGlobal({ reader, module }: ParseContext): void {
  const { name, origin } = reader;
  reader.advance();
  reader.expect("=");
  const isReadOnly = reader.acceptWord("constant");
  if (!isReadOnly) reader.expectWord("global", "'global' or 'constant'");
  const isUnsized = reader.text === "?" && reader.accept("bad");
  const type = bytesType(isUnsized ? 0 : reader.expectCount("a size in bytes"));
  reader.expectWord("bytes");
  reader.expect(",", "',' and an alignment");
  reader.expectWord("align");
  const align = reader.expectAlignment() || 1;
  module.variables.set(name, { name, type, initializer: undefined, isConstant: isReadOnly, align, origin });
}

/** Alive2 adds a first block that stores the contents of each constant. */
export const isInitBlock = ({ name }: Block): boolean => name === "init" || name === "#init";

function variableUnder(pointer: Value, module: Module): GlobalVariable | undefined {
  const seen = new Set<Value>();
  let base = pointer;
  while ("op" in base && base.op === "getelementptr" && !seen.has(base)) {
    seen.add(base);
    base = base.operands[0]!;
  }
  return base.kind === "symbol" ? module.variables.get(base.name) : undefined;
}

/** Alive2 leaves out the store of a constant that only calls can read. The library would read it, as in `strtol`. */
function stopAtLostContents(fn: IrFunction, isProvided: IsProvided): void {
  for (const call of fn.instructions().filter(({ callee }) => callee && isProvided(callee.name))) {
    const variables = call.operands.map((operand) => variableUnder(operand, fn.module));
    const lost = variables.find((variable) => variable?.isConstant && !variable.initializer);
    if (lost) call.attrs = { unsupported: `reading '@${nameText(lost.name)}', whose contents the report leaves out,` };
  }
}

/** Makes initialisers of those stores again. */
export function restoreInitializers(fn: IrFunction, isProvided: IsProvided): void {
  const { module, entry } = fn;
  if (!isInitBlock(entry)) return;
  for (const store of entry.instructions().filter(({ op }) => op === "store")) {
    const [initializer, address] = [store.operand(0), store.operand(1)];
    const variable = address.kind === "symbol" ? module.variables.get(address.name) : undefined;
    if (!variable?.isConstant || !isConstant(initializer)) continue;
    module.variables.set(variable.name, { ...variable, type: initializer.type, initializer });
    store.erase();
  }
  stopAtLostContents(fn, isProvided);
}
