// Ops that read or replace the element or the inner vector at a position.
import { concatenate, laneCount, poisonOf, type Builder, type Size, type Value } from "@phiddle/ir";
import { dynamicCount, range } from "../../lists.ts";
import { addIndices, index, multiplyIndices } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, isSameType, product, vectorType, type MlirType, type VectorType } from "../../tree/types.ts";
import { checkCounts, checkIndices } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseInto, vectorOf } from "./forms.ts";
import { pickLanes, placeLanes, POISON_LANE, shapeOf, unpack } from "./shapes.ts";

/** Older releases called it `position`. */
const positionOf = (op: Operation): Size[] => op.sizes(op.attributes.has("position") ? "position" : "static_position");

/** `[1, %i]`. Gives the dynamic ones. */
function parsePosition(p: Parser, op: Operation): Use[] {
  const dynamic: Use[] = [];
  const position = p.list("[]", (): Size => {
    if (p.isAt("%")) {
      dynamic.push(p.use());
      return "?";
    }
    const place = Number(p.integer());
    if (p.accept(":")) p.type();
    return place;
  });
  op.attributes.set("static_position", sizesAttribute(position));
  return dynamic;
}

function typeAt({ shape, element }: VectorType, depth: number): MlirType {
  return depth < shape.length ? vectorType(shape.slice(depth), element) : element;
}

/** `firstDynamic` is how many operands come before those of the position. */
function checkPosition(op: Operation, whole: VectorType, part: MlirValue, firstDynamic: number): void {
  const position = positionOf(op);
  checkCounts(op, firstDynamic + dynamicCount(position), 1);
  checkIndices(op, op.operands.slice(firstDynamic));
  if (position.length > whole.shape.length) op.fail("expected position attribute of rank no greater than vector rank");
  position.forEach((place, axis) => {
    if (place === "?" || (place >= POISON_LANE && place < whole.shape[axis]!)) return;
    op.fail(
      `expected position attribute #${axis + 1} to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)`,
    );
  });
  // A vector of one element may stand for the element.
  const isLoneElement = position.length === whole.shape.length && isSameType(part.type, vectorType([1], whole.element));
  if (!isLoneElement) checkType(op, part, typeAt(whole, position.length), "the position's");
}

/** The first lane of the part at the op's position. Out of bounds it is past the last lane, which makes poison. */
function firstLane(op: Operation, cx: Lowering, whole: MlirValue): Value {
  const { b } = cx;
  const shape = shapeOf(whole.type);
  const position = positionOf(op);
  let next = op.operands.length - dynamicCount(position);
  let lane = index(0);
  let isInside: Value | undefined;
  position.forEach((place, axis) => {
    const subscript = place === "?" ? cx.value(op.operand(next++)) : index(place);
    if (place === "?" && shape.length > 1) {
      const fits = b.compare("ult", subscript, index(shape[axis]!));
      isInside = isInside ? b.binary("and", isInside, fits) : fits;
    }
    lane = addIndices(b, lane, multiplyIndices(b, subscript, index(product(shape.slice(axis + 1)))));
  });
  return isInside ? b.select(isInside, lane, index(product(shape))) : lane;
}

/** For a position known only at run time: each row that it may mean, if these are fewer than a row's lanes. */
function fewRows(b: Builder, whole: Value, first: Value, length: number): { row: Value; isMeant: Value }[] | undefined {
  const count = laneCount(whole.type) / length;
  if (count >= length) return undefined;
  return range(count).map((row) => ({
    row: pickLanes(b, whole, range(length, row * length)),
    isMeant: b.compare("eq", first, index(row * length)),
  }));
}

function extractPart(b: Builder, whole: Value, first: Value, type: MlirType): Value {
  if (type.kind !== "vector") return b.extractElement(whole, first);
  const length = product(type.shape);
  if (first.kind === "int") return pickLanes(b, whole, range(length, Number(first.value)));
  const rows = fewRows(b, whole, first, length);
  if (rows)
    return rows.reduce<Value>((other, { row, isMeant }) => b.select(isMeant, row, other), poisonOf(plainType(type)));
  return b.pack(range(length).map((lane) => b.extractElement(whole, addIndices(b, first, index(lane)))));
}

function insertPart(b: Builder, whole: Value, first: Value, part: Value): Value {
  if (part.type.kind !== "vector") return b.insertElement(whole, part, first);
  if (first.kind === "int") return placeLanes(b, whole, part, range(laneCount(part.type), Number(first.value)));
  const rows = fewRows(b, whole, first, laneCount(part.type))?.map(({ row, isMeant }) => b.select(isMeant, part, row));
  if (rows) {
    const isInside = b.compare("ult", first, index(laneCount(whole.type)));
    return b.select(isInside, concatenate(b, rows), poisonOf(whole.type));
  }
  return unpack(b, part).reduce(
    (vector, element, lane) => b.insertElement(vector, element, addIndices(b, first, index(lane))),
    whole,
  );
}

export const extract: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    const dynamic = parsePosition(p, op);
    p.attributes(op);
    const first = p.colonType();
    // Older releases wrote only the type of the source.
    const whole = p.accept("from") ? p.type() : undefined;
    p.addOperands(op, [source], whole ?? first);
    p.addOperands(op, dynamic, INDEX);
    return [whole ? first : typeAt(vectorOf(op, op.operand(0)), positionOf(op).length)];
  },
  verify: (op) => checkPosition(op, vectorOf(op, op.operand(0)), op.result(), 1),
  lower(op, cx) {
    const [whole, result] = [op.operand(0), op.result()];
    if (positionOf(op).includes(POISON_LANE)) return cx.define(result, poisonOf(plainType(result.type)));
    cx.define(result, extractPart(cx.b, cx.value(whole), firstLane(op, cx, whole), result.type));
  },
};

export const insert: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const dynamic = parsePosition(p, op);
    const types = parseInto(p, op);
    p.addOperands(op, operands, types);
    p.addOperands(op, dynamic, INDEX);
    return [types[1]];
  },
  verify(op) {
    const whole = vectorOf(op, op.operand(1));
    checkPosition(op, whole, op.operand(0), 2);
    checkType(op, op.result(), whole, "result");
  },
  lower(op, cx) {
    const [part, whole, result] = [op.operand(0), op.operand(1), op.result()];
    if (positionOf(op).includes(POISON_LANE)) return cx.define(result, poisonOf(plainType(result.type)));
    cx.define(result, insertPart(cx.b, cx.value(whole), firstLane(op, cx, whole), cx.value(part)));
  },
};
