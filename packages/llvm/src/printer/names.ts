// Names in the IR may repeat, or be missing. Those that are printed are unique, and numbered as LLVM wants.
import { nameText, VOID, type Block, type IrFunction, type Local } from "@phiddle/ir";
import { isNumberName } from "../keywords.ts";

export class LocalNames {
  /** The label of a block to put first, if the entry is branched to, which LLVM forbids. */
  readonly preamble: string | undefined;
  readonly #names = new Map<Local | Block, string>();
  /** Each name that is taken, with the last suffix tried on it. */
  readonly #taken = new Map<string, number>();
  #nextNumber = 0;

  constructor(fn: IrFunction) {
    for (const param of fn.params) this.#nameValue(param);
    for (const block of fn.blocks) {
      const name = block.name || "bb";
      this.#names.set(block, this.#unique(isNumberName(name) ? `bb${name}` : name));
      for (let inst = block.first; inst; inst = inst.next) if (inst.type !== VOID) this.#nameValue(inst);
    }
    this.preamble = fn.blocks[0]?.predecessors.length ? this.#unique("start") : undefined;
  }

  /** Without its `%`. */
  of(item: Local | Block): string {
    return this.#names.get(item) ?? "<missing>";
  }

  #nameValue(value: Local): void {
    const { name } = value;
    this.#names.set(value, !name || isNumberName(name) ? String(this.#nextNumber++) : this.#unique(name));
  }

  #unique(wanted: string): string {
    let name = wanted;
    let suffix = this.#taken.get(wanted) ?? 0;
    while (this.#taken.has(name)) name = `${wanted}.${++suffix}`;
    this.#taken.set(name, 0).set(wanted, suffix);
    return nameText(name);
  }
}
