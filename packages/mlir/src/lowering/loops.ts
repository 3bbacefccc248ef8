// Loops that the source does not spell out, for the bodies of outlined functions.
import { Flag, I64, type Builder, type Value } from "@phiddle/ir";
import { index } from "./buffer.ts";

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
