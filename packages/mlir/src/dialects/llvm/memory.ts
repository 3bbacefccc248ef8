// The instructions that make addresses, and read and write through them.
import { Flag, I32, intConstant, type Type } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute, sizesAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, type MlirType, structType } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import { parseTail } from "../common/elementwise.ts";
import { parseFunctionalTypes } from "../common/syntax.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { alignmentOf } from "../memref/allocation.ts";
import { emit, loweredResultType, parseKeywords } from "./instructions.ts";

/** Among the constant indices, it stands for the next operand. */
const DYNAMIC_INDEX = -(2 ** 31);

/** Each with its bits in the generic form. */
const ADDRESS_FLAGS = [
  { word: "inbounds", bits: 3, flag: Flag.inbounds },
  { word: "nusw", bits: 2, flag: Flag.nusw },
  { word: "nuw", bits: 4, flag: Flag.nuw },
];

/** What `atomicrmw` does, in the order of their numbers in the generic form. */
const UPDATES = [
  ..."xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin".split(" "),
  ..."uinc_wrap udec_wrap usub_cond usub_sat fmaximum fminimum".split(" "),
];

const elementTypeOf = (op: Operation): Type => plainType(op.attribute("elem_type", "type").type);
const alignOf = (op: Operation, { fn }: Lowering, type: Type): number =>
  alignmentOf(op) ?? fn.module.layout.alignOf(type);

/** `atomic syncscope("x") acquire invariant`, each of which is kept as an attribute. */
function parseQualifiers(p: Parser, op: Operation): void {
  while (p.peekWord()) {
    const name = p.word().replace("invariant_group", "invariantGroup");
    op.attributes.set(
      name,
      p.isAt("(") || p.isAt("<") ? { kind: "other", name, body: p.skipBrackets() } : { kind: "unit" },
    );
  }
}

const alloca: OpDefinition = {
  parse(p, op) {
    p.accept("inalloca");
    const count = p.use();
    p.expect("x");
    op.attributes.set("elem_type", { kind: "type", type: p.type() });
    return parseFunctionalTypes(p, op, [count]);
  },
  lower(op, cx) {
    const elementType = elementTypeOf(op);
    emit(op, cx, "alloca", cx.values(op.operands), { elementType, align: alignOf(op, cx, elementType) });
  },
};

const load: OpDefinition = {
  parse(p, op) {
    parseKeywords(p, op);
    const address = p.use();
    parseQualifiers(p, op);
    p.addOperands(op, [address], parseTail(p, op));
    return p.arrowTypes();
  },
  verify: (op) => checkCounts(op, 1, 1),
  lower: (op, cx) => emit(op, cx, "load", cx.values(op.operands), { align: alignOf(op, cx, loweredResultType(op)) }),
};

const store: OpDefinition = {
  parse(p, op) {
    parseKeywords(p, op);
    const uses = p.uses();
    parseQualifiers(p, op);
    p.attributes(op);
    p.addOperands(op, uses, p.colonTypes());
    return [];
  },
  verify: (op) => checkCounts(op, 2, 0),
  lower(op, cx) {
    const operands = cx.values(op.operands);
    emit(op, cx, "store", operands, { align: alignOf(op, cx, operands[0]!.type) });
  },
};

const getelementptr: OpDefinition = {
  parse(p, op) {
    const words = p.match(/[a-z]+(?:\s*\|\s*[a-z]+)*/y)?.split(/\s*\|\s*/) ?? [];
    const given = ADDRESS_FLAGS.filter(({ word }) => words.includes(word));
    op.attributes.set("noWrapFlags", intAttribute(given.reduce((all, { bits }) => all | bits, 0)));
    const base = p.use();
    const indices = p.list("[]", () => (p.isAt("%") ? p.use() : Number(p.integer())));
    const constants = indices.map((index) => (typeof index === "number" ? index : DYNAMIC_INDEX));
    op.attributes.set("rawConstantIndices", sizesAttribute(constants));
    const results = parseFunctionalTypes(p, op, [base, ...indices.filter((index) => typeof index !== "number")]);
    p.expect(",");
    op.attributes.set("elem_type", { kind: "type", type: p.type() });
    return results;
  },
  verify: (op) => checkCounts(op, 1 + op.integers("rawConstantIndices").filter((at) => at === DYNAMIC_INDEX).length, 1),
  lower(op, cx) {
    const [base, ...dynamic] = cx.values(op.operands);
    const indices = op
      .integers("rawConstantIndices")
      .map((index) => (index === DYNAMIC_INDEX ? dynamic.shift()! : intConstant(I32, index)));
    const given = op.attributes.has("noWrapFlags") ? op.integer("noWrapFlags") : 0;
    const flags = ADDRESS_FLAGS.reduce((all, { bits, flag }) => ((given & bits) === bits ? all | flag : all), 0);
    emit(op, cx, "getelementptr", [base!, ...indices], { elementType: elementTypeOf(op), flags });
  },
};

/** `%address, %value, ... orderings {attributes} : type, type`. Gives the type of the values. */
function parseAtomic(p: Parser, op: Operation): MlirType {
  const uses = p.uses();
  parseQualifiers(p, op);
  p.addOperands(op, uses.slice(0, 1), parseTail(p, op));
  p.expect(",");
  const type = p.type();
  p.addOperands(op, uses.slice(1), type);
  return type;
}

const atomicrmw: OpDefinition = {
  parse(p, op) {
    parseKeywords(p, op);
    // The dialect spells `_and`, `_or` and `_xor`.
    op.attributes.set("bin_op", intAttribute(UPDATES.indexOf(p.word("an operation").replace(/^_/, ""))));
    return [parseAtomic(p, op)];
  },
  lower(op, cx) {
    const text = UPDATES[op.integer("bin_op")] ?? op.unsupported("with this operation");
    emit(op, cx, "atomicrmw", cx.values(op.operands), { text, align: alignOf(op, cx, loweredResultType(op)) });
  },
};

const cmpxchg: OpDefinition = {
  parse(p, op) {
    p.accept("weak");
    parseKeywords(p, op);
    return [structType([parseAtomic(p, op), BOOL], false)];
  },
  verify: (op) => checkCounts(op, 3, 1),
  lower(op, cx) {
    const operands = cx.values(op.operands);
    emit(op, cx, "cmpxchg", operands, { align: alignOf(op, cx, operands[1]!.type) });
  },
};

export const LLVM_MEMORY_OPS: Dialect["ops"] = { alloca, atomicrmw, cmpxchg, getelementptr, load, store };
