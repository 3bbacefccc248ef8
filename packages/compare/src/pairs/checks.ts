// A function and what its own FileCheck lines say that a pass makes of it.
import { chooseEntryPoint } from "@phiddle/harness";
import { DataLayout, Fault, type Note } from "@phiddle/ir";
import {
  type CheckPrefix,
  findChecked,
  incompleteChecks,
  listCheckPrefixes,
  rebuildFromChecks,
  type RebuiltModule,
} from "@phiddle/llvm";
import type { CompareOptions, FunctionRequest, JsonValue, PairGroup } from "@phiddle/protocol";
import { LANGUAGES, lineStarts, openDocument, position, type SourceDocument } from "@phiddle/source";

export interface ResolvedPair {
  /** Each side as a text that stands alone. */
  readonly requests: readonly [FunctionRequest, FunctionRequest];
  /** The arguments on which Alive2's report says that they differ. `null` leaves one open. */
  readonly example?: readonly (JsonValue | null)[];
  /** A guess made in rebuilding the pair, which may be the cause of a difference. Reported only with a difference. */
  readonly assumption?: Note;
  /** Something left out in rebuilding the pair, which may hide a difference. Reported only if none is found. */
  readonly omission?: Note;
}

interface CheckedFunctions {
  readonly checkPrefix: CheckPrefix;
  readonly functions: ReturnType<typeof findChecked>;
  rebuilt?: RebuiltModule;
}

/** Cached, as a table of pairs asks for each function of one text in turn. */
const remembered = new WeakMap<SourceDocument, CheckedFunctions[]>();

/** The prefix that covers the most functions comes first. */
function listChecks(document: SourceDocument): CheckedFunctions[] {
  const names = document.functions.map((fn) => fn.name);
  const checks =
    remembered.get(document) ??
    listCheckPrefixes(document.text)
      .map((checkPrefix) => ({ checkPrefix, functions: findChecked(checkPrefix, names) }))
      .filter(({ functions }) => functions.size > 0)
      .toSorted((a, b) => b.functions.size - a.functions.size);
  remembered.set(document, checks);
  return checks;
}

export function checkGroups(document: SourceDocument): PairGroup[] {
  return listChecks(document).map(({ checkPrefix: { prefix }, functions }) => ({
    kind: "checks",
    title: `${prefix} lines`,
    pairs: [...functions.keys()].map((name) => ({
      title: `@${name}`,
      options: { function: name, against: "checks", prefix },
    })),
  }));
}

function chooseChecks(document: SourceDocument, { function: name, prefix }: CompareOptions): CheckedFunctions {
  const fitting = listChecks(document).filter(({ functions }) => name === undefined || functions.has(name));
  const chosen = fitting.find(({ checkPrefix }) => prefix === undefined || checkPrefix.prefix === prefix);
  if (chosen) return chosen;
  const owner = name === undefined ? "the source" : `'@${name}'`;
  const others = fitting.map(({ checkPrefix }) => checkPrefix.prefix).join(", ");
  throw new Fault("invalid", `${owner} has no ${prefix ?? "CHECK"} lines${others && `; its prefixes are ${others}`}`);
}

/** CHECK lines that make no valid function are most likely partial. Throws that, at the CHECK line of the error. */
function refuseInvalid(second: FunctionRequest, { prefix, directives }: CheckPrefix): void {
  const error = openDocument(second).functions.find((fn) => fn.name === second.function)?.error;
  if (!error) return;
  const line = position(lineStarts(second.source), error.origin?.start ?? 0).line - 1;
  const { origin } = directives.findLast((directive) => directive.line <= line) ?? directives[0]!;
  throw incompleteChecks({ prefix, origin }, error.message);
}

/**
 * The lines hold for the layout that their RUN line gives to `opt`, in which offsets and sizes may differ from the
 * text's. This is the line that sets it, for the end of both texts.
 */
function layoutLine({ commands }: CheckPrefix, own: DataLayout, text: string): string {
  const isStated = /^\s*target datalayout/m.test(text);
  const layouts = commands.map((command) => {
    const flag = (name: string): string | undefined => new RegExp(`-${name}[= ]["']?([^\\s"']*)`).exec(command)?.[1];
    // In a flag, but not in a module, a triple may leave out its vendor.
    const triple = flag("mtriple")?.replace(/^[^-]+(?=-(?:linux|win|darwin|ios|macos|netbsd))/, "$&-unknown");
    return new DataLayout(flag("data-layout") ?? (isStated ? own.text : undefined), triple ?? own.triple);
  });
  if (layouts.some((layout) => layout.text === own.text)) return "";
  const layout = layouts.find(({ isBigEndian }) => !isBigEndian) ?? layouts[0];
  return layout ? `\ntarget datalayout = "${layout.text}"\n` : "";
}

export function resolveChecks(request: CompareOptions): ResolvedPair {
  const { source, language, dump } = request;
  const document = request.function === undefined ? openDocument(request) : chooseEntryPoint(request).document;
  const checks = chooseChecks(document, request);
  const { checkPrefix, functions } = checks;
  const name = request.function ?? [...functions.keys()][0]!;
  const { title, hasWholeChecks } = LANGUAGES[document.language];
  if (!hasWholeChecks) {
    throw incompleteChecks(
      { prefix: checkPrefix.prefix, origin: functions.get(name)! },
      `in ${title} tests they leave parts out`,
    );
  }
  checks.rebuilt ??= rebuildFromChecks(document.text, document.functions, checkPrefix);
  const fault = checks.rebuilt.faults.get(name);
  if (fault) throw fault;
  const layout = layoutLine(checkPrefix, document.functions[0]!.module.layout, document.text);
  const second: FunctionRequest = { source: checks.rebuilt.text + layout, language: "llvm", function: name };
  refuseInvalid(second, checkPrefix);
  const first = { source: layout ? document.text + layout : source, language, dump, function: name };
  return {
    requests: [first, second],
    assumption: checks.rebuilt.notes.get(name),
    omission: checks.rebuilt.omissionFor(name),
  };
}
