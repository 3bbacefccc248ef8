// Finds Alive2's reports: two functions round a line that holds only `=>`, and then a verdict and perhaps an example.
import type { Origin } from "@phiddle/ir";
import { looksLikeAlive, type ReportSpans } from "@phiddle/llvm";
import { LANGUAGES } from "../languages.ts";
import { type LastVersions, nameOf } from "./dumps.ts";
import { type Entity, FENCE } from "./entities.ts";
import { type Line, type Omissions, omit, originOf } from "./lines.ts";
import type { Scan } from "./scan.ts";

export interface Report extends ReportSpans {
  readonly entities: readonly Entity[];
  /** The lines that follow it, up to the next function. */
  readonly verdict: readonly string[];
}

/** The top level of a paste, in order. A line is one that belongs to no entity. */
type Item = Entity | Line;

/** Not even a slip of the hand gives `%#1` or `#0:`, so a function that has them needs no arrow. */
const NUMBERED_NAME = /^[ \t]*#\d+:|^[^;"\r\n]*%#\d/m;
const VERDICT = /^\s*(?:Transformation |ERROR: )/;

const isEntity = (item: Item | undefined): item is Entity => item !== undefined && "kind" in item;
const isFunction = (item: Item | undefined): item is Entity => isEntity(item) && item.kind === "function";
const isArrow = (item: Item | undefined): boolean => item !== undefined && !isEntity(item) && item.text.trim() === "=>";
const startOf = (item: Item): number => (isEntity(item) ? item.first.start : item.start);

function spanOf(entities: readonly Entity[]): Origin {
  const last = entities.at(-1)!.lines.at(-1)!;
  return { start: entities[0]!.first.start, end: last.start + last.text.length };
}

/** A function with the declarations, variables and metadata next to it. `from` and `to` are indices of items. */
interface ReportSide {
  readonly from: number;
  readonly to: number;
  readonly span: Origin;
  readonly name: string | undefined;
  readonly entities: readonly Entity[];
}

/** What lies between two functions goes with the later one, as Alive2 prints nothing after a function. */
function findSides(items: readonly Item[]): ReportSide[] {
  const isCompanion = (index: number): boolean => isEntity(items[index]) && !isFunction(items[index]);
  return items.flatMap((item, index) => {
    if (!isFunction(item)) return [];
    let [from, to] = [index, index + 1];
    while (isCompanion(from - 1)) from--;
    while (isCompanion(to)) to++;
    if (isFunction(items[to])) to = index + 1;
    const entities = items.slice(from, to).filter(isEntity);
    return [{ from, to, span: spanOf(entities), name: nameOf(item), entities }];
  });
}

/**
 * Nothing but the arrow, and the fences of Markdown, may stand between the two. An arrow in what is otherwise one module
 * of LLVM's makes no report, as its functions may share what either has beside it.
 */
function isPair(items: readonly Item[], source: ReportSide, target: ReportSide, text: string): boolean {
  const between = items.slice(source.to, target.from).filter((item) => isEntity(item) || !FENCE.test(item.text.trim()));
  if (between.length !== 1 || !isArrow(between[0])) return false;
  const after = items[target.to];
  const hasVerdict = after !== undefined && !isEntity(after) && VERDICT.test(after.text);
  return hasVerdict || source.name === target.name || looksLikeAlive(text.slice(source.span.start, target.span.end));
}

/** None unless the text has a pair, or begins with a function in Alive2's spelling. Other functions are left out. */
export function findReports({ language, text, whole }: Scan): Report[] {
  if (!LANGUAGES[language].hasAliveReports || !(text.includes("=>") || NUMBERED_NAME.test(text))) return [];
  const items = [...whole.entities, ...whole.strays.flat()].toSorted((a, b) => startOf(a) - startOf(b));
  const sides = findSides(items);
  const isAlive = ({ span }: ReportSide): boolean => NUMBERED_NAME.test(text.slice(span.start, span.end));
  const layout = findLayout(whole.entities);
  const reports: Report[] = [];
  for (let index = 0; index < sides.length; index++) {
    const [source, next] = [sides[index]!, sides[index + 1]];
    const target = next && isPair(items, source, next, text) ? sides[++index] : undefined;
    if (!target && !isAlive(source)) continue;
    const following = items.slice((target ?? source).to, sides[index + 1]?.from);
    reports.push({
      source: source.span,
      target: target?.span,
      layout: layout && spanOf([layout]),
      entities: [...source.entities, ...(target?.entities ?? []), layout ?? []].flat(),
      verdict: following.flatMap((item) => (isEntity(item) ? [] : item.text.trim())),
    });
  }
  const isReport = reports.some(({ target }) => target) || (sides[0] !== undefined && isAlive(sides[0]));
  return isReport ? reports : [];
}

/** The first `target datalayout`. Alive2 prints none, but the IR beside its report may. */
function findLayout(entities: readonly Entity[]): Entity | undefined {
  return entities.find(({ first }) => /^\s*target\s+datalayout\b/.test(first.text));
}

/** The IR that a report was made from often stands beside it, under the same names. */
export function keepReports(reports: readonly Report[], all: readonly Entity[], omissions: Omissions): LastVersions {
  const kept = new Set(reports.flatMap((report) => report.entities));
  const others = all.filter((entity) => !kept.has(entity));
  for (const { lines } of others) omit(omissions, lines, "beside Alive2's report");
  const message = "this function was ignored, as it is no part of Alive2's report: to run it, paste it alone";
  const notes = others.filter(isFunction).slice(0, 1);
  return {
    entities: [...kept],
    notes: notes.map(({ first }) => ({ severity: "note", message, origin: originOf(first) })),
    lastDump: 0,
  };
}
