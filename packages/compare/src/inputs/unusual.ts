// Arguments that a signature allows but callers seldom give: poison, and pointers that are null, misaligned, short,
// constant, or into another argument or a global.
import { allowsNull, type Given, givenArgument, memrefOf, parametersOf } from "@phiddle/harness";
import { alignUp, type Attributes, Flag, groupBy, memberCount, memberType, sequence, type Type } from "@phiddle/ir";
import {
  type BufferValue,
  elementCount,
  type Inputs,
  isBuffer,
  type JsonValue,
  referenceText,
} from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import { BUFFER_ALIGN } from "@phiddle/runtime";
import type { Side, Sides } from "../side.ts";
import { anchorsOf, type Domain } from "./form.ts";
import type { Twist, Twister } from "./twists.ts";

/** The buffer for a pointer that was inferred as null because the first function does not use it. */
const SPARE: BufferValue = { dtype: "i8", shape: [16], fill: { kind: "constant", value: 1 } };

/** In bytes, on either side of a pointer into the middle of a buffer. */
const ROOM = BUFFER_ALIGN * 4;

/**
 * Padding the buffers removes undefined behaviour from many samples, so it is drawn this many times as often as other
 * mutations.
 */
const AMID_WEIGHT = 4;

/** Only this many lanes of one argument are mutated. */
const MOST_LANES = 64;

type Args = Inputs["args"];

/** An argument that the request leaves open, or a lane or a member of one. */
export interface Position {
  /** The number of the argument, and then of each member. */
  readonly path: readonly number[];
  readonly name: string;
  readonly type: Type;
  readonly attrs: Attributes;
}

function leavesOf(position: Position): Position[] {
  const { path, name, type, attrs } = position;
  if (!memberType(type, 0)) return type.kind === "struct" ? [] : [position];
  const members = sequence(Math.min(memberCount(type), MOST_LANES));
  return members.flatMap((at) =>
    leavesOf({ path: [...path, at], name: `${name}[${at}]`, type: memberType(type, at)!, attrs }),
  );
}

export function openArguments({ signature }: Side, given: Given): Position[] {
  const all = parametersOf(signature).map(({ name, type }, id) => ({
    path: [id],
    name,
    type,
    attrs: signature.params[id]!.attrs,
  }));
  return all.filter((_, id) => givenArgument(given, id) === undefined);
}

/** The scalars that may be poison. MLIR has none, as its passes assume that arguments are not poison. */
export function poisonable(side: Side, domain: Domain): Position[] {
  const isDefined = ({ noundef, dereferenceable, dereferenceableOrNull, byval }: Attributes): unknown =>
    noundef ?? dereferenceable ?? dereferenceableOrNull ?? byval;
  const open = side.signature.source ? [] : openArguments(side, domain).filter(({ attrs }) => !isDefined(attrs));
  return open
    .flatMap((argument) => leavesOf(argument).slice(0, MOST_LANES))
    .filter(({ name, type }) => !domain.ranges.of(name, type));
}

function withMember(whole: JsonValue, [at, ...rest]: readonly number[], value: JsonValue): JsonValue {
  if (at === undefined) return value;
  return Array.isArray(whole) ? whole.with(at, withMember(whole[at] as JsonValue, rest, value)) : whole;
}

function unusual(
  condition: string,
  positions: readonly Position[],
  change: (args: Args, inputs: Inputs) => Args,
): Twist {
  const apply = (inputs: Inputs): Inputs => ({ ...inputs, args: change(inputs.args, inputs) });
  return { condition, kind: "unusual", targets: positions.map(({ path }) => path[0]!), apply };
}

/** A buffer that other pointers lead into must stay as it is. */
const isFree = (inputs: Inputs, id: number): boolean => !anchorsOf(inputs).has(inputs.args[id]!);

function replacing(position: Position, condition: string, value: JsonValue): Twist {
  const { path } = position;
  return unusual(condition, [position], (args, inputs) =>
    isFree(inputs, path[0]!) ? (withMember(args, path, value) as Args) : args,
  );
}

export const poisonTwist = (position: Position): Twist => replacing(position, `${position.name} is poison`, "poison");

/** The buffer that a pointer argument has, or a spare one if it is null. `undefined` if it must not be changed. */
function bufferAt(inputs: Inputs, { path: [id] }: Position): BufferValue | undefined {
  const value = inputs.args[id!];
  if (value === "null") return SPARE;
  return isBuffer(value) && value.role !== "function" && isFree(inputs, id!) ? value : undefined;
}

function changing(pointer: Position, condition: string, change: (buffer: BufferValue) => BufferValue): Twist {
  return unusual(condition, [pointer], (args, inputs) => {
    const buffer = bufferAt(inputs, pointer);
    return buffer ? args.with(pointer.path[0]!, change(buffer)) : args;
  });
}

/** Flat, with `before` more elements at its start, and `count` in all. */
function resized(buffer: BufferValue, before: number, count: number): BufferValue {
  const { dtype, data } = buffer;
  const filler = dtype === "ptr" ? "null" : dtype === "i1" || 1;
  return { ...buffer, shape: [count], data: data && sequence(count).map((at) => data[at - before] ?? filler) };
}

class Pointers {
  readonly #side: Side;
  /** Overlap is only a caveat where it could break metadata that the interpreter does not check. */
  readonly #overlap: Twist["kind"];

  constructor(side: Side) {
    this.#side = side;
    const instructions = side.program.module.instructions();
    this.#overlap = instructions.some((inst) => inst.attrs.hasFinerTbaa ?? inst.has(Flag.invariant))
      ? "doubtful"
      : "unusual";
  }

  #sizeOf({ dtype }: BufferValue): number {
    return dtypeSize(dtype, this.#side.signature.module.layout);
  }

  #bytesOf(buffer: BufferValue): number {
    return elementCount(buffer.shape) * this.#sizeOf(buffer);
  }

  misaligned(pointer: Position): Twister {
    return (inputs, dice) => {
      const buffer = bufferAt(inputs, pointer);
      if (!buffer || buffer.dtype === "ptr") return undefined;
      const [size, { align = 1 }] = [this.#sizeOf(buffer), pointer.attrs];
      const shift = alignUp(dice.pick([1, size, size, size * dice.between(2, 7), size * dice.between(2, 15)]), align);
      return changing(pointer, `${pointer.name} has an alignment of only ${shift & -shift}`, (old) => {
        const before = Math.ceil(shift / size);
        return { ...resized(old, before, before + elementCount(old.shape)), offset: (old.offset ?? 0) + shift };
      });
    };
  }

  /** Pads each buffer at both ends, so that more addresses are in bounds. */
  amid(pointers: readonly Position[]): Twist {
    const twists = pointers.map((pointer) =>
      changing(pointer, "", (old) => {
        const room = ROOM / this.#sizeOf(old);
        return { ...resized(old, room, elementCount(old.shape) + 2 * room), offset: (old.offset ?? 0) + ROOM };
      }),
    );
    const condition = `${pointers.map(({ name }) => name).join(" and ")} point${pointers.length > 1 ? "" : "s"} into the middle of a larger buffer`;
    const twist = unusual(
      condition,
      pointers,
      (_, inputs) => twists.reduce((all, { apply }) => apply(all), inputs).args,
    );
    return { ...twist, kind: "choice" };
  }

  short(pointer: Position): Twister {
    return (inputs, dice) => {
      const buffer = bufferAt(inputs, pointer);
      if (!buffer || buffer.offset) return undefined;
      const { dereferenceable, dereferenceableOrNull } = pointer.attrs;
      const size = this.#sizeOf(buffer);
      const [least, most] = [
        Math.ceil((dereferenceable ?? dereferenceableOrNull ?? 0) / size),
        elementCount(buffer.shape) - 1,
      ];
      if (least > most) return undefined;
      const count = dice.pick([least, Math.min(least + 1, most), dice.between(least, most), most]);
      const condition = `${pointer.name} points to ${count === 0 ? "no" : `only ${count * size}`} byte${count * size === 1 ? "" : "s"}`;
      return changing(pointer, condition, (old) => resized(old, 0, count));
    };
  }

  overlapping(guest: Position, hosts: readonly Position[]): Twister {
    return (inputs, dice) => {
      const host = dice.pick(hosts);
      const [own, other] = [guest, host].map((pointer) => bufferAt(inputs, pointer));
      if (!own || !other) return undefined;
      const [size, [id]] = [this.#sizeOf(other), host.path as [number]];
      const distance = alignUp(size * dice.pick([0, 0, 0, 1, 1, dice.between(2, 8)]), guest.attrs.align ?? 1);
      const offset = Math.max(own.offset ?? 0, (other.offset ?? 0) + distance);
      const count = Math.max(elementCount(other.shape), Math.ceil((offset + this.#bytesOf(own)) / size));
      const condition = `${guest.name} is ${referenceText({ arg: 0, offset: offset - (other.offset ?? 0) }, [host.name])}`;
      const twist = unusual(condition, [guest, host], (args, now) => {
        const buffer = bufferAt(now, guest) && bufferAt(now, host);
        if (!buffer) return args;
        const whole = count > elementCount(buffer.shape) ? resized(buffer, 0, count) : buffer;
        return args.with(id, whole).with(guest.path[0]!, { arg: id, offset });
      });
      return { ...twist, kind: this.#overlap };
    };
  }

  intoGlobal(pointer: Position, variables: readonly string[]): Twister {
    const { module } = this.#side.program;
    return (inputs, dice) => {
      const [buffer, global] = [bufferAt(inputs, pointer), dice.pick(variables)];
      if (!buffer) return undefined;
      const size = this.#sizeOf(buffer);
      const count = Math.floor(module.layout.allocSize(module.variables.get(global)!.type) / size);
      const reference = { global, offset: size * dice.pick([0, dice.between(0, Math.max(0, count - 1))]) };
      return {
        ...replacing(pointer, `${pointer.name} is ${referenceText(reference)}`, reference),
        kind: this.#overlap,
      };
    };
  }
}

function pointerTwisters([first]: Sides, given: Given): Twister[] {
  const all = openArguments(first, given).filter(({ type }) => type.kind === "ptr");
  const plain = all.filter(({ attrs }) => !attrs.byval && !attrs.sret);
  const shared = plain.filter(({ attrs }) => !attrs.noalias);
  const variables = first.variables.filter((name) => !first.program.module.variables.get(name)!.isInternal);
  const pointers = new Pointers(first);
  const othersOf = (pointer: Position): Position[] => shared.filter((other) => other !== pointer);
  const toFunction =
    (pointer: Position): Twister =>
    ({ args }, dice) => {
      const [value, global] = [args[pointer.path[0]!], dice.pick(first.functions)];
      return isBuffer(value) && value.role === "function"
        ? replacing(pointer, `${pointer.name} is @${global}`, { global })
        : undefined;
    };
  return [
    ...all
      .filter(({ attrs }) => allowsNull(attrs))
      .map((pointer) => () => replacing(pointer, `${pointer.name} is null`, "null")),
    ...(shared.length > 1 ? shared.map((pointer) => pointers.overlapping(pointer, othersOf(pointer))) : []),
    ...(variables.length > 0 ? shared.map((pointer) => pointers.intoGlobal(pointer, variables)) : []),
    ...(first.functions.length > 0 ? plain.map(toFunction) : []),
    ...Array<Twister>(plain.length > 0 ? AMID_WEIGHT : 0).fill(() => pointers.amid(plain)),
    ...plain.flatMap((pointer) => [pointers.misaligned(pointer), pointers.short(pointer)]),
    ...plain
      .filter(({ attrs }) => !attrs.writable)
      .map(
        (pointer) => () =>
          changing(pointer, `${pointer.name} points to a constant`, (buffer) => ({ ...buffer, role: "constant" })),
      ),
  ];
}

/** Two memrefs of one type may be one, although MLIR's passes assume that they are apart. */
function memrefTwisters([first]: Sides, given: Given): Twister[] {
  const ports = parametersOf(first.signature);
  const memrefs = openArguments(first, given).filter(({ path: [id] }) => {
    const memref = memrefOf(ports[id!]!);
    return memref?.kind === "buffer" && !memref.isTensor;
  });
  return memrefs.flatMap((guest, index) =>
    memrefs.slice(0, index).flatMap((host): Twister[] => {
      const {
        name,
        path: [arg],
      } = host;
      if (ports[arg!]!.text !== ports[guest.path[0]!]!.text) return [];
      const twist = unusual(`${guest.name} and ${name} are one memref`, [guest, host], (args, inputs) =>
        isBuffer(args[arg!]) && isFree(inputs, guest.path[0]!) ? args.with(guest.path[0]!, { arg: arg! }) : args,
      );
      return [() => ({ ...twist, kind: "doubtful" })];
    }),
  );
}

export function argumentTwisters(sides: Sides, domain: Domain): Twister[] {
  if (sides[0].signature.source) return sides[1].signature === sides[0].signature ? [] : memrefTwisters(sides, domain);
  const byArgument = groupBy(poisonable(sides[0], domain), ({ path }) => path[0]);
  const poisons = byArgument.map(
    (lanes): Twister =>
      (_, dice) =>
        poisonTwist(dice.pick(lanes)),
  );
  return [...poisons, ...pointerTwisters(sides, domain)];
}
