// What a lowered function remembers of a source that is not LLVM IR, so that users see their own types and values.
import type { Constant } from "./constants.ts";
import type { Origin } from "./diagnostics.ts";
import type { Type } from "./types.ts";

/** `?` is known only at run time. */
export type Size = number | "?";

/** Element `[i, j]` lies `offset + i * strides[0] + j * strides[1]` elements past the base. */
export interface StridedLayout {
  readonly offset: Size;
  readonly strides: readonly Size[];
}

interface HasSourceText {
  /** As the source spells it. */
  readonly text: string;
}

/** A number, or a vector of any rank, which is one flat row-major IR vector. */
export interface SourceNumbers extends HasSourceText {
  readonly kind: "numbers";
  readonly lane: Type;
  readonly isIndex: boolean;
  readonly isUnsigned: boolean;
  /** Absent for a scalar. */
  readonly shape?: readonly number[];
}

/**
 * A ranked memref or tensor. Its parts are the base pointer and then, as `i64`, the offset, each size and each stride.
 * Across a call it is a struct of these, or only the pointer if it `isBare`: static and row-major.
 */
export interface SourceBuffer extends HasSourceText, StridedLayout {
  readonly kind: "buffer";
  readonly element: SourceNumbers;
  readonly shape: readonly Size[];
  readonly isBare: boolean;
  /** A value, so what a callee does to its memory is no part of its meaning. */
  readonly isTensor: boolean;
}

/** An unranked memref or tensor. Its parts are its rank, and a pointer to the parts of a ranked one. */
export interface SourceUnranked extends HasSourceText {
  readonly kind: "unranked";
  readonly element: SourceNumbers;
}

/** A pointer, array or struct that is just its IR type. */
interface SourceLlvm extends HasSourceText {
  readonly kind: "llvm";
}

interface SourceOther extends HasSourceText {
  readonly kind: "other";
}

export type SourceType = SourceNumbers | SourceBuffer | SourceUnranked | SourceLlvm | SourceOther;

export interface SourceValue {
  /** With its sigil: `%sum`, `%pair#1`. */
  readonly name: string;
  readonly origin: Origin;
  readonly type: SourceType;
  /** The IR values that hold it; those of the function by id, which its clones share. */
  readonly parts: readonly (number | Constant)[];
  /** The id of the instruction that begins the step that defines it. Absent for a parameter. */
  readonly step?: number;
  /** For a tensor: the steps, by the same ids, after which its storage is freed or holds another value. */
  readonly endedBy?: readonly number[];
}

export interface SourceInfo {
  /** One for each IR parameter. */
  readonly params: readonly SourceType[];
  /** Several are returned as one struct. */
  readonly results: readonly SourceType[];
  readonly values: SourceValue[];
}
