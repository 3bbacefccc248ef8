// Calls, and the terminators that differ from those of `cf`.
import { callType, Flag, symbolConstant } from "@phiddle/ir";
import { callExternal } from "../../lowering/calls.ts";
import type { ModuleState } from "../../lowering/context.ts";
import { index } from "../../lowering/memory/buffer.ts";
import { signatureOf } from "../../lowering/types.ts";
import { constantInteger, definingOp, type Operation } from "../../tree/operation.ts";
import { parseCases, parseDestination, switchOp } from "../cf/index.ts";
import { checkCounts } from "../common/checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkCall, parseSignature, referencedType } from "../func/index.ts";
import { readQualifiers } from "./attributes.ts";
import { emit, loweredResultType } from "./instructions.ts";

const MAX_ALIGNMENT = 2n ** 16n;

/**
 * For an aligned buffer, MLIR asks `malloc` for its size plus its alignment. If that block is aligned already, the
 * pointer that is freed is the pointer to the data, which is the only one that a cast back to a memref keeps.
 */
function paddingOfMalloc(op: Operation, { symbols }: ModuleState): bigint | undefined {
  const isMalloc = op.optional("callee", "symbol")?.name === "malloc" && symbols.get("malloc")?.blocks.length === 0;
  const sum = isMalloc && op.operands.length === 1 ? definingOp(op.operand(0)) : undefined;
  const padding = sum?.name === "llvm.add" ? constantInteger(sum.operand(1)) : undefined;
  return padding && padding > 0n && padding <= MAX_ALIGNMENT && (padding & (padding - 1n)) === 0n ? padding : undefined;
}

export const call: OpDefinition = {
  parse(p, op) {
    while (p.peekWord()) readQualifiers(op, [p.word()]);
    const pointers = p.uses();
    if (pointers.length === 0) op.attributes.set("callee", { kind: "symbol", name: p.symbol() });
    const args = p.list("()", () => p.use());
    if (p.accept("vararg"))
      op.attributes.set("var_callee_type", p.list("()", () => p.attribute())[0] ?? p.expected("a type"));
    if (p.isAt("[")) op.unsupported("with operand bundles");
    p.attributes(op);
    p.expect(":");
    if (pointers.length > 0) {
      p.addOperands(op, pointers, p.type());
      p.expect(",");
    }
    const { inputs, results } = parseSignature(p, op).type;
    p.addOperands(op, args, inputs);
    return results;
  },
  verify(op, symbols) {
    const type = op.attributes.has("callee") ? referencedType(op, "callee", symbols, "llvm.func") : undefined;
    if (!type) return;
    const fixed = type.isVariadic ? op.operands.slice(0, type.inputs.length) : op.operands;
    checkCall(op, fixed, type);
    if (type.isVariadic) op.attribute("var_callee_type", "type");
  },
  lower(op, cx) {
    const name = op.optional("callee", "symbol")?.name;
    const values = cx.values(op.operands);
    const padding = paddingOfMalloc(op, cx.moduleState);
    if (padding) {
      return cx.defineAll(op.results, [
        callExternal(cx.b, "aligned_alloc", loweredResultType(op), [index(padding), ...values]),
      ]);
    }
    const operands = name === undefined ? values : [symbolConstant(name), ...values];
    const stated = op.optional("var_callee_type", "type")?.type;
    const elementType =
      stated?.kind === "function" ? signatureOf(stated) : callType(loweredResultType(op), operands.slice(1));
    emit(op, cx, "call", operands, { elementType });
  },
};

/** `%flag : i32, ^default [0: ^first, 1: ^second]` */
export const llvmSwitch: OpDefinition = {
  ...switchOp,
  parse(p, op) {
    p.addOperands(op, [p.use()], p.colonType());
    p.expect(",");
    parseDestination(p, op);
    p.expect("[");
    parseCases(p, op, !p.isAt("]"));
    return [];
  },
};

/** A branch that may be a loop's back edge. */
export function withLoopAnnotation(branch: OpDefinition): OpDefinition {
  return {
    ...branch,
    lower(op, cx) {
      const { block } = cx.b;
      const annotation = op.optional("loop_annotation", "other")?.body ?? "";
      if (annotation.includes("parallelAccesses")) op.unsupported("with 'parallelAccesses'");
      branch.lower(op, cx);
      if (/mustProgress\s*=\s*true/.test(annotation)) block.last!.flags |= Flag.mustProgress;
    },
  };
}

export const unreachable: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    p.attributes(op);
    return [];
  },
  verify: (op) => checkCounts(op, 0, 0),
  lower: (_, { b }) => void b.terminate("unreachable", [], []),
};
