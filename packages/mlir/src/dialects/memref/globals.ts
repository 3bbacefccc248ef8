// `memref.global` and `memref.get_global`.
import {
  arrayType,
  didYouMean,
  Fault,
  symbolConstant,
  undefOf,
  type ArrayType,
  type Constant,
  type Module,
} from "@phiddle/ir";
import { BufferRef } from "../../lowering/buffer.ts";
import { denseInitializer } from "../../lowering/constants.ts";
import { sourceType, storedType } from "../../lowering/types.ts";
import { parseDense } from "../../syntax/numbers.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { isSameType, isStatic, product, type BufferType, type MlirType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { alignmentOf } from "./allocation.ts";
import { resultType, tensorLike } from "./signatures.ts";

function parseInitialValue(p: Parser, type: MlirType): Attribute {
  if (p.accept("uninitialized")) return { kind: "unit" };
  const parseType = (): MlirType => (p.accept(":") ? p.type() : tensorLike(type));
  if (p.accept("dense_resource")) return p.resource(parseType);
  return p.accept("dense") ? parseDense(p, parseType) : p.attribute();
}

function typeOfGlobal(op: Operation): BufferType & { shape: readonly number[] } {
  const { type } = op.attribute("type", "type");
  if (type.kind === "memref" && isStatic(type.shape)) return { ...type, shape: type.shape };
  return op.fail(`type should be static shaped memref, but got '${type.text}'`);
}

function initializerOf(op: Operation, module: Module, type: ArrayType): Constant | undefined {
  const value = op.attributes.get("initial_value");
  if (!value) return undefined;
  if (value.kind === "unit") return undefOf(type);
  if (value.kind === "other") return op.decline(`with an initial value of the kind '${value.name}'`);
  const expected = tensorLike(typeOfGlobal(op));
  if (value.kind !== "dense" || !isSameType(value.type, expected)) {
    return op.fail(`initial value expected to be of type '${expected.text}'`);
  }
  return denseInitializer(module, type, value);
}

export const global: OpDefinition = {
  parse(p, op) {
    if (p.isAt('"')) op.attributes.set("sym_visibility", { kind: "string", value: p.string() });
    if (p.accept("constant")) op.attributes.set("constant", { kind: "unit" });
    op.attributes.set("sym_name", { kind: "string", value: p.symbol() });
    const type = p.colonType();
    op.attributes.set("type", { kind: "type", type });
    if (p.accept("=")) op.attributes.set("initial_value", parseInitialValue(p, type));
    p.attributes(op);
    return [];
  },
  // All is done here, so that a fault is known before any user is lowered.
  declare(op, module) {
    const { shape, element, layout } = typeOfGlobal(op);
    if (layout) op.decline("with a layout");
    const { value: name } = op.attribute("sym_name", "string");
    const type = arrayType(product(shape), storedType(element));
    const initializer = initializerOf(op, module, type);
    module.variables.set(name, {
      name,
      type: initializer?.type ?? type,
      initializer,
      isConstant: op.attributes.has("constant"),
      align: Math.max(alignmentOf(op) ?? 1, module.layout.alignOf(type)),
      origin: op.head,
      source: sourceType(typeOfGlobal(op)),
    });
  },
  lower: lowersElsewhere,
};

export const getGlobal: OpDefinition = {
  parse(p, op) {
    op.attributes.set("name", { kind: "symbol", name: p.symbol() });
    const type = p.colonType();
    p.attributes(op);
    return [type];
  },
  verify(op, symbols) {
    checkCounts(op, 0, 1);
    const { name } = op.attribute("name", "symbol");
    const target = symbols.get(name);
    if (target?.name !== "memref.global")
      return op.fail(
        `'${name}' does not reference a valid global memref${target ? "" : didYouMean(name, symbols.keys(), "@")}`,
      );
    if (target.fault) return;
    const [own, declared] = [resultType(op), typeOfGlobal(target)];
    if (!isSameType(own, declared)) {
      op.fail(`result type '${own.text}' does not match type '${declared.text}' of the global memref @${name}`);
    }
  },
  lower(op, cx) {
    const { name } = op.attribute("name", "symbol");
    const { fault } = cx.unit.symbols.get(name)!;
    if (fault) throw new Fault(fault.status, fault.message, fault.origin);
    cx.define(op.result(), new BufferRef(resultType(op), symbolConstant(name)));
  },
};
