// Lowers every vector op on memory. Each is first described as a `VectorAccess`: which elements of a buffer go with
// which lanes. A full tile is then one vector load or store for each row, and any other access is a loop over its
// elements. If a mask or the buffer's end may cut the tile short, a run-time check chooses between the two:
//
//   vector.transfer_read %A[%i], %pad   =>   if (%i <= size - 4) load <4 x float>  else for each lane { load or %pad }
//
// Gathers, scatters, elements with padding such as `i1`, and tiles of more than `MAX_ROWS` rows always take the loop.
import {
  boolConstant,
  type Builder,
  concatenate,
  Flag,
  I1,
  I64,
  intType,
  laneCount,
  laneType,
  type Type,
  uniformInt,
  type Value,
  vectorType,
  VOID,
  withLaneType,
} from "@phiddle/ir";
import { range } from "../../../lists.ts";
import { callLlvmIntrinsic } from "../../../lowering/calls.ts";
import type { Lowering } from "../../../lowering/context.ts";
import { allOf, repeat } from "../../../lowering/control.ts";
import { addIndices, BufferRef, index, multiplyIndices } from "../../../lowering/memory/buffer.ts";
import { destination } from "../../../lowering/memory/bufferize.ts";
import {
  elementCount,
  isDense,
  laneAlign,
  loadElement,
  rowType,
  storeElement,
  stridedView,
} from "../../../lowering/memory/storage.ts";
import type { MlirValue, Operation } from "../../../tree/operation.ts";
import { bufferType, product } from "../../../tree/types.ts";
import { pickLanes } from "../shapes.ts";

/** How far a tile reaches along one dimension of the buffer. */
export interface TileExtent {
  readonly axis: number;
  readonly size: number;
  /** If not, the elements past the end of the dimension are left out. */
  readonly isInBounds: boolean;
}

interface VectorAccess {
  readonly direction: "read" | "write";
  readonly buffer: BufferRef;
  readonly name: string;
  readonly starts: readonly Value[];
  /** A tile, row-major and in the buffer's order; one element if there are none. */
  readonly extents: readonly TileExtent[];
  /** What is written, or what a read gives for the elements that it leaves out. */
  readonly lanes: Value;
  readonly mask?: Value;
  /** Where each element lies along the tile's one extent, if not at its own position. */
  readonly offsets?: Value;
  /** The elements that the mask selects lie next to each other. */
  readonly isCompressed?: boolean;
}

export type UndirectedAccess = Omit<VectorAccess, "direction">;

/** Runs `build` in a hidden function, on that function's own copy of the access. */
function outlineAccess(
  cx: Lowering,
  access: VectorAccess,
  returns: Type,
  build: (inner: Lowering, access: VectorAccess) => Value | void,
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

// Gathers and scatters

function positionOf(b: Builder, subscripts: readonly Value[], strides: readonly Value[]): Value {
  return subscripts.reduce((sum, at, axis) => addIndices(b, sum, multiplyIndices(b, at, strides[axis]!)), index(0));
}

function flattenedAccess(b: Builder, place: UndirectedAccess): UndirectedAccess {
  const { buffer, name, starts } = place;
  const type = bufferType("memref", ["?"], buffer.type.element, { offset: "?", strides: [1] });
  const flat = new BufferRef(type, buffer.base, buffer.offset, [elementCount(b, buffer.sizes)]);
  return { ...place, buffer: flat, name: `${name} (flattened)`, starts: [positionOf(b, starts, buffer.strides)] };
}

/** The row reaches to the end of the buffer if the strides turn out to be row-major. */
function withLongRow(b: Builder, place: UndirectedAccess): UndirectedAccess {
  const { buffer, starts } = place;
  const { type, base, offset, sizes, strides } = buffer;
  const rowMajor = BufferRef.contiguous(b, bufferType("memref", type.shape, type.element), base, sizes).strides;
  const areRowMajor = strides.map((stride, axis) => b.compare("eq", stride, rowMajor[axis]!));
  const rest = b.binary("sub", elementCount(b, sizes), positionOf(b, starts.slice(0, -1), rowMajor));
  const length = b.select(allOf(b, areRowMajor), rest, sizes.at(-1)!);
  const like = bufferType("memref", type.shape.with(-1, "?"), type.element);
  return { ...place, buffer: stridedView(like, { base, offset, sizes: sizes.with(-1, length), strides }) };
}

/** Lets the offsets of a gather or a scatter run on from one row to the next, where rows lie end to end. */
export function acrossRows(b: Builder, place: UndirectedAccess): UndirectedAccess {
  if (place.starts.length === 1) return place;
  return place.starts.length > 1 && place.buffer.type.layout ? withLongRow(b, place) : flattenedAccess(b, place);
}

// By rows

/** A tile of more rows takes the loop over its elements, which keeps the code small. */
const MAX_ROWS = 64;

/** The extents that enumerate the rows. If the last dimension is not contiguous, each row is a single element. */
function rowExtents({ buffer, extents }: VectorAccess): readonly TileExtent[] {
  const last = extents.at(-1);
  const isContiguous = last && uniformInt(buffer.strides[last.axis]!) === 1n;
  return isContiguous ? extents.slice(0, -1) : extents;
}

function canMoveRows(b: Builder, access: VectorAccess): boolean {
  if (access.offsets || !isDense(b, laneType(access.lanes.type)) || !isDense(b, rowType(access.buffer))) return false;
  return product(rowExtents(access).map(({ size }) => size)) <= MAX_ROWS;
}

/** A tile is in bounds if its first and last elements are. */
function checkCorners(b: Builder, { buffer, name, starts, extents }: VectorAccess): void {
  const ends = [...starts];
  buffer.checkBounds(b, name, starts);
  for (const { axis, size } of extents) ends[axis] = addIndices(b, starts[axis]!, index(size - 1));
  buffer.checkBounds(b, name, ends);
}

function rowAddresses(b: Builder, access: VectorAccess): Value[] {
  let rows = [access.starts];
  for (const { axis, size } of rowExtents(access)) {
    const along = range(size).map((step) => addIndices(b, access.starts[axis]!, index(step)));
    rows = rows.flatMap((row) => along.map((subscript) => row.with(axis, subscript)));
  }
  return rows.map((subscripts) => access.buffer.address(b, subscripts));
}

/** Emits one vector load or store for each row of a full tile, and returns the lanes of a read. */
function moveRows(b: Builder, access: VectorAccess): Value | undefined {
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

// By elements

/** A vector in memory, with each lane at an address of its own. */
class Scratch {
  readonly #b: Builder;
  readonly #lane: Type;
  readonly #base: Value;

  constructor(b: Builder, vector: Value) {
    const lane = laneType(vector.type);
    this.#b = b;
    this.#lane = isDense(b, lane) ? lane : intType(b.fn.module.layout.allocSize(lane) * 8);
    this.#base = b.alloca(this.#lane, laneCount(vector.type));
    this.set(index(0), vector);
  }

  /** `position` counts in whole values of the type. */
  get(position: Value, type: Type): Value {
    const stored = withLaneType(type, this.#lane);
    const value = this.#b.load(stored, this.#address(position, type), laneAlign(this.#b, stored));
    return this.#b.resize(value, type, "zext");
  }

  set(position: Value, value: Value): void {
    const stored = this.#b.resize(value, withLaneType(value.type, this.#lane), "zext");
    this.#b.store(stored, this.#address(position, value.type), laneAlign(this.#b, stored.type));
  }

  #address(position: Value, type: Type): Value {
    return this.#b.gep(this.#lane, this.#base, [multiplyIndices(this.#b, position, index(laneCount(type)))]);
  }
}

/** Of the tile's element at a row-major position. */
function subscriptsAt(b: Builder, { starts, extents }: VectorAccess, position: Value): Value[] {
  const subscripts = [...starts];
  let rest = position;
  for (const { axis, size } of extents.slice(1).toReversed()) {
    subscripts[axis] = b.binary("add", starts[axis]!, b.binary("urem", rest, index(size)));
    rest = b.binary("udiv", rest, index(size));
  }
  const [outermost] = extents;
  if (outermost) subscripts[outermost.axis] = b.binary("add", starts[outermost.axis]!, rest);
  return subscripts;
}

/** Only the far end of a dimension cuts a tile short. A negative subscript is an error. */
function isBeforeEnd(b: Builder, { buffer, extents }: VectorAccess, subscripts: readonly Value[]): Value[] {
  const open = extents.filter(({ isInBounds }) => !isInBounds);
  return open.map(({ axis }) => b.compare("slt", subscripts[axis]!, buffer.sizes[axis]!));
}

function moveElement(
  b: Builder,
  access: VectorAccess,
  subscripts: readonly Value[],
  lanes: Scratch,
  position: Value,
): void {
  const { buffer } = access;
  buffer.checkBounds(b, access.name, subscripts);
  if (access.direction === "read") lanes.set(position, loadElement(b, buffer, subscripts));
  else storeElement(b, buffer, subscripts, lanes.get(position, buffer.elementType));
}

/**
 * Emits the loop over elements, at the entry of a hidden function, and returns the lanes of a read. The lanes are kept
 * in scratch memory, where a loop can index them cheaply.
 */
function moveElements(b: Builder, access: VectorAccess): Value | undefined {
  const lanes = new Scratch(b, access.lanes);
  const mask = access.mask && new Scratch(b, access.mask);
  const offsets = access.offsets && new Scratch(b, access.offsets);
  const count = index(product(access.extents.map(({ size }) => size)));
  repeat(b, count, [index(0)], (position, [next]) => {
    const isSelected = mask?.get(position, I1) ?? boolConstant(true);
    const subscripts = subscriptsAt(b, access, offsets?.get(position, I64) ?? next!);
    const [move, after] = [b.fn.addBlock("move"), b.fn.addBlock("moved")];
    b.branch(allOf(b, [isSelected, ...isBeforeEnd(b, access, subscripts)]), move, after);
    moveElement(b.moveTo(move), access, subscripts, lanes, position);
    b.jump(after);
    b.moveTo(after);
    return [addIndices(b, next!, access.isCompressed ? b.cast("zext", isSelected, I64) : index(1))];
  });
  return access.direction === "read" ? lanes.get(index(0), access.lanes.type) : undefined;
}

// Choosing between them

function isFullTile(b: Builder, { buffer, starts, extents, mask }: VectorAccess): Value {
  const open = extents.filter(({ isInBounds }) => !isInBounds);
  const fits = open.map(({ axis, size }) => {
    const lastStart = b.binary("sub", buffer.sizes[axis]!, index(size), Flag.nsw);
    return b.compare("sle", starts[axis]!, lastStart);
  });
  return allOf(b, mask ? [...fits, callLlvmIntrinsic(b, "vector.reduce.and", I1, [mask], [mask.type])] : fits);
}

/** The result is the lanes of a read, and means nothing for a write. */
function move(cx: Lowering, access: VectorAccess): Value | undefined {
  const returns = access.direction === "read" ? access.lanes.type : VOID;
  const byElements = (outer: Lowering, given: VectorAccess): Value =>
    outlineAccess(outer, given, returns, ({ b }, own) => moveElements(b, own));
  if (!canMoveRows(cx.b, access)) return byElements(cx, access);
  if (!access.mask && access.extents.every(({ isInBounds }) => isInBounds)) return moveRows(cx.b, access);
  return outlineAccess(cx, access, returns, (inner, own) => {
    const { b } = inner;
    const [whole, partial] = [b.fn.addBlock("whole"), b.fn.addBlock("partial")];
    b.branch(isFullTile(b, own), whole, partial);
    b.ret(moveRows(b.moveTo(whole), own));
    b.moveTo(partial);
    return byElements(inner, own);
  });
}

export function read(cx: Lowering, access: UndirectedAccess): Value {
  return move(cx, { ...access, direction: "read" })!;
}

export function write(cx: Lowering, access: UndirectedAccess): void {
  move(cx, { ...access, direction: "write" });
}

/** Gives `change` the buffer to write to, which for a tensor becomes the op's result. */
export function update(op: Operation, cx: Lowering, operand: MlirValue, change: (target: BufferRef) => void): void {
  const target = destination(cx, op, operand);
  change(target);
  cx.defineAll(op.results, [target]);
}
