// The heap blocks that a run's results point into, as tensors. Both engines number them alike, in the order they are met.
import type { Module } from "@phiddle/ir";
import type { Region } from "@phiddle/runtime";
import type { Role } from "../protocol/index.ts";
import { dtypeSize, type NumberDtype } from "./dtypes.ts";
import { heapDtype, mostStored } from "./heap-dtype.ts";
import { windowInto, type LoweredMemref } from "./lowered-memrefs.ts";
import { rowMajorWindow, type Window } from "./windows.ts";

export interface HeapTensor {
  readonly block: Region;
  readonly name: string;
  readonly role: Role;
  readonly dtype: NumberDtype;
  /** Counted from the start of the block. */
  readonly window: Window;
}

export class HeapBlocks {
  /** The memrefs that give some of the blocks a shape. */
  readonly memrefs = new Map<Region | undefined, LoweredMemref>();
  readonly #met = new Map<Region, Pick<HeapTensor, "name" | "role">>();

  nameOf(block: Region, role: Role): string {
    if (!this.#met.has(block)) this.#met.set(block, { name: `heap block ${this.#met.size + 1}`, role });
    return this.#met.get(block)!.name;
  }

  /** Addresses differ between the engines, so a block that is known to hold any is left out. */
  tensors(module: Module): HeapTensor[] {
    const blocks = [...this.#met].filter(([{ provenances }]) => !provenances?.size);
    return blocks.map(([block, title]) => {
      const { length } = block.bytes;
      const dtype = heapDtype(module, length);
      const size = dtypeSize(dtype, module.layout);
      const memref = dtype === mostStored(module) ? this.memrefs.get(block) : undefined;
      const window = (memref && windowInto(block, memref, size)) ?? rowMajorWindow([length / size], size);
      return { block, ...title, dtype, window };
    });
  }
}
