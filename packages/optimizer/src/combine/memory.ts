// Rules for addresses and loads. A `getelementptr` ends up with one index, in bytes if it is constant.
import {
  alignAt,
  isAggregate,
  memberCount,
  memberType,
  structFrom,
  arrayType,
  Flag,
  gepTerms,
  I8,
  laneCount,
  laneType,
  listConstant,
  madeBy,
  memberOf,
  tabulate,
  uniformInt,
} from "@phiddle/ir";
import type { Builder, Constant, DataLayout, Instruction, Type, Value } from "@phiddle/ir";
import { layoutOf } from "../analysis/accesses.ts";
import { constantOffsetOf, splitOffset } from "../analysis/pointers.ts";
import { offsetPointer } from "../emit/addresses.ts";
import type { CombineRule } from "./rule.ts";

/** Splits a `getelementptr` into one for each index. Each keeps the flags of the whole. */
const splitIndices: CombineRule = (gep, builder) =>
  gepTerms(gep, layoutOf(gep)).reduce((base, term) => {
    if ("offset" in term) return offsetPointer(builder, base, term.offset, gep.flags);
    return uniformInt(term.index) === 0n
      ? base
      : builder.gep(arrayType(term.stride, I8), base, [term.index], gep.flags);
  }, gep.operand(0));

function mergeOffsets(gep: Instruction, offset: number, builder: Builder): Value | undefined {
  const inner = madeBy(gep.operand(0), "getelementptr");
  const innerOffset = inner && constantOffsetOf(inner);
  if (inner && innerOffset !== undefined) {
    const shared = gep.flags & inner.flags;
    return offsetPointer(builder, inner.operand(0), innerOffset + offset, shared & Flag.inbounds ? shared : 0);
  }
  const isInBytes = gep.elementType === I8 && gep.operands.length === 2 && offset !== 0;
  return isInBytes ? undefined : offsetPointer(builder, gep.operand(0), offset, gep.flags);
}

/** An index is sign-extended anyway, and 32-bit addresses have no use for its upper half. */
const narrowIndex: CombineRule = (gep, builder) => {
  const index = gep.operand(1);
  if (index.kind !== "instruction" || !(index.op === "sext" || (index.op === "zext" && index.has(Flag.nneg)))) {
    return undefined;
  }
  const narrow = index.operand(0);
  if (layoutOf(gep).bitSize(index.type) > layoutOf(gep).indexBits()) return undefined;
  return builder.gep(gep.elementType, gep.operand(0), [narrow], gep.flags);
};

const combineAddress: CombineRule = (gep, builder) => {
  if (gep.type.kind !== "ptr") return undefined;
  const offset = constantOffsetOf(gep);
  if (offset !== undefined) return mergeOffsets(gep, offset, builder);
  return gep.operands.length > 2 ? splitIndices(gep, builder) : narrowIndex(gep, builder);
};

/** The member of a constant that starts at `offset` and has the type. */
function memberAtOffset(constant: Constant, offset: number, type: Type, layout: DataLayout): Constant | undefined {
  const outer = constant.type;
  if (offset === 0 && outer === type) return constant;
  if (outer.kind !== "array" && outer.kind !== "struct") return undefined;
  const index =
    outer.kind === "array"
      ? Math.floor(offset / layout.allocSize(outer.element))
      : outer.fields.findLastIndex((_, field) => layout.offsetOf(outer, field) <= offset);
  const member = Number.isFinite(index) ? memberOf(constant, index) : undefined;
  return member && memberAtOffset(member, offset - layout.offsetOf(outer, index), type, layout);
}

const loadConstant: CombineRule = (load, builder) => {
  const { module } = builder.fn;
  const { base, offset } = splitOffset(load.operand(0));
  const variable = base.kind === "symbol" ? module.variables.get(base.name) : undefined;
  if (!variable?.isConstant || !variable.initializer || load.has(Flag.volatile)) return undefined;
  const { initializer } = variable;
  const lane = laneType(load.type);
  const stride = module.layout.bitSize(lane) / 8;
  const lanes = tabulate(laneCount(load.type), (index) =>
    memberAtOffset(initializer, offset + index * stride, lane, module.layout),
  );
  if (!lanes.every((member) => member?.kind === "int" || member?.kind === "float")) return undefined;
  if (load.type.kind !== "vector") return lanes[0];
  return Number.isInteger(stride) ? listConstant(load.type, lanes) : undefined;
};

const MAX_MEMBERS = 8;

/** A small struct or array is loaded member by member, as AArch64 passes them so. */
const loadMembers: CombineRule = (load, builder) => {
  const { type } = load;
  if (!isAggregate(type) || memberCount(type) > MAX_MEMBERS || load.has(Flag.volatile)) return undefined;
  if (!load.users.every(({ op }) => op === "extractvalue")) return undefined;
  const members = tabulate(memberCount(type), (index) => {
    const offset = layoutOf(load).offsetOf(type, index);
    const pointer = offsetPointer(builder, load.operand(0), offset, Flag.inbounds | Flag.nusw | Flag.nuw);
    return builder.load(memberType(type, index)!, pointer, alignAt(load.align, offset));
  });
  return structFrom(builder, type, members);
};

export const combineMemory: CombineRule = (inst, builder) => {
  if (inst.op === "getelementptr") return combineAddress(inst, builder);
  return inst.op === "load" ? (loadConstant(inst, builder) ?? loadMembers(inst, builder)) : undefined;
};
