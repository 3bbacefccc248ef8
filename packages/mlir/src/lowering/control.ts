// Control flow that the source does not spell out: the loops of outlined functions, and the conjunction of conditions.
import { boolConstant, type Builder, Flag, I64, type Value } from "@phiddle/ir";
import { index } from "./memory/buffer.ts";

/** Runs `body` for each index below `count`, and gives the carried values after the last. */
export function repeat(
  b: Builder,
  count: Value,
  initial: readonly Value[],
  body: (position: Value, carried: readonly Value[]) => readonly Value[],
): readonly Value[] {
  const before = b.block;
  const [header, inside, after] = [b.fn.addBlock("loop"), b.fn.addBlock("body"), b.fn.addBlock("done")];
  b.jump(header);
  b.moveTo(header);
  const position = b.phi(I64, [[index(0), before]]);
  const carried = initial.map((value) => b.phi(value.type, [[value, before]]));
  b.branch(b.compare("slt", position, count), inside, after);
  b.moveTo(inside);
  body(position, carried).forEach((next, which) => carried[which]!.addIncoming(next, b.block));
  position.addIncoming(b.binary("add", position, index(1), Flag.nsw | Flag.nuw), b.block);
  b.jump(header);
  b.moveTo(after);
  return carried;
}

/** Runs `body` for each point of a shape, in row-major order. */
export function forEachPoint(b: Builder, sizes: readonly Value[], body: (subscripts: readonly Value[]) => void): void {
  const nest = (outer: readonly Value[]): Value[] => {
    const size = sizes[outer.length];
    if (size) repeat(b, size, [], (position) => nest([...outer, position]));
    else body(outer);
    return [];
  };
  nest([]);
}

export function allOf(b: Builder, [first = boolConstant(true), ...rest]: readonly Value[]): Value {
  return rest.reduce((all, condition) => b.binary("and", all, condition), first);
}
