// Convolutions and poolings: a window slides over the input. Their layouts have a letter for each dimension: `n` for
// the batch, `g` for groups, `c` and `f` for channels in and out, `m` for a multiplier, and `d`, `h` and `w` for space.
import { repeated } from "../../lists.ts";
import { affineConstant, affineDim, type AffineExpr, type AffineMap } from "../../tree/affine.ts";
import type { Operation } from "../../tree/operation.ts";
import type { Row } from "./named.ts";
import { quantized, sumOfProducts } from "./products.ts";
import { apply, castToOutput, type ScalarFunction } from "./scalar-functions.ts";

const isSpatial = (letter: string): boolean => "dhw".includes(letter);

/** One for each dimension of space. */
function factorsOf(op: Operation, attribute: "strides" | "dilations", count: number): number[] {
  const factors = op.attributes.has(attribute) ? op.integers(attribute) : repeated(1, count);
  return factors.length === count ? factors : op.fail(`expected '${attribute}' to have ${count} element(s)`);
}

const scaled = (left: AffineExpr, factor: number): AffineExpr =>
  factor === 1 ? left : { kind: "*", left, right: affineConstant(factor) };

/** The loops run over the output, and then over the rest of the window, in the window's own order. */
function sliding(input: string, window: string, output: string): Row["nest"] {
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
function convolution(name: string): Row {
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
function pooling(name: string): Row {
  const [, layout = "", kind = ""] = /^pooling_([a-z]+)_(.+)/.exec(name)!;
  return {
    inputCount: () => 2,
    nest: sliding(layout, layout.replaceAll(/[nc]/g, ""), layout),
    compute: (body, [input], output) =>
      apply(body, POOLED_BY[kind]!, output, castToOutput(body, input!, kind.endsWith("unsigned"))),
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

function byName(rowOf: (name: string) => Row, names: string): Record<string, Row> {
  return Object.fromEntries(names.match(/\w+/g)!.map((name) => [name, rowOf(name)]));
}

export const WINDOWS: Record<string, Row> = {
  conv_1d: sumOfProducts(sliding("w", "w", "w")),
  conv_2d: sumOfProducts(sliding("hw", "hw", "hw")),
  conv_3d: sumOfProducts(sliding("dhw", "dhw", "dhw")),
  ...byName(convolution, CONVOLUTIONS),
  ...byName(pooling, POOLINGS),
};
