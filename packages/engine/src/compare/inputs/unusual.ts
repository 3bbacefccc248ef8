// Inputs that LLVM's rules allow but callers seldom give: poison, and pointers that are null, misaligned or into one buffer.
import type { Facts } from "@phiddle/ir";
import { allowsNull } from "../../infer/hints.ts";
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
    if (place !== "scalar" && place !== "vector") return [];
    const lane = dice.between(0, initial.length - 1);
    const apply = ({ filling }: Sample): Inputs => form.fill(filling.with(index, filling[index]!.with(lane, "poison")));
    return [{ condition: `${place === "vector" ? `${name}[${lane}]` : name} is poison`, apply }];
  });
}

/** With one more element, at its start or its end. */
function lengthened(buffer: BufferValue, where: "start" | "end"): BufferValue {
  const { dtype, data } = buffer;
  const longer = data?.toSpliced(where === "start" ? 0 : data.length, 0, dtype === "i1" || 1);
  return { ...buffer, shape: [elementCount(buffer.shape) + 1], data: longer };
}

/** A parameter that the request leaves open, and that gets a buffer. */
interface Pointer {
  readonly id: number;
  readonly name: string;
  readonly facts: Facts;
  readonly elementSize: number;
}

function pointersOf({ form }: Sample, { signature }: Side): Pointer[] {
  return parametersOf(signature).flatMap(({ name }, id) => {
    const value = form.template.args[id];
    if (!isBuffer(value) || value.offset || form.anchors.has(value) || !form.slots.some((slot) => slot.name === name))
      return [];
    return [
      { id, name, facts: signature.params[id]!.facts, elementSize: dtypeSize(value.dtype, signature.module.layout) },
    ];
  });
}

/** It changes nothing where the sample has null in place of the buffer. */
function changing(
  { id }: Pointer,
  change: (buffer: BufferValue, args: Inputs["args"]) => Inputs["args"],
): Twist["apply"] {
  return ({ form, filling }) => {
    const { args, globals } = form.fill(filling);
    const buffer = args[id];
    return { globals, args: isBuffer(buffer) ? change(buffer, args) : args };
  };
}

function nullTwist(pointer: Pointer): Twist {
  return { condition: `${pointer.name} is null`, apply: changing(pointer, (_, args) => args.with(pointer.id, "null")) };
}

function misalignedTwist(pointer: Pointer, dice: Dice): Twist {
  const { id, name, elementSize } = pointer;
  const offset = dice.pick([1, elementSize]);
  return {
    condition: `${name} has an alignment of only ${offset}`,
    apply: changing(pointer, (buffer, args) => args.with(id, { ...lengthened(buffer, "start"), offset })),
  };
}

function overlapTwists(pointers: readonly Pointer[], dice: Dice): Twist[] {
  const shared = pointers.filter(({ facts }) => !facts.noalias && !facts.byval && !facts.sret);
  if (shared.length < 2) return [];
  const host = dice.pick(shared);
  const guest = dice.pick(shared.filter((other) => other !== host));
  const offset = dice.pick([0, host.elementSize]);
  const apply = changing(host, (buffer, args) =>
    args.with(host.id, offset ? lengthened(buffer, "end") : buffer).with(guest.id, { arg: host.id, offset }),
  );
  return [{ condition: `${guest.name} and ${host.name} overlap`, apply }];
}

/** MLIR's passes assume none of these, so there every pair would have a caveat. */
export function chooseTwist(sample: Sample, side: Side, dice: Dice): Twist | undefined {
  if (side.signature.source) return undefined;
  const pointers = pointersOf(sample, side);
  const odd = [
    ...pointers.filter(({ facts }) => allowsNull(facts)).map(nullTwist),
    ...pointers.filter(({ facts }) => !facts.byval && !facts.sret).map((pointer) => misalignedTwist(pointer, dice)),
  ];
  const kinds = [poisonTwists(sample, dice), overlapTwists(pointers, dice), odd].filter(({ length }) => length > 0);
  return kinds.length > 0 ? dice.pick(dice.pick(kinds)) : undefined;
}
