// The syntax of `call`, `invoke` and `callbr`.
import {
  type Attributes,
  type Block,
  type Details,
  functionType,
  type FunctionType,
  type Instruction,
  isLocal,
  opaqueConstant,
  pointerType,
  PTR,
  symbolConstant,
  type Type,
  type Value,
} from "@phiddle/ir";
import { isIntrinsicName, wordSet } from "../../keywords.ts";
import { readFunctionAttributes, readResultAttributes, readValueAttributes, withPointee } from "../attributes.ts";
import { peekScopes, skipMetadata } from "../metadata.ts";
import { readFlags } from "../operations.ts";
import type { Statement } from "./statement.ts";
import { METADATA, TOKEN } from "../types.ts";

const SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl";
/** These change what a call does. Other bundles only tell a runtime or a debugger about it. */
const ACTIVE_BUNDLES = wordSet("ptrauth kcfi preallocated gc-transition clang.arc.attachedcall");

/** An intrinsic needs no declaration. */
function readCallee(statement: Statement, space: number | undefined): Value {
  const { reader, context } = statement;
  const type = space === undefined ? PTR : pointerType(space);
  // A pointer lies in the layout's space for functions, unless the call says otherwise.
  if (!reader.is("global")) return statement.value(pointerType(space ?? reader.addressSpaces.get("P") ?? 0));
  const { name } = reader;
  if (isIntrinsicName(name)) return symbolConstant(reader.expectName("global", "a function"), type);
  const isLeftOut = !context.symbols.has(name) && context.isProvided(name);
  return isLeftOut ? symbolConstant(context.takeUndeclared(), type) : statement.value(type);
}

/** Kept as its text. A value wrapped in metadata is no use of that value, and may be long gone. */
function readMetadataArgument(statement: Statement): Value {
  const { reader, context } = statement;
  const { start } = reader;
  if (reader.is("metadata") || reader.is("!") || reader.isWord("distinct")) skipMetadata(context);
  else {
    const type = statement.type();
    if (!reader.accept("local")) statement.value(type);
  }
  return opaqueConstant(METADATA, reader.textSince(start));
}

function readArguments(
  statement: Statement,
  callee: Value,
): Pick<Details, "scopes"> & { args: Value[]; argAttrs: Attributes[] } {
  const { reader, context, fn } = statement;
  const declaresScopes = callee.kind === "symbol" && callee.name === SCOPE_DECLARATION;
  const argAttrs: Attributes[] = [];
  let scopes: Details["scopes"];
  reader.expect("(", "'(' and the arguments");
  const args = reader.list(")", () => {
    if (reader.acceptWord("...")) return opaqueConstant(TOKEN, "forwarding '...' to a call");
    const type = statement.type();
    argAttrs.push(readValueAttributes(context, context.types.pointee));
    if (type !== METADATA) return statement.value(type);
    if (declaresScopes) {
      scopes = { within: peekScopes(context), apartFrom: [] };
      for (const scope of scopes.within) scope.isRenewed ||= fn.blocks.length > 1;
    }
    return readMetadataArgument(statement);
  });
  return { args, argAttrs, scopes };
}

interface OperandBundle {
  readonly tag: string;
  readonly operands: readonly Value[];
}

function readBundles(statement: Statement): OperandBundle[] {
  const { reader } = statement;
  if (!reader.accept("[")) return [];
  return reader.list("]", () => {
    const tag = reader.expectName("string", "the tag of an operand bundle, in double quotes");
    reader.expect("(");
    const operands = reader.list(")", () => {
      const type = statement.type();
      return type === METADATA ? readMetadataArgument(statement) : statement.value(type);
    });
    return { tag, operands };
  });
}

function bundleAttrs(bundles: readonly OperandBundle[], isAssumption: boolean): Attributes {
  if (isAssumption) return { bundles: bundles.map(({ tag, operands }) => ({ tag, count: operands.length })) };
  const active = bundles.find(({ tag }) => ACTIVE_BUNDLES.has(tag));
  return active ? { unsupported: `the operand bundle "${active.tag}"` } : {};
}

/** What typed pointers say that the callee is, just after it has been read. */
function statedTypeOf({ context }: Statement, callee: Value): Type | undefined {
  if (isLocal(callee)) return callee.attrs.pointee;
  return callee.kind === "symbol" ? context.module.functions.get(callee.name)?.type : context.types.pointee;
}

/** A call states its result or its whole function type; or, before LLVM 3.7, a pointer to that. */
function signatureOf(stated: Type, args: readonly Value[]): FunctionType {
  if (stated.kind === "function") return stated;
  const params = args.map((arg) => arg.type);
  return functionType(stated, params);
}

export function readCall(statement: Statement, readTargets?: () => Block[]): Instruction {
  const { reader, context } = statement;
  const { module, types } = context;
  const flags = readFlags(reader, "call");
  const returnAttrs = readResultAttributes(context);
  const space = reader.acceptAddressSpace();
  const written = types.read();
  const { pointee } = types;
  const callee = readCallee(statement, space);
  const isPointerToCallee = pointee?.kind === "function" && pointee === statedTypeOf(statement, callee);
  const { args, argAttrs, scopes } = readArguments(statement, callee);
  let callAttrs = readFunctionAttributes(context, returnAttrs);
  const bundles = readBundles(statement);
  let elementType = signatureOf(isPointerToCallee ? pointee : written, args);
  if (callee.kind === "symbol" && !context.symbols.has(callee.name) && !module.functions.has(callee.name)) {
    module.addFunction(callee.name, elementType);
  }
  if (bundles.length > 0) {
    const isAssumption = callee.kind === "symbol" && callee.name === "llvm.assume";
    callAttrs = { ...callAttrs, ...bundleAttrs(bundles, isAssumption) };
    if (isAssumption) {
      args.push(...bundles.flatMap(({ operands }) => operands));
      elementType = functionType(elementType.returns, elementType.params, true);
    }
  }
  const attrs = isPointerToCallee ? callAttrs : withPointee(callAttrs, pointee);
  const details = { flags, elementType, attrs, argAttrs, scopes, text: bundles[0]?.tag };
  return statement.emit(elementType.returns, [callee, ...args], details, readTargets?.());
}
