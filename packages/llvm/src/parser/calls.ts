// The syntax of `call`, `invoke` and `callbr`.
import {
  functionType,
  isLocal,
  opaqueConstant,
  pointerType,
  PTR,
  symbolConstant,
  type Block,
  type Facts,
  type FunctionType,
  type Instruction,
  type Type,
  type Value,
} from "@phiddle/ir";
import { isIntrinsicName } from "../keywords.ts";
import { readFunctionAttributes, readValueAttributes, skipCallingConvention, withPointee } from "./attributes.ts";
import { peekScopes, skipMetadata } from "./metadata.ts";
import { readFlags } from "./operations.ts";
import type { Statement } from "./statement.ts";
import { METADATA, TOKEN } from "./types.ts";

const SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl";

/** An intrinsic needs no declaration. */
function readCallee(statement: Statement, space: number | undefined): Value {
  const { reader, context } = statement;
  const type = space === undefined ? PTR : pointerType(space);
  if (!reader.is("global")) return statement.value(type);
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

function readArguments(statement: Statement, callee: Value): { args: Value[]; argumentFacts: Facts[] } {
  const { reader, context, fn } = statement;
  const declaresScopes = callee.kind === "symbol" && callee.name === SCOPE_DECLARATION;
  const argumentFacts: Facts[] = [];
  reader.expect("(", "'(' and the arguments");
  const args = reader.list(")", () => {
    if (reader.acceptWord("...")) return opaqueConstant(TOKEN, "forwarding '...' to a call");
    const type = statement.type();
    argumentFacts.push(readValueAttributes(context, context.types.pointee));
    if (type !== METADATA) return statement.value(type);
    if (declaresScopes && fn.blocks.length > 1) {
      for (const { id } of peekScopes(context)) statement.renewedScopes.add(id);
    }
    return readMetadataArgument(statement);
  });
  return { args, argumentFacts };
}

/** Gives the first tag. No bundle changes what a call computes. */
function skipBundles(statement: Statement): string {
  const { reader } = statement;
  if (!reader.accept("[")) return "";
  const tags = reader.list("]", () => {
    const tag = reader.expectName("string", "the tag of an operand bundle, in double quotes");
    reader.expect("(");
    reader.list(")", () => {
      const type = statement.type();
      return type === METADATA ? readMetadataArgument(statement) : statement.value(type);
    });
    return tag;
  });
  return tags[0] ?? "";
}

/** What typed pointers say that the callee is, just after it has been read. */
function statedTypeOf({ context }: Statement, callee: Value): Type | undefined {
  if (isLocal(callee)) return callee.facts.pointee;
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
  skipCallingConvention(context);
  const returnFacts = readValueAttributes(context);
  const space = reader.acceptAddressSpace();
  const written = types.read();
  const { pointee } = types;
  const callee = readCallee(statement, space);
  const isPointerToCallee = pointee?.kind === "function" && pointee === statedTypeOf(statement, callee);
  const { args, argumentFacts } = readArguments(statement, callee);
  const promised = readFunctionAttributes(context, returnFacts);
  const text = skipBundles(statement);

  const elementType = signatureOf(isPointerToCallee ? pointee : written, args);
  if (callee.kind === "symbol" && !context.symbols.has(callee.name) && !module.functions.has(callee.name)) {
    module.addFunction(callee.name, elementType);
  }
  const facts = isPointerToCallee ? promised : withPointee(promised, pointee);
  const details = { flags, elementType, facts, argumentFacts, text };
  return statement.emit(elementType.returns, [callee, ...args], details, readTargets?.());
}
