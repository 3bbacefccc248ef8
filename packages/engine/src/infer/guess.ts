// One guess at the inputs that a request leaves open: a choice of numbers, and a sketch for each pointer.
import type { Facts, Param } from "@phiddle/ir";
import { isBuffer, type BufferValue, type Inputs, type JsonValue } from "../protocol/index.ts";
import { parseBuffer } from "../schema.ts";
import type { Subject } from "../subject.ts";
import { memrefOf, place, type Memref } from "../values/memrefs.ts";
import { nest } from "../values/nesting.ts";
import { externalsOf, parametersOf, type External, type Port } from "../values/ports.ts";
import { integerValue, randomValue, type Choice } from "./choice.ts";
import { drawConventional, type Conventional } from "./conventional.ts";
import { drawBuffer, explainBuffer, type Drawing } from "./draw.ts";
import { givenArgument, givenGlobal, type Given } from "./given.ts";
import { isUsed } from "./hints.ts";
import { chooseShape, drawMemref, explainMemref } from "./memrefs.ts";
import { Sketch } from "./sketch.ts";

interface Drawn {
  readonly inputs: Inputs;
  readonly sketches: ReadonlyMap<BufferValue, Sketch>;
}

function mayBeNull(param: Param): boolean {
  const { nonnull, dereferenceable, byval, sret } = param.facts;
  return !nonnull && !dereferenceable && !byval && !sret && !isUsed(param);
}

export class Guess {
  readonly subject: Subject;
  readonly choice: Choice;
  readonly #given: Given;
  /** By the name of the input, and the path within it. */
  readonly #sketches = new Map<string, Sketch>();
  /** As last drawn. */
  #conventional = new Map<Param, Conventional>();

  constructor(subject: Subject, given: Given, choice: Choice) {
    this.subject = subject;
    this.choice = choice;
    this.#given = given;
  }

  sketches(): Sketch[] {
    return [...this.#sketches.values()].flatMap((sketch) => sketch.family());
  }

  draw(isTight: boolean): Drawn {
    const { fn } = this.subject;
    const { choice } = this;
    const sizes = fn.params
      .filter(({ type }) => type.kind === "int")
      .map(({ id }) => Number(givenArgument(this.#given, id) ?? choice.integers[id]));
    const ports = parametersOf(fn);
    const shapes = ports.map((port, id) => this.#shape(port, id));
    const dimensions = shapes.flat().filter((size) => size > 1);
    const subscripts = dimensions.reduce((least, size) => Math.min(least, size), Infinity);
    const { layout } = fn.module;
    const drawing: Drawing = { layout, choice, seed: 0, sizes, subscripts, isTight, sketches: new Map() };
    this.#conventional = drawConventional({
      fn,
      given: ({ id }) => givenArgument(this.#given, id),
      sketch: ({ id, facts }) => this.#sketch(ports[id]!.name, facts),
      drawing: ({ id }) => this.#seeded(ports[id]!.name, drawing),
    });
    const args = ports.map((port, id) => givenArgument(this.#given, id) ?? this.#argument(port, id, drawing));
    const globals = externalsOf(this.subject).map((port) => [
      port.symbol,
      givenGlobal(this.#given, port.symbol) ?? this.#global(port, drawing),
    ]);
    return { inputs: { args, globals: Object.fromEntries(globals) }, sketches: drawing.sketches };
  }

  /** Why each open input is as it is, by its name. */
  reasons(): Map<string, string> {
    const { fn } = this.subject;
    const args = parametersOf(fn).flatMap((port, id) =>
      givenArgument(this.#given, id) === undefined ? [[port.name, this.#reason(port, fn.params[id])] as const] : [],
    );
    const globals = externalsOf(this.subject).filter(({ symbol }) => !givenGlobal(this.#given, symbol));
    return new Map([...args, ...globals.map((port) => [port.name, this.#reason(port)] as const)]);
  }

  #reason(port: Port, param?: Param): string {
    const { name, type } = port;
    const conventional = param && this.#conventional.get(param);
    if (conventional) return conventional.reason;
    const [sketch, memref] = [this.#sketches.get(name), memrefOf(port)];
    if (sketch) return memref ? explainMemref(memref, sketch) : explainBuffer(sketch);
    if (param && !isUsed(param)) return "the function does not use it";
    if (type.kind === "int") return "of the values tried, it ran the most code";
    return type.kind === "float" ? "a plain number" : "seeded random values";
  }

  /** Empty for what is no memref. */
  #shape(port: Port, id: number): readonly number[] {
    const memref = memrefOf(port);
    if (!memref) return [];
    const given = givenArgument(this.#given, id);
    if (isBuffer(given)) return parseBuffer(given, port.name).shape;
    const { size, larger, shapes } = this.choice;
    return chooseShape(memref, id === larger ? size ** 2 : size, shapes?.[id]);
  }

  #argument(port: Port, id: number, drawing: Drawing): JsonValue {
    const { name, type } = port;
    const param = this.subject.fn.params[id]!;
    const conventional = this.#conventional.get(param);
    if (conventional) return conventional.value;
    const memref = memrefOf(port);
    if (memref) return this.#memref(name, memref, this.#shape(port, id), drawing);
    if (type.kind === "int") return integerValue(this.choice.integers[id]!, type);
    if (type.kind === "float") return this.choice.data.factor;
    if (type.kind === "ptr") return mayBeNull(param) ? "null" : this.#buffer(name, param.facts, drawing);
    const pointer = (path: string): JsonValue => this.#buffer(name + path, {}, drawing);
    return nest(randomValue(type, this.choice.data, id + 1, pointer), port);
  }

  #global(port: External, drawing: Drawing): BufferValue {
    const { name, type } = port;
    const memref = memrefOf(port);
    if (memref) return this.#memref(name, memref, chooseShape(memref, this.choice.size), drawing);
    return this.#buffer(name, { pointee: type, dereferenceable: drawing.layout.allocSize(type) }, drawing);
  }

  #memref(name: string, type: Memref, shape: readonly number[], drawing: Drawing): BufferValue {
    const sketch = this.#sketch(name, { dereferenceable: place(type, shape, drawing.layout).size });
    return drawMemref(type, shape, sketch, this.#seeded(name, drawing));
  }

  #buffer(name: string, facts: Facts, drawing: Drawing): BufferValue {
    return drawBuffer(this.#sketch(name, facts), this.#seeded(name, drawing));
  }

  #sketch(name: string, facts: Facts): Sketch {
    const sketch = this.#sketches.get(name) ?? new Sketch(this.subject.fn.module.layout, facts);
    this.#sketches.set(name, sketch);
    return sketch;
  }

  #seeded(name: string, drawing: Drawing): Drawing {
    return { ...drawing, seed: [...this.#sketches.keys()].indexOf(name) + 1 };
  }
}
