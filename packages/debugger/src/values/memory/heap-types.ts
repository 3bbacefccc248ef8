// Guesses the type of a heap block from how the program uses it. The pointer that the allocating call returns is followed
// through addresses, phis, calls and the variables and fields that it is stored in, and each access says what lies at
// its offset.
import {
  type DataLayout,
  type DataType,
  gepTerms,
  type Instruction,
  laneType,
  type Local,
  madeBy,
  type Module,
  signedValue,
  type Type,
  uniformInt,
  type Value,
  indexBy,
} from "@phiddle/ir";
import { bytesOf, dataTypeOf, filling, fillingWith, structOf } from "./ir-types.ts";

interface Usage {
  /** The types that `getelementptr` takes the start of the block for. */
  readonly structs: Set<Type>;
  /** What is loaded or stored, by its offset in bytes. */
  readonly fields: Map<number, Type>;
  /** The longest step of an index that is not constant, or 0. */
  stride: number;
}

/** A local, a global, or a field of any struct of one type. */
type Slot = Value | string;

function slotAt(address: Value): Slot {
  if (address.kind === "symbol") return address.name;
  const gep = madeBy(address, "getelementptr");
  if (gep?.elementType.kind !== "struct") return address;
  return `${gep.elementType.id} ${gep.operands.slice(2).map(uniformInt).join()}`;
}

function typeOfUsage({ structs, fields, stride }: Usage, size: number, layout: DataLayout): DataType {
  const [struct] = [...structs]
    .filter((type) => layout.allocSize(type) <= size)
    .toSorted((a, b) => layout.allocSize(b) - layout.allocSize(a));
  if (struct) return fillingWith(struct, size, layout);
  const [first, ...others] = new Set([...fields.values()].map(laneType));
  if (!first) return bytesOf(size);
  const isUniform = others.length === 0 && [...fields.keys()].every((offset) => offset % layout.allocSize(first) === 0);
  if (isUniform) return fillingWith(first, size, layout);
  const period = stride > 0 && stride <= size ? stride : size;
  const members = [...fields].map(([offset, type]) => [offset % period, dataTypeOf(type, layout)] as const);
  return filling(structOf(new Map(members), period), size);
}

export class HeapTypes {
  readonly #layout: DataLayout;
  readonly #loads: ReadonlyMap<Slot, readonly Instruction[]>;
  readonly #callers: ReadonlyMap<unknown, readonly Instruction[]>;
  readonly #usages = new Map<Instruction, Usage>();

  constructor(module: Module) {
    this.#layout = module.layout;
    const pointers = module.definitions().flatMap((fn) => fn.instructions().filter(({ type }) => type.kind === "ptr"));
    const loads = pointers.filter(({ op }) => op === "load");
    this.#loads = indexBy(loads, (load) => slotAt(load.operand(0)));
    this.#callers = indexBy(pointers, ({ callee }) => callee);
  }

  /** Of a block of `size` bytes that a call allocated. */
  of(call: Instruction, size: number): DataType {
    if (!this.#usages.has(call)) this.#usages.set(call, this.#usageOf(call));
    return typeOfUsage(this.#usages.get(call)!, size, this.#layout);
  }

  #usageOf(call: Instruction): Usage {
    const usage: Usage = { structs: new Set(), fields: new Map(), stride: 0 };
    const offsets = new Map<Local, number>([[call, 0]]);
    for (const [pointer, offset] of offsets) {
      for (const user of pointer.users) {
        const isAddress = (user.op === "load" || user.op === "store") && user.operands.at(-1) === pointer;
        const accessed = user.op === "load" ? user : user.operands[0];
        if (isAddress && offset >= 0 && !usage.fields.has(offset)) usage.fields.set(offset, accessed!.type);
        const moved = user.op === "getelementptr" ? this.#follow(user, offset, usage) : offset;
        for (const next of this.#receivers(user, pointer)) if (!offsets.has(next)) offsets.set(next, moved);
      }
    }
    return usage;
  }

  /** The offset that a `getelementptr` leads to, if its variable indices are 0. */
  #follow(gep: Instruction, from: number, usage: Usage): number {
    if (from === 0 && gep.elementType.kind === "struct") usage.structs.add(gep.elementType);
    let offset = from;
    for (const term of gepTerms(gep, this.#layout)) {
      if ("offset" in term) offset += term.offset;
      else if (term.index.kind === "int") offset += Number(signedValue(term.index)) * term.stride;
      else usage.stride = Math.max(usage.stride, term.stride);
    }
    return offset;
  }

  /** The values that a user hands a pointer on to. */
  #receivers(user: Instruction, pointer: Local): readonly Local[] {
    switch (user.op) {
      case "getelementptr":
      case "bitcast":
      case "phi":
      case "select":
        return [user];
      case "store":
        return (user.operand(0) === pointer && this.#loads.get(slotAt(user.operand(1)))) || [];
      case "call":
      case "invoke":
        return user.callee?.params.filter(({ id }) => user.operands[id + 1] === pointer) ?? [];
      case "ret":
        return this.#callers.get(user.block.fn) ?? [];
      default:
        return [];
    }
  }
}
