// The named ops that work element by element.
import { range } from "../../lists.ts";
import type { Operation } from "../../tree/operation.ts";
import { isBuffer } from "../../tree/types.ts";
import { castsUnsigned, keywordOf, type Nest, type Row } from "./named.ts";
import { apply, castToOutput, isScalarFunction, type ScalarFunction } from "./scalar-functions.ts";
import { indexingMaps, numberedLoops, projection, rankOf } from "./structure.ts";

const UNARY = "abs ceil erf exp floor log negf reciprocal round rsqrt sqrt square tanh".split(" ");
const BINARY = "add sub mul div div_unsigned powf".split(" ");

function arityOf(fn: ScalarFunction): number {
  if (UNARY.includes(fn)) return 1;
  return fn === "select" ? 3 : 2;
}

/** An operand of rank 0 gives its one element to every point. */
function pointwise({ operands }: Operation): Nest {
  const rank = rankOf(operands.at(-1)!);
  const maps = operands.map((operand) => projection(rank, rankOf(operand) > 0 ? range(rank) : []));
  return { loops: numberedLoops(rank), maps };
}

function checkFunction(op: Operation, name: string): ScalarFunction {
  return isScalarFunction(name) ? name : op.fail(`has no function '${name}'`);
}

function applying(nameOf: (op: Operation) => string): Row {
  const functionOf = (op: Operation): ScalarFunction => checkFunction(op, nameOf(op));
  return {
    inputCount: (op) => arityOf(functionOf(op)),
    nest: pointwise,
    compute: (body, inputs) => apply(body, functionOf(body.op), ...inputs),
  };
}

/** Casts its inputs first. */
function casting(row: Row): Row {
  return {
    ...row,
    compute(body, inputs, output) {
      const cast = inputs.map((input) => castToOutput(body, input, castsUnsigned(body.op)));
      return row.compute(body, cast, output);
    },
  };
}

const copy = casting({ inputCount: () => 1, nest: pointwise, compute: (_, [input]) => input! });

export const ELEMENTWISE: Record<string, Row> = {
  ...Object.fromEntries([...UNARY, ...BINARY, "select"].map((name) => [name, applying(() => name)])),
  max: applying(() => "max_signed"),
  min: applying(() => "min_signed"),
  copy,
  fill: {
    ...copy,
    nest: (op) => (isBuffer(op.operand(0).type) ? op.fail("expected a scalar input") : pointwise(op)),
  },
  elementwise: {
    ...applying((op) => op.attribute("kind", "other").body),
    nest: (op) => (op.attributes.has("indexing_maps") ? { ...pointwise(op), maps: indexingMaps(op) } : pointwise(op)),
  },
  // Of older releases.
  elemwise_unary: casting(applying((op) => keywordOf(op, "fun") ?? "exp")),
  elemwise_binary: casting(applying((op) => keywordOf(op, "fun") ?? "add")),
};
