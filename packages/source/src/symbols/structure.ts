// The shape of a document: what folds, and its outline.
import { spanAt, type Token, tokensOf } from "@phiddle/ir";
import type { Fold, OutlineEntry, Span } from "@phiddle/protocol";
import type { SourceDocument } from "../document.ts";
import { LANGUAGES } from "../languages.ts";
import type { Names } from "./names.ts";

const CHECK_LINE = /^[ \t]*(?:;|\/\/)+[ \t]*[A-Z][-\w]*(?:\{LITERAL\})?:.*/gm;

interface LabelledBlock extends Span {
  end: number;
  readonly label: Token;
}

function labelStarts({ text, language }: SourceDocument): Set<number> {
  return new Set(Array.from(text.matchAll(LANGUAGES[language].symbols.label), ({ indices }) => indices![1]![0]));
}

/** Each ends with the last token inside it, so that a closing brace stays in view. */
function findNesting(document: SourceDocument): { braces: Span[]; blocks: LabelledBlock[] } {
  const labels = labelStarts(document);
  const braces: Span[] = [];
  const blocks: LabelledBlock[] = [];
  const open: { start: number; block?: LabelledBlock }[] = [];
  let end = 0;
  for (const token of tokensOf(document.text, LANGUAGES[document.language].symbols.token)) {
    const inner = open.at(-1);
    if (inner?.block) inner.block.end = end;
    if (token.text === "{") open.push({ start: token.start });
    else if (inner && token.text === "}") braces.push({ start: open.pop()!.start, end });
    else if (inner && labels.has(token.start)) {
      inner.block = { start: token.start, end: token.end, label: token };
      blocks.push(inner.block);
    }
    end = token.end;
  }
  return { braces, blocks };
}

function findCheckRuns(text: string): Span[] {
  const runs: { start: number; end: number }[] = [];
  for (const { 0: line, index: start } of text.matchAll(CHECK_LINE)) {
    const last = runs.at(-1);
    if (last && /^\r?\n$/.test(text.slice(last.end, start))) last.end = start + line.length;
    else runs.push({ start, end: start + line.length });
  }
  return runs;
}

/** Some may lie within one line. */
export function findFolds(document: SourceDocument): Fold[] {
  const { braces, blocks } = findNesting(document);
  const foldsOf = (kind: Fold["kind"], spans: readonly Span[]): Fold[] =>
    spans.map(({ start, end }) => ({ kind, start, end }));
  return [
    ...foldsOf("braces", braces),
    ...foldsOf("block", blocks),
    ...foldsOf("checks", findCheckRuns(document.text)),
  ];
}

export function outline(names: Names): OutlineEntry[] {
  const entries = names.globals.symbols.flatMap((symbol) => {
    const { definition, kind } = symbol;
    if (!definition || kind === "alias") return [];
    const { start, end } = (kind === "function" && names.bodyAt(definition.start)) || definition;
    return { ...names.summarise(symbol), definition, span: { start, end }, start, end, children: [] as OutlineEntry[] };
  });
  for (const { start, end, label } of findNesting(names.document).blocks) {
    const definition = { start, end: label.end };
    spanAt(entries, start)?.children.push({
      kind: "block",
      name: label.text,
      definition,
      span: { start, end },
      children: [],
    });
  }
  return entries;
}
