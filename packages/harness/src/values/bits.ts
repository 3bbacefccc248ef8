// Where the parts of a value lie in its stored form, to the bit: the lanes of a vector are packed.
import type { DataLayout, Type } from "@phiddle/ir";

const scratchBytes = new Uint8Array(8);
const scratch = new DataView(scratchBytes.buffer);

export function memberBitOffset(type: Type, index: number, layout: DataLayout): number {
  return type.kind === "vector" ? index * layout.bitSize(type.element) : layout.offsetOf(type, index) * 8;
}

export function readBits(bytes: Uint8Array, start: number, count: number): bigint {
  let value = 0n;
  for (let at = Math.ceil((start + count) / 8) - 1; at >= Math.floor(start / 8); at--) {
    value = (value << 8n) | BigInt(bytes[at]!);
  }
  return BigInt.asUintN(count, value >> BigInt(start % 8));
}

/** ORs the value in, so the bits must be clear. */
export function writeBits(bytes: Uint8Array, start: number, count: number, value: bigint): void {
  if (count === 64 && start % 8 === 0) {
    scratch.setBigUint64(0, value, true);
    return bytes.set(scratchBytes, start / 8);
  }
  let rest = BigInt.asUintN(count, value) << BigInt(start % 8);
  for (let at = Math.floor(start / 8); rest !== 0n; at++, rest >>= 8n) bytes[at]! |= Number(rest & 0xffn);
}

/** The arrays must have equal lengths. */
export function haveSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
