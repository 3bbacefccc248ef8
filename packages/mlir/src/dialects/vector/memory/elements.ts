// Any access, as a loop over its elements. The lanes wait in scratch memory, where a loop can index them cheaply.
import {
  boolConstant,
  I1,
  I64,
  intType,
  laneCount,
  laneType,
  withLaneType,
  type Builder,
  type Type,
  type Value,
} from "@phiddle/ir";
import { addIndices, index, multiplyIndices } from "../../../lowering/buffer.ts";
import { allOf } from "../../../lowering/conditions.ts";
import { repeat } from "../../../lowering/loops.ts";
import { isDense, laneAlign, loadElement, storeElement } from "../../../lowering/storage.ts";
import { product } from "../../../tree/types.ts";
import type { Access } from "./access.ts";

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
function subscriptsAt(b: Builder, { starts, extents }: Access, position: Value): Value[] {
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
function isBeforeEnd(b: Builder, { buffer, extents }: Access, subscripts: readonly Value[]): Value[] {
  const open = extents.filter(({ isInBounds }) => !isInBounds);
  return open.map(({ axis }) => b.compare("slt", subscripts[axis]!, buffer.sizes[axis]!));
}

function moveElement(b: Builder, access: Access, subscripts: readonly Value[], lanes: Scratch, position: Value): void {
  const { buffer } = access;
  buffer.checkBounds(b, access.name, subscripts);
  if (access.direction === "read") lanes.set(position, loadElement(b, buffer, subscripts));
  else storeElement(b, buffer, subscripts, lanes.get(position, buffer.elementType));
}

/** Builds from the entry of a hidden function, and gives the lanes of a read. */
export function moveElements(b: Builder, access: Access): Value | undefined {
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
