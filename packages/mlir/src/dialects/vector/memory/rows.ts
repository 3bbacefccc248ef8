// A tile with nothing left out, as one vector load or store for each row.
import { concatenate, laneCount, laneType, uniformInt, vectorType, type Builder, type Value } from "@phiddle/ir";
import { range } from "../../../lists.ts";
import { addIndices, index } from "../../../lowering/buffer.ts";
import { isDense, laneAlign, rowType } from "../../../lowering/storage.ts";
import { product } from "../../../tree/types.ts";
import { pickLanes } from "../shapes.ts";
import type { Access, Extent } from "./access.ts";

/** A tile of more rows takes the loop over its elements, which keeps the code small. */
const MOST_ROWS = 64;

/** The extents that part the rows. Where the last one is not contiguous, each row is a single element. */
function rowExtents({ buffer, extents }: Access): readonly Extent[] {
  const last = extents.at(-1);
  const isContiguous = last && uniformInt(buffer.strides[last.axis]!) === 1n;
  return isContiguous ? extents.slice(0, -1) : extents;
}

export function canMoveRows(b: Builder, access: Access): boolean {
  if (access.offsets || !isDense(b, laneType(access.lanes.type)) || !isDense(b, rowType(access.buffer))) return false;
  return product(rowExtents(access).map(({ size }) => size)) <= MOST_ROWS;
}

/** A tile is in bounds if its first and last elements are. */
function checkCorners(b: Builder, { buffer, name, starts, extents }: Access): void {
  const ends = [...starts];
  buffer.checkBounds(b, name, starts);
  for (const { axis, size } of extents) ends[axis] = addIndices(b, starts[axis]!, index(size - 1));
  buffer.checkBounds(b, name, ends);
}

function rowAddresses(b: Builder, access: Access): Value[] {
  let rows = [access.starts];
  for (const { axis, size } of rowExtents(access)) {
    const along = range(size).map((step) => addIndices(b, access.starts[axis]!, index(step)));
    rows = rows.flatMap((row) => along.map((subscript) => row.with(axis, subscript)));
  }
  return rows.map((subscripts) => access.buffer.address(b, subscripts));
}

/** Gives the lanes of a read. */
export function moveRows(b: Builder, access: Access): Value | undefined {
  const { lanes } = access;
  checkCorners(b, access);
  const addresses = rowAddresses(b, access);
  const width = laneCount(lanes.type) / addresses.length;
  const align = laneAlign(b, lanes.type);
  if (access.direction === "read") {
    const rows = addresses.map((address) => b.load(vectorType(width, laneType(lanes.type)), address, align));
    return concatenate(b, rows);
  }
  addresses.forEach((address, row) => {
    b.store(pickLanes(b, lanes, range(width, row * width)), address, align);
  });
  return undefined;
}
