// The functions that XLA's kernels call before XLA has supplied them. Its approximations differ in the last bits.
import { numberOf } from "../../constants.ts";
import { laneBits } from "../../types.ts";
import { both, FLOATS, type Intrinsic, shapedLike, uniform } from "./intrinsic.ts";
import { operation } from "./generic/operations.ts";

export const XLA_INTRINSICS: readonly Intrinsic[] = [
  ...(["exp", "log1p", "tanh", "erf"] as const).map((op) => operation(op, FLOATS, 1, `xla.${op}`)),
  uniform("xla.rsqrt", FLOATS, 1, (b, call) => b.binary("fdiv", numberOf(call.type, 1), b.unary("sqrt", call.arg(0)))),
  {
    name: "xla.fptrunc",
    returns: both(FLOATS, shapedLike(0)),
    params: [FLOATS],
    requires: (call) => laneBits(call.type) < laneBits(call.arg(0).type),
    build: (builder, call) => builder.cast("fptrunc", call.arg(0), call.type),
  },
];
