// Prints diagnostics as compilers do: the place, the message, the line, and a caret.
import type { Diagnostic } from "@phiddle/protocol";
import { type Paint, printable, type TextStyle } from "./terminal.ts";

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

const COLOURS: Record<Diagnostic["severity"], TextStyle> = { error: "red", warning: "magenta", note: "cyan" };
/** Of a longer line, only the part around the caret is shown. */
const WIDTH = 160;

export function formatDiagnostics(diagnostics: readonly Diagnostic[], file: SourceFile, paint: Paint): string {
  const lines = diagnostics.length > 0 ? file.text.split(/\r\n?|\n/) : [];
  const format = (diagnostic: Diagnostic): string => {
    const { severity, line, column, endLine, message } = diagnostic;
    const summary = `${paint(COLOURS[severity], `${severity}:`)} ${printable(message)}\n`;
    if (endLine === undefined) return `${paint("bold", `${file.name}:`)} ${summary}`;
    const place = paint("bold", `${file.name}:${line}:${column}:`);
    return `${place} ${summary}${excerpt(lines[line - 1] ?? "", diagnostic, paint)}`;
  };
  return diagnostics.map(format).join("");
}

function excerpt(text: string, { line, column, endLine, endColumn = column }: Diagnostic, paint: Paint): string {
  const start = column - 1;
  const from = text.length > WIDTH ? Math.max(0, start - WIDTH / 2) : 0;
  const to = Math.min(text.length, from + WIDTH);
  const end = endLine === line ? Math.min(endColumn - 1, to) : to;
  const before = from > 0 ? "…" : "";
  const shown = before + printable(text.slice(from, to)) + (to < text.length ? "…" : "");
  const caret = paint("green", "^".padEnd(end - start, "~"));
  return `${shown}\n${" ".repeat(before.length + start - from)}${caret}\n`;
}
