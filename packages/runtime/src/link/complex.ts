// `__muldc3` and its kin, in each way that a target returns a complex number.
import {
  arrayType,
  declareHostFunction,
  F32,
  F64,
  functionType,
  PTR,
  structFrom,
  structType,
  vectorType,
  VOID,
} from "@phiddle/ir";
import type { Builder, FloatType, Value } from "@phiddle/ir";
import type { IrDefinition, IrDefinitions } from "./definition.ts";

type ComplexOp = "mul" | "divsc" | "divdc";

function compute(builder: Builder, op: ComplexOp, operands: readonly Value[], type: FloatType): Value[] {
  const doubles = operands.map((operand) => (type === F64 ? operand : builder.cast("fpext", operand, F64)));
  const result = builder.alloca(F64, 2);
  const hostType = functionType(VOID, [F64, F64, F64, F64, PTR]);
  builder.call(declareHostFunction(builder.fn.module, `complex.${op}`, hostType), [...doubles, result]);
  const parts = [0, 1].map((index) => builder.load(F64, builder.gep(F64, result, [index])));
  return parts.map((part) => (type === F64 ? part : builder.cast("fptrunc", part, type)));
}

function complexOperation(op: ComplexOp, type: FloatType): IrDefinition {
  const operands = [type, type, type, type];
  const pairs = [structType([type, type]), arrayType(2, type), vectorType(2, type)];
  return {
    types: () => [...pairs.map((pair) => functionType(pair, operands)), functionType(VOID, [PTR, ...operands])],
    build(builder, params) {
      const { returns } = builder.fn.type;
      const parts = compute(builder, op, params.slice(-4), type);
      if (returns.kind === "vector") return builder.pack(parts);
      if (returns !== VOID) return structFrom(builder, returns, parts);
      parts.forEach((part, index) => builder.store(part, builder.gep(type, params[0]!, [index])));
      return undefined;
    },
  };
}

export const COMPLEX: IrDefinitions = {
  __mulsc3: complexOperation("mul", F32),
  __muldc3: complexOperation("mul", F64),
  __divsc3: complexOperation("divsc", F32),
  __divdc3: complexOperation("divdc", F64),
};
