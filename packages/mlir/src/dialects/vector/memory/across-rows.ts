// The offsets of a gather or a scatter run on from one row to the next, where rows lie end to end.
import type { Builder, Value } from "@phiddle/ir";
import { addIndices, BufferRef, index, multiplyIndices } from "../../../lowering/buffer.ts";
import { allOf } from "../../../lowering/conditions.ts";
import { elementCount, stridedView } from "../../../lowering/storage.ts";
import { bufferType } from "../../../tree/types.ts";
import type { Place } from "./access.ts";

function positionOf(b: Builder, subscripts: readonly Value[], strides: readonly Value[]): Value {
  return subscripts.reduce((sum, at, axis) => addIndices(b, sum, multiplyIndices(b, at, strides[axis]!)), index(0));
}

function flattened(b: Builder, place: Place): Place {
  const { buffer, name, starts } = place;
  const type = bufferType("memref", ["?"], buffer.type.element, { offset: "?", strides: [1] });
  const flat = new BufferRef(type, buffer.base, buffer.offset, [elementCount(b, buffer.sizes)]);
  return { ...place, buffer: flat, name: `${name} (flattened)`, starts: [positionOf(b, starts, buffer.strides)] };
}

/** The row reaches to the end of the buffer if the strides turn out to be row-major. */
function lengthened(b: Builder, place: Place): Place {
  const { buffer, starts } = place;
  const { type, base, offset, sizes, strides } = buffer;
  const rowMajor = BufferRef.contiguous(b, bufferType("memref", type.shape, type.element), base, sizes).strides;
  const areRowMajor = strides.map((stride, axis) => b.compare("eq", stride, rowMajor[axis]!));
  const rest = b.binary("sub", elementCount(b, sizes), positionOf(b, starts.slice(0, -1), rowMajor));
  const length = b.select(allOf(b, areRowMajor), rest, sizes.at(-1)!);
  const like = bufferType("memref", type.shape.with(-1, "?"), type.element);
  return { ...place, buffer: stridedView(like, { base, offset, sizes: sizes.with(-1, length), strides }) };
}

export function acrossRows(b: Builder, place: Place): Place {
  if (place.starts.length === 1) return place;
  return place.starts.length > 1 && place.buffer.type.layout ? lengthened(b, place) : flattened(b, place);
}
