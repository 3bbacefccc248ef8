// Memrefs and tensors as buffers: the lanes of a vector element are further dimensions.
import {
  alignUp,
  arrayType,
  type DataLayout,
  Fault,
  I64,
  PTR,
  type Size,
  type SourceBuffer,
  type SourceNumbers,
  type SourceUnranked,
  structType,
  type Type,
  vectorType,
} from "@phiddle/ir";
import { type BufferValue, elementCount } from "@phiddle/protocol";
import { dtypeSize, type NumberDtype, sourceDtype, TYPE_OF_DTYPE } from "@phiddle/protocol/buffers";
import type { Port } from "./ports.ts";
import { spanOf, type StridedWindow } from "./windows.ts";

export type SourceMemref = SourceBuffer | SourceUnranked;

/** The numbers of a descriptor, in elements. */
export interface MemrefGeometry {
  readonly offset: number;
  readonly sizes: readonly number[];
  readonly strides: readonly number[];
}

export interface MemrefPlacement {
  readonly geometry: MemrefGeometry;
  /** Relative to the start of the memref's own allocation. */
  readonly window: StridedWindow;
  /** Where the base pointer points, which negative strides move from the start. */
  readonly base: number;
  /** The size of the allocation in bytes, with the padding of its last element. */
  readonly size: number;
}

export const memrefOf = ({ source }: Port): SourceMemref | undefined =>
  source?.kind === "buffer" || source?.kind === "unranked" ? source : undefined;

/** The layout of a ranked memref in Phiddle's own lowering: the base pointer, then the offset, sizes and strides. */
export const descriptorType = (rank: number): Type => structType([PTR, arrayType(1 + 2 * rank, I64)]);

export const lanesOf = ({ element }: SourceMemref): readonly number[] => element.shape ?? [];

export function memrefDtype({ element, text }: SourceMemref): NumberDtype {
  const dtype = sourceDtype(element);
  if (dtype && dtype !== "ptr" && !(dtype === "i1" && element.shape)) return dtype;
  throw new Fault("unsupported", `an input or result of the type '${text}' is not supported`);
}

/** Fills in the open strides, so that the last dimension varies fastest and no elements overlap. */
function chooseStrides(sizes: readonly number[], stated: readonly Size[]): number[] {
  let reach = Math.max(1, ...stated.map((stride, axis) => (stride === "?" ? 1 : Math.abs(stride) * sizes[axis]!)));
  const strides: number[] = [];
  for (let axis = sizes.length - 1; axis >= 0; axis--) {
    const stride = stated[axis] ?? "?";
    strides.unshift(stride === "?" ? reach : stride);
    if (stride === "?") reach *= sizes[axis]!;
  }
  return strides;
}

/** A vector lies in memory as an array of its rows, each of which may be padded. */
function rowSpacing({ lane, shape }: SourceNumbers, layout: DataLayout): number {
  return layout.allocSize(shape ? vectorType(shape.at(-1) ?? 1, lane) : lane);
}

export function elementSpacing(element: SourceNumbers, layout: DataLayout): number {
  return elementCount(element.shape?.slice(0, -1) ?? []) * rowSpacing(element, layout);
}

/** `base` is where the base pointer points. */
export function windowOf(
  type: SourceMemref,
  { offset, sizes, strides }: MemrefGeometry,
  base: number,
  layout: DataLayout,
): StridedWindow {
  const spacing = elementSpacing(type.element, layout);
  const elementSize = dtypeSize(memrefDtype(type), layout);
  const lanes = lanesOf(type);
  const rowStrides = chooseStrides(lanes.slice(0, -1), []).map((stride) => stride * rowSpacing(type.element, layout));
  const laneStrides = lanes.length > 0 ? [...rowStrides, elementSize] : [];
  return {
    shape: [...sizes, ...lanes],
    offset: base + offset * spacing,
    strides: [...strides.map((stride) => stride * spacing), ...laneStrides],
    elementSize,
  };
}

/** Lays out a memref of this shape in an allocation of its own. */
export function placeMemref(type: SourceMemref, shape: readonly number[], layout: DataLayout): MemrefPlacement {
  const sizes = shape.slice(0, shape.length - lanesOf(type).length);
  const { offset, strides } = type.kind === "buffer" ? type : ({ offset: 0, strides: [] } as const);
  const geometry = { offset: offset === "?" ? 0 : offset, sizes, strides: chooseStrides(sizes, strides) };
  const [start] = spanOf(windowOf(type, geometry, 0, layout));
  const base = Math.max(0, -start);
  const window = windowOf(type, geometry, base, layout);
  return { geometry, window, base, size: alignUp(spanOf(window)[1], elementSpacing(type.element, layout)) };
}

export function checkFit({ dtype, shape }: BufferValue, type: SourceMemref, name: string): void {
  const neededDtype = memrefDtype(type);
  const lanes = lanesOf(type);
  const sizes = type.kind === "buffer" ? type.shape : shape.slice(0, Math.max(0, shape.length - lanes.length));
  const needed = [...sizes, ...lanes];
  const fits = needed.length === shape.length && needed.every((size, axis) => size === "?" || size === shape[axis]);
  if (fits && TYPE_OF_DTYPE[dtype] === TYPE_OF_DTYPE[neededDtype]) return;
  const given = `${dtype}[${shape.join(", ")}]`;
  throw new Fault("invalid", `${name} is ${given}, but '${type.text}' needs ${neededDtype}[${needed.join(", ")}]`);
}
