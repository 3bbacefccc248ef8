// What attributes and metadata promise of values and accesses.
import type { Type } from "./types.ts";

/** What attributes or metadata say of a parameter, an argument, a result or a loaded value. */
export interface Facts {
  readonly noundef?: true;
  readonly nonnull?: true;
  readonly noalias?: true;
  /** What the callee may do through this pointer: `readnone`, `readonly` or `writeonly`. */
  readonly access?: "none" | "read" | "write";
  readonly align?: number;
  readonly dereferenceable?: number;
  readonly dereferenceableOrNull?: number;
  /** Half-open and unsigned; a range wraps round if its end is the smaller. */
  readonly ranges?: readonly (readonly [bigint, bigint])[];
  /** The excluded classes, as the mask of `llvm.is.fpclass`. */
  readonly nofpclass?: number;
  readonly byval?: Type;
  readonly sret?: Type;
  /** `elementtype`, which only inline assembly and some intrinsics take. */
  readonly elementType?: Type;
  readonly extension?: "signext" | "zeroext";
  /** `nocapture` or any `captures`: the callee may not be free to keep this pointer. */
  readonly limitsCapture?: true;
  /** The callee returns this argument. */
  readonly returned?: true;
  /** What it points to may be lost in the call, as `initializes` and `dead_on_return` say. */
  readonly isDiscarded?: true;
  /** Of a function's or a call's result: what the function attributes say, as a mask of `Conduct`. */
  readonly conduct?: number;
  /** What a typed pointer was said to point at. Only a hint, for inferring inputs. */
  readonly pointee?: Type;
  /** A parameter's typed pointer, as the text spells it. */
  readonly spelling?: string;
}

export const NO_FACTS: Facts = {};

/** What is promised of a call. "Hidden" is the memory that the module cannot reach. */
export const Conduct = {
  noArgumentRead: 1,
  noArgumentWrite: 2,
  noHiddenRead: 4,
  noHiddenWrite: 8,
  noGlobalRead: 16,
  noGlobalWrite: 32,
  willReturn: 64,
  noReturn: 128,
  /** Passes know more of it: it is an allocator, returns twice, or has vector variants. */
  special: 256,
} as const;

export interface AliasScope {
  readonly id: number;
  readonly domain: number;
}

/** `!alias.scope` and `!noalias`. */
export interface AliasScopes {
  readonly within: readonly AliasScope[];
  readonly apartFrom: readonly AliasScope[];
}
