// The libraries that `mlir-runner` is given: printers of numbers and memrefs, and a clock.
import { floatFromBits, floatToBits, type RunnableFormat } from "@phiddle/ir";
import { NULL, type Arguments, type Host, type HostFunction, type Pointer } from "../host.ts";
import { type HostFunctions, readInt, readString, step, toBytes } from "./c-data.ts";
import { format } from "./c/format.ts";

interface RunnerElement {
  readonly bits: number;
  readonly decode: (bits: bigint) => bigint | number;
  /** As C++'s streams print it. */
  readonly directive: string;
  /** The relative error that `verifyMemRef` allows. */
  readonly tolerance?: number;
}

interface RunnerMemref {
  readonly element: RunnerElement;
  readonly base: Pointer;
  readonly offset: number;
  readonly sizes: readonly number[];
  readonly strides: readonly number[];
}

const MAX_MISMATCHES_SHOWN = 10;
const SECONDS_PER_TICK = 1e-3;

function integer(bits: number, directive = "%lld"): RunnerElement {
  return { bits, directive, decode: (value) => BigInt.asIntN(bits, value) };
}

function float(kind: RunnableFormat, bits: number, tolerance?: number): RunnerElement {
  return { bits, directive: "%g", tolerance, decode: (value) => floatFromBits(kind, value) };
}

const ELEMENTS = {
  I8: integer(8, "%c"),
  I16: integer(16),
  I32: integer(32),
  I64: integer(64),
  Ind: integer(64, "%llu"),
  F16: float("half", 16),
  BF16: float("bfloat", 16),
  F32: float("float", 32, 1e-6),
  F64: float("double", 64, 1e-12),
};

/** A NaN has no sign, as the two engines need not agree on it. */
function numberText(host: Host, directive: string, value: bigint | number): string {
  if (Number.isNaN(value)) return "nan";
  return format(host, directive, {
    int: () => BigInt(value),
    pointerBits: () => BigInt(value),
    doubleBits: () => floatToBits("double", Number(value)),
    pointer: () => NULL,
  });
}

/** A descriptor is two pointers, of which the second is to the data, and then the offset, sizes and strides. */
function readMemref(host: Host, element: RunnerElement, rank: number, descriptor: Pointer): RunnerMemref {
  const { pointerSize } = host.layout;
  const field = (position: number): number =>
    Number(BigInt.asIntN(64, readInt(host, step(descriptor, 2 * pointerSize + 8 * position), 64)));
  const fields = (first: number): number[] => Array.from({ length: rank }, (_, axis) => field(first + axis));
  const base = host.readPointer(step(descriptor, pointerSize));
  return { element, base, offset: field(0), sizes: fields(1), strides: fields(1 + rank) };
}

function elementAt(host: Host, { element, base }: RunnerMemref, offset: number): bigint | number {
  return element.decode(readInt(host, step(base, (offset * element.bits) / 8), element.bits));
}

/** The address is left out, as each engine has its own. */
function headerText({ offset, sizes, strides }: RunnerMemref): string {
  const shape = `sizes = [${sizes.join(", ")}] strides = [${strides.join(", ")}]`;
  return `base@ = 0x0 rank = ${sizes.length} offset = ${offset} ${shape}`;
}

const print = (host: Host, text: string): void => host.print("stdout", toBytes(text));
const report = (host: Host, text: string): void => host.print("stderr", toBytes(text));

function printData(host: Host, memref: RunnerMemref, axis: number, offset: number): void {
  const { element, sizes, strides } = memref;
  if (axis === sizes.length) return print(host, numberText(host, element.directive, elementAt(host, memref, offset)));
  print(host, "[");
  for (let position = 0; position < sizes[axis]!; position++) {
    if (position > 0) print(host, `, ${axis < sizes.length - 1 ? "\n" : ""}${" ".repeat(axis + 1)}`);
    printData(host, memref, axis + 1, offset + position * strides[axis]!);
  }
  print(host, "]");
}

function printMemref(host: Host, title: string, memref: RunnerMemref): void {
  const isScalar = memref.sizes.length === 0;
  print(host, `${title} ${headerText(memref)} data = \n${isScalar ? "[" : ""}`);
  printData(host, memref, 0, memref.offset);
  print(host, isScalar ? "]\n" : "\n");
}

function* offsetsOf(memref: RunnerMemref, axis = 0, offset = memref.offset): Generator<number> {
  if (axis === memref.sizes.length) return yield offset;
  for (let position = 0; position < memref.sizes[axis]!; position++) {
    yield* offsetsOf(memref, axis + 1, offset + position * memref.strides[axis]!);
  }
}

function isClose({ tolerance }: RunnerElement, actual: bigint | number, expected: bigint | number): boolean {
  if (tolerance === undefined) return actual === expected;
  const error = Math.abs(Number(actual) - Number(expected));
  return Number.isFinite(error) && error <= tolerance * Math.abs(Number(expected));
}

/** How many elements differ, or -1 if the layouts do. */
function countMismatches(host: Host, actual: RunnerMemref, expected: RunnerMemref): bigint {
  if (headerText(actual) !== headerText(expected)) {
    report(host, headerText(actual) + headerText(expected));
    return -1n;
  }
  const text = (value: bigint | number): string => numberText(host, actual.element.directive, value);
  let count = 0;
  for (const offset of offsetsOf(actual)) {
    const [got, wanted] = [elementAt(host, actual, offset), elementAt(host, expected, offset)];
    if (isClose(actual.element, got, wanted)) continue;
    if (count++ < MAX_MISMATCHES_SHOWN) report(host, `${text(got)} != ${text(wanted)} offset = ${offset}\n`);
  }
  return BigInt(count);
}

/** Each takes a rank and a descriptor for a memref, even those whose names give the rank. */
function memrefFunctions([suffix, element]: [string, RunnerElement]): [string, HostFunction][] {
  const next = (host: Host, args: Arguments): RunnerMemref =>
    readMemref(host, element, Number(args.int()), args.pointer());
  const unranked: HostFunction = (host, args) => printMemref(host, "Unranked Memref", next(host, args));
  const ranked: HostFunction = (host, args) => printMemref(host, "Memref", next(host, args));
  const shape: HostFunction = (host, args) => print(host, `Unranked Memref ${headerText(next(host, args))}\n`);
  const verify: HostFunction = (host, args) => {
    const rank = Number(args.int());
    const [actual, expected] = [args.pointer(), args.pointer()];
    return countMismatches(host, readMemref(host, element, rank, actual), readMemref(host, element, rank, expected));
  };
  return [
    [`printMemref${suffix}`, unranked],
    [`print_memref_${suffix.toLowerCase()}`, unranked],
    [`printMemrefShape${suffix}`, shape],
    [`verifyMemRef${suffix}`, verify],
    ...[0, 1, 2, 3, 4].flatMap((rank): [string, HostFunction][] => [
      [`printMemref${rank}d${suffix}`, ranked],
      [`print_memref_${rank}d_${suffix.toLowerCase()}`, ranked],
    ]),
  ];
}

/** What `memref.copy` is lowered to, unless both sides are contiguous. Each is given as a rank and a descriptor. */
function memrefCopy(host: Host, args: Arguments): void {
  const size = Number(args.int());
  const next = (): RunnerMemref => {
    const unranked = args.pointer();
    const descriptor = host.readPointer(step(unranked, 8));
    return readMemref(host, integer(8 * size), Number(readInt(host, unranked, 64)), descriptor);
  };
  const [source, target] = [next(), next()];
  const places = offsetsOf({ ...target, sizes: source.sizes });
  for (const offset of offsetsOf(source)) {
    host.copy(step(target.base, Number(places.next().value) * size), step(source.base, offset * size), size);
  }
}

/** Seconds that pass only when they are asked for, so that a run repeats exactly. */
function rtclock(host: Host): number {
  const ticks = ((host.state.get("rtclock") as bigint | undefined) ?? 0n) + 1n;
  host.state.set("rtclock", ticks);
  return Number(ticks) * SECONDS_PER_TICK;
}

const printFloat: HostFunction = (host, args) => print(host, numberText(host, "%g", args.float()));

/** The 16-bit floats come as their bits. */
function bitsPrinter({ bits, directive, decode }: RunnerElement): HostFunction {
  return (host, args) => print(host, numberText(host, directive, decode(BigInt.asUintN(bits, args.int()))));
}

export const MLIR_RUNNER: HostFunctions = {
  ...Object.fromEntries(Object.entries(ELEMENTS).flatMap(memrefFunctions)),
  printI64: bitsPrinter(ELEMENTS.I64),
  printU64: bitsPrinter(ELEMENTS.Ind),
  printF16: bitsPrinter(ELEMENTS.F16),
  printBF16: bitsPrinter(ELEMENTS.BF16),
  printF32: printFloat,
  printF64: printFloat,
  printOpen: (host) => print(host, "( "),
  printClose: (host) => print(host, " )"),
  printComma: (host) => print(host, ", "),
  printNewline: (host) => print(host, "\n"),
  printString: (host, args) => print(host, readString(host, args.pointer())),
  printFlops: (host, args) => report(host, numberText(host, "%f GFLOPS\n", args.float() / 1e9)),
  rtclock,
  memrefCopy,
};
