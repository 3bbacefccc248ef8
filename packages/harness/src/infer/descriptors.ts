// Recognises a memref that MLIR has lowered to parameters: the pointer to free, the data, the offset, sizes and strides.
import { I64, type Instruction, type IrFunction, type Param, type Value } from "@phiddle/ir";
import { gatherFields, loweredParameters, loweredRank } from "../values/lowered-memrefs.ts";
import type { SpreadArray } from "./conventions.ts";

export interface DescriptorFields {
  readonly allocated: Param;
  readonly offset: Param;
  readonly strides: readonly Param[];
}

const isAddress = (value: Value | undefined): boolean => value?.type.kind === "ptr";
const isCompared = ({ users }: Param): boolean => users.some(({ op }) => op === "icmp");
const startsStruct = ({ op, indices }: Instruction): boolean => op === "insertvalue" && indices[0] === 0;

const hasFieldsFor = (params: readonly Param[], rank: number): boolean =>
  loweredParameters(rank).every((type, at) => (type === I64 ? params[at]?.type === I64 : isAddress(params[at])));

/**
 * The rank comes from the struct that the parameters are inserted into. If that was optimised away, it is the largest
 * rank whose strides no `icmp` uses.
 */
function rankOf(params: readonly Param[]): number | undefined {
  const { users } = params[0]!;
  const struct = users.find(startsStruct);
  if (struct) return loweredRank(struct.type);
  if (users.length > 0) return undefined;
  let rank = 0;
  while (hasFieldsFor(params, rank + 1)) rank++;
  while (rank > 0 && gatherFields(params, rank).strides.some(isCompared)) rank--;
  return rank > 0 ? rank : undefined;
}

export function spreadMemrefs({ params }: IrFunction): SpreadArray[] {
  return params.flatMap((first, at) => {
    if (!isAddress(first)) return [];
    const rest = params.slice(at);
    const rank = hasFieldsFor(rest, 0) ? rankOf(rest) : undefined;
    if (rank === undefined || !hasFieldsFor(rest, rank)) return [];
    const { allocated, data, offset, sizes, strides } = gatherFields(rest, rank);
    return [
      {
        title: "lowered memref",
        data,
        extents: sizes,
        itemSize: undefined,
        descriptor: { allocated, offset, strides },
      },
    ];
  });
}
