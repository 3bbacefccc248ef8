// Specialised metadata nodes, such as `!DILocation(line: 3, scope: !7)`. Each is parsed when a field is first asked for.
// The parser of modules has only checked their brackets, so any field may be missing or of the wrong kind.
import { Fault } from "@phiddle/ir";
import type { ParseContext } from "../parser/context.ts";
import { skipMetadata } from "../parser/metadata.ts";

/** How long a chain of scopes or of types may be. It also ends a cycle. */
export const MAX_CHAIN = 256;

/** What is no node is kept as text: a string's contents, a number, or words such as flags. */
type Field = DebugNode | string;

interface NodeContents {
  readonly kind: string;
  /** Those with no label, as in a tuple, are in `items`. */
  readonly fields: ReadonlyMap<string, Field>;
  readonly items: readonly Field[];
}

const EMPTY: NodeContents = { kind: "", fields: new Map(), items: [] };

/** `undefined` if the text is malformed: that is no reason not to step. */
export function unlessMalformed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

export class DebugNode {
  readonly #parse: () => NodeContents | undefined;
  #parsed: NodeContents | undefined;

  constructor(parse: () => NodeContents | undefined) {
    this.#parse = parse;
  }

  get #contents(): NodeContents {
    return (this.#parsed ??= this.#parse() ?? EMPTY);
  }

  /** As `DILocation`. Empty for a tuple, and for a node that is not defined. */
  get kind(): string {
    return this.#contents.kind;
  }

  get words(): string[] {
    return this.#contents.items.filter((item) => typeof item === "string");
  }

  has(name: string): boolean {
    return this.#contents.fields.has(name);
  }

  node(name: string): DebugNode | undefined {
    const field = this.#contents.fields.get(name);
    return typeof field === "string" ? undefined : field;
  }

  /** The nodes of the tuple in a field. */
  list(name: string): DebugNode[] {
    const tuple = this.node(name);
    return tuple ? tuple.#contents.items.filter((item) => typeof item !== "string") : [];
  }

  text(name: string): string {
    const field = this.#contents.fields.get(name);
    return typeof field === "string" ? field : "";
  }

  /** Written as `3`, `i32 3` or `!{i32 3}`. */
  integer(name: string): bigint | undefined {
    const digits = /^(?:i\d+ )?(-?\d+)$/.exec(this.node(name)?.words.join() ?? this.text(name))?.[1];
    return digits === undefined ? undefined : BigInt(digits);
  }

  count(name: string): number | undefined {
    const count = Number(this.integer(name));
    return Number.isSafeInteger(count) && count >= 0 ? count : undefined;
  }
}

export class DebugNodes {
  readonly #context: ParseContext;
  readonly #numbered = new Map<string, DebugNode>();

  constructor(context: ParseContext) {
    this.#context = context;
  }

  /** Passes the node that is named or written here. A number always gives the same object. */
  read(): DebugNode {
    const { reader, metadata } = this.#context;
    const { start, name } = reader;
    const isReference = reader.is("metadata") && reader.isNumbered;
    skipMetadata(this.#context);
    if (!isReference) return this.#nodeAt(start, reader.previousEnd);
    if (!this.#numbered.has(name)) {
      const definition = metadata.get(name);
      const node = definition && this.#nodeAt(reader.source.indexOf("=", definition.start) + 1, definition.end);
      this.#numbered.set(name, node ?? new DebugNode(() => undefined));
    }
    return this.#numbered.get(name)!;
  }

  #nodeAt(start: number, end: number): DebugNode {
    const { reader } = this.#context;
    return new DebugNode(() =>
      reader.lookAhead(() => {
        reader.seek(start, end);
        return unlessMalformed(() => this.#readContents());
      }),
    );
  }

  #readContents(): NodeContents {
    const { reader } = this.#context;
    reader.acceptWord("distinct");
    const kind = reader.accept("!") ? "" : reader.expectName("metadata", "a node");
    const fields = new Map<string, Field>();
    const items: Field[] = [];
    reader.expect(kind ? "(" : "{");
    reader.list(kind ? ")" : "}", () => {
      if (reader.is("label")) fields.set(reader.expectName("label", "a field"), this.#readField());
      else items.push(this.#readField());
    });
    return { kind, fields, items };
  }

  #readField(): Field {
    const { reader } = this.#context;
    if (reader.is("metadata") || reader.is("!") || reader.isWord("distinct")) return this.read();
    if (reader.is("string")) return reader.expectName("string", "a string");
    const { start } = reader;
    while (!reader.is(",") && !reader.is(")") && !reader.is("}") && !reader.is("end")) {
      if (reader.is("(")) reader.skipGroup();
      else reader.advance();
    }
    return reader.textSince(start);
  }
}
