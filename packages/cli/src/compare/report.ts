// Prints verdicts, and counterexamples with the commands that repeat them.
import type { CompareOptions, CompareReply, Diagnostic, Inputs } from "@phiddle/protocol";
import { formatDiagnostics, type SourceFile } from "../output/diagnostics.ts";
import { argumentText } from "../input/flags.ts";
import { formatInputs } from "../output/results.ts";
import { type Paint, printable, type TextStyle } from "../output/terminal.ts";

export interface JudgedPair {
  readonly title: string;
  readonly request: CompareOptions;
  readonly reply: CompareReply;
  /** The verdict as `--strict` has it, or the status if there is none. */
  readonly outcome: NonNullable<CompareReply["verdict"]> | CompareReply["status"];
}

export interface InputFile extends SourceFile {
  readonly path: string;
}

/** With one file, it is both. */
export type InputFiles = readonly [InputFile, InputFile];

const COLOURS: Partial<Record<JudgedPair["outcome"], TextStyle>> = { agree: "green", differ: "red" };
const OUTCOME_WIDTH = "inconclusive".length;
const LONGEST_COMMAND = 2000;

export function formatRow({ title, reply, outcome }: JudgedPair, titleWidth: number, paint: Paint): string {
  const { summary, caveat, diagnostics, functions = [] } = reply;
  const subject = title || [...new Set(functions)].map((name) => `@${name}`).join(" → ");
  const grounds = summary ?? diagnostics.find(({ severity }) => severity === "error")?.message ?? "";
  const doubt = caveat ? `; but they differ if ${caveat.condition}` : "";
  const verdict = paint(COLOURS[outcome] ?? "magenta", outcome.padEnd(OUTCOME_WIDTH));
  return `${verdict}  ${paint("bold", printable(subject).padEnd(titleWidth))}  ${printable(grounds + doubt)}\n`;
}

export function formatTally(comparisons: readonly JudgedPair[]): string {
  const counts = new Map<string, number>();
  for (const { outcome } of comparisons) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return `${comparisons.length} pairs: ${[...counts].map(([outcome, count]) => `${count} ${outcome}`).join(", ")}\n`;
}

export function formatCulprit(passes: readonly JudgedPair[]): string {
  const index = passes.findIndex(({ outcome }) => outcome === "differ");
  const earlier = index < 0 ? passes : passes.slice(0, index);
  const open = earlier.filter(({ outcome }) => outcome !== "agree").length;
  if (index < 0)
    return `No pass was seen to change the result${open > 0 ? `, but ${open} could not be judged` : ""}.\n`;
  const doubt = open > 0 ? ` (${open} before it could not be judged)` : "";
  return `The first pass that changes the result: ${printable(passes[index]!.title)}${doubt}\n`;
}

const quoted = (word: string): string => (/^[-\w./=+]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

const flag = (name: string, value: string | number | undefined): string[] =>
  value === undefined ? [] : [name, String(value)];

function inputWords({ args, globals }: Inputs): string[] {
  return [
    ...args.flatMap((value) => flag("-a", argumentText(value))),
    ...Object.entries(globals).flatMap(([name, value]) => flag("-g", `${name}=${JSON.stringify(value)}`)),
  ];
}

function sideWords({ path }: InputFile, name: string | undefined, dump: number | undefined): string[] {
  return [path, ...flag("-f", name), ...flag("--dump", dump)];
}

/** `run` for each side that stands in a file. Otherwise `compare`, with every input fixed. */
function commandsFor({ request, reply }: JudgedPair, inputs: Inputs, [first, second]: InputFiles): string[][] {
  const { against = {}, dump, prefix } = request;
  const values = inputWords(inputs);
  const [firstName, secondName] = reply.functions ?? [];
  const firstSide = sideWords(first, firstName, dump);
  const run = (words: string[]): string[] => ["run", ...words, "-e", "interpreter", ...values];
  if (against === "checks") return [run(firstSide), ["compare", ...firstSide, ...flag("--prefix", prefix), ...values]];
  if (against.stage !== undefined) return [run(firstSide)];
  const secondDump = against.dump ?? (first === second ? dump : undefined);
  return [run(firstSide), run(sideWords(second, secondName, secondDump))];
}

/** Empty unless the outcome is `differ`. */
export function formatCounterexample(comparison: JudgedPair, files: InputFiles, paint: Paint): string {
  const { title, reply, outcome } = comparison;
  const { difference, counterexample } = reply.counterexample ? reply : (reply.caveat ?? reply);
  if (outcome !== "differ" || !counterexample) return "";
  const heading = [title, difference?.text].filter(Boolean).join(": ");
  const commands = commandsFor(comparison, counterexample, files).map((words) => words.map(quoted).join(" "));
  const repeat = commands.some((command) => command.length > LONGEST_COMMAND)
    ? "--json gives these inputs in full.\n"
    : commands.map((command) => `phiddle ${printable(command)}\n`).join("");
  const inputs = formatInputs(counterexample, reply.names ?? [], paint);
  const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");
  return `\n${paint("bold", printable(heading))}\n${indented(inputs)}${indented(paint("dim", repeat))}`;
}

/** A rebuilt function shares only its lines with the file, and a stage of the optimiser not even those. */
function placeInFile(diagnostic: Diagnostic, { against }: CompareOptions): Diagnostic {
  if (!diagnostic.inSecond || diagnostic.endLine === undefined) return diagnostic;
  if (against === "checks") return { ...diagnostic, column: 1, endLine: diagnostic.line + 1 };
  return against?.stage === undefined ? diagnostic : { ...diagnostic, endLine: undefined };
}

/** One text for each diagnostic. */
export function formatProblems({ request, reply }: JudgedPair, files: InputFiles, paint: Paint): string[] {
  return reply.diagnostics.map((diagnostic) =>
    formatDiagnostics([placeInFile(diagnostic, request)], files[diagnostic.inSecond ? 1 : 0], paint),
  );
}
