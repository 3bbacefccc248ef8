// The values of a tiled nest as it is written. Each value of the source has a copy for each point of the tile that
// defines it, and a use in another tile takes the copy, or the lane, that belongs to its own iteration.
import { type Builder, type Instruction, type Type, type Value, vectorType } from "@phiddle/ir";
import { type Affine, stepAlong, valueIn } from "../analysis/affine.ts";
import { constant, plus, type Polynomial, times, ZERO } from "../analysis/polynomial.ts";
import type { AddRecurrence } from "../analysis/scalar-evolution.ts";
import { createSlot } from "../cfg/ssa-construction.ts";
import { Widener } from "../vector/widener.ts";
import { moved, pointsOf, type TilePoint, type TileShape } from "./frame.ts";
import { cached } from "./tree.ts";

export interface Frame extends TileShape {
  /** For each loop around, the iteration at which its tile starts. */
  readonly iterations: readonly Polynomial[];
}

const originsIn = cached((iterations: Frame["iterations"]) => cached((affine: Affine) => valueIn(affine, iterations)));

/** An affine function in the first lane of a point, and from each lane to the next. */
export function recurrenceAt(affine: Affine, { iterations, axis }: Frame, point: TilePoint): AddRecurrence {
  const start = affine.steps.reduce(
    (sum, step, depth) => (point[depth] && step.size > 0 ? plus(sum, times(step, constant(point[depth]))) : sum),
    originsIn(iterations)(affine),
  );
  return { start, step: axis === undefined ? ZERO : stepAlong(affine, axis) };
}

export const typeIn = ({ lanes }: TileShape, type: Type): Type => (lanes === 1 ? type : vectorType(lanes, type));

/** One item for each point of a frame. */
export class Copies<Item> {
  readonly frame: Frame;
  readonly #items = new Map<string, Item>();

  constructor(frame: Frame) {
    this.frame = frame;
  }

  /** The point may be one of a frame within this one. */
  at(point: TilePoint): Item {
    return this.#items.get(point.slice(0, this.frame.widths.length).join())!;
  }

  set(point: TilePoint, item: Item): void {
    this.#items.set(point.join(), item);
  }
}

/** Stack slots, which carry values round loops and past branches until they are promoted. */
export type Slots = Copies<Instruction>;

export class TileValues {
  readonly slots: Instruction[] = [];
  readonly #builder: Builder;
  readonly #values = new Map<Value, Copies<Value>>();

  constructor(builder: Builder) {
    this.#builder = builder;
  }

  define(source: Value, frame: Frame, point: TilePoint, value: Value): void {
    if (this.#values.get(source)?.frame !== frame) this.#values.set(source, new Copies(frame));
    this.#values.get(source)!.set(point, value);
  }

  isDefinedIn(source: Value, frame: Frame): boolean {
    return this.#values.get(source)?.frame === frame;
  }

  /** It may be uniform. */
  of(source: Value, frame: TileShape, point: TilePoint): Value {
    const copies = this.#values.get(source);
    return copies ? this.#pick(copies, frame, point, (value) => value) : source;
  }

  createSlots(type: Type, frame: Frame, initialAt?: (point: TilePoint) => Value): Slots {
    const slots: Slots = new Copies(frame);
    for (const point of pointsOf(frame)) {
      this.slots.push(createSlot(this.#builder.fn, typeIn(frame, type)));
      slots.set(point, this.slots.at(-1)!);
      if (initialAt) this.write(slots, point, initialAt(point));
    }
    return slots;
  }

  read(slots: Slots, frame: TileShape, point: TilePoint): Value {
    return this.#pick(slots, frame, point, (slot) => this.#builder.load(slot.elementType, slot));
  }

  write(slots: Slots, point: TilePoint, value: Value): void {
    this.#builder.store(new Widener(this.#builder, slots.frame.lanes).vectorOf(value), slots.at(point));
  }

  #pick<Item>(copies: Copies<Item>, frame: TileShape, point: TilePoint, valueOf: (item: Item) => Value): Value {
    const { axis, lanes } = copies.frame;
    if (axis === undefined || axis === frame.axis) return valueOf(copies.at(point));
    const lane = point[axis]! % lanes;
    return new Widener(this.#builder, lanes).laneOf(valueOf(copies.at(moved(point, axis, -lane))), lane);
  }
}
