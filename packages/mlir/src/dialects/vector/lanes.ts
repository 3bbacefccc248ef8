// `vector.extractelement` and `vector.insertelement`, which older releases had for a dynamic lane.
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import { INDEX, type MlirType, type VectorType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseTrailingVector, vectorOf } from "./forms.ts";

/** `[%i : type] : vector<...>`, after operands whose types follow from the vector's. */
function parseLane(p: Parser, op: Operation, typesFor: (vector: VectorType) => MlirType[]): VectorType {
  const operands = p.uses();
  const position = p.list("[]", () => p.argument());
  const vector = parseTrailingVector(p, op);
  p.addOperands(op, operands, typesFor(vector));
  for (const { use, type } of position) p.addOperands(op, [use], type);
  return vector;
}

/** Checks the vector that is operand `place`, and the position that follows it. */
function checkLane(op: Operation, place: number): VectorType {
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
