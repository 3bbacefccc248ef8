// Calls of a function that is only declared, where the inputs give it a stub.
import { FnAttr, Fault, I8, typeText, type Facts, type Instruction, type Type } from "@phiddle/ir";
import { stubInputs, type Contents, type Stub } from "@phiddle/runtime";
import { argumentLanes, contentsOf } from "../../loader.ts";
import { laneOf, startOf } from "../../memory/memory.ts";
import type { State } from "../../state.ts";
import { definedLane, floatOf, poisonLane, worstTaint, type Lane } from "../../values/lanes.ts";
import { keepPointers, placesBehindArgument, REACH, sharedPlaces, type Place } from "./places.ts";
import { allocationText, callText, laneTypes, valueText } from "./text.ts";

/** A call costs as much as hundreds of steps, so an endless loop of them must end by another count. */
const MOST_CALLS = 10_000;
const IMPURE_CALLS = "calls of stubs";
/** It must not leave 1 when divided by the usual counts of results, or the order of the arguments would not show. */
const HASH_FACTOR = 37;
const ENCODER = new TextEncoder();

/** What a stub that is not pure was shown. */
export interface Call {
  readonly callee: string;
  /** One that is `byval` has no contents: its memory is among that which was read. */
  readonly args: readonly { readonly type: Type; readonly contents: Contents | undefined }[];
  readonly read: readonly { readonly name: string; readonly contents: Contents }[];
  /** Says which places it overwrote, and their sizes. */
  readonly written: string;
}

/** Ends a run whose stub does not return. */
export class NoReturn extends Fault {
  constructor(name: string) {
    super("trap", `'@${name}' did not return`);
  }
}

function numberOf(lane: Lane, type: Type): number {
  if (type.kind === "float") return Math.round(7.3 * Math.asinh(floatOf(type, lane))) | 0;
  return type.kind === "int" ? Number(lane.bits % 0x7fff_ffffn) : 0;
}

class StubCall {
  readonly #state: State;
  readonly #stub: Stub;
  readonly #inst: Instruction;
  readonly #args: readonly (readonly Lane[])[];
  readonly #facts: readonly Facts[];
  readonly #inputs: ReturnType<typeof stubInputs>;

  constructor(state: State, stub: Stub, inst: Instruction, args: readonly (readonly Lane[])[]) {
    this.#state = state;
    this.#stub = stub;
    this.#inst = inst;
    this.#args = args;
    this.#facts = args.map((_, index) => ({ ...stub.fn.params[index]?.facts, ...inst.argumentFacts[index] }));
    this.#inputs = stubInputs(stub.fn.name);
  }

  run(): readonly Lane[] {
    const { fn, isPure } = this.#stub;
    const turn = this.#count(`calls of '@${fn.name}'`);
    const result = isPure ? this.#compute() : this.#act(turn);
    if (!result) throw new NoReturn(fn.name);
    return result;
  }

  /** Gives nothing if it does not return. */
  #act(turn: number): readonly Lane[] | undefined {
    const state = this.#state;
    const { fnAttrs } = this.#stub;
    const call = this.#count(IMPURE_CALLS);
    const [byte = 0] = this.#entry(this.#inputs.writes, turn, 1);
    const [stops] = this.#entry(this.#inputs.stops, turn, 1);
    const places = [...this.#argumentPlaces(), ...sharedPlaces(state, fnAttrs)];
    const written = places.filter(({ mayWrite }) => mayWrite && byte !== 0);
    state.onCall?.(this.#describe(places, written));
    for (const place of written) this.#overwrite(place, byte);
    keepPointers(state, call, this.#capturable());
    return this.#printed(stops || fnAttrs & FnAttr.noReturn ? undefined : this.#result(turn), written);
  }

  /**
   * The result of a pure call follows from what it may read. Addresses, the last bits of floats and the sizes of objects
   * do not count, as two equal functions may differ in them.
   */
  #compute(): readonly Lane[] | undefined {
    const state = this.#state;
    const { fnAttrs } = this.#stub;
    if (fnAttrs & FnAttr.noReturn) return undefined;
    const types = this.#inst.operands.slice(1).flatMap(({ type }) => laneTypes(state, type));
    const firstBytes = this.#argumentPlaces()
      .filter(({ mayRead }) => mayRead)
      .flatMap(({ address }) => state.memory.load(address, state.code.shapes.of(I8), undefined));
    const lanes = [...this.#args.flat(), ...firstBytes];
    const age = fnAttrs & FnAttr.noInaccessibleRead ? 0 : this.#countOf(IMPURE_CALLS);
    const hash = lanes.reduce(
      (sum, lane, index) => (HASH_FACTOR * sum + numberOf(lane, types[index] ?? I8)) >>> 0,
      age,
    );
    const taint = worstTaint(lanes);
    return this.#printed(this.#result(hash).map((lane) => (taint ? poisonLane(taint.cause) : lane)));
  }

  #countOf(what: string): number {
    return Number(this.#state.hostState.get(what) ?? 0n);
  }

  /** Gives the count before this one. */
  #count(what: string): number {
    const count = this.#countOf(what);
    if (count >= MOST_CALLS) throw new Fault("limit", `the run made more than ${MOST_CALLS} ${what}`);
    this.#state.hostState.set(what, BigInt(count + 1));
    return count;
  }

  /** The bytes that an input has for one call. They are as given, whatever the run has written to their buffer. */
  #entry(input: string, turn: number, size: number): Uint8Array {
    const { globals, buffers } = this.#state.invocation;
    const bytes = buffers[globals.get(input) ?? -1]?.bytes ?? new Uint8Array();
    const start = (turn % Math.ceil(bytes.length / size)) * size;
    const entry = new Uint8Array(size);
    entry.set(bytes.subarray(start, start + size));
    return entry;
  }

  #result(turn: number): readonly Lane[] {
    const state = this.#state;
    const { type } = this.#inst;
    if (type.kind === "void") return [];
    const returned = this.#facts.findIndex(
      (facts, index) => facts.returned && this.#inst.operand(index + 1).type === type,
    );
    if (returned >= 0) return this.#args[returned]!;
    const bytes = this.#entry(this.#inputs.results, turn, state.code.module.layout.allocSize(type));
    const lanes = argumentLanes(state, type, { bytes, links: [] }, []);
    const types = laneTypes(state, type);
    return lanes.map((lane, index) => (types[index]!.kind === "ptr" && lane.bits !== 0n ? this.#pointer() : lane));
  }

  /** To the buffer of the results, or else to fresh memory. */
  #pointer(): Lane {
    const { memory, invocation, buffers, origin } = this.#state;
    if (!this.#stub.fn.returnFacts.noalias && !this.#inst.facts.noalias) {
      return laneOf(startOf(buffers[invocation.globals.get(this.#inputs.results)!]!));
    }
    const block = memory.allocate({ kind: "heap", name: "", size: REACH, align: REACH, origin });
    memory.bytes.fill(block.start, REACH, definedLane(0n));
    return laneOf(startOf(block));
  }

  /** For each argument. */
  #capturable(): (Lane | undefined)[] {
    return this.#facts.map(({ captures, byval, sret }, index) => {
      const isPointer = this.#inst.operand(index + 1).type.kind === "ptr";
      return isPointer && (captures?.otherwise ?? "any") === "any" && !byval && !sret
        ? this.#args[index]![0]
        : undefined;
    });
  }

  #argumentPlaces(): Place[] {
    return this.#args.flatMap(([lane], index) =>
      this.#inst.operand(index + 1).type.kind === "ptr"
        ? placesBehindArgument(this.#state, this.#stub.fnAttrs, index, lane!, this.#facts[index]!)
        : [],
    );
  }

  /** One byte and then zeros, which is a small number in any integer type. */
  #overwrite({ allocation, address, size }: Place, byte: number): void {
    this.#state.observer?.({ allocation, address, size, isWrite: true, provenance: allocation.id });
    this.#state.memory.bytes.writePlain(address, new Uint8Array(size).fill(byte, 0, 1));
  }

  #describe(places: readonly Place[], written: readonly Place[]): Call {
    const state = this.#state;
    const read = places
      .filter(({ mayRead }) => mayRead)
      .map(({ name, address, size }) => ({ name, contents: state.memory.bytes.contents(address, size) }));
    const args = this.#inst.operands.slice(1).map(({ type }, index) => ({
      type,
      contents: this.#facts[index]!.byval ? undefined : contentsOf(state, type, this.#args[index]!),
    }));
    return { callee: this.#stub.fn.name, args, read, written: written.map(({ name, size }) => name + size).join() };
  }

  #printed(result: readonly Lane[] | undefined, written: readonly Place[] = []): readonly Lane[] | undefined {
    const state = this.#state;
    if (state.onCall) return result;
    const names = new Set(written.map(({ allocation }) => allocationText(allocation)));
    const deeds = [
      ...(names.size > 0 ? [` overwrites ${[...names].join(", ")}`] : []),
      ...(result?.length ? [` returns ${valueText(state, this.#inst.type, result)}`] : []),
    ];
    const line = callText(state, this.#stub.fn.name, this.#inst, this.#args) + deeds.join(" and");
    state.output.print("stdout", ENCODER.encode(`${line}\n`));
    return result;
  }
}

export function callStub(
  state: State,
  stub: Stub,
  inst: Instruction,
  args: readonly (readonly Lane[])[],
): readonly Lane[] {
  const { fn } = stub;
  const misfit = inst.type === fn.type.returns ? undefined : `it is called as ${typeText(inst.elementType)}`;
  const refusal = stub.refusal ?? misfit;
  if (refusal) throw new Fault("unsupported", `'@${fn.name}' is only declared, and can have no stub: ${refusal}`);
  return new StubCall(state, stub, inst, args).run();
}
