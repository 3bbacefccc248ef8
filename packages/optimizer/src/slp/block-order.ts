// Scheduling within a block: the positions of its instructions, and whether a load or store may sink to a later one.
import type { Block, Instruction } from "@phiddle/ir";
import { accessedSize, isPlainAccess, mayWrite } from "../analysis/accesses.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import { mayNotContinue } from "../analysis/speculation.ts";
import { SplitAddresses } from "./addresses.ts";

/** In instructions. It keeps the work on a long block linear. */
const FARTHEST_MOVE = 1500;

export class BlockOrder {
  readonly addresses = new SplitAddresses();
  readonly #aliases: AliasAnalysis;
  readonly #positions = new Map<Instruction, number>();
  readonly #apart: ReadonlySet<string>;

  /** `apart` has pairs of keys of places that are known not to overlap in this block. */
  constructor(block: Block, aliases: AliasAnalysis, apart: readonly (readonly [string, string])[] = []) {
    this.#apart = new Set(apart.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
    this.#aliases = aliases;
    for (let inst = block.first; inst; inst = inst.next) this.#positions.set(inst, this.#positions.size);
  }

  /** Whether the instruction was in the block from the start. */
  has(inst: Instruction): boolean {
    return this.#positions.has(inst);
  }

  lastFirst(instructions: Iterable<Instruction>): Instruction[] {
    return [...instructions].toSorted((a, b) => this.#positions.get(b)! - this.#positions.get(a)!);
  }

  /**
   * Whether all the loads, or all the stores, can sink to `end`. The `companions` sink with them, so are no obstacle.
   */
  canSink(accesses: readonly Instruction[], end: Instruction, companions: ReadonlySet<Instruction>): boolean {
    const first = this.lastFirst(accesses).at(-1)!;
    if (this.#positions.get(end)! - this.#positions.get(first)! > FARTHEST_MOVE) return false;
    const areStores = first.op === "store";
    const waiting = new Set(accesses);
    const moving: Instruction[] = [];
    for (let inst = first; inst !== end; inst = inst.next!) {
      if (waiting.has(inst)) moving.push(inst);
      else if (areStores && mayNotContinue(inst)) return false;
      else if (companions.has(inst) || !(mayWrite(inst) || (areStores && inst.effect === "read"))) continue;
      else if (moving.some((access) => this.#mayConflict(access, inst))) return false;
    }
    return true;
  }

  #mayConflict(access: Instruction, other: Instruction): boolean {
    if (isPlainAccess(other)) {
      const [first, second] = [this.addresses.of(access), this.addresses.of(other)];
      const distance = second.offset - first.offset;
      if (first.key === second.key) return distance < accessedSize(access) && -distance < accessedSize(other);
      if (this.#apart.size > 0 && this.#apart.has(`${first.key} ${second.key}`)) return false;
    }
    return this.#aliases.mayEverConflict(access, other);
  }
}
