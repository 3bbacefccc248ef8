// What instructions and constant expressions have in common: flags, predicates, and the types of their results.
import {
  Fault,
  FLOAT_PREDICATES,
  I1,
  INT_PREDICATES,
  isConstant,
  isIntrinsicOp,
  laneCount,
  laneType,
  memberAt,
  memberOf,
  type Op,
  OPS,
  type Origin,
  type Predicate,
  type Type,
  typeText,
  type Value,
  vectorType,
  withLaneType,
} from "@phiddle/ir";
import { FLAG_WORDS, flagsAllowedOn } from "../keywords.ts";
import type { ParseContext } from "./context.ts";
import type { Reader } from "./tokens/reader.ts";

export function readFlags(reader: Reader, op: Op): number {
  let flags = 0;
  while (reader.is("word")) {
    const flag = FLAG_WORDS.get(reader.text);
    if (flag === undefined) break;
    if (flag & ~flagsAllowedOn(op)) throw reader.error(`'${op}' cannot be '${reader.text}'`);
    flags |= flag;
    reader.advance();
  }
  return flags;
}

export function readPredicate(reader: Reader, op: Op): Predicate {
  const known = op === "icmp" ? INT_PREDICATES : FLOAT_PREDICATES;
  const predicate = reader.acceptOneOf(known);
  if (predicate === undefined) throw reader.expected(`a predicate of '${op}' (${[...known].join(", ")})`);
  return predicate as Predicate;
}

/** The lanes that a `shufflevector` picks, with -1 for poison. */
export function maskIndices(reader: Reader, mask: Value, origin: Origin): number[] {
  const { type } = mask;
  if (type.kind !== "vector" || typeText(type.element) !== "i32") {
    throw reader.error(`the mask of 'shufflevector' is a vector of i32, not ${typeText(type)}`, origin);
  }
  const laneAt = (index: number): number => {
    const lane = isConstant(mask) ? memberOf(mask, index) : undefined;
    if (lane?.kind === "int") return Number(lane.value);
    if (lane?.kind === "undef" || lane?.kind === "poison") return -1;
    throw reader.error("the mask of 'shufflevector' must be a constant", origin);
  };
  return Array.from({ length: checkedLaneCount(type, origin) }, (_, index) => laneAt(index));
}

const MAX_CONSTANT_LANES = 2 ** 20;

/** Vector constants are held lane by lane, however briefly they are written. */
export function checkedLaneCount(type: Type, origin: Origin): number {
  const count = laneCount(type);
  if (count <= MAX_CONSTANT_LANES) return count;
  throw new Fault("limit", `a vector constant may have at most ${MAX_CONSTANT_LANES} lanes`, origin);
}

/** The type that `getelementptr` or `load` names first. Before LLVM 3.7 it is the pointee of the operand's type. */
export function readAccessedType({ reader, types }: ParseContext): { accessed: Type; pointee?: Type; pointer: Type } {
  const first = types.read();
  const { pointee, innerPointee } = types;
  if (reader.accept(",")) return { accessed: first, pointee, pointer: types.readValueType() };
  if (!pointee) throw reader.expected(`',' and then the pointer, as in '${typeText(first)}, ptr %p'`);
  return { accessed: pointee, pointee: innerPointee, pointer: first };
}

/** For an operation whose text does not state it. Operands of the wrong types give a type that the verifier refuses. */
export function resultType(op: Op, operands: readonly Value[], indices: readonly number[] = []): Type {
  const first = operands[0]!.type;
  if (OPS[op].family === "compare") return withLaneType(first, I1);
  switch (op) {
    case "select":
      return operands.at(-1)!.type;
    case "extractelement":
      return laneType(first);
    case "shufflevector":
      return vectorType(indices.length, laneType(first), first.kind === "vector" && first.scalable);
    case "extractvalue":
      return memberAt(first, indices) ?? first;
    case "getelementptr":
      return withLaneType(operands.find(({ type }) => type.kind === "vector")?.type ?? first, laneType(first));
    default:
      return first;
  }
}

export function isExpressionOp(word: string): word is Op {
  if (!Object.hasOwn(OPS, word) || isIntrinsicOp(word)) return false;
  const { effect } = OPS[word as Op];
  return effect === "pure" || effect === "partial";
}
