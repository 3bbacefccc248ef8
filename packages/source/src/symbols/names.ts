// The names of a document. Each function's are found when they are first asked for.
import { type BoundSymbol, type IrFunction, spanAt, type SymbolSyntax, SymbolTable, typeText } from "@phiddle/ir";
import type { Span, SymbolSummary } from "@phiddle/protocol";
import type { SourceDocument } from "../document.ts";
import { LANGUAGES } from "../languages.ts";

interface FunctionBody extends Span {
  readonly fn: IrFunction;
  locals?: SymbolTable;
  types?: ReadonlyMap<string | number, string>;
}

export class Names {
  readonly document: SourceDocument;
  readonly #bodies: readonly FunctionBody[];
  readonly #mentions: ReturnType<SymbolSyntax["findMentions"]>;
  #globals: SymbolTable | undefined;

  constructor(document: SourceDocument) {
    this.document = document;
    this.#bodies = document.functions
      .flatMap((fn) => (fn.extent ? { start: fn.extent.start, end: fn.extent.end, fn } : []))
      .toSorted((a, b) => a.start - b.start);
    this.#mentions = LANGUAGES[document.language].symbols.findMentions(document.text);
  }

  get globals(): SymbolTable {
    this.#globals ??= new SymbolTable(
      this.#mentions.globals((offset) => this.localsAt(offset)?.at(offset) !== undefined),
    );
    return this.#globals;
  }

  bodyAt(offset: number): FunctionBody | undefined {
    return spanAt(this.#bodies, offset);
  }

  localsAt(offset: number): SymbolTable | undefined {
    const body = this.bodyAt(offset);
    if (!body) return undefined;
    body.locals ??= new SymbolTable(this.#mentions.locals(body));
    return body.locals;
  }

  /** The table that has a name at this place. */
  tableAt(offset: number): SymbolTable {
    const locals = this.localsAt(offset);
    return locals?.at(offset) ? locals : this.globals;
  }

  summarise(symbol: BoundSymbol): SymbolSummary {
    return { kind: symbol.kind, name: symbol.name, type: this.#typeOf(symbol) };
  }

  #typeOf({ kind, key, definition, mentions }: BoundSymbol): string | undefined {
    const { start } = definition ?? mentions[0]!;
    const body = this.bodyAt(start);
    if (kind === "value" && body) {
      body.types ??= body.fn.source ? sourceTypes(body.fn) : irTypes(body.fn);
      return body.types.get(body.fn.source ? start : key);
    }
    const module = (body ?? this.#bodies[0])?.fn.module;
    const fn = kind === "function" ? module?.functions.get(key.slice(1)) : undefined;
    if (fn) return signatureOf(fn);
    const variable = kind === "global" ? module?.variables.get(key.slice(1)) : undefined;
    return variable && !variable.error ? (variable.source?.text ?? `ptr to ${typeText(variable.type)}`) : undefined;
  }
}

/** By key. */
function irTypes(fn: IrFunction): Map<string, string> {
  const named = [...fn.params, ...fn.instructions()].filter(({ name }) => name !== undefined);
  return new Map(named.map(({ name, type }) => [`%${name}`, typeText(type)]));
}

/** By where the name is defined. `%pair:2` has two. */
function sourceTypes(fn: IrFunction): Map<number, string> {
  const groups = new Map<number, Map<string, string>>();
  for (const { origin, name, type } of fn.source!.values) {
    groups.set(origin.start, (groups.get(origin.start) ?? new Map<string, string>()).set(name, type.text));
  }
  return new Map(Array.from(groups, ([start, types]) => [start, [...types.values()].join(", ")]));
}

/** A function with an error may have only a placeholder for its type. */
function signatureOf({ source, type, error }: IrFunction): string | undefined {
  if (!source) return error ? undefined : typeText(type);
  const [params, results] = [source.params, source.results].map((types) => types.map(({ text }) => text).join(", "));
  return `(${params}) -> (${results})`;
}
