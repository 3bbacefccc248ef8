import type { IrFunction } from "@phiddle/ir";
import { defaultFunction, openDocument } from "../document.ts";
import type { CheckReply, FunctionSummary, Inspection, SourceRequest } from "../protocol/index.ts";
import { failure, locate } from "../report.ts";
import { parametersOf } from "../values/ports.ts";

function summarise(fn: IrFunction): FunctionSummary {
  const span = fn.extent ?? { start: 0, end: 0 };
  const signature = parametersOf(fn)
    .map(({ text }) => text)
    .join(", ");
  return { name: fn.name, blocks: fn.blocks.length, span, signature };
}

export function inspect(request: SourceRequest): Inspection {
  try {
    const document = openDocument(request);
    return {
      status: document.diagnostics.some(({ severity }) => severity === "error") ? "invalid" : "ok",
      diagnostics: locate(request.source, document.diagnostics),
      language: document.language,
      functions: document.functions.map(summarise),
      defaultFunction: defaultFunction(document)?.name,
      ignored: document.ignored,
      dumps: document.dumps.length > 0 ? document.dumps : undefined,
    };
  } catch (error) {
    return { ...failure(request.source, error), functions: [], ignored: [] };
  }
}

export function check(request: SourceRequest): CheckReply {
  const { status, diagnostics, language, functions, dumps } = inspect(request);
  return { status, diagnostics, language, functions: functions.map(({ name, blocks }) => ({ name, blocks })), dumps };
}
