// Loads and stores: plain, masked, gathered and scattered, expanded and compressed. None may go out of bounds.
import { I64, poisonOf, withLaneType } from "@phiddle/ir";
import type { Lowering } from "../../../lowering/context.ts";
import type { BufferRef } from "../../../lowering/memory/buffer.ts";
import { plainType } from "../../../lowering/types.ts";
import type { Parser } from "../../../syntax/parser.ts";
import type { NameRef } from "../../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../../tree/operation.ts";
import { INDEX, isSameType, type MlirType, product } from "../../../tree/types.ts";
import { checkResultCount, typeOfKind } from "../../common/checks.ts";
import { parseSubscripted } from "../../common/syntax.ts";
import type { OpDefinition } from "../../dialect.ts";
import { checkWriteResults, hasMaskShape, subscriptedType, vectorOf, writeResults } from "../checks.ts";
import { checkEnclosingMask, maskValue } from "../masks.ts";
import { acrossRows, read, type TileExtent, type UndirectedAccess, update, write } from "./access.ts";

/** All but `plain` end their operands with a mask and a vector; `indexed` has its offsets before those. */
type AccessForm = "plain" | "masked" | "compressed" | "indexed";

const TRAILING_OPERANDS = { plain: 0, masked: 2, compressed: 2, indexed: 3 };

interface AccessOperands {
  readonly base: MlirValue;
  readonly subscripts: readonly MlirValue[];
  readonly offsets?: MlirValue;
  readonly mask?: MlirValue;
  /** What is stored or passed through; for a plain load, the result. */
  readonly vector: MlirValue;
}

function operandsOf(op: Operation, form: AccessForm, isStore: boolean): AccessOperands {
  if (form === "plain") {
    const first = isStore ? 1 : 0;
    return {
      base: op.operand(first),
      subscripts: op.operands.slice(first + 1),
      vector: isStore ? op.operand(0) : op.result(),
    };
  }
  const count = TRAILING_OPERANDS[form];
  op.operand(count);
  const [vector, mask, offsets] = op.operands.slice(-count).toReversed();
  return { base: op.operand(0), subscripts: op.operands.slice(1, -count), offsets, mask, vector: vector! };
}

/** `%base[%i, %j] [%offsets], %mask, %vector : types`, as far as the form has them. Gives the type of the base. */
function parseOperands(p: Parser, op: Operation, form: Exclude<AccessForm, "plain">): MlirType {
  const { buffer, subscripts } = parseSubscripted(p);
  const offsets = form === "indexed" ? p.list("[]", () => p.use()) : [];
  p.expect(",");
  const trailing = [...offsets, ...p.uses()];
  p.attributes(op);
  const [base, ...types] = p.colonTypes();
  p.addOperands(op, [buffer], base!);
  p.addOperands(op, subscripts, INDEX);
  p.addOperands(op, trailing, types);
  return base!;
}

/** `%base[%i, %j] : memref, vector`. Gives the type of the vector. */
function parsePlain(p: Parser, op: Operation, stored: readonly NameRef[]): MlirType {
  const { buffer, subscripts } = parseSubscripted(p);
  p.attributes(op);
  const base = p.colonType();
  p.expect(",");
  const vector = p.type();
  p.addOperands(op, stored, vector);
  p.addOperands(op, [buffer], base);
  p.addOperands(op, subscripts, INDEX);
  return vector;
}

function checkOperands(op: Operation, form: AccessForm, operands: AccessOperands, role: string): void {
  const { base, subscripts, offsets, mask } = operands;
  if (form !== "indexed") typeOfKind(op, base, "memref");
  const buffer = subscriptedType(op, base, subscripts);
  const vector = vectorOf(op, operands.vector);
  if (form === "plain" && buffer.element.kind === "vector") {
    if (!isSameType(buffer.element, vector)) op.fail(`base memref and ${role} vector types should match`);
    return;
  }
  if (!isSameType(buffer.element, vector.element)) op.fail(`base and ${role} element types should match`);
  if (mask && !hasMaskShape(mask, vector.shape)) op.fail(`expected ${role} shape to match mask shape`);
  if (offsets) {
    const { shape, element } = vectorOf(op, offsets);
    if (element.kind !== "int" && element.kind !== "index")
      op.fail("indices must be vector of integer or index values");
    if (shape.join() !== vector.shape.join()) op.fail(`expected ${role} dim to match indices dim`);
    return checkEnclosingMask(op, shape);
  }
  if (form === "compressed" && vector.shape.length !== 1) op.unsupported(`on '${vector.text}'`);
  if (vector.shape.length > buffer.shape.length && product(vector.shape) > 1) {
    op.fail(`base memref has lower rank than the ${role} vector`);
  }
}

function accessOf(
  op: Operation,
  cx: Lowering,
  form: AccessForm,
  operands: AccessOperands,
  buffer: BufferRef,
): UndirectedAccess {
  const { base, subscripts, offsets, mask, vector } = operands;
  const shape = buffer.type.element.kind === "vector" ? [] : vectorOf(op, vector).shape;
  const along = (rank: number, sizes: readonly number[]): TileExtent[] =>
    sizes
      .map((size, at) => ({ axis: rank - sizes.length + at, size, isInBounds: true }))
      .filter(({ axis }) => axis >= 0);
  const place = {
    buffer,
    name: base.name,
    starts: cx.values(subscripts),
    extents: along(subscripts.length, shape),
    lanes: op.results.includes(vector) ? poisonOf(plainType(vector.type)) : cx.value(vector),
    mask: maskValue(op, cx, mask),
    isCompressed: form === "compressed",
  };
  if (!offsets) return place;
  const flat = acrossRows(cx.b, place);
  const narrow = cx.value(offsets);
  const wide = cx.b.resize(narrow, withLaneType(narrow.type, I64), "sext");
  return { ...flat, extents: along(flat.starts.length, [product(shape)]), offsets: wide };
}

export function loadOp(form: AccessForm): OpDefinition {
  return {
    parse(p, op) {
      if (form === "plain") return [parsePlain(p, op, [])];
      parseOperands(p, op, form);
      p.expect("into");
      return [p.type()];
    },
    verify(op) {
      const operands = operandsOf(op, form, false);
      checkResultCount(op, 1);
      checkOperands(op, form, operands, "result");
      if (!isSameType(operands.vector.type, op.result().type))
        op.fail("expected pass_thru of same type as result type");
    },
    lower(op, cx) {
      const operands = operandsOf(op, form, false);
      cx.define(op.result(), read(cx, accessOf(op, cx, form, operands, cx.buffer(operands.base))));
    },
  };
}

export function storeOp(form: AccessForm): OpDefinition {
  return {
    parse(p, op) {
      if (form !== "plain") {
        const results = writeResults(parseOperands(p, op, form));
        return results.length > 0 ? p.arrowTypes() : [];
      }
      const stored = p.use();
      p.expect(",");
      parsePlain(p, op, [stored]);
      return [];
    },
    verify(op) {
      const operands = operandsOf(op, form, true);
      checkOperands(op, form, operands, "valueToStore");
      checkWriteResults(op, operands.base.type);
    },
    lower(op, cx) {
      const operands = operandsOf(op, form, true);
      update(op, cx, operands.base, (buffer) => write(cx, accessOf(op, cx, form, operands, buffer)));
    },
  };
}
