// The operands that the compiler works out for each helper of `fast/helpers.ts`. Slots are relative to the frame.
import type { IrFunction, Op, RunnableFormat, Type } from "@phiddle/ir";
import type { HostFunction } from "@phiddle/runtime";

/** A load or a store of numbers or pointers that are 1, 2, 4 or 8 bytes each. */
export interface TransferPlan {
  readonly kind: "load" | "store";
  readonly type: Type;
  readonly pointer: number;
  readonly value: number;
  readonly laneSize: number;
  readonly count: number;
  readonly holdsPointers: boolean;
  readonly align: number;
}

/** `memcpy`, `memmove` or `memset`, whose `from` is its byte. */
export interface BulkPlan {
  readonly kind: "bulk";
  readonly to: number;
  readonly from: number;
  readonly length: number;
  readonly isLengthLong: boolean;
}

/** A call of a pure library function, whose arguments and result are all floats or all doubles. */
export interface MathPlan {
  readonly kind: "math";
  readonly name: string;
  readonly run: HostFunction;
  readonly args: readonly number[];
  readonly result: number;
  readonly format: RunnableFormat;
  readonly mustBeFinite: boolean;
}

/** An op of the `float` family, or a cast from one format to another. */
export interface FloatPlan {
  readonly kind: "floats";
  readonly op: Op;
  readonly from: RunnableFormat;
  readonly to: RunnableFormat;
  readonly result: number;
  readonly left: number;
  readonly right: number;
  readonly count: number;
  readonly mustBeFinite: boolean;
}

export interface IndirectCallPlan {
  readonly kind: "indirectCall";
  readonly pointer: number;
  /**
   * The `pc` of a thunk: operations that call this function directly, compiled on first use. 0 if there can be none.
   */
  thunkFor(callee: IrFunction): number;
}

export type HelperPlan = TransferPlan | BulkPlan | MathPlan | FloatPlan | IndirectCallPlan;
