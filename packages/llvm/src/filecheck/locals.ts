// Names the values and blocks of a rebuilt function.
// Older lines capture a parameter, a type or a block where they use it, and never where it is defined. All that ties
// such a capture to its value is the variable's name, which `update_test_checks.py` makes from the value's.
import { isNumberName } from "../keywords.ts";
import { incompleteChecks } from "./directives.ts";
import { paramNames } from "./header.ts";
import { byVariable, isMark, NAME, namesAfter, replaceInCode, variableOf, type CheckLine } from "./patterns.ts";
import { LABEL } from "./sections.ts";

/** As LLVM writes them. */
export interface KnownNames {
  /** Of the original function's values and blocks. */
  readonly locals: readonly string[];
  /** By the variable that each would have. */
  readonly types: ReadonlyMap<string, readonly string[]>;
}

/** Names and marks, in the order of the text. */
interface LocalDefinitions {
  readonly params: readonly string[];
  readonly labels: readonly string[];
  readonly all: readonly string[];
  /** Stands for an entry block that has no label. */
  readonly entry: string | undefined;
}

const RESULT = new RegExp(`^%(${NAME}) =`);
const ENTRY = "«entry»";

function findDefinitions([header, ...body]: readonly CheckLine[]): LocalDefinitions {
  const params = paramNames(header!.code);
  const entry = LABEL.test(body[0]!.code) ? undefined : ENTRY;
  const labels = body.flatMap(({ code }) => LABEL.exec(code)?.[1] ?? []);
  const inBody = body.flatMap(({ code }) => (LABEL.exec(code) ?? RESULT.exec(code))?.[1] ?? []);
  return { params, labels, entry, all: [...params, ...(entry ? [entry] : []), ...inBody] };
}

/** Gives each mark the original's name if it can, and keeps numbers rising, as LLVM wants them. */
function chooseNames({ all }: LocalDefinitions, known: KnownNames): Map<string, string> {
  const originals = byVariable(known.locals);
  const taken = new Set(all.filter((name) => !isMark(name)));
  const names = new Map<string, string>();
  let nextNumber = 0;
  const choose = (variable: string): string => {
    const number = /^(?:TMP|BB)(\d+)$/.exec(variable)?.[1];
    const wishes = [...(known.types.get(variable) ?? []), ...(originals.get(variable) ?? []), number ?? []].flat();
    const wish = wishes.find((name) => !taken.has(name) && (!isNumberName(name) || Number(name) >= nextNumber));
    const plain = variable.toLowerCase().replace(/\W/g, ".");
    return wish ?? (taken.has(plain) ? `${plain}.${names.size}` : plain);
  };
  for (const definition of all) {
    let name = definition;
    if (definition === ENTRY) name = String(nextNumber);
    else if (isMark(definition)) name = choose(variableOf(definition));
    if (isNumberName(name)) nextNumber = Number(name) + 1;
    taken.add(name);
    names.set(definition, name);
  }
  return names;
}

type UseRole = "target" | "predecessor" | "value";

/** Each name with its first line, and with what its uses show it to be. */
function findUses(lines: readonly CheckLine[]): Map<string, { line: CheckLine; role: UseRole }> {
  const uses = new Map<string, { line: CheckLine; role: UseRole }>();
  for (const line of lines.slice(1)) {
    const code = line.code.replace(RESULT, "");
    const targets = new Set(namesAfter(String.raw`(?:label |blockaddress\(@[^,]*, )%`, code));
    const predecessors = new Set(/^ phi /.test(code) ? namesAfter(`, %(?=${NAME} ?\\])`, code) : []);
    for (const name of namesAfter("%", code)) {
      const use = uses.get(name) ?? { line, role: predecessors.has(name) ? "predecessor" : "value" };
      uses.set(name, targets.has(name) ? { ...use, role: "target" } : use);
    }
  }
  return uses;
}

/** Finds the definition or the type for each mark that is only used. */
function tieUses(lines: readonly CheckLine[], definitions: LocalDefinitions, known: KnownNames): Map<string, string> {
  const { params, labels, entry, all } = definitions;
  const uses = findUses(lines);
  const [defined, blocks] = [new Set(all), new Set(labels)];
  const byItsVariable = byVariable(all);
  const loose = [...uses].filter(([name]) => isMark(name) && !defined.has(name));
  const ties = new Map<string, string>();
  for (const [mark, { role }] of loose) {
    const fits = (name: string): boolean => blocks.has(name) === (role !== "value");
    const namesakes = byItsVariable.get(variableOf(mark))?.filter(fits) ?? [];
    const written = namesakes.filter((name) => !isMark(name));
    const types = role === "value" ? known.types.get(variableOf(mark)) : undefined;
    const [only, other] = [written, types ?? [], namesakes].find((names) => names.length > 0) ?? [];
    if (only !== undefined && other === undefined) ties.set(mark, only);
  }

  // By elimination: two variables are never one value, so a last unmatched capture is the last unmatched definition.
  const claimed = new Set([...uses.keys(), ...ties.values()]);
  const untied = loose.filter(([mark]) => !ties.has(mark));
  const first = entry ?? labels[0]!;
  const choices = { value: params, predecessor: [first], target: labels.filter((label) => label !== first) };
  for (const [mark, { line, role }] of untied) {
    const [only, other] = choices[role].filter((name) => !claimed.has(name));
    const hasRival = untied.some(([rival, use]) => rival !== mark && use.role === role);
    if (only === undefined || other !== undefined || hasRival) {
      throw incompleteChecks(
        line,
        `they do not say which ${role === "value" ? "value" : "block"} [[${variableOf(mark)}]] is`,
      );
    }
    ties.set(mark, only);
  }
  return ties;
}

interface NamedLines {
  /** Of each line, with no mark of a local left. */
  readonly codes: readonly string[];
  /** The parameters that captures were taken for, by their variables. */
  readonly guesses: ReadonlyMap<string, string>;
}

/** The first line is the header. */
export function nameLocals(lines: readonly CheckLine[], known: KnownNames): NamedLines {
  const definitions = findDefinitions(lines);
  const ties = tieUses(lines, definitions, known);
  const names = chooseNames(definitions, known);
  const nameOf = (mark: string): string => {
    const definition = ties.get(mark) ?? mark;
    return names.get(definition) ?? known.types.get(variableOf(definition))?.[0] ?? definition;
  };
  const codes = lines.map(({ code }) =>
    replaceInCode(code, "(%|^)(«[^»]*»)", (_, sigil = "", mark = "") => sigil + nameOf(mark)),
  );
  const guessed = [...ties].filter(([, name]) => definitions.params.includes(name) && !isMark(name));
  return { codes, guesses: new Map(guessed.map(([mark, name]) => [variableOf(mark), name])) };
}
