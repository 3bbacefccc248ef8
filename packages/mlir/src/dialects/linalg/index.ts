// The `linalg` dialect: the table of its ops, and `linalg.index`.
import { intAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";
import { checkCounts, typeOfKind } from "../common/checks.ts";
import { yieldTo } from "../common/regions.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { broadcast, generic, map, reduce, transpose } from "./generic.ts";
import { ELEMENTWISE, namedOp, PRODUCTS, WINDOWS } from "./named.ts";
import { packOrUnpack } from "./packing.ts";
import { softmax } from "./softmax.ts";
import { countersOf, type StructuredOp } from "./structured.ts";

const NAMED_OPS = Object.entries({ ...ELEMENTWISE, ...PRODUCTS, ...WINDOWS });

const STRUCTURED: Record<string, StructuredOp> = {
  generic,
  map,
  reduce,
  transpose,
  broadcast,
  ...Object.fromEntries(NAMED_OPS.map(([name, spec]) => [name, namedOp(spec)])),
};

const BY_FULL_NAME = new Map(Object.entries(STRUCTURED).map(([name, definition]) => [`linalg.${name}`, definition]));

export const structuredDefinitionOf = ({ name }: Operation): StructuredOp | undefined => BY_FULL_NAME.get(name);

/** The op whose body an op stands directly in. */
function structuredParent(op: Operation): [Operation, StructuredOp] {
  const definition =
    BY_FULL_NAME.get(op.parent?.name ?? "") ?? op.fail("expected a structured op of 'linalg' as its parent");
  return [op.parent!, definition];
}

function counterOf(op: Operation): MlirValue {
  const [parent, definition] = structuredParent(op);
  const counters = countersOf(parent, definition.structureOf(parent));
  const dim = op.integer("dim");
  return counters[dim] ?? op.fail(`expected dim (${dim}) to be lower than the number of loops (${counters.length})`);
}

const index: OpDefinition = {
  parse(p, op) {
    op.attributes.set("dim", intAttribute(p.integer()));
    p.attributes(op);
    p.expect(":", "index");
    return [INDEX];
  },
  verify(op) {
    checkCounts(op, 0, 1);
    typeOfKind(op, op.result(), "index");
    counterOf(op);
  },
  lower: (op, cx) => cx.define(op.result(), cx.value(counterOf(op))),
};

export const linalg: Dialect = {
  name: "linalg",
  ops: {
    ...STRUCTURED,
    index,
    yield: { ...yieldTo(), verify: structuredParent },
    softmax,
    pack: packOrUnpack,
    unpack: packOrUnpack,
  },
  lacking: `
    fill_rng_2d winograd_filter_transform winograd_input_transform winograd_output_transform
    init_tensor indexed_generic tiled_loop pad_tensor conv pooling_max pooling_min pooling_sum range reshape slice
    tensor_reshape tensor_expand_shape tensor_collapse_shape expand_shape collapse_shape matmul_column_major`
    .trim()
    .split(/\s+/),
};
