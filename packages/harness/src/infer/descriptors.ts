// Recognises a memref that MLIR has lowered to parameters: the pointer to free, the data, the offset, sizes and strides.
import { I64, type Instruction, type IrFunction, type Param, type Value } from "@phiddle/ir";
import { loweredRank } from "../values/lowered-memrefs.ts";
import type { SpreadArray } from "./conventions.ts";

export interface DescriptorFields {
  readonly allocated: Param;
  readonly offset: Param;
  readonly strides: readonly Param[];
}

const LEADING_FIELDS = 3;

const isAddress = (value: Value | undefined): boolean => value?.type.kind === "ptr";
const isCompared = ({ users }: Param): boolean => users.some(({ op }) => op === "icmp");
const startsStruct = ({ op, indices }: Instruction): boolean => op === "insertvalue" && indices[0] === 0;

/** The struct that the parameters are put into tells. Once that is optimised away, a stride is what bounds no loop. */
function rankOf(allocated: Param, integers: readonly Param[]): number | undefined {
  const struct = allocated.users.find(startsStruct);
  if (struct) return loweredRank(struct.type);
  if (allocated.users.length > 0) return undefined;
  for (let rank = Math.floor((integers.length - 1) / 2); rank > 0; rank--) {
    if (!integers.slice(1 + rank, 1 + 2 * rank).some(isCompared)) return rank;
  }
  return undefined;
}

export function spreadMemrefs({ params }: IrFunction): SpreadArray[] {
  return params.flatMap((allocated, at) => {
    if (!isAddress(allocated) || !isAddress(params[at + 1]) || params[at + 2]?.type !== I64) return [];
    const end = params.findIndex(({ type }, id) => id >= at + LEADING_FIELDS && type !== I64);
    const integers = params.slice(at + 2, end < 0 ? undefined : end);
    const rank = rankOf(allocated, integers);
    if (rank === undefined || integers.length <= 2 * rank) return [];
    const descriptor = { allocated, offset: integers[0]!, strides: integers.slice(1 + rank, 1 + 2 * rank) };
    const extents = integers.slice(1, 1 + rank);
    return [{ title: "lowered memref", data: params[at + 1]!, extents, itemSize: undefined, descriptor }];
  });
}
