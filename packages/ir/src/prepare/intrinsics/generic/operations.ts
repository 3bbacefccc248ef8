// The arithmetic intrinsics that are operations of the IR.
import { Flag, type IntrinsicOp } from "../../../ops.ts";
import { FLOATS, IMMEDIATE_I1, type Intrinsic, INTS, RESULT, type TypeRule, uniform } from "../intrinsic.ts";

export function operation(op: IntrinsicOp, returns: TypeRule, arity: number, name: string = op): Intrinsic {
  const build: Intrinsic["build"] = (builder, { type, args, flags, argAttrs }) =>
    builder.emit(op, type, args, { flags, argAttrs });
  return { ...uniform(name, returns, arity, build), isInline: true };
}

/** Its second argument says whether one value gives poison. */
function flaggedOperation(op: IntrinsicOp, flag: number): Intrinsic {
  return {
    name: op,
    returns: INTS,
    params: [RESULT, IMMEDIATE_I1],
    isInline: true,
    build: (builder, call) =>
      builder.emit(op, call.type, [call.arg(0)], {
        flags: call.immediate(1) ? flag : 0,
        argAttrs: call.argAttrs.slice(0, 1),
      }),
  };
}

const MULTIPLY_ADD: Intrinsic = {
  ...uniform("fmuladd", FLOATS, 3, (builder, call) => {
    const flags = call.flags | Flag.contract;
    const product = builder.binary("fmul", call.arg(0), call.arg(1), flags);
    return builder.binary("fadd", product, call.arg(2), flags);
  }),
  isInline: true,
};

export const OPERATIONS: readonly Intrinsic[] = [
  ...(["smin", "smax", "umin", "umax"] as const).map((op) => operation(op, INTS, 2)),
  ...(["sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"] as const).map((op) => operation(op, INTS, 2)),
  ...(["ctpop", "ctlz", "cttz"] as const).map((op) => operation(op, INTS, 1)),
  ...(["fshl", "fshr"] as const).map((op) => operation(op, INTS, 3)),
  flaggedOperation("abs", Flag.nsw),
  flaggedOperation("ctlz", Flag.zeroIsPoison),
  flaggedOperation("cttz", Flag.zeroIsPoison),
  ...(["fabs", "sqrt", "floor", "ceil", "roundeven"] as const).map((op) => operation(op, FLOATS, 1)),
  ...(["copysign", "minnum", "maxnum", "minimum", "maximum"] as const).map((op) => operation(op, FLOATS, 2)),
  ...(["exp", "exp2", "log", "log2", "log10", "sin", "cos", "atan", "tanh"] as const).map((op) =>
    operation(op, FLOATS, 1),
  ),
  operation("pow", FLOATS, 2),
  operation("atan2", FLOATS, 2),
  operation("ftrunc", FLOATS, 1, "trunc"),
  operation("roundeven", FLOATS, 1, "rint"),
  operation("roundeven", FLOATS, 1, "nearbyint"),
  MULTIPLY_ADD,
];
