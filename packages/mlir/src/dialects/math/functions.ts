// Functions of floats: an instruction or an intrinsic where LLVM has one, and else the C library's.
import { F32, F64, laneBits, mapLanes, numberOf, poisonOf, type Builder, type Value } from "@phiddle/ir";
import { callExternal, callIntrinsic } from "../../lowering/library.ts";
import { FASTMATH } from "../arith/clauses.ts";
import { FLOATS } from "../arith/constraints.ts";
import { elementwise, family, parseTail, parseUses, uniform } from "../arith/elementwise.ts";
import type { Compute, Signature } from "../arith/elementwise.ts";
import type { Dialect } from "../dialect.ts";

function applyIntrinsic(b: Builder, name: string, args: readonly Value[], flags: number): Value {
  const { type } = args[0]!;
  return callIntrinsic(b, name, type, args, [type], flags);
}

function intrinsic(name: string): Compute {
  return ({ b }, args, flags) => applyIntrinsic(b, name, args, flags);
}

/** C has no 16-bit floats, so those go through `float`. */
function applyLibm(b: Builder, name: string, value: Value, flags: number): Value {
  const { type } = value;
  if (type === F64 || type === F32) return callExternal(b, type === F32 ? `${name}f` : name, type, [value], flags);
  return b.cast("fptrunc", applyLibm(b, name, b.cast("fpext", value, F32), flags), type);
}

function libm(name: string): Compute {
  return ({ b }, args, flags, op) => {
    if (laneBits(args[0]!.type) > F64.bits) op.decline(`on '${op.result().type.text}'`);
    return mapLanes(b, args, ([lane]) => applyLibm(b, name, lane!, flags));
  };
}

function byName(compute: (name: string) => Compute, names: string): Record<string, Compute> {
  return Object.fromEntries(names.split(" ").map((name) => [name, compute(name)]));
}

const rsqrt: Compute = ({ b }, [value], flags) =>
  b.binary("fdiv", numberOf(value!.type, 1), b.unary("sqrt", value!, flags), flags);

const sincos: Compute = ({ b }, args, flags) => ["sin", "cos"].map((name) => applyIntrinsic(b, name, args, flags));

/** `%value to [%least, %most]` */
const WITH_BOUNDS: Signature = {
  ...uniform(FLOATS, 3, FASTMATH),
  parse(p, op) {
    const value = p.use();
    p.expect("to", "[");
    const bounds = parseUses(p, 2);
    p.expect("]");
    const type = parseTail(p, op, FASTMATH);
    p.addOperands(op, [value, ...bounds], type);
    return [type];
  },
};

/** As MLIR defines it since its correction. Release 22's expansion still swaps the bounds. */
const clamp: Compute = ({ b }, [value, least, most], flags) => {
  const clamped = b.binary("maximum", b.binary("minimum", value!, most!, flags), least!, flags);
  return b.select(b.compare("ogt", least!, most!), poisonOf(clamped.type), clamped);
};

export const FUNCTIONS: Dialect["ops"] = {
  ...family(uniform(FLOATS, 1, FASTMATH), {
    absf: "fabs",
    ceil: "ceil",
    floor: "floor",
    roundeven: "roundeven",
    trunc: "ftrunc",
    sqrt: "sqrt",
    rsqrt,
    ...byName(intrinsic, "round sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10"),
    ...byName(libm, "asinh acosh atanh cbrt erf erfc expm1 log1p"),
  }),
  ...family(uniform(FLOATS, 2, FASTMATH), { copysign: "copysign", atan2: intrinsic("atan2"), powf: intrinsic("pow") }),
  fma: elementwise(uniform(FLOATS, 3, FASTMATH), intrinsic("fma")),
  sincos: elementwise(uniform(FLOATS, 1, FASTMATH, 2), sincos),
  clampf: elementwise(WITH_BOUNDS, clamp),
};
