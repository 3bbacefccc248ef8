// Finds the two functions of a comparison, and the pairs that a source suggests.
import { chooseEntryPoint, printStage } from "@phiddle/harness";
import { Fault, type IrFunction } from "@phiddle/ir";
import {
  type CompareOptions,
  type Counterpart,
  type FunctionRequest,
  type Pair,
  type PairGroup,
  pairOf,
  type PairsView,
  type SourceRequest,
} from "@phiddle/protocol";
import { failure, openDocument } from "@phiddle/source";
import { checkGroups, resolveChecks, type ResolvedPair } from "./checks.ts";
import { findPasses } from "./passes.ts";
import { consultReport, findReportPairs } from "./reports.ts";

/** `tgt` for `src`, `tgt_add` for `src_add` and `add.tgt` for `add.src`, if it is among the names. */
export function targetOf(name: string, names: ReadonlySet<string>): string | undefined {
  const targets = [...name.matchAll(/src/g)].map(({ index }) => `${name.slice(0, index)}tgt${name.slice(index + 3)}`);
  return targets.find((target) => names.has(target));
}

export function findNamedPairs(functions: readonly IrFunction[]): Pair[] {
  const names = new Set(functions.map((fn) => fn.name));
  return [...names].flatMap((name) => {
    const target = targetOf(name, names);
    return target === undefined ? [] : [pairOf(name, target)];
  });
}

export function findOnlyPair([first, second, third]: readonly IrFunction[]): Pair[] {
  return first && second && !third && first.type === second.type ? [pairOf(first.name, second.name)] : [];
}

export type { ResolvedPair };

const NO_PAIR =
  "there is nothing to compare with: give a second function or text, or a stage of the optimiser, " +
  "or paste @src and @tgt, a report of Alive2's, a test with its CHECK lines, or a log of -print-after-all";

function listGroups(request: SourceRequest): PairGroup[] {
  const passes = findPasses(request);
  if (passes.length > 0) return [{ kind: "passes", title: "Passes of the log", pairs: passes }];
  const document = openDocument(request);
  const reports = findReportPairs(document);
  if (reports.length > 0) return [{ kind: "names", title: "Alive2's source and target", pairs: reports }];
  const named = findNamedPairs(document.functions);
  const checks = checkGroups(document);
  const byName: PairGroup = { kind: "names", title: "@src and @tgt", pairs: named };
  const only: PairGroup = { kind: "functions", title: "The two functions", pairs: findOnlyPair(document.functions) };
  // A large test may hold a stray @src and @tgt.
  const isMostlyNamed = 2 * named.length >= (checks[0]?.pairs.length ?? 0);
  const groups = isMostlyNamed ? [byName, ...checks] : [...checks, byName];
  return [...groups, ...(named.length > 0 ? [] : [only])].filter(({ pairs }) => pairs.length > 0);
}

export function findPairs(request: SourceRequest): PairsView {
  try {
    return { status: "ok", diagnostics: [], groups: listGroups(request) };
  } catch (error) {
    return { ...failure(request.source, error), groups: [] };
  }
}

function suggestPair(request: CompareOptions): Pair {
  const name = request.function;
  const holdsChosen = ({ options: { function: first, against } }: Pair): boolean =>
    name === undefined || first === name || (typeof against === "object" && against.function === name);
  const pair = listGroups(request)
    .flatMap(({ pairs }) => pairs)
    .find(holdsChosen);
  if (pair) return pair;
  // Throws if the text cannot be read or the name is wrong, which is the more useful error.
  chooseEntryPoint(request);
  throw new Fault("invalid", NO_PAIR);
}

/**
 * The name of the function to compare with in the second text. Falls back to `name`, so that opening that text reports
 * the error.
 */
function counterpartIn(second: SourceRequest, name: string): string {
  try {
    const names = new Set(openDocument(second).functions.map((fn) => fn.name));
    if (names.has(name)) return name;
    return targetOf(name, names) ?? (names.size === 1 ? [...names][0]! : name);
  } catch (error) {
    if (error instanceof Fault) return name;
    throw error;
  }
}

function resolveCounterpart(request: CompareOptions, against: Counterpart): [FunctionRequest, FunctionRequest] {
  const { source, language, dump, reassociate } = request;
  const name = chooseEntryPoint(request).fn.name;
  const text: SourceRequest =
    against.source === undefined
      ? { source, language, dump: against.dump ?? dump }
      : { source: against.source, dump: against.dump };
  const second = { ...text, function: against.function ?? counterpartIn(text, name) };
  const first = { source, language, dump, function: name };
  if (against.stage === undefined) return [first, second];
  const stage = printStage({ ...second, reassociate }, against.stage);
  return [first, { source: stage, language: "llvm", function: second.function }];
}

/** The position of a `Fault` is in the request's own source. */
export function resolvePair(request: CompareOptions): ResolvedPair {
  const against = request.against ?? (request.prefix === undefined ? undefined : "checks");
  if (against === undefined) return resolvePair({ ...request, ...suggestPair(request).options });
  if (against === "checks") return resolveChecks(request);
  const requests = resolveCounterpart(request, against);
  const [first, second] = requests;
  if (first.source !== second.source) return { requests };
  return { requests, ...consultReport(openDocument(first), first.function, second.function) };
}
