// What the text of a program says of its allocations: their types, and their names and lines in the source.
import type { EncodedInputs, EntryPoint } from "@phiddle/harness";
import type { Allocation } from "@phiddle/interpreter";
import type { DataType, DebugInfo, DebugSymbol, Instruction, Module } from "@phiddle/ir";
import { isUnsignedDtype, TYPE_OF_DTYPE } from "@phiddle/protocol/buffers";
import { LANGUAGES } from "@phiddle/source";
import { withLength } from "./data.ts";
import { HeapTypes } from "./heap-types.ts";
import { bytesOf, dataTypeOf, filling, fillingWith } from "./ir-types.ts";

export class Catalogue {
  readonly debugInfo: DebugInfo | undefined;
  readonly #module: Module;
  /** The `alloca`s and calls, by where they start in the text. */
  readonly #sites: ReadonlyMap<number | undefined, Instruction>;
  #heapTypes: HeapTypes | undefined;

  constructor({ document, fn, program }: EntryPoint) {
    this.#module = program.module;
    this.debugInfo = LANGUAGES[document.language].readDebugInfo?.(document.text, fn.module.layout);
    const sites = this.#module
      .definitions()
      .flatMap((each) => each.instructions())
      .filter(({ op, origin, type }) => origin && (op === "alloca" || (op === "call" && type.kind === "ptr")));
    this.#sites = new Map(sites.map((site) => [site.origin!.start, site]));
  }

  /** The source's variable that a global is. */
  symbolOf({ kind, name, size }: Allocation): DebugSymbol | undefined {
    const symbol = kind === "variable" || kind === "constant" ? this.debugInfo?.global(name.slice(1)) : undefined;
    return symbol && withLength(symbol.type, size).bits === 8 * size ? symbol : undefined;
  }

  typeOf(allocation: Allocation, { buffers }: EncodedInputs): DataType {
    const { kind, name, size, origin } = allocation;
    const { layout, variables } = this.#module;
    const site = this.#sites.get(origin?.start);
    const variable = kind === "variable" || kind === "constant" ? variables.get(name.slice(1)) : undefined;
    if (variable) return this.symbolOf(allocation)?.type ?? dataTypeOf(variable.type, layout);
    if (kind === "stack" && site?.op === "alloca") return fillingWith(site.elementType, size, layout);
    if (kind === "heap" && site) return (this.#heapTypes ??= new HeapTypes(this.#module)).of(site, size);
    const dtype = kind === "buffer" && buffers.find((buffer) => buffer.name === name)?.dtype;
    if (!dtype) return bytesOf(size);
    const element = dataTypeOf(TYPE_OF_DTYPE[dtype], layout);
    const signed = element.kind === "scalar" ? { ...element, isUnsigned: isUnsignedDtype(dtype) } : element;
    return filling(signed, size, 8 * layout.allocSize(TYPE_OF_DTYPE[dtype]));
  }
}

const catalogues = new WeakMap<EntryPoint, Catalogue>();

export function catalogueOf(entryPoint: EntryPoint): Catalogue {
  if (!catalogues.has(entryPoint)) catalogues.set(entryPoint, new Catalogue(entryPoint));
  return catalogues.get(entryPoint)!;
}
