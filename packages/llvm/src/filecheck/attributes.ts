// The metadata and attribute groups of a rebuilt function. Those whose content the lines give are kept.
//
// The others are left out. Dropping an attribute only makes the second function more defined, which can hide a
// difference but cannot invent one. There are two exceptions:
// - `llvm.experimental.noalias.scope.decl` limits how long a scope holds, so it goes only if all scopes go with it.
// - A group may set a mode, for denormals or for null. No pass changes those, so they are the original's.
import { type Attributes, type DenormalMode, FnAttr } from "@phiddle/ir";
import type { Globals } from "./globals.ts";
import { ATTACHMENT, type CheckLine, GROUP, NODE, replaceInCode } from "./patterns.ts";
import type { Section } from "./sections.ts";
import { wordSet } from "../keywords.ts";

/** Kinds of metadata whose presence is their whole meaning, and those whose node matters. */
const FLAGS = wordSet("nonnull noundef invariant.load");
const VALUED = wordSet(
  "range nofpclass align dereferenceable dereferenceable_or_null tbaa callees captures llvm.access.group",
);
const SCOPES = wordSet("alias.scope noalias");
/** No run checks these, and one that meets them is `unsupported`. */
const UNCHECKED = wordSet("invariant.group noalias.addrspace nofree");

const SCOPE_DECLARATION = /^(?:tail )?call void @llvm\.experimental\.noalias\.scope\.decl\(/;
const SCOPE_LIST = new RegExp(String.raw`(?:!alias\.scope|!noalias|scope\.decl\(metadata) (${NODE})`, "g");

function modesOf({ fnAttrs = 0, denormals, floatDenormals }: Attributes): string[] {
  const spell = (name: string, mode?: DenormalMode): string[] =>
    mode ? [`"${name}"="${mode.output},${mode.input}"`] : [];
  return [
    ...(fnAttrs & FnAttr.nullIsValid ? ["null_pointer_is_valid"] : []),
    ...spell("denormal-fp-math", denormals),
    ...spell("denormal-fp-math-f32", floatDenormals),
  ];
}

export class AttributeFilter {
  /** What has been left out, such as `!range`, each with its first line. */
  readonly omitted = new Map<string, CheckLine>();
  readonly #globals: Globals;
  readonly #section: Section;
  readonly #original: Attributes;
  readonly #hasScopes: boolean;

  /** `original` has what the attributes of the function said before the pass. */
  constructor(globals: Globals, section: Section, original: Attributes) {
    this.#globals = globals;
    this.#section = section;
    this.#original = original;
    const lists = section.body.flatMap(({ code }) => Array.from(code.matchAll(SCOPE_LIST), ([, list]) => list!));
    this.#hasScopes = lists.every((list) => globals.isGiven(list));
  }

  /** A `Function Attrs:` line lists what the group holds, but for strings. */
  inHeader(code: string): string {
    const { header, attributes } = this.#section;
    return this.#withGroups(
      replaceInCode(code, ATTACHMENT, () => ""),
      () => {
        if (attributes === undefined) this.#omit("attributes", header);
        return [...new Set([...(attributes ? [attributes] : []), ...modesOf(this.#original)])];
      },
    );
  }

  /** Empty if the whole instruction is left out. */
  inInstruction(line: CheckLine): string {
    if (!this.#hasScopes && SCOPE_DECLARATION.test(line.code)) return "";
    const code = replaceInCode(line.code, ATTACHMENT, (whole, kind = "", node = "") => {
      if (FLAGS.has(kind)) return `, !${kind} !{}`;
      // Loop metadata is nearly always only a hint, so dropping it is not reported.
      if (kind === "llvm.loop") return this.#globals.isGiven(node) ? whole : "";
      if (SCOPES.has(kind) ? this.#hasScopes : VALUED.has(kind) && this.#globals.isGiven(node)) return whole;
      if (SCOPES.has(kind) || VALUED.has(kind) || UNCHECKED.has(kind)) this.#omit(`!${kind}`, line);
      return "";
    });
    return this.#withGroups(code, () => {
      this.#omit("attributes", line);
      return [];
    });
  }

  #withGroups(code: string, substitute: () => string[]): string {
    return replaceInCode(code, ` ?(${GROUP})`, (whole, group = "") =>
      this.#globals.isGiven(group)
        ? whole
        : substitute()
            .map((attribute) => ` ${attribute}`)
            .join(""),
    );
  }

  #omit(what: string, line: CheckLine): void {
    if (!this.omitted.has(what)) this.omitted.set(what, line);
  }
}
