// Finds runs of stores to neighbouring addresses.
import type { Block, Instruction } from "@phiddle/ir";
import { accessedSize, accessedType, isPlainAccess } from "../analysis/accesses.ts";
import { hasLanes } from "../target.ts";
import type { SplitAddresses } from "./addresses.ts";

type StoresByOffset = Map<number, Instruction>;

export function scalarStoresOf(block: Block): Instruction[] {
  const stores: Instruction[] = [];
  for (let inst = block.first; inst; inst = inst.next) {
    if (inst.op === "store" && isPlainAccess(inst) && hasLanes(accessedType(inst), inst)) stores.push(inst);
  }
  return stores;
}

function runsIn(family: StoresByOffset): Instruction[][] {
  const runs: Instruction[][] = [];
  let expected: number | undefined;
  for (const [offset, store] of [...family].toSorted(([a], [b]) => a - b)) {
    if (offset !== expected) runs.push([]);
    runs.at(-1)!.push(store);
    expected = offset + accessedSize(store);
  }
  return runs;
}

/** Each run has one type, and is in the order of memory. A second store to an address starts afresh. */
export function adjacentRuns(stores: readonly Instruction[], addresses: SplitAddresses): Instruction[][] {
  const families: StoresByOffset[] = [];
  const open = new Map<string, StoresByOffset>();
  for (const store of stores) {
    const { key, offset } = addresses.of(store);
    const name = `${accessedType(store).id} ${key}`;
    let family = open.get(name);
    if (!family || family.has(offset)) {
      family = new Map();
      families.push(family);
      open.set(name, family);
    }
    family.set(offset, store);
  }
  return families.flatMap(runsIn);
}
