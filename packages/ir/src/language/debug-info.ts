// What a compiler's debug information says of the program that it compiled: types, variables, scopes and lines.
// Sizes and offsets are in bits, as bit-fields need.
import type { Block, IrFunction, Value } from "../module.ts";
import type { Type } from "../types.ts";

interface Sized {
  readonly name: string;
  readonly bits: number;
}

export interface ScalarData extends Sized {
  readonly kind: "scalar";
  readonly type: Type;
  readonly isUnsigned?: boolean;
  readonly notation?: "boolean" | "character" | "hex";
  readonly enumerators?: readonly { readonly name: string; readonly value: bigint }[];
}

interface PointerData extends Sized {
  readonly kind: "pointer";
  /** Lazy, as types refer to themselves. Absent if it may point at anything. */
  readonly target?: () => DataType;
}

export interface ArrayData extends Sized {
  readonly kind: "array";
  readonly element: DataType;
  /** Absent if it runs to the end of its allocation. */
  readonly length: number | undefined;
  readonly stride: number;
}

export interface DataMember {
  readonly name: string;
  readonly offset: number;
  readonly type: DataType;
}

export interface StructData extends Sized {
  readonly kind: "struct";
  readonly members: readonly DataMember[];
}

/** A tagged union, such as an enum of Rust. A variant with no `tag` is the default. */
export interface VariantsData extends Sized {
  readonly kind: "variants";
  readonly discriminant: DataMember | undefined;
  readonly variants: readonly (DataMember & { readonly tag: bigint | undefined })[];
}

/** One whose layout is not described, or not understood. */
interface UnknownData extends Sized {
  readonly kind: "unknown";
}

export type DataType = ScalarData | PointerData | ArrayData | StructData | VariantsData | UnknownData;

/** An operation of a DWARF expression, as in `DW_OP_plus_uconst, 8`. */
export interface DwarfOperation {
  readonly name: string;
  readonly args: readonly string[];
}

/** Where the bits of a variable from `start` up to `end` are. */
export interface DebugRecord {
  /** An `address` holds throughout the function, and a `value` until the next record of those bits. */
  readonly kind: "address" | "value";
  readonly block: Block;
  /** In the text, which orders it among the instructions of its block. */
  readonly position: number;
  readonly start: number;
  readonly end: number;
  /** Absent if the optimiser has lost one. */
  readonly operands: readonly Value[] | undefined;
  readonly expression: readonly DwarfOperation[];
}

export interface DebugSymbol {
  readonly name: string;
  readonly type: DataType;
  readonly line: number | undefined;
}

export interface DebugVariable extends DebugSymbol {
  /** Unique in its function. Each inlined copy of a variable is another. */
  readonly id: number;
  /** Its number among the parameters, from 1. */
  readonly argument: number | undefined;
  /** In the order of the text. */
  readonly records: readonly DebugRecord[];
}

/** A function or a lexical block. Each inlined copy is another. */
export interface DebugScope {
  readonly function: string;
  readonly file: string;
  readonly parent: DebugScope | undefined;
  readonly inlinedAt: DebugLocation | undefined;
  readonly variables: readonly DebugVariable[];
}

export interface DebugLocation {
  /** Absent for code that no one line accounts for. */
  readonly line: number | undefined;
  readonly scope: DebugScope;
}

export interface DebugInfo {
  /** By the ids of its instructions. Empty if it has no debug information. */
  locationsIn(fn: IrFunction): ReadonlyMap<number, DebugLocation>;
  global(name: string): DebugSymbol | undefined;
}
