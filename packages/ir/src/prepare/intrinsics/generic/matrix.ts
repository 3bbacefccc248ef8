// Expansions of the matrix intrinsics, into operations on whole columns. A matrix is a vector, column after column.
import type { Builder } from "../../../edit/builder.ts";
import { concatenate, slice, withNumber } from "../../../edit/idioms.ts";
import { tabulate } from "../../../support/lists.ts";
import type { Value } from "../../../module.ts";
import { Flag } from "../../../ops.ts";
import { I64, laneCount, laneType, type Type, vectorType, VOID } from "../../../types.ts";
import {
  IMMEDIATE_I1,
  IMMEDIATE_I32,
  INT,
  type Intrinsic,
  type IntrinsicCall,
  lanesLike,
  NOTHING,
  POINTER,
  RESULT,
  type TypeRule,
} from "../intrinsic.ts";

const MATRIX: TypeRule = (type) => type.kind === "vector" && type.element.kind !== "ptr";

const hasShape = (type: Type, rows: number, columns: number): boolean => rows > 0 && laneCount(type) === rows * columns;

/** The shape that the last two arguments give. */
const hasStatedShape = (type: Type, call: IntrinsicCall): boolean =>
  hasShape(type, call.immediate(-2), call.immediate(-1));

/** Each sum is taken in order from its first product, and nothing is fused. */
const MULTIPLY: Intrinsic = {
  name: "matrix.multiply",
  returns: MATRIX,
  params: [lanesLike(1), lanesLike(0), IMMEDIATE_I32, IMMEDIATE_I32, IMMEDIATE_I32],
  requires: (call) =>
    laneType(call.type) === laneType(call.arg(0).type) &&
    hasShape(call.arg(0).type, call.immediate(2), call.immediate(3)) &&
    hasStatedShape(call.arg(1).type, call) &&
    hasShape(call.type, call.immediate(2), call.immediate(4)),
  build(builder, call) {
    const [rows, inner, columns] = [call.immediate(2), call.immediate(3), call.immediate(4)];
    const [times, plus] =
      laneType(call.type).kind === "float" ? (["fmul", "fadd"] as const) : (["mul", "add"] as const);
    const leftColumns = tabulate(inner, (index) => slice(builder, call.arg(0), index * rows, rows));
    const resultColumn = (column: number): Value => {
      const term = (index: number): Value =>
        builder.binary(times, leftColumns[index]!, slice(builder, call.arg(1), column * inner + index, rows, 0));
      let sum = term(0);
      for (let index = 1; index < inner; index++) sum = builder.binary(plus, sum, term(index), call.flags & Flag.nsz);
      return sum;
    };
    return concatenate(builder, tabulate(columns, resultColumn));
  },
};

const TRANSPOSE: Intrinsic = {
  name: "matrix.transpose",
  returns: MATRIX,
  params: [RESULT, IMMEDIATE_I32, IMMEDIATE_I32],
  requires: (call) => hasStatedShape(call.type, call),
  build(builder, call) {
    const [rows, columns] = [call.immediate(1), call.immediate(2)];
    const mask = tabulate(rows * columns, (index) => (index % columns) * rows + Math.floor(index / columns));
    return builder.shuffle(call.arg(0), undefined, mask);
  },
};

/** Loads and stores end alike: pointer, stride, whether volatile, rows, columns. */
const PLACE = [POINTER, INT, IMMEDIATE_I1, IMMEDIATE_I32, IMMEDIATE_I32];

function columnPointers(builder: Builder, call: IntrinsicCall, element: Type): Value[] {
  const stride = builder.resize(call.arg(-4), I64, "zext");
  return tabulate(call.immediate(-1), (column) =>
    builder.gep(element, call.arg(-5), [withNumber(builder, "mul", stride, column)]),
  );
}

const accessFlags = (call: IntrinsicCall): number => (call.immediate(-3) ? Flag.volatile : 0);

const LOAD: Intrinsic = {
  name: "matrix.column.major.load",
  returns: MATRIX,
  params: PLACE,
  requires: (call) => hasStatedShape(call.type, call),
  effect: "read",
  build(builder, call) {
    const type = vectorType(call.immediate(-2), laneType(call.type));
    const pointers = columnPointers(builder, call, type.element);
    return concatenate(
      builder,
      pointers.map((pointer) => builder.emit("load", type, [pointer], { flags: accessFlags(call) })),
    );
  },
};

const STORE: Intrinsic = {
  name: "matrix.column.major.store",
  returns: NOTHING,
  params: [MATRIX, ...PLACE],
  requires: (call) => hasStatedShape(call.arg(0).type, call),
  effect: "write",
  build(builder, call) {
    const [matrix, rows] = [call.arg(0), call.immediate(-2)];
    columnPointers(builder, call, laneType(matrix.type)).forEach((pointer, column) => {
      builder.emit("store", VOID, [slice(builder, matrix, column * rows, rows), pointer], { flags: accessFlags(call) });
    });
    return undefined;
  },
};

export const MATRIX_INTRINSICS: readonly Intrinsic[] = [MULTIPLY, TRANSPOSE, LOAD, STORE];
