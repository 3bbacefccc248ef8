// `prepare`: lowers a source module to the core IR that the optimiser and both engines accept. It copies only what the
// roots reach, and runs each function through the rewrites of this folder, in the order of `#lower`.
//
//   %old = atomicrmw add ptr %p, i32 1     =>     %old = load i32, ptr %p; store (add %old, 1), ptr %p
//   call i32 @llvm.bswap.i32(i32 %x)       =>     a call of a hidden function of shifts and masks
//
// What cannot run becomes an `unsupported` stop, which fails only a run that reaches it.
import { removeUnreachableBlocks } from "../analysis/order.ts";
import { type Constant, isConstant, partsOf } from "../constants.ts";
import { Fault, throwIfInvalid } from "../diagnostics.ts";
import { cloneFunction } from "../edit/clone.ts";
import { type IrFunction, Module } from "../module.ts";
import { lowerAssumeBundles } from "./assume-bundles.ts";
import { lowerAtomics } from "./atomics.ts";
import { ConstantResolver, lowerAddressCasts, lowerConstantOperands } from "./constants.ts";
import { isolateEntry, lowerTerminators } from "./control-flow.ts";
import { flushDenormals } from "./denormals.ts";
import { IntrinsicLowering } from "./intrinsics/lowering.ts";
import { markParallelLoops } from "./parallel-loops.ts";
import { addStructors } from "./structors.ts";
import { checkValueSizes, stopAtUnsupported } from "./unsupported.ts";
import { layoutWithVaList, lowerVaArgs } from "./varargs.ts";

class Preparation {
  readonly module: Module;
  readonly #source: Module;
  readonly #resolver: ConstantResolver;
  readonly #intrinsics: IntrinsicLowering;
  /** A worklist: it grows while it is iterated. */
  readonly #reached: Set<string>;

  constructor(source: Module, roots: readonly string[], isLinked: (name: string) => boolean) {
    this.module = new Module(layoutWithVaList(source));
    this.#source = source;
    this.#resolver = new ConstantResolver(source, isLinked);
    this.#intrinsics = new IntrinsicLowering(source, this.module);
    this.#reached = new Set(roots);
  }

  run(): void {
    for (const fn of addStructors(this.#source, this.module)) this.#lower(fn);
    for (const name of this.#reached) {
      if (this.module.functions.has(name)) continue;
      const fn = this.#source.functions.get(name);
      throwIfInvalid(fn?.error);
      if (fn) this.#lower(cloneFunction(fn, this.module));
      else this.#addVariable(name);
    }
  }

  #addVariable(name: string): void {
    const variable = this.#source.variables.get(name);
    if (!variable) throw new Fault("invalid", `there is no function or variable named '@${name}'`);
    throwIfInvalid(variable.error);
    const initializer = variable.initializer && this.#resolver.resolve(variable.initializer);
    this.module.variables.set(name, { ...variable, initializer });
    if (initializer) this.#reach(initializer);
  }

  #lower(fn: IrFunction): void {
    if (!fn.hasBody) return;
    checkValueSizes(fn);
    isolateEntry(fn);
    lowerConstantOperands(fn, this.#resolver);
    lowerTerminators(fn);
    lowerAssumeBundles(fn);
    flushDenormals(fn);
    this.#intrinsics.lower(fn);
    stopAtUnsupported(fn, this.#source);
    // So that what only a landing pad names is not taken for an input of the run.
    removeUnreachableBlocks(fn);
    lowerAtomics(fn);
    lowerVaArgs(fn);
    lowerAddressCasts(fn);
    markParallelLoops(fn);
    for (const inst of fn.instructions()) {
      for (const operand of inst.operands) if (isConstant(operand)) this.#reach(operand);
    }
  }

  #reach(constant: Constant): void {
    if (constant.kind === "symbol") this.#reached.add(constant.name);
    for (const part of partsOf(constant)) this.#reach(part);
  }
}

/**
 * Copies what the roots reach, keeping the ids of values and blocks. The copy has only core operations, no aliases, and
 * no expression as an operand. What cannot run has become an `unsupported` stop. Throws the error of anything reached.
 * A weak symbol becomes null, unless it `isLinked`.
 */
export function prepare(
  source: Module,
  roots: readonly string[],
  isLinked: (name: string) => boolean = () => true,
): Module {
  const preparation = new Preparation(source, roots, isLinked);
  preparation.run();
  return preparation.module;
}
