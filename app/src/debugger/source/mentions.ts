// Finds, by their names in the text, the values that a graph's lines define and use.
import type { GraphLine, Span } from "@phiddle/protocol";
import { least } from "d3";

const NAME = String.raw`%(?:"[^"\n]*"|[\w$.-]+)`;
const NAMES = new RegExp(NAME, "g");
/** `%a =`, and MLIR's `%a, %b =` and `%a:2 =`. */
const DEFINITIONS = new RegExp(String.raw`(?:${NAME}(?::\d+)?, *)*${NAME}(?::\d+)? *=`, "g");

interface NameSpan extends Span {
  readonly name: string;
}

function mentionsIn(source: string, { start, end }: Span): NameSpan[] {
  return Array.from(source.slice(start, end).matchAll(NAMES), ({ 0: name, index }) => ({
    name,
    start: start + index,
    end: start + index + name.length,
  }));
}

function namesDefinedBy({ text }: GraphLine): string[] {
  return (text.match(DEFINITIONS) ?? []).flatMap((definition) => definition.match(NAMES) ?? []);
}

/** The line that defines the value whose name is at a place in the source. */
export function definitionAt(
  source: string,
  lines: readonly GraphLine[],
  isAtPlace: (span: Span) => boolean,
): GraphLine | undefined {
  const around = lines.filter(({ span }) => isAtPlace(span));
  const line = least(around, ({ span }) => span.end - span.start);
  const name = line && mentionsIn(source, line.span).find(isAtPlace)?.name;
  if (!line || !name) return undefined;
  const candidates = [line, ...lines.filter(({ id }) => line.operands.includes(id))];
  return candidates.find((candidate) => namesDefinedBy(candidate).includes(name));
}

/** Where the values of a line are named: on it, and on the lines that use them. */
export function mentionsOf(
  source: string,
  lines: readonly GraphLine[],
  id: number,
): { definitions: NameSpan[]; uses: NameSpan[] } {
  const defining = lines.filter((line) => line.id === id);
  const using = lines.filter((line) => line.id !== id && line.operands.includes(id));
  const names = new Set(defining.flatMap(namesDefinedBy));
  const find = ({ span }: GraphLine): NameSpan[] => mentionsIn(source, span).filter(({ name }) => names.has(name));
  return { definitions: defining.flatMap(find), uses: using.flatMap(find) };
}
