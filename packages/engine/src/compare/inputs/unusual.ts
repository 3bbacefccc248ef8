// Inputs that LLVM's rules allow but callers seldom give: poison arguments, and pointers into one buffer.
import { elementCount, isBuffer, type BufferValue, type Inputs } from "../../protocol/index.ts";
import { dtypeSize } from "../../values/dtypes.ts";
import { parametersOf } from "../../values/ports.ts";
import type { Side } from "../side.ts";
import type { Sample } from "./form.ts";
import type { Dice } from "./numbers.ts";

/** A change that makes an ordinary sample unusual. */
export interface Twist {
  /** Such as `%b is poison`. */
  readonly condition: string;
  readonly apply: (sample: Sample) => Inputs;
}

function poisonTwists({ form }: Sample, dice: Dice): Twist[] {
  return form.slots.flatMap(({ name, place, initial }, index) => {
    if (place === "buffer") return [];
    const lane = dice.between(0, initial.length - 1);
    const apply = ({ filling }: Sample): Inputs => form.fill(filling.with(index, filling[index]!.with(lane, "poison")));
    return [{ condition: `${place === "vector" ? `${name}[${lane}]` : name} is poison`, apply }];
  });
}

/** With one more element, so that a pointer one element into it still has room. */
function lengthened(buffer: BufferValue): BufferValue {
  const { dtype, data } = buffer;
  return { ...buffer, shape: [elementCount(buffer.shape) + 1], data: data && [...data, dtype === "i1" || 1] };
}

function overlapTwists({ form }: Sample, side: Side, dice: Dice): Twist[] {
  const { params, module } = side.signature;
  const names = parametersOf(side.signature).map(({ name }) => name);
  const buffers = params.flatMap(({ id, facts }) => {
    const value = form.template.args[id];
    const isOpen = form.slots.some(({ name }) => name === names[id]) && form.template.args[id + 1] !== "end";
    return isOpen && isBuffer(value) && !facts.noalias && !facts.byval && !facts.sret && !value.offset ? [id] : [];
  });
  if (buffers.length < 2) return [];
  const host = dice.pick(buffers);
  const guest = dice.pick(buffers.filter((id) => id !== host));
  const isShifted = dice.fraction() < 0.5;
  const apply = ({ filling }: Sample): Inputs => {
    const { args, globals } = form.fill(filling);
    const buffer = args[host] as BufferValue;
    const offset = isShifted ? dtypeSize(buffer.dtype, module.layout) : 0;
    return {
      globals,
      args: args.with(host, isShifted ? lengthened(buffer) : buffer).with(guest, { arg: host, offset }),
    };
  };
  return [{ condition: `${names[guest]} and ${names[host]} overlap`, apply }];
}

/** MLIR's passes assume neither, so there every pair would have a caveat. */
export function chooseTwist(sample: Sample, side: Side, dice: Dice): Twist | undefined {
  if (side.signature.source) return undefined;
  const kinds = [poisonTwists(sample, dice), overlapTwists(sample, side, dice)].filter(({ length }) => length > 0);
  return kinds.length > 0 ? dice.pick(dice.pick(kinds)) : undefined;
}
