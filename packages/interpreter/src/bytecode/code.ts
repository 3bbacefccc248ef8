// The bytecode of one module. It grows a function at a time, and is shared by all runs, as it holds no address.
import { Fault, type Instruction, type IrFunction, type Module, type Value } from "@phiddle/ir";
import { findHostFunction, type HostFunction } from "@phiddle/runtime";
import { ValueShapes } from "../values/shapes.ts";
import { TaintTable } from "../values/taints.ts";
import type { HelperPlan } from "./helper-plans.ts";
import { SITE_SHIFT } from "./opcodes.ts";

export interface CompiledFunction {
  readonly fn: IrFunction;
  /** The first word of each value's register in the frame, by the value's id. */
  readonly slots: Int32Array;
  /** For each value whose register an insertion reuses in place, that insertion. */
  readonly overwrites: ReadonlyMap<Value, Instruction>;
  /** The register that points at the variadic arguments. */
  readonly varargSlot: number;
  /** The counter of each block's first edge, by the block's id; those of its other edges follow. */
  readonly counters: Int32Array;
  readonly entryCounter: number;
}

/** The IR instruction behind a group of operations, for the general path to run if one of them bails out. */
export interface BytecodeSite {
  /** Its index in `Bytecode.sites`. */
  readonly index: number;
  /** Whether to run the instruction, or to check its result against its attributes. */
  readonly task: "run" | "check";
  readonly inst: Instruction;
  readonly owner: CompiledFunction;
  /** The `pc` after its operations. */
  next: number;
  /** For a terminator, the `pc` of each of its `edge` operations. */
  readonly edges: number[];
  /** What a helper should try before the general path. */
  plan: HelperPlan | undefined;
}

export class Bytecode {
  readonly module: Module;
  readonly shapes: ValueShapes;
  readonly taints = new TaintTable();
  /** Functions come first. The pointer to symbol `n` is in slot `n` of the register file. */
  readonly symbols = new Map<string, number>();
  readonly functions: readonly IrFunction[];
  readonly compiled = new Map<IrFunction, CompiledFunction>();
  /** By symbol: where a function starts, or 0 if it is not compiled; and the size of its frame. */
  readonly entries: Int32Array;
  readonly frameSizes: Int32Array;
  readonly sites: BytecodeSite[] = [];
  words = new Int32Array(256);
  length = 1;
  counterCount = 0;
  /** The largest frame among the functions compiled so far, in words. */
  largestFrame = 0;
  readonly #hostFunctions = new Map<IrFunction, HostFunction | undefined>();

  constructor(module: Module) {
    this.module = module;
    this.shapes = new ValueShapes(module.layout);
    for (const name of [...module.functions.keys(), ...module.variables.keys()]) {
      this.symbols.set(name, this.symbols.size);
    }
    this.functions = [...module.functions.values()];
    this.entries = new Int32Array(module.functions.size);
    this.frameSizes = new Int32Array(module.functions.size);
  }

  append(...words: number[]): void {
    if (this.length + words.length > this.words.length) {
      const grown = new Int32Array(2 * this.words.length);
      grown.set(this.words);
      this.words = grown;
    }
    for (const word of words) this.words[this.length++] = word;
  }

  /** Returns the header bits that name the site. */
  addSite(site: BytecodeSite): number {
    if (this.sites.length >= 2 ** (32 - SITE_SHIFT)) throw new Fault("limit", "the program has too many instructions");
    return (this.sites.push(site) - 1) << SITE_SHIFT;
  }

  hostFunction(fn: IrFunction): HostFunction | undefined {
    if (!this.#hostFunctions.has(fn)) this.#hostFunctions.set(fn, findHostFunction(fn.name));
    return this.#hostFunctions.get(fn);
  }

  siteAt(pc: number): BytecodeSite {
    return this.sites[this.words[pc]! >>> SITE_SHIFT]!;
  }
}

const cache = new WeakMap<Module, Bytecode>();

/** The module must not change once it has run. */
export function codeOf(module: Module): Bytecode {
  if (!cache.has(module)) cache.set(module, new Bytecode(module));
  return cache.get(module)!;
}
