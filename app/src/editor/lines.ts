// Where lines go in an edit, so that breakpoints can follow them.
import { LINE_BREAK, type TextRange } from "../document/positions.ts";
import type { LineMap } from "../state/actions.ts";

/** Its range is in the text before the edit. */
interface RangeEdit {
  readonly range: TextRange;
  readonly text: string;
}

const isUpTo = (line: number, column: number, otherLine: number, otherColumn: number): boolean =>
  line < otherLine || (line === otherLine && column <= otherColumn);

/** A line goes where its first word does. It is erased if one change covers all its words. */
export function lineMapOf(before: string, changes: readonly RangeEdit[]): LineMap {
  let lines: string[] | undefined;
  return (line) => {
    const content = (lines ??= before.split(LINE_BREAK))[line - 1];
    if (content === undefined) return undefined;
    const [first, last] = [Math.max(0, content.search(/\S/)) + 1, content.trimEnd().length + 1];
    let moved = line;
    for (const { range, text } of changes) {
      const { startLineNumber, startColumn, endLineNumber, endColumn } = range;
      if (!isUpTo(startLineNumber, startColumn, line, first)) continue;
      if (!isUpTo(endLineNumber, endColumn, line, first) && isUpTo(line, last, endLineNumber, endColumn)) {
        return undefined;
      }
      moved += (text.match(LINE_BREAK)?.length ?? 0) - (endLineNumber - startLineNumber);
    }
    return moved;
  };
}
