// A text, cleaned and translated to IR.
import { type CheckResult, type Diagnostic, Fault, type IrFunction, type Translation } from "@phiddle/ir";
import { parseReports } from "@phiddle/llvm";
import type { IgnoredSpan, LanguageName, SourceRequest } from "@phiddle/protocol";
import { isLibraryFunction } from "@phiddle/runtime";
import { LANGUAGES } from "./languages.ts";
import { asWritten, cleanPaste, type Paste } from "./paste/index.ts";

const MAX_SOURCE_CHARACTERS = 32 * 2 ** 20;
/** The page asks several things of one text in a row, and a comparison makes two more texts of it. */
const MAX_REMEMBERED = 3;

export interface SourceDocument {
  /** The source, with what was ignored blanked out. */
  readonly text: string;
  readonly language: LanguageName;
  readonly ignored: readonly IgnoredSpan[];
  readonly dumps: readonly string[];
  readonly reports: Paste["reports"];
  /** Those with a body or an error, in the order of the text. */
  readonly functions: readonly IrFunction[];
  readonly diagnostics: readonly Diagnostic[];
  /** An error that fails every request. */
  readonly error: Diagnostic | undefined;
}

/** One way to read a text: to parse it, or only to check it. */
interface TextReader<Result> {
  readonly read: (language: LanguageName, text: string) => Result;
  readonly readReports: (paste: Paste) => Result;
}

const parseAlive = ({ text, reports }: Paste): Translation => parseReports(text, reports, isLibraryFunction);

/** The functions that have a body or an error. */
function functionsOf({ modules }: Translation): IrFunction[] {
  return modules
    .flatMap((module) => [...module.functions.values()])
    .filter((fn) => !fn.isHidden && (fn.hasBody || fn.error));
}

function checkAlive(paste: Paste): CheckResult {
  const translation = parseAlive(paste);
  const functions = functionsOf(translation).map(({ name, blocks }) => ({ name, blocks: blocks.length }));
  return { functions, diagnostics: translation.diagnostics };
}

const PARSER: TextReader<Translation> = {
  read: (language, text) => LANGUAGES[language].parse(text, isLibraryFunction),
  readReports: parseAlive,
};
const CHECKER: TextReader<CheckResult> = {
  read: (language, text) => LANGUAGES[language].check(text, isLibraryFunction),
  readReports: checkAlive,
};

const hasError = ({ diagnostics }: Translation | CheckResult): boolean =>
  diagnostics.some(({ severity }) => severity === "error");

/** A text that its front end finds faultless needs no cleaning, which would take a third as long again. */
function cleanAndRead<Result extends Translation | CheckResult>(
  { source, language, dump }: SourceRequest,
  reader: TextReader<Result>,
): [Paste, Result] {
  if (source.length > MAX_SOURCE_CHARACTERS) throw new Fault("limit", "the source is over the limit of 32 MB");
  const written = dump === undefined ? asWritten(source, language) : undefined;
  const first = written && reader.read(written.language, source);
  if (written && first?.diagnostics.length === 0) return [written, first];
  const paste = cleanPaste(source, language, dump);
  if (paste.reports.length > 0) return [paste, reader.readReports(paste)];
  const isSame = first && paste.text === source && paste.language === written?.language;
  const result = isSame ? first : reader.read(paste.language, paste.text);
  // Cleaning goes by the look of lines, and may take a valid one for prose.
  return written && first && !hasError(first) && hasError(result) ? [written, first] : [paste, result];
}

/** Parses and verifies every function, and keeps none. */
export function surveyDocument(request: SourceRequest): CheckResult & Pick<Paste, "language" | "dumps"> {
  const [{ language, dumps, diagnostics }, survey] = cleanAndRead(request, CHECKER);
  return { language, dumps, functions: survey.functions, diagnostics: [...diagnostics, ...survey.diagnostics] };
}

function read(request: SourceRequest): SourceDocument {
  const [paste, translation] = cleanAndRead(request, PARSER);
  const { text, language, dumps, reports, diagnostics } = paste;
  const { error } = translation;
  return {
    text,
    language,
    get ignored() {
      return paste.ignored;
    },
    dumps,
    reports,
    functions: functionsOf(translation),
    error,
    diagnostics: [...diagnostics, ...translation.diagnostics],
  };
}

let remembered: { request: SourceRequest; document: SourceDocument }[] = [];

export function openDocument({ source, language, dump }: SourceRequest): SourceDocument {
  const known = remembered.find(
    ({ request }) => request.source === source && request.language === language && request.dump === dump,
  );
  if (known) return known.document;
  const document = read({ source, language, dump });
  remembered = [{ request: { source, language, dump }, document }, ...remembered].slice(0, MAX_REMEMBERED);
  return document;
}

export function defaultFunction({ functions }: SourceDocument): IrFunction | undefined {
  return functions.find((fn) => fn.name === "main") ?? functions[0];
}
