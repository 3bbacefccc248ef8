// Splits an address into a base, variable terms and a constant offset, which shows which accesses are adjacent.
import { Flag, gepTerms, type Instruction, laneBits, madeBy, uniformInt, type Value } from "@phiddle/ir";
import { layoutOf, pointerOf } from "../analysis/accesses.ts";

const LONGEST_TRACE = 8;
const LARGEST_OFFSET = 2 ** 30;

interface IndexTerm {
  readonly index: Value;
  readonly stride: number;
}

/** The address `base + terms + offset`. Addresses with the same `key` differ only in their offsets. */
export interface SplitAddress {
  readonly key: string;
  readonly base: Value;
  readonly terms: readonly IndexTerm[];
  readonly offset: number;
}

/** An index as a variable part, if it has one, and a constant. A narrow index is sign-extended, so must not wrap. */
function splitIndex(index: Value, indexBits: number): [Value | undefined, number] {
  const whole = uniformInt(index);
  if (whole !== undefined) return [undefined, Number(whole)];
  if (index.kind !== "instruction") return [index, 0];
  const cannotWrap = index.has(Flag.nsw) || laneBits(index.type) >= indexBits;
  const isSum = index.op === "add" ? cannotWrap : index.op === "or" && index.has(Flag.disjoint);
  const addend = isSum ? uniformInt(index.operand(1)) : undefined;
  return addend === undefined ? [index, 0] : [index.operand(0), Number(addend)];
}

function stepOf(gep: Instruction): Pick<SplitAddress, "terms" | "offset"> | undefined {
  const layout = layoutOf(gep);
  const terms: IndexTerm[] = [];
  let offset = 0;
  for (const term of gepTerms(gep, layout)) {
    if ("offset" in term) offset += term.offset;
    else {
      const [index, addend] = splitIndex(term.index, layout.indexBits());
      if (index) terms.push({ index, stride: term.stride });
      offset += addend * term.stride;
    }
    if (!(Math.abs(offset) < LARGEST_OFFSET / LONGEST_TRACE)) return undefined;
  }
  return { terms, offset };
}

function splitAddress(pointer: Value): SplitAddress {
  const terms: IndexTerm[] = [];
  let [base, offset] = [pointer, 0];
  for (let steps = 0; steps < LONGEST_TRACE; steps++) {
    const gep = madeBy(base, "getelementptr");
    const step = gep && stepOf(gep);
    if (!gep || !step) break;
    terms.push(...step.terms);
    offset += step.offset;
    base = gep.operand(0);
  }
  const key = terms.reduce((sum, { index, stride }) => `${sum}+${index.id}*${stride}`, String(base.id));
  return { key, base, terms, offset };
}

export class SplitAddresses {
  readonly #known = new Map<Instruction, SplitAddress>();

  of(access: Instruction): SplitAddress {
    if (!this.#known.has(access)) this.#known.set(access, splitAddress(pointerOf(access)));
    return this.#known.get(access)!;
  }
}
