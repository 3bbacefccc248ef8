// What the rules of the grammar share while they read one module.
import { type AccessType, type AliasScope, type Attributes, type Constant, type DataLayout, Module } from "@phiddle/ir";
import type { IrFunction } from "@phiddle/ir";
import type { Entity, EntityKind } from "./outline.ts";
import type { Reader } from "./reader.ts";
import type { TypeReader } from "./types.ts";
import { Warnings } from "./warnings.ts";

/** An operand of a metadata tuple: a constant, a string, a node, or something that we never need. */
export type MetadataItem = Constant | { readonly kind: "string"; readonly text: string } | MetadataNode | undefined;

/** A node that is named by its number, or else written in place. */
export interface MetadataNode {
  readonly kind: "node";
  readonly reference?: string;
  readonly items?: readonly MetadataItem[];
}

function byName(entities: readonly Entity[], ...kinds: EntityKind[]): Map<string, Entity> {
  const firsts = new Map<string, Entity>();
  for (const entity of entities) {
    const { kind, name } = entity;
    if (name !== undefined && kinds.includes(kind) && !firsts.has(name)) firsts.set(name, entity);
  }
  return firsts;
}

/** Whether a run is given this function, so that a text which calls it may leave out its declaration. */
export type IsProvided = (name: string) => boolean;

/** The rules in which Alive2's spelling differs from LLVM's. */
export interface Grammar {
  readonly TypeReader: new (reader: Reader, definitions: ReadonlyMap<string, Entity>, layout: DataLayout) => TypeReader;
  /** Reads a `define` up to its body, or a whole `declare`, and adds the function. */
  readonly readFunctionHead: (context: Context) => IrFunction;
  /** Reads `@name = ...`, and adds the variable or alias. */
  readonly readGlobal: (context: Context) => void;
  readonly readBody: (context: Context, fn: IrFunction) => void;
}

export class Context {
  readonly grammar: Grammar;
  readonly reader: Reader;
  readonly module: Module;
  readonly types: TypeReader;
  readonly isProvided: IsProvided;
  readonly warnings = new Warnings();
  readonly symbols: ReadonlyMap<string, Entity>;
  readonly attributeGroups: ReadonlyMap<string, Entity>;
  readonly metadata: ReadonlyMap<string, Entity>;
  /** What the attribute groups that have been needed so far promise. */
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
    entities: readonly Entity[],
    layout: DataLayout,
    grammar: Grammar,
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
