// What the attributes of a function or a call promise. They are read from LLVM's text for them, as a group is
// shared by many functions, and MLIR passes some through as strings.
import { type Attributes, type DenormalKind, type DenormalMode, FnAttr } from "./facts.ts";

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
  const promised = (access: string): number => ACCESSES.get(access) ?? 0;
  const at = (location: string): number => promised(new RegExp(`${location}:\\s*(\\w+)`).exec(effects)?.[1] ?? usual);
  const errno = at("errnomem") & NO_WRITE ? 0 : FnAttr.mayWriteErrno;
  return (at("argmem") & ARGUMENTS) | (at("inaccessiblemem") & INACCESSIBLE) | (promised(usual) & OTHER) | errno;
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
