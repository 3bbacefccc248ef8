// A paste as lines that can be blanked, each with a record of what was taken from it.
import type { EntityKind, LineSyntax, Origin } from "@phiddle/ir";
import type { IgnoredSpan } from "@phiddle/protocol";

export interface Line {
  readonly start: number;
  /** Without the line break. Its length never changes. */
  text: string;
  ignored?: IgnoredSpan[];
}

export function splitLines(source: string): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const text of source.split(/\r\n?|\n/)) {
    lines.push({ start, text });
    start += text.length;
    start += source.startsWith("\r\n", start) ? 2 : 1;
  }
  return lines;
}

/** Why each of some lines is left out whole. */
export type Omissions = Map<Line, string>;

/** A line's first reason stands. */
export function omit(omissions: Omissions, lines: readonly Line[], reason: string): void {
  for (const line of lines) if (!omissions.has(line)) omissions.set(line, reason);
}

export function joinLines(lines: readonly Line[], source: string): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { start, text } of lines) {
    if (text === source.slice(start, start + text.length)) continue;
    pieces.push(source.slice(copied, start), text);
    copied = start + text.length;
  }
  return pieces.join("") + source.slice(copied);
}

/** `text` and `spaces` are the joined lines, as they are and all blank. Each run of lines is one slice of either. */
export function joinWithout(lines: readonly Line[], omissions: Omissions, text: string, spaces: string): string {
  const pieces: string[] = [];
  let isOmitting = false;
  let copied = 0;
  for (const line of lines) {
    if (omissions.has(line) === isOmitting) continue;
    pieces.push((isOmitting ? spaces : text).slice(copied, line.start));
    isOmitting = !isOmitting;
    copied = line.start;
  }
  return [...pieces, (isOmitting ? spaces : text).slice(copied)].join("");
}

export const isBlank = (line: Line): boolean => line.text.trim() === "";

export const indentOf = (line: Line): number => line.text.length - line.text.trimStart().length;

/** The line without the white space around it. */
export function originOf(line: Line): Origin {
  return { start: line.start + indentOf(line), end: line.start + line.text.trimEnd().length };
}

/** Turns the columns `from` to `to` into spaces. */
export function blank(line: Line, reason: string, from = 0, to = line.text.length): void {
  const part: Line = { start: line.start + from, text: line.text.slice(from, to) };
  if (isBlank(part)) return;
  const { start, end } = originOf(part);
  (line.ignored ??= []).push({ start, end, reason });
  line.text = line.text.slice(0, from) + " ".repeat(to - from) + line.text.slice(to);
}

/** In order and apart. Spans with the same reason and only white space between them become one. */
export function ignoredSpans(lines: readonly Line[], omissions: Omissions, source: string): IgnoredSpan[] {
  const spans: IgnoredSpan[] = [];
  for (const line of lines) {
    const reason = omissions.get(line);
    const whole = reason === undefined || isBlank(line) ? [] : [{ ...originOf(line), reason }];
    for (const span of [...(line.ignored ?? []), ...whole].toSorted((a, b) => a.start - b.start)) {
      const last = spans.at(-1);
      const touches = last?.reason === span.reason && source.slice(last.end, span.start).trim() === "";
      if (last && (touches || span.start < last.end)) {
        spans[spans.length - 1] = { start: last.start, end: Math.max(last.end, span.end), reason: last.reason };
      } else {
        spans.push(span);
      }
    }
  }
  return spans;
}

/** Patterns see no more of a line than this, which keeps them quick on a line of any length. */
export const headOf = (text: string): string => text.slice(0, 2000);

/** The kind of top-level entity that a trimmed line begins, if any. */
export function kindOf(code: string, syntax: LineSyntax): EntityKind | undefined {
  const head = headOf(code);
  return syntax.starts.find(([, begins]) => begins.test(head))?.[0];
}
