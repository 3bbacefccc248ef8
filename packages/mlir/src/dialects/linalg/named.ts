// The named ops of `linalg`. Each is a `NamedOpSpec`: how many inputs it has, its loops and maps, and what its body
// computes.
import { range, repeated } from "../../lists.ts";
import type { Parser } from "../../syntax/parser.ts";
import { affineConstant, affineDim, type AffineExpr, type AffineMap } from "../../tree/affine.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isBuffer, type MlirType } from "../../tree/types.ts";
import { applyFunction, BodyBuilder, castToOutput, isScalarFunction, type ScalarFunction } from "./body.ts";
import {
  groupedOperands,
  indexingMaps,
  type InsAndOuts,
  numberedLoops,
  projection,
  rankOf,
  type Structure,
  structured,
  type StructuredOp,
} from "./structured.ts";
import { parseInsAndOuts } from "./syntax.ts";

type IndexingSpec = Pick<Structure, "loops" | "maps">;

interface NamedOpSpec {
  inputCount(op: Operation): number;
  nest(op: Operation): IndexingSpec;
  /** From an element of each input and of the output, the output's new element. */
  compute(body: BodyBuilder, inputs: MlirValue[], output: MlirValue): MlirValue;
}

/** The `x` of an attribute such as `#linalg.type_fn<x>`. */
const keywordOf = (op: Operation, attribute: string): string | undefined => op.optional(attribute, "other")?.body;

function castsUnsigned(op: Operation): boolean {
  const cast = keywordOf(op, "cast") ?? "cast_signed";
  if (!/^cast_(un)?signed$/.test(cast))
    op.fail(`expected 'cast' to be cast_signed or cast_unsigned, but got '${cast}'`);
  return cast === "cast_unsigned";
}

function operandsOf(op: Operation, spec: NamedOpSpec): InsAndOuts {
  const { inputs, outputs } = groupedOperands(op);
  const count = spec.inputCount(op);
  if (inputs.length === count && outputs.length === 1) return { inputs, outputs };
  return op.fail(`expected ${count} input(s) and 1 output, but found ${inputs.length} and ${outputs.length}`);
}

/** `(%a, %b) : type, type`, as older releases wrote `fill` and `copy`. */
function parseOlderOperands(p: Parser, op: Operation): void {
  const uses = p.list("()", () => p.use());
  p.addOperands(op, uses, p.colonTypes());
  p.setOperandGroups(op, [Math.max(0, uses.length - 1), Math.min(1, uses.length)]);
}

function parseNamed(p: Parser, op: Operation, spec: NamedOpSpec): MlirType[] {
  for (const name of ["kind", "indexing_maps"]) {
    if (!p.accept(name)) continue;
    p.expect("=");
    op.attributes.set(name, p.attribute());
  }
  if (p.isAt("(")) parseOlderOperands(p, op);
  else parseInsAndOuts(p, op);
  p.attributes(op);
  operandsOf(op, spec);
  const body = new BodyBuilder(op);
  body.yield(spec.compute(body, body.args.slice(0, -1), body.args.at(-1)!));
  return p.arrowTypes();
}

export function namedOp(spec: NamedOpSpec): StructuredOp {
  return structured(
    (p, op) => parseNamed(p, op, spec),
    (op) => ({ ...operandsOf(op, spec), ...spec.nest(op) }),
  );
}

// The named ops that work element by element.

const UNARY = "abs ceil erf exp floor log negf reciprocal round rsqrt sqrt square tanh".split(" ");
const BINARY = "add sub mul div div_unsigned powf".split(" ");

function arityOf(fn: ScalarFunction): number {
  if (UNARY.includes(fn)) return 1;
  return fn === "select" ? 3 : 2;
}

/** An operand of rank 0 gives its one element to every point. */
function pointwise({ operands }: Operation): IndexingSpec {
  const rank = rankOf(operands.at(-1)!);
  const maps = operands.map((operand) => projection(rank, rankOf(operand) > 0 ? range(rank) : []));
  return { loops: numberedLoops(rank), maps };
}

function checkFunction(op: Operation, name: string): ScalarFunction {
  return isScalarFunction(name) ? name : op.fail(`has no function '${name}'`);
}

function applying(nameOf: (op: Operation) => string): NamedOpSpec {
  const functionOf = (op: Operation): ScalarFunction => checkFunction(op, nameOf(op));
  return {
    inputCount: (op) => arityOf(functionOf(op)),
    nest: pointwise,
    compute: (body, inputs) => applyFunction(body, functionOf(body.op), ...inputs),
  };
}

/** Casts its inputs first. */
function casting(spec: NamedOpSpec): NamedOpSpec {
  return {
    ...spec,
    compute(body, inputs, output) {
      const cast = inputs.map((input) => castToOutput(body, input, castsUnsigned(body.op)));
      return spec.compute(body, cast, output);
    },
  };
}

const copy = casting({ inputCount: () => 1, nest: pointwise, compute: (_, [input]) => input! });

export const ELEMENTWISE: Record<string, NamedOpSpec> = {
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

// The matmul family: each op adds up products of two inputs.

function accumulate(body: BodyBuilder, output: MlirValue, factors: readonly MlirValue[]): MlirValue {
  return applyFunction(body, "add", output, applyFunction(body, "mul", ...factors));
}

function sumOfProducts(nest: NamedOpSpec["nest"], isUnsigned = castsUnsigned): NamedOpSpec {
  return {
    inputCount: () => 2,
    nest,
    compute(body, inputs, output) {
      const factors = inputs.map((input) => castToOutput(body, input, isUnsigned(body.op)));
      return accumulate(body, output, factors);
    },
  };
}

/** Takes a zero point for each factor after the two, and subtracts it first. */
function quantized(plainNest: NamedOpSpec["nest"]): NamedOpSpec {
  return {
    inputCount: () => 4,
    nest(op) {
      const { loops, maps } = plainNest(op);
      const scalar = projection(loops.length, []);
      return { loops, maps: maps.toSpliced(2, 0, scalar, scalar) };
    },
    compute(body, inputs, output) {
      const [left, right, leftZero, rightZero] = inputs.map((input) => castToOutput(body, input, false));
      return accumulate(body, output, [
        applyFunction(body, "sub", left!, leftZero!),
        applyFunction(body, "sub", right!, rightZero!),
      ]);
    },
  };
}

/** From the loops in order, and the subscripts of each operand. An op's own `indexing_maps` come first. */
function einsum(order: string, ...subscripts: string[]): NamedOpSpec["nest"] {
  const namesIn = (text: string): string[] => text.match(/[a-z]0?/g) ?? [];
  const loops = namesIn(order);
  const positionsIn = (text: string): number[] => namesIn(text).map((name) => loops.indexOf(name));
  const maps = subscripts.map((text) => projection(loops.length, positionsIn(text)));
  return (op) => ({ loops, maps: op.attributes.has("indexing_maps") ? indexingMaps(op) : maps });
}

function contraction(op: Operation): IndexingSpec {
  const maps = indexingMaps(op);
  return { loops: numberedLoops(maps[0]?.dims ?? 0), maps };
}

const matmul = einsum("mnk", "mk", "kn", "mn");
const batchMatmul = einsum("bmnk", "bmk", "bkn", "bmn");

export const PRODUCTS: Record<string, NamedOpSpec> = {
  dot: sumOfProducts(einsum("k", "k", "k", "")),
  matvec: sumOfProducts(einsum("mk", "mk", "k", "m")),
  vecmat: sumOfProducts(einsum("nk", "k", "kn", "n")),
  matmul: sumOfProducts(matmul),
  mmt4d: sumOfProducts(einsum("m n k m0 n0 k0", "m k m0 k0", "n k n0 k0", "m n m0 n0")),
  batch_matvec: sumOfProducts(einsum("bmk", "bmk", "bk", "bm")),
  batch_vecmat: sumOfProducts(einsum("bnk", "bk", "bkn", "bn")),
  batch_matmul: sumOfProducts(batchMatmul),
  batch_mmt4d: sumOfProducts(einsum("b m n k m0 n0 k0", "b m k m0 k0", "b n k n0 k0", "b m n m0 n0")),
  // MLIR 22 gives this one a `cast`, but always casts as signed.
  batch_reduce_matmul: sumOfProducts(einsum("bmnk", "bmk", "bkn", "mn"), () => false),
  quantized_matmul: quantized(matmul),
  quantized_batch_matmul: quantized(batchMatmul),
  contract: sumOfProducts(contraction),
  // Of older releases.
  matmul_unsigned: sumOfProducts(matmul, () => true),
  matmul_transpose_a: sumOfProducts(einsum("mnk", "km", "kn", "mn")),
  matmul_transpose_b: sumOfProducts(einsum("mnk", "mk", "nk", "mn")),
  batch_matmul_transpose_a: sumOfProducts(einsum("bmnk", "bkm", "bkn", "bmn")),
  batch_matmul_transpose_b: sumOfProducts(einsum("bmnk", "bmk", "bnk", "bmn")),
};

// Convolutions and poolings: a window slides over the input. Their layouts have a letter for each dimension: `n` for
// the batch, `g` for groups, `c` and `f` for channels in and out, `m` for a multiplier, and `d`, `h` and `w` for space.

const isSpatial = (letter: string): boolean => "dhw".includes(letter);

/** One for each dimension of space. */
function factorsOf(op: Operation, attribute: "strides" | "dilations", count: number): number[] {
  const factors = op.attributes.has(attribute) ? op.integers(attribute) : repeated(1, count);
  return factors.length === count ? factors : op.fail(`expected '${attribute}' to have ${count} element(s)`);
}

const scaled = (left: AffineExpr, factor: number): AffineExpr =>
  factor === 1 ? left : { kind: "*", left, right: affineConstant(factor) };

/** The loops run over the output, and then over the rest of the window, in the window's own order. */
function sliding(input: string, window: string, output: string): NamedOpSpec["nest"] {
  const space = input.split("").filter(isSpatial);
  const windowLoops = window.split("").map((letter) => (isSpatial(letter) ? `k${letter}` : letter));
  const loops = [...new Set([...output.split(""), ...windowLoops])];
  const counter = (loop: string): AffineExpr => affineDim(loops.indexOf(loop));
  const mapTo = (results: AffineExpr[]): AffineMap => ({ dims: loops.length, symbols: 0, results });
  return (op) => {
    const [strides, dilations] = [factorsOf(op, "strides", space.length), factorsOf(op, "dilations", space.length)];
    const subscript = (letter: string): AffineExpr => {
      const axis = space.indexOf(letter);
      if (axis < 0) return counter(letter);
      const [left, right] = [scaled(counter(letter), strides[axis]!), scaled(counter(`k${letter}`), dilations[axis]!)];
      return { kind: "+", left, right };
    };
    return {
      loops,
      maps: [input.split("").map(subscript), windowLoops.map(counter), output.split("").map(counter)].map(mapTo),
    };
  };
}

function outputChannels(filter: string): string {
  if (filter.includes("f")) return "f";
  return filter.includes("m") ? "cm" : "c";
}

/** The name gives the layouts of the input and the filter, and ends in `_q` if the op is quantized. */
function convolution(name: string): NamedOpSpec {
  const [, input = "", filter = ""] = /\dd_([a-z]+)_([a-z]+)/.exec(name)!;
  const output = input.replace("c", outputChannels(filter));
  return (name.endsWith("_q") ? quantized : sumOfProducts)(sliding(input, filter, output));
}

const POOLED_BY: Record<string, ScalarFunction> = {
  sum: "add",
  max: "max_signed",
  min: "min_signed",
  max_unsigned: "max_unsigned",
  min_unsigned: "min_unsigned",
};

/** The second input gives only the size of the window. */
function pooling(name: string): NamedOpSpec {
  const [, layout = "", kind = ""] = /^pooling_([a-z]+)_(.+)/.exec(name)!;
  return {
    inputCount: () => 2,
    nest: sliding(layout, layout.replaceAll(/[nc]/g, ""), layout),
    compute: (body, [input], output) =>
      applyFunction(body, POOLED_BY[kind]!, output, castToOutput(body, input!, kind.endsWith("unsigned"))),
  };
}

const CONVOLUTIONS = `
  conv_1d_ncw_fcw conv_1d_nwc_wcf
  conv_2d_nchw_fchw conv_2d_nhwc_fhwc conv_2d_nhwc_hwcf conv_2d_nchw_fchw_q conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf_q
  conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_nhwgc_gfhwc conv_2d_ngchw_gfchw_q conv_2d_nhwgc_gfhwc_q
  conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf conv_3d_ndhwc_dhwcf_q
  depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc depthwise_conv_1d_nwc_wcm
  depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwcm
  depthwise_conv_2d_nhwc_hwc_q depthwise_conv_2d_nhwc_hwcm_q
  depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc depthwise_conv_3d_ndhwc_dhwcm`;

const POOLINGS = `
  pooling_ncw_sum pooling_ncw_max pooling_nchw_sum pooling_nchw_max
  pooling_nwc_sum pooling_nwc_max pooling_nwc_min pooling_nwc_max_unsigned pooling_nwc_min_unsigned
  pooling_nhwc_sum pooling_nhwc_max pooling_nhwc_min pooling_nhwc_max_unsigned pooling_nhwc_min_unsigned
  pooling_ndhwc_sum pooling_ndhwc_max pooling_ndhwc_min`;

function byName(specOf: (name: string) => NamedOpSpec, names: string): Record<string, NamedOpSpec> {
  return Object.fromEntries(names.match(/\w+/g)!.map((name) => [name, specOf(name)]));
}

export const WINDOWS: Record<string, NamedOpSpec> = {
  conv_1d: sumOfProducts(sliding("w", "w", "w")),
  conv_2d: sumOfProducts(sliding("hw", "hw", "hw")),
  conv_3d: sumOfProducts(sliding("dhw", "dhw", "dhw")),
  ...byName(convolution, CONVOLUTIONS),
  ...byName(pooling, POOLINGS),
};
