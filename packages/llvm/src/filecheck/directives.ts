// The FileCheck lines of a test, and which of their prefixes go together.
import { Fault, type Origin } from "@phiddle/ir";

export interface CheckDirective {
  readonly prefix: string;
  /** Such as `NEXT`. Empty for a plain `CHECK:`. */
  readonly kind: string;
  readonly pattern: string;
  /** Counted from 0. */
  readonly line: number;
  readonly origin: Origin;
}

/** A FileCheck prefix, with the lines that apply under it. */
export interface CheckPrefix {
  readonly prefix: string;
  /** The lines of the prefix, and of those that every RUN line gives along with it. */
  readonly directives: readonly CheckDirective[];
  /** The RUN lines that name the prefix. */
  readonly commands: readonly string[];
}

const DIRECTIVE = /^\s*(?:;+|\/\/+)\s*([A-Za-z][\w-]*?)(?:-(NEXT|SAME|LABEL|NOT|DAG|EMPTY|COUNT-\d+))?:(.*)$/;
const PREFIX_FLAG = /-check-prefix(?:es)?[= ]\s*["']?([\w,-]+)/g;

function readDirectives(text: string): CheckDirective[] {
  const directives: CheckDirective[] = [];
  let line = 0;
  for (const { 1: content = "", index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const [, prefix, kind = "", pattern = ""] = DIRECTIVE.exec(content) ?? [];
    if (prefix) {
      const origin = { start: index + content.search(/\S/), end: index + content.trimEnd().length };
      directives.push({ prefix, kind, pattern: pattern.trim(), line, origin });
    }
    line++;
  }
  return directives;
}

function commandsOf(directives: readonly CheckDirective[]): string[] {
  const lines = directives.filter(({ prefix }) => prefix === "RUN").map(({ pattern }) => pattern);
  const commands = lines.join("\n").replaceAll("\\\n", " ").split("\n");
  return commands.filter((command) => command.includes("FileCheck"));
}

function prefixesOf(command: string): string[] {
  const named = [...command.matchAll(PREFIX_FLAG)].flatMap(([, list = ""]) => list.split(","));
  return named.length > 0 ? named : ["CHECK"];
}

/**
 * In the order of the text. An excerpt may lack its RUN lines, so a prefix also counts if it has `-LABEL` or `-NEXT`.
 */
export function listCheckPrefixes(text: string): CheckPrefix[] {
  const all = readDirectives(text);
  const runs = commandsOf(all).map((command) => ({ command, prefixes: prefixesOf(command) }));
  const named = new Set(["CHECK", ...runs.flatMap(({ prefixes }) => prefixes)]);
  const used = all.filter(({ prefix, kind }) => named.has(prefix) || kind === "LABEL" || kind === "NEXT");
  return [...new Set(used.map(({ prefix }) => prefix))].map((prefix) => {
    const own = runs.filter(({ prefixes }) => prefixes.includes(prefix));
    const shared = own[0]?.prefixes.filter((other) => own.every(({ prefixes }) => prefixes.includes(other)));
    const active = new Set(shared ?? [prefix]);
    const directives = all.filter((directive) => active.has(directive.prefix) && directive.kind !== "NOT");
    return { prefix, directives, commands: own.map(({ command }) => command) };
  });
}

/** The fault for lines that do not spell out a function. */
export function incompleteChecks({ prefix, origin }: Pick<CheckDirective, "prefix" | "origin">, reason: string): Fault {
  const advice = "Paste the pass's real output as a second text instead";
  return new Fault(
    "unsupported",
    `the ${prefix} lines do not spell out the whole function: ${reason}. ${advice}`,
    origin,
  );
}
