// Attributes and metadata that constrain values, accesses and calls. One record, `Attributes`, holds both.
import type { Type } from "./types.ts";

/** What may still be done through a pointer once the call that captured it has returned. */
export type Capture = "none" | "read" | "any";

/** What becomes of a subnormal number: it stays, or is flushed to a zero of its sign, or to +0. */
export type DenormalKind = "ieee" | "preserve-sign" | "positive-zero";

export interface DenormalMode {
  readonly output: DenormalKind;
  readonly input: DenormalKind;
}

/** A scalar type of `!tbaa`. Those of one module are numbered from 1, and no two of them alias. */
export interface AccessType {
  readonly id: number;
  readonly name: string;
}

/** Further types are taken to alias everything. */
export const MAX_ACCESS_TYPES = 31;

/** An operand bundle of `llvm.assume`. Its `count` operands follow the condition and those of earlier bundles. */
export interface AssumeBundle {
  readonly tag: string;
  readonly count: number;
}

/** The attributes or metadata of a parameter, an argument, a result or an access. */
export interface Attributes {
  readonly noundef?: true;
  readonly nonnull?: true;
  readonly noalias?: true;
  /** What the callee may do through this pointer: `readnone`, `readonly` or `writeonly`. */
  readonly access?: "none" | "read" | "write";
  readonly align?: number;
  readonly dereferenceable?: number;
  readonly dereferenceableOrNull?: number;
  /** Its dereferenceable bytes may be stored to. */
  readonly writable?: true;
  /** Half-open and unsigned; a range wraps round if its end is the smaller. */
  readonly ranges?: readonly (readonly [bigint, bigint])[];
  /** The excluded classes, as the mask of `llvm.is.fpclass`. */
  readonly nofpclass?: number;
  readonly byval?: Type;
  readonly sret?: Type;
  /** `elementtype`, which only inline assembly and some intrinsics take. */
  readonly elementType?: Type;
  readonly extension?: "signext" | "zeroext";
  /** `nocapture` or `captures`, as far as they limit provenance. Of a store, `!captures`. */
  readonly captures?: { readonly byResult: Capture; readonly otherwise: Capture };
  readonly nofree?: true;
  /** The callee returns this argument. */
  readonly returned?: true;
  /** The result is aligned to this argument. */
  readonly allocAlign?: true;
  /** The half-open ranges of bytes that the callee writes before it reads them. */
  readonly initializes?: readonly (readonly [number, number])[];
  /** How many bytes are dead when the callee returns: `Infinity` unless a size is given. */
  readonly deadOnReturn?: number;
  /** What a typed pointer was said to point at. Only a hint, for inferring inputs. */
  readonly pointee?: Type;
  /** A parameter's typed pointer, as the text spells it. */
  readonly spelling?: string;

  // The rest are for a whole function, call or access. They share the record of its result.
  /** A mask of `FnAttr`. */
  readonly fnAttrs?: number;
  /** The calling convention, unless it is C's. */
  readonly convention?: string;
  /** The parameters whose product is the size of the result, for `allocsize`. */
  readonly allocSize?: readonly number[];
  readonly denormals?: DenormalMode;
  /** Takes the place of `denormals` for `float`. */
  readonly floatDenormals?: DenormalMode;
  /** `!callees`: an indirect call goes to one of these. */
  readonly callees?: readonly string[];
  readonly bundles?: readonly AssumeBundle[];

  readonly tbaa?: AccessType;
  /** Its `!tbaa` says more than `tbaa` keeps, such as a path through a struct. */
  readonly hasFinerTbaa?: true;
  /** The `!llvm.access.group`s of an access; on a parallel loop's back edge, those that it declares parallel. */
  readonly accessGroups?: readonly string[];
  /** The name of an attribute, a kind of metadata or a bundle that affects behaviour, and that cannot run. */
  readonly unsupported?: string;
}

export const NO_ATTRS: Attributes = {};

/** Function attributes. The first six are memory effects, on arguments, inaccessible memory and all other memory. */
export const FnAttr = {
  noArgumentRead: 1 << 0,
  noArgumentWrite: 1 << 1,
  noInaccessibleRead: 1 << 2,
  noInaccessibleWrite: 1 << 3,
  noOtherRead: 1 << 4,
  noOtherWrite: 1 << 5,
  /** `errnomem` allows a write, whatever is said of other memory. */
  mayWriteErrno: 1 << 6,
  willReturn: 1 << 7,
  mustProgress: 1 << 8,
  noReturn: 1 << 9,
  noRecurse: 1 << 10,
  noFree: 1 << 11,
  noCreateUndefOrPoison: 1 << 12,
  nullIsValid: 1 << 13,
  /** LLVM's passes treat it specially: it is an allocator, returns twice, or has vector variants. */
  special: 1 << 14,
} as const;

export interface AliasScope {
  readonly id: number;
  readonly domain: number;
  /** It is declared past the entry block, so it may start afresh within a call, as in each iteration of a loop. */
  isRenewed: boolean;
}

/** `!alias.scope` and `!noalias`. */
export interface AliasScopes {
  readonly within: readonly AliasScope[];
  readonly apartFrom: readonly AliasScope[];
}

/**
 * Whether `outer` is apart from every scope that `inner` has in some domain. Only the scopes that still `hold` count.
 */
export function excludesScopes(
  outer: AliasScopes | undefined,
  inner: AliasScopes | undefined,
  holds: (scope: AliasScope) => boolean,
): boolean {
  if (!outer || !inner) return false;
  const isExcluded = (scope: AliasScope): boolean => outer.apartFrom.includes(scope) && holds(scope);
  return inner.within.some(({ domain }) => inner.within.every((scope) => scope.domain !== domain || isExcluded(scope)));
}

// Function attributes are parsed here from LLVM's text for them, since both front ends need that: LLVM's groups are
// shared by many functions, and MLIR passes some attributes through as strings.

const ARGUMENTS = FnAttr.noArgumentRead | FnAttr.noArgumentWrite;
const INACCESSIBLE = FnAttr.noInaccessibleRead | FnAttr.noInaccessibleWrite;
const OTHER = FnAttr.noOtherRead | FnAttr.noOtherWrite;
const NO_READ = FnAttr.noArgumentRead | FnAttr.noInaccessibleRead | FnAttr.noOtherRead;
const NO_WRITE = FnAttr.noArgumentWrite | FnAttr.noInaccessibleWrite | FnAttr.noOtherWrite;
const ACCESSES = new Map(Object.entries({ none: NO_READ | NO_WRITE, read: NO_WRITE, write: NO_READ }));

const WORDS = new Map(
  Object.entries({
    readnone: NO_READ | NO_WRITE,
    readonly: NO_WRITE,
    writeonly: NO_READ,
    argmemonly: INACCESSIBLE | OTHER,
    inaccessiblememonly: ARGUMENTS | OTHER,
    inaccessiblemem_or_argmemonly: OTHER,
    willreturn: FnAttr.willReturn,
    speculatable: FnAttr.willReturn,
    mustprogress: FnAttr.mustProgress,
    noreturn: FnAttr.noReturn,
    norecurse: FnAttr.noRecurse,
    nofree: FnAttr.noFree,
    nocreateundeforpoison: FnAttr.noCreateUndefOrPoison,
    null_pointer_is_valid: FnAttr.nullIsValid,
    allockind: FnAttr.special,
    returns_twice: FnAttr.special,
    '"alloc-family"': FnAttr.special,
    '"vector-function-abi-variant"': FnAttr.special,
  }),
);

/** A word or a string, then its arguments or its value. Comments match too, so that their words do not. */
const ATTRIBUTE = /;.*|("[^"]*"|\w+)(?:\s*\(([^)]*)\)|\s*=\s*"([^"]*)")?/g;

/** `effects` is such as `read, argmem: readwrite`. */
function memoryEffects(effects: string): number {
  const usual = /^\s*(\w+)\s*(?:,|$)/.exec(effects)?.[1] ?? "none";
  const excluded = (access: string): number => ACCESSES.get(access) ?? 0;
  const at = (location: string): number => excluded(new RegExp(`${location}:\\s*(\\w+)`).exec(effects)?.[1] ?? usual);
  const errno = at("errnomem") & NO_WRITE ? 0 : FnAttr.mayWriteErrno;
  return (at("argmem") & ARGUMENTS) | (at("inaccessiblemem") & INACCESSIBLE) | (excluded(usual) & OTHER) | errno;
}

/** `modes` is the output's and then, if it differs, the input's. A `dynamic` one is that of a run, which is IEEE. */
function denormalMode(modes: string): DenormalMode {
  const [output = "ieee", input = output] = (modes.match(/[a-z-]+/g) ?? []).map((word): DenormalKind => {
    if (word.startsWith("preserve")) return "preserve-sign";
    return word.startsWith("positive") ? "positive-zero" : "ieee";
  });
  return { output, input };
}

function valuedAttrs(name: string, value: string): Attributes {
  switch (name) {
    case "memory":
      return { fnAttrs: memoryEffects(value) };
    case "allocsize":
      return { allocSize: value.split(",").map(Number) };
    case '"denormal-fp-math"':
      return { denormals: denormalMode(value) };
    case '"denormal-fp-math-f32"':
      return { floatDenormals: denormalMode(value) };
    case "denormal_fpenv": {
      const [all = "", float] = value.split("float:");
      return { denormals: denormalMode(all), ...(float && { floatDenormals: denormalMode(float) }) };
    }
    default:
      return {};
  }
}

export function joinAttributes(first: Attributes, second: Attributes): Attributes {
  const fnAttrs = (first.fnAttrs ?? 0) | (second.fnAttrs ?? 0);
  return { ...first, ...second, ...(fnAttrs !== 0 && { fnAttrs }) };
}

export function attributesIn(text: string): Attributes {
  let attrs: Attributes = {};
  for (const [, name = "", args, value = args] of text.matchAll(ATTRIBUTE)) {
    if (WORDS.has(name)) attrs = joinAttributes(attrs, { fnAttrs: WORDS.get(name) });
    if (value !== undefined) attrs = joinAttributes(attrs, valuedAttrs(name, value));
  }
  return attrs;
}
