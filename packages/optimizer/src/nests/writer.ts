// Emits a tiled nest. Each loop becomes a sequence of loops, widest first, each of which takes the iterations that the
// one before left. Values pass between those loops in stack slots, which the caller promotes.
import {
  type Block,
  type Builder,
  Flag,
  I32,
  type Instruction,
  intConstant,
  type Type,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { latchOf, originOf } from "../cfg/loop-form.ts";
import { createSlot } from "../cfg/ssa-construction.ts";
import { Expander } from "../emit/expander.ts";
import type { TripCounts } from "./extents.ts";
import { moved, pointsOf, type TileFrame, type TilePoint, typeIn } from "./frame.ts";
import { BlockMemory } from "./memory.ts";
import { accessOf, accumulatorsOf, carriedBy, forwardingsOf, type Level, type LoopNest } from "./nest.ts";
import type { Tiling } from "./tiling.ts";

/** One copy of a value or a slot for each iteration of a tile. */
interface Copies<T> {
  readonly frame: TileFrame;
  readonly at: Map<string, T>;
}

const keyIn = ({ widths }: TileFrame, point: TilePoint): string => point.slice(0, widths.length).join();
const copyAt = <T>({ frame, at }: Copies<T>, point: TilePoint): T => at.get(keyIn(frame, point))!;

/** A phi, or a load of what the last iteration stored; and its value in the next iteration. */
interface LoopCarried {
  readonly slots: Copies<Instruction>;
  readonly next: Value;
}

/** The slots through which one level takes and gives values. */
interface LevelSlots {
  readonly carried: ReadonlyMap<Instruction, LoopCarried>;
  readonly results: ReadonlyMap<Instruction, Copies<Instruction>>;
}

export class NestWriter {
  readonly slots: Instruction[] = [];
  readonly headers: Block[] = [];
  readonly #nest: LoopNest;
  readonly #tiling: Tiling;
  readonly #trips: TripCounts;
  readonly #builder: Builder;
  readonly #values = new Map<Value, Copies<Value>>();
  /** By base, the places that are in slots for now. */
  readonly #accumulators = new Map<Value, Copies<Instruction>>();

  constructor(nest: LoopNest, tiling: Tiling, trips: TripCounts, builder: Builder) {
    this.#nest = nest;
    this.#tiling = tiling;
    this.#trips = trips;
    this.#builder = builder;
  }

  /** Leaves the builder after the nest, and returns a map from each live-out to its new value. */
  write(): (result: Value) => Value {
    const outside = { iterations: [], widths: [], axis: undefined, lanes: this.#tiling.lanes };
    this.#writeLevel(this.#nest.root, outside);
    return (result) => this.#valueOf(result, outside, []);
  }

  #writeLevel(level: Level, outer: TileFrame): void {
    const builder = this.#builder;
    const initialOf = (phi: Instruction, point: TilePoint): Value =>
      this.#valueOf(phi.incoming(level.loop.preheader!), outer, point);
    const before = new BlockMemory(this.#nest, outer, builder);
    const carried = new Map<Instruction, LoopCarried>();
    for (const phi of carriedBy(level)) {
      const slots = this.#createSlots(phi.type, outer, (point) => initialOf(phi, point));
      carried.set(phi, { slots, next: phi.incoming(latchOf(level.loop)) });
    }
    for (const [load, store] of forwardingsOf(level, this.#nest)) {
      const slots = this.#createSlots(load.inst.type, outer, (point) => before.load(load, point));
      carried.set(load.inst, { slots, next: store.inst.operand(0) });
    }
    const levelSlots: LevelSlots = {
      carried,
      results: new Map([...level.results].map((inst) => [inst, this.#createSlots(inst.type, outer)])),
    };
    const held = accumulatorsOf(level, this.#nest).filter(({ base }) => !this.#accumulators.has(base));
    for (const access of held) {
      const slots = this.#createSlots(accessedType(access.inst), outer, (point) => before.load(access, point));
      this.#accumulators.set(access.base, slots);
    }

    let done: Value = intConstant(I32, 0);
    for (const width of this.#widthsOf(level, outer)) done = this.#writeLoop(level, outer, levelSlots, width, done);

    const after = new BlockMemory(this.#nest, outer, builder);
    for (const point of pointsOf(outer)) {
      for (const [inst, slots] of levelSlots.results) this.#define(inst, outer, point, this.#readSlot(slots, point));
      for (const access of held) {
        after.store(access, point, this.#readSlot(this.#accumulators.get(access.base)!, point));
      }
    }
    for (const { base } of held) this.#accumulators.delete(base);
  }

  #widthsOf(level: Level, outer: TileFrame): number[] {
    const tile = this.#tiling.tiles.get(level);
    if (!tile || (tile.layout === "unrolled" && outer.axis === undefined)) return [1];
    return [...new Set([tile.width, tile.layout === "lanes" ? outer.lanes : 1, 1])];
  }

  /** Emits a loop over as many whole tiles as remain, and returns the number of iterations done after it. */
  #writeLoop(level: Level, outer: TileFrame, levelSlots: LevelSlots, width: number, done: Value): Value {
    const builder = this.#builder;
    const code = new Expander(builder);
    const end = code.binary("and", this.#trips.get(level.loop)!, -width);
    const isEntered = code.compare("ne", end, done);
    if (uniformInt(isEntered) === 0n) return done;
    const [guard, header] = [builder.block, builder.fn.addBlock("tile")];
    const exit = builder.fn.addBlock("tile.done");
    const isCertain = uniformInt(isEntered) !== undefined || (width === 1 && uniformInt(done) === 0n);
    builder.origin = originOf(level.loop);
    if (isCertain) builder.jump(header);
    else builder.branch(isEntered, header, exit);
    this.headers.push(header);

    const iteration = builder.moveTo(header).phi(I32, [[done, guard]]);
    const ownAxis = width > 1 ? level.depth : undefined;
    const axis = this.#tiling.tiles.get(level)?.layout === "lanes" ? ownAxis : outer.axis;
    const frame = { ...outer, iterations: [...outer.iterations, iteration], widths: [...outer.widths, width], axis };
    this.#writeBody(level, frame, levelSlots);
    builder.origin = originOf(level.loop);
    const next = builder.binary("add", iteration, intConstant(I32, width), Flag.nuw | Flag.nsw);
    iteration.addIncoming(next, builder.block);
    builder.branch(builder.compare("ne", next, end), header, exit);
    builder.moveTo(exit);
    return end;
  }

  #writeBody(level: Level, frame: TileFrame, levelSlots: LevelSlots): void {
    let run: Instruction[] = [];
    const writeRun = (finish?: (point: TilePoint) => void): void => {
      const memory = new BlockMemory(this.#nest, frame, this.#builder);
      for (const point of pointsOf(frame)) {
        for (const inst of run) this.#writeStep(inst, level, frame, point, levelSlots, memory);
        finish?.(point);
      }
      run = [];
    };
    for (const step of level.steps) {
      if (step.kind !== "level") run.push(step);
      else {
        writeRun();
        this.#writeLevel(step, frame);
      }
    }
    writeRun((point) => {
      const handOn = (value: Value, slots: Copies<Instruction>): void =>
        void this.#builder.store(this.#valueOf(value, frame, point), copyAt(slots, point));
      for (const { next, slots } of levelSlots.carried.values()) handOn(next, slots);
      for (const [inst, slots] of levelSlots.results) handOn(inst, slots);
    });
  }

  #writeStep(
    inst: Instruction,
    level: Level,
    frame: TileFrame,
    point: TilePoint,
    levelSlots: LevelSlots,
    memory: BlockMemory,
  ): void {
    const builder = this.#builder;
    builder.origin = inst.origin;
    const valueOf = (value: Value): Value => this.#valueOf(value, frame, point);
    const define = (value: Value): void => this.#define(inst, frame, point, value);
    const access = accessOf(inst, level, this.#nest);
    const merged = this.#nest.merges.get(inst);
    const slots = levelSlots.carried.get(inst)?.slots ?? (access && this.#accumulators.get(access.base));
    if (inst.op === "store") {
      if (slots) builder.store(valueOf(inst.operand(0)), copyAt(slots, point));
      else memory.store(access!, point, valueOf(inst.operand(0)));
    } else if (slots) define(this.#readSlot(slots, point));
    else if (access) define(memory.load(access, point));
    else if (merged) define(valueOf(merged));
    else define(memory.widener.compute(inst, inst.operands.map(valueOf)));
  }

  #createSlots(type: Type, frame: TileFrame, initialAt?: (point: TilePoint) => Value): Copies<Instruction> {
    const at = new Map<string, Instruction>();
    for (const point of pointsOf(frame)) {
      const slot = createSlot(this.#builder.fn, typeIn(frame, type));
      if (initialAt) this.#builder.store(initialAt(point), slot);
      this.slots.push(slot);
      at.set(keyIn(frame, point), slot);
    }
    return { frame, at };
  }

  #readSlot(slots: Copies<Instruction>, point: TilePoint): Value {
    const slot = copyAt(slots, point);
    return this.#builder.load(slot.elementType, slot);
  }

  #define(inst: Instruction, frame: TileFrame, point: TilePoint, value: Value): void {
    if (this.#values.get(inst)?.frame !== frame) this.#values.set(inst, { frame, at: new Map() });
    this.#values.get(inst)!.at.set(keyIn(frame, point), value);
  }

  #valueOf(value: Value, frame: TileFrame, point: TilePoint): Value {
    const copies = this.#values.get(value);
    if (copies && copies.frame.axis === frame.axis) return copyAt(copies, point);
    const scalar = copies ? this.#scalarAt(copies, point) : value;
    return frame.axis === undefined ? scalar : this.#builder.splat(scalar, frame.lanes);
  }

  #scalarAt(copies: Copies<Value>, point: TilePoint): Value {
    const { axis, lanes } = copies.frame;
    if (axis === undefined) return copyAt(copies, point);
    const lane = point[axis]! % lanes;
    return this.#builder.extractElement(copyAt(copies, moved(point, axis, -lane)), lane);
  }
}
