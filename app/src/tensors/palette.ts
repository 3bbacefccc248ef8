// From elements to colours. They mean the same in every card: blue is negative, red is positive, zero has the colour
// of the page, and the stronger a colour, the larger the magnitude.
import type { Tensor } from "@phiddle/protocol";
import { extent, interpolateLab, interpolateNumber, piecewise, quantize, rgb, type RGBColor } from "d3";
import type { Theme } from "../theme/store.ts";
import { specialAt, type SpecialValue, type Statistics } from "./elements.ts";

const STEPS = 255;

/** Zero is near the colour of the page, so that it recedes in both themes. */
const DIVERGING: Readonly<Record<Theme, string[]>> = {
  light: ["#1d4f9c", "#6fa8dc", "#f3f2f0", "#f0936e", "#ae1c2e"],
  dark: ["#8fcaff", "#3670b8", "#262a33", "#b8493f", "#ffab8f"],
};

/** None of these is on the scale. */
export const SPECIAL_COLOURS: Readonly<Record<SpecialValue, RGBColor>> = {
  nan: rgb("#f231c6"),
  inf: rgb("#ff8a00"),
  "-inf": rgb("#00e0f0"),
  poison: rgb("#9d4dff"),
  undef: rgb("#8b909b"),
};

/** Plain data, as a closure would be too slow to call for each pixel of each frame. */
export interface ColourScale {
  readonly colours: readonly RGBColor[];
  /** The largest magnitude. It is the unit of `low`, since the span of two doubles may not be one. */
  readonly reach: number;
  readonly low: number;
  /** Steps of colour for each unit of `reach`. */
  readonly steepness: number;
}

/** The numbers of so small a tensor speak for themselves, and its colours are only tints. */
const TINY = 64;
const TINT = 0.28;

/** Elements of one sign are spread over all the tones of that sign, but for those that could pass for zero. */
const FAINTEST = 0.15;

/** The tones of the least and the greatest element, from -1 for the strongest blue to 1 for the strongest red. */
function tonesOf(low: number, high: number): [number, number] {
  if (low === high) return [low / 2, high / 2];
  return [Math.min(low, FAINTEST), Math.max(high, -FAINTEST)];
}

export interface ValueRange {
  readonly min: number;
  readonly max: number;
}

/** The smallest range that covers them all. */
export function valueRangeOf(all: readonly (Statistics | undefined)[]): ValueRange {
  const [min = 0, max = 0] = extent(all.flatMap((one) => (one ? [Number(one.min), Number(one.max)] : [])));
  return { min, max };
}

/** For `count` elements. If the signs are mixed, equal magnitudes are equally strong. */
export function colourScale({ min, max }: ValueRange, count: number, theme: Theme): ColourScale {
  const reach = Math.max(-min, max) || 1;
  const [low, high] = min < 0 && max > 0 ? [-1, 1] : [min / reach, max / reach];
  const toneAt = interpolateNumber(...tonesOf(low, high));
  const ramp: (share: number) => string = piecewise(interpolateLab, DIVERGING[theme]);
  const strength = count > TINY ? 1 : TINT;
  const colours = quantize((share) => rgb(ramp((1 + strength * toneAt(share)) / 2)), STEPS);
  return { colours, reach, low, steepness: low === high ? 0 : (STEPS - 1) / (high - low) };
}

/** The place of a finite value among the scale's colours. */
export function stepOf({ reach, low, steepness }: ColourScale, value: number): number {
  return Math.trunc((value / reach - low) * steepness + 0.5);
}

export const colourOf = (scale: ColourScale, value: number): RGBColor => scale.colours[stepOf(scale, value)]!;

/** As an element of a `Uint32Array` over an image's data. */
export function pixelOf({ r, g, b }: RGBColor): number {
  return new Uint32Array(Uint8ClampedArray.of(r, g, b, 255).buffer)[0]!;
}

export function colourAt(tensor: Tensor, index: number, scale: ColourScale): RGBColor {
  const special = specialAt(tensor, index);
  return special ? SPECIAL_COLOURS[special] : colourOf(scale, Number(tensor.elements[index]));
}

/** Black or white, whichever reads better on the colour. */
export function textColourOn({ r, g, b }: RGBColor): string {
  return 0.299 * r + 0.587 * g + 0.114 * b > 135 ? "#000" : "#fff";
}
