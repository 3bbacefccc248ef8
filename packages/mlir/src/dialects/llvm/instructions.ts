// Ops of `llvm` that are one IR instruction, whose types the IR's own rules check.
import { type Details, Flag, type Op, type Predicate, type Type, typeProblem, type Value, VOID } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { type MlirType, scalarOf, vectorType } from "../../tree/types.ts";
import { FLOAT_PREDICATES, INTEGER_PREDICATES } from "../arith/index.ts";
import { boolsLike, parseOperands, parseTail, parseUses } from "../common/elementwise.ts";
import { fastMathFlags, OVERFLOW, overflowFlags, parseOverflow } from "../common/flags.ts";
import { parseConversionTypes, parseIntegers } from "../common/syntax.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { annotate } from "./attributes.ts";

/** The words before an op's operands, each with the attribute that the generic form has for it. */
const KEYWORDS = [
  { word: "exact", attribute: "isExact", flag: Flag.exact },
  { word: "disjoint", attribute: "isDisjoint", flag: Flag.disjoint },
  { word: "nneg", attribute: "nonNeg", flag: Flag.nneg },
  { word: "volatile", attribute: "volatile_", flag: Flag.volatile },
];

export function parseKeywords(p: Parser, op: Operation): void {
  for (const { word, attribute } of KEYWORDS) if (p.accept(word)) op.attributes.set(attribute, { kind: "unit" });
}

export function flagsOf(op: Operation): number {
  const worded = KEYWORDS.reduce((all, { attribute, flag }) => (op.attributes.has(attribute) ? all | flag : all), 0);
  // The generic form gives a number, in which `nsw` is 1 and `nuw` is 2.
  const bits = op.attributes.get("overflowFlags")?.kind === "int" ? op.integer("overflowFlags") : undefined;
  const overflow = bits === undefined ? overflowFlags(op) : (bits & 1 && Flag.nsw) | (bits & 2 && Flag.nuw);
  return worded | overflow | fastMathFlags(op, "fastmathFlags");
}

/** `void` if it has no result. */
export function loweredResultType(op: Operation): Type {
  if (op.results.length > 1) op.fail("must have 0 or 1 result");
  return op.results[0] ? plainType(op.results[0].type) : VOID;
}

/** Checks and builds the instruction, and defines the op's result as that. */
export function emit(op: Operation, cx: Lowering, name: Op, operands: readonly Value[], more?: Partial<Details>): void {
  const [type, details] = [loweredResultType(op), { flags: flagsOf(op), ...more }];
  const problem = typeProblem({ op: name, type, operands, ...details });
  if (problem) op.fail(`is ill-typed: ${problem}`);
  const inst = cx.b.emit(name, type, operands, details);
  annotate(op, inst);
  cx.defineAll(op.results, [inst]);
}

function instruction(
  name: Op,
  parse: (p: Parser, op: Operation) => readonly MlirType[],
  details?: (op: Operation) => Partial<Details>,
): OpDefinition {
  return { parse, lower: (op, cx) => emit(op, cx, name, cx.values(op.operands), details?.(op)) };
}

// The instructions that compute a value from others.

function each(names: string, parse: OpDefinition["parse"]): Dialect["ops"] {
  return Object.fromEntries(names.split(" ").map((name) => [name, instruction(name as Op, parse)]));
}

function parseUniform(count: number): OpDefinition["parse"] {
  return (p, op) => {
    parseKeywords(p, op);
    return [parseOperands(p, op, count, OVERFLOW)];
  };
}

function parseCast(p: Parser, op: Operation): MlirType[] {
  parseKeywords(p, op);
  const source = p.use();
  parseOverflow(p, op);
  if (p.accept("dereferenceable")) op.attributes.set("dereferenceable", p.strippedAttribute("llvm.dereferenceable"));
  return parseConversionTypes(p, op, source);
}

function comparison(name: Op, predicates: readonly Predicate[]): OpDefinition {
  const parse = (p: Parser, op: Operation): MlirType[] => {
    // The dialect spells `_true` and `_false`.
    const word = p.string().replace(/^_/, "");
    op.attributes.set("predicate", intAttribute(predicates.indexOf(word as Predicate)));
    return [boolsLike(op, parseOperands(p, op, 2))];
  };
  return instruction(name, parse, (op) => ({
    predicate: predicates[op.integer("predicate")] ?? op.fail(`needs one of the predicates ${predicates.join(", ")}`),
  }));
}

function parseSelect(p: Parser, op: Operation): MlirType[] {
  const uses = parseUses(p, 3);
  const condition = parseTail(p, op);
  p.expect(",");
  const type = p.type();
  p.addOperands(op, uses, [condition, type, type]);
  return [type];
}

/** `[0, 1] {attributes} : type`. Gives that type, and the type of its member there. */
function parseMember(p: Parser, op: Operation): [whole: MlirType, member: MlirType] {
  const path = parseIntegers(p, op, "position");
  const whole = parseTail(p, op);
  const step = (outer: MlirType, position: number): MlirType =>
    (outer.kind === "struct" ? outer.fields[position] : outer.kind === "array" && outer.member) ||
    op.fail(`finds no member at [${path.join(", ")}] of '${whole.text}'`);
  return [whole, path.reduce(step, whole)];
}

function parseExtractValue(p: Parser, op: Operation): MlirType[] {
  const use = p.use();
  const [whole, member] = parseMember(p, op);
  p.addOperands(op, [use], whole);
  return [member];
}

function parseInsertValue(p: Parser, op: Operation): MlirType[] {
  const uses = parseUses(p, 2).toReversed();
  const types = parseMember(p, op);
  p.addOperands(op, uses, types);
  return [types[0]];
}

/** `{attributes} : type`, from which the types of the lanes follow. */
function parseVector(p: Parser, op: Operation): MlirType {
  const type = parseTail(p, op);
  return type.kind === "other" ? op.unsupported(`on '${type.text}'`) : type;
}

/** `%lane, %vector[%i : i32] : type`, where only an insertion has the lane. */
function parseLane(isInsertion: boolean): OpDefinition["parse"] {
  return (p, op) => {
    const uses = parseUses(p, isInsertion ? 2 : 1).toReversed();
    p.expect("[");
    const position = p.argument();
    p.expect("]");
    const vector = parseVector(p, op);
    p.addOperands(op, uses, isInsertion ? [vector, scalarOf(vector)] : vector);
    p.addOperands(op, [position.use], position.type);
    return [isInsertion ? vector : scalarOf(vector)];
  };
}

function parseShuffle(p: Parser, op: Operation): MlirType[] {
  const uses = parseUses(p, 2);
  const { length } = parseIntegers(p, op, "mask");
  const type = parseVector(p, op);
  p.addOperands(op, uses, type);
  return [vectorType([length], scalarOf(type))];
}

export const VALUE_OPS: Dialect["ops"] = {
  ...each("add sub mul udiv sdiv urem srem and or xor shl lshr ashr fadd fsub fmul fdiv frem", parseUniform(2)),
  ...each("fneg freeze", parseUniform(1)),
  ...each("trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp", parseCast),
  ...each("ptrtoint inttoptr bitcast addrspacecast", parseCast),
  icmp: comparison("icmp", INTEGER_PREDICATES),
  fcmp: comparison("fcmp", FLOAT_PREDICATES),
  select: instruction("select", parseSelect),
  extractvalue: instruction("extractvalue", parseExtractValue, (op) => ({ indices: op.integers("position") })),
  insertvalue: instruction("insertvalue", parseInsertValue, (op) => ({ indices: op.integers("position") })),
  extractelement: instruction("extractelement", parseLane(false)),
  insertelement: instruction("insertelement", parseLane(true)),
  shufflevector: instruction("shufflevector", parseShuffle, (op) => ({ indices: op.integers("mask") })),
};
