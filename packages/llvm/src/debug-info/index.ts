// Debug information, read from the text only when the debugger asks, and then only the nodes that it needs.
import {
  type DataLayout,
  type DebugInfo,
  type DebugLocation,
  type DebugScope,
  type DebugSymbol,
  type DebugVariable,
  type IrFunction,
  indexBy,
} from "@phiddle/ir";
import { ParseContext } from "../parser/context.ts";
import { LLVM } from "../parser/module.ts";
import { outline } from "../parser/outline.ts";
import { Reader } from "../parser/tokens/reader.ts";
import { type DebugNode, DebugNodes, MAX_CHAIN, unlessMalformed } from "./nodes.ts";
import { FunctionRecords, type WrittenRecord } from "./records.ts";
import { DebugTypes } from "./types.ts";

const SCOPES = new Set(["DISubprogram", "DILexicalBlock", "DILexicalBlockFile"]);

type Scope = DebugScope & { readonly variables: DebugVariable[] };

/** The scopes of one function, with a copy for each call that was inlined. */
class Scopes {
  readonly #byCall = new Map<DebugNode | undefined, Map<DebugNode, Scope>>();

  locationOf(node: DebugNode | undefined, depth = 0): DebugLocation | undefined {
    const scope = node && this.scopeOf(node.node("scope"), node.node("inlinedAt"), depth);
    return scope && { line: node.count("line") || undefined, scope };
  }

  scopeOf(node: DebugNode | undefined, call: DebugNode | undefined, depth = 0): Scope | undefined {
    if (!node || !SCOPES.has(node.kind) || depth > MAX_CHAIN) return undefined;
    const scopes = this.#byCall.get(call) ?? new Map<DebugNode, Scope>();
    this.#byCall.set(call, scopes);
    if (!scopes.has(node)) {
      const isFunction = node.kind === "DISubprogram";
      const parent = isFunction ? undefined : this.scopeOf(node.node("scope"), call, depth + 1);
      scopes.set(node, {
        function: parent?.function ?? node.text("name"),
        file: node.node("file")?.text("filename") ?? parent?.file ?? "",
        parent,
        inlinedAt: isFunction ? this.locationOf(call, depth + 1) : parent?.inlinedAt,
        variables: [],
      });
    }
    return scopes.get(node);
  }
}

function outermostScope(scope: DebugScope): DebugScope {
  const outer = scope.inlinedAt?.scope ?? scope.parent;
  return outer ? outermostScope(outer) : scope;
}

class LlvmDebugInfo implements DebugInfo {
  readonly #context: ParseContext;
  readonly #nodes: DebugNodes;
  readonly #types: DebugTypes;
  readonly #locations = new Map<IrFunction, Map<number, DebugLocation>>();
  readonly #globals = new Map<string, DebugSymbol | undefined>();

  constructor(text: string, layout: DataLayout) {
    const reader = new Reader(text);
    reader.addressSpaces = layout.addressSpaces;
    this.#context = new ParseContext(reader, outline(reader), layout, LLVM, () => true);
    this.#nodes = new DebugNodes(this.#context);
    this.#types = new DebugTypes(8 * layout.pointerSize);
  }

  locationsIn(fn: IrFunction): ReadonlyMap<number, DebugLocation> {
    if (!this.#locations.has(fn)) this.#locations.set(fn, fn.extent ? this.#readFunction(fn) : new Map());
    return this.#locations.get(fn)!;
  }

  global(name: string): DebugSymbol | undefined {
    if (!this.#globals.has(name))
      this.#globals.set(
        name,
        unlessMalformed(() => this.#readGlobal(name)),
      );
    return this.#globals.get(name);
  }

  #symbolOf(variable: DebugNode): DebugSymbol {
    const line = variable.count("line") || undefined;
    return { name: variable.text("name"), type: this.#types.of(variable.node("type")), line };
  }

  /** A global that the optimiser has split or shrunk has an expression, and is no longer the source's variable. */
  #readGlobal(name: string): DebugSymbol | undefined {
    const { reader, symbols } = this.#context;
    const entity = symbols.get(name);
    if (!entity) return undefined;
    reader.seek(entity.start, entity.end);
    while (!reader.is("end") && reader.text !== "!dbg") reader.advance();
    if (!reader.accept("metadata")) return undefined;
    const attached = this.#nodes.read();
    const variable = attached.node("var");
    return variable?.text("name") && !attached.node("expr")?.words.length ? this.#symbolOf(variable) : undefined;
  }

  /** An instruction with no `!dbg` has no line, and stays in the scope of the one before it in its block. */
  #readFunction(fn: IrFunction): Map<number, DebugLocation> {
    const written = new FunctionRecords(this.#context, this.#nodes, fn);
    const scopes = new Scopes();
    this.#addVariables(written, scopes);
    const known = new Map([...written.locations].map(([inst, node]) => [inst, scopes.locationOf(node)]));
    const first = [...known.values()].find((location) => location);
    const locations = new Map<number, DebugLocation>();
    if (!first) return locations;
    for (const block of fn.blocks) {
      let scope = outermostScope(first.scope);
      for (const inst of block.instructions()) {
        scope = known.get(inst)?.scope ?? scope;
        locations.set(inst.id, { line: known.get(inst)?.line, scope });
      }
    }
    return locations;
  }

  #addVariables(written: FunctionRecords, scopes: Scopes): void {
    const scopeOf = ({ variable, location, inst }: WrittenRecord): Scope | undefined =>
      scopes.scopeOf(variable.node("scope"), (location ?? written.locations.get(inst))?.node("inlinedAt"));
    let id = 0;
    for (const [scope, inScope] of indexBy(written.records, scopeOf)) {
      for (const [node, records] of indexBy(inScope, ({ variable }) => variable)) {
        if (!node.text("name")) continue;
        const argument = node.count("arg");
        scope?.variables.push({ ...this.#symbolOf(node), id: id++, argument, records: written.resolve(records) });
      }
    }
  }
}

export const readDebugInfo = (text: string, layout: DataLayout): DebugInfo | undefined =>
  text.includes("!DI") ? new LlvmDebugInfo(text, layout) : undefined;
