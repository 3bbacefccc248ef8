// Conversions from one type of number to another.
import { laneBits, withLaneType, type Op, type Type, type Value } from "@phiddle/ir";
import { plainType } from "../../lowering/types.ts";
import type { Operation } from "../../tree/operation.ts";
import type { MlirType } from "../../tree/types.ts";
import type { Dialect } from "../dialect.ts";
import { FASTMATH, OVERFLOW, ROUNDING_AND_FASTMATH, type Clause } from "./clauses.ts";
import { FIXED_INTEGERS, FLOATS, INTEGERS, isSignless, type Constraint } from "./constraints.ts";
import { family, parseOperands, type Compute, type Signature } from "./elementwise.ts";

/** Whether one type of lane may be cast to another. */
type Compatible = (from: MlirType, to: MlirType) => boolean;

/** Unlike other ops, some casts take memrefs. */
const laneOf = (type: MlirType): MlirType => ("element" in type ? type.element : type);
const widthOf = (lane: MlirType): number => laneBits(plainType(lane));

const always: Compatible = () => true;
const widens: Compatible = (from, to) => widthOf(from) < widthOf(to);
const narrows: Compatible = (from, to) => widens(to, from);
const keepsWidth: Compatible = (from, to) => widthOf(from) === widthOf(to);
export const crossesIndex: Compatible = (from, to) => (from.kind === "index") !== (to.kind === "index");

export function cast(from: Constraint, to: Constraint, isCompatible: Compatible, clause?: Clause): Signature {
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

const INDEX_CASTABLE: Constraint = {
  description: "signless-integer-like or memref of signless-integer",
  accepts: (type) => INTEGERS.accepts(laneOf(type)),
};

const BIT_CASTABLE: Constraint = {
  description: "signless-integer-or-float-like or memref of signless-integer or float",
  accepts: (type) => isSignless(laneOf(type)) || laneOf(type).kind === "float",
};

export const CASTS: Dialect["ops"] = {
  ...family(cast(FIXED_INTEGERS, FIXED_INTEGERS, widens), { extsi: convert("sext"), extui: convert("zext") }),
  ...family(cast(FIXED_INTEGERS, FIXED_INTEGERS, narrows, OVERFLOW), { trunci: convert("trunc") }),
  ...family(cast(FLOATS, FLOATS, widens, FASTMATH), { extf: convert("fpext") }),
  ...family(cast(FLOATS, FLOATS, narrows, ROUNDING_AND_FASTMATH), { truncf: convert("fptrunc") }),
  ...family(cast(FIXED_INTEGERS, FLOATS, always), { sitofp: convert("sitofp"), uitofp: convert("uitofp") }),
  ...family(cast(FLOATS, FIXED_INTEGERS, always), { fptosi: convert("fptosi"), fptoui: convert("fptoui") }),
  ...family(cast(BIT_CASTABLE, BIT_CASTABLE, keepsWidth), { bitcast: convert("bitcast") }),
  ...family(cast(INDEX_CASTABLE, INDEX_CASTABLE, crossesIndex), {
    index_cast: resize("sext"),
    index_castui: resize("zext"),
  }),
};
