// Comparisons, and the choice that they lead to.
import type { Predicate } from "@phiddle/ir";
import { BufferRef } from "../../lowering/buffer.ts";
import { copyOf } from "../../lowering/tensors.ts";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import { typesOf, type Operation } from "../../tree/operation.ts";
import { BOOL } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { FASTMATH, type Clause } from "./clauses.ts";
import { BOOLS, checkConstraint, FLOATS, INTEGERS, type Constraint } from "./constraints.ts";
import { boolsLike, checkSameShapes, checkSameTypes, elementwise } from "./elementwise.ts";
import { parseOperands, parseTail, parseUses, type Signature } from "./elementwise.ts";
import { lowerElementwise } from "./tensors.ts";

// Both in the order of their numbers in the generic form.
export const INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split(" ") as Predicate[];
export const FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split(
  " ",
) as Predicate[];

/** Older releases put it in quotes. */
export function parsePredicate(p: Parser, op: Operation, predicates: readonly Predicate[]): Predicate {
  const start = p.position;
  const word = p.isAt('"') ? p.string() : p.word("a predicate");
  const expected = `expected string or keyword containing one of the following enum values for attribute 'predicate'`;
  return (
    predicates.find((predicate) => predicate === word) ??
    p.fail(`custom op '${op.name}' ${expected} [${predicates.join(", ")}]`, p.since(start))
  );
}

function comparison(constraint: Constraint, predicates: readonly Predicate[], clause?: Clause): OpDefinition {
  const predicateOf = (op: Operation): Predicate =>
    predicates[op.integer("predicate")] ??
    op.fail(`attribute 'predicate' failed to satisfy constraint: a number from 0 to ${predicates.length - 1}`);
  const signature: Signature = {
    operands: [constraint, constraint],
    results: [BOOLS],
    clause,
    parse(p, op) {
      op.attributes.set("predicate", intAttribute(predicates.indexOf(parsePredicate(p, op, predicates))));
      p.expect(",");
      return [boolsLike(op, parseOperands(p, op, 2, clause))];
    },
    verify(op) {
      predicateOf(op);
      checkSameTypes(op, typesOf(op.operands), "operands");
    },
  };
  return elementwise(signature, ({ b }, [left, right], flags, op) => b.compare(predicateOf(op), left!, right!, flags));
}

export const cmpi = comparison(INTEGERS, INTEGER_PREDICATES);
export const cmpf = comparison(FLOATS, FLOAT_PREDICATES, FASTMATH);

/** One `i1` chooses between whole values of any type, and a vector of them lane by lane. */
export const select: OpDefinition = {
  parse(p, op) {
    const uses = parseUses(p, 3);
    const first = parseTail(p, op);
    const [condition, type] = p.accept(",") ? [first, p.type()] : [BOOL, first];
    p.addOperands(op, uses, [condition, type, type]);
    return [type];
  },
  verify(op) {
    checkCounts(op, 3, 1);
    const condition = op.operand(0);
    checkConstraint(op, condition, BOOLS);
    checkSameTypes(op, typesOf([...op.operands.slice(1), op.result()]), "of {true_value, false_value, result}");
    if (condition.type.kind !== "int") checkSameShapes(op, [condition.type, op.result().type]);
  },
  lower(op, cx) {
    if (op.operand(0).type.kind === "tensor") {
      return lowerElementwise(op, cx, ({ b }, [chooser, first, second]) => [b.select(chooser!, first!, second!)]);
    }
    const condition = cx.value(op.operand(0));
    const whenFalse = cx.parts(op.operand(2));
    // What a buffer's type makes static must stay a constant.
    const chosen = cx.parts(op.operand(1)).map((part, which) => {
      const other = whenFalse[which]!;
      return which > 0 && part === other ? part : cx.b.select(condition, part, other);
    });
    const result = op.result();
    cx.define(result, result.type.kind === "tensor" ? copyOf(cx, BufferRef.fromParts(result.type, chosen)) : chosen);
  },
};
