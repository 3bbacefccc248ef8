// The verifier's type rules: what each operation takes and gives, casts too.
import { uniformInt } from "../constants.ts";
import type { Value } from "../module.ts";
import {
  type Family,
  FLOAT_PREDICATES,
  INT_PREDICATES,
  type Op,
  OPS,
  type Predicate,
  UNARY_ELEMENTARY_OPS,
} from "../ops.ts";
import {
  I1,
  I32,
  I8,
  isAggregate,
  isScalable,
  laneBits,
  laneCount,
  laneType,
  memberAt,
  memberType,
  structType,
  type Type,
  typeText,
  vectorType,
  VOID,
  withLaneType,
} from "../types.ts";

/** The casts between two lane types, the usual one first. */
function conversions(from: Type, to: Type): readonly Op[] {
  if (from.kind === "int") {
    if (to.kind === "int" && to.bits !== from.bits) return from.bits > to.bits ? ["trunc"] : ["sext", "zext"];
    if (to.kind === "float") return ["sitofp", "uitofp"];
    if (to.kind === "ptr") return ["inttoptr"];
  } else if (from.kind === "float") {
    if (to.kind === "float" && to.bits !== from.bits) return from.bits > to.bits ? ["fptrunc"] : ["fpext"];
    if (to.kind === "int") return ["fptosi", "fptoui"];
  } else if (from.kind === "ptr") {
    if (to.kind === "int") return ["ptrtoint", "ptrtoaddr"];
    if (to.kind === "ptr" && from !== to) return ["addrspacecast"];
  }
  return [];
}

function canBitcast(from: Type, to: Type): boolean {
  if (isAggregate(from) || isAggregate(to) || isScalable(from) !== isScalable(to)) return false;
  const [source, target] = [laneType(from), laneType(to)];
  if (source.kind === "opaque" || target.kind === "opaque") return true;
  if (source.kind === "ptr" || target.kind === "ptr") return source === target && laneCount(from) === laneCount(to);
  if (source.kind === "void" || target.kind === "void") return false;
  return laneCount(from) * laneBits(from) === laneCount(to) * laneBits(to);
}

function castProblem(op: Op, from: Type, to: Type): string | undefined {
  const hasSameLanes = withLaneType(from, laneType(to)) === to;
  const fitting = hasSameLanes ? conversions(laneType(from), laneType(to)) : [];
  if (op === "bitcast" ? canBitcast(from, to) : fitting.includes(op)) return undefined;
  const problem = `'${op}' cannot turn ${typeText(from)} into ${typeText(to)}`;
  if (fitting.length > 0) return `${problem}; use ${fitting.map((other) => `'${other}'`).join(" or ")}`;
  if (op === "bitcast") return `${problem}: it needs numbers or vectors of the same size`;
  return hasSameLanes ? problem : `${problem}: it keeps the number of lanes`;
}

/** An instruction or a constant expression. */
interface TypedOperation {
  readonly op: Op;
  readonly type: Type;
  readonly operands: readonly Value[];
  readonly predicate?: Predicate;
  readonly text?: string;
  readonly elementType?: Type;
  readonly indices?: readonly number[];
}

type TypeProblem = string | undefined;

interface OperandRule {
  /** How many operands it takes, if that is fixed. */
  readonly arity?: number;
  readonly check: (operation: TypedOperation, a: Type, b: Type, c: Type) => TypeProblem;
}

const NOUNS = { int: "an integer", ptr: "a pointer", vector: "a vector" };

function mustBe(op: Op, role: string, actual: Type, wanted: Type): TypeProblem {
  return actual === wanted
    ? undefined
    : `the ${role} of '${op}' must be ${typeText(wanted)}, but is ${typeText(actual)}`;
}

function mustBeKind(op: Op, role: string, actual: Type, kind: keyof typeof NOUNS): TypeProblem {
  return actual.kind === kind ? undefined : `the ${role} of '${op}' must be ${NOUNS[kind]}, but is ${typeText(actual)}`;
}

const gives = ({ op, type }: TypedOperation, wanted: Type): TypeProblem => mustBe(op, "result", type, wanted);
const isPointer = (op: Op, type: Type): TypeProblem => mustBeKind(op, "address", type, "ptr");

function isSized(type: Type): boolean {
  if (type.kind === "opaque") return !/^(%|token$|label$|metadata$)/.test(type.text);
  return type.kind === "array" ? isSized(type.element) : type.kind !== "void" && type.kind !== "function";
}

function mustBeSized(op: Op, type: Type): TypeProblem {
  return isSized(type) ? undefined : `'${op}' needs a type with a size, and ${typeText(type)} has none`;
}

/** For the message when integers and floats are confused. */
const COUNTERPARTS: readonly (readonly [Op, Op])[] = [
  ["add", "fadd"],
  ["sub", "fsub"],
  ["mul", "fmul"],
  ["sdiv", "fdiv"],
  ["udiv", "fdiv"],
  ["srem", "frem"],
  ["urem", "frem"],
  ["icmp", "fcmp"],
];

function wrongLanes(op: Op, wanted: "int" | "float", type: Type): string {
  const { kind } = laneType(type);
  const pair = COUNTERPARTS.find((ops) => ops.includes(op));
  let other: Op | undefined;
  if (kind === "int" || kind === "float") other = pair?.[kind === "int" ? 0 : 1];
  else if (kind === "ptr" && (op === "add" || op === "sub")) other = "getelementptr";
  const hint = other ? `; use '${other}'` : "";
  return `'${op}' works on ${wanted === "int" ? "integers" : "floats"}, not on ${typeText(type)}${hint}`;
}

function arithmetic(kind: "int" | "float", arity: number): OperandRule {
  return {
    arity,
    check({ op, type, operands }) {
      if (laneType(type).kind !== kind) return wrongLanes(op, kind, type);
      for (const operand of operands) if (operand.type !== type) return mustBe(op, "operand", operand.type, type);
      return undefined;
    },
  };
}

function checkComparison(operation: TypedOperation, a: Type, b: Type): TypeProblem {
  const { op, predicate = "" } = operation;
  const { kind } = laneType(a);
  const isInteger = op === "icmp";
  if (isInteger ? kind !== "int" && kind !== "ptr" : kind !== "float") {
    return wrongLanes(op, isInteger ? "int" : "float", a);
  }
  if (!(isInteger ? INT_PREDICATES : FLOAT_PREDICATES).has(predicate)) return `'${op}' has no predicate '${predicate}'`;
  return mustBe(op, "second operand", b, a) ?? gives(operation, withLaneType(a, I1));
}

function checkSelect(operation: TypedOperation, condition: Type, a: Type, b: Type): TypeProblem {
  if (a !== b) return `both choices of 'select' must have one type, but they are ${typeText(a)} and ${typeText(b)}`;
  const wanted = condition.kind === "vector" ? withLaneType(a, I1) : I1;
  return mustBe("select", "condition", condition, wanted) ?? gives(operation, a);
}

function checkShuffle(operation: TypedOperation, a: Type, b: Type): TypeProblem {
  const { op, indices = [] } = operation;
  if (a.kind !== "vector") return mustBeKind(op, "first operand", a, "vector");
  const stray = indices.find((index) => index < -1 || index >= 2 * a.length);
  if (stray !== undefined) return `the mask picks lane ${stray}, but the operands have lanes 0 to ${2 * a.length - 1}`;
  return mustBe(op, "second operand", b, a) ?? gives(operation, vectorType(indices.length, a.element, a.scalable));
}

function checkPath({ op, indices = [] }: TypedOperation, aggregate: Type, member: Type): TypeProblem {
  if (!isAggregate(aggregate)) return `'${op}' works on structs and arrays, not on ${typeText(aggregate)}`;
  const wanted = indices.length > 0 ? memberAt(aggregate, indices) : undefined;
  return wanted ? mustBe(op, "member", member, wanted) : `${typeText(aggregate)} has no member ${indices.join(", ")}`;
}

function checkAddressPath(elementType: Type, path: readonly Value[]): TypeProblem {
  let outer = elementType;
  for (const index of path) {
    const field = outer.kind === "struct" ? uniformInt(index) : 0n;
    if (field === undefined) return `a field of ${typeText(outer)} must be picked by a constant`;
    if (outer.kind === "struct" && laneType(index.type) !== I32) {
      return `a field of ${typeText(outer)} must be picked by an i32, not by ${typeText(index.type)}`;
    }
    const inner = memberType(outer, Number(field));
    if (!inner && outer.kind === "struct") return `${typeText(outer)} has no field ${field}`;
    if (!inner) return `'getelementptr' has too many indices: ${typeText(outer)} has no members to step into`;
    outer = inner;
  }
  return undefined;
}

function checkAddress(operation: TypedOperation, base: Type): TypeProblem {
  const { op, operands, elementType = VOID } = operation;
  if (laneType(base).kind !== "ptr") return mustBeKind(op, "base", base, "ptr");
  let shape = base;
  for (let position = 1; position < operands.length; position++) {
    const { type } = operands[position]!;
    if (laneType(type).kind !== "int") return mustBeKind(op, "index", type, "int");
    if (type.kind !== "vector") continue;
    if (shape.kind === "vector" && laneCount(shape) !== type.length) return `the vectors of '${op}' differ in length`;
    shape = type;
  }
  return (
    (operands.length > 1 ? mustBeSized(op, elementType) : undefined) ??
    (operands.length > 2 ? checkAddressPath(elementType, operands.slice(2)) : undefined) ??
    gives(operation, withLaneType(shape, laneType(base)))
  );
}

function checkCall(operation: TypedOperation, callee: Type): TypeProblem {
  const { op, operands, elementType: signature } = operation;
  if (signature?.kind !== "function") return `'${op}' needs a function type`;
  const { params, variadic, returns } = signature;
  const count = operands.length - 1;
  if (variadic ? count < params.length : count !== params.length) {
    return `${typeText(signature)} takes ${variadic ? "at least " : ""}${params.length} arguments, but is given ${count}`;
  }
  const wrong = params.findIndex((param, index) => operands[index + 1]!.type !== param);
  if (wrong >= 0) {
    return `argument ${wrong + 1} is ${typeText(operands[wrong + 1]!.type)}, but the callee is ${typeText(signature)}`;
  }
  return mustBeKind(op, "callee", callee, "ptr") ?? gives(operation, returns);
}

function checkSwitch({ op, operands }: TypedOperation, type: Type): TypeProblem {
  if (type.kind !== "int") return mustBeKind(op, "value", type, "int");
  const seen = new Set<bigint>();
  for (const choice of operands.slice(1)) {
    if (choice.type !== type) return mustBe(op, "case", choice.type, type);
    if (choice.kind !== "int") return "each case of 'switch' must be a plain integer";
    if (seen.has(choice.value)) return `'switch' has the case ${uniformInt(choice)} twice`;
    seen.add(choice.value);
  }
  return undefined;
}

function checkPhi({ op, type, operands }: TypedOperation): TypeProblem {
  const stray = operands.find((operand) => operand.type !== type);
  return stray && mustBe(op, "incoming value", stray.type, type);
}

function checkAtomicUpdate(operation: TypedOperation, address: Type, value: Type): TypeProblem {
  const { op, text = "xchg" } = operation;
  const suits =
    text === "xchg" ? !isAggregate(value) : laneType(value).kind === (text.startsWith("f") ? "float" : "int");
  if (!suits) return `'${op} ${text}' does not work on ${typeText(value)}`;
  return isPointer(op, address) ?? gives(operation, value);
}

function checkExchange(operation: TypedOperation, address: Type, old: Type, value: Type): TypeProblem {
  const { op } = operation;
  if (old.kind !== "int" && old.kind !== "ptr") return `'${op}' does not work on ${typeText(old)}`;
  return isPointer(op, address) ?? mustBe(op, "new value", value, old) ?? gives(operation, structType([old, I1]));
}

const each = (ops: readonly Op[], rule: OperandRule): Partial<Record<Op, OperandRule>> =>
  Object.fromEntries(ops.map((op) => [op, rule]));

const CAST: OperandRule = { arity: 1, check: ({ op, type }, from) => castProblem(op, from, type) };

const OF_FAMILY: Partial<Record<Family, OperandRule>> = {
  integer: arithmetic("int", 2),
  float: arithmetic("float", 2),
  compare: { arity: 2, check: checkComparison },
  cast: CAST,
};

const OF_OP: Partial<Record<Op, OperandRule>> = {
  ...each(["abs", "ctlz", "cttz", "ctpop"], arithmetic("int", 1)),
  ...each(["fshl", "fshr"], arithmetic("int", 3)),
  ...each(["fneg", "fabs", "sqrt", "floor", "ceil", "ftrunc", "roundeven"], arithmetic("float", 1)),
  ...each([...UNARY_ELEMENTARY_OPS], arithmetic("float", 1)),
  bitcast: CAST,
  select: { arity: 3, check: checkSelect },
  freeze: { arity: 1, check: gives },
  extractelement: {
    arity: 2,
    check: (o, vector, index) =>
      mustBeKind(o.op, "first operand", vector, "vector") ??
      mustBeKind(o.op, "index", index, "int") ??
      gives(o, laneType(vector)),
  },
  insertelement: {
    arity: 3,
    check: (o, vector, lane, index) =>
      mustBeKind(o.op, "first operand", vector, "vector") ??
      mustBe(o.op, "new lane", lane, laneType(vector)) ??
      mustBeKind(o.op, "index", index, "int") ??
      gives(o, vector),
  },
  shufflevector: { arity: 2, check: checkShuffle },
  extractvalue: { arity: 1, check: (o, aggregate) => checkPath(o, aggregate, o.type) },
  insertvalue: { arity: 2, check: (o, aggregate, member) => checkPath(o, aggregate, member) ?? gives(o, aggregate) },

  getelementptr: { check: checkAddress },
  alloca: {
    arity: 1,
    check: ({ op, type, elementType = VOID }, count) =>
      mustBeSized(op, elementType) ?? mustBeKind(op, "count", count, "int") ?? mustBeKind(op, "result", type, "ptr"),
  },
  ...each(["load", "va_arg"], {
    arity: 1,
    check: ({ op, type }, address) => isPointer(op, address) ?? mustBeSized(op, type),
  }),
  store: {
    arity: 2,
    check: ({ op }, value, address) => mustBeKind(op, "second operand", address, "ptr") ?? mustBeSized(op, value),
  },
  atomicrmw: { arity: 2, check: checkAtomicUpdate },
  cmpxchg: { arity: 3, check: checkExchange },
  ...each(["memcpy", "memmove"], {
    arity: 3,
    check: ({ op }, to, from, size) => isPointer(op, to) ?? isPointer(op, from) ?? mustBeKind(op, "size", size, "int"),
  }),
  memset: {
    arity: 3,
    check: ({ op }, to, byte, size) =>
      isPointer(op, to) ?? mustBe(op, "value", byte, I8) ?? mustBeKind(op, "size", size, "int"),
  },
  ...each(["lifetime.start", "lifetime.end", "va_start", "stackrestore", "indirectbr"], {
    arity: 1,
    check: ({ op }, address) => isPointer(op, address),
  }),
  stacksave: { arity: 0, check: ({ op, type }) => mustBeKind(op, "result", type, "ptr") },
  assume: { check: ({ op }, condition) => mustBe(op, "condition", condition, I1) },

  phi: { check: checkPhi },
  ...each(["call", "invoke", "callbr"], { check: checkCall }),
  br: {
    check: ({ op, operands }, condition) => (operands.length > 0 ? mustBe(op, "condition", condition, I1) : undefined),
  },
  switch: { check: checkSwitch },
};

const RULES = new Map((Object.keys(OPS) as Op[]).map((op) => [op, OF_OP[op] ?? OF_FAMILY[OPS[op].family]]));

/** What is wrong with the types of an operation's operands or result, if anything. */
export function typeProblem(operation: TypedOperation): TypeProblem {
  const { op, operands } = operation;
  const rule = RULES.get(op);
  if (!rule) return undefined;
  if (rule.arity !== undefined && rule.arity !== operands.length) {
    return `'${op}' takes ${rule.arity} operands, but has ${operands.length}`;
  }
  return rule.check(operation, operands[0]?.type ?? VOID, operands[1]?.type ?? VOID, operands[2]?.type ?? VOID);
}
