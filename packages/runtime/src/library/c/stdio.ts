// <stdio.h>: printing to the two standard streams, and to strings.
import { alignUp, F64, Fault, intType, PTR, type Type, vaListOf, varargSlot } from "@phiddle/ir";
import type { Arguments, Host, HostFunction, Pointer } from "../../host.ts";
import type { Stream } from "../../output.ts";
import {
  nextByte,
  nextSize,
  nothing,
  pointerBits,
  readInt,
  readString,
  step,
  toBytes,
  writeString,
} from "../c-data.ts";
import type { HostFunctions } from "../c-data.ts";
import { format, type FormatArguments } from "./format.ts";

/** A `FILE` is one byte, which holds its descriptor. */
export const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 } as const;

function streamOf(descriptor: number): Stream {
  if (descriptor === DESCRIPTORS.stdout) return "stdout";
  if (descriptor === DESCRIPTORS.stderr) return "stderr";
  throw new Fault("unsupported", "writing to a stream other than 'stdout' or 'stderr' is not supported");
}

const nextStream = (host: Host, args: Arguments): Stream => streamOf(host.read(args.pointer(), 1)[0]!);

/** A `va_list` that is a mere pointer is passed as itself, and any other by its address. */
function argumentsInList(host: Host, list: Pointer): FormatArguments {
  const { size, cursorAt } = vaListOf(host.layout);
  let cursor = size === host.layout.pointerSize ? list : host.readPointer(step(list, cursorAt));
  const next = (type: Type): Pointer => {
    const slot = varargSlot(host.layout, type);
    const place = step(cursor, alignUp(cursor.address, slot.align) - cursor.address);
    cursor = step(place, slot.size);
    return place;
  };
  return {
    int: (bits) => readInt(host, next(intType(bits)), bits),
    doubleBits: () => readInt(host, next(F64), 64),
    pointer: () => host.readPointer(next(PTR)),
    pointerBits: () => readInt(host, next(PTR), pointerBits(host)),
  };
}

/** Reads the arguments that say where the text goes. */
type Destination = (host: Host, args: Arguments) => (text: string) => void;

const toStream =
  (pick: (host: Host, args: Arguments) => Stream): Destination =>
  (host, args) => {
    const stream = pick(host, args);
    return (text) => host.print(stream, toBytes(text));
  };

const toString: Destination = (host, args) => {
  const to = args.pointer();
  return (text) => writeString(host, to, text);
};

const toBoundedString: Destination = (host, args) => {
  const [to, size] = [args.pointer(), nextSize(host, args)];
  return (text) => {
    if (size > 0) writeString(host, to, text.slice(0, size - 1));
  };
};

/** A function, its `va_list` form, and the forms of `_FORTIFY_SOURCE`, which have more integers before the format. */
function printers(name: string, destination: Destination, fortifyArguments: number): HostFunctions {
  const printer =
    (takesList: boolean, skipped: number): HostFunction =>
    (host, args) => {
      const write = destination(host, args);
      for (let count = 0; count < skipped; count++) args.int();
      const template = readString(host, args.pointer());
      const text = format(host, template, takesList ? argumentsInList(host, args.pointer()) : args);
      write(text);
      return BigInt(text.length);
    };
  return {
    [name]: printer(false, 0),
    [`v${name}`]: printer(true, 0),
    [`__${name}_chk`]: printer(false, fortifyArguments),
    [`__v${name}_chk`]: printer(true, fortifyArguments),
  };
}

function putByte(host: Host, byte: number, stream: Stream): bigint {
  host.print(stream, Uint8Array.of(byte));
  return BigInt(byte);
}

const putc: HostFunction = (host, args) => putByte(host, nextByte(args), nextStream(host, args));

export const STDIO: HostFunctions = {
  ...printers(
    "printf",
    toStream(() => "stdout"),
    1,
  ),
  ...printers("fprintf", toStream(nextStream), 1),
  ...printers("sprintf", toString, 2),
  ...printers("snprintf", toBoundedString, 2),
  putc,
  fputc: putc,
  _IO_putc: putc,
  putchar: (host, args) => putByte(host, nextByte(args), "stdout"),
  puts(host, args) {
    const line = toBytes(`${readString(host, args.pointer())}\n`);
    host.print("stdout", line);
    return BigInt(line.length);
  },
  fputs(host, args) {
    const bytes = host.readString(args.pointer()).slice();
    host.print(nextStream(host, args), bytes);
    return 1n;
  },
  fwrite(host, args) {
    const [from, size, count] = [args.pointer(), nextSize(host, args), nextSize(host, args)];
    if (size * count === 0) return 0n;
    host.print(nextStream(host, args), host.read(from, size * count));
    return BigInt(count);
  },
  write(host, args) {
    const [stream, from, length] = [streamOf(Number(args.int())), args.pointer(), nextSize(host, args)];
    if (length > 0) host.print(stream, host.read(from, length));
    return BigInt(length);
  },
  fflush: () => 0n,
  setvbuf: () => 0n,
  setbuf: nothing,
};
