// A request's inputs, checked against their types and turned into an invocation.
import {
  type DataLayout,
  Fault,
  floatToBits,
  I64,
  isRunnableFormat,
  memberCount,
  memberType,
  type Module,
  type Type,
  typeText,
} from "@phiddle/ir";
import {
  type ArgumentReference,
  type BufferValue,
  type Dtype,
  elementCount,
  type GlobalReference,
  type Inputs,
  isBuffer,
  isReference,
  type JsonValue,
} from "@phiddle/protocol";
import {
  bufferBytes,
  checkCount,
  dtypeSize,
  isUnsignedDtype,
  isWhole,
  misfit,
  readFloat,
  readInt,
  unpackElements,
} from "@phiddle/protocol/buffers";
import { parseBuffer } from "@phiddle/protocol/schema";
import { type Datum, type InputBuffer, type Invocation, LIMITS, type Link, outOfMemory } from "@phiddle/runtime";
import type { EntryPoint } from "../entry-point.ts";
import { haveSameBytes, memberBitOffset, writeBits } from "./bits.ts";
import {
  checkFit,
  descriptorType,
  lanesOf,
  memrefDtype,
  type MemrefGeometry,
  memrefOf,
  placeMemref,
  type SourceMemref,
} from "./memrefs.ts";
import { flatten } from "./nesting.ts";
import { type ExternalPort, externalsOf, FROZEN_VALUES, parametersOf, type Port, stubInputsOf } from "./ports.ts";
import { gather, mayOverlap, scatter, type StridedWindow } from "./windows.ts";

export interface EncodedBuffer extends InputBuffer {
  /** The buffer as the inputs gave it. */
  readonly value: BufferValue;
  /** That of `value`, unless a memref's type says that it is unsigned. */
  readonly dtype: Dtype;
  /** For a memref: where its elements lie in the bytes. */
  readonly window?: StridedWindow;
}

export interface EncodedInputs extends Invocation {
  readonly buffers: readonly EncodedBuffer[];
}

interface MutableDatum {
  readonly bytes: Uint8Array;
  readonly links: Link[];
  poison?: Uint8Array;
}

const unsupportedInput = (name: string, type: string): Fault =>
  new Fault("unsupported", `${name} has the type ${type}, which is not supported`);

/** A pointer into another argument, not yet linked. `size` is how many bytes it needs from where it points. */
interface PendingReference {
  readonly into: MutableDatum;
  readonly at: number;
  readonly reference: ArgumentReference;
  readonly name: string;
  readonly size: number;
}

class InputEncoder {
  readonly buffers: EncodedBuffer[] = [];
  readonly #layout: DataLayout;
  readonly #module: Module;
  readonly #args: readonly JsonValue[];
  /** A reference may name a later argument, so these are linked last. */
  readonly #references: PendingReference[] = [];
  /** The buffer of the pointer that was written last, among the arguments or in the table at hand. */
  #previous: number | undefined;
  #totalBytes = 0;

  constructor(layout: DataLayout, module: Module, args: readonly JsonValue[]) {
    this.#module = module;
    this.#layout = layout;
    this.#args = args;
  }

  argument(value: JsonValue, port: Port): Datum {
    const { name, type, source } = port;
    if (source?.kind === "other") throw unsupportedInput(name, source.text);
    const draft = { bytes: new Uint8Array(this.#reserve(this.#layout.storeSize(type), name)), links: [] };
    const memref = memrefOf(port);
    if (memref) this.#writeMemref(draft, value, memref, port);
    else this.#write(draft, 0, flatten(value, port), type, name);
    return draft;
  }

  /** Gives the buffer's number. */
  global(value: BufferValue, port: ExternalPort): number {
    const memref = memrefOf(port);
    if (memref) return this.#memrefBuffer(value, memref, port.name).link.target as number;
    return this.buffer(value, port.name, this.#module.variables.get(port.symbol)!.isConstant ? "constant" : undefined);
  }

  buffer(value: BufferValue, name: string, role = value.role): number {
    const buffer = parseBuffer(value, name);
    const { dtype, data } = buffer;
    const count = elementCount(buffer.shape);
    const size = this.#reserve(count * dtypeSize(dtype, this.#layout), name);
    if ((buffer.offset ?? 0) > size) throw new Fault("invalid", `${name}'s offset is past its ${size} bytes`);
    const bytes = dtype === "ptr" ? new Uint8Array(size) : bufferBytes(buffer, dtype, name, this.#layout);
    const encoded = { name, value, dtype, bytes, links: [], role };
    const index = this.buffers.push(encoded) - 1;
    if (dtype !== "ptr") return index;
    if (buffer.fill || buffer.base64) throw new Fault("invalid", `${name} holds pointers, which only 'data' can give`);
    checkCount(name, buffer, "elements", data?.length ?? count, count);
    this.#previous = undefined;
    data?.forEach((item, slot) =>
      this.#writePointer(encoded, slot * this.#layout.pointerSize, item, `${name}[${slot}]`),
    );
    return index;
  }

  #memrefBuffer(value: JsonValue, type: SourceMemref, name: string): { link: Link; geometry: MemrefGeometry } {
    if (!isBuffer(value)) throw misfit(name, `a buffer with a "dtype" and a "shape" (${type.text})`, value);
    const buffer = parseBuffer(value, name);
    checkFit(buffer, type, name);
    if (buffer.offset) throw new Fault("invalid", `${name} takes its offset from its type, '${type.text}'`);
    const { geometry, window, base, size } = placeMemref(type, buffer.shape, this.#layout);
    this.#reserve(Math.max(size, elementCount(buffer.shape) * window.elementSize), name);
    const dtype = isUnsignedDtype(memrefDtype(type)) ? memrefDtype(type) : buffer.dtype;
    const packed = bufferBytes(buffer, memrefDtype(type), name, this.#layout);
    const bytes = scatter(packed, window, size);
    if (mayOverlap(window) && !haveSameBytes(gather({ bytes }, window).bytes, packed)) {
      throw new Fault("invalid", `elements of ${name} differ, but share their memory in '${type.text}'`);
    }
    const index = this.buffers.push({ name, value, dtype, bytes, links: [], window }) - 1;
    return { link: { at: 0, target: index, offset: base }, geometry };
  }

  /** A memref that points into another argument takes its dynamic sizes from that. */
  #writeBase(into: MutableDatum, value: JsonValue, type: SourceMemref, name: string): MemrefGeometry {
    if (!isReference(value) || "global" in value) {
      const { link, geometry } = this.#memrefBuffer(value, type, name);
      into.links.push(link);
      return geometry;
    }
    const target = this.#target(value, name);
    const stated = type.kind === "buffer" ? [...type.shape, ...lanesOf(type)] : target.shape;
    const shape = stated.map((size, axis) => (size === "?" ? (target.shape[axis] ?? 1) : size));
    const { geometry, size } = placeMemref(type, shape, this.#layout);
    this.#references.push({ into, at: 0, reference: value, name, size });
    return geometry;
  }

  #writeMemref(into: MutableDatum, value: JsonValue, type: SourceMemref, port: Port): void {
    const { name } = port;
    const parts: MutableDatum = { bytes: new Uint8Array(), links: type.kind === "buffer" ? into.links : [] };
    const { offset, sizes, strides } = this.#writeBase(parts, value, type, name);
    if (type.kind === "buffer" && type.isBare) return;
    const partsType = descriptorType(sizes.length);
    const bytes = type.kind === "buffer" ? into.bytes : new Uint8Array(this.#layout.storeSize(partsType));
    this.#write({ ...parts, bytes }, 0, ["null", [offset, ...sizes, ...strides]], partsType, name);
    if (type.kind === "buffer") return;
    const table = { dtype: "ptr", shape: [bytes.length / this.#layout.pointerSize] } as const;
    const buffer =
      this.buffers.push({ name: `the descriptor of ${name}`, value: table, dtype: "ptr", bytes, links: parts.links }) -
      1;
    this.#write(into, 0, [sizes.length, "null"], port.type, name);
    into.links.push({ at: this.#layout.offsetOf(port.type, 1), target: buffer, offset: 0 });
  }

  #target({ arg }: ArgumentReference, name: string): BufferValue {
    const target = this.#args[arg];
    if (isBuffer(target)) return parseBuffer(target, `argument ${arg}`);
    throw new Fault("invalid", `${name} points into argument ${arg}, which is no buffer`);
  }

  #symbol({ global, offset = 0 }: GlobalReference, name: string): Omit<Link, "at"> {
    if (!this.#module.variables.has(global) && !this.#module.functions.has(global)) {
      throw new Fault("invalid", `${name} points to '@${global}', which the source does not have`);
    }
    if (!Number.isSafeInteger(offset) || offset < 0) throw misfit(`${name}'s offset`, "0 or more", offset);
    return { target: global, offset };
  }

  linkReferences(ports: readonly Port[]): void {
    for (const { into, at, reference, name, size } of this.#references) {
      const { arg, offset = 0 } = reference;
      this.#target(reference, name);
      const buffer = this.buffers.findIndex((other) => other.name === ports[arg]!.name);
      const room = this.buffers[buffer]!.bytes.length - size;
      if (room < 0) throw new Fault("invalid", `${name} needs ${size} bytes, which is more than argument ${arg} has`);
      if (!Number.isInteger(offset) || offset < 0 || offset > room)
        throw misfit(`${name}'s offset`, `from 0 to ${room}`, offset);
      into.links.push({ at, target: buffer, offset });
    }
  }

  #reserve(size: number, name: string): number {
    this.#totalBytes += size;
    if (this.#totalBytes <= LIMITS.memoryBytes) return size;
    throw outOfMemory(`with ${name}, the inputs`);
  }

  #write(into: MutableDatum, bit: number, value: JsonValue, type: Type, name: string): void {
    if (value === "poison" && (type.kind === "int" || type.kind === "float" || type.kind === "ptr")) {
      into.poison ??= new Uint8Array(into.bytes.length);
      writeBits(into.poison, bit, this.#layout.bitSize(type), -1n);
    } else if (type.kind === "ptr") {
      this.#writePointer(into, bit / 8, value, name);
    } else if (type.kind === "int") {
      const number = readInt(value, type, () => name);
      writeBits(into.bytes, bit, type.bits, number);
    } else if (type.kind === "float" && isRunnableFormat(type.format)) {
      const number = readFloat(value, type, () => name);
      writeBits(into.bytes, bit, type.bits, floatToBits(type.format, number));
    } else if (type.kind === "struct" || type.kind === "array" || (type.kind === "vector" && !type.scalable)) {
      const count = memberCount(type);
      if (!Array.isArray(value) || value.length !== count)
        throw misfit(name, `an array of ${count} (${typeText(type)})`, value);
      value.forEach((member: JsonValue, index) => {
        const memberBit = bit + memberBitOffset(type, index, this.#layout);
        this.#write(into, memberBit, member, memberType(type, index)!, `${name}[${index}]`);
      });
    } else {
      throw unsupportedInput(name, typeText(type));
    }
  }

  /** A number is an address, or an integer that stands among the pointers of a struct. */
  #writePointer(into: MutableDatum, at: number, value: JsonValue, name: string): void {
    const previous = this.#previous;
    this.#previous = undefined;
    if (value === "null") return;
    if (isBuffer(value)) {
      this.#previous = this.buffer(value, name);
      into.links.push({ at, target: this.#previous, offset: value.offset ?? 0 });
    } else if (value === "end") {
      if (previous === undefined)
        throw new Fault("invalid", `${name} is "end", but the pointer before it is no buffer`);
      into.links.push({ at, target: previous, offset: this.buffers[previous]!.bytes.length });
    } else if (isReference(value)) {
      if ("arg" in value) this.#references.push({ into, at, reference: value, name, size: 0 });
      else into.links.push({ at, ...this.#symbol(value, name) });
    } else if (isWhole(value)) {
      const address = readInt(value, I64, () => name);
      writeBits(into.bytes, at * 8, this.#layout.pointerSize * 8, address);
    } else {
      throw misfit(name, `a buffer, such as {"dtype": "f32", "shape": [2], "data": [1, 2]}, or "null"`, value);
    }
  }
}

function readFrozenValues({ globals }: Inputs, layout: DataLayout): bigint[] | undefined {
  if (!Object.hasOwn(globals, FROZEN_VALUES)) return undefined;
  const name = `@${FROZEN_VALUES}`;
  const buffer = parseBuffer(globals[FROZEN_VALUES], name);
  if (buffer.dtype !== "i64") throw misfit(`${name}'s dtype`, '"i64"', buffer.dtype);
  return Array.from(unpackElements("i64", bufferBytes(buffer, "i64", name, layout)) as BigInt64Array);
}

export function encodeInputs(entryPoint: Pick<EntryPoint, "signature" | "program">, inputs: Inputs): EncodedInputs {
  const encoder = new InputEncoder(entryPoint.signature.module.layout, entryPoint.program.module, inputs.args);
  const ports = parametersOf(entryPoint.signature);
  const args = ports.map((port, index) => encoder.argument(inputs.args[index]!, port));
  const globals = new Map(
    externalsOf(entryPoint).map((port) => [port.symbol, encoder.global(inputs.globals[port.symbol]!, port)]),
  );
  for (const name of stubInputsOf(entryPoint)) {
    if (Object.hasOwn(inputs.globals, name)) globals.set(name, encoder.buffer(inputs.globals[name]!, `@${name}`));
  }
  encoder.linkReferences(ports);
  return {
    args,
    globals,
    buffers: encoder.buffers,
    frozen: readFrozenValues(inputs, entryPoint.signature.module.layout),
  };
}
