// The loads and stores of one block of a tiled nest: which of them share a value, and which move as squares.
import type { Builder, Instruction, Value } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { constant, iterationOf, plus, polynomialKey, times, ZERO } from "../analysis/polynomial.ts";
import { type StridedLanes, Widener } from "../vector/widener.ts";
import { moved, type TileFrame, type TilePoint } from "./frame.ts";
import { isContiguousAlong, isFixedAlong, isStore, sameBaseAccesses, sizeOf, stepAlong } from "./nest.ts";
import type { LoopNest, NestAccess } from "./nest.ts";
import { isTransposable } from "./tiling.ts";

export class BlockMemory {
  readonly widener: Widener;
  readonly #nest: LoopNest;
  readonly #frame: TileFrame;
  /** What was loaded in squares, or through bases that nothing here stores to. */
  readonly #loaded = new Map<string, Value>();
  /** For each base, its last access if that was a store. */
  readonly #lastStores = new Map<Value, { place: string; value: Value; stores: Instruction[] }>();
  /** The columns that wait for the rest of their square. */
  readonly #columns = new Map<NestAccess, Value[]>();

  constructor(nest: LoopNest, frame: TileFrame, builder: Builder) {
    this.widener = new Widener(builder, frame.axis === undefined ? 1 : frame.lanes);
    this.#nest = nest;
    this.#frame = frame;
  }

  load(access: NestAccess, point: TilePoint): Value {
    const place = this.#placeOf(access, point);
    const last = this.#lastStores.get(access.base);
    if (last?.place === place) return last.value;
    this.#lastStores.delete(access.base);
    const isTransposed = this.#isTransposed(access);
    const mayChange = sameBaseAccesses(access, this.#nest, access.level).some(isStore);
    if (mayChange && !isTransposed) return this.#emitLoad(access, point);
    if (!this.#loaded.has(place)) {
      if (isTransposed) this.#loadSquare(access, point);
      else this.#loaded.set(place, this.#emitLoad(access, point));
    }
    return this.#loaded.get(place)!;
  }

  store(access: NestAccess, point: TilePoint, value: Value): void {
    if (this.#isTransposed(access)) return this.#storeColumn(access, point, value);
    const place = this.#placeOf(access, point);
    const last = this.#lastStores.get(access.base);
    if (last?.place === place) for (const store of last.stores) store.erase();
    const stores = this.widener.store(this.#lanesAt(access, point), value);
    this.#lastStores.set(access.base, { place, value, stores });
  }

  #emitLoad(access: NestAccess, point: TilePoint): Value {
    return this.widener.vectorOf(this.widener.load(this.#lanesAt(access, point)));
  }

  #isTransposed(access: NestAccess): boolean {
    const { axis, lanes, widths } = this.#frame;
    if (axis === undefined || isContiguousAlong(access, axis) || isFixedAlong(access, axis)) return false;
    const isUnrolled = widths[access.level.depth] === lanes;
    return isUnrolled && isTransposable(access, this.#nest, lanes);
  }

  #loadSquare(access: NestAccess, point: TilePoint): void {
    const { depth } = access.level;
    const corner = point.with(depth, 0);
    this.widener.loadTransposed(this.#lanesAt(access, corner)).forEach((column, index) => {
      const place = this.#placeOf(access, moved(corner, depth, index));
      if (!this.#loaded.has(place)) this.#loaded.set(place, column);
    });
  }

  #storeColumn(access: NestAccess, point: TilePoint, value: Value): void {
    const columns = [...(this.#columns.get(access) ?? []), value];
    const isWhole = columns.length === this.#frame.lanes;
    this.#columns.set(access, isWhole ? [] : columns);
    if (isWhole) this.widener.storeTransposed(this.#lanesAt(access, point.with(access.level.depth, 0)), columns);
  }

  #lanesAt(access: NestAccess, point: TilePoint): StridedLanes {
    const { iterations, axis } = this.#frame;
    const start = iterations.reduce(
      (address, first, depth) =>
        plus(address, times(stepAlong(access, depth), plus(iterationOf(first), constant(point[depth]!)))),
      access.start,
    );
    return { inst: access.inst, address: { start, step: axis === undefined ? ZERO : stepAlong(access, axis) } };
  }

  /** The same text for accesses whose every lane touches the same bytes as the same type. */
  #placeOf(access: NestAccess, point: TilePoint): string {
    const { start, step } = this.#lanesAt(access, point).address;
    return `${polynomialKey(start)} by ${polynomialKey(step)} ${accessedType(access.inst).kind}${sizeOf(access)}`;
  }
}
