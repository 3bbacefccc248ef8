// Loops that the source does not spell out.
import { Flag, I64, type Builder, type Value } from "@phiddle/ir";
import { index } from "./buffer.ts";

/** Runs `body` for each index below `count`, and gives the carried values after the last. */
export function repeat(
  b: Builder,
  count: Value,
  initial: readonly Value[],
  body: (position: Value, carried: readonly Value[]) => readonly Value[],
  name = "i",
): readonly Value[] {
  const before = b.block;
  const [header, inside] = [b.fn.addBlock(`for.${name}`), b.fn.addBlock(`body.${name}`)];
  const after = b.fn.createBlock(`after.${name}`);
  b.jump(header);
  b.moveTo(header);
  const position = b.phi(I64, [[index(0), before]]);
  position.name = name;
  const carried = initial.map((value) => b.phi(value.type, [[value, before]]));
  b.branch(b.compare("slt", position, count), inside, after);
  b.moveTo(inside);
  body(position, carried).forEach((next, which) => carried[which]!.addIncoming(next, b.block));
  position.addIncoming(b.binary("add", position, index(1), Flag.nsw | Flag.nuw), b.block);
  b.jump(header);
  b.fn.blocks.push(after);
  b.moveTo(after);
  return carried;
}

/** Runs `body` for each point of a shape, in row-major order. `names` are those of the loops. */
export function forEachPoint(
  b: Builder,
  sizes: readonly Value[],
  body: (subscripts: readonly Value[]) => void,
  names: readonly string[] = [],
): void {
  const nest = (outer: readonly Value[]): Value[] => {
    const size = sizes[outer.length];
    if (size) repeat(b, size, [], (position) => nest([...outer, position]), names[outer.length]);
    else body(outer);
    return [];
  };
  nest([]);
}
