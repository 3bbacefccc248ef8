// Reductions and scans: cycles that combine a term from each iteration with one associative operator.
//
//   s += a[i]                 each lane sums its own terms, and the lanes are summed after the loop
//   b[i] = s += a[i]          each vector is scanned by shifts of 1, 2, ... lanes (Hillis and Steele), and then gets the
//                             total of those before it
import {
  concatenate,
  type Instruction,
  intRange,
  laneBits,
  numberOf,
  type Op,
  slice,
  tabulate,
  type Value,
  vectorType,
} from "@phiddle/ir";
import { COST, scalarCost, VECTOR_BITS, vectorsFor } from "../../target.ts";
import { nextOf } from "../flat-loop.ts";
import { type Cycle, foldLanes } from "./cycle.ts";

export interface Chain {
  readonly phi: Instruction;
  readonly links: readonly Instruction[];
  readonly op: Op;
}

const IDENTITIES: Partial<Record<Op, number>> = { add: 0, xor: 0, mul: 1, fadd: -0, fmul: 1 };

export function identityOf(op: Op, bits: number): number | bigint | undefined {
  if (op === "or" || op === "umax") return 0;
  if (op === "and" || op === "umin") return -1;
  if (op === "smin" || op === "smax") return intRange(bits, true)[op === "smin" ? "most" : "least"];
  return IDENTITIES[op];
}

export function reduction(chain: Chain): Cycle {
  const { phi, links, op } = chain;
  const isIntegerSum = links.every((link) => link.op === "add" || link.op === "sub");
  return {
    phis: [phi],
    links,
    isIntegerSum,
    overhead: () => 0,
    registers: (lanes) => (isIntegerSum ? 1 : vectorsFor(lanes, laneBits(phi.type))),
    write(body) {
      const { entry, lanes } = body;
      const [initial, identity] = [body.initialOf(phi), IDENTITIES[op]];
      // The other operators are idempotent, so every lane can start from the initial value.
      const partials = body.carry(
        identity === undefined
          ? entry.splat(initial, lanes)
          : entry.insertElement(numberOf(vectorType(lanes, phi.type), identity), initial, 0),
      );
      partials.close(body.writeLinks(phi, partials.phi, links));
      return (after) => ({
        values: [foldLanes(partials.final(), (left, right) => after.binary(op, left, right), after)],
      });
    },
  };
}

/** The operator must have an identity. */
export function scan({ phi, links, op }: Chain): Cycle {
  const bits = laneBits(phi.type);
  const identity = identityOf(op, bits)!;
  const lengthFor = (lanes: number): number => Math.min(lanes, VECTOR_BITS / bits);
  const stepCost = COST.shuffle + Math.max(...links.map(scalarCost));
  return {
    phis: [phi],
    links,
    description: "as a scan",
    overhead: (lanes) => vectorsFor(lanes, bits) * (Math.log2(lengthFor(lanes)) + 1) * stepCost,
    registers: () => 1,
    write(body) {
      const { entry, builder, lanes } = body;
      const length = lengthFor(lanes);
      const shifted = (before: Value, vector: Value, by: number): Value =>
        builder.shuffle(
          before,
          vector,
          tabulate(length, (lane) => length - by + lane),
        );
      const terms = body.writeLinks(phi, numberOf(phi.type, identity), links);
      const total = body.carry(entry.splat(body.initialOf(phi), length));
      let before: Value = total.phi;
      const parts = tabulate(lanes / length, (index) => {
        let part = slice(builder, terms, index * length, length);
        for (let by = 1; by < length; by *= 2) {
          part = builder.binary(op, part, shifted(numberOf(part.type, identity), part, by));
        }
        const inclusive = builder.binary(op, part, before);
        const exclusive = shifted(before, inclusive, 1);
        // Only this one operation waits for the vector before.
        before = builder.binary(op, before, slice(builder, part, length - 1, length, 0));
        return { inclusive, exclusive };
      });
      total.close(before);
      body.writeLinks(
        phi,
        concatenate(
          builder,
          parts.map(({ exclusive }) => exclusive),
        ),
        links,
      );
      body.define(
        nextOf(phi),
        concatenate(
          builder,
          parts.map(({ inclusive }) => inclusive),
        ),
      );
      return (after) => ({ values: [after.extractElement(total.final(), 0)] });
    },
  };
}
