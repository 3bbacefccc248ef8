// A text's faults and functions: the `check` command, and what the page asks after each edit.
import { parametersOf } from "@phiddle/harness";
import type { Diagnostic, IrFunction } from "@phiddle/ir";
import type { CheckReply, FunctionSummary, Inspection, Reply, SourceRequest } from "@phiddle/protocol";
import { defaultFunction, failure, locate, openDocument, type SourceDocument, surveyDocument } from "@phiddle/source";

function summarise(fn: IrFunction): FunctionSummary {
  const span = fn.extent ?? { start: 0, end: 0 };
  const ports = parametersOf(fn);
  return {
    name: fn.name,
    span,
    signature: ports.map(({ text }) => text).join(", "),
    parameters: ports.map(({ name }) => name),
  };
}

function replyOf(source: string, diagnostics: readonly Diagnostic[]): Reply {
  const status = diagnostics.some(({ severity }) => severity === "error") ? "invalid" : "ok";
  return { status, diagnostics: locate(source, diagnostics) };
}

/** A name in C++'s `std`, or in Rust's `core`, `alloc` or `std`, mangled or not. */
const LIBRARY_NAME = /^_Z(?:NK?)?St|^_ZN\d+(?:_\$LT\$)?(?:core|alloc|std)[.\d]|^(?:\w+ |<)?(?:core|alloc|std)::/;

const isHelper = ({ name, isInternal }: IrFunction): boolean => isInternal || LIBRARY_NAME.test(name);

/** Compilers often print the helpers first. */
function likeliestFunction(document: SourceDocument): IrFunction | undefined {
  const first = defaultFunction(document);
  return first && isHelper(first) ? (document.functions.find((fn) => !isHelper(fn)) ?? first) : first;
}

/** For the page, which goes on to ask more of the same text. */
export function inspect(request: SourceRequest): Inspection {
  try {
    const document = openDocument(request);
    return {
      ...replyOf(request.source, document.diagnostics),
      language: document.language,
      functions: document.functions.map(summarise),
      defaultFunction: likeliestFunction(document)?.name,
      ignored: document.ignored,
      dumps: document.dumps.length > 0 ? document.dumps : undefined,
    };
  } catch (error) {
    return { ...failure(request.source, error), functions: [], ignored: [] };
  }
}

export function check(request: SourceRequest): CheckReply {
  try {
    const { diagnostics, language, functions, dumps } = surveyDocument(request);
    return {
      ...replyOf(request.source, diagnostics),
      language,
      functions,
      dumps: dumps.length > 0 ? dumps : undefined,
    };
  } catch (error) {
    return { ...failure(request.source, error), functions: [] };
  }
}
