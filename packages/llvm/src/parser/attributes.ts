// Attributes. Those that say something about a value or a call become `Facts`; the rest are read and dropped.
import { NO_FACTS, type Facts, type Type } from "@phiddle/ir";
import { FLOAT_CLASSES, wordSet } from "../keywords.ts";
import { conductOf } from "./conduct.ts";
import { readConstant } from "./constants.ts";
import type { Context } from "./context.ts";

type ReadFacts = (context: Context, pointee: Type | undefined) => Facts;

const readByteCount = ({ reader }: Context): number =>
  reader.parenthesized(() => reader.expectCount("a size in bytes"));

/** With typed pointers, the type could be left out. */
function readTypeArgument({ reader, types }: Context, pointee: Type | undefined): Type {
  return pointee && !reader.is("(") ? pointee : reader.parenthesized(() => types.read());
}

function readAlign({ reader }: Context): Facts {
  const align = reader.is("(") ? reader.parenthesized(() => reader.expectAlignment()) : reader.expectAlignment();
  return align > 0 ? { align } : {};
}

function readRange(context: Context): Facts {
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

function readFloatClasses({ reader }: Context): Facts {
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

/** For an attribute whose arguments do not matter. */
function whateverFollows(facts: Facts): ReadFacts {
  return ({ reader }) => {
    if (reader.is("(")) reader.skipGroup();
    return facts;
  };
}

const FACT_READERS = new Map<string, ReadFacts>(
  Object.entries<ReadFacts>({
    noundef: () => ({ noundef: true }),
    nonnull: () => ({ nonnull: true }),
    noalias: () => ({ noalias: true }),
    readnone: () => ({ access: "none" }),
    readonly: () => ({ access: "read" }),
    writeonly: () => ({ access: "write" }),
    nocapture: () => ({ limitsCapture: true }),
    captures: whateverFollows({ limitsCapture: true }),
    returned: () => ({ returned: true }),
    initializes: whateverFollows({ isDiscarded: true }),
    dead_on_return: whateverFollows({ isDiscarded: true }),
    signext: () => ({ extension: "signext" }),
    zeroext: () => ({ extension: "zeroext" }),
    align: readAlign,
    dereferenceable: (context) => ({ dereferenceable: readByteCount(context) }),
    dereferenceable_or_null: (context) => ({ dereferenceableOrNull: readByteCount(context) }),
    range: readRange,
    nofpclass: readFloatClasses,
    byval: (context, pointee) => ({ byval: readTypeArgument(context, pointee) }),
    sret: (context, pointee) => ({ sret: readTypeArgument(context, pointee) }),
    elementtype: (context, pointee) => ({ elementType: readTypeArgument(context, pointee) }),
  }),
);

const DROPPED_ON_VALUES = wordSet(`
  alignstack allocalign allocptr byref dead_on_unwind immarg inalloca inreg nest noext nofree
  nofreeobj preallocated swiftasync swifterror swiftself writable`);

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

/** Passes one attribute if it is a string or one of these words. */
function skipAttribute({ reader }: Context, words: ReadonlySet<string>): boolean {
  if (reader.accept("string")) {
    if (reader.accept("=")) reader.expect("string", "the attribute's value, in double quotes");
    return true;
  }
  if (!reader.acceptOneOf(words)) return false;
  if (reader.is("(")) reader.skipGroup();
  return true;
}

/** Those of a parameter, an argument or a result. */
export function readValueAttributes(context: Context, pointee?: Type): Facts {
  const { reader } = context;
  let facts = NO_FACTS;
  for (;;) {
    const readFacts = reader.is("word") ? FACT_READERS.get(reader.text) : undefined;
    if (readFacts) {
      reader.advance();
      const more = readFacts(context, pointee);
      facts = facts === NO_FACTS ? more : { ...facts, ...more };
    } else if (!skipAttribute(context, DROPPED_ON_VALUES)) return facts;
  }
}

export const withPointee = (facts: Facts, pointee: Type | undefined): Facts =>
  pointee ? { ...facts, pointee } : facts;

/** `#0`, which the reader stands at. */
function conductOfGroup({ reader, attributeGroups, conducts, warnings }: Context): number {
  const { name, text, origin } = reader;
  const group = attributeGroups.get(name);
  if (!group) warnings.add("attributes", `the attribute group ${text} is not defined, so it is ignored`, origin);
  else if (!conducts.has(name)) conducts.set(name, conductOf(reader.source.slice(group.start, group.end)));
  return conducts.get(name) ?? 0;
}

/** Those of a function or a call. What they promise is added to the facts of its result. */
export function readFunctionAttributes(context: Context, facts = NO_FACTS): Facts {
  const { reader } = context;
  let conduct = facts.conduct ?? 0;
  for (;;) {
    const { start } = reader;
    if (reader.is("hash") && reader.isNumbered) {
      conduct |= conductOfGroup(context);
      reader.advance();
    } else if (skipAttribute(context, ON_FUNCTIONS)) conduct |= conductOf(reader.textSince(start));
    else return conduct === 0 ? facts : { ...facts, conduct };
  }
}

export function skipCallingConvention({ reader }: Context): void {
  if (!reader.is("word") || !CALLING_CONVENTION.test(reader.text)) return;
  reader.advance();
  reader.accept("number");
  if (reader.is("(")) reader.skipGroup();
}
