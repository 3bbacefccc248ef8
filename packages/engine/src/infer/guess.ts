// One guess at the inputs that a request leaves open: a choice of numbers, and a sketch for each pointer.
import type { Facts, Param } from "@phiddle/ir";
import type { BufferValue, Inputs, JsonValue, RunOptions } from "../protocol/index.ts";
import type { Subject } from "../subject.ts";
import { externalsOf, parametersOf, type External } from "../values/ports.ts";
import { integerValue, randomValue, type Choice } from "./choice.ts";
import { drawBuffer, explain, type Drawing } from "./draw.ts";
import { isUsed } from "./hints.ts";
import { Sketch } from "./sketch.ts";

export type Given = Pick<RunOptions, "args" | "globals">;

export interface Drawn {
  readonly inputs: Inputs;
  readonly sketches: ReadonlyMap<BufferValue, Sketch>;
}

export const givenArgument = ({ args }: Given, index: number): JsonValue | undefined => args?.[index] ?? undefined;

export function givenGlobal({ globals }: Given, symbol: string): BufferValue | undefined {
  return globals && Object.hasOwn(globals, symbol) ? globals[symbol] : undefined;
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
    const drawing: Drawing = { layout: fn.module.layout, choice, seed: 0, sizes, isTight, sketches: new Map() };
    const args = parametersOf(fn).map(
      ({ name }, id) => givenArgument(this.#given, id) ?? this.#argument(fn.params[id]!, name, drawing),
    );
    const globals = externalsOf(this.subject).map((port) => [
      port.symbol,
      givenGlobal(this.#given, port.symbol) ?? this.#global(port, drawing),
    ]);
    return { inputs: { args, globals: Object.fromEntries(globals) }, sketches: drawing.sketches };
  }

  /** Why each open input is as it is, by its name. */
  reasons(): Map<string, string> {
    const { fn } = this.subject;
    const ports = [
      ...parametersOf(fn).filter((_, index) => givenArgument(this.#given, index) === undefined),
      ...externalsOf(this.subject).filter(({ symbol }) => !givenGlobal(this.#given, symbol)),
    ];
    return new Map(
      ports.map(({ name, type }) => {
        const sketch = this.#sketches.get(name);
        if (sketch) return [name, explain(sketch)];
        if (type.kind === "ptr") return [name, "the function does not use it"];
        if (type.kind === "int") return [name, "of the values tried, it ran the most code"];
        return [name, type.kind === "float" ? "a plain number" : "seeded random values"];
      }),
    );
  }

  #argument(param: Param, name: string, drawing: Drawing): JsonValue {
    const { type, id, facts } = param;
    if (type.kind === "int") return integerValue(this.choice.integers[id]!, type);
    if (type.kind === "float") return this.choice.data.factor;
    if (type.kind === "ptr") return mayBeNull(param) ? "null" : this.#buffer(name, facts, drawing);
    return randomValue(type, this.choice.data, id + 1, (path) => this.#buffer(name + path, {}, drawing));
  }

  #global({ name, type }: External, drawing: Drawing): BufferValue {
    return this.#buffer(name, { pointee: type, dereferenceable: drawing.layout.allocSize(type) }, drawing);
  }

  #buffer(name: string, facts: Facts, drawing: Drawing): BufferValue {
    const sketch = this.#sketches.get(name) ?? new Sketch(drawing.layout, facts);
    this.#sketches.set(name, sketch);
    return drawBuffer(sketch, { ...drawing, seed: [...this.#sketches.keys()].indexOf(name) + 1 });
  }
}
