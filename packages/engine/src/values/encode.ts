// A request's inputs, checked against their types and turned into an invocation.
import { Fault, floatToBits, I64, isRunnableFormat, memberCount, memberType, typeText } from "@phiddle/ir";
import type { DataLayout, Type } from "@phiddle/ir";
import { LIMITS, type Datum, type InputBuffer, type Invocation, type Link } from "@phiddle/runtime";
import {
  elementCount,
  isBuffer,
  type ArgumentReference,
  type BufferValue,
  type Inputs,
  type JsonValue,
} from "../protocol/index.ts";
import { parseBuffer } from "../schema.ts";
import type { Subject } from "../subject.ts";
import { memberBitOffset, writeBits } from "./bits.ts";
import { bufferBytes, checkCount } from "./buffers.ts";
import { dtypeSize } from "./dtypes.ts";
import { externalsOf, parametersOf } from "./ports.ts";
import { misfit, readFloat, readInt } from "./scalars.ts";

export interface EncodedBuffer extends InputBuffer {
  /** What the inputs said of it. */
  readonly value: BufferValue;
}

export interface EncodedInputs extends Invocation {
  readonly buffers: readonly EncodedBuffer[];
}

interface Draft {
  readonly bytes: Uint8Array;
  readonly links: Link[];
}

const isReference = (value: JsonValue): value is ArgumentReference =>
  typeof value === "object" && value !== null && "arg" in value;

class Encoder {
  readonly buffers: EncodedBuffer[] = [];
  readonly #layout: DataLayout;
  /** A reference may name a later argument, so these are linked last. */
  readonly #references: { into: Draft; at: number; reference: ArgumentReference; name: string }[] = [];
  #totalBytes = 0;

  constructor(layout: DataLayout) {
    this.#layout = layout;
  }

  datum(value: JsonValue, type: Type, name: string): Datum {
    const draft = { bytes: new Uint8Array(this.#reserve(this.#layout.storeSize(type), name)), links: [] };
    this.#write(draft, 0, value, type, name);
    return draft;
  }

  /** Gives the buffer's number. */
  buffer(value: BufferValue, name: string): number {
    const buffer = parseBuffer(value, name);
    const { dtype, data } = buffer;
    const count = elementCount(buffer.shape);
    const size = this.#reserve(count * dtypeSize(dtype, this.#layout), name);
    if ((buffer.offset ?? 0) > size) throw new Fault("invalid", `${name}'s offset is past its ${size} bytes`);
    const bytes = dtype === "ptr" ? new Uint8Array(size) : bufferBytes(buffer, dtype, name, this.#layout);
    const encoded = { name, value, bytes, links: [] };
    const index = this.buffers.push(encoded) - 1;
    if (dtype !== "ptr") return index;
    if (buffer.fill || buffer.base64) throw new Fault("invalid", `${name} holds pointers, which only 'data' can give`);
    checkCount(name, buffer, "elements", data?.length ?? count, count);
    data?.forEach((item, slot) =>
      this.#writePointer(encoded, slot * this.#layout.pointerSize, item, `${name}[${slot}]`),
    );
    return index;
  }

  linkReferences(args: readonly JsonValue[], encodedArgs: readonly Datum[]): void {
    for (const { into, at, reference, name } of this.#references) {
      const { arg, offset = 0 } = reference;
      const target = isBuffer(args[arg]) ? encodedArgs[arg]!.links[0] : undefined;
      if (!target) throw new Fault("invalid", `${name} points into argument ${arg}, which is no buffer`);
      const size = this.buffers[target.buffer]!.bytes.length;
      if (!Number.isInteger(offset) || offset < 0 || offset > size)
        throw misfit(`${name}'s offset`, `from 0 to ${size}`, offset);
      into.links.push({ at, buffer: target.buffer, offset });
    }
  }

  #reserve(size: number, name: string): number {
    this.#totalBytes += size;
    if (this.#totalBytes <= LIMITS.memoryBytes) return size;
    throw new Fault(
      "limit",
      `with ${name}, the inputs are over the memory limit of ${LIMITS.memoryBytes / 2 ** 30} GB`,
    );
  }

  #write(into: Draft, bit: number, value: JsonValue, type: Type, name: string): void {
    if (type.kind === "ptr") {
      this.#writePointer(into, bit / 8, value, name);
    } else if (type.kind === "int") {
      writeBits(
        into.bytes,
        bit,
        type.bits,
        readInt(value, type, () => name),
      );
    } else if (type.kind === "float" && isRunnableFormat(type.format)) {
      writeBits(
        into.bytes,
        bit,
        type.bits,
        floatToBits(
          type.format,
          readFloat(value, type, () => name),
        ),
      );
    } else if (type.kind === "struct" || type.kind === "array" || (type.kind === "vector" && !type.scalable)) {
      const count = memberCount(type);
      if (!Array.isArray(value) || value.length !== count)
        throw misfit(name, `an array of ${count} (${typeText(type)})`, value);
      value.forEach((member: JsonValue, index) => {
        const memberBit = bit + memberBitOffset(type, index, this.#layout);
        this.#write(into, memberBit, member, memberType(type, index)!, `${name}[${index}]`);
      });
    } else {
      throw new Fault("unsupported", `${name} has the type ${typeText(type)}, which is not supported`);
    }
  }

  /** A number is an address, or an integer that stands among the pointers of a struct. */
  #writePointer(into: Draft, at: number, value: JsonValue, name: string): void {
    if (value === "null") return;
    if (isBuffer(value)) {
      into.links.push({ at, buffer: this.buffer(value, name), offset: value.offset ?? 0 });
    } else if (isReference(value)) {
      this.#references.push({ into, at, reference: value, name });
    } else if (Number.isSafeInteger(value)) {
      writeBits(
        into.bytes,
        at * 8,
        this.#layout.pointerSize * 8,
        readInt(value, I64, () => name),
      );
    } else {
      throw misfit(name, `a buffer, such as {"dtype": "f32", "shape": [4]}, or "null"`, value);
    }
  }
}

export function encodeInputs(subject: Subject, inputs: Inputs): EncodedInputs {
  const encoder = new Encoder(subject.fn.module.layout);
  const args = parametersOf(subject.fn).map(({ type, name }, index) => encoder.datum(inputs.args[index]!, type, name));
  const globals = new Map(
    externalsOf(subject).map(({ symbol, name }) => [symbol, encoder.buffer(inputs.globals[symbol]!, name)]),
  );
  encoder.linkReferences(inputs.args, args);
  return { args, globals, buffers: encoder.buffers };
}
