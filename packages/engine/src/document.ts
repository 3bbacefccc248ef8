// A text, cleaned and translated to IR.
import { Fault, type Diagnostic, type IrFunction, type Translation } from "@phiddle/ir";
import { parseLlvm } from "@phiddle/llvm";
import { parseMlir } from "@phiddle/mlir";
import { cleanPaste } from "./paste/index.ts";
import type { IgnoredSpan, Language, SourceRequest } from "./protocol/index.ts";

const MOST_SOURCE_CHARACTERS = 32 * 2 ** 20;
/** The page asks several things of one text in a row. */
const MOST_REMEMBERED = 2;

export interface SourceDocument {
  /** The source, with what was ignored blanked out. */
  readonly text: string;
  readonly language: Language;
  readonly ignored: readonly IgnoredSpan[];
  readonly dumps: readonly string[];
  /** Those with a body or an error, in the order of the text. */
  readonly functions: readonly IrFunction[];
  readonly diagnostics: readonly Diagnostic[];
  /** An error that fails every request. */
  readonly error: Diagnostic | undefined;
}

const FRONT_ENDS: Record<Language, (text: string) => Translation> = { llvm: parseLlvm, mlir: parseMlir };

function read({ source, language: requested, dump }: SourceRequest): SourceDocument {
  if (source.length > MOST_SOURCE_CHARACTERS) throw new Fault("limit", "the source is over the limit of 32 MB");
  const { text, language, ignored, dumps, diagnostics } = cleanPaste(source, requested, dump);
  const translation = FRONT_ENDS[language](text);
  const functions = translation.modules
    .flatMap((module) => [...module.functions.values()])
    .filter((fn) => !fn.isHidden && (fn.hasBody || fn.error));
  const { error } = translation;
  return {
    text,
    language,
    ignored,
    dumps,
    functions,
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
  remembered = [{ request: { source, language, dump }, document }, ...remembered].slice(0, MOST_REMEMBERED);
  return document;
}

export function defaultFunction({ functions }: SourceDocument): IrFunction | undefined {
  return functions.find((fn) => fn.name === "main") ?? functions[0];
}
