// The loads and stores of one straight run of a tile: which of them share a value, and which move as squares.
import { type Builder, type Instruction, laneBits, type Value } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { polynomialKey } from "../analysis/polynomial.ts";
import { type StridedLanes, Widener } from "../vector/widener.ts";
import { moved, type TilePoint } from "./frame.ts";
import type { Access } from "./tree.ts";
import { type Frame, recurrenceAt } from "./values.ts";

/** What is known of the memory behind one base, since the last store to it. */
interface Contents {
  readonly values: Map<string, Value>;
  /** That store, if nothing has read memory since. */
  unread?: { readonly place: string; readonly stores: readonly Instruction[] };
}

/** The same text for accesses whose every lane touches the same bytes as the same type. */
function placeOf({ inst, address: { start, step } }: StridedLanes): string {
  const type = accessedType(inst);
  return `${polynomialKey(start)} by ${polynomialKey(step)} ${type.kind}${laneBits(type)}`;
}

export class TileMemory {
  readonly widener: Widener;
  readonly #frame: Frame;
  readonly #transposed: ReadonlySet<Access>;
  readonly #contents = new Map<Value, Contents>();
  /** The columns that wait for the rest of their square. */
  readonly #columns = new Map<Access, Value[]>();

  /** The squares of `transposed` accesses lie along the frame's innermost loop. */
  constructor(frame: Frame, builder: Builder, transposed: ReadonlySet<Access> = new Set()) {
    this.widener = new Widener(builder, frame.lanes);
    this.#frame = frame;
    this.#transposed = transposed;
  }

  load(access: Access, point: TilePoint, mask?: Value): Value {
    const { widener } = this;
    const contents: Contents = this.#contents.get(access.base) ?? { values: new Map() };
    const lanes = this.#lanesAt(access, point);
    const [{ values }, place] = [contents, placeOf(lanes)];
    if (values.has(place)) return values.get(place)!;
    this.#contents.set(access.base, { values });
    if (mask) return widener.load({ ...lanes, mask });
    if (this.#transposed.has(access)) {
      const corner = point.with(-1, 0);
      widener.loadTransposed(this.#lanesAt(access, corner)).forEach((column, index) => {
        values.set(placeOf(this.#lanesAt(access, moved(corner, corner.length - 1, index))), column);
      });
    } else values.set(place, widener.vectorOf(widener.load(lanes)));
    return values.get(place)!;
  }

  store(access: Access, point: TilePoint, value: Value, mask?: Value): void {
    if (this.#transposed.has(access)) return this.#storeColumn(access, point, value);
    const lanes = this.#lanesAt(access, point);
    const [place, last] = [placeOf(lanes), this.#contents.get(access.base)?.unread];
    const stores = this.widener.store({ ...lanes, mask }, value);
    if (mask) return void this.#contents.delete(access.base);
    if (last?.place === place) for (const store of last.stores) store.erase();
    this.#contents.set(access.base, { values: new Map([[place, value]]), unread: { place, stores } });
  }

  #storeColumn(access: Access, point: TilePoint, value: Value): void {
    const columns = [...(this.#columns.get(access) ?? []), value];
    const isWhole = columns.length === this.#frame.lanes;
    this.#columns.set(access, isWhole ? [] : columns);
    if (!isWhole) return;
    this.widener.storeTransposed(this.#lanesAt(access, point.with(-1, 0)), columns);
    this.#contents.delete(access.base);
  }

  #lanesAt(access: Access, point: TilePoint): StridedLanes {
    return { inst: access.inst, address: recurrenceAt(access, this.#frame, point) };
  }
}
