// Reductions and scans of vectors.
import { type Builder, concatenate, laneType, splatOf, type Value } from "@phiddle/ir";
import { inversePermutation, range } from "../../lists.ts";
import { callLlvmIntrinsic } from "../../lowering/calls.ts";
import type { Lowering } from "../../lowering/context.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import { isSameType, type MlirType, type MlirVectorType, scalarOf, vectorType } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import { combine, COMBINERS, type CombiningKind, emptyReduction, identityOf } from "../common/combining-kinds.ts";
import { fastMathFlags, parseFastMath } from "../common/flags.ts";
import { parseIntegers } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseInto, parseTrailingVector, vectorOf } from "./checks.ts";
import { checkEnclosingMask, enclosingMask } from "./masks.ts";
import { lanesAlong, pickLanes, type VectorShape } from "./shapes.ts";

// The `kind` attribute, which says how an op combines elements.

type Spellings = ReadonlyMap<string, CombiningKind>;

function spellings(kinds: readonly CombiningKind[], older: Record<string, CombiningKind>): Spellings {
  return new Map([...kinds.map((kind) => [kind, kind] as const), ...Object.entries(older)]);
}

const INTEGER_KINDS = spellings(["add", "mul", "minui", "minsi", "maxui", "maxsi", "and", "or", "xor"], {
  min: "minsi",
  max: "maxsi",
});

const FLOAT_KINDS = spellings(["add", "mul", "minnumf", "maxnumf", "minimumf", "maximumf"], {
  min: "minnumf",
  max: "maxnumf",
  minf: "minnumf",
  maxf: "maxnumf",
});

/** `<add>,` or `#vector.kind<add>,` or the older `"add",` */
function parseKind(p: Parser, op: Operation): void {
  op.attributes.set("kind", p.strippedAttribute("vector.kind"));
  p.expect(",");
}

function spellingOf(op: Operation): string {
  const attribute = op.attributes.get("kind");
  if (!attribute) return "add";
  return attribute.kind === "string" ? attribute.value : op.attribute("kind", "other").body.trim();
}

/** Fails if the op's kind does not suit its elements. */
export function kindOf(op: Operation, element: MlirType): CombiningKind {
  const spelling = spellingOf(op);
  const kind = (element.kind === "float" ? FLOAT_KINDS : INTEGER_KINDS).get(spelling);
  return kind ?? op.fail(`unsupported reduction type '${element.text}' for kind '${spelling}'`);
}

// Combining lanes

interface Maskable extends Required<Pick<OpDefinition, "parse" | "verify">> {
  maskShape(op: Operation): VectorShape;
  /** Gives the result, to which only the lanes that are set in `mask` contribute. */
  compute(op: Operation, cx: Lowering, mask: Value | undefined): Value;
}

/** An op that may stand in a `vector.mask`. */
export function maskable(definition: Maskable): OpDefinition {
  return {
    parse: definition.parse,
    verify(op, symbols) {
      definition.verify(op, symbols);
      checkEnclosingMask(op, definition.maskShape(op));
    },
    lower(op, cx) {
      const mask = enclosingMask(op);
      cx.define(op.result(), definition.compute(op, cx, mask && cx.value(mask)));
    },
  };
}

/** The last word of each `llvm.vector.reduce`. */
const REDUCERS: Record<CombiningKind, string> = {
  ...COMBINERS,
  minnumf: "fmin",
  maxnumf: "fmax",
  minimumf: "fminimum",
  maximumf: "fmaximum",
};

interface ReductionOptions {
  readonly kind: CombiningKind;
  readonly accumulator: Value | undefined;
  readonly mask: Value | undefined;
  readonly flags?: number;
}

/** Reduces all lanes to one scalar, first to last. That is the order of MLIR's own lowering, so floats round alike. */
export function reduceLanes(
  b: Builder,
  vector: Value,
  { kind, accumulator, mask, flags = 0 }: ReductionOptions,
): Value {
  const element = laneType(vector.type);
  const lanes = mask ? b.select(mask, vector, splatOf(vector.type, identityOf(kind, element))) : vector;
  const reduce = (name: string, args: Value[]): Value =>
    callLlvmIntrinsic(b, `vector.reduce.${name}`, element, args, [vector.type], element.kind === "float" ? flags : 0);
  if (element.kind === "float" && (kind === "add" || kind === "mul")) {
    return reduce(`f${kind}`, [accumulator ?? emptyReduction(kind, element), lanes]);
  }
  const reduced = reduce(REDUCERS[kind], [lanes]);
  return accumulator ? combine(b, kind, reduced, accumulator) : reduced;
}

/** Each lane of a vector into the same lane of the accumulator. */
export function accumulate(b: Builder, term: Value, { kind, accumulator, mask }: ReductionOptions): Value {
  if (!accumulator) return term;
  const combined = combine(b, kind, accumulator, term);
  return mask ? b.select(mask, combined, accumulator) : combined;
}

// The ops, which combine the elements of one vector along some of its dimensions.

const sourceOf = (op: Operation): MlirVectorType => vectorOf(op, op.operand(0));

export const reduction = maskable({
  parse(p, op) {
    parseKind(p, op);
    const operands = p.uses();
    parseFastMath(p, op);
    const types = parseInto(p, op);
    p.addOperands(op, operands, operands.length > 1 ? types : [types[0]]);
    return [types[1]];
  },
  verify(op) {
    const { shape, element } = sourceOf(op);
    checkCounts(op, Math.min(op.operands.length, 2), 1);
    if (shape.length > 1) op.fail(`unsupported reduction rank: ${shape.length}`);
    if (!isSameType(op.result().type, element))
      op.fail("failed to verify that source operand and result have same element type");
    if (op.operands[1]) checkType(op, op.operands[1], element, "accumulator");
    if (!op.attributes.has("kind")) op.fail("requires attribute 'kind'");
    kindOf(op, element);
  },
  maskShape: (op) => sourceOf(op).shape,
  compute(op, cx, mask) {
    const [source, accumulator] = cx.values(op.operands);
    const kind = kindOf(op, op.result().type);
    return reduceLanes(cx.b, source!, { kind, accumulator, mask, flags: fastMathFlags(op) });
  },
});

const keptAxes = (shape: VectorShape, reduced: readonly number[]): number[] =>
  range(shape.length).filter((axis) => !reduced.includes(axis));

function withoutAxes({ shape, element }: MlirVectorType, reduced: readonly number[]): MlirVectorType {
  const kept = shape.filter((_, axis) => !reduced.includes(axis));
  return vectorType(kept, element);
}

/** For each point of the reduced dimensions, in row-major order, the lanes that lie there. */
function slicesOf(shape: VectorShape, reduced: readonly number[]): number[][] {
  const first = lanesAlong(shape, keptAxes(shape, reduced));
  const axes = range(shape.length).filter((axis) => reduced.includes(axis));
  return lanesAlong(shape, axes).map((offset) => first.map((lane) => lane + offset));
}

export const multiReduction = maskable({
  parse(p, op) {
    parseKind(p, op);
    const operands = p.uses();
    p.attributes(op);
    parseIntegers(p, op, "reduction_dims");
    const source = parseTrailingVector(p, op);
    p.expect("to");
    const result = p.type();
    p.addOperands(op, operands, operands.length > 1 ? [source, result] : [source]);
    return [result];
  },
  verify(op) {
    const source = sourceOf(op);
    // Older releases had no accumulator.
    checkCounts(op, Math.min(op.operands.length, 2), 1);
    const reduced = op.integers("reduction_dims");
    const wrong = reduced.find((axis) => source.shape[axis] === undefined);
    if (wrong !== undefined) op.fail(`reduction dimension ${wrong} is out of range`);
    const kept = withoutAxes(source, reduced);
    const { type } = op.result();
    if (!isSameType(type, kept.shape.length > 0 ? kept : kept.element))
      op.fail(`destination type '${type.text}' is incompatible with source type '${source.text}'`);
    if (op.operands[1]) checkType(op, op.operands[1], type, "accumulator");
    kindOf(op, source.element);
  },
  maskShape: (op) => sourceOf(op).shape,
  compute(op, cx, mask) {
    const { b } = cx;
    const [source, initial] = cx.values(op.operands);
    const { type } = op.result();
    const kind = kindOf(op, scalarOf(type));
    if (type.kind !== "vector") return reduceLanes(b, source!, { kind, accumulator: initial, mask });
    let accumulator = initial;
    for (const lanes of slicesOf(sourceOf(op).shape, op.integers("reduction_dims"))) {
      const term = pickLanes(b, source!, lanes);
      accumulator = accumulate(b, term, { kind, accumulator, mask: mask && pickLanes(b, mask, lanes) });
    }
    return accumulator!;
  },
});

export const scan: OpDefinition = {
  parse(p, op) {
    parseKind(p, op);
    const operands = p.uses();
    p.attributes(op);
    const types = p.colonTypes();
    p.addOperands(op, operands, types);
    return types;
  },
  verify(op) {
    checkCounts(op, 2, 2);
    const source = sourceOf(op);
    const axis = op.integer("reduction_dim");
    if (source.shape[axis] === undefined)
      op.fail(`reduction dimension ${axis} has to be less than ${source.shape.length}`);
    const slice = withoutAxes(source, [axis]);
    checkType(op, op.operand(1), slice, "initial value");
    checkType(op, op.result(0), source, "result");
    checkType(op, op.result(1), slice, "accumulated value");
    op.attribute("inclusive", "int");
    kindOf(op, source.element);
  },
  lower(op, cx) {
    const { b } = cx;
    const { shape, element } = sourceOf(op);
    const source = cx.value(op.operand(0));
    const slices = slicesOf(shape, [op.integer("reduction_dim")]);
    // As in MLIR's lowering, only an exclusive scan reads its initial value.
    const isInclusive = op.integer("inclusive") !== 0;
    const terms = (isInclusive ? slices : slices.slice(0, -1)).map((lanes) => pickLanes(b, source, lanes));
    const totals: Value[] = [isInclusive ? terms.shift()! : cx.value(op.operand(1))];
    for (const term of terms) totals.push(combine(b, kindOf(op, element), totals.at(-1)!, term));
    const places = inversePermutation(slices.flat());
    cx.defineAll(op.results, [pickLanes(b, concatenate(b, totals), places), totals.at(-1)!]);
  },
};
