import { Builder, functionType, I1, I32, Module, VOID, type IrFunction } from "../src/index.ts";

/** A function of an `i1` and an `i32`, whose block `n` branches to the none, one or two blocks of `successors[n]`. */
export function functionWithEdges(successors: readonly (readonly number[])[]): IrFunction {
  const fn = new Module().addFunction("f", functionType(VOID, [I1, I32]));
  const blocks = successors.map((_, index) => fn.addBlock(`b${index}`));
  successors.forEach((targets, index) => {
    const condition = targets.length > 1 ? [fn.params[0]!] : [];
    const targetBlocks = targets.map((target) => blocks[target]!);
    new Builder(blocks[index]!).terminate(targets.length > 0 ? "br" : "ret", condition, targetBlocks);
  });
  return fn;
}
