// What both engines take and give. Every value crosses as the bytes that a store of it would write.
import type { Fault, Module } from "@phiddle/ir";

/** A pointer within a datum: at byte `at` stands the address of its target, plus `offset`. */
export interface Link {
  readonly at: number;
  /** The number of a buffer, or the name of a variable or a function. */
  readonly target: number | string;
  readonly offset: number;
}

export interface Datum {
  readonly bytes: Uint8Array;
  readonly links: readonly Link[];
  /** Marks the bits that are poison. Only the interpreter looks at it. */
  readonly poison?: Uint8Array;
}

export const BUFFER_ALIGN = 256;

/** Memory that the caller provides. Buffers are aligned to `BUFFER_ALIGN` bytes, and never touch. */
export interface InputBuffer extends Datum {
  /** For messages: `%out`, `%params[1]`, `@table`. */
  readonly name: string;
  /** A constant cannot be written. A function can be called: it is a stub, whose results are these bytes. */
  readonly role?: "constant" | "function";
}

/** One run, from fresh globals. An engine never changes the bytes that it is given. */
export interface Invocation {
  readonly args: readonly Datum[];
  readonly buffers: readonly InputBuffer[];
  /** The buffer that stands for each external variable of the program, and those of its stubs. */
  readonly globals: ReadonlyMap<string, number>;
  /** What `freeze` gives in the interpreter, in place of 0: one for each open lane in turn, and then over again. */
  readonly frozen?: readonly bigint[];
  /** Bytes that the interpreter leaves unused, so that what follows has other addresses. */
  readonly gaps?: { readonly beforeBuffers?: number; readonly afterBuffers?: number };
}

/** A module that `prepare` made, and the function of it to run. */
export interface Program {
  readonly module: Module;
  readonly entry: string;
}

/**
 * Bytes after a run. Only the interpreter has the shadows, which mark bits, and it leaves out one that is all clear.
 */
export interface Contents {
  readonly bytes: Uint8Array;
  readonly poison?: Uint8Array;
  readonly undef?: Uint8Array;
  /** By the offset of each pointer: the id of the allocation that it was made from. */
  readonly provenances?: ReadonlyMap<number, number>;
}

export type RegionKind = "buffer" | "variable" | "constant" | "function" | "stack" | "heap";

/** A live allocation. WebAssembly knows no functions or stack slots. */
export interface MemoryRegion extends Contents {
  readonly name: string;
  readonly address: number;
  readonly kind: RegionKind;
  /** That of a pointer into it, in the interpreter. */
  readonly provenance?: number;
  /** The run is known never to have made an integer of its address. */
  readonly isUnexposed?: boolean;
}

export interface Outcome {
  /** Absent if the function returned or called `exit`. */
  readonly fault?: Fault;
  /** Absent for `void`, and if the function did not return. */
  readonly returned?: Contents;
  readonly exitCode?: number;
  readonly stdout: string;
  readonly stderr: string;
  /** The invocation's buffers, in order, as the run left them. */
  readonly buffers: readonly MemoryRegion[];
  /** The region that an address points into, or just past. For a buffer it is the very entry of `buffers`. */
  regionAt(address: number): MemoryRegion | undefined;
  /** Only the interpreter knows provenance. `undefined` if the pointer may no longer be used. */
  regionOf?(provenance: number): MemoryRegion | undefined;
  /** That of a global variable or a function. WebAssembly knows only the variables that it uses. */
  symbol(name: string): MemoryRegion | undefined;
  /** The buffers whose first contents were read, if that is known. */
  readonly readBuffers?: ReadonlySet<number>;
}
