// The callbacks by which a caller observes a run, and the events that they are given.
import type { Instruction, Type } from "@phiddle/ir";
import type { Contents } from "@phiddle/runtime";

export interface EffectOperand {
  /** Such as `argument 2`. */
  readonly name: string;
  readonly type: Type;
  readonly contents: Contents;
}

/** An object's contents at the time of a call. */
export interface VisibleObject {
  readonly name: string;
  readonly contents: Contents;
  /** Where in it the call's pointer points. */
  readonly offset: number;
}

export interface SideEffect {
  /** Such as `@f`, or `volatile store`. */
  readonly name: string;
  readonly isCall: boolean;
  /** What else two effects must share to match, such as `(i32, ptr)`. */
  readonly signature: string;
  readonly operands: readonly EffectOperand[];
  readonly visibleObjects: readonly VisibleObject[];
}

/** A use of one of the invocation's buffers, not yet checked. */
export interface BufferAccess {
  /** A `claim` touches no memory: it is a `dereferenceable` or an `inbounds` that the buffer is too small for. */
  readonly kind: "read" | "write" | "call" | "claim";
  readonly buffer: number;
  /** May be negative, or past the end. */
  readonly offset: number;
  readonly size: number;
  /** Of a load or a store. */
  readonly type?: Type;
  /** Within a hidden function, the call that led there. */
  readonly inst: Instruction;
  /** A hash of the instruction and the calls nearest to it, which tells the uses of a shared accessor apart. */
  readonly callPathHash: number;
}

/** A function here may throw: a `Fault` ends the run. */
export interface Listeners {
  /** Told of each access to a buffer of the invocation, before it is checked. */
  readonly onAccess?: (access: BufferAccess) => void;
  /** Without it, the calls of stubs are written to the output. */
  readonly onEffect?: (effect: SideEffect) => void;
  /**
   * Told of each choice of a stub that depends on more than its inputs. Runs in which those differ cannot be compared.
   */
  readonly onStubChoice?: (stub: string, what: string) => void;
  /** Told the width of each lane that a `freeze` chooses a value for. */
  readonly onFreeze?: (width: number) => void;
  /** Filled with the indices of the buffers whose initial contents the run reads. */
  readonly readBuffers?: Set<number>;
}
