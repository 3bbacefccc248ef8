// Attributes. Those that say something about a value or a call become `Attributes`; the rest are read and dropped.
import { type Attributes, attributesIn, type Capture, joinAttributes, NO_ATTRS, type Type } from "@phiddle/ir";
import { FLOAT_CLASSES, wordSet } from "../keywords.ts";
import { readConstant } from "./constants.ts";
import type { ParseContext } from "./context.ts";

export type AttributeReader = (context: ParseContext, pointee: Type | undefined) => Attributes;

export const readByteCount = ({ reader }: ParseContext): number =>
  reader.parenthesized(() => reader.expectCount("a size in bytes"));

/** With typed pointers, the type could be left out. */
function readTypeArgument({ reader, types }: ParseContext, pointee: Type | undefined): Type {
  return pointee && !reader.is("(") ? pointee : reader.parenthesized(() => types.read());
}

function readAlign({ reader }: ParseContext): Attributes {
  const align = reader.is("(") ? reader.parenthesized(() => reader.expectAlignment()) : reader.expectAlignment();
  return align > 0 ? { align } : {};
}

function readRange(context: ParseContext): Attributes {
  const { reader, types } = context;
  const readBound = (type: Type): bigint => {
    const { origin } = reader;
    const bound = readConstant(context, type);
    if (bound.kind !== "int") throw reader.error("the bounds of 'range' are integers", origin);
    return bound.value;
  };
  return reader.parenthesized(() => {
    const type = types.readValueType();
    const low = readBound(type);
    reader.expect(",");
    return { ranges: [[low, readBound(type)]] };
  });
}

function readFloatClasses({ reader }: ParseContext): Attributes {
  let nofpclass = 0;
  reader.expect("(");
  do {
    const mask = reader.is("number") ? Number(reader.text) : FLOAT_CLASSES.get(reader.text);
    if (mask === undefined) throw reader.expected("a class of floats, such as 'nan' or 'inf'");
    nofpclass |= mask;
    reader.advance();
  } while (!reader.accept(")"));
  return { nofpclass };
}

/** The text between the brackets that the reader stands at, if any. */
function readArguments({ reader }: ParseContext): string {
  if (!reader.is("(")) return "";
  const { start } = reader;
  reader.skipGroup();
  return reader.textSince(start);
}

export function captureIn(components: string): Capture {
  if (/\bprovenance\b/.test(components)) return "any";
  return components.includes("read_provenance") ? "read" : "none";
}

/** Such as `(address, ret: address, provenance)`. */
function readCaptures(context: ParseContext): Attributes {
  const [others = "", returned = others] = readArguments(context).split(/\bret\s*:/);
  return { captures: { byResult: captureIn(returned), otherwise: captureIn(others) } };
}

function readInitializes(context: ParseContext): Attributes {
  const ranges = readArguments(context).matchAll(/(-?\d+)\s*,\s*(-?\d+)/g);
  return { initializes: [...ranges].map(([, low, end]) => [Number(low), Number(end)]) };
}

const readDeadOnReturn = (context: ParseContext): Attributes => ({
  deadOnReturn: Number(/\d+/.exec(readArguments(context)) ?? Infinity),
});

export const ATTRIBUTE_READERS: ReadonlyMap<string, AttributeReader> = new Map<string, AttributeReader>(
  Object.entries<AttributeReader>({
    noundef: () => ({ noundef: true }),
    nonnull: () => ({ nonnull: true }),
    noalias: () => ({ noalias: true }),
    readnone: () => ({ access: "none" }),
    readonly: () => ({ access: "read" }),
    writeonly: () => ({ access: "write" }),
    nocapture: readCaptures,
    captures: readCaptures,
    nofree: () => ({ nofree: true }),
    writable: () => ({ writable: true }),
    returned: () => ({ returned: true }),
    allocalign: () => ({ allocAlign: true }),
    initializes: readInitializes,
    dead_on_return: readDeadOnReturn,
    signext: () => ({ extension: "signext" }),
    zeroext: () => ({ extension: "zeroext" }),
    align: readAlign,
    dereferenceable: (context) => ({ dereferenceable: readByteCount(context) }),
    dereferenceable_or_null: (context) => ({ dereferenceableOrNull: readByteCount(context) }),
    range: readRange,
    nofpclass: readFloatClasses,
    byval: (context, pointee) => ({ byval: readTypeArgument(context, pointee) }),
    byref: (context, pointee) => ({
      dereferenceable: context.module.layout.storeSize(readTypeArgument(context, pointee)),
    }),
    sret: (context, pointee) => ({ sret: readTypeArgument(context, pointee) }),
    elementtype: (context, pointee) => ({ elementType: readTypeArgument(context, pointee) }),
  }),
);

/** They choose registers and stack slots, or bear only on unwinding. */
const DROPPED_ON_VALUES = wordSet(`
  alignstack allocptr dead_on_unwind immarg inalloca inreg nest noext nofreeobj preallocated swiftasync swifterror
  swiftself`);

const ON_FUNCTIONS = wordSet(`
  alignstack allockind allocsize alwaysinline argmemonly builtin cold convergent coro_elide_safe
  coro_only_destroy_when_complete denormal_fpenv disable_sanitizer_instrumentation flatten fn_ret_thunk_extern hot
  hybrid_patchable inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint jumptable memory minsize mustprogress
  naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat
  noinline noipa nomerge nonlazybind nooutline noprofile norecurse noredzone noreturn nosanitize_bounds
  nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize preallocated
  presplitcoroutine readnone readonly returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress
  sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking
  sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong
  strictfp uwtable vscale_range willreturn writeonly`);

const CALLING_CONVENTION = /^(\w+cc|cc\d*|(amdgpu|ptx|spir|aarch64|riscv)_\w+)$/;

/** Other spellings of a convention. LLVM lets Arm's own stand in for C's. */
const CONVENTION_NAMES = new Map([
  ...["cc0", "arm_apcscc", "arm_aapcscc", "arm_aapcs_vfpcc"].map((name) => [name, "ccc"] as const),
  ...Object.entries({ cc8: "fastcc", cc9: "coldcc", cc10: "ghccc", cc18: "tailcc" }),
]);

/** Passes one attribute if it is a string or one of these words. */
function skipAttribute({ reader }: ParseContext, words: ReadonlySet<string>): boolean {
  if (reader.accept("string")) {
    if (reader.accept("=")) reader.expect("string", "the attribute's value, in double quotes");
    return true;
  }
  if (!reader.acceptOneOf(words)) return false;
  if (reader.is("(")) reader.skipGroup();
  return true;
}

/** Those of a parameter, an argument or a result. */
export function readValueAttributes(context: ParseContext, pointee?: Type, readers = ATTRIBUTE_READERS): Attributes {
  const { reader } = context;
  let attrs = NO_ATTRS;
  for (;;) {
    const read = reader.is("word") ? readers.get(reader.text) : undefined;
    if (read) {
      reader.advance();
      const more = read(context, pointee);
      attrs = attrs === NO_ATTRS ? more : { ...attrs, ...more };
    } else if (!skipAttribute(context, DROPPED_ON_VALUES)) return attrs;
  }
}

export const withPointee = (attrs: Attributes, pointee: Type | undefined): Attributes =>
  pointee ? { ...attrs, pointee } : attrs;

/** `#0`, which the reader stands at. */
function attributesOfGroup({ reader, attributeGroups, groupAttrs, warnings }: ParseContext): Attributes {
  const { name, text, origin } = reader;
  const group = attributeGroups.get(name);
  if (!group) warnings.add("attributes", `the attribute group ${text} is not defined, so it is ignored`, origin);
  else if (!groupAttrs.has(name)) groupAttrs.set(name, attributesIn(reader.source.slice(group.start, group.end)));
  return groupAttrs.get(name) ?? NO_ATTRS;
}

/** Reads the attributes of a function or a call, and adds them to those of its result. */
export function readFunctionAttributes(context: ParseContext, attrs = NO_ATTRS): Attributes {
  const { reader } = context;
  for (;;) {
    const { start } = reader;
    if (reader.is("hash") && reader.isNumbered) {
      attrs = joinAttributes(attrs, attributesOfGroup(context));
      reader.advance();
    } else if (skipAttribute(context, ON_FUNCTIONS))
      attrs = joinAttributes(attrs, attributesIn(reader.textSince(start)));
    else return attrs;
  }
}

/** The calling convention, and then the attributes of the result. */
export function readResultAttributes(context: ParseContext): Attributes {
  const { reader } = context;
  if (!reader.is("word") || !CALLING_CONVENTION.test(reader.text)) return readValueAttributes(context);
  const { start } = reader;
  reader.advance();
  reader.accept("number");
  readArguments(context);
  const spelling = reader.textSince(start).replace(/\s/g, "");
  const convention = CONVENTION_NAMES.get(spelling) ?? spelling;
  return { ...readValueAttributes(context), ...(convention !== "ccc" && { convention }) };
}
