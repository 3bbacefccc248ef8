// What the rules of the grammar share while they read one module.
import { Module, type Constant, type DataLayout } from "@phiddle/ir";
import type { Entity, EntityKind } from "./outline.ts";
import type { Reader } from "./reader.ts";
import { TypeReader } from "./types.ts";
import { Warnings } from "./warnings.ts";

/** An operand of a metadata tuple: a constant, the number of another node, or something that we never need. */
export type MetadataItem = Constant | string | undefined;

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

export class Context {
  readonly reader: Reader;
  readonly module: Module;
  readonly types: TypeReader;
  readonly isProvided: IsProvided;
  readonly warnings = new Warnings();
  readonly symbols: ReadonlyMap<string, Entity>;
  readonly attributeGroups: ReadonlyMap<string, Entity>;
  readonly metadata: ReadonlyMap<string, Entity>;
  /** What the attribute groups that have been needed so far promise. */
  readonly conducts = new Map<string, number>();
  /** The metadata nodes that have been needed so far. */
  readonly tuples = new Map<string, readonly MetadataItem[]>();

  constructor(reader: Reader, entities: readonly Entity[], layout: DataLayout, isProvided: IsProvided) {
    this.isProvided = isProvided;
    this.reader = reader;
    this.module = new Module(layout);
    this.types = new TypeReader(reader, byName(entities, "type"));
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
