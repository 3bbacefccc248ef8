// The element types of buffers, and their elements as typed arrays.
import {
  BF16,
  F16,
  F32,
  F64,
  fromNarrowBits,
  I1,
  I16,
  I32,
  I64,
  I8,
  laneBits,
  PTR,
  toNarrowBits,
  type Type,
} from "@phiddle/ir";
import type { DataLayout, SourceNumbers } from "@phiddle/ir";
import { DTYPES, Mark, type Dtype, type Elements } from "../index.ts";

export type NumberDtype = Exclude<Dtype, "ptr">;
type FloatDtype = "f16" | "bf16" | "f32" | "f64";

export const TYPE_OF_DTYPE: Record<Dtype, Type> = {
  i1: I1,
  i8: I8,
  i16: I16,
  i32: I32,
  i64: I64,
  index: I64,
  ui8: I8,
  ui16: I16,
  ui32: I32,
  ui64: I64,
  f16: F16,
  bf16: BF16,
  f32: F32,
  f64: F64,
  ptr: PTR,
};

const ARRAY_OF_DTYPE = {
  i1: Int8Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  i64: BigInt64Array,
  index: BigInt64Array,
  ui8: Uint8Array,
  ui16: Uint16Array,
  ui32: Uint32Array,
  ui64: BigUint64Array,
  f16: Float32Array,
  bf16: Float32Array,
  f32: Float32Array,
  f64: Float64Array,
};

export const isFloatDtype = (dtype: Dtype): dtype is FloatDtype => TYPE_OF_DTYPE[dtype].kind === "float";
export const isUnsignedDtype = (dtype: Dtype): boolean => dtype.startsWith("u");
export const dtypeBits = (dtype: NumberDtype): number => laneBits(TYPE_OF_DTYPE[dtype]);
export const dtypeSize = (dtype: Dtype, layout: DataLayout): number => layout.storeSize(TYPE_OF_DTYPE[dtype]);

export function dtypeOf(type: Type): Dtype | undefined {
  return type.kind === "ptr" ? "ptr" : DTYPES.find((dtype) => TYPE_OF_DTYPE[dtype] === type);
}

/** The dtype that reads a signed one's bits as unsigned, if there is one. */
export const unsignedDtype = (dtype: Dtype): NumberDtype | undefined =>
  DTYPES.find((other): other is NumberDtype => other === `u${dtype}`);

/** The source tells `index` and the unsigned integers from the signless ones that hold them. */
export function sourceDtype({ lane, isIndex, isUnsigned }: SourceNumbers): Dtype | undefined {
  const dtype = isIndex ? "index" : dtypeOf(lane);
  return (isUnsigned && dtype && unsignedDtype(dtype)) || dtype;
}

/** The dtype that reads the same bits as signed. */
export const signedDtype = (dtype: NumberDtype): NumberDtype => dtype.replace("ui", "i") as NumberDtype;

const narrowFormat = (dtype: "f16" | "bf16"): "half" | "bfloat" => (dtype === "f16" ? "half" : "bfloat");

/** Integers wrap and floats round. */
export function packElements(dtype: NumberDtype, count: number, at: (index: number) => number | bigint): Uint8Array {
  const isNarrowFloat = dtype === "f16" || dtype === "bf16";
  const elements = isNarrowFloat ? new Uint16Array(count) : new ARRAY_OF_DTYPE[dtype](count);
  const isWide = elements instanceof BigInt64Array || elements instanceof BigUint64Array;
  for (let index = 0; index < count; index++) {
    const value = at(index);
    if (isWide) elements[index] = BigInt(value);
    else if (isNarrowFloat) elements[index] = toNarrowBits(narrowFormat(dtype), Number(value));
    else elements[index] = dtype === "i1" ? Number(value) & 1 : Number(value);
  }
  return new Uint8Array(elements.buffer);
}

/** A copy. A last, partial element is left out. */
export function unpackElements(dtype: NumberDtype, bytes: Uint8Array): Elements {
  const isNarrowFloat = dtype === "f16" || dtype === "bf16";
  const size = isNarrowFloat ? 2 : ARRAY_OF_DTYPE[dtype].BYTES_PER_ELEMENT;
  const { buffer } = bytes.slice(0, bytes.length - (bytes.length % size));
  if (isNarrowFloat)
    return Float32Array.from(new Uint16Array(buffer), (bits) => fromNarrowBits(narrowFormat(dtype), bits));
  return dtype === "i1" ? new Int8Array(buffer).map((byte) => byte & 1) : new ARRAY_OF_DTYPE[dtype](buffer);
}

/** A `Mark` for each element, or nothing if all are defined. */
export function markElements(
  dtype: NumberDtype,
  { bytes, poison, undef }: { readonly bytes: Uint8Array; readonly poison?: Uint8Array; readonly undef?: Uint8Array },
  layout: DataLayout,
): Uint8Array | undefined {
  if (!poison && !undef) return undefined;
  const size = dtypeSize(dtype, layout);
  const usedBits = dtype === "i1" ? 1 : 0xff;
  const marks = new Uint8Array(Math.floor(bytes.length / size));
  const mark = (shadow: Uint8Array | undefined, kind: number): void => {
    shadow?.forEach((bits, at) => {
      if (bits & usedBits) marks[Math.floor(at / size)] = kind;
    });
  };
  mark(undef, Mark.undef);
  mark(poison, Mark.poison);
  return marks.some((kind) => kind !== Mark.none) ? marks : undefined;
}
