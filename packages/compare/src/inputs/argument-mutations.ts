// Mutations to arguments that a signature allows but callers seldom give: poison, and pointers that are null,
// misaligned, short, constant, or into another argument or a global.
import { allowsNull, givenArgument, type GivenInputs, memrefOf, parametersOf } from "@phiddle/harness";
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
import type { CompareSide, CompareSides } from "../sides/side.ts";
import type { InputMutation, Mutator } from "./mutations.ts";
import { anchorsOf, type InputDomain } from "./template.ts";

/** The buffer for a pointer that was inferred as null because the first function does not use it. */
const SPARE: BufferValue = { dtype: "i8", shape: [16], fill: { kind: "constant", value: 1 } };

/** In bytes, on either side of a pointer into the middle of a buffer. */
const PADDING = BUFFER_ALIGN * 4;

/**
 * Padding the buffers removes undefined behaviour from many samples, so it is drawn this many times as often as other
 * mutations.
 */
const PADDING_WEIGHT = 4;

/** Only this many lanes of one argument are mutated. */
const MAX_LANES = 64;

type ArgumentList = Inputs["args"];

/** An argument that the request leaves open, or a lane or a member of one. */
export interface ArgumentPart {
  /** The number of the argument, and then of each member. */
  readonly path: readonly number[];
  readonly name: string;
  readonly type: Type;
  readonly attrs: Attributes;
}

function leavesOf(position: ArgumentPart): ArgumentPart[] {
  const { path, name, type, attrs } = position;
  if (!memberType(type, 0)) return type.kind === "struct" ? [] : [position];
  const members = sequence(Math.min(memberCount(type), MAX_LANES));
  return members.flatMap((at) =>
    leavesOf({ path: [...path, at], name: `${name}[${at}]`, type: memberType(type, at)!, attrs }),
  );
}

export function openArguments({ signature }: CompareSide, given: GivenInputs): ArgumentPart[] {
  const all = parametersOf(signature).map(({ name, type }, id) => ({
    path: [id],
    name,
    type,
    attrs: signature.params[id]!.attrs,
  }));
  return all.filter((_, id) => givenArgument(given, id) === undefined);
}

/** The scalars that may be poison. MLIR has none, as its passes assume that arguments are not poison. */
export function poisonable(side: CompareSide, domain: InputDomain): ArgumentPart[] {
  const isDefined = ({ noundef, dereferenceable, dereferenceableOrNull, byval }: Attributes): unknown =>
    noundef ?? dereferenceable ?? dereferenceableOrNull ?? byval;
  const open = side.signature.source ? [] : openArguments(side, domain).filter(({ attrs }) => !isDefined(attrs));
  return open
    .flatMap((argument) => leavesOf(argument).slice(0, MAX_LANES))
    .filter(({ name, type }) => !domain.ranges.of(name, type));
}

function withMember(whole: JsonValue, [at, ...rest]: readonly number[], value: JsonValue): JsonValue {
  if (at === undefined) return value;
  return Array.isArray(whole) ? whole.with(at, withMember(whole[at] as JsonValue, rest, value)) : whole;
}

function unusual(
  condition: string,
  positions: readonly ArgumentPart[],
  change: (args: ArgumentList, inputs: Inputs) => ArgumentList,
): InputMutation {
  const apply = (inputs: Inputs): Inputs => ({ ...inputs, args: change(inputs.args, inputs) });
  return { condition, kind: "unusual", targets: positions.map(({ path }) => path[0]!), apply };
}

/** A buffer that other pointers lead into must stay as it is. */
const isUnreferenced = (inputs: Inputs, id: number): boolean => !anchorsOf(inputs).has(inputs.args[id]!);

function replacing(position: ArgumentPart, condition: string, value: JsonValue): InputMutation {
  const { path } = position;
  return unusual(condition, [position], (args, inputs) =>
    isUnreferenced(inputs, path[0]!) ? (withMember(args, path, value) as ArgumentList) : args,
  );
}

export const poisonMutation = (position: ArgumentPart): InputMutation =>
  replacing(position, `${position.name} is poison`, "poison");

/** The buffer that a pointer argument has, or a spare one if it is null. `undefined` if it must not be changed. */
function bufferAt(inputs: Inputs, { path: [id] }: ArgumentPart): BufferValue | undefined {
  const value = inputs.args[id!];
  if (value === "null") return SPARE;
  return isBuffer(value) && value.role !== "function" && isUnreferenced(inputs, id!) ? value : undefined;
}

function changing(
  pointer: ArgumentPart,
  condition: string,
  change: (buffer: BufferValue) => BufferValue,
): InputMutation {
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

class PointerMutators {
  readonly #side: CompareSide;
  /** Overlap is only a caveat where it could break metadata that the interpreter does not check. */
  readonly #overlap: InputMutation["kind"];

  constructor(side: CompareSide) {
    this.#side = side;
    const instructions = side.program.module.instructions();
    this.#overlap = instructions.some((inst) => inst.attrs.hasFinerTbaa ?? inst.has(Flag.invariant))
      ? "caveat"
      : "unusual";
  }

  #sizeOf({ dtype }: BufferValue): number {
    return dtypeSize(dtype, this.#side.signature.module.layout);
  }

  #bytesOf(buffer: BufferValue): number {
    return elementCount(buffer.shape) * this.#sizeOf(buffer);
  }

  misaligned(pointer: ArgumentPart): Mutator {
    return (inputs, rng) => {
      const buffer = bufferAt(inputs, pointer);
      if (!buffer || buffer.dtype === "ptr") return undefined;
      const [size, { align = 1 }] = [this.#sizeOf(buffer), pointer.attrs];
      const shift = alignUp(rng.pick([1, size, size, size * rng.between(2, 7), size * rng.between(2, 15)]), align);
      return changing(pointer, `${pointer.name} has an alignment of only ${shift & -shift}`, (old) => {
        const before = Math.ceil(shift / size);
        return { ...resized(old, before, before + elementCount(old.shape)), offset: (old.offset ?? 0) + shift };
      });
    };
  }

  /** Pads each buffer at both ends, so that more addresses are in bounds. */
  padded(pointers: readonly ArgumentPart[]): InputMutation {
    const mutations = pointers.map((pointer) =>
      changing(pointer, "", (old) => {
        const room = PADDING / this.#sizeOf(old);
        return { ...resized(old, room, elementCount(old.shape) + 2 * room), offset: (old.offset ?? 0) + PADDING };
      }),
    );
    const condition = `${pointers.map(({ name }) => name).join(" and ")} point${pointers.length > 1 ? "" : "s"} into the middle of a larger buffer`;
    const mutation = unusual(
      condition,
      pointers,
      (_, inputs) => mutations.reduce((all, { apply }) => apply(all), inputs).args,
    );
    return { ...mutation, kind: "ordinary" };
  }

  short(pointer: ArgumentPart): Mutator {
    return (inputs, rng) => {
      const buffer = bufferAt(inputs, pointer);
      if (!buffer || buffer.offset) return undefined;
      const { dereferenceable, dereferenceableOrNull } = pointer.attrs;
      const size = this.#sizeOf(buffer);
      const [least, most] = [
        Math.ceil((dereferenceable ?? dereferenceableOrNull ?? 0) / size),
        elementCount(buffer.shape) - 1,
      ];
      if (least > most) return undefined;
      const count = rng.pick([least, Math.min(least + 1, most), rng.between(least, most), most]);
      const condition = `${pointer.name} points to ${count === 0 ? "no" : `only ${count * size}`} byte${count * size === 1 ? "" : "s"}`;
      return changing(pointer, condition, (old) => resized(old, 0, count));
    };
  }

  overlapping(alias: ArgumentPart, targets: readonly ArgumentPart[]): Mutator {
    return (inputs, rng) => {
      const target = rng.pick(targets);
      const [own, other] = [alias, target].map((pointer) => bufferAt(inputs, pointer));
      if (!own || !other) return undefined;
      const [size, [id]] = [this.#sizeOf(other), target.path as [number]];
      const distance = alignUp(size * rng.pick([0, 0, 0, 1, 1, rng.between(2, 8)]), alias.attrs.align ?? 1);
      const offset = Math.max(own.offset ?? 0, (other.offset ?? 0) + distance);
      const count = Math.max(elementCount(other.shape), Math.ceil((offset + this.#bytesOf(own)) / size));
      const condition = `${alias.name} is ${referenceText({ arg: 0, offset: offset - (other.offset ?? 0) }, [target.name])}`;
      const mutation = unusual(condition, [alias, target], (args, now) => {
        const buffer = bufferAt(now, alias) && bufferAt(now, target);
        if (!buffer) return args;
        const whole = count > elementCount(buffer.shape) ? resized(buffer, 0, count) : buffer;
        return args.with(id, whole).with(alias.path[0]!, { arg: id, offset });
      });
      return { ...mutation, kind: this.#overlap };
    };
  }

  intoGlobal(pointer: ArgumentPart, variables: readonly string[]): Mutator {
    const { module } = this.#side.program;
    return (inputs, rng) => {
      const [buffer, global] = [bufferAt(inputs, pointer), rng.pick(variables)];
      if (!buffer) return undefined;
      const size = this.#sizeOf(buffer);
      const count = Math.floor(module.layout.allocSize(module.variables.get(global)!.type) / size);
      const reference = { global, offset: size * rng.pick([0, rng.between(0, Math.max(0, count - 1))]) };
      return {
        ...replacing(pointer, `${pointer.name} is ${referenceText(reference)}`, reference),
        kind: this.#overlap,
      };
    };
  }
}

function pointerMutators([first]: CompareSides, given: GivenInputs): Mutator[] {
  const all = openArguments(first, given).filter(({ type }) => type.kind === "ptr");
  const plain = all.filter(({ attrs }) => !attrs.byval && !attrs.sret);
  const shared = plain.filter(({ attrs }) => !attrs.noalias);
  const variables = first.variables.filter((name) => !first.program.module.variables.get(name)!.isInternal);
  const pointers = new PointerMutators(first);
  const othersOf = (pointer: ArgumentPart): ArgumentPart[] => shared.filter((other) => other !== pointer);
  const toFunction =
    (pointer: ArgumentPart): Mutator =>
    ({ args }, rng) => {
      const [value, global] = [args[pointer.path[0]!], rng.pick(first.functions)];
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
    ...Array<Mutator>(plain.length > 0 ? PADDING_WEIGHT : 0).fill(() => pointers.padded(plain)),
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
function memrefMutators([first]: CompareSides, given: GivenInputs): Mutator[] {
  const ports = parametersOf(first.signature);
  const memrefs = openArguments(first, given).filter(({ path: [id] }) => {
    const memref = memrefOf(ports[id!]!);
    return memref?.kind === "buffer" && !memref.isTensor;
  });
  return memrefs.flatMap((alias, index) =>
    memrefs.slice(0, index).flatMap((target): Mutator[] => {
      const {
        name,
        path: [arg],
      } = target;
      if (ports[arg!]!.text !== ports[alias.path[0]!]!.text) return [];
      const mutation = unusual(`${alias.name} and ${name} are one memref`, [alias, target], (args, inputs) =>
        isBuffer(args[arg!]) && isUnreferenced(inputs, alias.path[0]!)
          ? args.with(alias.path[0]!, { arg: arg! })
          : args,
      );
      return [() => ({ ...mutation, kind: "caveat" })];
    }),
  );
}

export function argumentMutators(sides: CompareSides, domain: InputDomain): Mutator[] {
  if (sides[0].signature.source) return sides[1].signature === sides[0].signature ? [] : memrefMutators(sides, domain);
  const byArgument = groupBy(poisonable(sides[0], domain), ({ path }) => path[0]);
  const poisons = byArgument.map(
    (lanes): Mutator =>
      (_, rng) =>
        poisonMutation(rng.pick(lanes)),
  );
  return [...poisons, ...pointerMutators(sides, domain)];
}
