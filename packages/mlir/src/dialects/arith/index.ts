// The `arith` dialect.
import {
  arrayType,
  type Builder,
  laneBits,
  laneCount,
  type Op,
  type Predicate,
  type Type,
  type Value,
  widen,
  withLaneType,
  withNumber,
  zeroOf,
} from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { BufferRef } from "../../lowering/memory/buffer.ts";
import { copyOf } from "../../lowering/memory/bufferize.ts";
import { denseInitializer, nested } from "../../lowering/memory/constants.ts";
import { addConstantGlobal } from "../../lowering/memory/storage.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import { type Attribute, type AttributeOf, intAttribute } from "../../tree/attributes.ts";
import { type Operation, typesOf } from "../../tree/operation.ts";
import { BOOL, isBuffer, isSameType, type MlirType, product, scalarOf } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import {
  BOOLS,
  boolsLike,
  checkConstraint,
  checkSameShapes,
  checkSameTypes,
  type Compute,
  elementwise,
  type ElementwiseSignature,
  family,
  FIXED_INTEGER_LIKE,
  FLOAT_LIKE,
  INTEGER_LIKE,
  isSignless,
  lowerElementwise,
  parseOperands,
  parseTail,
  parseUses,
  type TypeConstraint,
  uniform,
} from "../common/elementwise.ts";
import { EXACT, FASTMATH, type FlagClause, OVERFLOW, ROUNDING_AND_FASTMATH } from "../common/flags.ts";
import { bareSpellings, type Dialect, type OpDefinition } from "../dialect.ts";
import { functionConstant } from "../func/index.ts";

// Integer divisions that round up or down. Each is undefined just where the truncating one is.

const addOneIf = (b: Builder, value: Value, condition: Value): Value =>
  b.binary("add", value, b.resize(condition, value.type, "zext"));

/** The truncated quotient, and whether it is inexact with the exact one on the given side of zero. */
function divide(b: Builder, [dividend, divisor]: readonly Value[], side: "sge" | "slt"): [Value, Value] {
  const quotient = b.binary("sdiv", dividend!, divisor!);
  const isInexact = b.compare("ne", b.binary("mul", quotient, divisor!), dividend!);
  const isOnSide = b.compare(side, b.binary("xor", dividend!, divisor!), zeroOf(quotient.type));
  return [quotient, b.binary("and", isInexact, isOnSide)];
}

export const ceilDivideSigned: Compute = ({ b }, args) => addOneIf(b, ...divide(b, args, "sge"));

export const floorDivideSigned: Compute = ({ b }, args) => {
  const [quotient, isTooHigh] = divide(b, args, "slt");
  return b.binary("sub", quotient, b.resize(isTooHigh, quotient.type, "zext"));
};

export const ceilDivideUnsigned: Compute = ({ b }, [dividend, divisor]) => {
  const quotient = b.binary("udiv", dividend!, divisor!);
  return addOneIf(b, quotient, b.compare("ne", b.binary("mul", quotient, divisor!), dividend!));
};

// The ops whose operands have the type of their result.

/** The low and the high half of the whole product. */
function extendedProduct(isSigned: boolean): Compute {
  return ({ b }, [left, right]) => {
    const { type } = left!;
    const whole = b.binary("mul", widen(b, left!, isSigned), widen(b, right!, isSigned));
    return [b.cast("trunc", whole, type), b.cast("trunc", withNumber(b, "lshr", whole, laneBits(type)), type)];
  };
}

const WITH_CARRY: ElementwiseSignature = {
  operands: [INTEGER_LIKE, INTEGER_LIKE],
  results: [INTEGER_LIKE, BOOLS],
  parse(p, op) {
    const sum = parseOperands(p, op, 2);
    p.expect(",");
    return [sum, p.type()];
  },
  verify: (op) => checkSameTypes(op, typesOf([...op.operands, op.result()]), "of {lhs, rhs, sum}"),
};

const sumAndCarry: Compute = ({ b }, [left, right]) => {
  const sum = b.binary("add", left!, right!);
  return [sum, b.compare("ult", sum, left!)];
};

const ARITHMETIC: Dialect["ops"] = {
  ...family(uniform(INTEGER_LIKE, 2, OVERFLOW), { addi: "add", subi: "sub", muli: "mul", shli: "shl" }),
  ...family(uniform(INTEGER_LIKE, 2, EXACT), { divsi: "sdiv", divui: "udiv", shrsi: "ashr", shrui: "lshr" }),
  ...family(uniform(INTEGER_LIKE, 2), {
    andi: "and",
    ori: "or",
    xori: "xor",
    remsi: "srem",
    remui: "urem",
    minsi: "smin",
    minui: "umin",
    maxsi: "smax",
    maxui: "umax",
    ceildivsi: ceilDivideSigned,
    ceildivui: ceilDivideUnsigned,
    floordivsi: floorDivideSigned,
  }),
  ...family(uniform(INTEGER_LIKE, 2, undefined, 2), {
    mulsi_extended: extendedProduct(true),
    mului_extended: extendedProduct(false),
  }),
  addui_extended: elementwise(WITH_CARRY, sumAndCarry),
  ...family(uniform(FLOAT_LIKE, 1, FASTMATH), { negf: "fneg" }),
  ...family(uniform(FLOAT_LIKE, 2, FASTMATH), {
    addf: "fadd",
    subf: "fsub",
    mulf: "fmul",
    divf: "fdiv",
    remf: "frem",
    minimumf: "minimum",
    maximumf: "maximum",
    minnumf: "minnum",
    maxnumf: "maxnum",
  }),
};

// Conversions from one type of number to another.

/** Whether one type of lane may be cast to another. */
type CastRule = (from: MlirType, to: MlirType) => boolean;

/** Unlike other ops, some casts take memrefs. */
const laneOf = (type: MlirType): MlirType => ("element" in type ? type.element : type);
const widthOf = (lane: MlirType): number => laneBits(plainType(lane));

const always: CastRule = () => true;
const widens: CastRule = (from, to) => widthOf(from) < widthOf(to);
const narrows: CastRule = (from, to) => widens(to, from);
const keepsWidth: CastRule = (from, to) => widthOf(from) === widthOf(to);
export const crossesIndex: CastRule = (from, to) => (from.kind === "index") !== (to.kind === "index");

export function castSignature(
  from: TypeConstraint,
  to: TypeConstraint,
  isCompatible: CastRule,
  clause?: FlagClause,
): ElementwiseSignature {
  return {
    operands: [from],
    results: [to],
    clause,
    parse(p, op) {
      parseOperands(p, op, 1, clause);
      p.expect("to");
      return [p.type()];
    },
    verify(op) {
      const [source, target] = [op.operand(0).type, op.result().type];
      if (isCompatible(laneOf(source), laneOf(target))) return;
      op.fail(`operand type '${source.text}' and result type '${target.text}' are cast incompatible`);
    },
  };
}

const targetType = (op: Operation, value: Value): Type => withLaneType(value.type, plainType(laneOf(op.result().type)));

function convert(name: Op): Compute {
  return ({ b }, [value], flags, op) => b.cast(name, value!, targetType(op, value!), flags);
}

export function resize(extend: "sext" | "zext"): Compute {
  return ({ b }, [value], _flags, op) => b.resize(value!, targetType(op, value!), extend);
}

const INDEX_CASTABLE: TypeConstraint = {
  description: "signless-integer-like or memref of signless-integer",
  accepts: (type) => INTEGER_LIKE.accepts(laneOf(type)),
};

const BIT_CASTABLE: TypeConstraint = {
  description: "signless-integer-or-float-like or memref of signless-integer or float",
  accepts: (type) => isSignless(laneOf(type)) || laneOf(type).kind === "float",
};

const CASTS: Dialect["ops"] = {
  ...family(castSignature(FIXED_INTEGER_LIKE, FIXED_INTEGER_LIKE, widens), {
    extsi: convert("sext"),
    extui: convert("zext"),
  }),
  ...family(castSignature(FIXED_INTEGER_LIKE, FIXED_INTEGER_LIKE, narrows, OVERFLOW), { trunci: convert("trunc") }),
  ...family(castSignature(FLOAT_LIKE, FLOAT_LIKE, widens, FASTMATH), { extf: convert("fpext") }),
  ...family(castSignature(FLOAT_LIKE, FLOAT_LIKE, narrows, ROUNDING_AND_FASTMATH), { truncf: convert("fptrunc") }),
  ...family(castSignature(FIXED_INTEGER_LIKE, FLOAT_LIKE, always), {
    sitofp: convert("sitofp"),
    uitofp: convert("uitofp"),
  }),
  ...family(castSignature(FLOAT_LIKE, FIXED_INTEGER_LIKE, always), {
    fptosi: convert("fptosi"),
    fptoui: convert("fptoui"),
  }),
  ...family(castSignature(BIT_CASTABLE, BIT_CASTABLE, keepsWidth), { bitcast: convert("bitcast") }),
  ...family(castSignature(INDEX_CASTABLE, INDEX_CASTABLE, crossesIndex), {
    index_cast: resize("sext"),
    index_castui: resize("zext"),
  }),
};

// Comparisons, and the choice that they lead to.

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

function comparison(constraint: TypeConstraint, predicates: readonly Predicate[], clause?: FlagClause): OpDefinition {
  const predicateOf = (op: Operation): Predicate =>
    predicates[op.integer("predicate")] ??
    op.fail(`attribute 'predicate' failed to satisfy constraint: a number from 0 to ${predicates.length - 1}`);
  const signature: ElementwiseSignature = {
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

const cmpi = comparison(INTEGER_LIKE, INTEGER_PREDICATES);
const cmpf = comparison(FLOAT_LIKE, FLOAT_PREDICATES, FASTMATH);

/** One `i1` chooses between whole values of any type, and a vector of them lane by lane. */
const select: OpDefinition = {
  isElementwise: true,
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

// `arith.constant`: a number, a vector, or a tensor, which lives in a constant global.

const valueOf = (op: Operation): Attribute => op.attributes.get("value") ?? op.fail("requires attribute 'value'");

/** Older releases had one `constant`, for functions too. */
const isFunction = (op: Operation): boolean => valueOf(op).kind === "symbol";

function typeOfValue(op: Operation): MlirType {
  const value = valueOf(op);
  const type = "type" in value && value.kind !== "type" ? value.type : undefined;
  return type ?? op.fail("value must be an integer, float, or elements attribute");
}

/** Each use of a constant is walked whole, so one with more lanes than this is put in a register once. */
const MAX_INLINE_LANES = 256;

function lowerDense(cx: Lowering, dense: AttributeOf<"dense">): Value | BufferRef {
  const { type } = dense;
  const { module } = cx.fn;
  if (!isBuffer(type)) {
    const vector = nested(plainType(type), dense.elements);
    return laneCount(vector.type) > MAX_INLINE_LANES ? cx.b.emit("bitcast", vector.type, [vector]) : vector;
  }
  const array = arrayType(product(type.shape as number[]), plainType(type.element));
  const initializer = denseInitializer(module, array, dense);
  return new BufferRef(type, addConstantGlobal(module, "constant", initializer, module.layout.alignOf(array)));
}

/** Says what is unsupported about a value that the parser kept as text. */
function describeUnread(value: Attribute, type: MlirType): string {
  if (value.kind !== "other" || value.name === "dense" || value.name === "number") return `of '${type.text}'`;
  return value.name === "dense_resource"
    ? "with a resource that the file does not hold"
    : `with a '${value.name}' value`;
}

const constant: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    if (p.isAt("@")) return functionConstant.parse(p, op);
    op.attributes.set("value", p.attribute());
    return [typeOfValue(op)];
  },
  verify(op, symbols) {
    if (isFunction(op)) return functionConstant.verify?.(op, symbols);
    checkCounts(op, 0, 1);
    const { type } = op.result();
    if (!isSameType(type, typeOfValue(op))) op.fail("failed to verify that all of {value, result} have same type");
    const lane = scalarOf(type);
    if (lane.kind === "int" && lane.sign !== "") op.fail("integer return type must be signless");
  },
  lower(op, cx) {
    const value = valueOf(op);
    if (isFunction(op)) functionConstant.lower(op, cx);
    else if (value.kind === "dense") cx.define(op.result(), lowerDense(cx, value));
    else if ("constant" in value) cx.define(op.result(), value.constant);
    else op.unsupported(describeUnread(value, op.result().type));
  },
};

const ops = { ...ARITHMETIC, ...CASTS, cmpf, cmpi, constant, select };

export const arith: Dialect = {
  name: "arith",
  ops,
  lacking: ["scaling_extf", "scaling_truncf"],
  spellings: {
    ...bareSpellings(ops),
    "arith.minf": "minimumf",
    "arith.maxf": "maximumf",
    minf: "minimumf",
    maxf: "maximumf",
    and: "andi",
    or: "ori",
    xor: "xori",
    divi_signed: "divsi",
    divi_unsigned: "divui",
    divis: "divsi",
    diviu: "divui",
    remi_signed: "remsi",
    remi_unsigned: "remui",
    remis: "remsi",
    remiu: "remui",
    ceildivi_signed: "ceildivsi",
    floordivi_signed: "floordivsi",
    shift_left: "shli",
    shift_right_signed: "shrsi",
    shift_right_unsigned: "shrui",
    sexti: "extsi",
    zexti: "extui",
    fpext: "extf",
    fptrunc: "truncf",
  },
};
