// The primitive encodings of the binary format.
import type { ValueType } from "../machine/opcodes.ts";

const TYPE_CODES: Readonly<Record<ValueType, number>> = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
const utf8 = new TextEncoder();

export class ByteWriter {
  #buffer = new Uint8Array(256);
  length = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.subarray(0, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#buffer.length) return;
    const grown = new Uint8Array(Math.max(this.length + count, this.length * 2));
    grown.set(this.#buffer);
    this.#buffer = grown;
  }

  byte(value: number): this {
    this.#reserve(1);
    this.#buffer[this.length++] = value;
    return this;
  }

  raw(bytes: ArrayLike<number>): this {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  unsigned(value: number): this {
    for (; value >= 0x80; value >>>= 7) this.byte((value & 0x7f) | 0x80);
    return this.byte(value);
  }

  signed(value: bigint): this {
    for (; value < -64n || value >= 64n; value >>= 7n) this.byte(Number(value & 0x7fn) | 0x80);
    return this.byte(Number(value & 0x7fn));
  }

  littleEndian(value: bigint, size: number): this {
    for (let index = 0; index < size; index++, value >>= 8n) this.byte(Number(value & 0xffn));
    return this;
  }

  type(type: ValueType): this {
    return this.byte(TYPE_CODES[type]);
  }

  sized(bytes: Uint8Array): this {
    return this.unsigned(bytes.length).raw(bytes);
  }

  name(text: string): this {
    return this.sized(utf8.encode(text));
  }

  list<T>(items: readonly T[], write: (item: T, index: number) => void): this {
    this.unsigned(items.length);
    items.forEach(write);
    return this;
  }
}
