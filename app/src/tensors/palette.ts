// From elements to colours.
import type { Tensor } from "@phiddle/engine/protocol";
import { extent, interpolateLab, interpolateViridis, piecewise, quantize, rgb, type RGBColor } from "d3";
import type { Theme } from "../theme/store.ts";
import { type Oddity, oddityAt, type Statistics } from "./elements.ts";

const STEPS = 255;

/** Zero is near the colour of the page, so that it recedes in both themes. */
const DIVERGING: Readonly<Record<Theme, string[]>> = {
  light: ["#1d4f9c", "#6fa8dc", "#f3f2f0", "#f0936e", "#ae1c2e"],
  dark: ["#8fcaff", "#3670b8", "#262a33", "#b8493f", "#ffab8f"],
};

/** None of these is on either scale. */
export const ODDITY_COLOURS: Readonly<Record<Oddity, RGBColor>> = {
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
  /** Colours to a unit. */
  readonly steepness: number;
}

/** The numbers of so small a tensor speak for themselves, and its colours are only tints. */
const TINY = 64;
const TINT = 0.14;

function rampOf(theme: Theme, diverges: boolean, count: number): (share: number) => string {
  const diverging: (share: number) => string = piecewise(interpolateLab, DIVERGING[theme]);
  if (count > TINY) return diverges ? diverging : interpolateViridis;
  return (share) => diverging(0.5 + TINT * (diverges ? 2 * share - 1 : -share));
}

export interface Extent {
  readonly min: number;
  readonly max: number;
}

/** The least that covers them all. */
export function extentOf(all: readonly (Statistics | undefined)[]): Extent {
  const [min = 0, max = 0] = extent(all.flatMap((one) => (one ? [Number(one.min), Number(one.max)] : [])));
  return { min, max };
}

/** For `count` elements. It diverges around zero if the signs are mixed, with equal magnitudes equally strong. */
export function colourScale({ min, max }: Extent, count: number, theme: Theme): ColourScale {
  const diverges = (min < 0 && max > 0) || (min === 0 && max === 0);
  const reach = Math.max(-min, max) || 1;
  const ramp = rampOf(theme, diverges, count);
  const colours = quantize(ramp, STEPS).map((colour) => rgb(colour));
  const [low, high] = diverges ? [-1, 1] : [min / reach, max / reach];
  if (low === high) return { colours: [colours[(STEPS - 1) / 2]!], reach, low, steepness: 0 };
  return { colours, reach, low, steepness: (STEPS - 1) / (high - low) };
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
  const oddity = oddityAt(tensor, index);
  return oddity ? ODDITY_COLOURS[oddity] : colourOf(scale, Number(tensor.elements[index]));
}

/** Black or white, whichever reads better on the colour. */
export function inkOn({ r, g, b }: RGBColor): string {
  return 0.299 * r + 0.587 * g + 0.114 * b > 135 ? "#000" : "#fff";
}
