// Calls of host functions, whose every access to memory is checked like the program's own.
import { type DataLayout, F64, Fault, type Instruction, laneBits, PTR, type Type, typeText } from "@phiddle/ir";
import type { Arguments, Host, HostFunction, HostResult, Pointer, Stream } from "@phiddle/runtime";
import { endInvariant } from "../contracts/invariants.ts";
import { placeText, taintFault } from "../memory/faults.ts";
import { laneOf, pointerOf, startOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import {
  definedLane,
  floatLane,
  floatOf,
  type Lane,
  maskOf,
  poisonLane,
  type Taint,
  undefLane,
} from "../values/lanes.ts";
import { access, BYTES_PER_TICK, copy, definedBits, load, store } from "./accesses.ts";

const KIND_TEXT = { int: "an integer", float: "a float", ptr: "a pointer" };

class LaneArguments implements Arguments {
  readonly #name: string;
  readonly #inst: Instruction;
  readonly #args: readonly (readonly Lane[])[];
  #taken = 0;

  constructor(name: string, inst: Instruction, args: readonly (readonly Lane[])[]) {
    this.#name = name;
    this.#inst = inst;
    this.#args = args;
  }

  int(): bigint {
    const [lane, type] = this.#take("int");
    return BigInt.asIntN(laneBits(type), lane.bits);
  }

  float(): number {
    const [lane, type] = this.#take("float");
    return floatOf(type, lane);
  }

  doubleBits(): bigint {
    const [lane, type] = this.#take("float");
    return type === F64 ? lane.bits : floatLane(F64, floatOf(type, lane)).bits;
  }

  pointer(): Pointer {
    return pointerOf(this.#take("ptr")[0]);
  }

  pointerBits(): bigint {
    return this.#take("ptr")[0].bits;
  }

  #take(kind: keyof typeof KIND_TEXT): [Lane, Type] {
    const lane = this.#args[this.#taken++]?.[0];
    const type = this.#inst.operands[this.#taken]?.type;
    if (lane && type?.kind === kind && !lane.taint) return [lane, type];
    const subject = `argument ${this.#taken} of '@${this.#name}'`;
    if (lane?.taint) throw taintFault(`${subject} is`, lane.taint);
    throw new Fault("ub", `${subject} should be ${KIND_TEXT[kind]}, but is ${type ? typeText(type) : "missing"}`);
  }
}

/** The `Host` that one call of a host function is given. `name` is for messages. */
export class MachineHost implements Host {
  /** Set if `load` read a poison or undef byte, which then taints the result. */
  taint: Taint | undefined;
  readonly layout: DataLayout;
  readonly state: Host["state"];
  readonly #machine: State;
  readonly #name: string;

  constructor(machine: State, name: string) {
    this.layout = machine.code.module.layout;
    this.state = machine.hostState;
    this.#machine = machine;
    this.#name = name;
  }

  read(from: Pointer, length: number): Uint8Array {
    const { bytes, flaw } = this.#bytesAt(from, length);
    if (!flaw) return bytes;
    const place = placeText(this.#machine.memory.allocationOf(from)!, flaw.address);
    throw taintFault(`the byte that '@${this.#name}' reads ${place} is`, flaw.taint);
  }

  load(from: Pointer, length: number): Uint8Array {
    const { bytes, flaw } = this.#bytesAt(from, length);
    this.taint ??= flaw?.taint;
    return bytes;
  }

  /** `flaw` is the first byte that is poison or undef. */
  #bytesAt(from: Pointer, length: number): { bytes: Uint8Array; flaw?: { address: number; taint: Taint } } {
    if (length === 0) return { bytes: new Uint8Array(0) };
    const { memory, origin } = this.#machine;
    const start = access(this.#machine, laneOf(from), length, 1, false);
    const [bytes, address] = [
      memory.bytes.data.subarray(start, start + length),
      memory.bytes.findUndefined(start, length),
    ];
    if (address < 0) return { bytes };
    return {
      bytes,
      flaw: { address, taint: memory.bytes.readLane(address, 8, () => memory.blankCause(start, origin)).taint! },
    };
  }

  readString(from: Pointer, most = Infinity): Uint8Array {
    const { memory } = this.#machine;
    const allocation = memory.allocationOf(from);
    const room = allocation && from.address >= allocation.start ? allocation.start + allocation.size - from.address : 0;
    const limit = Math.max(0, Math.min(room, most));
    const zeroAt = memory.bytes.data.subarray(from.address, from.address + limit).indexOf(0);
    const length = zeroAt < 0 ? limit : zeroAt;
    return this.read(from, Math.min(length + 1, most)).subarray(0, length);
  }

  write(to: Pointer, bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.#machine.memory.bytes.writePlain(access(this.#machine, laneOf(to), bytes.length, 1, true), bytes);
  }

  readPointer(from: Pointer): Pointer {
    const lane = load(this.#machine, laneOf(from), PTR)[0]!;
    definedBits(lane, `a pointer that '@${this.#name}' reads is`);
    return pointerOf(lane);
  }

  writePointer(to: Pointer, value: Pointer): void {
    store(this.#machine, laneOf(to), PTR, [laneOf(value)]);
  }

  copy(to: Pointer, from: Pointer, length: number): void {
    copy(this.#machine, laneOf(to), laneOf(from), length);
  }

  allocate(size: number, align: number): Pointer {
    const { memory, origin } = this.#machine;
    this.#machine.ticks -= Math.floor(size / BYTES_PER_TICK);
    return startOf(memory.allocate({ kind: "heap", name: "", size, align, origin }));
  }

  sizeOf(block: Pointer): number {
    return this.#machine.memory.heapBlock(block).size;
  }

  free(block: Pointer): void {
    const { memory, monitors, origin } = this.#machine;
    const allocation = memory.heapBlock(block);
    monitors.free(allocation, block.allocation);
    endInvariant(this.#machine, allocation);
    memory.allocations.setStatus(allocation, "dead", origin);
  }

  print(stream: Stream, bytes: Uint8Array): void {
    this.#machine.monitors.effect(`prints, by '@${this.#name}'`);
    this.#machine.output.print(stream, bytes);
  }
}

function resultLanes(name: string, type: Type, result: HostResult): Lane[] {
  if (type.kind === "void") return [];
  if (type.kind === "int" && typeof result === "bigint") return [definedLane(BigInt.asUintN(type.bits, result))];
  if (type.kind === "int" && Number.isInteger(result)) return resultLanes(name, type, BigInt(result as number));
  if (type.kind === "float" && typeof result === "number") return [floatLane(type, result)];
  if (type.kind === "ptr" && typeof result === "object") return [laneOf(result)];
  throw new Fault("ub", `wrong signature: '@${name}' does not return ${typeText(type)}`);
}

/** The result of a call that passes on the poison or undef that it is given. */
export function taintedResult(state: State, { type }: Instruction, { poison, cause }: Taint): Lane {
  return poison ? poisonLane(cause) : undefLane(cause, maskOf(state.code.module.layout.bitSize(type)));
}

export function callHost(
  state: State,
  name: string,
  run: HostFunction,
  inst: Instruction,
  args: readonly (readonly Lane[])[],
): Lane[] {
  const host = new MachineHost(state, name);
  const result = resultLanes(name, inst.type, run(host, new LaneArguments(name, inst, args)));
  return host.taint ? [taintedResult(state, inst, host.taint)] : result;
}
