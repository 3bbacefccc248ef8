// The structured ops whose bodies the text gives, and those that only move elements.
import { inversePermutation, range } from "../../lists.ts";
import type { Parser } from "../../syntax/parser.ts";
import { type AffineMap, identityMap } from "../../tree/affine.ts";
import type { Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { checkCounts, checkOperandCount, iteratorTypes } from "../common/checks.ts";
import { BodyBuilder } from "./body.ts";
import {
  checkAxes,
  checkPermutation,
  groupedOperands,
  indexingMaps,
  numberedLoops,
  projection,
  rankOf,
  structured,
  type StructuredOp,
} from "./structured.ts";
import { parseInsAndOuts, parseNamedIntegers, tensorOutputs } from "./syntax.ts";

export const generic = structured(
  (p, op) => {
    const start = p.position;
    const traits = p.isAt("{") || p.isAt("#") ? p.attribute() : p.expected("a dictionary with the indexing maps");
    if (traits.kind !== "dictionary") return p.fail("expected a dictionary with the indexing maps", p.since(start));
    for (const [name, attribute] of traits.entries) op.attributes.set(name, attribute);
    parseInsAndOuts(p, op);
    if (p.accept("attrs")) {
      p.expect("=");
      p.attributes(op);
    }
    p.region(op);
    return p.arrowTypes();
  },
  (op) => {
    // Older releases had `window` too.
    const iterators = iteratorTypes(op, ["parallel", "reduction", "window"]);
    return { ...groupedOperands(op), loops: numberedLoops(iterators.length), maps: indexingMaps(op) };
  },
);

/** The one op that the short form of `map` or `reduce` names. */
interface Payload {
  readonly name: string;
  readonly attributes: Iterable<[string, Attribute]>;
}

/** `{ arith.addf {attributes} }`, or nothing. */
function parsePayload(p: Parser): Payload | undefined {
  if (!p.accept("{")) return undefined;
  const payload = { name: p.opName(), attributes: p.isAt("{") ? p.dictionary() : [] };
  p.expect("}");
  return payload;
}

/** `{attributes} (%a: type, ...) { ... }`, of which a short form has only the attributes. */
function parseCombiner(p: Parser, op: Operation, payload: Payload | undefined, takesOutput: boolean): void {
  p.attributes(op);
  if (!payload) {
    const start = p.position;
    const args = p.list("()", () => p.argument());
    const head = p.since(start);
    const [block] = p.region(op, args).blocks;
    if (block) block.head ??= head;
    return;
  }
  const body = new BodyBuilder(op);
  const output = body.args.at(-1) ?? op.fail("expected an output");
  const inputs = body.args.slice(0, -1);
  body.yield(body.emit(payload.name, takesOutput ? [output, ...inputs] : inputs, output.type, payload.attributes));
}

export const map = structured(
  (p, op) => {
    const payload = parsePayload(p);
    parseInsAndOuts(p, op);
    parseCombiner(p, op, payload, false);
    return tensorOutputs(op);
  },
  (op) => {
    const output = op.operands.at(-1) ?? op.fail("expected an output");
    const rank = rankOf(output);
    const maps = op.operands.map(() => identityMap(rank));
    return { inputs: op.operands.slice(0, -1), outputs: [output], loops: numberedLoops(rank), maps };
  },
);

/** The map that leaves out the axes which the op's `dimensions` list. */
function withoutDimensions(op: Operation, rank: number): AffineMap {
  const dimensions = checkAxes(op, "dimensions", rank);
  const kept = range(rank).filter((axis) => !dimensions.includes(axis));
  return projection(rank, kept);
}

export const reduce = structured(
  (p, op) => {
    const payload = parsePayload(p);
    parseInsAndOuts(p, op);
    parseNamedIntegers(p, op, "dimensions");
    parseCombiner(p, op, payload, true);
    return tensorOutputs(op);
  },
  (op) => {
    const half = op.operands.length / 2;
    if (!Number.isInteger(half)) op.fail("expected as many outputs as inputs");
    const [inputs, outputs] = [op.operands.slice(0, half), op.operands.slice(half)];
    const rank = rankOf(op.operand(0));
    const maps = [...inputs.map(() => identityMap(rank)), ...outputs.map(() => withoutDimensions(op, rank))];
    return { inputs, outputs, loops: numberedLoops(rank), maps };
  },
);

/** An op that runs over its output, and takes each element from where `inputMap` says. */
function rearrangement(attribute: string, inputMap: typeof withoutDimensions): StructuredOp {
  return structured(
    (p, op) => {
      parseInsAndOuts(p, op);
      parseNamedIntegers(p, op, attribute);
      p.attributes(op);
      checkCounts(op, 2, 0);
      const body = new BodyBuilder(op);
      body.yield(body.args[0]!);
      return tensorOutputs(op);
    },
    (op) => {
      checkOperandCount(op, 2);
      const rank = rankOf(op.operand(1));
      const maps = [inputMap(op, rank), identityMap(rank)];
      return { inputs: [op.operand(0)], outputs: [op.operand(1)], loops: numberedLoops(rank), maps };
    },
  );
}

export const broadcast = rearrangement("dimensions", withoutDimensions);

export const transpose = rearrangement("permutation", (op, rank) =>
  projection(rank, inversePermutation(checkPermutation(op, "permutation", rank))),
);
