// The interface between an engine and the host functions: the library functions that are written in TypeScript.
import type { DataLayout } from "@phiddle/ir";

/** `allocation` is the interpreter's provenance, and 0 in WebAssembly. To step, keep it and change `address`. */
export interface Pointer {
  readonly address: number;
  readonly allocation: number;
}

export const NULL: Pointer = { address: 0, allocation: 0 };

/** A call's arguments, read in order. The interpreter faults on one that is missing, of another kind, or poison. */
export interface Arguments {
  /** Sign-extended from the width that it was passed in. */
  int(): bigint;
  /** A `float` or a `double`. */
  float(): number;
  /** A variadic `double`, as bits: a NaN may lose its sign as a number. */
  doubleBits(): bigint;
  pointer(): Pointer;
  /** A variadic pointer that is not followed, and so may hold any integer. */
  pointerBits(): bigint;
}

/** Methods throw a `Fault` with no origin, for undefined behaviour or a limit. */
export interface Host {
  readonly layout: DataLayout;
  /** Plain data that host functions keep between calls, such as the state of `rand`. It is part of every snapshot. */
  readonly state: Map<string, bigint | Pointer>;
  /** The bytes must all be defined. The result may be a view of memory, good until the next call on the host. */
  read(from: Pointer, length: number): Uint8Array;
  /** As `read`, for a function that passes expand to loads: a byte that is poison or undef only makes its result so. */
  load(from: Pointer, length: number): Uint8Array;
  /** The bytes before the first zero, but at most `most`. A view, as for `read`. */
  readString(from: Pointer, most?: number): Uint8Array;
  write(to: Pointer, bytes: Uint8Array): void;
  readPointer(from: Pointer): Pointer;
  writePointer(to: Pointer, value: Pointer): void;
  /** As `memmove`: poison, undef and provenance go along. */
  copy(to: Pointer, from: Pointer, length: number): void;
  /** A heap block, not yet initialised. */
  allocate(size: number, align: number): Pointer;
  /** Of a live heap block. */
  sizeOf(block: Pointer): number;
  free(block: Pointer): void;
  print(stream: "stdout" | "stderr", bytes: Uint8Array): void;
  /** Compiled code that was made to poll calls it now and then. It throws if time is up. */
  poll?(): void;
}

/** The engine wraps an integer, or rounds a float, to the type that the call expects. */
export type HostResult = bigint | number | Pointer | void;

export type HostFunction = (host: Host, args: Arguments) => HostResult;

/** Thrown by `exit`. The run ends well. */
export class ProgramExit extends Error {
  readonly code: number;

  constructor(code: number) {
    super(`exit(${code})`);
    this.code = code;
  }
}
