// Reductions and scans: cycles that combine a term from each iteration with one associative operator.
//
//   s += a[i]                 each lane sums its own terms, and the lanes are summed after the loop
//   b[i] = s += a[i]          each vector is scanned by shifts of 1, 2, ... lanes (Hillis and Steele), and then gets the
//                             total of those before it
import {
  addPairs,
  concatenate,
  I1,
  I16,
  I32,
  I8,
  type Instruction,
  intRange,
  laneBits,
  madeBy,
  numberOf,
  type Op,
  slice,
  tabulate,
  type Value,
  vectorType,
} from "@phiddle/ir";
import { COST, scalarCost, VECTOR_BITS, vectorsFor } from "../../target.ts";
import { nextOf } from "../flat-loop.ts";
import { isSignedShort, isWidened } from "../shorts.ts";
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

/**
 * Whether a condition's mask has lanes of 16 bits or fewer. A wider mask is cheaper to subtract from the count
 * directly.
 */
function isNarrowTest(truth: Value): boolean {
  const tests = madeBy(truth, "and", "or", "xor", "select")?.operands ?? [truth];
  return tests.some((test) => [I8, I16].some((type) => madeBy(test, "icmp")?.operand(0).type === type));
}

/** What a sum adds, if that is a narrow value or a product of two: one instruction widens those and adds them in pairs. */
function pairedTermOf({ phi, links }: Chain): Value | undefined {
  if (links.length !== 1 || links[0]!.op !== "add" || phi.type !== I32) return undefined;
  const term = links[0]!.operands.find((operand) => operand !== phi)!;
  const truth = madeBy(term, "zext", "sext")?.operand(0);
  if (truth?.type === I1) return isNarrowTest(truth) ? term : undefined;
  const factors = madeBy(term, "mul")?.operands ?? [term];
  return factors.every((factor) => isWidened(factor) || isSignedShort(factor)) ? term : undefined;
}

export function reduction(chain: Chain): Cycle {
  const { phi, links, op } = chain;
  const pairedTerm = pairedTermOf(chain);
  const lengthFor = (lanes: number): number => (pairedTerm && lanes >= 8 ? lanes / 2 : lanes);
  return {
    phis: [phi],
    links,
    pairedTerm,
    overhead: () => 0,
    registers: (lanes) => vectorsFor(lengthFor(lanes), laneBits(phi.type)),
    write(body) {
      const { entry, builder, lanes } = body;
      const length = lengthFor(lanes);
      const [initial, identity] = [body.initialOf(phi), IDENTITIES[op]];
      // The other operators are idempotent, so every lane can start from the initial value.
      const partials = body.carry(
        identity === undefined
          ? entry.splat(initial, length)
          : entry.insertElement(numberOf(vectorType(length, phi.type), identity), initial, 0),
      );
      if (length < lanes)
        partials.close(builder.binary("add", partials.phi, addPairs(builder, body.vectorOf(pairedTerm!))));
      else partials.close(body.writeLinks(phi, partials.phi, links));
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
    overhead: (lanes) => vectorsFor(lanes, bits) * (Math.log2(lengthFor(lanes)) + 0.5) * stepCost,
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
        before = slice(builder, inclusive, length - 1, length, 0);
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
