// The ops of `vector` that read or replace a part of a vector.
import { type Builder, concatenate, laneCount, poisonOf, type Size, type Value } from "@phiddle/ir";
import { dynamicCount, range, repeated } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { addIndices, index, multiplyIndices } from "../../lowering/memory/buffer.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, isSameType, type MlirType, type MlirVectorType, product, vectorType } from "../../tree/types.ts";
import { checkCounts, checkIndices } from "../common/checks.ts";
import { parseConversion } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseInto, parseTrailingVector, vectorOf } from "./checks.ts";
import {
  laneAt,
  pickLanes,
  placeLanes,
  pointsOf,
  POISON_LANE,
  unpack,
  type VectorShape,
  vectorShapeOf,
} from "./shapes.ts";

// Ops that read or replace the element or the inner vector at a position.

/** Older releases called it `position`. */
const positionOf = (op: Operation): Size[] => op.sizes(op.attributes.has("position") ? "position" : "static_position");

/** `[1, %i]`. Gives the dynamic ones. */
function parsePosition(p: Parser, op: Operation): NameRef[] {
  const dynamic: NameRef[] = [];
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

function typeAt({ shape, element }: MlirVectorType, depth: number): MlirType {
  return depth < shape.length ? vectorType(shape.slice(depth), element) : element;
}

/** `firstDynamic` is how many operands come before those of the position. */
function checkPosition(op: Operation, whole: MlirVectorType, part: MlirValue, firstDynamic: number): void {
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
  const shape = vectorShapeOf(whole.type);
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

// Ops that read or replace a box of a vector.

/** `box` has the rank of `whole`. Offsets that are left out are zero. */
function checkBox(op: Operation, whole: VectorShape, box: VectorShape): void {
  if (op.integers("strides").some((stride) => stride !== 1)) op.fail("expected strides to be confined to [1, 2)");
  op.integers("offsets").forEach((offset, axis) => {
    const size = whole[axis]!;
    if (offset < 0 || offset >= size) op.fail(`expected offsets dimension ${axis} to be confined to [0, ${size})`);
    if (box[axis]! < 1 || offset + box[axis]! > size)
      op.fail(`expected sum(offsets, sizes) dimension ${axis} to be confined to [1, ${size + 1})`);
  });
}

function lanesOfBox(op: Operation, whole: VectorShape, box: VectorShape): number[] {
  const offsets = op.integers("offsets");
  const firstPoint = whole.map((_, axis) => offsets[axis] ?? 0);
  const corner = laneAt(whole, firstPoint);
  return pointsOf(box).map((point) => corner + laneAt(whole, point));
}

const withRank = (shape: VectorShape, rank: number): VectorShape => [...repeated(1, rank - shape.length), ...shape];

export const extractStridedSlice: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const { shape, element } = vectorOf(op, op.operand(0));
    const sizes = op.integers("sizes");
    if (op.integers("offsets").length !== sizes.length || op.integers("strides").length !== sizes.length)
      op.fail("expected offsets, sizes and strides attributes of same size");
    if (sizes.length > shape.length) op.fail("expected offsets attribute of rank no greater than vector rank");
    const box = [...sizes, ...shape.slice(sizes.length)];
    checkBox(op, shape, box);
    checkType(op, op.result(), vectorType(box, element), "result");
  },
  lower(op, cx) {
    const lanes = lanesOfBox(op, vectorShapeOf(op.operand(0).type), vectorShapeOf(op.result().type));
    cx.define(op.result(), pickLanes(cx.b, cx.value(op.operand(0)), lanes));
  },
};

export const insertStridedSlice: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const types = parseInto(p, op);
    p.addOperands(op, operands, types);
    return [types[1]];
  },
  verify(op) {
    checkCounts(op, 2, 1);
    const { shape } = vectorOf(op, op.operand(0));
    const whole = vectorOf(op, op.operand(1));
    const rank = whole.shape.length;
    if (op.integers("offsets").length !== rank) op.fail("expected offsets of same size as destination vector rank");
    if (op.integers("strides").length !== shape.length) op.fail("expected strides of same size as source vector rank");
    if (shape.length > rank) op.fail("expected source rank to be no greater than destination rank");
    checkBox(op, whole.shape, withRank(shape, rank));
    checkType(op, op.operand(0), vectorType(shape, whole.element), "source");
    checkType(op, op.result(), whole, "result");
  },
  lower(op, cx) {
    const [part, whole] = [op.operand(0), op.operand(1)];
    const shape = vectorShapeOf(whole.type);
    const places = lanesOfBox(op, shape, withRank(vectorShapeOf(part.type), shape.length));
    cx.define(op.result(), placeLanes(cx.b, cx.value(whole), cx.value(part), places));
  },
};

// `vector.extractelement` and `vector.insertelement`, which older releases had for a dynamic lane.

/** `[%i : type] : vector<...>`, after operands whose types follow from the vector's. */
function parseLane(p: Parser, op: Operation, typesFor: (vector: MlirVectorType) => MlirType[]): MlirVectorType {
  const operands = p.uses();
  const position = p.list("[]", () => p.argument());
  const vector = parseTrailingVector(p, op);
  p.addOperands(op, operands, typesFor(vector));
  for (const { use, type } of position) p.addOperands(op, [use], type);
  return vector;
}

/** Checks the vector that is operand `place`, and the position that follows it. */
function checkLane(op: Operation, place: number): MlirVectorType {
  const vector = vectorOf(op, op.operand(place));
  if (vector.shape.length > 1) op.fail("unexpected >1 vector rank");
  checkCounts(op, place + 1 + vector.shape.length, 1);
  const { type } = op.operands[place + 1] ?? { type: INDEX };
  if (type.kind !== "int" && type.kind !== "index")
    op.fail(`position must be integer or index, but got '${type.text}'`);
  return vector;
}

export const extractElement: OpDefinition = {
  parse: (p, op) => [parseLane(p, op, (vector) => [vector]).element],
  verify: (op) => checkType(op, op.result(), checkLane(op, 0).element, "result"),
  lower(op, cx) {
    const [vector, lane] = cx.values(op.operands);
    cx.define(op.result(), cx.b.extractElement(vector!, lane ?? 0));
  },
};

export const insertElement: OpDefinition = {
  parse: (p, op) => [parseLane(p, op, (vector) => [vector.element, vector])],
  verify(op) {
    const vector = checkLane(op, 1);
    checkType(op, op.operand(0), vector.element, "source");
    checkType(op, op.result(), vector, "result");
  },
  lower(op, cx) {
    const [element, vector, lane] = cx.values(op.operands);
    cx.define(op.result(), cx.b.insertElement(vector!, element!, lane ?? 0));
  },
};
