// What every vector op on memory comes down to: which elements of a buffer go with which lanes.
import type { Type, Value } from "@phiddle/ir";
import { BufferRef } from "../../../lowering/buffer.ts";
import type { Lowering } from "../../../lowering/context.ts";

/** How far a tile reaches along one dimension of the buffer. */
export interface Extent {
  readonly axis: number;
  readonly size: number;
  /** If not, the elements past the end of the dimension are left out. */
  readonly isInBounds: boolean;
}

export interface Access {
  readonly direction: "read" | "write";
  readonly buffer: BufferRef;
  readonly name: string;
  readonly starts: readonly Value[];
  /** A tile, row-major and in the buffer's order; one element if there are none. */
  readonly extents: readonly Extent[];
  /** What is written, or what a read gives for the elements that it leaves out. */
  readonly lanes: Value;
  readonly mask?: Value;
  /** Where each element lies along the tile's one extent, if not at its own position. */
  readonly offsets?: Value;
  /** The elements that the mask selects lie next to each other. */
  readonly isCompressed?: boolean;
}

export type Place = Omit<Access, "direction">;

/** Runs `build` in a hidden function, on that function's own copy of the access. */
export function outlineAccess(
  cx: Lowering,
  access: Access,
  returns: Type,
  build: (inner: Lowering, access: Access) => Value | void,
): Value {
  const { buffer, starts, lanes, mask, offsets } = access;
  const outer = [...new Set([...buffer.parts, ...starts, lanes, mask, offsets])].filter((value) => value !== undefined);
  return cx.outline(`vector.${access.direction}`, outer, returns, (inner, args) => {
    const copyOf = (value: Value): Value => args[outer.indexOf(value)]!;
    return build(inner, {
      ...access,
      buffer: BufferRef.fromParts(buffer.type, buffer.parts.map(copyOf)),
      starts: starts.map(copyOf),
      lanes: copyOf(lanes),
      mask: mask && copyOf(mask),
      offsets: offsets && copyOf(offsets),
    });
  });
}
