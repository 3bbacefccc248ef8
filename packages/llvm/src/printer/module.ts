// Modules and functions as text that LLVM 22 reads. What cannot be printed faithfully is an `unsupported` Fault.
import {
  type Attributes,
  type Block,
  type Constant,
  CONSTRUCTORS,
  DESTRUCTORS,
  Fault,
  type FunctionType,
  type GlobalVariable,
  type IrFunction,
  layoutOfTriple,
  type Module,
  NO_ATTRS,
  throwIfInvalid,
} from "@phiddle/ir";
import { isIntrinsicName } from "../keywords.ts";
import { constantText, typedConstantText } from "./constants.ts";
import { attributesText, functionAttributesText, resultAttributesText } from "./attributes.ts";
import { InstructionPrinter } from "./instructions.ts";
import { withLibmCalls } from "./libm-calls.ts";
import { Writer } from "./writer.ts";

const UNWINDING_OPS = new Set(["landingpad", "resume", "catchswitch", "catchpad", "cleanuppad"]);

export function printModule(original: Module): string {
  const module = withLibmCalls(original);
  const writer = new Writer(module);
  const functions = [...module.functions.values()];
  const variables = [...module.variables.values()].map((variable) => variableText(writer, variable));
  const aliases = [...module.aliases].map(([name, target]) => aliasText(writer, name, target));
  const definitions = module.definitions().map((fn) => definitionText(writer, fn));
  const declared = functions.filter((fn) => !fn.hasBody && !isIntrinsicName(fn.name));
  const heads = new Map(declared.map((fn) => [writer.linkName(fn.name), `declare${headText(writer, fn)}`]));
  const declarations = [...heads.values(), ...intrinsicDeclarations(writer)];
  const globals = [...variables, ...structorLists(writer), ...aliases];
  const types = [...writer.namedTypes].map(([name, body]) => `${name} = type ${body}`);
  const sections = [targetLines(module), types, globals, ...definitions.map((text) => [text])];
  return [...sections, declarations, writer.metadata]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

/** The function alone, without the types, declarations and scopes that it mentions. */
export function printFunction(fn: IrFunction): string {
  const writer = new Writer(fn.module);
  return `${fn.hasBody ? definitionText(writer, fn) : `declare${headText(writer, fn)}`}\n`;
}

function targetLines({ layout: { text, triple } }: Module): string[] {
  const lines = [
    // A layout that the triple implies is only a part of the target's, which `lli` would refuse.
    text === layoutOfTriple(triple) ? "" : text && `target datalayout = "${text}"`,
    triple && `target triple = "${triple.replace(/["\\]/g, "")}"`,
  ];
  return lines.filter(Boolean);
}

function linkageOf({ name, initializer, isInternal, isWeak, isInterposable }: GlobalVariable): string | undefined {
  if (!initializer) return isWeak ? "extern_weak" : "external";
  if (/^llvm\.(global_[cd]tors|(compiler\.)?used|global\.annotations)$/.test(name)) return "appending";
  if (isInterposable) return "weak";
  return isInternal ? "internal" : undefined;
}

function variableText(writer: Writer, variable: GlobalVariable): string {
  throwIfInvalid(variable.error);
  const words = [
    linkageOf(variable),
    variable.isThreadLocal && "thread_local",
    variable.isUnnamed && "unnamed_addr",
    variable.space && `addrspace(${variable.space})`,
    variable.isConstant ? "constant" : "global",
    writer.type(variable.type),
    variable.initializer && constantText(writer, variable.initializer),
  ];
  return `${writer.symbol(variable.name)} = ${words.filter(Boolean).join(" ")}, align ${variable.align}`;
}

/** Those of a prepared module, which has made one function of each list. */
function structorLists(writer: Writer): string[] {
  const entry = "{ i32, ptr, ptr }";
  return Object.entries({ "llvm.global_ctors": CONSTRUCTORS, "llvm.global_dtors": DESTRUCTORS })
    .filter(([list, name]) => writer.module.functions.has(name) && !writer.module.variables.has(list))
    .map(([list, name]) => {
      const entries = `[${entry} { i32 65535, ptr ${writer.symbol(name)}, ptr null }]`;
      return `@${list} = appending global [1 x ${entry}] ${entries}`;
    });
}

function aliasText(writer: Writer, name: string, target: Constant): string {
  const fn = target.kind === "symbol" ? writer.module.functions.get(target.name) : undefined;
  const aliasee = target.kind === "expression" ? constantText(writer, target) : typedConstantText(writer, target);
  return `${writer.symbol(name)} = alias ${fn ? writer.type(fn.type) : "i8"}, ${aliasee}`;
}

function intrinsicDeclarations(writer: Writer): string[] {
  return [...writer.intrinsics].flatMap(([name, type]) => {
    if (!type || writer.module.functions.get(name)?.hasBody) return [];
    const params = type.params.map((param) => writer.type(param));
    return [`declare${signatureText(writer, name, type, NO_ATTRS, params)}`];
  });
}

function signatureText(
  writer: Writer,
  name: string,
  type: FunctionType,
  returnAttrs: Attributes,
  params: string[],
): string {
  const list = (type.variadic ? [...params, "..."] : params).join(", ");
  return `${resultAttributesText(writer, returnAttrs, type.returns)} ${writer.type(type.returns)} ${writer.symbol(name)}(${list})`;
}

function headText(writer: Writer, fn: IrFunction): string {
  throwIfInvalid(fn.error);
  const params = fn.params.map((param) => {
    const name = fn.hasBody ? ` %${writer.namesIn(fn).of(param)}` : "";
    return writer.type(param.type) + attributesText(writer, param.attrs, param.type) + name;
  });
  const signature = signatureText(writer, fn.name, fn.type, fn.returnAttrs, params);
  return (fn.isWeak ? " extern_weak" : "") + signature + functionAttributesText(fn.returnAttrs);
}

function blockText(printer: InstructionPrinter, block: Block): string {
  const lines = [`${printer.names.of(block)}:`];
  for (const inst of block.instructions()) {
    try {
      const line = printer.line(inst);
      if (line) lines.push(line);
    } catch (error) {
      if (error instanceof Fault) error.origin ??= inst.origin;
      throw error;
    }
  }
  return lines.join("\n");
}

function definitionText(writer: Writer, fn: IrFunction): string {
  const head = `define${fn.isInternal ? " internal" : ""}${headText(writer, fn)}`;
  const unwinds = fn.personality && fn.instructions().some(({ op }) => UNWINDING_OPS.has(op));
  const personality = unwinds ? ` personality ${typedConstantText(writer, fn.personality!)}` : "";
  const names = writer.namesIn(fn);
  const printer = new InstructionPrinter(writer, names);
  const blocks = fn.blocks.map((block) => blockText(printer, block));
  if (names.preamble) blocks.unshift(`${names.preamble}:\n  br ${printer.label(fn.entry)}`);
  return `${head}${personality} {\n${blocks.join("\n\n")}\n}`;
}
