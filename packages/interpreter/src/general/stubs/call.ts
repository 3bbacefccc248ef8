// One call of a stub. A stub that has effects takes its inputs in turn, and its calls are reported. Any other is a
// function: a hash of what it is given picks from its inputs, so equal calls do the same wherever they stand.
import {
  type Attributes,
  Fault,
  FnAttr,
  I8,
  type Instruction,
  type IrFunction,
  once,
  PTR,
  type Type,
  typeText,
} from "@phiddle/ir";
import { behaviourInput, CALLBACK, type Behaviour, type Contents, type Stub } from "@phiddle/runtime";
import { argumentLanes, contentsOf } from "../../loader.ts";
import type { Allocation } from "../../memory/allocations.ts";
import { taintFault } from "../../memory/faults.ts";
import { laneOf, startOf } from "../../memory/memory.ts";
import type { Args } from "../../promises/calls.ts";
import type { State } from "../../state.ts";
import { definedLane, floatOf, poisonLane, worstTaint, type Lane, type Taint } from "../../values/lanes.ts";
import { access } from "../accesses.ts";
import { count, type Operand, operandOf, type VisibleObject } from "./effects.ts";
import { argumentRights, keepPointer, placesBehindArgument, placesInReach, tryAccess, type Place } from "./places.ts";
import { allocationText, callText, laneTypes, valueText } from "./text.ts";

/** A call costs as much as hundreds of steps, so an endless loop of them must end by another count. */
const MOST = { calls: 10_000, bytesSeen: 64 * 2 ** 20 };

/** Each object that a call sees counts as so many bytes at least. */
const LEAST_SIGHT = 1024;

const TICKS_PER_CALL = 500;

const EFFECTS = "calls of stubs";

/** The size of what a stub allocates, unless `allocsize` says. */
const BLOCK_SIZE = 64;

/** It must not leave 1 when divided by the usual counts of results, or the order of the arguments would not show. */
const HASH_FACTOR = 37;

const ENCODER = new TextEncoder();

/** Ends a run whose stub does not return. */
export class NoReturn extends Fault {
  constructor(name: string) {
    super("trap", `${name} did not return`);
  }
}

/** A pointer among the arguments, which may be part of a vector or a memref. */
interface Passed {
  readonly name: string;
  readonly lane: Lane;
  readonly attrs: Attributes;
}

const hashOf = (numbers: Iterable<number>, seed: number): number => {
  for (const number of numbers) seed = (Math.imul(HASH_FACTOR, seed) + number) >>> 0;
  return seed;
};

/** Addresses and the last bits of floats do not count, as two equal functions may differ in them. */
function numberOf(lane: Lane, type: Type): number {
  if (type.kind === "float") return Math.round(7.3 * Math.asinh(floatOf(type, lane))) | 0;
  return type.kind === "int" ? Number(lane.bits % 0x7fff_ffffn) : 0;
}

/** Marks the bytes that hold no plain number. */
function maskOf({ bytes, poison, undef, provenances }: Contents, pointerSize: number): Uint8Array {
  const mask = bytes.map((_, at) => Number(Boolean(poison?.[at] || undef?.[at])));
  for (const at of provenances?.keys() ?? []) mask.fill(1, at, at + pointerSize);
  return mask;
}

export class StubCall {
  readonly #state: State;
  readonly #stub: Stub;
  readonly #callee: IrFunction;
  /** The input that holds its results. */
  readonly #results: Allocation;
  readonly #inst: Instruction;
  readonly #args: Args;
  readonly #attrs: readonly Attributes[];
  readonly #pointers: readonly Passed[];
  /** Picks the entry of each input. */
  #turn = 0;
  /** Of what a stub without effects was given. It spreads to all that the stub gives. */
  #taint: Taint | undefined;

  constructor(state: State, stub: Stub, callee: IrFunction, results: Allocation, inst: Instruction, args: Args) {
    this.#state = state;
    this.#stub = stub;
    this.#callee = callee;
    this.#results = results;
    this.#inst = inst;
    this.#args = args;
    this.#attrs = args.map((_, index) => ({ ...callee.params[index]?.attrs, ...inst.argAttrs[index] }));
    this.#pointers = args.flatMap((lanes, index) => {
      const types = laneTypes(state, inst.operand(index + 1).type);
      const pointers = lanes.filter((_, at) => types[at]!.kind === "ptr");
      const name = (at: number): string => `${pointers.length > 1 ? `pointer ${at + 1} of ` : ""}argument ${index + 1}`;
      return pointers.map((lane, at) => ({ name: name(at), lane, attrs: this.#attrs[index]! }));
    });
  }

  get #name(): string {
    return this.#callee.name === CALLBACK ? this.#results.name : `@${this.#callee.name}`;
  }

  run(): readonly Lane[] {
    const state = this.#state;
    const { fnAttrs, hasEffects, refusal } = this.#stub;
    if (refusal) throw new Fault("unsupported", `'${this.#name}' is only declared, and can have no stub: ${refusal}`);
    count(state, `calls of '${this.#name}'`, MOST.calls);
    state.ticks -= TICKS_PER_CALL;
    this.#takeLiberty("is called");
    if (hasEffects) this.#takeLiberty("has effects");
    for (const pointer of this.#pointers) this.#usePromised(pointer);
    const given = this.#pointers.flatMap(({ name, lane, attrs }) =>
      placesBehindArgument(state, fnAttrs, name, lane, attrs),
    );
    const places = once(() => placesInReach(state, fnAttrs, given));
    if (hasEffects) this.#takeTurn(given, places);
    else this.#turn = this.#digest(given, this.#isTold("reads") ? places() : []);
    const byte = this.#told("writes");
    const written = byte === 0 ? [] : this.#overwrite(byte % 2 === 0 ? given : places(), byte);
    const result = fnAttrs & FnAttr.noReturn || this.#told("stops") ? undefined : this.#result();
    if (!state.onEffect) this.#print(result, written);
    if (!result) throw new NoReturn(`'${this.#name}'`);
    return result;
  }

  /** What the attributes of an argument say that every callee does. */
  #usePromised({ lane, attrs: { byval, align = 1, initializes = [] } }: Passed): void {
    const state = this.#state;
    if (byval) access(state, lane, state.code.module.layout.storeSize(byval), align, false);
    for (const [low, end] of initializes) {
      const address = access(state, { ...lane, bits: lane.bits + BigInt(low) }, end - low, 1, true);
      state.memory.bytes.fill(address, end - low, definedLane(0n));
    }
  }

  #takeTurn(given: readonly Place[], places: () => readonly Place[]): void {
    const state = this.#state;
    const name = this.#name;
    // One that cannot read what it changes does nothing new when a call is repeated.
    const digest = this.#stub.fnAttrs & FnAttr.noInaccessibleRead ? this.#digest(given, [], this.#results.id) : -1;
    const isRepeat = digest >= 0 && state.hostState.get("the last digest") === BigInt(digest);
    state.hostState.set("the last digest", BigInt(digest));
    this.#taint = undefined;
    this.#turn = count(state, `turns of '${name}'`, Infinity, isRepeat ? 0 : 1) - Number(isRepeat);
    if (isRepeat) return;
    const number = count(state, EFFECTS, MOST.calls) + 1;
    const types = this.#inst.operands.slice(1).map(({ type }) => type);
    const operands = (): Operand[] => [
      ...(this.#inst.callee ? [] : [operandOf(state, "the callee", PTR, state.read(this.#inst.operand(0)))]),
      ...types.flatMap((type, at) =>
        this.#attrs[at]!.byval ? [] : operandOf(state, `argument ${at + 1}`, type, this.#args[at]!),
      ),
    ];
    state.onEffect?.({
      name: this.#callee.name === CALLBACK ? "a function that was passed in" : name,
      isCall: true,
      signature: `(${types.map(typeText).join(", ")})`,
      operands: operands(),
      visibleObjects: this.#look(places()),
    });
    for (const { name: passed, lane, attrs } of this.#pointers) {
      const mayCapture = (attrs.captures?.otherwise ?? "any") === "any" && !attrs.byval && !attrs.sret;
      if (mayCapture) keepPointer(state, `${passed} of call ${number}`, lane);
    }
  }

  #look(places: readonly Place[]): VisibleObject[] {
    const state = this.#state;
    const sights = places
      .filter((place) => place.mayRead && tryAccess(state, place, false))
      .map(({ name, pointer, start, size }) => {
        count(state, "bytes that stubs can see", MOST.bytesSeen, Math.max(size, LEAST_SIGHT));
        return { name, contents: state.memory.bytes.contents(start, size), offset: pointer.address - start };
      });
    state.monitors.runDeferred();
    return sights;
  }

  /** Of the arguments, the first byte behind each, the calls with effects so far, and the whole of each of `read`. */
  #digest(given: readonly Place[], read: readonly Place[], seed = 0): number {
    const state = this.#state;
    const { fnAttrs } = this.#stub;
    const types = this.#inst.operands.slice(1).flatMap(({ type }) => laneTypes(state, type));
    const readable = given.filter(({ mayRead, pointer, start, size }) => mayRead && pointer.address < start + size);
    for (const { name } of readable) this.#takeLiberty(`starts to read ${name}`);
    if (!(fnAttrs & FnAttr.noInaccessibleRead)) this.#takeLiberty("sees earlier effects");
    const firstBytes = readable.flatMap(({ pointer }) =>
      state.memory.load(pointer.address, state.code.shapes.of(I8), undefined),
    );
    const lanes = [...this.#args.flat(), ...firstBytes];
    this.#taint = worstTaint(lanes);
    const age = fnAttrs & FnAttr.noInaccessibleRead ? seed : count(state, EFFECTS, Infinity, 0);
    const numbers = lanes.map((lane, at) => numberOf(lane, types[at] ?? I8));
    if (this.#isTold("reads")) this.#checkPointers();
    return this.#look(read).reduce(
      (hash, { name, contents }) => {
        const mask = maskOf(contents, state.code.module.layout.pointerSize);
        this.#takeLiberty(`reads ${name}: ${mask.length} bytes, masked as ${hashOf(mask, 0)}`);
        // A sum, as the two sides may list their variables in different orders.
        const plain = contents.bytes.filter((_, at) => !mask[at]);
        return (hash + (hashOf(plain, 0) % 65_521)) >>> 0;
      },
      hashOf(numbers, age),
    );
  }

  /** A stub can test a pointer for null before it uses it, but not for poison. */
  #checkPointers(): void {
    for (const { name, lane, attrs } of this.#pointers) {
      if (lane.taint && argumentRights(this.#stub.fnAttrs, attrs).mayRead) {
        throw taintFault(`'${this.#name}' reads through its ${name}, which is`, lane.taint);
      }
    }
  }

  /** A positive byte stands at the pointer amid zeros, as a small number of any type. A negative one fills the place. */
  #overwrite(places: readonly Place[], told: number): Place[] {
    const state = this.#state;
    const { bytes } = state.memory;
    const byte = this.#stub.hasEffects || told < 0 ? told : 1 + ((told + this.#turn) % 7);
    const written = places.filter((place) => place.mayWrite && tryAccess(state, place, true));
    const filler = this.#taint ? poisonLane(this.#taint.cause) : definedLane(BigInt(Math.min(byte, 0) & 0xff));
    for (const { name, start, size } of written) {
      this.#takeLiberty(`writes ${name}: ${size} bytes`);
      bytes.fill(start, size, filler);
    }
    for (const { pointer, start, size } of this.#taint ? [] : written) {
      if (pointer.address < start + size) bytes.writePlain(pointer.address, Uint8Array.of(byte));
    }
    return written;
  }

  /** The bytes that an input has for this call. They are as given, whatever the run has written to their buffer. */
  #entry(buffer: number | undefined, size: number): Uint8Array {
    const bytes = this.#state.invocation.buffers[buffer ?? -1]?.bytes ?? new Uint8Array();
    const start = (this.#turn % Math.ceil(bytes.length / size)) * size;
    const entry = new Uint8Array(size);
    entry.set(bytes.subarray(start, start + size));
    return entry;
  }

  #input(behaviour: Behaviour): number | undefined {
    return this.#state.invocation.globals.get(behaviourInput(this.#callee.name, behaviour));
  }

  #isTold(behaviour: Behaviour): boolean {
    return this.#input(behaviour) !== undefined;
  }

  #told(behaviour: Behaviour): number {
    return this.#isTold(behaviour) ? new Int8Array(this.#entry(this.#input(behaviour), 1))[0]! : 0;
  }

  /** Tells of a choice that turns on more than the inputs: on attributes, or on the size of an object. */
  #takeLiberty(what: string): void {
    this.#state.onStubChoice?.(this.#callee.name, what);
  }

  #result(): readonly Lane[] {
    const state = this.#state;
    const { type } = this.#inst;
    this.#takeLiberty("returns");
    if (type.kind === "void") return [];
    const returned = this.#attrs.findIndex((attrs) => attrs.returned);
    const passed = this.#inst.operands[returned + 1]!.type;
    if (returned >= 0 && passed === type) return this.#args[returned]!;
    // It may be a vector of other lanes.
    if (returned >= 0)
      return argumentLanes(state, type, { ...contentsOf(state, passed, this.#args[returned]!), links: [] }, []);
    this.#takeLiberty("returns what it likes");
    const bytes = this.#entry(state.buffers.indexOf(this.#results), state.code.module.layout.allocSize(type));
    const lanes = argumentLanes(state, type, { bytes, links: [] }, []);
    const cause = this.#told("poison") ? state.cause(`'${this.#name}' returned it`) : this.#taint?.cause;
    if (cause) return lanes.map(() => poisonLane(cause));
    const types = laneTypes(state, type);
    return lanes.map((lane, at) => (types[at]!.kind === "ptr" && lane.bits !== 0n ? this.#pointer() : lane));
  }

  /** To fresh memory if that is promised, or else an argument, or into the buffer of the results. */
  #pointer(): Lane {
    const { memory, origin } = this.#state;
    const { noalias, allocSize } = { ...this.#callee.returnAttrs, ...this.#inst.attrs };
    if (noalias || allocSize) {
      const size = allocSize?.reduce((all, at) => all * Number(this.#args[at]![0]!.bits), 1) ?? BLOCK_SIZE;
      const block = memory.allocate({ kind: "heap", name: "", size, align: BLOCK_SIZE, origin });
      memory.bytes.fill(block.start, size, definedLane(0n));
      return laneOf(startOf(block));
    }
    const alias = this.#pointers[this.#told("alias") - 1];
    const mayAlias = alias && (alias.attrs.captures?.byResult ?? "any") === "any" && !alias.attrs.byval;
    this.#takeLiberty(mayAlias ? `returns ${alias.name}` : "returns old memory");
    const lane = mayAlias ? alias.lane : laneOf(startOf(this.#results));
    return { ...lane, bits: lane.bits + BigInt(Math.max(0, this.#told("offset"))) };
  }

  #print(result: readonly Lane[] | undefined, written: readonly Place[]): void {
    const state = this.#state;
    const names = new Set(written.map(({ allocation }) => allocationText(allocation)));
    const deeds = [
      ...(names.size > 0 ? [` overwrites ${[...names].join(", ")}`] : []),
      ...(result?.length ? [` returns ${valueText(state, this.#inst.type, result)}`] : []),
    ];
    const line = callText(state, this.#name, this.#inst, this.#args) + deeds.join(" and");
    state.output.print("stdout", ENCODER.encode(`${line}\n`));
  }
}
