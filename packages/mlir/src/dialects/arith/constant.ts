// `arith.constant`: a number, a vector, or a tensor, which lives in a constant global.
import { arrayType, Fault, listConstant, zeroOf, type ArrayType, type Constant, type VectorType } from "@phiddle/ir";
import { repeated } from "../../lists.ts";
import { BufferRef } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { addConstantGlobal } from "../../lowering/storage.ts";
import { plainType } from "../../lowering/types.ts";
import type { Attribute, AttributeOf } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { isBuffer, isSameType, product, scalarOf, type MlirType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { constant as functionConstant } from "../func/calls.ts";

const MOST_ELEMENTS = 2 ** 24;

const valueOf = (op: Operation): Attribute => op.attributes.get("value") ?? op.fail("requires attribute 'value'");

/** Older releases had one `constant`, for functions too. */
const isFunction = (op: Operation): boolean => valueOf(op).kind === "symbol";

function typeOfValue(op: Operation): MlirType {
  const value = valueOf(op);
  const type = "type" in value && value.kind !== "type" ? value.type : undefined;
  return type ?? op.fail("value must be an integer, float, or elements attribute");
}

export function checkElementCount(count: number): void {
  if (count > MOST_ELEMENTS) throw new Fault("limit", `a constant may have at most ${MOST_ELEMENTS} elements`);
}

/** A vector or an array of the elements, or of the one that a splat repeats. */
function listOf(type: ArrayType | VectorType, elements: readonly Constant[]): Constant {
  const { length } = type;
  checkElementCount(length);
  return listConstant(type, elements.length === length ? elements : repeated(elements[0]!, length));
}

function lowerDense(cx: Lowering, { type, elements }: AttributeOf<"dense">): Constant | BufferRef {
  if (!isBuffer(type)) return listOf(plainType(type) as VectorType, elements);
  const lane = plainType(type.element);
  const array = arrayType(product(type.shape as number[]), lane);
  const isZero = elements.every((element) => element === zeroOf(lane));
  const initializer = isZero ? zeroOf(array) : listOf(array, elements);
  return new BufferRef(type, addConstantGlobal(cx.fn.module, "constant", initializer));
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
