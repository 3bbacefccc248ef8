// `vector.mask`, which lends a mask to the one op in its region. That op applies the mask itself.
import type { Value } from "@phiddle/ir";
import type { Lowering } from "../../../lowering/context.ts";
import { typesOf, type MlirValue, type Operation } from "../../../tree/operation.ts";
import { areSameTypes, BOOL, isSameType } from "../../../tree/types.ts";
import { singleBlock } from "../../checks.ts";
import type { OpDefinition } from "../../dialect.ts";
import { vectorOf } from "../forms.ts";
import { hasMaskShape, maskType } from "./checks.ts";

const MASKABLE = new Set(
  ["transfer_read", "transfer_write", "gather", "reduction", "multi_reduction", "contract", "outerproduct"].map(
    (name) => `vector.${name}`,
  ),
);

export const enclosingMask = ({ parent }: Operation): MlirValue | undefined =>
  parent?.name === "vector.mask" ? parent.operand(0) : undefined;

export function checkEnclosingMask(op: Operation, shape: readonly number[]): void {
  const mask = enclosingMask(op);
  if (!mask || hasMaskShape(mask, shape)) return;
  op.parent!.fail(`expects a '${maskType(shape).text}' mask for the maskable operation`);
}

/** The lanes that both an op's own mask and the enclosing one select. Nothing if there is neither. */
export function maskValue(op: Operation, cx: Lowering, own: MlirValue | undefined): Value | undefined {
  const [first, second] = cx.values([own, enclosingMask(op)].filter((mask) => mask !== undefined));
  return second ? cx.b.binary("and", first!, second) : first;
}

function checkPassthru(op: Operation, passthru: MlirValue): void {
  if (op.results.length !== 1) op.fail("expects result when passthru argument is provided");
  if (!isSameType(passthru.type, op.result().type)) op.fail("expects passthru type to match result type");
  const { type } = passthru;
  if (type.kind !== "vector" || !hasMaskShape(op.operand(0), type.shape)) {
    op.fail("doesn't expect a passthru argument for this maskable operation");
  }
}

export const maskOp: OpDefinition = {
  parse(p, op) {
    const mask = p.use();
    const passthru = p.accept(",") ? p.use() : undefined;
    const { entry, end } = p.region(op, [], "vector.yield");
    const { terminator, operations } = entry;
    if (terminator.nameOrigin === end)
      for (const result of operations.at(-2)?.results ?? []) terminator.operands.push(result);
    p.attributes(op);
    p.addOperands(op, [mask], p.colonType());
    const results = p.arrowTypes();
    if (passthru)
      p.addOperands(op, [passthru], results[0] ?? p.fail("expects a result if passthru operand is provided"));
    return results;
  },
  verify(op) {
    if (!isSameType(vectorOf(op, op.operand(0)).element, BOOL))
      op.fail("operand #0 must be vector of 1-bit signless integer values");
    const { operations, terminator } = singleBlock(op, 0, [], "vector.yield");
    if (operations.length > 2) op.fail("expects only one operation to mask");
    if (!areSameTypes(typesOf(op.results), typesOf(terminator.operands))) {
      op.fail("expects the results to match the values that the mask region yields");
    }
    if (op.operands[1]) checkPassthru(op, op.operands[1]);
    const masked = operations.at(-2);
    if (!masked) return;
    if (!MASKABLE.has(masked.name)) op.fail("expects a MaskableOpInterface within the mask region");
    if (masked.results.length !== op.results.length) {
      op.fail("expects number of results to match maskable operation number of results");
    }
  },
  lower(op, cx) {
    const yielded = cx.inline(op.region().entry);
    const [mask, passthru] = cx.values(op.operands);
    cx.defineAll(op.results, passthru ? [cx.b.select(mask!, yielded[0]![0]!, passthru)] : yielded);
  },
};
