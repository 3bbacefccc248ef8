// The members of libstdc++'s `std::string` that optimised code still calls, on 64-bit targets.
// A string is a pointer to its text, its length, and then either its capacity or a short text itself.
import type { Arguments, Host, HostFunction, Pointer } from "../../host.ts";
import {
  isNull,
  isSame,
  nextByte,
  nextSize,
  readInt,
  readString,
  step,
  toBytes,
  toCharacters,
  writeInt,
  writeString,
} from "../c-data.ts";
import type { HostFunctions } from "../c-data.ts";
import { MALLOC_ALIGN } from "../c/heap.ts";

const [LENGTH, STORAGE] = [8, 16];
const SHORT_CAPACITY = 15;

const readSize = (host: Host, from: Pointer): number => Number(readInt(host, from, 64));
const writeSize = (host: Host, to: Pointer, size: number): void => writeInt(host, to, 64, BigInt(size));

const lengthOf = (host: Host, self: Pointer): number => readSize(host, step(self, LENGTH));
const isShort = (host: Host, self: Pointer): boolean => isSame(host.readPointer(self), step(self, STORAGE));
const capacityOf = (host: Host, self: Pointer): number =>
  isShort(host, self) ? SHORT_CAPACITY : readSize(host, step(self, STORAGE));
const textOf = (host: Host, self: Pointer): string =>
  toCharacters(host.read(host.readPointer(self), lengthOf(host, self)));

const nextRun = (host: Host, args: Arguments): Uint8Array => new Uint8Array(nextSize(host, args)).fill(nextByte(args));
const nextBytes = (host: Host, args: Arguments): Uint8Array => host.read(args.pointer(), nextSize(host, args)).slice();

const grownCapacity = (wanted: number, old: number): number => (wanted > old ? Math.max(wanted, 2 * old) : wanted);

/** Moves the text to a new block, where `added` bytes, not yet written, stand for the `removed` ones at `start`. */
function relocate(host: Host, self: Pointer, start: number, removed: number, added: number): void {
  const tail = lengthOf(host, self) - start - removed;
  const capacity = grownCapacity(start + added + tail, capacityOf(host, self));
  const [old, block] = [host.readPointer(self), host.allocate(capacity + 1, MALLOC_ALIGN)];
  if (start > 0) host.copy(block, old, start);
  if (tail > 0) host.copy(step(block, start + added), step(old, start + removed), tail);
  if (!isShort(host, self)) host.free(old);
  host.writePointer(self, block);
  writeSize(host, step(self, STORAGE), capacity);
}

function setLength(host: Host, self: Pointer, length: number): void {
  writeSize(host, step(self, LENGTH), length);
  writeString(host, step(host.readPointer(self), length), "");
}

function splice(host: Host, self: Pointer, start: number, removed: number, bytes: Uint8Array): Pointer {
  const tail = lengthOf(host, self) - start - removed;
  const length = start + bytes.length + tail;
  const old = step(host.readPointer(self), start);
  if (length > capacityOf(host, self)) relocate(host, self, start, removed, bytes.length);
  else if (tail > 0) host.copy(step(old, bytes.length), step(old, removed), tail);
  host.write(step(host.readPointer(self), start), bytes);
  setLength(host, self, length);
  return self;
}

/** A member whose arguments are the range to replace, and then what `read` takes. */
function replacing(read: (host: Host, args: Arguments) => Uint8Array): HostFunction {
  return (host, args) => splice(host, args.pointer(), nextSize(host, args), nextSize(host, args), read(host, args));
}

function swap(host: Host, one: Pointer, other: Pointer): void {
  const size = STORAGE + SHORT_CAPACITY + 1;
  const spare = host.allocate(size, MALLOC_ALIGN);
  const move = (to: Pointer, from: Pointer): void => {
    host.copy(to, from, size);
    if (isShort(host, from)) host.writePointer(to, step(to, STORAGE));
  };
  move(spare, one);
  move(one, other);
  move(other, spare);
  host.free(spare);
}

const MUTATORS: HostFunctions = {
  "9_M_createERmm"(host, args) {
    const [, wanted, old] = [args.pointer(), args.pointer(), nextSize(host, args)];
    const capacity = grownCapacity(readSize(host, wanted), old);
    writeSize(host, wanted, capacity);
    return host.allocate(capacity + 1, MALLOC_ALIGN);
  },
  "12_M_constructEmc"(host, args) {
    const self = args.pointer();
    setLength(host, self, 0);
    const length = nextSize(host, args);
    if (length > SHORT_CAPACITY) relocate(host, self, 0, 0, length);
    splice(host, self, 0, 0, new Uint8Array(length).fill(nextByte(args)));
  },
  "9_M_mutateEmmPKcm"(host, args) {
    const [self, start, removed] = [args.pointer(), nextSize(host, args), nextSize(host, args)];
    const [source, added] = [args.pointer(), nextSize(host, args)];
    const bytes = isNull(source) ? undefined : host.read(source, added).slice();
    relocate(host, self, start, removed, added);
    if (bytes) host.write(step(host.readPointer(self), start), bytes);
  },
  "9_M_appendEPKcm"(host, args) {
    const self = args.pointer();
    return splice(host, self, lengthOf(host, self), 0, nextBytes(host, args));
  },
  "9_M_assignERKS4_"(host, args) {
    const self = args.pointer();
    splice(host, self, 0, lengthOf(host, self), toBytes(textOf(host, args.pointer())));
  },
  "10_M_replaceEmmPKcm": replacing(nextBytes),
  "14_M_replace_auxEmmmc": replacing(nextRun),
  "8_M_eraseEmm": replacing(() => new Uint8Array(0)),
  "7reserveEm"(host, args) {
    const [self, wanted] = [args.pointer(), nextSize(host, args)];
    if (wanted <= capacityOf(host, self)) return;
    const length = lengthOf(host, self);
    relocate(host, self, length, 0, wanted - length);
    setLength(host, self, length);
  },
  "4swapERS4_": (host, args) => swap(host, args.pointer(), args.pointer()),
};

const find = (text: string, sought: string, from: number): bigint =>
  from > text.length ? -1n : BigInt(text.indexOf(sought, from));

const QUERIES: HostFunctions = {
  "4findEcm": (host, args) =>
    find(textOf(host, args.pointer()), String.fromCharCode(nextByte(args)), nextSize(host, args)),
  "4findEPKcmm"(host, args) {
    const [self, sought, from] = [args.pointer(), args.pointer(), nextSize(host, args)];
    return find(textOf(host, self), toCharacters(host.read(sought, nextSize(host, args))), from);
  },
  "7compareEPKc"(host, args) {
    const [text, other] = [textOf(host, args.pointer()), readString(host, args.pointer())];
    const common = Math.min(text.length, other.length);
    for (let index = 0; index < common; index++) {
      if (text[index] !== other[index]) return text.charCodeAt(index) - other.charCodeAt(index);
    }
    return text.length - other.length;
  },
};

export const MANGLED_STRING = "St7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE";

function mangled(prefix: string, members: HostFunctions): HostFunctions {
  return Object.fromEntries(Object.entries(members).map(([name, member]) => [prefix + MANGLED_STRING + name, member]));
}

export const CXX_STRING: HostFunctions = { ...mangled("_ZN", MUTATORS), ...mangled("_ZNK", QUERIES) };
