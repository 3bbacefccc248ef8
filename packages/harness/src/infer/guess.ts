// One guess at the inputs that a request leaves open: a choice of numbers, and a sketch for each pointer.
import type { Attributes, Param } from "@phiddle/ir";
import { type BufferValue, elementCount, type Inputs, isBuffer, type JsonValue } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import { parseBuffer } from "@phiddle/protocol/schema";
import type { EntryPoint } from "../entry-point.ts";
import { type Memref, memrefOf, placeMemref } from "../values/memrefs.ts";
import { asSourceValue } from "../values/nesting.ts";
import { type External, externalsOf, parametersOf, type Port } from "../values/ports.ts";
import { productsOf, valueOfProduct } from "./addresses.ts";
import { type Choice, integerValue, randomValue } from "./choice.ts";
import { type Conventional, drawConventional } from "./conventional.ts";
import { drawBuffer, type Drawing, explainBuffer } from "./draw.ts";
import { layEditsOver } from "./edits.ts";
import { fixedArgument, type Given, givenArgument, givenGlobal } from "./given.ts";
import { allowsNull, isUsed } from "./hints.ts";
import { chooseShape, drawMemref, explainMemref } from "./memrefs.ts";
import { findRanges } from "./ranges.ts";
import { Sketch } from "./sketch.ts";

export interface Drawn {
  readonly inputs: Inputs;
  readonly sketches: ReadonlyMap<BufferValue, Sketch>;
}

const mayBeNull = (param: Param): boolean => allowsNull(param.attrs) && !isUsed(param);

export class Guess {
  readonly entryPoint: EntryPoint;
  readonly choice: Choice;
  readonly given: Given;
  /** By the name of the input, and the path within it. */
  readonly #sketches = new Map<string, Sketch>();
  /** From the last call of `generate`. */
  #conventional = new Map<Param, Conventional>();

  constructor(entryPoint: EntryPoint, given: Given, choice: Choice) {
    this.entryPoint = entryPoint;
    this.choice = { ...choice, size: given.pins?.length ?? choice.size };
    this.given = given;
  }

  /** A copy for other given sizes, which shares this one's profiles. */
  resized(given: Given): Guess {
    const guess = new Guess(this.entryPoint, given, this.choice);
    for (const [name, sketch] of this.#sketches) guess.#sketches.set(name, sketch);
    for (const sketch of guess.sketches()) sketch.range &&= { ...sketch.range, count: guess.choice.size };
    return guess;
  }

  sketches(): Sketch[] {
    return [...this.#sketches.values()].flatMap((sketch) => sketch.family());
  }

  /** Whether `config.size` is used, as the length of an iterator range or as a struct's length field. */
  get hasLengths(): boolean {
    return this.sketches().some(({ range, dtype, fields }) => range || (dtype === "ptr" && fields.size > 0));
  }

  /** Updates the profiles after a whole trial. Returns whether the trial's inputs are now out of date. */
  review(hasFaulted: boolean): boolean {
    const sketches = this.sketches();
    const hasGrown = sketches.map((sketch) => sketch.settleClaim(hasFaulted)).includes(true);
    // A loop with no end pointer faults on a given buffer before it outgrows its own, so a fault is evidence enough.
    if (!this.#findRanges(hasFaulted && this.given.pins?.length !== undefined)) return hasGrown;
    // Until the range was known, loops ran too far through every buffer.
    for (const sketch of sketches) sketch.forgetReach();
    return true;
  }

  #findRanges(isLikely: boolean): boolean {
    const params = parametersOf(this.entryPoint.fn).map((port) =>
      memrefOf(port) ? undefined : this.#sketches.get(port.name),
    );
    const tables = this.sketches().map((sketch) => sketch.slots());
    return [params, ...tables].map((pointers) => findRanges(pointers, this.choice.size, isLikely)).includes(true);
  }

  draw(isTight: boolean): Drawn {
    const { fn } = this.entryPoint;
    const { choice } = this;
    const valueOf = (id: number): number => Number(fixedArgument(this.given, id) ?? choice.integers[id]);
    const sizes = fn.params.filter(({ type }) => type.kind === "int").map(({ id }) => valueOf(id));
    const stridesOf = ({ accesses }: Sketch): number[] =>
      productsOf(this.entryPoint.program, accesses).map((product) => valueOfProduct(product, valueOf));
    const ports = parametersOf(fn);
    const shapes = ports.map((port, id) => this.#shape(port, id));
    const dimensions = shapes.flat().filter((size) => size > 1);
    const subscripts = dimensions.reduce((least, size) => Math.min(least, size), Infinity);
    const { layout } = fn.module;
    const drawing: Drawing = { layout, choice, seed: 0, sizes, stridesOf, subscripts, isTight, sketches: new Map() };
    this.#conventional = drawConventional({
      fn,
      given: ({ id }) => fixedArgument(this.given, id),
      sketch: (param) => this.#sketch(ports[param.id]!.name, param.attrs, param),
      drawing: ({ id }) => this.#seeded(ports[id]!.name, drawing),
    });
    const args = ports.map((port, id) => this.#watched(port, id, drawing) ?? this.#argument(port, id, drawing));
    const globals = externalsOf(this.entryPoint).map((port) => [
      port.symbol,
      givenGlobal(this.given, port.symbol) ?? this.#global(port, drawing),
    ]);
    const drawn = { args, globals: { ...Object.fromEntries(globals), ...this.given.globals } };
    return { inputs: layEditsOver(drawn, this.given.edits, drawing.sketches), sketches: drawing.sketches };
  }

  /** Why each open input is as it is, by its name. */
  reasons(): Map<string, string> {
    const { fn } = this.entryPoint;
    const args = parametersOf(fn).flatMap((port, id) =>
      givenArgument(this.given, id) === undefined ? [[port.name, this.#reason(port, fn.params[id])] as const] : [],
    );
    const globals = externalsOf(this.entryPoint).filter(({ symbol }) => !givenGlobal(this.given, symbol));
    return new Map([...args, ...globals.map((port) => [port.name, this.#reason(port)] as const)]);
  }

  #reason(port: Port, param?: Param): string {
    const { name, type } = port;
    const conventional = param && this.#conventional.get(param);
    if (conventional) return conventional.reason;
    if (param && this.#endsRange(param)) return "the function runs from the pointer before it up to this one";
    const [sketch, memref] = [this.#sketches.get(name), memrefOf(port)];
    if (sketch) return memref ? explainMemref(memref, sketch) : explainBuffer(sketch);
    if (param && !isUsed(param)) return "the function does not use it";
    if (type.kind === "int") return "of the values tried, it ran the most code";
    return type.kind === "float" ? "a plain number" : "seeded random values";
  }

  /** The shape of a memref argument. Empty for any other type. */
  #shape(port: Port, id: number): readonly number[] {
    const memref = memrefOf(port);
    if (!memref) return [];
    const given = givenArgument(this.given, id);
    if (isBuffer(given)) return parseBuffer(given, port.name).shape;
    const { size, larger, shapes } = this.choice;
    return this.given.pins?.shapes.get(id) ?? chooseShape(memref, id === larger ? size ** 2 : size, shapes?.[id]);
  }

  #endsRange({ id }: Param): boolean {
    const before = parametersOf(this.entryPoint.fn)[id - 1];
    return before !== undefined && this.#sketches.get(before.name)?.range !== undefined;
  }

  /**
   * The given argument, if any. A given buffer is profiled too if the next parameter is an open pointer, which may turn
   * out to be its end.
   */
  #watched({ name, type }: Port, id: number, drawing: Drawing): JsonValue | undefined {
    const given = givenArgument(this.given, id);
    const isFollowed = [type, this.entryPoint.fn.params[id + 1]?.type].every((each) => each?.kind === "ptr");
    if (!isBuffer(given) || !isFollowed || givenArgument(this.given, id + 1) !== undefined) return given;
    const { dtype, shape, offset } = parseBuffer(given, name);
    if (offset) return given;
    const dereferenceable = elementCount(shape) * dtypeSize(dtype, drawing.layout);
    drawing.sketches.set(given, this.#sketch(name, { dereferenceable }));
    return given;
  }

  #argument(port: Port, id: number, drawing: Drawing): JsonValue {
    const { name, type } = port;
    const param = this.entryPoint.fn.params[id]!;
    const conventional = this.#conventional.get(param);
    if (conventional) return conventional.value;
    const memref = memrefOf(port);
    if (memref) return this.#memref(name, memref, this.#shape(port, id), drawing);
    const integer = BigInt(this.given.pins?.integers.get(id) ?? this.choice.integers[id]!);
    if (type.kind === "int") return asSourceValue(integerValue(integer, type), port);
    if (type.kind === "float") return this.choice.data.factor;
    if (this.#endsRange(param)) return "end";
    if (type.kind === "ptr") return mayBeNull(param) ? "null" : this.#buffer(name, param.attrs, drawing, param);
    const pointer = (path: string): JsonValue => this.#buffer(name + path, {}, drawing);
    return asSourceValue(randomValue(type, this.choice.data, id + 1, pointer), port);
  }

  #global(port: External, drawing: Drawing): BufferValue {
    const { name, type } = port;
    const memref = memrefOf(port);
    if (memref) return this.#memref(name, memref, chooseShape(memref, this.choice.size), drawing);
    return this.#buffer(name, { pointee: type, dereferenceable: drawing.layout.allocSize(type) }, drawing);
  }

  #memref(name: string, type: Memref, shape: readonly number[], drawing: Drawing): BufferValue {
    const sketch = this.#sketch(name, { dereferenceable: placeMemref(type, shape, drawing.layout).size });
    sketch.isMemref = true;
    return drawMemref(type, shape, sketch, this.#seeded(name, drawing));
  }

  #buffer(name: string, attrs: Attributes, drawing: Drawing, param?: Param): BufferValue {
    return drawBuffer(this.#sketch(name, attrs, param), this.#seeded(name, drawing));
  }

  #sketch(name: string, attrs: Attributes, param?: Param): Sketch {
    const { module, entry } = this.entryPoint.program;
    // Trials report accesses in the prepared function, so take its parameter.
    const definition = param && module.functions.get(entry)!.params[param.id];
    const sketch = this.#sketches.get(name) ?? new Sketch(module.layout, attrs, definition);
    // The attributes change if the candidate has been resized.
    sketch.attrs = attrs;
    this.#sketches.set(name, sketch);
    return sketch;
  }

  #seeded(name: string, drawing: Drawing): Drawing {
    return { ...drawing, seed: [...this.#sketches.keys()].indexOf(name) + 1 };
  }
}
