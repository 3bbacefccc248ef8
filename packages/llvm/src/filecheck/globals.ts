// What CHECK lines say of globals, metadata and attribute groups. A pass numbers the last two afresh, so a number in a
// CHECK line never means the node that has that number in the test itself.
import { shortfall } from "./directives.ts";
import { UNSPELLED } from "./header.ts";
import { byVariable, type CheckLine, isMark, NAME, namesAfter, replaceInCode, variableOf } from "./patterns.ts";

/** Attachments that bear on what an instruction means: by their mere presence, and by what their node holds. */
const FLAGS = new Set(["nonnull", "noundef", "invariant.load"]);
const FACTS = new Set(["range", "nofpclass", "align", "dereferenceable", "dereferenceable_or_null"]);
const SCOPES = new Set(["alias.scope", "noalias"]);

const NUMBER = String.raw`(?:\d+|«[^»]*»)`;
const ATTACHMENT = String.raw`,? !([a-zA-Z][\w.]*) (!\d+|!?«[^»]*»)`;
const DEFINITION = new RegExp(`^(?:attributes )?([@!#]${NAME}) = `);

/** `!«META0~1»` and `!«META0~2»` are one node. */
const keyOf = (reference: string): string => reference.replace(/~\d+»$/, "»");

export class Globals {
  /** The lines that the rebuilt module needs, as LLVM text. */
  readonly lines = new Map<CheckLine, string>();
  /** The variables whose definitions those lines replace. */
  readonly redefined = new Set<string>();
  readonly #definitions = new Map<string, CheckLine>();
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

  /** Finishes a piece of `line`, and takes in the definitions that it needs. */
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

  #keyOf(reference: string): string {
    const name = reference.slice(1);
    if (!reference.startsWith("@") || !isMark(name)) return keyOf(reference);
    const [only, other] = this.#symbols.get(variableOf(name)) ?? [];
    return `@${only !== undefined && other === undefined ? only : variableOf(name).toLowerCase()}`;
  }

  #fillDefinition(line: CheckLine, needed: CheckLine[]): string {
    const typeFor = (whole: string, mark = ""): string => `%${this.#types.get(variableOf(mark))?.[0] ?? whole}`;
    const code = replaceInCode(this.#fillOne(line.code, line, needed), "%(«[^»]*»)", typeFor);
    if (code.includes("«")) throw shortfall(line, "a pattern stands for a part of this definition");
    return code;
  }

  #fillOne(code: string, line: CheckLine, needed: CheckLine[]): string {
    const attached = replaceInCode(code, ATTACHMENT, (whole, kind = "", node = "") => {
      if (FLAGS.has(kind)) return `, !${kind} !{}`;
      if (!FACTS.has(kind) && !SCOPES.has(kind)) return "";
      if (this.#definitions.has(keyOf(node))) return whole;
      throw shortfall(line, `they do not say what this !${kind} holds, which bears on the result`);
    });
    return replaceInCode(attached, `( ?)([!#]${NUMBER}|@${NAME})`, (whole, space = "", reference = "") => {
      const key = this.#keyOf(reference);
      const definition = this.#definitions.get(key);
      // No engine reads an attribute group.
      if (key.startsWith("#") && (!definition || UNSPELLED.test(definition.code))) return "";
      if (!definition && key.startsWith("@") && !reference.includes("«")) return whole;
      if (!definition) throw shortfall(line, `they do not define ${key.replace(/«(.*)»/, "[[$1]]")}`);
      needed.push(definition);
      return space + (key.startsWith("@") ? key : key.charAt(0) + this.#numberOf(key));
    });
  }

  #numberOf(key: string): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.#firstNumber + this.#numbers.size);
    return this.#numbers.get(key)!;
  }
}
