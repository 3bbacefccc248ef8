// Puts an invocation into an instance's memory, and turns data into WebAssembly's values and back.
import { alignUp, Fault, type FunctionType, type Type } from "@phiddle/ir";
import { BUFFER_ALIGN, type Datum, type Invocation } from "@phiddle/runtime";
import { directType, returnsByPointer } from "../abi.ts";
import { growMemory } from "./heap.ts";
import { pointerTo, type WasmHost, type WasmValue } from "./host.ts";

export interface InputAddresses {
  readonly bufferAddresses: readonly number[];
  readonly args: readonly WasmValue[];
  /** Where a result that goes by pointer is written. */
  readonly resultAddress: number;
}

function directValue(type: Type, view: DataView): WasmValue {
  switch (directType(type)) {
    case "f32":
      return view.getFloat32(0, true);
    case "f64":
      return view.getFloat64(0, true);
    case "i64":
      return view.getBigInt64(0, true);
    default:
      return view.getInt32(0, true);
  }
}

export function directBytes(type: Type, value: WasmValue, size: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(Math.max(8, size)));
  if (directType(type) === "f32") view.setFloat32(0, Number(value), true);
  else if (directType(type) === "f64") view.setFloat64(0, Number(value), true);
  else view.setBigInt64(0, BigInt(value), true);
  return new Uint8Array(view.buffer, 0, size);
}

function checkPointer(view: DataView): void {
  if (view.getBigInt64(0, true) === BigInt(view.getInt32(0, true))) return;
  throw new Fault("unsupported", "a pointer of more than 32 bits cannot be passed to a WebAssembly export");
}

const onlyInterpreted = (what: string): Fault => new Fault("unsupported", `${what} is only for the interpreter`);

export function place(host: WasmHost, type: FunctionType, { buffers, args, frozen }: Invocation): InputAddresses {
  if (frozen) throw onlyInterpreted("a value for 'freeze'");
  if (buffers.some(({ role }) => role === "function")) throw onlyInterpreted("an input that is a function");
  const data: readonly Datum[] = [...buffers, ...args];
  let size = BUFFER_ALIGN;
  const offsets = [...data.map(({ bytes }) => bytes.length), host.layout.allocSize(type.returns)].map((length) => {
    const offset = size;
    size = alignUp(offset + length + 1, BUFFER_ALIGN);
    return offset;
  });
  host.heap.charge(size);
  const base = growMemory(host.memory, size);
  const addresses = offsets.map((offset) => base + offset);
  data.forEach(({ bytes, links }, index) => {
    host.bytes.set(bytes, addresses[index]);
    for (const { at, target, offset } of links) {
      if (typeof target === "string") throw onlyInterpreted(`an input that points to '@${target}'`);
      host.writePointer(pointerTo(addresses[index]! + at), pointerTo(addresses[target]! + offset));
    }
  });
  const resultAddress = addresses.at(-1)!;
  const values = type.params.map((param, index) => {
    const address = addresses[buffers.length + index]!;
    if (param.kind === "ptr" && host.layout.pointerSize === 8) checkPointer(host.view(address, 8));
    return directType(param) ? directValue(param, host.view(address, 8)) : address;
  });
  if (returnsByPointer(type)) values.unshift(resultAddress);
  if (type.variadic) values.push(resultAddress);
  return { bufferAddresses: addresses.slice(0, buffers.length), args: values, resultAddress };
}
