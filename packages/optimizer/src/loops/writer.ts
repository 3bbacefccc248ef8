// Emits a scheduled tree. Each loop becomes a sequence of loops, widest first, each of which takes the iterations that
// the one before left. Values pass between those loops in stack slots, which the caller promotes.
import {
  arrayType,
  type ArrayType,
  type Block,
  type Builder,
  Flag,
  I1,
  I32,
  I8,
  type Instruction,
  intConstant,
  laneBits,
  numberOf,
  PTR,
  type Type,
  uniformInt,
  type Value,
  VOID,
} from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { offsetBy } from "../analysis/affine.ts";
import { isStore } from "../analysis/memory-access.ts";
import { iterationOf, plus, type Polynomial, substitute, ZERO } from "../analysis/polynomial.ts";
import type { Reduction } from "../analysis/reductions.ts";
import { originOf } from "../cfg/loop-form.ts";
import { createSlot } from "../cfg/ssa-construction.ts";
import { Expander } from "../emit/expander.ts";
import { Widener } from "../vector/widener.ts";
import { foldLanes } from "../vector/cycles/cycle.ts";
import { OUTSIDE, pointsOf, shapeWithin, type TilePoint, widthsOf } from "./frame.ts";
import { TileMemory } from "./memory.ts";
import { movingAccessesOf, registersOf } from "./registers.ts";
import { StatementWriter } from "./statements.ts";
import { isTransposable, reductionsOf, slopeOf, type Tiling, triangleAt, UNTILED } from "./tiling.ts";
import {
  type Access,
  depthOf,
  inputsOf,
  isInnermost,
  isLevel,
  lastOf,
  type Level,
  type Statement,
  type Step,
} from "./tree.ts";
import { Copies, type Frame, recurrenceAt, type Slots, TileValues, typeIn } from "./values.ts";
import { identityOf } from "../vector/cycles/reductions.ts";
import { VECTOR_BITS } from "../target.ts";
import { packedAccessOf } from "./packing.ts";

const FIRST = intConstant(I32, 0);

/** A level while its loops are written. */
interface OpenLevel {
  readonly level: Level;
  readonly tiling: Tiling;
  readonly outer: Frame;
  /** For each carried phi and each result. */
  readonly slots: ReadonlyMap<Value, Slots>;
}

/** What one point of a run does before its statements, and after them. */
interface RunEdges {
  readonly begin?: (point: TilePoint) => void;
  readonly end?: (point: TilePoint) => void;
}

export class NestWriter {
  readonly values: TileValues;
  /** The headers of the loops of tiles, which need no more optimising. */
  readonly finished: Block[] = [];
  readonly #builder: Builder;
  readonly #code: Expander;
  readonly #tripCounts: ReadonlyMap<Value, Polynomial>;
  readonly #held = new Map<Access, Slots>();
  readonly #packed = new Map<Access, Access>();
  #isInTile = false;

  /** `tripCounts` gives what each symbol in a bound stands for. */
  constructor(builder: Builder, tripCounts: ReadonlyMap<Value, Polynomial>) {
    this.values = new TileValues(builder);
    this.#builder = builder;
    this.#code = new Expander(builder);
    this.#tripCounts = tripCounts;
  }

  /** Leaves the builder after the nest, and returns a map from each of its results to the new value. */
  write(steps: readonly Step[], inner: Tiling["inner"]): (result: Value) => Value {
    const outside = { ...OUTSIDE, iterations: [] };
    this.#writeSteps(steps, outside, { inner });
    return (result) => this.values.of(result, outside, []);
  }

  #writeSteps(steps: readonly Step[], frame: Frame, { inner }: Tiling, { begin, end }: RunEdges = {}): void {
    const at = steps.findIndex(isLevel);
    if (at < 0) return this.#writeRun(steps as Statement[], frame, { begin, end });
    const level = steps[at] as Level;
    this.#writeRun(steps.slice(0, at) as Statement[], frame, { begin });
    this.#writeLevel(level, inner.get(level) ?? UNTILED, frame, FIRST, this.#tripsOf(level, frame));
    this.#writeSteps(steps.slice(at + 1), frame, { inner }, { end });
  }

  #writeRun(
    run: readonly Statement[],
    frame: Frame,
    { begin, end }: RunEdges,
    transposed?: ReadonlySet<Access>,
    reductions: readonly Reduction[] = [],
  ): void {
    const memory = new TileMemory(frame, this.#builder, transposed);
    const reordered = new Set(reductions.flatMap(({ chain }) => [...chain]));
    const writer = new StatementWriter({
      frame,
      values: this.values,
      memory,
      held: this.#held,
      packed: this.#packed,
      reordered,
    });
    for (const point of pointsOf(frame)) {
      begin?.(point);
      for (const statement of run) writer.write(statement, point);
      end?.(point);
    }
  }

  #tripsOf(level: Level, frame: Frame, point: TilePoint = frame.widths.map(() => 0)): Value {
    const { start } = recurrenceAt(offsetBy(lastOf(level), 1), frame, point);
    const trips = this.#code.integer(substitute(start, this.#tripCounts), I32);
    return level.mayBeEmpty ? this.#code.binary("smax", trips, 0) : trips;
  }

  /**
   * Runs the iterations `from` up to `to`, and defines the level's results and its phis as they then stand. If it resumes
   * an earlier part, it starts from those.
   */
  #writeLevel(level: Level, planned: Tiling, outer: Frame, from: Value, to: Value, resumes = false): void {
    const { values } = this;
    // Outside tiles, the loop vectoriser does better with an innermost loop.
    const tiling = isInnermost(level) && !this.#isInTile ? UNTILED : planned;
    const slotsFrom = (inst: Instruction, initial: Value | undefined): [Value, Slots] => [
      inst,
      values.createSlots(inst.type, outer, (point) =>
        initial ? values.of(initial, outer, point) : numberOf(inst.type, 0),
      ),
    ];
    const slots = new Map([
      ...level.results.map((result) => slotsFrom(result, resumes ? result : undefined)),
      ...level.carried.map(({ phi, initial }) => slotsFrom(phi, resumes ? phi : initial)),
    ]);
    const open = { level, tiling, outer, slots };
    const wasInTile = this.#isInTile;
    this.#isInTile ||= tiling.tile !== undefined;
    this.#writeIf(level.mayBeEmpty || resumes ? this.#code.compare("ne", from, to) : undefined, () => {
      this.#withRegisters(level, outer, from, () => this.#withPanels(open, () => this.#writeLoops(open, from, to)));
    });
    this.#isInTile = wasInTile;
    for (const [inst, each] of slots) this.#defineFrom(each, inst, outer);
  }

  #defineFrom(slots: Slots, source: Value, frame: Frame): void {
    for (const point of pointsOf(frame))
      this.values.define(source, frame, point, this.values.read(slots, frame, point));
  }

  #writeIf(condition: Value | undefined, write: () => void): void {
    const builder = this.#builder;
    if (condition && uniformInt(condition) === 0n) return;
    if (!condition || condition.kind === "int") return write();
    const [entry, exit] = [builder.fn.addBlock("tile.entry"), builder.fn.addBlock("tile.done")];
    builder.branch(condition, entry, exit);
    builder.moveTo(entry);
    write();
    builder.jump(exit);
    builder.moveTo(exit);
  }

  /** Loads what a level keeps in registers, unless a level around it does, and stores it back afterwards. */
  #withRegisters(level: Level, outer: Frame, from: Value, write: () => void): void {
    const { hoisted, accumulators, forwarded } = registersOf(level);
    const first = { ...shapeWithin(outer, undefined, 1), iterations: [...outer.iterations, iterationOf(from)] };
    const loads = [...hoisted, ...forwarded.keys()].map((load) => [load]);
    const places = [...accumulators, ...loads].filter(([access]) => !this.#held.has(access!));
    const before = new TileMemory(first, this.#builder);
    for (const place of places) {
      const slots = this.values.createSlots(accessedType(place[0]!.inst), outer, (point) =>
        before.load(place[0]!, [...point, 0]),
      );
      for (const access of place) this.#held.set(access, slots);
    }
    write();
    const after = new TileMemory(outer, this.#builder);
    for (const point of pointsOf(outer)) {
      for (const store of places.flatMap((place) => place.find(isStore) ?? [])) {
        after.store(store, point, this.values.read(this.#held.get(store)!, outer, point));
      }
    }
    for (const access of places.flat()) this.#held.delete(access);
  }

  /** Packs a level's panels, for as long as it runs. What a tile leaves over has no lanes, and reads the original. */
  #withPanels({ tiling: { panels }, outer }: OpenLevel, write: () => void): void {
    if (!panels || outer.axis === undefined) return write();
    const [{ inner, loads }, builder] = [panels, this.#builder];
    const around = { ...shapeWithin(outer, undefined, 1), iterations: [...outer.iterations, ZERO] };
    const [stack, trips] = [builder.emit("stacksave", PTR, []), this.#tripsOf(inner, around)];
    for (const load of loads) {
      const buffer = builder.alloca(arrayType(outer.widths[outer.axis]!, load.inst.type), trips, VECTOR_BITS / 8);
      this.#packed.set(load, packedAccessOf(load, buffer, builder.load(load.inst.type, buffer), outer));
    }
    this.#writeCounted(inner, FIRST, trips, 1, (iteration) => {
      const widths = [...around.widths.map((width, depth) => (depth === outer.axis ? width : 1)), 1];
      const frame = { ...around, widths, iterations: [...around.iterations, iterationOf(iteration)] };
      const memory = new TileMemory(frame, builder);
      for (const point of pointsOf(frame)) {
        for (const load of loads) memory.store(this.#packed.get(load)!, point, memory.load(load, point));
      }
    });
    write();
    builder.emit("stackrestore", VOID, [stack]);
    for (const load of loads) this.#packed.delete(load);
  }

  #writeLoops(open: OpenLevel, from: Value, to: Value): void {
    const { level, tiling, outer } = open;
    let done = from;
    for (const width of widthsOf(tiling.tile, outer)) {
      const [start, end] = [done, this.#code.binary("and", to, -width)];
      const frameAt = (iteration: Value): Frame => ({
        ...shapeWithin(outer, tiling.tile, width),
        iterations: [...outer.iterations, iterationOf(iteration)],
      });
      const isCertain = width === 1 && start === from;
      this.#writeIf(isCertain ? undefined : this.#code.compare("ne", start, end), () => {
        if (width > 1 && isInnermost(level) && tiling.tile!.layout === "lanes")
          this.#writeLanes(open, start, end, frameAt);
        else this.#writeCounted(level, start, end, width, (iteration) => this.#writeTile(open, frameAt(iteration)));
      });
      done = end;
    }
  }

  /** A loop that runs at least once. */
  #writeCounted(level: Level, from: Value, to: Value, step: number, write: (iteration: Value) => void): void {
    const builder = this.#builder;
    const [entry, header] = [builder.block, builder.fn.addBlock("tile")];
    builder.origin = originOf(level.loop);
    builder.jump(header);
    if (this.#isInTile) this.finished.push(header);
    const iteration = builder.moveTo(header).phi(I32, [[from, entry]]);
    write(iteration);
    builder.origin = originOf(level.loop);
    const next = builder.binary("add", iteration, intConstant(I32, step), Flag.nuw | Flag.nsw);
    const exit = builder.fn.addBlock("tile.exit");
    iteration.addIncoming(next, builder.block);
    builder.branch(builder.compare("ne", next, to), header, exit);
    builder.moveTo(exit);
  }

  /** How an iteration takes over what the one before has left, and leaves its own. */
  #edgesOf({ level, slots }: OpenLevel, frame: Frame): Required<RunEdges> {
    const { values } = this;
    const { forwarded } = registersOf(level);
    const handed = [
      ...level.results.map((result) => [slots.get(result)!, result] as const),
      ...level.carried.map(({ phi, next }) => [slots.get(phi)!, next] as const),
      ...[...forwarded].map(([load, store]) => [this.#held.get(load)!, store.inst.operand(0)] as const),
    ];
    return {
      begin: (point) => {
        for (const { phi } of level.carried)
          values.define(phi, frame, point, values.read(slots.get(phi)!, frame, point));
      },
      end: (point) => {
        for (const [each, source] of handed) {
          const value = values.of(source, frame, point);
          const hasOwnLanes = frame.axis !== undefined && frame.axis !== each.frame.axis;
          values.write(
            each,
            point,
            hasOwnLanes ? new Widener(this.#builder, frame.lanes).laneOf(value, frame.lanes - 1) : value,
          );
        }
      },
    };
  }

  #writeTile(open: OpenLevel, frame: Frame): void {
    const { level, tiling } = open;
    const { tile } = tiling;
    const isWide = frame.widths.at(-1)! > 1;
    if (isWide && tile!.tail !== undefined) return this.#writeWithTail(open, frame, tile!.tail);
    const edges = this.#edgesOf(open, frame);
    if (!isWide || tile!.layout !== "unrolled") return this.#writeSteps(level.body, frame, tiling, edges);
    const transposed = movingAccessesOf(level).filter((access) =>
      isTransposable(access, level, frame.axis!, frame.lanes),
    );
    this.#writeRun(level.body as Statement[], frame, edges, new Set(transposed));
  }

  /** An innermost loop with lanes of its own. Each lane reduces its own iterations, and the lanes are folded after it. */
  #writeLanes(open: OpenLevel, from: Value, to: Value, frameAt: (iteration: Value) => Frame): void {
    const [{ level, outer, slots }, { values }, builder] = [open, this, this.#builder];
    const shape = frameAt(from);
    const reductions = reductionsOf(level);
    const partial = new Map(
      reductions.map(({ phi, op }) => [
        phi,
        values.createSlots(phi.type, shape, () => numberOf(phi.type, identityOf(op, laneBits(phi.type))!)),
      ]),
    );
    this.#writeCounted(level, from, to, shape.widths.at(-1)!, (iteration) => {
      const frame = frameAt(iteration);
      const edges = this.#edgesOf({ ...open, slots: new Map([...slots, ...partial]) }, frame);
      this.#writeRun(level.body as Statement[], frame, edges, undefined, reductions);
    });
    for (const { phi, op, result } of reductions) {
      const combine = (left: Value, right: Value): Value => builder.binary(op, left, right);
      for (const point of pointsOf(outer)) {
        const own = pointsOf(shape).filter((inner) => point.every((offset, depth) => inner[depth] === offset));
        const vector = own.map((inner) => values.read(partial.get(phi)!, shape, inner)).reduce(combine);
        const total = combine(values.read(slots.get(phi)!, outer, point), foldLanes(vector, combine, builder));
        for (const each of [phi, result].flatMap((inst) => slots.get(inst) ?? [])) values.write(each, point, total);
      }
    }
  }

  #writeWithTail(open: OpenLevel, frame: Frame, tail: number): void {
    const width = frame.widths.at(-1)!;
    const { level, tiling, outer } = open;
    const triangle = triangleAt(level, tail);
    this.#writeSteps(level.body.slice(0, tail), frame, tiling);
    let shared: Value = FIRST;
    if (triangle) {
      const shortest = [...outer.widths.map(() => 0), slopeOf(triangle, depthOf(level)) > 0 ? 0 : width - 1];
      shared = this.#tripsOf(triangle, frame, shortest);
      this.#writeLevel(triangle, tiling.inner.get(triangle)!, frame, FIRST, shared);
    }
    const needed = [
      ...level.body.slice(tail).flatMap(inputsOf),
      ...level.carried.map(({ next }) => next),
      ...level.results,
    ];
    const resumed = triangle ? [...triangle.results, ...triangle.carried.map(({ phi }) => phi)] : [];
    const passed = [...new Set([...needed, ...resumed])].filter((value) => this.values.isDefinedIn(value, frame));
    const arrays = passed.map((value) => [value, this.#expand(value, frame, outer)] as const);

    this.#writeCounted(level, FIRST, intConstant(I32, width), 1, (offset) => {
      const iterations = frame.iterations.with(-1, plus(frame.iterations.at(-1)!, iterationOf(offset)));
      const single = { ...shapeWithin(outer, undefined, 1), iterations };
      const { begin, end } = this.#edgesOf(open, single);
      for (const point of pointsOf(single)) {
        for (const [value, each] of arrays)
          this.values.define(value, single, point, this.#elementOf(each.at(point), offset, typeIn(outer, value.type)));
        begin(point);
      }
      if (triangle) this.#writeLevel(triangle, UNTILED, single, shared, this.#tripsOf(triangle, single), true);
      this.#writeSteps(level.body.slice(tail + (triangle ? 1 : 0)), single, UNTILED, { end });
    });
  }

  /** Scalar expansion: puts a value's copies along the innermost loop of a frame in an array, for each outer point. */
  #expand(source: Value, frame: Frame, outer: Frame): Copies<Instruction> {
    const builder = this.#builder;
    // A vector of `i1` is packed in memory.
    const stored = source.type === I1 ? I8 : source.type;
    const arrays = new Copies<Instruction>(outer);
    for (const point of pointsOf(outer))
      arrays.set(point, createSlot(builder.fn, arrayType(frame.widths.at(-1)!, typeIn(outer, stored))));
    for (const point of pointsOf(frame)) {
      const value = new Widener(builder, frame.lanes).vectorOf(this.values.of(source, frame, point));
      const element = builder.gep(typeIn(outer, stored), arrays.at(point), [point.at(-1)!]);
      builder.store(stored === source.type ? value : builder.cast("zext", value, typeIn(frame, stored)), element, 1);
    }
    return arrays;
  }

  #elementOf(array: Instruction, index: Value, type: Type): Value {
    const builder = this.#builder;
    const { element } = array.elementType as ArrayType;
    const value = builder.load(element, builder.gep(element, array, [index]), 1);
    return element === type ? value : builder.cast("trunc", value, type);
  }
}
