// <string.h> and <strings.h>. `link` makes `memcpy`, `memmove` and `memset` operations of the IR.
import { type Arguments, type Host, type HostFunction, NULL, type Pointer } from "../../host.ts";
import {
  type HostFunctions,
  isNull,
  nextByte,
  nextSize,
  readString,
  step,
  toCharacters,
  writeString,
} from "../c-data.ts";
import { allocate } from "./heap.ts";

/** Bounds this large mean "the whole string". */
const nextBound = (host: Host, args: Arguments): number => Math.min(nextSize(host, args), 2 ** 31 - 1);
const nextString = (host: Host, args: Arguments): string => readString(host, args.pointer());
const lowerCase = (text: string): string => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
const endOf = (host: Host, string: Pointer): Pointer => step(string, host.readString(string).length);

/** The difference of the first bytes that differ, as glibc gives. */
function difference(left: string, right: string): bigint {
  let index = 0;
  while (index < left.length && left[index] === right[index]) index++;
  return BigInt((left.charCodeAt(index) || 0) - (right.charCodeAt(index) || 0));
}

function comparison(isBounded: boolean, fold = (text: string): string => text): HostFunction {
  return (host, args) => {
    const [left, right] = [args.pointer(), args.pointer()];
    const most = isBounded ? nextBound(host, args) : undefined;
    return most === 0 ? 0n : difference(fold(readString(host, left, most)), fold(readString(host, right, most)));
  };
}

const memcmp: HostFunction = (host, args) => {
  const [left, right, length] = [args.pointer(), args.pointer(), nextSize(host, args)];
  return length === 0 ? 0n : difference(toCharacters(host.load(left, length)), toCharacters(host.load(right, length)));
};

/** Returns a pointer into its first argument, or null for -1. */
function search(find: (text: string, host: Host, args: Arguments) => number): HostFunction {
  return (host, args) => {
    const start = args.pointer();
    const index = find(readString(host, start), host, args);
    return index < 0 ? NULL : step(start, index);
  };
}

/** The length of the start of `text` whose characters are all in `set`, or all not in it. */
function span(text: string, set: string, isInside: boolean): number {
  let length = 0;
  while (length < text.length && set.includes(text[length]!) === isInside) length++;
  return length;
}

function duplicate(host: Host, text: string): Pointer {
  const copy = allocate(host, text.length + 1);
  writeString(host, copy, text);
  return copy;
}

/** Returns the end of the copy. */
function copyString(host: Host, to: Pointer, from: Pointer): Pointer {
  const { length } = host.readString(from);
  host.copy(to, from, length + 1);
  return step(to, length);
}

/** Cuts off the first token, and gives it and what follows it. */
function nextToken(host: Host, from: Pointer, separators: string): { token: Pointer; rest: Pointer } {
  const text = readString(host, from);
  const start = span(text, separators, true);
  const end = start + span(text.slice(start), separators, false);
  if (end < text.length) writeString(host, step(from, end), "");
  return { token: start === end ? NULL : step(from, start), rest: step(from, Math.min(end + 1, text.length)) };
}

/** Wraps a function that fills its first argument, and returns it. */
function filling(fill: (host: Host, to: Pointer, args: Arguments) => void): HostFunction {
  return (host, args) => {
    const to = args.pointer();
    fill(host, to, args);
    return to;
  };
}

export const STRING: HostFunctions = {
  strlen: (host, args) => BigInt(host.readString(args.pointer()).length),
  strnlen: (host, args) => BigInt(host.readString(args.pointer(), nextBound(host, args)).length),
  strcmp: comparison(false),
  strcoll: comparison(false),
  strncmp: comparison(true),
  strcasecmp: comparison(false, lowerCase),
  strncasecmp: comparison(true, lowerCase),
  memcmp,
  bcmp: memcmp,
  stpcpy: (host, args) => copyString(host, args.pointer(), args.pointer()),
  strcpy: filling((host, to, args) => copyString(host, to, args.pointer())),
  strcat: filling((host, to, args) => copyString(host, endOf(host, to), args.pointer())),
  strncat: filling((host, to, args) =>
    writeString(host, endOf(host, to), readString(host, args.pointer(), nextBound(host, args))),
  ),
  strncpy: filling((host, to, args) => {
    const [from, length] = [args.pointer(), nextBound(host, args)];
    if (length === 0) return;
    const padded = new Uint8Array(length);
    padded.set(host.readString(from, length));
    host.write(to, padded);
  }),
  strdup: (host, args) => duplicate(host, nextString(host, args)),
  strndup: (host, args) => duplicate(host, readString(host, args.pointer(), nextBound(host, args))),
  strchr: search((text, _host, args) => `${text}\0`.indexOf(String.fromCharCode(nextByte(args)))),
  strrchr: search((text, _host, args) => `${text}\0`.lastIndexOf(String.fromCharCode(nextByte(args)))),
  strstr: search((text, host, args) => text.indexOf(nextString(host, args))),
  strpbrk: search((text, host, args) => {
    const index = span(text, nextString(host, args), false);
    return index < text.length ? index : -1;
  }),
  strspn: (host, args) => BigInt(span(nextString(host, args), nextString(host, args), true)),
  strcspn: (host, args) => BigInt(span(nextString(host, args), nextString(host, args), false)),
  // It may read no further than the match.
  memchr(host, args) {
    const [start, byte, length] = [args.pointer(), nextByte(args), nextSize(host, args)];
    for (let index = 0; index < length; index++) {
      if (host.read(step(start, index), 1)[0] === byte) return step(start, index);
    }
    return NULL;
  },
  strtok(host, args) {
    const given = args.pointer();
    const from = isNull(given) ? ((host.state.get("strtok") as Pointer | undefined) ?? NULL) : given;
    const { token, rest } = nextToken(host, from, nextString(host, args));
    host.state.set("strtok", rest);
    return token;
  },
  strtok_r(host, args) {
    const [given, separators, saved] = [args.pointer(), nextString(host, args), args.pointer()];
    const { token, rest } = nextToken(host, isNull(given) ? host.readPointer(saved) : given, separators);
    host.writePointer(saved, rest);
    return token;
  },
};
