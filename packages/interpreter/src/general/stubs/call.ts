// One call of a stub: a declared function whose behaviour comes from the run's inputs.
//
// A stub with side effects takes the next entry of each input at each call, and its calls are reported. One without is
// an uninterpreted function: a hash of what it can read picks the entry, so equal calls behave alike wherever a pass
// has moved them.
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
import { type Behaviour, behaviourInput, CALLBACK, type Contents, type Stub } from "@phiddle/runtime";
import type { ArgumentLanes } from "../../contracts/calls.ts";
import type { EffectOperand, VisibleObject } from "../../listeners.ts";
import { argumentLanes, contentsOf } from "../../loader.ts";
import type { Allocation } from "../../memory/allocations.ts";
import { taintFault } from "../../memory/faults.ts";
import { laneOf, pointerOf, startOf } from "../../memory/memory.ts";
import type { State } from "../../state.ts";
import { definedLane, floatOf, isPoison, type Lane, poisonLane, type Taint, worstTaint } from "../../values/lanes.ts";
import { access } from "../accesses.ts";
import {
  argumentRights,
  capturePointer,
  objectsBehindArgument,
  type ReachableObject,
  reachableObjects,
  tryAccess,
} from "./reachable-memory.ts";
import { count, operandOf } from "./side-effects.ts";

/** A call costs as much as hundreds of steps, so an endless loop of them needs limits of its own. */
const MOST = { calls: 10_000, bytesSeen: 64 * 2 ** 20 };

/** Each object that a call can read counts as at least this many bytes. */
const MIN_BYTES_SEEN = 1024;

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
interface PointerArgument {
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
  /** The input buffer that holds its results. */
  readonly #results: Allocation;
  readonly #inst: Instruction;
  readonly #args: ArgumentLanes;
  readonly #attrs: readonly Attributes[];
  readonly #pointers: readonly PointerArgument[];
  /** Selects the entry of each input that this call uses. */
  #turn = 0;
  /**
   * Any poison or undef that a stub without side effects was given. It spreads to all that the stub returns or writes.
   */
  #taint: Taint | undefined;

  constructor(
    state: State,
    stub: Stub,
    callee: IrFunction,
    results: Allocation,
    inst: Instruction,
    args: ArgumentLanes,
  ) {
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
    this.#reportChoice("is called");
    if (hasEffects) this.#reportChoice("has effects");
    for (const pointer of this.#pointers) this.#makeGuaranteedAccesses(pointer);
    const given = this.#pointers.flatMap(({ name, lane, attrs }) =>
      objectsBehindArgument(state, fnAttrs, name, lane, attrs),
    );
    const objects = once(() => reachableObjects(state, fnAttrs, given));
    if (hasEffects) this.#recordSideEffect(given, objects);
    else this.#turn = this.#digest(given, this.#hasBehaviour("reads") ? objects() : []);
    const byte = this.#behaviourByte("writes");
    const written = byte === 0 ? [] : this.#overwrite(byte % 2 === 0 ? given : objects(), byte);
    const result = fnAttrs & FnAttr.noReturn || this.#behaviourByte("stops") ? undefined : this.#result();
    if (!state.onEffect) this.#print(result, written);
    if (!result) throw new NoReturn(`'${this.#name}'`);
    return result;
  }

  /**
   * Makes the accesses that an argument's attributes guarantee of any callee: `byval` reads, and `initializes` writes.
   */
  #makeGuaranteedAccesses({ lane, attrs: { byval, align = 1, initializes = [] } }: PointerArgument): void {
    const state = this.#state;
    if (byval) access(state, lane, state.code.module.layout.storeSize(byval), align, false);
    for (const [low, end] of initializes) {
      const address = access(state, { ...lane, bits: lane.bits + BigInt(low) }, end - low, 1, true);
      state.memory.bytes.fill(address, end - low, definedLane(0n));
    }
  }

  #recordSideEffect(given: readonly ReachableObject[], objects: () => readonly ReachableObject[]): void {
    const state = this.#state;
    const name = this.#name;
    // A stub that cannot read its own state is idempotent, so a repeat of the last call is no new side effect.
    const digest = this.#stub.fnAttrs & FnAttr.noInaccessibleRead ? this.#digest(given, [], this.#results.id) : -1;
    const isRepeat = digest >= 0 && state.hostState.get("the last digest") === BigInt(digest);
    state.hostState.set("the last digest", BigInt(digest));
    this.#taint = undefined;
    this.#turn = count(state, `turns of '${name}'`, Infinity, isRepeat ? 0 : 1) - Number(isRepeat);
    if (isRepeat) return;
    const number = count(state, EFFECTS, MOST.calls) + 1;
    const types = this.#inst.operands.slice(1).map(({ type }) => type);
    const operands = (): EffectOperand[] => [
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
      visibleObjects: this.#readObjects(objects()),
    });
    for (const { name: passed, lane, attrs } of this.#pointers) {
      const mayCapture = (attrs.captures?.otherwise ?? "any") === "any" && !attrs.byval && !attrs.sret;
      if (mayCapture) capturePointer(state, `${passed} of call ${number}`, lane);
    }
  }

  #readObjects(objects: readonly ReachableObject[]): VisibleObject[] {
    const state = this.#state;
    const visible = objects
      .filter((object) => object.mayRead && tryAccess(state, object, false))
      .map(({ name, pointer, start, size }) => {
        count(state, "bytes that stubs can see", MOST.bytesSeen, Math.max(size, MIN_BYTES_SEEN));
        return { name, contents: state.memory.bytes.contents(start, size), offset: pointer.address - start };
      });
    state.monitors.runDeferred();
    return visible;
  }

  /**
   * A hash of the arguments, the first byte behind each pointer, the number of side effects so far, and the contents of
   * `read`.
   */
  #digest(given: readonly ReachableObject[], read: readonly ReachableObject[], seed = 0): number {
    const state = this.#state;
    const { fnAttrs } = this.#stub;
    const types = this.#inst.operands.slice(1).flatMap(({ type }) => laneTypes(state, type));
    const readable = given.filter(({ mayRead, pointer, start, size }) => mayRead && pointer.address < start + size);
    for (const { name } of readable) this.#reportChoice(`starts to read ${name}`);
    if (!(fnAttrs & FnAttr.noInaccessibleRead)) this.#reportChoice("sees earlier effects");
    const firstBytes = readable.flatMap(({ pointer }) =>
      state.memory.load(pointer.address, state.code.shapes.of(I8), undefined),
    );
    const lanes = [...this.#args.flat(), ...firstBytes];
    this.#taint = worstTaint(lanes);
    const age = fnAttrs & FnAttr.noInaccessibleRead ? seed : count(state, EFFECTS, Infinity, 0);
    const numbers = lanes.map((lane, at) => numberOf(lane, types[at] ?? I8));
    if (this.#hasBehaviour("reads")) this.#checkPointers();
    return this.#readObjects(read).reduce(
      (hash, { name, contents }) => {
        const mask = maskOf(contents, state.code.module.layout.pointerSize);
        this.#reportChoice(`reads ${name}: ${mask.length} bytes, masked as ${hashOf(mask, 0)}`);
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

  /**
   * Writes to the objects, and returns those written. A positive byte is stored at the pointer with zeros around it,
   * which is a small number of any type. A negative one fills the object.
   */
  #overwrite(objects: readonly ReachableObject[], behaviourByte: number): ReachableObject[] {
    const state = this.#state;
    const { bytes } = state.memory;
    const byte = this.#stub.hasEffects || behaviourByte < 0 ? behaviourByte : 1 + ((behaviourByte + this.#turn) % 7);
    const written = objects.filter((object) => object.mayWrite && tryAccess(state, object, true));
    const filler = this.#taint ? poisonLane(this.#taint.cause) : definedLane(BigInt(Math.min(byte, 0) & 0xff));
    for (const { name, start, size } of written) {
      this.#reportChoice(`writes ${name}: ${size} bytes`);
      bytes.fill(start, size, filler);
    }
    for (const { pointer, start, size } of this.#taint ? [] : written) {
      if (pointer.address < start + size) bytes.writePlain(pointer.address, Uint8Array.of(byte));
    }
    return written;
  }

  /**
   * This call's entry of an input. It comes from the invocation, so writes to the buffer during the run do not change
   * it.
   */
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

  #hasBehaviour(behaviour: Behaviour): boolean {
    return this.#input(behaviour) !== undefined;
  }

  #behaviourByte(behaviour: Behaviour): number {
    return this.#hasBehaviour(behaviour) ? new Int8Array(this.#entry(this.#input(behaviour), 1))[0]! : 0;
  }

  /** Reports a choice that depends on more than the inputs: on attributes, or on the size of an object. */
  #reportChoice(what: string): void {
    this.#state.onStubChoice?.(this.#callee.name, what);
  }

  #result(): readonly Lane[] {
    const state = this.#state;
    const { type } = this.#inst;
    this.#reportChoice("returns");
    if (type.kind === "void") return [];
    const returned = this.#attrs.findIndex((attrs) => attrs.returned);
    const passed = this.#inst.operands[returned + 1]!.type;
    if (returned >= 0 && passed === type) return this.#args[returned]!;
    // It may be a vector of other lanes.
    if (returned >= 0)
      return argumentLanes(state, type, { ...contentsOf(state, passed, this.#args[returned]!), links: [] }, []);
    this.#reportChoice("returns what it likes");
    const bytes = this.#entry(state.buffers.indexOf(this.#results), state.code.module.layout.allocSize(type));
    const lanes = argumentLanes(state, type, { bytes, links: [] }, []);
    const cause = this.#behaviourByte("poison") ? state.cause(`'${this.#name}' returned it`) : this.#taint?.cause;
    if (cause) return lanes.map(() => poisonLane(cause));
    const types = laneTypes(state, type);
    return lanes.map((lane, at) => (types[at]!.kind === "ptr" && lane.bits !== 0n ? this.#pointer() : lane));
  }

  /** A pointer result: fresh memory if the attributes say so, or else an argument, or the buffer of the results. */
  #pointer(): Lane {
    const { memory, origin } = this.#state;
    const { noalias, allocSize } = { ...this.#callee.returnAttrs, ...this.#inst.attrs };
    if (noalias || allocSize) {
      const size = allocSize?.reduce((all, at) => all * Number(this.#args[at]![0]!.bits), 1) ?? BLOCK_SIZE;
      const block = memory.allocate({ kind: "heap", name: "", size, align: BLOCK_SIZE, origin });
      memory.bytes.fill(block.start, size, definedLane(0n));
      return laneOf(startOf(block));
    }
    const alias = this.#pointers[this.#behaviourByte("alias") - 1];
    const mayAlias = alias && (alias.attrs.captures?.byResult ?? "any") === "any" && !alias.attrs.byval;
    this.#reportChoice(mayAlias ? `returns ${alias.name}` : "returns old memory");
    const lane = mayAlias ? alias.lane : laneOf(startOf(this.#results));
    return { ...lane, bits: lane.bits + BigInt(Math.max(0, this.#behaviourByte("offset"))) };
  }

  #print(result: readonly Lane[] | undefined, written: readonly ReachableObject[]): void {
    const state = this.#state;
    const names = new Set(written.map(({ allocation }) => allocationText(allocation)));
    const actions = [
      ...(names.size > 0 ? [` overwrites ${[...names].join(", ")}`] : []),
      ...(result?.length ? [` returns ${valueText(state, this.#inst.type, result)}`] : []),
    ];
    const line = callText(state, this.#name, this.#inst, this.#args) + actions.join(" and");
    state.output.print("stdout", ENCODER.encode(`${line}\n`));
  }
}

/** The type of each lane of a value. */
function laneTypes({ code }: State, type: Type): Type[] {
  return code.shapes.of(type).runs.flatMap((run) => Array<Type>(run.count).fill(run.type));
}

const allocationText = ({ kind, name }: Allocation): string => (kind === "stack" ? `%${name}` : name || "a heap block");

function pointerText({ memory }: State, lane: Lane): string {
  const target = memory.allocationOf(pointerOf(lane));
  if (!target) return lane.bits === 0n ? "null" : String(lane.bits);
  const name = allocationText(target);
  const offset = BigInt.asIntN(64, lane.bits - BigInt(target.start));
  return offset === 0n ? name : `${name} + ${offset} bytes`;
}

function laneText(state: State, type: Type, lane: Lane): string {
  if (lane.taint) return isPoison(lane) ? "poison" : "undef";
  if (type.kind === "int") return String(type.bits === 1 ? lane.bits === 1n : BigInt.asIntN(type.bits, lane.bits));
  if (type.kind !== "float") return pointerText(state, lane);
  const number = floatOf(type, lane);
  return Object.is(number, -0) ? "-0" : String(number);
}

function valueText(state: State, type: Type, lanes: readonly Lane[]): string {
  const text = laneTypes(state, type)
    .map((laneType, index) => laneText(state, laneType, lanes[index]!))
    .join(", ");
  return type.kind === "int" || type.kind === "float" || type.kind === "ptr" ? text : `<${text}>`;
}

function callText(state: State, name: string, inst: Instruction, args: readonly (readonly Lane[])[]): string {
  const passed = inst.operands
    .slice(1)
    .map(({ type }, index) => `${typeText(type)} ${valueText(state, type, args[index]!)}`);
  return `${name}(${passed.join(", ")})`;
}
