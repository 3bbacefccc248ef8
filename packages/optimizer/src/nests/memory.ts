// The loads and stores of one block of a tiled nest.
import { sequence, VOID, type Builder, type Instruction, type Type, type Value } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import {
  constant,
  constantTermOf,
  iterationOf,
  plus,
  polynomialKey,
  times,
  withoutConstantTerm,
} from "../analysis/polynomial.ts";
import type { Polynomial } from "../analysis/polynomial.ts";
import { offsetPointer } from "../emit/addresses.ts";
import { Expander } from "../emit/expander.ts";
import { emitStridedLoad } from "../emit/strided-load.ts";
import { moved, type TileFrame, type TilePoint, typeIn } from "./frame.ts";
import {
  isContiguousAlong,
  isDenseAlong,
  isFixedAlong,
  isStore,
  sameBaseAccesses,
  sizeOf,
  stepAlong,
  strideAlong,
} from "./nest.ts";
import type { LoopNest, NestAccess } from "./nest.ts";
import { isTransposable } from "./tiling.ts";

/** Zipping the first half of the rows with the second, once for each bit of their number, turns them into columns. */
function emitTranspose(rows: readonly Value[], builder: Builder): readonly Value[] {
  const half = rows.length / 2;
  const zip = (from: number): number[] => sequence(half).flatMap((lane) => [from + lane, rows.length + from + lane]);
  let zipped = rows;
  for (let rest = rows.length; rest > 1; rest /= 2) {
    const last = zipped;
    zipped = sequence(half).flatMap((row) =>
      [0, half].map((from) => builder.shuffle(last[row]!, last[row + half], zip(from))),
    );
  }
  return zipped;
}

export class BlockMemory {
  readonly #nest: LoopNest;
  readonly #frame: TileFrame;
  readonly #builder: Builder;
  readonly #pointers = new Map<string, Value>();
  /** What was loaded in squares, or through bases that nothing here stores to. */
  readonly #loaded = new Map<string, Value>();
  /** For each base, its last access if that was a store. */
  readonly #lastStores = new Map<Value, { place: string; value: Value; stores: Instruction[] }>();
  /** The columns that wait for the rest of their square. */
  readonly #columns = new Map<NestAccess, Value[]>();

  constructor(nest: LoopNest, frame: TileFrame, builder: Builder) {
    this.#nest = nest;
    this.#frame = frame;
    this.#builder = builder;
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
    const { axis } = this.#frame;
    const stores =
      axis === undefined || isContiguousAlong(access, axis)
        ? [this.#write(access, point, value)]
        : this.#lanePoints(point).map((at, lane) => this.#write(access, at, this.#builder.extractElement(value, lane)));
    this.#lastStores.set(access.base, { place, value, stores });
  }

  #emitLoad(access: NestAccess, point: TilePoint): Value {
    const { axis, lanes } = this.#frame;
    const type = accessedType(access.inst);
    if (axis === undefined || isContiguousAlong(access, axis)) {
      return this.#read(access, point, typeIn(this.#frame, type));
    }
    if (isFixedAlong(access, axis)) return this.#builder.splat(this.#read(access, point, type), lanes);
    if (isDenseAlong(access, axis)) {
      const stride = strideAlong(access, axis)!;
      return emitStridedLoad(access.inst, this.#pointerTo(access, point), lanes, stride, this.#builder);
    }
    return this.#builder.pack(this.#lanePoints(point).map((at) => this.#read(access, at, type)));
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
    const type = typeIn(this.#frame, access.inst.type);
    const rows = this.#lanePoints(corner).map((at) => this.#read(access, at, type));
    emitTranspose(rows, this.#builder).forEach((column, index) => {
      const place = this.#placeOf(access, moved(corner, depth, index));
      if (!this.#loaded.has(place)) this.#loaded.set(place, column);
    });
  }

  #storeColumn(access: NestAccess, point: TilePoint, value: Value): void {
    const columns = [...(this.#columns.get(access) ?? []), value];
    const isWhole = columns.length === this.#frame.lanes;
    this.#columns.set(access, isWhole ? [] : columns);
    if (!isWhole) return;
    const rows = emitTranspose(columns, this.#builder);
    this.#lanePoints(point.with(access.level.depth, 0)).forEach((at, lane) => this.#write(access, at, rows[lane]!));
  }

  #lanePoints(point: TilePoint): TilePoint[] {
    return sequence(this.#frame.lanes).map((lane) => moved(point, this.#frame.axis!, lane));
  }

  #addressOf(access: NestAccess, point: TilePoint): Polynomial {
    return this.#frame.iterations.reduce(
      (address, first, depth) =>
        plus(address, times(stepAlong(access, depth), plus(iterationOf(first), constant(point[depth]!)))),
      access.start,
    );
  }

  /** The same text for accesses whose every lane touches the same bytes as the same type. */
  #placeOf(access: NestAccess, point: TilePoint): string {
    const { axis } = this.#frame;
    const across = axis === undefined ? "" : polynomialKey(stepAlong(access, axis));
    const { kind } = accessedType(access.inst);
    return `${polynomialKey(this.#addressOf(access, point))} by ${across} ${kind}${sizeOf(access)}`;
  }

  #pointerTo(access: NestAccess, point: TilePoint): Value {
    const address = this.#addressOf(access, point);
    const shared = withoutConstantTerm(address);
    const key = polynomialKey(shared);
    if (!this.#pointers.has(key)) this.#pointers.set(key, new Expander(this.#builder).pointer(shared));
    return offsetPointer(this.#builder, this.#pointers.get(key)!, constantTermOf(address));
  }

  #read(access: NestAccess, point: TilePoint, type: Type): Value {
    const { align, name } = access.inst;
    return this.#builder.emit("load", type, [this.#pointerTo(access, point)], { align, name });
  }

  #write(access: NestAccess, point: TilePoint, value: Value): Instruction {
    return this.#builder.emit("store", VOID, [value, this.#pointerTo(access, point)], { align: access.inst.align });
  }
}
