// The `builtin` dialect: `module`, and `unrealized_conversion_cast`, which a partial lowering leaves between two forms
// of one value.
import {
  arrayType,
  type Builder,
  concatenate,
  I64,
  isAggregate,
  laneCount,
  memberCount,
  memberType,
  poisonOf,
  PTR,
  slice,
  structType,
  type Type,
  type Value,
} from "@phiddle/ir";
import { range } from "../../lists.ts";
import { bundle } from "../../lowering/calls.ts";
import type { Lowering } from "../../lowering/context.ts";
import { BufferRef } from "../../lowering/memory/buffer.ts";
import { transferOwnership } from "../../lowering/memory/bufferize.ts";
import { fromLlvmDescriptor, toLlvmDescriptor } from "../../lowering/memory/unranked.ts";
import { plainType, storedType, toSourceType, type ValueParts } from "../../lowering/types.ts";
import { type MlirValue, typesOf } from "../../tree/operation.ts";
import { listText, type MlirType } from "../../tree/types.ts";
import { type Dialect, lowersElsewhere, type OpDefinition } from "../dialect.ts";

/** The text of a type, with `index` and the signed and unsigned integers as the plain integers that hold them. */
function representation(types: readonly MlirType[]): string {
  return listText(types)
    .replaceAll("index", "i64")
    .replace(/[su](i\d)/g, "$1");
}

/** The type that converting to the `llvm` dialect gives a memref or a vector. */
function convertedType(type: MlirType): Type | undefined {
  if (toSourceType(type).kind === "other") return undefined;
  if (type.kind === "vector") return storedType(type);
  if (type.kind === "unranked" && type.of === "memref") return structType([I64, PTR]);
  if (type.kind !== "memref") return undefined;
  const list = arrayType(type.shape.length, I64);
  return structType([PTR, PTR, I64, ...(type.shape.length > 0 ? [list, list] : [])]);
}

const convertsTo = (from: MlirType, to: MlirType): boolean =>
  ["struct", "array", "vector"].includes(to.kind) &&
  convertedType(from) === storedType(to) &&
  storedType(to) === plainType(to);

/** The path to each scalar or vector in nested arrays and structs. */
function leafPaths(type: Type): number[][] {
  if (!isAggregate(type)) return [[]];
  return range(memberCount(type)).flatMap((at) => leafPaths(memberType(type, at)!).map((path) => [at].concat(path)));
}

function toConverted(cx: Lowering, source: MlirValue, type: Type): Value {
  const { b } = cx;
  const [paths, parts] = [leafPaths(type), cx.parts(source)];
  if (!isAggregate(type)) return parts[0]!;
  if (source.type.kind === "unranked") return bundle(b, toLlvmDescriptor(b, parts))!;
  const length = laneCount(parts[0]!.type) / paths.length;
  // A descriptor starts with the pointer that is freed, which here is the base too.
  const leaves =
    source.type.kind === "memref"
      ? [parts[0]!, ...parts]
      : paths.map((_, row) => slice(b, parts[0]!, row * length, length));
  return paths.reduce<Value>((whole, path, at) => b.insertValue(whole, leaves[at]!, ...path), poisonOf(type));
}

function fromConverted(b: Builder, converted: Value, type: MlirType): ValueParts {
  if (!isAggregate(converted.type)) return [converted];
  const leaves = leafPaths(converted.type).map((path) => b.extractValue(converted, ...path));
  if (type.kind === "unranked") return fromLlvmDescriptor(b, leaves);
  return type.kind === "memref" ? BufferRef.fromParts(type, leaves.slice(1)).parts : [concatenate(b, leaves)];
}

/** The converted value, or `undefined` unless one type is the `llvm` dialect's form of the other. */
function convert(cx: Lowering, source: MlirValue, type: MlirType): ValueParts | undefined {
  if (convertsTo(source.type, type)) return [toConverted(cx, source, plainType(type))];
  return convertsTo(type, source.type) ? fromConverted(cx.b, cx.value(source), type) : undefined;
}

const conversionCast: OpDefinition = {
  parse(p, op) {
    p.typedOperands(op);
    p.expect("to");
    const types = p.commaList(() => p.type());
    p.attributes(op);
    return types;
  },
  lower(op, cx) {
    const [from, to] = [typesOf(op.operands), typesOf(op.results)];
    if (representation(from) === representation(to))
      return cx.defineAll(op.results, transferOwnership(cx, op, op.operands));
    const parts = from.length === 1 && to.length === 1 ? convert(cx, op.operand(0), to[0]!) : undefined;
    cx.define(op.result(), parts ?? op.unsupported(`from (${listText(from)}) to (${listText(to)})`));
  },
};

const module: OpDefinition = {
  isIsolated: true,
  isSymbolTable: true,
  hasNoTerminator: true,
  parse(p, op) {
    if (p.isAt("@")) p.symbol();
    p.attributes(op, "attributes");
    p.region(op);
    return [];
  },
  // One that is a member of a module is neither verified nor lowered as an op.
  verify: (op) => op.unsupported(`in '${op.parent?.name}'`),
  lower: lowersElsewhere,
};

export const builtin: Dialect = {
  name: "builtin",
  ops: { module, unrealized_conversion_cast: conversionCast },
  spellings: { module: "module", unrealized_conversion_cast: "unrealized_conversion_cast" },
};
