// What the functions of a module share: static data, the function table, and the sites where a run may end. Each is
// added when it is first needed. Memory holds an unused gap, then static data, the stack, and the caller's region.
import { alignUp, OWN_PREFIX } from "@phiddle/ir";
import type { Constant, FaultStatus, IrFunction, Module, Origin } from "@phiddle/ir";
import { findHostFunction, LIMITS, outOfMemory, unknownCalleeText, writeConstant } from "@phiddle/runtime";
import { signatureOf } from "./abi.ts";
import type { Segment } from "./encode/segments.ts";
import { FIRST_ADDRESS } from "./machine/code.ts";
import type { WasmSignature } from "./machine/opcodes.ts";
import { addressesTaken, mayHaveLongPointers } from "./pointer-uses.ts";

export const STACK_POINTER = "__stack_pointer";
export const STACK_LIMIT = "__stack_limit";
export const HEAP_BASE = "__heap_base";
/** Holds the number of the last site that was reached. */
export const SITE = "__site";
/** The global that holds an external variable's address, which the caller may change. */
export const externalGlobal = (name: string): string => `@${name}`;

/** A function's address is its slot in the table, shifted. C++ tells member pointers apart by their low bits. */
export const SLOT_SHIFT = 4;

/** A place where a run may end: a stop, or with no `status` a call to the host. */
export interface StopSite {
  readonly origin: Origin | undefined;
  readonly status?: FaultStatus;
  readonly message?: string;
  /** Where a failed check has left the integers that its message quotes. */
  readonly quoted?: readonly { readonly address: number; readonly bits: number }[];
}

export interface DataExtent {
  readonly address: number;
  readonly size: number;
}

export const isHostFunction = (fn: IrFunction): boolean => !fn.hasBody && findHostFunction(fn.name) !== undefined;

/** A plain loop, as `findLastIndex` takes seconds over a large table that is mostly zeros. */
function lengthWithoutZeros(bytes: Uint8Array): number {
  let { length } = bytes;
  while (length > 0 && bytes[length - 1] === 0) length--;
  return length;
}

export class Symbols {
  readonly module: Module;
  /** If so, pointers keep all 64 bits in arithmetic, in comparisons and in every call but one to the host. */
  readonly hasLongPointers: boolean;
  /** Those that are needed so far. */
  readonly functions = new Set<IrFunction>();
  /** Those whose address is taken. */
  readonly variadicHosts: readonly IrFunction[];
  readonly slots = new Map<string, number>();
  readonly variables = new Map<string, DataExtent>();
  readonly segments: Segment[] = [];
  /** The pointers to external variables in static data. */
  readonly relocations: { at: number; symbol: string }[] = [];
  readonly sites: StopSite[] = [{ origin: undefined }];
  dataEnd = FIRST_ADDRESS;
  frameBytes = 0;
  readonly #constants = new Map<Constant, number>();
  readonly #unwritten: { address: number; constant: Constant }[] = [];

  /** The functions that may be called from where their names are not known. */
  readonly #escaping: Set<string>;

  constructor(module: Module, exported: readonly IrFunction[]) {
    this.module = module;
    this.hasLongPointers = mayHaveLongPointers(module);
    this.#escaping = addressesTaken(module);
    const taken = [...this.#escaping].flatMap((name) => module.functions.get(name) ?? []);
    this.variadicHosts = taken.filter((fn) => isHostFunction(fn) && fn.type.variadic);
    for (const fn of exported) {
      this.functions.add(fn);
      this.#escaping.add(fn.name);
    }
  }

  signature(fn: IrFunction): WasmSignature {
    if (this.hasLongPointers) return signatureOf(fn.type, !isHostFunction(fn));
    return signatureOf(fn.type, this.module.layout.pointerSize === 8 && fn.hasBody && !this.#escaping.has(fn.name));
  }

  /** The size of the variables that are not inputs. */
  get definedBytes(): number {
    return [...this.variables].reduce((sum, [name, { size }]) => sum + (this.isExternal(name) ? 0 : size), 0);
  }

  /** A host function's C name. One that we declared keeps our prefix only if the program has its own of that name. */
  importName({ name }: IrFunction): string {
    const plain = name.startsWith(OWN_PREFIX) ? name.slice(OWN_PREFIX.length) : name;
    return this.module.functions.has(plain) ? name : plain;
  }

  site(site: StopSite): number {
    return this.sites.push(site) - 1;
  }

  isExternal(name: string): boolean {
    const variable = this.module.variables.get(name);
    return variable !== undefined && !variable.initializer;
  }

  addressOf(name: string): number {
    const variable = this.module.variables.get(name);
    if (!variable) return this.#slotOf(this.module.functions.get(name)!) << SLOT_SHIFT;
    if (!this.variables.has(name)) {
      const size = this.module.layout.allocSize(variable.type);
      this.variables.set(name, { address: this.reserve(size, variable.align, variable.initializer), size });
    }
    return this.variables.get(name)!.address;
  }

  #slotOf(fn: IrFunction): number {
    this.functions.add(fn);
    if (!this.slots.has(fn.name)) this.slots.set(fn.name, this.slots.size + 1);
    return this.slots.get(fn.name)!;
  }

  addressOfConstant(constant: Constant): number {
    const size = this.module.layout.allocSize(constant.type);
    if (!this.#constants.has(constant)) this.#constants.set(constant, this.reserve(size, 1, constant));
    return this.#constants.get(constant)!;
  }

  /** Static data, which is zero unless a constant is given. */
  reserve(size: number, align = 1, constant?: Constant): number {
    const address = alignUp(this.dataEnd, Math.max(align, 16));
    // The spare byte keeps the end of one apart from the start of the next.
    this.dataEnd = address + size + 1;
    if (this.dataEnd > FIRST_ADDRESS + LIMITS.memoryBytes) throw outOfMemory();
    if (constant && constant.kind !== "zero") this.#unwritten.push({ address, constant });
    return address;
  }

  /** Writes the initialisers that are due, which may need more functions and variables. */
  writeData(): void {
    const { layout } = this.module;
    for (let next = this.#unwritten.pop(); next; next = this.#unwritten.pop()) {
      const { address, constant } = next;
      const bytes = new Uint8Array(layout.allocSize(constant.type));
      const { pointers } = writeConstant(constant, layout, bytes, (symbol) => this.addressOf(symbol));
      this.segments.push({ address, bytes: bytes.subarray(0, lengthWithoutZeros(bytes)) });
      for (const { at, symbol } of pointers) {
        if (this.isExternal(symbol)) this.relocations.push({ at: address + at, symbol });
      }
    }
  }
}

export function unknownCallee({ name }: IrFunction, origin: Origin | undefined): StopSite {
  return { status: "unsupported", message: unknownCalleeText(name), origin };
}
