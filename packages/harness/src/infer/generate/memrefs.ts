// Generates memrefs and tensors, whose types give everything but the dynamic sizes and the data.
import type { Size } from "@phiddle/ir";
import { type BufferValue, elementCount, type Fill } from "@phiddle/protocol";
import { isUnsignedDtype, TYPE_OF_DTYPE } from "@phiddle/protocol/buffers";
import { lanesOf, memrefDtype, placeMemref, type SourceMemref } from "../../values/memrefs.ts";
import { mayOverlap } from "../../values/windows.ts";
import type { BufferProfile } from "./buffer-profile.ts";
import type { GenerationContext } from "./buffers.ts";
import { fillFor } from "./config.ts";

/** Dynamic sizes are cut down until a buffer has no more elements than this. */
const MAX_ELEMENTS = 2 ** 20;
/** The limit for sizes that shape checks demand, which is higher. */
const MAX_WANTED_ELEMENTS = 2 ** 22;

/** An unranked one is given two dimensions. */
export const statedSizes = (type: SourceMemref): readonly Size[] => (type.kind === "buffer" ? type.shape : ["?", "?"]);

export const dynamicRank = (type: SourceMemref): number => statedSizes(type).filter((size) => size === "?").length;

/** The largest size at which a dimension does not run into the next larger static stride. */
function roomOf(type: SourceMemref, axis: number): number {
  const strides = type.kind === "buffer" ? type.strides.map((stride) => Math.abs(Number(stride))) : [];
  const own = strides[axis];
  return own ? Math.min(...strides.filter((other) => other > own).map((other) => Math.floor(other / own))) : Infinity;
}

const isAffordable = (sizes: Size[]): sizes is number[] =>
  sizes.every((size) => size !== "?" && size >= 0) && elementCount(sizes as number[]) <= MAX_WANTED_ELEMENTS;

/** A shape whose dynamic sizes are `wanted`, if that gives them all and is small enough, and else `size`. */
export function chooseShape(type: SourceMemref, size: number, wanted: readonly (number | undefined)[] = []): number[] {
  const stated = [...statedSizes(type), ...lanesOf(type)];
  const staticCount = elementCount(stated.filter((other) => other !== "?"));
  const largest = Math.max(1, Math.floor((MAX_ELEMENTS / staticCount) ** (1 / Math.max(1, dynamicRank(type)))));
  const fitted = stated.map((other, axis) => wanted[axis] ?? other);
  if (isAffordable(fitted)) return fitted;
  return stated.map((other, axis) => (other === "?" ? Math.min(size, largest, roomOf(type, axis)) : other));
}

function fillOf(
  type: SourceMemref,
  shape: readonly number[],
  { config, seed, layout, subscripts }: GenerationContext,
): Fill {
  const dtype = memrefDtype(type);
  const signed = fillFor(TYPE_OF_DTYPE[dtype], config.data, seed);
  const fill =
    isUnsignedDtype(dtype) && signed.low < 0 ? { ...signed, low: 0, high: signed.high - signed.low } : signed;
  const high = dtype === "index" ? Math.min(fill.high, subscripts - 1) : fill.high;
  if (mayOverlap(placeMemref(type, shape, layout).window)) return { kind: "constant", value: high };
  return dtype === "index" ? { ...fill, low: Math.max(0, Math.min(fill.low, high)), high } : fill;
}

export function generateMemref(
  type: SourceMemref,
  shape: readonly number[],
  profile: BufferProfile,
  context: GenerationContext,
): BufferValue {
  const blank = { dtype: memrefDtype(type), shape };
  const buffer = profile.isOnlyWritten ? blank : { ...blank, fill: fillOf(type, shape, context) };
  context.profiles.set(buffer, profile);
  return buffer;
}

export function explainMemref(type: SourceMemref, profile: BufferProfile): string {
  const shape = dynamicRank(type) > 0 ? "of the sizes tried, these ran the most code" : "its type gives the shape";
  return profile.isOnlyWritten ? `${shape}; a trial run only wrote it` : shape;
}
