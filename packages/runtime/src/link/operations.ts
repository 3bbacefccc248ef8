// The C functions that are one operation of the IR. As such they can be inlined and vectorised, and keep a NaN's bits.
import {
  callIntrinsic,
  numberOf,
  F32,
  F64,
  Flag,
  functionType,
  I16,
  I32,
  I64,
  I8,
  PTR,
  VOID,
  withNumber,
  zeroOf,
  type Builder,
  type Op,
  type Value,
} from "@phiddle/ir";
import type { IrDefinition, IrDefinitions } from "./definition.ts";

const FLOAT_OPERATIONS: readonly (readonly [name: string, op: Op, arity: 1 | 2])[] = [
  ["sqrt", "sqrt", 1],
  ["fabs", "fabs", 1],
  ["floor", "floor", 1],
  ["ceil", "ceil", 1],
  ["trunc", "ftrunc", 1],
  ["rint", "roundeven", 1],
  ["nearbyint", "roundeven", 1],
  ["roundeven", "roundeven", 1],
  ["copysign", "copysign", 2],
  ["fmin", "minnum", 2],
  ["fmax", "maxnum", 2],
];

const floatOperations = FLOAT_OPERATIONS.flatMap(([name, op, arity]) =>
  [F64, F32].map((type): [string, IrDefinition] => [
    type === F32 ? `${name}f` : name,
    {
      types: () => [functionType(type, arity === 1 ? [type] : [type, type])],
      isPure: true,
      build: (builder, params) => builder.emit(op, type, params),
    },
  ]),
);

/** `lrint` and its kin. What is out of range gives the least `long long`, as on x86-64. */
function toInteger(stem: string, round: (builder: Builder, value: Value) => Value): [string, IrDefinition][] {
  const build: IrDefinition["build"] = (builder, [value]) => {
    const whole = round(builder, value!);
    const fits = builder.compare("olt", builder.unary("fabs", whole), numberOf(whole.type, 2 ** 63));
    const integer = builder.select(fits, builder.cast("fptosi", whole, I64), numberOf(I64, -(2n ** 63n)));
    return builder.resize(integer, builder.fn.type.returns, "sext");
  };
  return [`l${stem}`, `ll${stem}`].flatMap((name) =>
    [F64, F32].map((type): [string, IrDefinition] => [
      type === F32 ? `${name}f` : name,
      { types: () => [I32, I64].map((result) => functionType(result, [type])), isPure: true, build },
    ]),
  );
}

/** C leaves the absolute value of the least integer undefined. */
const absolute: IrDefinition = {
  types: () => [I16, I32, I64].map((type) => functionType(type, [type])),
  isPure: true,
  build: (builder, [value]) => builder.unary("abs", value!, Flag.nsw),
};

/** The number of the lowest bit that is set, from 1, or else 0. */
const firstSet: IrDefinition = {
  types: () => [I32, I64].map((type) => functionType(I32, [type])),
  isPure: true,
  build: (builder, [value]) => {
    const number = withNumber(builder, "add", builder.resize(builder.unary("cttz", value!), I32, "zext"), 1);
    return builder.select(builder.compare("eq", value!, zeroOf(value!.type)), zeroOf(I32), number);
  },
};

function trapIfLonger(builder: Builder, length: Value, room: Value): void {
  const [overflows, fits] = [builder.fn.addBlock(), builder.fn.addBlock()];
  builder.branch(builder.compare("ugt", length, room), overflows, fits);
  builder.moveTo(overflows).stop("trap", "buffer overflow detected");
  builder.moveTo(fits);
}

/** With its form under `_FORTIFY_SOURCE`, which is also told the size of the destination. */
function blockOperations(op: "memcpy" | "memmove" | "memset"): IrDefinitions {
  const source = op === "memset" ? I32 : PTR;
  const build: IrDefinition["build"] = (builder, [to, from, length, room]) => {
    if (room) trapIfLonger(builder, length!, room);
    builder.emit(op, VOID, [to!, op === "memset" ? builder.cast("trunc", from!, I8) : from!, length!]);
    return to;
  };
  return {
    [op]: { types: (size) => [functionType(PTR, [PTR, source, size])], build },
    [`__${op}_chk`]: { types: (size) => [functionType(PTR, [PTR, source, size, size])], build },
  };
}

export const OPERATIONS: IrDefinitions = {
  ...Object.fromEntries(floatOperations),
  ...Object.fromEntries(toInteger("rint", (builder, value) => builder.unary("roundeven", value))),
  ...Object.fromEntries(toInteger("round", (builder, value) => callIntrinsic(builder, "round", value.type, [value]))),
  ...Object.fromEntries(["abs", "labs", "llabs", "imaxabs"].map((name) => [name, absolute])),
  ...Object.fromEntries(["ffs", "ffsl", "ffsll"].map((name) => [name, firstSet])),
  ...blockOperations("memcpy"),
  ...blockOperations("memmove"),
  ...blockOperations("memset"),
};
