// `arith.constant`: a number, a vector, or a tensor, which lives in a constant global.
import { arrayType, laneCount, type Value } from "@phiddle/ir";
import { BufferRef } from "../../lowering/buffer.ts";
import { denseInitializer, nested } from "../../lowering/constants.ts";
import type { Lowering } from "../../lowering/context.ts";
import { addConstantGlobal } from "../../lowering/storage.ts";
import { plainType } from "../../lowering/types.ts";
import type { Attribute, AttributeOf } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { isBuffer, isSameType, product, scalarOf, type MlirType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { constant as functionConstant } from "../func/calls.ts";

const valueOf = (op: Operation): Attribute => op.attributes.get("value") ?? op.fail("requires attribute 'value'");

/** Older releases had one `constant`, for functions too. */
const isFunction = (op: Operation): boolean => valueOf(op).kind === "symbol";

function typeOfValue(op: Operation): MlirType {
  const value = valueOf(op);
  const type = "type" in value && value.kind !== "type" ? value.type : undefined;
  return type ?? op.fail("value must be an integer, float, or elements attribute");
}

/** Each use of a constant is walked whole, so one with more lanes than this is put in a register once. */
const MOST_INLINE_LANES = 256;

function lowerDense(cx: Lowering, dense: AttributeOf<"dense">): Value | BufferRef {
  const { type } = dense;
  const { module } = cx.fn;
  if (!isBuffer(type)) {
    const vector = nested(plainType(type), dense.elements);
    return laneCount(vector.type) > MOST_INLINE_LANES ? cx.b.emit("bitcast", vector.type, [vector]) : vector;
  }
  const array = arrayType(product(type.shape as number[]), plainType(type.element));
  const initializer = denseInitializer(module, array, dense);
  return new BufferRef(type, addConstantGlobal(module, "constant", initializer, module.layout.alignOf(array)));
}

/** For a value that the parser passed over. */
function describeUnread(value: Attribute, type: MlirType): string {
  if (value.kind !== "other" || value.name === "dense" || value.name === "number") return `of '${type.text}'`;
  return value.name === "dense_resource"
    ? "with a resource that the file does not hold"
    : `with a '${value.name}' value`;
}

export const constant: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    if (p.isAt("@")) return functionConstant.parse(p, op);
    op.attributes.set("value", p.attribute());
    return [typeOfValue(op)];
  },
  verify(op, symbols) {
    if (isFunction(op)) return functionConstant.verify?.(op, symbols);
    checkCounts(op, 0, 1);
    const { type } = op.result();
    if (!isSameType(type, typeOfValue(op))) op.fail("failed to verify that all of {value, result} have same type");
    const lane = scalarOf(type);
    if (lane.kind === "int" && lane.sign !== "") op.fail("integer return type must be signless");
  },
  lower(op, cx) {
    const value = valueOf(op);
    if (isFunction(op)) functionConstant.lower(op, cx);
    else if (value.kind === "dense") cx.define(op.result(), lowerDense(cx, value));
    else if ("constant" in value) cx.define(op.result(), value.constant);
    else op.decline(describeUnread(value, op.result().type));
  },
};
