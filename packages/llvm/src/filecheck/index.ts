// The module that a test's FileCheck lines spell out, as `update_test_checks.py` writes them.
// Each instruction stands on the line of its CHECK line, and what the lines do not describe stays as it was.
import { Fault, type IrFunction, nameText, NO_ATTRS, type Note, type Origin, typeText } from "@phiddle/ir";
import { isIntrinsicName } from "../keywords.ts";
import { parseLlvm } from "../parser/module.ts";
import { outline, type TopLevelEntity } from "../parser/outline.ts";
import { Reader } from "../parser/tokens/reader.ts";
import { type CheckPrefix, incompleteChecks } from "./directives.ts";
import { Globals } from "./globals.ts";
import { rebuildHeader, UNSPELLED } from "./header.ts";
import { type KnownNames, nameLocals } from "./locals.ts";
import { byVariable, type CheckLine, expandLines, namesAfter } from "./patterns.ts";
import { AttributeFilter } from "./attributes.ts";
import { divideLines, LABEL, refuseGaps, type Section } from "./sections.ts";

export { listCheckPrefixes, type CheckPrefix, incompleteChecks } from "./directives.ts";

export interface RebuiltModule {
  readonly text: string;
  /** By function name, for those whose lines are incomplete. These keep their original text. */
  readonly faults: ReadonlyMap<string, Fault>;
  /** By function name: which parameter each capture was matched to, where that was a guess. */
  readonly notes: ReadonlyMap<string, Note>;
  /**
   * A note of the attributes and metadata left out of a function and its callees, because no line gives their content.
   */
  omissionFor(name: string): Note | undefined;
}

interface RebuiltFunction {
  readonly lines: CheckLine[];
  readonly note: Note | undefined;
  readonly omitted: AttributeFilter["omitted"];
}

/** What the rebuilding of each function shares. */
interface RebuildContext {
  readonly text: string;
  readonly globals: Globals;
  readonly types: KnownNames["types"];
}

const LINE_BREAK = /\r\n?|\n/;
/**
 * A pattern may match just the start of a line, so tests cut off digits that vary by host. What is left is a tiny
 * number.
 */
const CUT_FLOAT = /\b0x[34BC][\dA-F]{2,14}$/;
const DEBUG_INFO = /^(?:#dbg_|(?:tail )?call void @llvm\.dbg\.)/;

/** The names of the functions that have lines, whole or not, each with the first of those lines. It serves MLIR too. */
export function findChecked({ directives }: CheckPrefix, names: readonly string[]): Map<string, Origin> {
  const { functions } = divideLines(expandLines(directives), names);
  const checked = names.filter((name) => functions.has(nameText(name)));
  return new Map(checked.map((name) => [name, functions.get(nameText(name))!.header.origin]));
}

function localsOf(fn: IrFunction | undefined): string[] {
  const locals = fn ? [...fn.params, ...fn.blocks, ...fn.instructions()] : [];
  return locals.flatMap(({ name }) => (name === undefined ? [] : nameText(name)));
}

function noteOnGuesses(
  guesses: ReadonlyMap<string, string>,
  { params }: IrFunction,
  line: CheckLine,
): Note | undefined {
  if (guesses.size === 0 || new Set(params.map(({ type }) => type)).size === params.length) return undefined;
  const list = [...guesses].map(([variable, name]) => `[[${variable}]] for %${name}`).join(", ");
  const message = `the ${line.prefix} lines give no signature, so Phiddle took ${list}. If the pass means others, compare with its real output`;
  return { message, origin: line.origin };
}

function rebuildFunction(
  name: string,
  section: Section,
  original: IrFunction | undefined,
  test: RebuildContext,
): RebuiltFunction {
  const { header, body } = section;
  const { text, globals, types } = test;
  refuseGaps(section);
  const before = original?.extent ? text.slice(original.extent.start, original.extent.end) : "";
  const filter = new AttributeFilter(globals, section, original?.returnAttrs ?? NO_ATTRS);
  const fillHeader = (code: string): string => globals.fill(filter.inHeader(code), header);
  const lines = [{ ...header, code: rebuildHeader(section, name, before, fillHeader) }];
  for (const line of body.filter(({ code }) => !DEBUG_INFO.test(code))) {
    const code = globals.fill(filter.inInstruction(line).replace(/^%?«» =/, `%«UNUSED~${line.line}» =`), line);
    if (code === "") continue;
    // The script takes a `;` for the start of a comment, even in a string.
    if (code.split('"').length % 2 === 0) throw incompleteChecks(line, "this string is cut off");
    if (UNSPELLED.test(code)) throw incompleteChecks(line, "a pattern stands for a part of this instruction");
    if (CUT_FLOAT.test(code)) throw incompleteChecks(line, "the last digits of this number are left out");
    lines.push({ ...line, code });
  }
  const { codes, guesses } = nameLocals(lines, { locals: localsOf(original), types });
  const named = codes.map((code, index) => ({
    ...lines[index]!,
    code: index === 0 || LABEL.test(code) ? code : `  ${code}`,
  }));
  return { lines: named, note: original && noteOnGuesses(guesses, original, header), omitted: filter.omitted };
}

function noteOnOmissions(name: string, rebuilt: ReadonlyMap<string, RebuiltFunction>): Note | undefined {
  const reached = new Set([nameText(name)]);
  for (const caller of reached) {
    for (const { code } of rebuilt.get(caller)?.lines ?? [])
      for (const callee of namesAfter("@", code)) reached.add(callee);
  }
  const omitted = [...reached].flatMap((callee) => [...(rebuilt.get(callee)?.omitted ?? [])]);
  const line = omitted[0]?.[1];
  if (!line) return undefined;
  const list = [...new Set(omitted.map(([what]) => what))].join(", ");
  const message = `Phiddle left out what the ${line.prefix} lines name but do not spell out: ${list}. If the pass is wrong only in those, compare with its real output`;
  return { message, origin: line.origin };
}

/** The lines of the text, without what stands in the spans. */
function linesWithout(text: string, spans: readonly Origin[]): string[] {
  let kept = "";
  let copied = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    kept += text.slice(copied, start) + text.slice(start, end).replace(/[^\r\n]+/g, "");
    copied = end;
  }
  return (kept + text.slice(copied)).split(LINE_BREAK);
}

function placeFunctions(lines: string[], functions: readonly (readonly CheckLine[])[]): void {
  for (const { line, code } of functions.flat()) lines[line] = code;
  for (const { line } of functions.map((rebuilt) => rebuilt.at(-1)!)) {
    if (/^\s*(?:;|$)/.test(lines[line + 1] ?? "")) lines[line + 1] = "}";
    else lines[line] += " }";
  }
}

/** A pass may call a library function that the test never declares. Its type is that of the call. */
function declareCallees(text: string, code: readonly string[], known: ReadonlySet<string>): string {
  const callees = new Set(code.flatMap((line) => namesAfter(String.raw`@(?=[-\w$.]+\()`, line)));
  const missing = [...callees].filter((name) => !known.has(name) && !isIntrinsicName(name));
  if (missing.length === 0) return text;
  const declarations = new Map(missing.map((name) => [name, `\ndeclare void @${name}()`]));
  const draft = parseLlvm(text + [...declarations.values()].join("")).modules[0];
  for (const { op, operands, elementType } of draft?.instructions() ?? []) {
    const [callee] = operands;
    if (op !== "call" || callee?.kind !== "symbol" || elementType?.kind !== "function") continue;
    if (!declarations.has(callee.name)) continue;
    const params = [...elementType.params.map(typeText), ...(elementType.variadic ? ["..."] : [])];
    declarations.set(callee.name, `\ndeclare ${typeText(elementType.returns)} @${callee.name}(${params.join(", ")})`);
  }
  return text + [...declarations.values()].join("");
}

const namesOf = (entities: readonly TopLevelEntity[], ...kinds: TopLevelEntity["kind"][]): string[] =>
  entities.flatMap(({ kind, name }) => (kinds.includes(kind) && name !== undefined ? nameText(name) : []));

/** Rebuilds all functions at once, as a pass may change a callee together with its callers. */
export function rebuildFromChecks(
  text: string,
  originals: readonly IrFunction[],
  checkPrefix: CheckPrefix,
): RebuiltModule {
  const entities = outline(new Reader(text));
  const byName = new Map(originals.map((fn) => [nameText(fn.name), fn]));
  const names = originals.map((fn) => fn.name);
  const { functions, others } = divideLines(expandLines(checkPrefix.directives), names);
  const types = byVariable(namesOf(entities, "type"));
  const globals = new Globals(text, others, types);

  const rebuilt = new Map<string, RebuiltFunction>();
  const faults = new Map<string, Fault>();
  const notes = new Map<string, Note>();
  for (const [name, section] of functions) {
    const original = byName.get(name);
    try {
      const fn = rebuildFunction(name, section, original, { text, globals, types });
      rebuilt.set(name, fn);
      if (fn.note) notes.set(original!.name, fn.note);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.set(original?.name ?? name, error);
    }
  }

  const isReplaced = ({ kind, name = "" }: TopLevelEntity): boolean => {
    // An intrinsic needs no declaration, and the test's may be of an older form than the lines call.
    if (kind === "declare") return isIntrinsicName(name);
    return kind === "global" ? globals.redefined.has(nameText(name)) : kind === "define" && rebuilt.has(nameText(name));
  };
  const bodies = [...rebuilt.values()].map((fn) => fn.lines);
  const lines = linesWithout(text, entities.filter(isReplaced));
  for (const [{ line }, code] of globals.lines) lines[line] = code;
  placeFunctions(lines, bodies);
  const known = new Set([...namesOf(entities, "define", "declare", "global"), ...rebuilt.keys()]);
  const code = bodies.flat().map((line) => line.code);
  return {
    text: declareCallees(lines.join("\n"), code, known),
    faults,
    notes,
    omissionFor: (name) => noteOnOmissions(name, rebuilt),
  };
}
