// A `switch` as a binary search that ends in `br_table` wherever the cases are dense.
import { tabulate } from "@phiddle/ir";
import { i32, type MachineBuilder } from "../machine/code.ts";
import { edgeTo, MachineBlock, type MachineNode } from "../machine/graph.ts";
import { Integers } from "./scalar/integers.ts";
import type { Limbs } from "./scalar/limbs.ts";
import { toI32 } from "./scalar/words.ts";

const FEWEST_TABLE_CASES = 4;
const MAX_SLOTS_PER_CASE = 8;
/** Engines take 65,520. */
const MAX_SLOTS = 60_000;

interface Case {
  readonly value: bigint;
  readonly target: MachineBlock;
}

export function searchCases(
  code: MachineBuilder,
  bits: number,
  value: Limbs,
  all: readonly Case[],
  otherwise: MachineBlock,
): void {
  const ints = new Integers(code, bits);
  const branch = (operand: MachineNode, whenTrue: MachineBlock, whenFalse: MachineBlock): void => {
    code.block.exit = { kind: "branch", operand, edges: [edgeTo(whenTrue), edgeTo(whenFalse)] };
  };

  function table(cases: readonly Case[], slots: number): void {
    const least = cases[0]!.value;
    const distance = ints.apply("sub", value, ints.number(least));
    const low = toI32(code, distance[0]!);
    const operand = bits <= 32 ? low : code.select(ints.compare("ult", distance, ints.number(slots)), low, i32(slots));
    const edges = tabulate(slots + 1, () => edgeTo(otherwise));
    for (const each of cases) edges[Number(each.value - least)]!.target = each.target;
    code.block.exit = { kind: "table", operand, edges };
  }

  function search(cases: readonly Case[]): void {
    const [first] = cases;
    if (!first) return code.jump(otherwise);
    if (cases.length === 1) return branch(ints.compare("eq", value, ints.number(first.value)), first.target, otherwise);
    const slots = Number(cases.at(-1)!.value - first.value) + 1;
    const isDense = slots <= Math.min(MAX_SLOTS, cases.length * MAX_SLOTS_PER_CASE);
    if (isDense && cases.length >= FEWEST_TABLE_CASES) return table(cases, slots);
    const middle = cases.length >> 1;
    const [lower, upper] = [new MachineBlock(), new MachineBlock()];
    branch(ints.compare("ult", value, ints.number(cases[middle]!.value)), lower, upper);
    code.within(lower, () => search(cases.slice(0, middle)));
    code.within(upper, () => search(cases.slice(middle)));
  }

  search(all.toSorted((a, b) => (a.value < b.value ? -1 : 1)));
}
