// Turns a call of the C library's `exp` or its kin into the operation, which folds and vectorises.
import { BINARY_ELEMENTARY_OPS, callType, F32, F64, FAST_MATH, isElementaryOp, OWN_PREFIX } from "@phiddle/ir";
import type { CombineRule } from "./rule.ts";

export const combineLibmCall: CombineRule = (call, builder) => {
  const { callee, type } = call;
  if (!callee || callee.hasBody || (type !== F32 && type !== F64)) return undefined;
  const name = callee.name.startsWith(OWN_PREFIX) ? callee.name.slice(OWN_PREFIX.length) : callee.name;
  const op = type === F32 ? /^(.*)f$/.exec(name)?.[1] : name;
  if (!op || !isElementaryOp(op)) return undefined;
  const args = call.operands.slice(1);
  const fits =
    args.length === (BINARY_ELEMENTARY_OPS.some((binary) => binary === op) ? 2 : 1) &&
    args.every((arg) => arg.type === type);
  if (!fits || callee.type !== callType(type, args)) return undefined;
  return builder.emit(op, type, args, { flags: call.flags & FAST_MATH });
};
