// Turns FileCheck's patterns into LLVM text with marks, which later steps fill in.
// A capture becomes `«NAME~n»` after its sigil, where n tells its definitions apart. A wildcard becomes `«»`.
import { isNumberName } from "../keywords.ts";
import type { CheckDirective } from "./directives.ts";

export interface CheckLine extends CheckDirective {
  readonly code: string;
}

export const WILDCARD = "«»";
/** A name as LLVM writes it, or a mark. */
export const NAME = String.raw`(?:[-\w$.]+|"[^"]*"|«[^»]*»)`;
/** References to a metadata node and to an attribute group. */
export const NODE = String.raw`!(?:\d+|«[^»]*»)`;
export const GROUP = String.raw`#(?:\d+|«[^»]*»)`;
/** Captures the kind and the node, whose sigil may be inside a pattern. */
export const ATTACHMENT = String.raw`,? !([a-zA-Z][\w.]*) (${NODE}|«[^»]*»)`;

const REGEX = String.raw`\{\{(?<regex>.*?)\}\}(?!\})`;
const NUMERIC = String.raw`\[\[#(?<numeric>[^\]]*)\]\]`;
const CAPTURE = String.raw`\[\[(?<name>\$?[A-Za-z_]\w*)(?::(?<matches>(?:[^\][\\]|\\.|\[(?:[^\]\\]|\\.)*\])*))?\]\]`;
const SPECIAL = new RegExp(`${REGEX}|${NUMERIC}|${CAPTURE}`, "g");

/** What a variable's text holds besides a name. */
interface CaptureBinding {
  readonly sigil: string;
  readonly colon: string;
  readonly generation: number;
}

/** Older lines match a whole attachment, as in `{{!llvm.loop ![0-9]+}}` and `[[TBAA3:!tbaa !.*]]`. */
const sigilOf = (regex: string): string => /^(?:![a-z][\w.]* !(?=\S*$)|[%!#@])/.exec(regex)?.[0] ?? "";

function expandRegex(regex: string): string {
  if (/^[$^]$/.test(regex)) return "";
  if (/^(?: |\\s|\[\[:space:\]\])[*+]?$/.test(regex)) return " ";
  // How a pattern writes `[[` and `{{`.
  if (/^(?:\\\W|\[[{}]\])+$/.test(regex)) return regex.replace(/\\(.)|\[(.)\]/g, "$1$2");
  return sigilOf(regex) + WILDCARD;
}

class Variables {
  readonly #bindings = new Map<string, CaptureBinding>();

  define(name: string, regex: string, sigil = sigilOf(regex)): string {
    const generation = (this.#bindings.get(name)?.generation ?? 0) + 1;
    this.#bindings.set(name, { sigil, colon: regex.endsWith(":") ? ":" : "", generation });
    return regex.includes(" ", sigil.length) ? WILDCARD : this.use(name);
  }

  use(name: string, offset = ""): string {
    const { sigil = "", colon = "", generation = 0 } = this.#bindings.get(name) ?? {};
    return `${sigil}«${name}${offset}~${generation}»${colon}`;
  }

  /** `N:`, `%d,N:`, `N` or `N+1`. */
  numeric(expression: string): string {
    const [, name, rest] = /^(?:%[^,]*,)?(\w+)(:|[-+]\d+|)$/.exec(expression.replaceAll(" ", "")) ?? [];
    if (name === undefined) return WILDCARD;
    return rest === ":" ? this.define(name, "") : this.use(name, rest);
  }
}

function expand(pattern: string, variables: Variables): string {
  let code = "";
  let copied = 0;
  for (const { 0: whole, index, groups } of pattern.matchAll(SPECIAL)) {
    const { regex, numeric, name = "", matches } = groups!;
    code += pattern.slice(copied, index);
    copied = index + whole.length;
    if (regex !== undefined) code += expandRegex(regex);
    else if (numeric !== undefined) code += variables.numeric(numeric);
    else if (matches === undefined) code += variables.use(name);
    else if (index === 0 && matches.startsWith(".") && pattern.startsWith(" =", copied)) {
      code += variables.define(name, matches, "%");
    } else code += variables.define(name, matches);
  }
  return code + pattern.slice(copied);
}

export const withoutComments = (code: string): string => code.replace(/("[^"]*")|;.*/g, "$1");

/** As `replace`, but what stands in a string stays. */
export function replaceInCode(code: string, pattern: string, replace: (...groups: string[]) => string): string {
  return code.replace(new RegExp(`${pattern}|"[^"]*"`, "g"), (whole, ...groups) =>
    whole.startsWith('"') ? whole : replace(whole, ...groups),
  );
}

/** The names that follow a sigil, outside strings. */
export function namesAfter(sigil: string, code: string): string[] {
  return [...code.matchAll(new RegExp(`${sigil}(${NAME})|"[^"]*"`, "g"))].flatMap(([, name]) => name ?? []);
}

/** A `-SAME` line joins the line that it carries on. */
export function expandLines(directives: readonly CheckDirective[]): CheckLine[] {
  const variables = new Variables();
  const lines: CheckLine[] = [];
  for (const directive of directives) {
    const code = withoutComments(expand(directive.pattern, variables)).trim();
    const last = directive.kind === "SAME" ? lines.pop() : undefined;
    if (last) {
      const space = last.code.endsWith("(") || /^[(),]/.test(code) ? "" : " ";
      lines.push({ ...last, line: directive.line, code: last.code + space + code });
    } else if (code !== "") lines.push({ ...directive, code });
  }
  return lines;
}

export const isMark = (name: string): boolean => name.startsWith("«");

/** The variable of a mark, or the one that `update_test_checks.py` makes of a name. */
export function variableOf(name: string): string {
  if (isMark(name)) return name.slice(1, -1).replace(/~\d+$/, "");
  if (isNumberName(name)) return `TMP${name}`;
  return name.replace(/^\./, "DOT").replace(/[-.]/g, "_").toUpperCase();
}

export function byVariable(names: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    const group = groups.get(variableOf(name));
    if (group) group.push(name);
    else groups.set(variableOf(name), [name]);
  }
  return groups;
}
