// What the rules of the grammar share while they read one module.
import {
  type AccessType,
  type AliasScope,
  type Attributes,
  type Constant,
  type DataLayout,
  type Diagnostic,
  type IrFunction,
  Module,
  type Origin,
} from "@phiddle/ir";
import type { TopLevelEntity, TopLevelKind } from "./outline.ts";
import type { Reader } from "./tokens/reader.ts";
import type { TypeReader } from "./types.ts";

/** An operand of a metadata tuple: a constant, a string, a node, or something that we never need. */
export type MetadataItem = Constant | { readonly kind: "string"; readonly text: string } | MetadataNode | undefined;

/** A node that is named by its number, or else written in place. */
export interface MetadataNode {
  readonly kind: "node";
  readonly reference?: string;
  readonly items?: readonly MetadataItem[];
}

function byName(entities: readonly TopLevelEntity[], ...kinds: TopLevelKind[]): Map<string, TopLevelEntity> {
  const firsts = new Map<string, TopLevelEntity>();
  for (const entity of entities) {
    const { kind, name } = entity;
    if (name !== undefined && kinds.includes(kind) && !firsts.has(name)) firsts.set(name, entity);
  }
  return firsts;
}

/** Whether a run is given this function, so that a text which calls it may leave out its declaration. */
export type IsProvided = (name: string) => boolean;

/** The rules in which Alive2's spelling differs from LLVM's. */
export interface ModuleGrammar {
  readonly TypeReader: new (
    reader: Reader,
    definitions: ReadonlyMap<string, TopLevelEntity>,
    layout: DataLayout,
  ) => TypeReader;
  /** Reads a `define` up to its body, or a whole `declare`, and adds the function. */
  readonly readFunctionHead: (context: ParseContext) => IrFunction;
  /** Reads `@name = ...`, and adds the variable or alias. */
  readonly readGlobal: (context: ParseContext) => void;
  readonly readBody: (context: ParseContext, fn: IrFunction) => void;
}

export class ParseContext {
  readonly grammar: ModuleGrammar;
  readonly reader: Reader;
  readonly module: Module;
  readonly types: TypeReader;
  readonly isProvided: IsProvided;
  readonly warnings = new Warnings();
  readonly symbols: ReadonlyMap<string, TopLevelEntity>;
  readonly attributeGroups: ReadonlyMap<string, TopLevelEntity>;
  readonly metadata: ReadonlyMap<string, TopLevelEntity>;
  /** A cache of the attribute groups that have been parsed so far. */
  readonly groupAttrs = new Map<string, Attributes>();
  /** The metadata nodes that have been needed so far. */
  readonly tuples = new Map<string, readonly MetadataItem[]>();
  /** By the numbers of their nodes. */
  readonly scopes = new Map<string, AliasScope>();
  readonly accessTypes = new Map<string, AccessType>();
  /** The number of the first root of `!tbaa`. Types of different roots may alias, so the others are passed over. */
  tbaaRoot: string | undefined;

  constructor(
    reader: Reader,
    entities: readonly TopLevelEntity[],
    layout: DataLayout,
    grammar: ModuleGrammar,
    isProvided: IsProvided,
  ) {
    this.grammar = grammar;
    this.isProvided = isProvided;
    this.reader = reader;
    this.module = new Module(layout);
    this.types = new grammar.TypeReader(reader, byName(entities, "type"), layout);
    this.symbols = byName(entities, "define", "declare", "global");
    this.attributeGroups = byName(entities, "attributes");
    this.metadata = byName(entities, "metadata");
  }

  /** Takes the name of a function that the text does not declare, as when one function is pasted alone. */
  takeUndeclared(): string {
    const { reader } = this;
    this.warnings.add(
      "undeclared",
      `'${reader.text}' is not declared, so it is taken to be the library's`,
      reader.origin,
    );
    return reader.expectName("global", "a function");
  }
}

// Warnings are for what LLVM refuses but has one clear meaning. Each kind is reported once, as filtered output can have
// thousands.

type WarningKind = "metadata" | "attributes" | "inexact float" | "numbering" | "redeclaration" | "undeclared";

class Warnings {
  readonly #firsts = new Map<WarningKind, { message: string; origin: Origin; others: number }>();

  add(kind: WarningKind, message: string, origin: Origin): void {
    const first = this.#firsts.get(kind);
    if (first) first.others++;
    else this.#firsts.set(kind, { message, origin, others: 0 });
  }

  withdraw(kind: WarningKind): void {
    this.#firsts.delete(kind);
  }

  diagnostics(): Diagnostic[] {
    return [...this.#firsts.values()].map(({ message, origin, others }) => ({
      severity: "warning",
      message: others > 0 ? `${message} (and ${others} more like it)` : message,
      origin,
    }));
  }
}
