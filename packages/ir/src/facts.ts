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
  /** What a typed pointer was said to point at. Only a hint, for inferring inputs. */
  readonly pointee?: Type;
  /** A parameter's typed pointer, as the text spells it. */
  readonly spelling?: string;
}

export const NO_FACTS: Facts = {};

export interface AliasScope {
  readonly id: number;
  readonly domain: number;
}

/** `!alias.scope` and `!noalias`. */
export interface AliasScopes {
  readonly within: readonly AliasScope[];
  readonly apartFrom: readonly AliasScope[];
}
