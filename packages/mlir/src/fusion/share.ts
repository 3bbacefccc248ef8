// Makes ops that repeat, as the layers of a network do, call one outlined function, so that it is optimised only once.
import { type Instruction, type IrFunction, loopsOf, type Module, symbolConstant } from "@phiddle/ir";

/** A check's message names the op's operands, but the optimiser keeps no check in a loop. */
function describe(inst: Instruction): string {
  const { id, op, type, flags, predicate, elementType, indices, align, operands, targets, block } = inst;
  const text = inst.text && !loopsOf(block.fn).around(block) ? inst.text : "";
  const uses = [...operands, ...targets].map((used) => used.id);
  return [block.id, id, op, type.id, flags, predicate, elementType.id, align, indices, "of", uses, text].join();
}

/** An outlined function is added before any that calls it. */
export function shareOutlinedFunctions(module: Module): void {
  const firsts = new Map<string, IrFunction>();
  const replacements = new Map<IrFunction, IrFunction>();
  const definitions = module.definitions();
  const redirect = (fn: IrFunction): void => {
    for (const inst of fn.instructions()) {
      const replacement = inst.callee && replacements.get(inst.callee);
      if (replacement) inst.setOperand(0, symbolConstant(replacement.name));
    }
  };
  for (const fn of definitions.filter(({ isHidden }) => isHidden)) {
    redirect(fn);
    const key = [fn.type.id, ...fn.instructions().map(describe)].join(";");
    if (firsts.has(key)) replacements.set(fn, firsts.get(key)!);
    else firsts.set(key, fn);
  }
  for (const fn of definitions) if (!fn.isHidden) redirect(fn);
}
