// Constants, and the globals that they initialise.
import {
  bytesConstant,
  type Constant,
  intConstant,
  type Module,
  poisonOf,
  signedValue,
  symbolConstant,
  type Type,
  undefOf,
  zeroOf,
} from "@phiddle/ir";
import { denseInitializer, leafCount, leafOf, nested } from "../../lowering/memory/constants.ts";
import { MAX_LANES, plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Attribute, AttributeOf } from "../../tree/attributes.ts";
import { definingOp, type Operation } from "../../tree/operation.ts";
import { arrayType, integerType, isStatic, type MlirType, product } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import { parseTail } from "../common/elementwise.ts";
import { type Dialect, lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { alignmentOf } from "../memref/allocation.ts";
import { isWeak } from "./attributes.ts";

function stringConstant(op: Operation, text: string): Constant {
  return text.includes("\uFFFD")
    ? op.unsupported("of bytes that are not UTF-8")
    : bytesConstant(new TextEncoder().encode(text));
}

/** The op's dense `value`, or `undefined` unless its elements match `type` in number and type. */
function denseOf({ attributes }: Operation, type: Type): AttributeOf<"dense"> | undefined {
  const value = attributes.get("value");
  if (value?.kind !== "dense" || !("shape" in value.type) || !isStatic(value.type.shape)) return undefined;
  const { shape, element } = value.type;
  return product(shape) === leafCount(type) && plainType(element) === leafOf(type) ? value : undefined;
}

function constantOf(op: Operation, value: Attribute, type: Type): Constant | undefined {
  if (value.kind === "string") return stringConstant(op, value.value);
  if ("constant" in value) return value.constant;
  const dense = leafCount(type) <= MAX_LANES ? denseOf(op, type) : undefined;
  return dense && nested(type, dense.elements);
}

/** An integer of `index` or of another width is made to fit. */
function valueOf(op: Operation, type: Type): Constant {
  const value = op.attributes.get("value") ?? op.fail("requires attribute 'value'");
  const constant =
    value.kind === "int" && type.kind === "int"
      ? intConstant(type, signedValue(value.constant))
      : constantOf(op, value, type);
  return constant?.type === type ? constant : op.unsupported("with a value of this form");
}

function parseValue(p: Parser, op: Operation): void {
  const [value] = p.list("()", () => p.attribute());
  if (value) op.attributes.set("value", value);
}

interface ConstantSpec {
  /** Reads what comes before the attributes and the type. */
  readonly parse?: (p: Parser, op: Operation) => void;
  readonly make: (type: Type, op: Operation) => Constant;
}

const CONSTANT_SPECS: Record<string, ConstantSpec> = {
  "mlir.zero": { make: zeroOf },
  "mlir.undef": { make: undefOf },
  "mlir.poison": { make: poisonOf },
  "mlir.constant": { parse: parseValue, make: (type, op) => valueOf(op, type) },
  "mlir.addressof": {
    parse: (p, op) => op.attributes.set("global_name", { kind: "symbol", name: p.symbol() }),
    make: (type, op) =>
      type.kind === "ptr"
        ? symbolConstant(op.attribute("global_name", "symbol").name, type)
        : op.fail("gives a pointer"),
  },
};

function constantOp({ parse, make }: ConstantSpec): OpDefinition {
  return {
    parse(p, op) {
      parse?.(p, op);
      return [parseTail(p, op)];
    },
    verify(op, symbols) {
      checkCounts(op, 0, 1);
      const name = op.optional("global_name", "symbol")?.name;
      if (name !== undefined && !symbols.get(name)?.name.startsWith("llvm."))
        op.fail("must reference a global defined by 'llvm.mlir.global' or 'llvm.func'");
    },
    lower: (op, cx) => cx.define(op.result(), make(plainType(op.result().type), op)),
  };
}

/** A region may return one constant that names no other global. */
function initializerOf(op: Operation, module: Module, type: Type): Constant | undefined {
  const dense = denseOf(op, type);
  if (dense) return denseInitializer(module, type, dense);
  if (op.attributes.has("value")) return valueOf(op, type);
  const returned = op.blocks[0]?.operations.at(-1)?.operands[0];
  if (!returned) return op.optional("linkage", "other")?.body.startsWith("extern") ? undefined : undefOf(type);
  const source = definingOp(returned);
  const spec =
    source?.name === "llvm.mlir.addressof" ? undefined : CONSTANT_SPECS[source?.name.slice("llvm.".length) ?? ""];
  return spec ? spec.make(type, source!) : op.unsupported("with an initialiser that is computed");
}

/** Only a string's type may be left out. */
function parseGlobalType(p: Parser, op: Operation): MlirType {
  const value = op.attributes.get("value");
  if (p.isAt(":") || value?.kind !== "string") return p.colonType();
  return arrayType(new TextEncoder().encode(value.value).length, integerType(8));
}

const global: OpDefinition = {
  isIsolated: true,
  parse(p, op) {
    const words = p.match(/[\w\s]*(?=@)/y)?.split(/\s+/) ?? [];
    const linkage = words.find((word) => ["private", "internal", "extern_weak"].includes(word)) ?? "external";
    op.attributes.set("linkage", { kind: "other", name: "llvm.linkage", body: linkage });
    if (words.includes("constant")) op.attributes.set("constant", { kind: "unit" });
    op.attributes.set("sym_name", { kind: "string", value: p.symbol() });
    parseValue(p, op);
    if (p.accept("comdat")) p.skipBrackets();
    p.attributes(op);
    op.attributes.set("global_type", { kind: "type", type: parseGlobalType(p, op) });
    if (p.isAt("{")) p.region(op);
    return [];
  },
  declare(op, module) {
    const { value: name } = op.attribute("sym_name", "string");
    const type = plainType(op.attribute("global_type", "type").type);
    const initializer = initializerOf(op, module, type);
    module.variables.set(name, {
      name,
      type: initializer?.type ?? type,
      initializer,
      isConstant: op.attributes.has("constant"),
      isWeak: isWeak(op),
      align: alignmentOf(op) ?? module.layout.alignOf(type),
      space: op.attributes.has("addr_space") ? op.integer("addr_space") : 0,
      origin: op.head,
    });
  },
  lower: lowersElsewhere,
};

export const CONSTANT_OPS: Dialect["ops"] = {
  ...Object.fromEntries(Object.entries(CONSTANT_SPECS).map(([name, spec]) => [name, constantOp(spec)])),
  "mlir.global": global,
};
