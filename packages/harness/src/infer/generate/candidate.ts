// An input candidate: one configuration, and a buffer profile for each pointer. It generates the inputs that a request
// leaves open, and gives the reason for each. The configuration is fixed, and trial runs refine the profiles.
import type { Attributes, Param } from "@phiddle/ir";
import { type BufferValue, elementCount, type Inputs, isBuffer, type JsonValue } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import { parseBuffer } from "@phiddle/protocol/schema";
import type { EntryPoint } from "../../entry-point.ts";
import { memrefOf, placeMemref, type SourceMemref } from "../../values/memrefs.ts";
import { asSourceValue } from "../../values/nesting.ts";
import { type ExternalPort, externalsOf, parametersOf, type Port } from "../../values/ports.ts";
import { productsOf, valueOfProduct } from "../analysis/address-slice.ts";
import { allowsNull, isUsed } from "../analysis/type-hints.ts";
import { fixedArgument, givenArgument, givenGlobal, type GivenInputs } from "../given.ts";
import { type AbiArgument, generateAbiArguments } from "./abi-arguments.ts";
import { BufferProfile, findRanges } from "./buffer-profile.ts";
import { explainBuffer, generateBuffer, type GenerationContext } from "./buffers.ts";
import { type InputConfig, integerValue, randomValue } from "./config.ts";
import { layEditsOver } from "./edits.ts";
import { chooseShape, explainMemref, generateMemref } from "./memrefs.ts";

export interface GeneratedInputs {
  readonly inputs: Inputs;
  readonly profiles: ReadonlyMap<BufferValue, BufferProfile>;
}

const mayBeNull = (param: Param): boolean => allowsNull(param.attrs) && !isUsed(param);

export class InputCandidate {
  readonly entryPoint: EntryPoint;
  readonly config: InputConfig;
  readonly given: GivenInputs;
  /** By the name of the input, and the path within it. */
  readonly #profiles = new Map<string, BufferProfile>();
  /** From the last call of `generate`. */
  #abiArguments = new Map<Param, AbiArgument>();

  constructor(entryPoint: EntryPoint, given: GivenInputs, config: InputConfig) {
    this.entryPoint = entryPoint;
    this.config = { ...config, size: given.pins?.length ?? config.size };
    this.given = given;
  }

  /** A copy for other given sizes, which shares this one's profiles. */
  resized(given: GivenInputs): InputCandidate {
    const candidate = new InputCandidate(this.entryPoint, given, this.config);
    for (const [name, profile] of this.#profiles) candidate.#profiles.set(name, profile);
    for (const profile of candidate.profiles()) profile.range &&= { ...profile.range, count: candidate.config.size };
    return candidate;
  }

  profiles(): BufferProfile[] {
    return [...this.#profiles.values()].flatMap((profile) => profile.withDescendants());
  }

  /** Whether `config.size` is used, as the length of an iterator range or as a struct's length field. */
  get hasLengths(): boolean {
    return this.profiles().some(({ range, dtype, fields }) => range || (dtype === "ptr" && fields.size > 0));
  }

  /** Updates the profiles after a whole trial. Returns whether the trial's inputs are now out of date. */
  updateProfiles(hasFaulted: boolean): boolean {
    const profiles = this.profiles();
    const hasGrown = profiles.map((profile) => profile.settleClaim(hasFaulted)).includes(true);
    // A loop with no end pointer faults on a given buffer before it outgrows its own, so a fault is evidence enough.
    if (!this.#findRanges(hasFaulted && this.given.pins?.length !== undefined)) return hasGrown;
    // Until the range was known, loops ran too far through every buffer.
    for (const profile of profiles) profile.forgetReach();
    return true;
  }

  #findRanges(isLikely: boolean): boolean {
    const params = parametersOf(this.entryPoint.fn).map((port) =>
      memrefOf(port) ? undefined : this.#profiles.get(port.name),
    );
    const tables = this.profiles().map((profile) => profile.slots());
    return [params, ...tables].map((pointers) => findRanges(pointers, this.config.size, isLikely)).includes(true);
  }

  generate(isTight: boolean): GeneratedInputs {
    const { fn } = this.entryPoint;
    const { config } = this;
    const valueOf = (id: number): number => Number(fixedArgument(this.given, id) ?? config.integers[id]);
    const sizes = fn.params.filter(({ type }) => type.kind === "int").map(({ id }) => valueOf(id));
    const stridesOf = ({ accesses }: BufferProfile): number[] =>
      productsOf(this.entryPoint.program, accesses).map((product) => valueOfProduct(product, valueOf));
    const ports = parametersOf(fn);
    const shapes = ports.map((port, id) => this.#shape(port, id));
    const dimensions = shapes.flat().filter((size) => size > 1);
    const subscripts = dimensions.reduce((least, size) => Math.min(least, size), Infinity);
    const { layout } = fn.module;
    const context: GenerationContext = {
      layout,
      config,
      seed: 0,
      sizes,
      stridesOf,
      subscripts,
      isTight,
      profiles: new Map(),
    };
    this.#abiArguments = generateAbiArguments({
      fn,
      given: ({ id }) => fixedArgument(this.given, id),
      profile: (param) => this.#profile(ports[param.id]!.name, param.attrs, param),
      context: ({ id }) => this.#seeded(ports[id]!.name, context),
    });
    const args = ports.map((port, id) => this.#watched(port, id, context) ?? this.#argument(port, id, context));
    const globals = externalsOf(this.entryPoint).map((port) => [
      port.symbol,
      givenGlobal(this.given, port.symbol) ?? this.#global(port, context),
    ]);
    const generated = { args, globals: { ...Object.fromEntries(globals), ...this.given.globals } };
    return { inputs: layEditsOver(generated, this.given.edits, context.profiles), profiles: context.profiles };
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
    const abiArgument = param && this.#abiArguments.get(param);
    if (abiArgument) return abiArgument.reason;
    if (param && this.#endsRange(param)) return "the function runs from the pointer before it up to this one";
    const [profile, memref] = [this.#profiles.get(name), memrefOf(port)];
    if (profile) return memref ? explainMemref(memref, profile) : explainBuffer(profile);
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
    const { size, larger, shapes } = this.config;
    return this.given.pins?.shapes.get(id) ?? chooseShape(memref, id === larger ? size ** 2 : size, shapes?.[id]);
  }

  #endsRange({ id }: Param): boolean {
    const before = parametersOf(this.entryPoint.fn)[id - 1];
    return before !== undefined && this.#profiles.get(before.name)?.range !== undefined;
  }

  /**
   * The given argument, if any. A given buffer is profiled too if the next parameter is an open pointer, which may turn
   * out to be its end.
   */
  #watched({ name, type }: Port, id: number, context: GenerationContext): JsonValue | undefined {
    const given = givenArgument(this.given, id);
    const isFollowed = [type, this.entryPoint.fn.params[id + 1]?.type].every((each) => each?.kind === "ptr");
    if (!isBuffer(given) || !isFollowed || givenArgument(this.given, id + 1) !== undefined) return given;
    const { dtype, shape, offset } = parseBuffer(given, name);
    if (offset) return given;
    const dereferenceable = elementCount(shape) * dtypeSize(dtype, context.layout);
    context.profiles.set(given, this.#profile(name, { dereferenceable }));
    return given;
  }

  #argument(port: Port, id: number, context: GenerationContext): JsonValue {
    const { name, type } = port;
    const param = this.entryPoint.fn.params[id]!;
    const abiArgument = this.#abiArguments.get(param);
    if (abiArgument) return abiArgument.value;
    const memref = memrefOf(port);
    if (memref) return this.#memref(name, memref, this.#shape(port, id), context);
    const integer = BigInt(this.given.pins?.integers.get(id) ?? this.config.integers[id]!);
    if (type.kind === "int") return asSourceValue(integerValue(integer, type), port);
    if (type.kind === "float") return this.config.data.factor;
    if (this.#endsRange(param)) return "end";
    if (type.kind === "ptr") return mayBeNull(param) ? "null" : this.#buffer(name, param.attrs, context, param);
    const pointer = (path: string): JsonValue => this.#buffer(name + path, {}, context);
    return asSourceValue(randomValue(type, this.config.data, id + 1, pointer), port);
  }

  #global(port: ExternalPort, context: GenerationContext): BufferValue {
    const { name, type } = port;
    const memref = memrefOf(port);
    if (memref) return this.#memref(name, memref, chooseShape(memref, this.config.size), context);
    return this.#buffer(name, { pointee: type, dereferenceable: context.layout.allocSize(type) }, context);
  }

  #memref(name: string, type: SourceMemref, shape: readonly number[], context: GenerationContext): BufferValue {
    const profile = this.#profile(name, { dereferenceable: placeMemref(type, shape, context.layout).size });
    profile.isMemref = true;
    return generateMemref(type, shape, profile, this.#seeded(name, context));
  }

  #buffer(name: string, attrs: Attributes, context: GenerationContext, param?: Param): BufferValue {
    return generateBuffer(this.#profile(name, attrs, param), this.#seeded(name, context));
  }

  #profile(name: string, attrs: Attributes, param?: Param): BufferProfile {
    const { module, entry } = this.entryPoint.program;
    // Trials report accesses in the prepared function, so take its parameter.
    const definition = param && module.functions.get(entry)!.params[param.id];
    const profile = this.#profiles.get(name) ?? new BufferProfile(module.layout, attrs, definition);
    // The attributes change if the candidate has been resized.
    profile.attrs = attrs;
    this.#profiles.set(name, profile);
    return profile;
  }

  #seeded(name: string, context: GenerationContext): GenerationContext {
    return { ...context, seed: [...this.#profiles.keys()].indexOf(name) + 1 };
  }
}
