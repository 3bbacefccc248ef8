// Diagnostics as replies give them: flat, and at lines and columns.
import { type Diagnostic as SourceDiagnostic, Fault, type Note } from "@phiddle/ir";
import { type Diagnostic, explainException, type Reply } from "@phiddle/protocol";

const MAX_DIAGNOSTICS = 200;

export function lineStarts(source: string): number[] {
  const starts = [0];
  for (const match of source.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
  return starts;
}

export function position(starts: readonly number[], offset: number): { line: number; column: number } {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - starts[low]! + 1 };
}

export function locate(source: string, diagnostics: readonly SourceDiagnostic[]): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  const starts = lineStarts(source);
  const place = (severity: Diagnostic["severity"], { message, origin }: Note): Diagnostic => {
    if (!origin) return { severity, line: 1, column: 1, message };
    const end = position(starts, origin.end);
    return { severity, ...position(starts, origin.start), endLine: end.line, endColumn: end.column, message };
  };
  // Errors first, so that a flood of warnings cannot push one out.
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const others = diagnostics.filter(({ severity }) => severity !== "error");
  return [...errors, ...others]
    .slice(0, MAX_DIAGNOSTICS)
    .flatMap((item) => [place(item.severity, item), ...(item.notes ?? []).map((note) => place("note", note))]);
}

/** The reply for whatever was thrown. */
export function failure(source: string, error: unknown, others: readonly SourceDiagnostic[] = []): Reply {
  if (!(error instanceof Fault)) return explainException(error);
  // The warning that an op is unsupported becomes the error of a run that reaches it.
  const rest = others.filter(
    ({ message, origin }) => message !== error.message || origin?.start !== error.origin?.start,
  );
  return { status: error.status, diagnostics: locate(source, [error.diagnostic, ...rest]) };
}
