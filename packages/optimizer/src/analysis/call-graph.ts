// The call graph. Any mention of a function counts as an edge, so taking its address does too.
import { CONSTRUCTORS, DESTRUCTORS, loopsOf, partsOf } from "@phiddle/ir";
import type { Constant, IrFunction, Module } from "@phiddle/ir";

/** The symbols in some constants, once for each mention. */
function symbolsIn(constants: readonly Constant[]): string[] {
  const names: string[] = [];
  const work = [...constants];
  for (let constant = work.pop(); constant; constant = work.pop()) {
    if (constant.kind === "symbol") names.push(constant.name);
    for (const part of partsOf(constant)) if (part.kind !== "int" && part.kind !== "float") work.push(part);
  }
  return names;
}

function symbolsUsedBy(fn: IrFunction): string[] {
  const constants: Constant[] = [];
  for (const inst of fn.instructions()) {
    for (const operand of inst.operands) {
      if (operand.kind === "symbol" || operand.kind === "list") constants.push(operand);
    }
  }
  return symbolsIn(constants);
}

/**
 * The names of all that is reachable from the roots, the variables' initialisers, the constructors and the destructors.
 */
export function reachableFunctions(module: Module, roots: readonly string[]): Set<string> {
  const initializers = [...module.variables.values()].flatMap((variable) => variable.initializer ?? []);
  const reached = new Set([...roots, CONSTRUCTORS, DESTRUCTORS, ...symbolsIn(initializers)]);
  for (const name of reached) {
    const fn = module.functions.get(name);
    if (fn) for (const symbol of symbolsUsedBy(fn)) reached.add(symbol);
  }
  return reached;
}

export class CallGraph {
  /** The definitions, each after those that it refers to, but for cycles. */
  readonly calleesFirst: IrFunction[] = [];
  readonly #mentions = new Map<string, number>();
  readonly #heights = new Map<string, number>();
  readonly #cycleHeads = new Set<IrFunction>();
  #repeated: Set<IrFunction> | undefined;

  constructor(module: Module) {
    const state = new Map<IrFunction, "open" | "closed">();
    const stack: { fn: IrFunction; symbols: string[]; pending: string[] }[] = [];
    const enter = (fn: IrFunction | undefined): void => {
      if (!fn?.hasBody) return;
      if (state.get(fn) === "open") this.#cycleHeads.add(fn);
      if (state.has(fn)) return;
      state.set(fn, "open");
      const symbols = symbolsUsedBy(fn);
      for (const name of symbols) this.#mentions.set(name, (this.#mentions.get(name) ?? 0) + 1);
      stack.push({ fn, symbols, pending: [...symbols] });
    };
    for (const root of module.definitions()) {
      enter(root);
      for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const name = top.pending.pop();
        if (name !== undefined) enter(module.functions.get(name));
        else {
          state.set(top.fn, "closed");
          const below = top.symbols.reduce((most, symbol) => Math.max(most, this.#heights.get(symbol) ?? 0), 0);
          this.#heights.set(top.fn.name, below + 1);
          this.calleesFirst.push(stack.pop()!.fn);
        }
      }
    }
  }

  mentionsOf(fn: IrFunction): number {
    return this.#mentions.get(fn.name) ?? 0;
  }

  /** The length of the longest chain of calls from the function, ignoring cycles: 1 if it calls nothing. */
  heightOf(fn: IrFunction): number {
    return this.#heights.get(fn.name) ?? 0;
  }

  /** Whether it recurses or is called in a loop, or is called by a function of which this is true. */
  isRepeated(fn: IrFunction): boolean {
    return (this.#repeated ??= this.#findRepeated()).has(fn);
  }

  #findRepeated(): Set<IrFunction> {
    const repeated = new Set(this.#cycleHeads);
    for (const caller of this.calleesFirst.toReversed()) {
      for (const { callee, block } of caller.instructions()) {
        if (callee && (repeated.has(caller) || loopsOf(caller).around(block))) repeated.add(callee);
      }
    }
    return repeated;
  }

  /** True of at least one function in every cycle of calls. */
  headsCycle(fn: IrFunction): boolean {
    return this.#cycleHeads.has(fn);
  }
}
