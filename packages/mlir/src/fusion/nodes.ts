// The ops that fusion works on, all in one form: operands with indexing maps, and a scalar body.
import { structuredDefinitionOf } from "../dialects/linalg/index.ts";
import { BodyBuilder } from "../dialects/linalg/body.ts";
import {
  coversAll,
  elementOf,
  projection,
  rankOf,
  shapeOf,
  type Structure,
  usedIn,
} from "../dialects/linalg/structured.ts";
import { DIALECTS } from "../dialects/index.ts";
import { type AffineMap, identityMap } from "../tree/affine.ts";
import type { Attribute } from "../tree/attributes.ts";
import { type MlirBlock, type MlirValue, Operation } from "../tree/operation.ts";
import { isStatic } from "../tree/types.ts";

export interface Access {
  readonly value: MlirValue;
  readonly map: AffineMap;
}

export interface Output extends Access {
  /** Whether it gives only its sizes: no element is read, and all are written. Such a value may be the op's own result. */
  readonly isOverwritten: boolean;
}

export interface TensorNode {
  readonly op: Operation;
  readonly loops: number;
  readonly inputs: readonly Access[];
  readonly outputs: readonly Output[];
  /** Takes an element of each input and then of each output, and ends in a `linalg.yield`. */
  readonly body: MlirBlock;
}

export const isTensor = ({ type }: MlirValue): boolean => type.kind === "tensor";

const holdsNumbers = (value: MlirValue): boolean => ["int", "float", "index"].includes(elementOf(value).kind);

const isPure = ({ name, regions }: Operation): boolean =>
  regions.length === 0 && /^(arith\.|math\.|linalg\.(index|yield)$|tensor\.extract$)/.test(name);

function structuredNode(op: Operation, { inputs, outputs, loops, maps }: Structure): TensorNode | undefined {
  const body = op.region().entry;
  if (!body.operations.every(isPure)) return undefined;
  const used = usedIn(body);
  return {
    op,
    loops: loops.length,
    inputs: inputs.map((value, position) => ({ value, map: maps[position]! })),
    outputs: outputs.map((value, position) => {
      const map = maps[inputs.length + position]!;
      return { value, map, isOverwritten: coversAll(map) && !used.has(body.args[inputs.length + position]!) };
    }),
    body,
  };
}

/** For an op with no body of its own, whose one result has an element for each element of its operands. */
function elementwiseNode(op: Operation, compute: (body: BodyBuilder) => MlirValue): TensorNode {
  const loops = rankOf(op.result());
  const holder = new Operation(op.name, op.nameOrigin, undefined);
  holder.operands.push(...op.operands);
  const body = new BodyBuilder(holder);
  body.yield(compute(body));
  const inputs = op.operands.map((value) => ({
    value,
    map: isTensor(value) ? identityMap(loops) : projection(loops, []),
  }));
  const outputs = [{ value: op.result(), map: identityMap(loops), isOverwritten: true }];
  return { op, loops, inputs, outputs, body: holder.region().entry };
}

function splatValueOf(op: Operation): Attribute | undefined {
  const dense = op.attributes.get("value");
  if (dense?.kind !== "dense" || dense.bytes || dense.elements.length !== 1) return undefined;
  const [constant, type] = [dense.elements[0]!, elementOf(op.result())];
  if (constant.kind === "int") return { kind: "int", type, constant };
  return constant.kind === "float" ? { kind: "float", type, constant } : undefined;
}

export function nodeOf(op: Operation): TensorNode | undefined {
  const { name, operands, results, attributes } = op;
  if (!results.some(isTensor) || ![...operands, ...results].every(holdsNumbers)) return undefined;
  const structure = structuredDefinitionOf(op)?.structureOf(op);
  if (structure) return structuredNode(op, structure);
  if (results.length > 1) return undefined;
  const element = elementOf(op.result());
  if (DIALECTS.definitionFor(op).isElementwise) {
    return elementwiseNode(op, (body) => body.emit(name, body.args, element, attributes));
  }
  if (name === "tensor.splat" && isStatic(shapeOf(op.result()))) return elementwiseNode(op, (body) => body.args[0]!);
  const splat = name === "arith.constant" ? splatValueOf(op) : undefined;
  return splat && elementwiseNode(op, (body) => body.emit(name, [], element, [["value", splat]]));
}
