// A table of the instructions that are available at a point, in which one finds another that computes the same.
import type { Instruction } from "@phiddle/ir";
import { isCommutative } from "./operators.ts";

/** Hashes stay within V8's small integers. */
const HASH_MASK = 2 ** 30 - 1;

const mix = (hash: number, part: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + part;

/** Whether its result follows from its operands alone. */
export function isExpression(inst: Instruction): boolean {
  return inst.op === "phi" || inst.effect === "pure" || inst.effect === "partial";
}

const isSwapped = ({ op, operands }: Instruction): boolean =>
  operands.length > 1 && operands[0]!.id > operands[1]!.id && isCommutative(op);

/** The first two operands of a commutative op count in the order of their ids. */
function operandId(inst: Instruction, index: number): number {
  return inst.operand(index < 2 && isSwapped(inst) ? 1 - index : index).id;
}

function hashOf(inst: Instruction): number {
  let hash = mix(inst.type.id, inst.op === "phi" ? inst.block.id : inst.elementType.id);
  for (let index = 0; index < inst.operands.length; index++) hash = mix(hash, operandId(inst, index));
  for (const index of inst.indices) hash = mix(hash, index);
  for (const target of inst.targets) hash = mix(hash, target.id);
  return hash & HASH_MASK;
}

const areEqual = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function computesSame(a: Instruction, b: Instruction): boolean {
  if (a.op !== b.op || a.type !== b.type || a.operands.length !== b.operands.length) return false;
  if (!a.operands.every((_, index) => operandId(a, index) === operandId(b, index))) return false;
  if (a.op === "phi") return a.block === b.block && areEqual(a.targets, b.targets);
  return a.predicate === b.predicate && a.elementType === b.elementType && areEqual(a.indices, b.indices);
}

interface Entry {
  readonly inst: Instruction;
  readonly hash: number;
  /** An earlier one with the same hash. */
  readonly next: Entry | undefined;
}

export class Expressions {
  readonly #latestByHash = new Map<number, Entry | undefined>();
  readonly #entries: Entry[] = [];

  get size(): number {
    return this.#entries.length;
  }

  /** Gives an equal expression, or else adds this one. */
  findOrAdd(inst: Instruction): Instruction | undefined {
    const hash = hashOf(inst);
    const next = this.#latestByHash.get(hash);
    for (let other = next; other; other = other.next) {
      if (computesSame(other.inst, inst)) return other.inst;
    }
    const entry = { inst, hash, next };
    this.#latestByHash.set(hash, entry);
    this.#entries.push(entry);
    return undefined;
  }

  /** Forgets all that was added since the table had this size. */
  truncate(size: number): void {
    while (this.#entries.length > size) {
      const { hash, next } = this.#entries.pop()!;
      this.#latestByHash.set(hash, next);
    }
  }
}
