// The `Host` of a WebAssembly instance, and the conversion of host functions' arguments and results.
import { Fault, floatToBits, type DataLayout, type IrFunction, type Type } from "@phiddle/ir";
import { findHostFunction, findNumericFunction, OutputStreams } from "@phiddle/runtime";
import type { Arguments, Host, HostResult, Pointer, Stream } from "@phiddle/runtime";
import { directType } from "../abi.ts";
import { Heap } from "./heap.ts";

export type WasmValue = number | bigint;

export const pointerTo = (address: number): Pointer => ({ address, allocation: 0 });

const NOTHING_PRINTED = { stdout: 0, stderr: 0 };

export class WasmHost implements Host {
  readonly layout: DataLayout;
  readonly state = new Map<string, bigint | Pointer>();
  readonly output = new OutputStreams();
  readonly heap: Heap;
  readonly memory: WebAssembly.Memory;
  /** A value of `performance.now()`. */
  deadline = Infinity;
  #bytes = new Uint8Array();

  constructor(layout: DataLayout, memory: WebAssembly.Memory) {
    this.layout = layout;
    this.memory = memory;
    this.heap = new Heap(memory);
  }

  /** Growing the memory empties the views of it. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.memory.buffer);
    return this.#bytes;
  }

  read({ address }: Pointer, length: number): Uint8Array {
    if (length > 0 && address + length > this.bytes.length) throw new Fault("trap", "memory access out of bounds");
    return this.bytes.subarray(address, address + length);
  }

  load(from: Pointer, length: number): Uint8Array {
    return this.read(from, length);
  }

  view(address: number, length: number): DataView {
    return new DataView(this.bytes.buffer, this.read(pointerTo(address), length).byteOffset, length);
  }

  readString(from: Pointer, most = Infinity): Uint8Array {
    const length = this.bytes.subarray(from.address, from.address + most).indexOf(0);
    return this.read(from, length < 0 ? most : length);
  }

  write(to: Pointer, bytes: Uint8Array): void {
    this.read(to, bytes.length).set(bytes);
  }

  readPointer(from: Pointer): Pointer {
    return pointerTo(this.view(from.address, 4).getUint32(0, true));
  }

  writePointer(to: Pointer, { address }: Pointer): void {
    const view = this.view(to.address, this.layout.pointerSize);
    if (view.byteLength === 8) view.setBigInt64(0, BigInt(address | 0), true);
    else view.setUint32(0, address, true);
  }

  copy(to: Pointer, from: Pointer, length: number): void {
    this.write(to, this.read(from, length));
  }

  allocate(size: number, align: number): Pointer {
    return pointerTo(this.heap.allocate(size, align));
  }

  sizeOf(block: Pointer): number {
    return this.heap.sizeOf(block.address);
  }

  free(block: Pointer): void {
    this.heap.free(block.address);
  }

  poll(): void {
    if (performance.now() > this.deadline) throw new Fault("limit", "the run did not end in time");
  }

  print(stream: Stream, bytes: Uint8Array): void {
    this.output.print(stream, bytes);
  }

  /** Forgets what a run has printed and allocated, and the state of the C library, such as the seed of `rand`. */
  reset(): void {
    this.output.restore(NOTHING_PRINTED);
    if (this.state.size > 0) this.state.clear();
    for (const address of this.heap.blocks.keys()) this.heap.free(address);
  }
}

/** The fixed arguments, and then those in the 8-byte slots that a variadic function's last one points at. */
class CallArguments implements Arguments {
  readonly #host: WasmHost;
  readonly #fn: IrFunction;
  readonly #values: readonly WasmValue[];
  #count = 0;

  constructor(host: WasmHost, fn: IrFunction, values: readonly WasmValue[]) {
    this.#host = host;
    this.#fn = fn;
    this.#values = values;
  }

  #slot(): DataView {
    const { name, type } = this.#fn;
    if (!type.variadic) throw new Fault("trap", `'@${name}' is declared with too few parameters`);
    return this.#host.view(Number(this.#values.at(-1)) + 8 * (this.#count++ - type.params.length), 8);
  }

  int(): bigint {
    const type = this.#fn.type.params[this.#count];
    if (!type) return this.#slot().getBigInt64(0, true);
    return BigInt.asIntN(this.#host.layout.bitSize(type), BigInt(this.#values[this.#count++]!));
  }

  float(): number {
    return this.#fn.type.params[this.#count] ? Number(this.#values[this.#count++]) : this.#slot().getFloat64(0, true);
  }

  doubleBits(): bigint {
    return this.#fn.type.params[this.#count] ? floatToBits("double", this.float()) : this.#slot().getBigUint64(0, true);
  }

  pointer(): Pointer {
    const isFixed = this.#fn.type.params[this.#count] !== undefined;
    return pointerTo(isFixed ? Number(this.#values[this.#count++]) >>> 0 : this.#slot().getUint32(0, true));
  }

  pointerBits(): bigint {
    const bits = this.#fn.type.params[this.#count] ? this.int() : this.#slot().getBigUint64(0, true);
    return BigInt.asUintN(this.#host.layout.pointerSize * 8, bits);
  }
}

function toWasm(result: HostResult, type: Type): WasmValue {
  const value = typeof result === "object" ? result.address : (result ?? 0);
  if (directType(type) === "i64") return BigInt(value);
  return typeof value === "bigint" ? Number(BigInt.asIntN(32, value)) : value;
}

/** The host comes later than the imports, as it needs the instance's memory. */
export function hostImport(fn: IrFunction, host: () => WasmHost): (...values: WasmValue[]) => WasmValue {
  const implementation = findHostFunction(fn.name)!;
  const onNumbers = findNumericFunction(fn);
  if (onNumbers) return onNumbers as (...values: WasmValue[]) => number;
  return (...values) => toWasm(implementation(host(), new CallArguments(host(), fn, values)), fn.type.returns);
}
