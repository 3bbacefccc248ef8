// A ranked memref or tensor as IR values: the base, offset, sizes and strides of MLIR's strided descriptor. What its
// type makes static is a constant, and needs no instruction.
import { Flag, I64, intConstant, uniformInt, type Builder, type Size, type Type, type Value } from "@phiddle/ir";
import type { BufferType } from "../../tree/types.ts";
import { layoutOf, plainType, storedType } from "../types.ts";

export const index = (value: number | bigint): Value => intConstant(I64, value);

/** For sizes and offsets, which the source does not spell out, and which cannot overflow. */
export function addIndices(b: Builder, left: Value, right: Value): Value {
  const [x, y] = [uniformInt(left), uniformInt(right)];
  if (x !== undefined && y !== undefined) return index(x + y);
  if (x === 0n) return right;
  return y === 0n ? left : b.binary("add", left, right, Flag.nsw);
}

export function multiplyIndices(b: Builder, left: Value, right: Value): Value {
  const [x, y] = [uniformInt(left), uniformInt(right)];
  if (x !== undefined && y !== undefined) return index(x * y);
  if (x === 1n) return right;
  return y === 1n ? left : b.binary("mul", left, right, Flag.nsw);
}

export class BufferRef {
  readonly type: BufferType;
  readonly base: Value;
  readonly offset: Value;
  readonly sizes: readonly Value[];
  readonly strides: readonly Value[];

  /** A part that the type makes static is ignored, and may be missing. */
  constructor(
    type: BufferType,
    base: Value,
    offset?: Value,
    sizes: readonly Value[] = [],
    strides: readonly Value[] = [],
  ) {
    const layout = layoutOf(type);
    const pick = (size: Size, value: Value | undefined): Value => (size === "?" ? value! : index(size));
    this.type = type;
    this.base = base;
    this.offset = pick(layout.offset, offset);
    this.sizes = type.shape.map((size, axis) => pick(size, sizes[axis]));
    this.strides = layout.strides.map((stride, axis) => pick(stride, strides[axis]));
  }

  static fromParts(type: BufferType, [base, offset, ...rest]: readonly Value[]): BufferRef {
    return new BufferRef(type, base!, offset, rest, rest.slice(type.shape.length));
  }

  /** Row-major from `base`, with a size for every dimension. */
  static contiguous(b: Builder, type: BufferType, base: Value, sizes: readonly Value[]): BufferRef {
    const strides = sizes.length > 0 ? [index(1)] : [];
    for (const size of sizes.slice(1).toReversed()) strides.unshift(multiplyIndices(b, strides[0]!, size));
    return new BufferRef(type, base, index(0), sizes, strides);
  }

  get parts(): Value[] {
    return [this.base, this.offset, ...this.sizes, ...this.strides];
  }

  get elementType(): Type {
    return plainType(this.type.element);
  }

  address(b: Builder, subscripts: readonly Value[]): Value {
    const position = subscripts.reduce(
      (sum, subscript, axis) => addIndices(b, sum, multiplyIndices(b, subscript, this.strides[axis]!)),
      this.offset,
    );
    return b.gep(storedType(this.type.element), this.base, [position], Flag.inbounds | Flag.nusw);
  }

  /** A subscript past its own dimension is reported. In a loop, the optimiser drops the check. */
  checkBounds(b: Builder, name: string, subscripts: readonly Value[]): void {
    subscripts.forEach((subscript, axis) => {
      const size = this.sizes[axis]!;
      const text = `out of bounds: subscript {0} in dimension ${axis} of '${name}', whose size there is {1}`;
      b.assume(b.compare("ult", subscript, size), text, [subscript, size]);
    });
  }
}
