// `qsort` and `bsearch`. They make the comparisons that glibc makes, so equal elements end up where they do there.
import {
  addHiddenFunction,
  Builder,
  functionType,
  I32,
  I8,
  numberOf,
  OWN_PREFIX,
  PTR,
  VOID,
  zeroOf,
} from "@phiddle/ir";
import type { IrFunction, Module, Value } from "@phiddle/ir";
import { callFree, callMalloc, callThrough, type IrDefinitions, sizeType } from "./definition.ts";

interface SortArguments {
  readonly base: Value;
  readonly count: Value;
  readonly size: Value;
  readonly compare: Value;
}

const elementsOf = ([base, count, size, compare]: readonly Value[]): SortArguments => ({
  base: base!,
  count: count!,
  size: size!,
  compare: compare!,
});

const at = (builder: Builder, base: Value, offset: Value): Value => builder.gep(I8, base, [offset]);
const half = (builder: Builder, value: Value): Value => builder.binary("lshr", value, numberOf(value.type, 1));

/** Merges the sorted runs before and after byte `middle`, by way of `scratch`. */
function merge(builder: Builder, { base, count, size, compare }: SortArguments, middle: Value, scratch: Value): void {
  const copy = (to: Value, from: Value, length: Value): Value => builder.emit("memcpy", VOID, [to, from, length]);
  const end = builder.binary("mul", count, size);
  const [before, loop, done] = [builder.block, builder.fn.addBlock("merge"), builder.fn.addBlock("done")];
  builder.jump(loop);

  builder.moveTo(loop);
  const zero = zeroOf(size.type);
  const left = builder.phi(size.type, [[zero, before]]);
  const right = builder.phi(size.type, [[middle, before]]);
  const filled = builder.phi(size.type, [[zero, before]]);
  const order = callThrough(builder, compare, I32, [at(builder, base, left), at(builder, base, right)]);
  const takesLeft = builder.compare("sle", order, zeroOf(I32));
  copy(at(builder, scratch, filled), at(builder, base, builder.select(takesLeft, left, right)), size);
  const nextLeft = builder.binary("add", left, builder.select(takesLeft, size, zero));
  const nextRight = builder.binary("add", right, builder.select(takesLeft, zero, size));
  const nextFilled = builder.binary("add", filled, size);
  left.addIncoming(nextLeft, loop);
  right.addIncoming(nextRight, loop);
  filled.addIncoming(nextFilled, loop);
  const bothRemain = builder.binary(
    "and",
    builder.compare("ne", nextLeft, middle),
    builder.compare("ne", nextRight, end),
  );
  builder.branch(bothRemain, loop, done);

  // What remains of the right run is already in its place.
  builder.moveTo(done);
  copy(at(builder, scratch, nextFilled), at(builder, base, nextLeft), builder.binary("sub", middle, nextLeft));
  copy(base, scratch, nextRight);
}

function addMergeSort(module: Module): IrFunction {
  const type = functionType(VOID, [PTR, sizeType(module), sizeType(module), PTR, PTR]);
  const fn = addHiddenFunction(module, `${OWN_PREFIX}merge_sort`, type);
  const elements = elementsOf(fn.params);
  const { base, count, size, compare } = elements;
  const scratch = fn.params[4]!;
  const [sorted, split] = [fn.addBlock("sorted"), fn.addBlock("split")];
  const builder = new Builder(fn.entry);
  builder.branch(builder.compare("ult", count, numberOf(count.type, 2)), sorted, split);
  builder.moveTo(sorted).ret();

  const leftCount = half(builder.moveTo(split), count);
  const middle = builder.binary("mul", leftCount, size);
  builder.call(fn, [base, leftCount, size, compare, scratch]);
  builder.call(fn, [at(builder, base, middle), builder.binary("sub", count, leftCount), size, compare, scratch]);
  merge(builder, elements, middle, scratch);
  builder.ret();
  return fn;
}

function qsort(builder: Builder, params: readonly Value[]): undefined {
  const { count, size } = elementsOf(params);
  const scratch = callMalloc(builder, builder.binary("mul", count, size));
  builder.call(addMergeSort(builder.fn.module), [...params, scratch]);
  callFree(builder, scratch);
}

function bsearch(builder: Builder, [key, ...rest]: readonly Value[]): Value {
  const { base, count, size, compare } = elementsOf(rest);
  const { fn, block: entry } = builder;
  const [loop, probe, done] = [fn.addBlock("loop"), fn.addBlock("probe"), fn.addBlock("done")];
  builder.jump(loop);

  builder.moveTo(loop);
  const low = builder.phi(count.type, [[zeroOf(count.type), entry]]);
  const high = builder.phi(count.type, [[count, entry]]);
  builder.branch(builder.compare("ult", low, high), probe, done);

  const middle = half(builder, builder.moveTo(probe).binary("add", low, high));
  const element = at(builder, base, builder.binary("mul", middle, size));
  const order = callThrough(builder, compare, I32, [key!, element]);
  const isBefore = builder.compare("slt", order, zeroOf(I32));
  low.addIncoming(builder.select(isBefore, low, builder.binary("add", middle, numberOf(count.type, 1))), probe);
  high.addIncoming(builder.select(isBefore, middle, high), probe);
  builder.branch(builder.compare("eq", order, zeroOf(I32)), done, loop);

  return builder.moveTo(done).phi(PTR, [
    [zeroOf(PTR), loop],
    [element, probe],
  ]);
}

export const SORTING: IrDefinitions = {
  qsort: { types: (size) => [functionType(VOID, [PTR, size, size, PTR])], build: qsort },
  bsearch: { types: (size) => [functionType(PTR, [PTR, PTR, size, size, PTR])], build: bsearch },
};
