// The instructions that compute a value from others.
import type { Op, Predicate } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { scalarOf, vectorType, type MlirType } from "../../tree/types.ts";
import { OVERFLOW } from "../arith/clauses.ts";
import { FLOAT_PREDICATES, INTEGER_PREDICATES } from "../arith/comparisons.ts";
import { boolsLike, parseOperands, parseTail, parseUses } from "../arith/elementwise.ts";
import { parseOverflow } from "../arith/flags.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { parseConversionTypes, parseIntegers } from "../syntax.ts";
import { instruction, parseKeywords } from "./instruction.ts";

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
  return type.kind === "other" ? op.decline(`on '${type.text}'`) : type;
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
