// Ops between tensors and memrefs. No tensor shares storage with a memref, so a later store never changes one.
import { areCompatible } from "../../lists.ts";
import { copyElements, viewAs } from "../../lowering/storage.ts";
import { copyOf, destination } from "../../lowering/tensors.ts";
import { layoutOf } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, type BufferType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkTypes, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { tensorLike } from "../memref/signatures.ts";
import { parseConversion, parseFunctionalTypes } from "../syntax.ts";

type Kind = BufferType["kind"];

/** They are promises to the bufferizer, and do not bear on a run. */
function skipPromises(p: Parser): void {
  for (const promise of ["restrict", "writable", "read_only"]) p.accept(promise);
}

function checkAlike(op: Operation, from: MlirValue, fromKind: Kind, to: MlirValue, toKind: Kind): void {
  const opaque = [from, to].find(({ type }) => type.kind === "unranked" || type.kind === "other");
  if (opaque) op.decline(`on '${opaque.type.text}'`);
  const [source, target] = [typeOfKind(op, from, fromKind), typeOfKind(op, to, toKind)];
  if (isSameType(source.element, target.element) && areCompatible(source.shape, target.shape)) return;
  op.fail(`requires the same shape and element type, but got '${source.text}' and '${target.text}'`);
}

/** `%source : type to type`. Older releases wrote only the memref's type. */
function parseCrossing(p: Parser, op: Operation, from: Kind): MlirType[] {
  const source = p.use();
  skipPromises(p);
  p.attributes(op);
  const first = p.colonType();
  const implied = from === "memref" ? [first, tensorLike(first)] : [tensorLike(first), first];
  const [operand, result] = p.accept("to") ? [first, p.type()] : implied;
  p.addOperands(op, [source], operand!);
  return [result!];
}

export function conversion(from: Kind, to: Kind): OpDefinition {
  return {
    parse: (p, op) => (from === to ? parseConversion(p, op) : parseCrossing(p, op, from)),
    verify(op) {
      checkCounts(op, 1, 1);
      checkAlike(op, op.operand(0), from, op.result(), to);
    },
    lower(op, cx) {
      const [source, type] = [op.operand(0), typeOfKind(op, op.result(), to)];
      const own = from === "tensor" ? destination(cx, op, source) : copyOf(cx, cx.buffer(source));
      if (!fitsRowMajor(type)) op.decline(`to the layout of '${type.text}'`);
      cx.define(op.result(), viewAs(cx.b, type, own));
    },
  };
}

function fitsRowMajor(type: BufferType): boolean {
  const [own, plain] = [layoutOf(type), layoutOf({ ...type, layout: undefined })];
  return areCompatible([own.offset, ...own.strides], [plain.offset, ...plain.strides]);
}

export const materializeInDestination: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect("in");
    skipPromises(p);
    const target = p.use();
    return parseFunctionalTypes(p, op, [source, target]);
  },
  verify(op) {
    const target = op.operand(1);
    const kind = target.type.kind === "memref" ? "memref" : "tensor";
    checkCounts(op, 2, kind === "tensor" ? 1 : 0);
    checkAlike(op, op.operand(0), "tensor", target, kind);
    if (kind === "tensor") checkTypes(op, op.results, [target.type], "result", "the destination's");
  },
  lower(op, cx) {
    const target = destination(cx, op, op.operand(1), "overwrites");
    copyElements(cx, cx.buffer(op.operand(0)), target);
    cx.defineAll(op.results, [target]);
  },
};
