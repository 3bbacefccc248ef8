// Partial sums. Where only the sum of a vector's lanes is used, it does not matter which lane holds what. So each such
// value becomes one full vector and a scalar, whatever its length, and the lanes are added up as late as can be.
//
//   for y { v = 0; for x { v += zext <16 x i8> a }; s += sum(v) }   =>   for y, x { v += pairs(pairs(zext a)) }; s = sum(v)
//
// Narrow terms are added in pairs, which SIMD does as it widens them. Only sums of integers are taken.
import {
  addPairs,
  Builder,
  type Instruction,
  laneBits,
  laneCount,
  laneType,
  madeBy,
  reduceByHalves,
  replaceUses,
  reversePostorder,
  slice,
  tabulate,
  type Type,
  type Value,
  vectorType,
  zeroOf,
} from "@phiddle/ir";
import { pairingsOf } from "../../narrow/idioms.ts";
import { findSumWeb, foldedVectorOf, type SumWeb } from "../../narrow/sum-web.ts";
import { LaneWidths } from "../../narrow/widths.ts";
import type { Pass } from "../../pass.ts";
import { VECTOR_BITS } from "../../target.ts";

/** Stands for the sum of the vector's lanes and the scalar. */
interface PartialSum {
  readonly vector: Value;
  readonly scalar: Value;
}

const fullVectorOf = (type: Type): Type => vectorType(VECTOR_BITS / laneBits(type), laneType(type));

/** One full vector with the same sum as a term, whose lanes are first added in pairs up to `pairings` times. */
function compress(term: Value, pairings: number, builder: Builder): Value {
  const [length, full] = [laneCount(term.type), laneCount(fullVectorOf(term.type))];
  if (length === full) return term;
  if (length % (2 * full) !== 0) {
    const padded = Math.max(full, 2 ** Math.ceil(Math.log2(length)));
    const lanes = tabulate(padded, (lane) => Math.min(lane, length));
    return compress(builder.shuffle(term, zeroOf(term.type), lanes), 0, builder);
  }
  if (pairings > 0) return compress(addPairs(builder, term), pairings - 1, builder);
  const half = length / 2;
  return compress(builder.binary("add", slice(builder, term, 0, half), slice(builder, term, half, half)), 0, builder);
}

class SumRewriter {
  readonly #widths: LaneWidths;
  readonly #sums = new Map<Value, PartialSum>();

  constructor(widths: LaneWidths) {
    this.#widths = widths;
  }

  rewrite({ members, exits }: SumWeb): void {
    for (const member of members) this.#sums.set(member, this.#emit(member));
    for (const phi of members.filter(({ op }) => op === "phi")) {
      const sum = this.#sums.get(phi) as Record<keyof PartialSum, Instruction>;
      for (const from of phi.targets) {
        const { vector, scalar } = this.#sumOf(phi.incoming(from), Builder.before(from.terminator));
        sum.vector.addIncoming(vector, from);
        sum.scalar.addIncoming(scalar, from);
      }
    }
    for (const { member, user } of exits) {
      const builder = Builder.before(user ?? member);
      const { vector, scalar } = this.#sums.get(member)!;
      replaceUses(
        member,
        builder.binary("add", reduceByHalves(builder, "add", vector), scalar),
        (each) => !user || each === user,
      );
    }
  }

  #sumOf(value: Value, builder: Builder): PartialSum {
    const known = this.#sums.get(value);
    if (known) return known;
    if (value.type.kind !== "vector") return { vector: zeroOf(fullVectorOf(value.type)), scalar: value };
    return { vector: compress(value, pairingsOf(value, this.#widths), builder), scalar: zeroOf(laneType(value.type)) };
  }

  #emit(member: Instruction): PartialSum {
    const builder = Builder.before(member);
    const { op, type } = member;
    if (op === "phi") return { vector: builder.phi(fullVectorOf(type)), scalar: builder.phi(laneType(type)) };
    const whole = foldedVectorOf(member) ?? madeBy(member, "insertelement")?.operand(1);
    if (whole) return this.#sumOf(whole, builder);
    const [a, b] = member.operands.map((operand) => this.#sumOf(operand, builder)) as [PartialSum, PartialSum];
    return { vector: builder.binary(op, a.vector, b.vector), scalar: builder.binary(op, a.scalar, b.scalar) };
  }
}

export const keepPartialSums: Pass = {
  name: "partial-sums",
  run(fn) {
    const instructions = reversePostorder(fn).flatMap((block) => block.instructions());
    const web = findSumWeb(instructions);
    if (!web) return false;
    new SumRewriter(new LaneWidths(instructions)).rewrite(web);
    return true;
  },
};
