// Groups of instructions that SIMD does on narrower lanes than their steps need. Each is written again in the one way
// that the back end knows it by, so that only this file needs to know ranges and other spellings.
import {
  addPairs,
  type Builder,
  Flag,
  type Instruction,
  intsLike,
  laneBits,
  laneCount,
  madeBy,
  numberOf,
  pairwiseOperand,
  sequence,
  uniformInt,
  type Value,
  wideProduct,
  widen,
  withNumber,
} from "@phiddle/ir";
import { isWithin, signedRange, unsignedRange } from "../analysis/ranges.ts";
import { fitsSigned, fitsUnsigned, type Form, type LaneFacts, readAt } from "./forms.ts";

const MAX_TERMS = 64;

interface LaneType {
  readonly bits: number;
  readonly isSigned: boolean;
}

const [U8, I8, U16, I16, U32, I32] = [8, 16, 32].flatMap((bits) => [
  { bits, isSigned: false },
  { bits, isSigned: true },
]) as [LaneType, LaneType, LaneType, LaneType, LaneType, LaneType];

/** The first type, narrower than their own, that all the values fit and can be had in. */
function commonType(values: readonly Value[], types: readonly LaneType[], facts: LaneFacts): LaneType | undefined {
  const holds = ({ bits, isSigned }: LaneType, value: Value): boolean =>
    bits < laneBits(value.type) &&
    facts.floorOf(value) <= bits &&
    (isSigned ? fitsSigned : fitsUnsigned)(facts, value, bits);
  return types.find((type) => values.every((value) => holds(type, value)));
}

/** `abs(a - b)` is the greater less the smaller, which needs no bit for a sign. */
function absoluteDifference(inst: Instruction, facts: LaneFacts): Form | undefined {
  const operands = madeBy(inst.operand(0), "sub")?.operands;
  const type = operands && commonType(operands, [U8, I8, U16, I16], facts);
  if (!type) return undefined;
  const sign = type.isSigned ? "s" : "u";
  return {
    bits: type.bits,
    reads: readAt(type.bits, operands),
    emit: (builder, [a, b]) =>
      builder.binary("sub", builder.binary(`${sign}max`, a!, b!), builder.binary(`${sign}min`, a!, b!)),
  };
}

interface SumTerm {
  readonly value: Value;
  readonly isNegated: boolean;
}

/** The terms of a sum, through the additions and subtractions that nothing else uses. */
function termsOf(sum: Instruction): SumTerm[] {
  const terms: SumTerm[] = [];
  const work: SumTerm[] = [{ value: sum, isNegated: false }];
  for (const term of work) {
    const part = madeBy(term.value, "add", "sub");
    const isInner = part?.users.length === 1 && part.block === sum.block && !pairwiseOperand(part);
    if (!part || (part !== sum && !isInner) || work.length > MAX_TERMS) terms.push(term);
    else {
      const isNegated = term.isNegated !== (part.op === "sub");
      work.push({ ...term, value: part.operand(0) }, { value: part.operand(1), isNegated });
    }
  }
  return terms;
}

/** `(a + b + 1) >> 1`. Without the 1 it is less by one where the sum is odd. */
function average(inst: Instruction, facts: LaneFacts): Form | undefined {
  const sum = uniformInt(inst.operand(1)) === 1n ? madeBy(inst.operand(0), "add") : undefined;
  const terms = sum ? termsOf(sum) : [];
  const operands = terms.map(({ value }) => value).filter((value) => uniformInt(value) !== 1n);
  if (operands.length !== 2 || terms.length > 3 || terms.some(({ isNegated }) => isNegated)) return undefined;
  const type = commonType(operands, [U8, U16], facts);
  if (!type) return undefined;
  const emit = (builder: Builder, [a, b]: Value[]): Value => {
    const wide = withNumber(
      builder,
      "add",
      builder.binary("add", widen(builder, a!, false), widen(builder, b!, false)),
      1,
    );
    const mean = builder.cast("trunc", withNumber(builder, "lshr", wide, 1), a!.type);
    if (terms.length === 3) return mean;
    return builder.binary("sub", mean, withNumber(builder, "and", builder.binary("xor", a!, b!), 1));
  };
  return { bits: type.bits, reads: readAt(type.bits, operands), emit };
}

/** SIMD multiplies 64-bit lanes slowly, but has the whole product of 32-bit ones. */
function longProduct(inst: Instruction, facts: LaneFacts): Form | undefined {
  const type = laneBits(inst.type) === 64 ? commonType(inst.operands, [U32, I32], facts) : undefined;
  if (!type || facts.ranges.extensionFrom(inst, 32)) return undefined;
  return {
    bits: 64,
    reads: readAt(32, inst.operands),
    emit: (builder, [a, b]) => wideProduct(builder, a!, b!, type.isSigned),
  };
}

/** The factors of a product, or of a shift to the left, if both are signed shorts. */
function shortFactorsOf(value: Value, facts: LaneFacts): readonly Value[] | undefined {
  const shift = madeBy(value, "shl");
  const count = shift && uniformInt(shift.operand(1));
  const isScaled = shift && count !== undefined && count >= 0n && count < 15n;
  const factors = isScaled ? [shift.operand(0), numberOf(value.type, 1n << count)] : madeBy(value, "mul")?.operands;
  return factors && commonType(factors, [I16], facts) && factors;
}

const SUMMAND_TYPES = [U8, I8, I16, U16];

/** How many times running a vector's lanes can be added in pairs, by one instruction each time. */
export function pairingsOf(value: Value, facts: LaneFacts): number {
  const bits = laneBits(value.type);
  if (bits === 32 && shortFactorsOf(value, facts)) return 1;
  const type = commonType([value], SUMMAND_TYPES, facts);
  return type ? Math.log2(Math.min(bits, 32) / type.bits) : 0;
}

/** The sums of neighbouring lanes: one instruction widens them as it adds, and another multiplies them first. */
function pairwiseSum(inst: Instruction, facts: LaneFacts): Form | undefined {
  const summed = pairwiseOperand(inst);
  if (!summed) return undefined;
  const factors = shortFactorsOf(summed, facts);
  if (factors && (laneBits(inst.type) === 32 || fitsSigned(facts, inst, 32))) {
    const emit = (builder: Builder, [a, b]: Value[]): Value => addPairs(builder, wideProduct(builder, a!, b!, true));
    return { bits: 32, reads: readAt(16, factors), emit };
  }
  const type = commonType([summed], SUMMAND_TYPES, facts);
  if (!type) return undefined;
  return {
    bits: 2 * type.bits,
    reads: readAt(type.bits, [summed]),
    emit: (builder, [lanes]) => addPairs(builder, widen(builder, lanes!, type.isSigned)),
  };
}

/** A form that gives the whole result, and is the best whatever is demanded of it. */
export function idiomOf(inst: Instruction, facts: LaneFacts): Form | undefined {
  switch (inst.op) {
    case "abs":
      return absoluteDifference(inst, facts);
    case "lshr":
    case "ashr":
      return average(inst, facts);
    case "mul":
      return longProduct(inst, facts);
    case "add":
      return pairwiseSum(inst, facts);
    default:
      return undefined;
  }
}

/** What a minimum or maximum with a constant bounds, if it does so in the signed order. */
function boundedBy(value: Value, { ranges }: LaneFacts): Value | undefined {
  const bound = madeBy(value, "smin", "smax", "umin", "umax");
  if (!bound || uniformInt(bound.operand(1)) === undefined) return undefined;
  const isSigned = bound.op[0] === "s" || bound.operands.every((operand) => ranges.of(operand).least >= 0);
  return isSigned ? bound.operand(0) : undefined;
}

/** Truncation can saturate at no cost. Tighter bounds are then applied on the narrow lanes. */
export function saturatingForm(inst: Instruction, bits: number, facts: LaneFacts): Form | undefined {
  const outer = bits <= 16 && bits < laneBits(inst.type) ? boundedBy(inst, facts) : undefined;
  const value = outer && (boundedBy(outer, facts) ?? outer);
  if (!value) return undefined;
  const from = [16, 32].find(
    (width) => width >= facts.floorOf(value) && width > bits && fitsSigned(facts, value, width),
  );
  const [before, after] = [facts.ranges.of(value), facts.ranges.of(inst)];
  const limits = [unsignedRange(bits), signedRange(bits)].find((range) => isWithin(after, range));
  if (!from || from > laneBits(inst.type) || !limits || isWithin(before, limits)) return undefined;
  const [sign, flag] = limits.least < 0 ? (["s", Flag.nsw] as const) : (["u", Flag.nuw] as const);
  const emit = (builder: Builder, [wide]: Value[]): Value => {
    const clamped = withNumber(builder, "smin", withNumber(builder, "smax", wide!, limits.least), limits.most);
    let result: Value = builder.cast("trunc", clamped, intsLike(inst.type, bits), flag);
    if (after.least > Math.max(limits.least, before.least))
      result = withNumber(builder, `${sign}max`, result, after.least);
    if (after.most < Math.min(limits.most, before.most)) result = withNumber(builder, `${sign}min`, result, after.most);
    return result;
  };
  return { bits, reads: readAt(from, [value]), emit };
}

function zip(builder: Builder, a: Value, b: Value): Value {
  const lanes = laneCount(a.type);
  const indices = sequence(lanes).flatMap((lane) => [lane, lanes + lane]);
  return builder.shuffle(a, b, indices);
}

/**
 * A term that nothing else uses, as products of shorts. A constant factor takes on the term's sign, and is distributed
 * over a sum of two, which compilers make of a symmetric filter.
 */
function productsOf({ value, isNegated }: SumTerm, facts: LaneFacts): (readonly Value[])[] {
  const product = madeBy(value, "mul", "shl");
  if (product?.users.length !== 1) return [];
  const factors = shortFactorsOf(product, facts);
  if (factors && !isNegated) return [factors];
  const weight = factors || product.op === "mul" ? uniformInt((factors ?? product.operands)[1]!) : undefined;
  if (weight === undefined || weight <= -32768n || weight > 32767n) return [];
  const sum = madeBy(product.operand(0), "add", "sub");
  const parts = factors ? factors.slice(0, 1) : sum && commonType(sum.operands, [I16], facts) ? sum.operands : [];
  return parts.map((part, at) => [
    part,
    numberOf(value.type, isNegated === (at === 1 && sum!.op === "sub") ? weight : -weight),
  ]);
}

/** In a 32-bit sum, two products of shorts are one dot product of their interleaved factors. */
export function dotProductForm(inst: Instruction, facts: LaneFacts): Form | undefined {
  if ((inst.op !== "add" && inst.op !== "sub") || laneBits(inst.type) !== 32) return undefined;
  const terms = termsOf(inst).map((term) => ({ ...term, products: productsOf(term, facts) }));
  const singles = terms.filter(({ products }) => products.length === 1);
  const others = terms.filter(
    (term) => term.products.length === 0 || (term === singles[0] && singles.length % 2 === 1),
  );
  const paired = terms.flatMap((term) => (others.includes(term) ? [] : term.products));
  if (paired.length === 0) return undefined;
  const emit = (builder: Builder, operands: Value[]): Value => {
    const dots = sequence(paired.length / 2).map((pair): Value => {
      const [a, b, c, d] = operands.slice(others.length + 4 * pair) as [Value, Value, Value, Value];
      return addPairs(builder, wideProduct(builder, zip(builder, a, c), zip(builder, b, d), true));
    });
    return others.reduce(
      (sum, { isNegated }, index) => builder.binary(isNegated ? "sub" : "add", sum, operands[index]!),
      dots.reduce((sum, dot) => builder.binary("add", sum, dot)),
    );
  };
  const reads = [...others.map(({ value }) => ({ value, bits: 32 })), ...readAt(16, paired.flat())];
  return { bits: 32, reads, emit };
}
