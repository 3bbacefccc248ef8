// Small functions of a given shape, for tests.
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

/** Block 0 branches to 1 and 2, and 1 to 2, whose phi takes `sum` from 0 and `product` from 1. */
export function triangle() {
  const fn = functionWithEdges([[1, 2], [2], []]);
  const [entry, side, join] = [fn.entry, fn.blocks[1]!, fn.blocks[2]!];
  const n = fn.params[1]!;
  const sum = Builder.before(entry.terminator).binary("add", n, n);
  const product = Builder.before(side.terminator).binary("mul", sum, sum);
  const phi = new Builder(join).phi(I32, [
    [sum, entry],
    [product, side],
  ]);
  return { fn, entry, side, join, n, sum, product, phi };
}
