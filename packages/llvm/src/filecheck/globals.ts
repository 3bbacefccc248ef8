// What CHECK lines say of globals, metadata and attribute groups. A pass numbers the last two afresh, so a number in a
// CHECK line never means the node that has that number in the test itself.
import { Fault } from "@phiddle/ir";
import { incompleteChecks } from "./directives.ts";
import {
  ATTACHMENT,
  byVariable,
  type CheckLine,
  GROUP,
  isMark,
  NAME,
  namesAfter,
  NODE,
  replaceInCode,
  variableOf,
} from "./patterns.ts";

const DEFINITION = new RegExp(`^(?:attributes )?([@!#]${NAME}) = `);

/** The identity of a reference, without its generation: `!«META0~1»` and `!«META0~2»` are one node. */
const keyOf = (reference: string): string => reference.replace(/~\d+»$/, "»");

export class Globals {
  /** The lines that the rebuilt module needs, as LLVM text. */
  readonly lines = new Map<CheckLine, string>();
  /** The variables whose definitions those lines replace. */
  readonly redefined = new Set<string>();
  readonly #definitions = new Map<string, CheckLine>();
  readonly #notGiven = new Set<string>();
  readonly #numbers = new Map<string, number>();
  readonly #symbols: ReadonlyMap<string, readonly string[]>;
  readonly #types: ReadonlyMap<string, readonly string[]>;
  readonly #firstNumber: number;

  constructor(text: string, others: readonly CheckLine[], types: ReadonlyMap<string, readonly string[]>) {
    const symbols = new Set(text.match(/(?<=@)[-\w$.]+/g));
    this.#symbols = byVariable(symbols);
    this.#types = types;
    this.#firstNumber = (text.match(/(?<=[!#])\d+/g) ?? []).reduce((most, next) => Math.max(most, Number(next) + 1), 0);
    for (const line of others) {
      const reference = DEFINITION.exec(line.code)?.[1];
      if (reference !== undefined) this.#definitions.set(this.#keyOf(reference), line);
    }
  }

  /** Substitutes the global references in a piece of `line`, and adds the definitions that they need to `lines`. */
  fill(code: string, line: CheckLine): string {
    const needed: CheckLine[] = [];
    const filled = this.#fillOne(code, line, needed);
    const found = new Map<CheckLine, string>();
    for (const definition of needed) {
      if (this.lines.has(definition) || found.has(definition)) continue;
      found.set(definition, this.#fillDefinition(definition, needed));
    }
    for (const [definition, text] of found) {
      this.lines.set(definition, text);
      if (text.startsWith("@")) this.redefined.add(namesAfter("@", text)[0]!);
    }
    return filled;
  }

  /** Whether the lines define a node or a group, and all that it refers to. If so, those are added to `lines`. */
  isGiven(reference: string): boolean {
    const definition = this.#definitions.get(keyOf(reference));
    if (!definition || this.#notGiven.has(keyOf(reference))) return false;
    try {
      this.fill(reference, definition);
      return true;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#notGiven.add(keyOf(reference));
      return false;
    }
  }

  #keyOf(reference: string): string {
    const name = reference.slice(1);
    if (!reference.startsWith("@") || !isMark(name)) return keyOf(reference);
    const [only, other] = this.#symbols.get(variableOf(name)) ?? [];
    return `@${only !== undefined && other === undefined ? only : variableOf(name).toLowerCase()}`;
  }

  #fillDefinition(line: CheckLine, needed: CheckLine[]): string {
    const typeFor = (whole: string, mark = ""): string => `%${this.#types.get(variableOf(mark))?.[0] ?? whole}`;
    // Those of a variable say nothing of what it holds.
    const bare = line.code.startsWith("@") ? replaceInCode(line.code, `${ATTACHMENT}| ${GROUP}`, () => "") : line.code;
    const code = replaceInCode(this.#fillOne(bare, line, needed), "%(«[^»]*»)", typeFor);
    if (code.includes("«")) throw incompleteChecks(line, "a pattern stands for a part of this definition");
    return code;
  }

  #fillOne(code: string, line: CheckLine, needed: CheckLine[]): string {
    return replaceInCode(code, `${NODE}|${GROUP}|@${NAME}`, (reference) => {
      const key = this.#keyOf(reference);
      const definition = this.#definitions.get(key);
      if (!definition && key.startsWith("@") && !reference.includes("«")) return reference;
      if (!definition) throw incompleteChecks(line, `they do not define ${key.replace(/«(.*)»/, "[[$1]]")}`);
      needed.push(definition);
      return key.startsWith("@") ? key : key.charAt(0) + this.#numberOf(key);
    });
  }

  #numberOf(key: string): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.#firstNumber + this.#numbers.size);
    return this.#numbers.get(key)!;
  }
}
