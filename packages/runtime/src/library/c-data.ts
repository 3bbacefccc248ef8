// C's strings, integers and sizes, as host functions meet them. A string is held as one character for each byte.
import { Fault } from "@phiddle/ir";
import type { Arguments, Host, HostFunction, Pointer } from "../host.ts";

export type HostFunctions = Readonly<Record<string, HostFunction>>;

export const isNull = (pointer: Pointer): boolean => pointer.address === 0;
export const isSame = (one: Pointer, other: Pointer): boolean => one.address === other.address;
export const step = ({ address, allocation }: Pointer, by: number): Pointer => ({ address: address + by, allocation });

export function toCharacters(bytes: Uint8Array): string {
  let characters = "";
  for (const byte of bytes) characters += String.fromCharCode(byte);
  return characters;
}

export function toBytes(characters: string): Uint8Array {
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export const readString = (host: Host, from: Pointer, most?: number): string =>
  toCharacters(host.readString(from, most));

export function writeString(host: Host, to: Pointer, characters: string): void {
  host.write(to, toBytes(`${characters}\0`));
}

/** For a message. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Unsigned. */
export function readInt(host: Host, from: Pointer, bits: number): bigint {
  return host.read(from, bits / 8).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
}

export function writeInt(host: Host, to: Pointer, bits: number, value: bigint): void {
  host.write(
    to,
    Uint8Array.from({ length: bits / 8 }, (_, index) => Number((value >> BigInt(8 * index)) & 0xffn)),
  );
}

export const pointerBits = (host: Host): number => host.layout.pointerSize * 8;
export const longBits = (host: Host): number => (/windows|mingw/.test(host.layout.triple) ? 32 : pointerBits(host));

/** The next argument, as a `size_t`. */
export const nextSize = (host: Host, args: Arguments): number => Number(BigInt.asUintN(pointerBits(host), args.int()));

/** The next argument, as an `unsigned char`. */
export const nextByte = (args: Arguments): number => Number(args.int() & 0xffn);

/** Memory of the library's own, made at its first use. */
export function staticBlock(host: Host, name: string, make: () => Pointer): Pointer {
  if (!host.state.has(name)) host.state.set(name, make());
  return host.state.get(name) as Pointer;
}

export function trap(message: string): never {
  throw new Fault("trap", message);
}

export const nothing: HostFunction = () => undefined;

// Values of `errno`.
export const EINVAL = 22n;
export const ERANGE = 34n;
