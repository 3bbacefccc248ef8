// Makes nodes at the end of a block, and folds what legalising leaves trivial.
import type { Origin } from "@phiddle/ir";
import { type Copy, edgeTo, MachineBlock, MachineNode } from "./graph.ts";
import { OPCODES, WIDTH, type ValueType } from "./opcodes.ts";

/**
 * Nothing lives below this address. So a valid address less an offset up to it cannot wrap, and any such constant may
 * move into the offset immediate, whatever the flags of the addition that it came from.
 */
export const FIRST_ADDRESS = 2 ** 20;

export function constant(type: ValueType, bits: bigint | number): MachineNode {
  const node = new MachineNode("const", type);
  node.bits = BigInt.asUintN(WIDTH[type], BigInt(bits));
  return node;
}

export const i32 = (bits: bigint | number): MachineNode => constant("i32", bits);
export const i64 = (bits: bigint | number): MachineNode => constant("i64", bits);
export const isZero = (node: MachineNode): boolean => node.isConstant && node.bits === 0n;

/** An `i32` as `base + offset`, with any constant term in `offset`. */
export function splitConstant(node: MachineNode): { base: MachineNode; offset: number } {
  const term = node.op === "i32.add" ? node.args[1]! : undefined;
  return term?.isConstant ? { base: node.args[0]!, offset: Number(term.bits) } : { base: node, offset: 0 };
}

const FOLDS: Readonly<Record<string, (a: bigint, b: bigint, width: bigint) => bigint>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b, width) => a << (b % width),
  shr_u: (a, b, width) => a >> (b % width),
};
const COMMUTATIVE = new Set(["add", "mul", "and", "or", "xor"]);
const KEPT_BY_ZERO = new Set(["add", "sub", "or", "xor", "shl", "shr_u", "shr_s"]);
const MAX_SHARED = 16;

export class MachineBuilder {
  block = new MachineBlock();
  /** Of the instruction that is being legalised. */
  origin: Origin | undefined = undefined;
  #count = 0;
  readonly #rereads = new Map<MachineNode, Map<string, MachineNode>>();
  /** By their first operands. */
  readonly #shared = new Map<MachineNode, MachineNode[]>();

  #place(node: MachineNode): MachineNode {
    node.block = this.block;
    node.order = this.#count++;
    node.origin = this.origin;
    return node;
  }

  op(name: string, ...args: MachineNode[]): MachineNode {
    const opcode = OPCODES.get(name);
    if (!opcode) throw new Error(`WebAssembly has no ${name}`);
    return this.#place(new MachineNode(name, opcode.result, args));
  }

  laneOp(name: string, lanes: readonly number[], ...args: MachineNode[]): MachineNode {
    const node = this.op(name, ...args);
    node.lanes = lanes;
    return node;
  }

  /** An instruction with no effect, which is not made again if it was lately, in this block. */
  sharedOp(name: string, args: readonly MachineNode[], lanes: readonly number[] = []): MachineNode {
    const isSame = (a: MachineNode, b: MachineNode): boolean =>
      a === b || (a.isConstant && b.isConstant && a.bits === b.bits);
    const recent = (this.#shared.get(args[0]!) ?? []).filter(({ block }) => block === this.block).slice(-MAX_SHARED);
    const node =
      recent.find(
        (known) =>
          known.op === name &&
          args.every((arg, at) => isSame(arg, known.args[at]!)) &&
          lanes.every((lane, at) => lane === known.lanes[at]),
      ) ?? this.laneOp(name, lanes, ...args);
    this.#shared.set(args[0]!, [...recent, node]);
    return node;
  }

  /** A binary instruction of the type of `a`. */
  binary(verb: string, a: MachineNode, right: MachineNode | number | bigint): MachineNode {
    const type = a.type!;
    const b = typeof right === "object" ? right : constant(type, right);
    const fold = type === "i32" || type === "i64" ? FOLDS[verb] : undefined;
    if (fold && a.isConstant) {
      if (b.isConstant) return constant(type, fold(a.bits, b.bits, BigInt(WIDTH[type])));
      if (COMMUTATIVE.has(verb)) return this.binary(verb, b, a);
    }
    if (fold && b.isConstant) {
      if (b.bits === 0n && KEPT_BY_ZERO.has(verb)) return a;
      if (b.bits === 0n) return b;
      const inner = verb === "add" && a.op === `${type}.add` ? a.args[1]! : undefined;
      if (inner?.isConstant) return this.binary("add", a.args[0]!, inner.bits + b.bits);
    }
    return this.op(`${type}.${verb}`, a, b);
  }

  unary(verb: string, a: MachineNode): MachineNode {
    return this.op(`${a.type}.${verb}`, a);
  }

  select(condition: MachineNode, whenTrue: MachineNode, whenFalse: MachineNode): MachineNode {
    if (whenTrue === whenFalse) return whenTrue;
    if (condition.isConstant) return condition.bits ? whenTrue : whenFalse;
    return this.#place(new MachineNode("select", whenTrue.type, [whenTrue, whenFalse, condition]));
  }

  effect(op: string, type: ValueType | undefined, args: readonly MachineNode[], symbol = ""): MachineNode {
    const node = this.#place(new MachineNode(op, type, args));
    node.symbol = symbol;
    this.block.effects.push(node);
    return node;
  }

  getGlobal(name: string): MachineNode {
    const node = this.#place(new MachineNode("global.get", "i32"));
    node.symbol = name;
    node.epoch = this.block.effects.length;
    return node;
  }

  setGlobal(name: string, value: MachineNode): void {
    this.effect("global.set", undefined, [value], name);
  }

  /** A load or a store, `offset` bytes past `address`. */
  access(name: string, address: MachineNode, offset: number, value?: MachineNode, lane?: number): MachineNode {
    const term = splitConstant(address);
    const isFolded = term.offset + offset <= FIRST_ADDRESS;
    const base = isFolded ? term.base : address;
    const node = value ? this.op(name, base, value) : this.op(name, base);
    node.offset = isFolded ? term.offset + offset : offset;
    if (lane !== undefined) node.lanes = [lane];
    if (node.type) node.epoch = this.block.effects.length;
    else this.block.effects.push(node);
    return node;
  }

  /** Another load of the bytes of `load`, from `skip` bytes on, at the same point of the program. */
  reread(load: MachineNode, name: string, skip = 0): MachineNode {
    const known = this.#rereads.get(load) ?? new Map<string, MachineNode>();
    this.#rereads.set(load, known);
    let node = known.get(name + skip);
    if (!node) {
      node = this.op(name, load.args[0]!);
      node.block = load.block;
      node.order = load.order;
      node.origin = load.origin;
      node.epoch = load.epoch;
      node.offset = load.offset + skip;
      known.set(name + skip, node);
    }
    return node;
  }

  /** Whether a load would give the same here. */
  isCurrent(load: MachineNode): boolean {
    return load.block === this.block && load.epoch === this.block.effects.length;
  }

  /** Ends the run at a numbered site if the condition holds. */
  stopIf(condition: MachineNode, site: number): void {
    this.effect("stop_if", undefined, [condition]).offset = site;
  }

  jump(target: MachineBlock, copies: Copy[] = []): void {
    this.block.exit = { kind: "jump", edges: [edgeTo(target, copies)] };
  }

  /** Makes nodes at the end of another block. */
  within<T>(block: MachineBlock, make: () => T): T {
    const current = this.block;
    this.block = block;
    const result = make();
    this.block = current;
    return result;
  }
}
