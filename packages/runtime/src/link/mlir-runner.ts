// Adapts MLIR's declarations of the runner's functions to the host's, which take only scalars and pointers.
import { BF16, callType, declareHostFunction, F16, I16, I64, intConstant, PTR, structType, VOID } from "@phiddle/ir";
import type { Builder, IrFunction, SourceBuffer, Value } from "@phiddle/ir";
import { MLIR_RUNNER } from "../library/mlir-runner.ts";

const UNRANKED = structType([I64, PTR]);

function partsOf(builder: Builder, memref: Value, { isBare, shape, strides }: SourceBuffer): Value[] {
  if (isBare) return [memref, ...[0, ...shape, ...strides].map((size) => intConstant(I64, Number(size)))];
  return Array.from({ length: 2 + 2 * shape.length }, (_, field) => builder.extractValue(memref, field));
}

function spill(builder: Builder, parts: readonly Value[]): Value {
  const start = builder.alloca(I64, parts.length);
  parts.forEach((part, position) => builder.store(part, builder.gep(I64, start, [position])));
  return start;
}

/** The runner's descriptor has one more pointer in front of a memref's parts, which the host never reads. */
const descriptorAt = (builder: Builder, parts: Value): Value => builder.gep(PTR, parts, [-1]);

function hostArguments(builder: Builder, param: Value, position: number): Value[] {
  const source = builder.fn.source?.params[position];
  if (param.type === F16 || param.type === BF16) return [builder.cast("bitcast", param, I16)];
  if (param.type === UNRANKED) {
    return [builder.extractValue(param, 0), descriptorAt(builder, builder.extractValue(param, 1))];
  }
  if (source?.kind !== "buffer") return [param];
  return [
    intConstant(I64, source.shape.length),
    descriptorAt(builder, spill(builder, partsOf(builder, param, source))),
  ];
}

export const needsRunnerAdapter = (fn: IrFunction): boolean =>
  fn.source !== undefined && Object.hasOwn(MLIR_RUNNER, fn.name);

/** Returns the result. */
export function buildRunnerAdapter(builder: Builder): Value | undefined {
  const { module, name, params, type } = builder.fn;
  const args = params.flatMap((param, position) => hostArguments(builder, param, position));
  // Two memrefs that are compared share one rank.
  if (name.startsWith("verify") && args.length === 4) {
    const ranks = [args[0]!, args.splice(2, 1)[0]!] as const;
    builder.assume(builder.compare("eq", ...ranks), `'${name}' is given the ranks {0} and {1}`, ranks);
  }
  const result = builder.call(declareHostFunction(module, name, callType(type.returns, args)), args);
  return type.returns === VOID ? undefined : result;
}
