// From the engine's offsets and diagnostics to the editor's lines and columns.
import type { Diagnostic, Span } from "@phiddle/protocol";
import { bisectRight } from "d3";

/** 1-based, with the names that Monaco uses. */
export interface TextRange {
  readonly startLineNumber: number;
  readonly startColumn: number;
  readonly endLineNumber: number;
  readonly endColumn: number;
}

export type Locator = (span: Span) => TextRange;

export const LINE_BREAK = /\r\n|\r|\n/g;

/** Monaco evens out line breaks, so its own offsets may differ from those of the source. */
export function spanLocator(source: string): Locator {
  const lineStarts = [0, ...Array.from(source.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
  return ({ start, end }) => {
    const startLineNumber = bisectRight(lineStarts, start);
    const endLineNumber = bisectRight(lineStarts, end);
    return {
      startLineNumber,
      startColumn: start - lineStarts[startLineNumber - 1]! + 1,
      endLineNumber,
      endColumn: end - lineStarts[endLineNumber - 1]! + 1,
    };
  };
}

/** Undefined for a diagnostic that belongs to no place. */
export function rangeOf({ line, column, endLine, endColumn }: Diagnostic): TextRange | undefined {
  if (line === 1 && column === 1 && endLine === undefined) return undefined;
  return {
    startLineNumber: line,
    startColumn: column,
    endLineNumber: endLine ?? line,
    endColumn: endColumn ?? column + 1,
  };
}
