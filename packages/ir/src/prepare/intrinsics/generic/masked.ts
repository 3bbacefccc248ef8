// Expansions of the masked loads and stores. A lane that is off touches no memory.
import type { Builder } from "../../../edit/builder.ts";
import { intConstant, numberOf } from "../../../constants.ts";
import { alignAt } from "../../../target/layout.ts";
import { sequence } from "../../../support/lists.ts";
import type { Block, Value } from "../../../module.ts";
import { I32, I8, intType, laneCount, laneType, type Type, typeText } from "../../../types.ts";
import {
  both,
  IMMEDIATE_I32,
  type Intrinsic,
  maskOf,
  NOTHING,
  POINTER,
  POINTERS,
  RESULT,
  shapedLike,
  type TypeRule,
  VECTOR,
} from "../intrinsic.ts";

interface MaskedAccess {
  readonly type: Type;
  readonly pointers: Value;
  readonly mask: Value;
  readonly align: number;
}

/** Returns the place of each lane, when asked in order. */
type Addressing = (builder: Builder, access: MaskedAccess) => (lane: number) => { pointer: Value; align: number };

const contiguous: Addressing = (builder, { type, pointers, align }) => {
  const bits = builder.fn.module.layout.bitSize(laneType(type));
  if (bits % 8 !== 0) {
    builder.stop("unsupported", `masked access to the packed lanes of '${typeText(type)}' is not supported`);
    builder.moveTo(builder.fn.addBlock());
  }
  return (lane) => {
    const offset = lane * Math.ceil(bits / 8);
    return { pointer: builder.gep(I8, pointers, [offset]), align: alignAt(align, offset) };
  };
};

const scattered: Addressing = (builder, { pointers, align }) => {
  return (lane) => ({ pointer: builder.extractElement(pointers, lane), align });
};

/** The lanes that are on lie one after another. */
const packed: Addressing = (builder, { type, pointers, mask }) => {
  let count: Value = intConstant(I32, 0);
  return (lane) => {
    const pointer = builder.gep(laneType(type), pointers, [count]);
    count = builder.binary("add", count, builder.cast("zext", builder.extractElement(mask, lane), I32));
    return { pointer, align: 1 };
  };
};

/** Builds `action` in a block of its own, and goes on after it. */
function onlyIf(builder: Builder, condition: Value, action: () => void): void {
  const [then, next] = [builder.fn.addBlock(), builder.fn.addBlock()];
  builder.branch(condition, then, next);
  builder.moveTo(then);
  action();
  if (!then.isFinished) builder.jump(next);
  builder.moveTo(next);
}

function allAreOn(builder: Builder, mask: Value): Value {
  const bits = builder.cast("bitcast", mask, intType(laneCount(mask.type)));
  return builder.compare("eq", bits, numberOf(bits.type, -1));
}

function loadLanes(builder: Builder, access: MaskedAccess, addressing: Addressing, otherwise: Value): Value {
  const { type, pointers, mask } = access;
  if (addressing === contiguous) {
    onlyIf(builder, allAreOn(builder, mask), () => builder.ret(builder.load(type, pointers, access.align)));
  }
  const placeOf = addressing(builder, access);
  const lanes = sequence(laneCount(type)).map((lane) => {
    const { pointer, align } = placeOf(lane);
    const incoming: [Value, Block][] = [[builder.extractElement(otherwise, lane), builder.block]];
    onlyIf(builder, builder.extractElement(mask, lane), () => {
      incoming.push([builder.load(laneType(type), pointer, align), builder.block]);
    });
    return builder.phi(laneType(type), incoming);
  });
  return builder.pack(lanes);
}

function storeLanes(builder: Builder, access: MaskedAccess, addressing: Addressing, vector: Value): undefined {
  if (addressing === contiguous) {
    onlyIf(builder, allAreOn(builder, access.mask), () => {
      builder.store(vector, access.pointers, access.align);
      builder.ret();
    });
  }
  const placeOf = addressing(builder, access);
  for (const lane of sequence(laneCount(access.type))) {
    const { pointer, align } = placeOf(lane);
    const isOn = builder.extractElement(access.mask, lane);
    onlyIf(builder, isOn, () => builder.store(builder.extractElement(vector, lane), pointer, align));
  }
}

/** Since LLVM 22 the alignment is an attribute of the pointer, which the call keeps. Before, it was an argument. */
const ALIGNMENT_FORMS: readonly (readonly TypeRule[])[] = [[], [IMMEDIATE_I32]];

function loads(name: string, pointers: TypeRule, addressing: Addressing): Intrinsic[] {
  return ALIGNMENT_FORMS.map((alignment) => ({
    name: `masked.${name}`,
    returns: VECTOR,
    params: [pointers, ...alignment, maskOf(-1), RESULT],
    effect: "read",
    build(builder, call) {
      const align = alignment.length > 0 ? Math.max(1, call.immediate(1)) : 1;
      const access = { type: call.type, pointers: call.arg(0), mask: call.arg(-2), align };
      return loadLanes(builder, access, addressing, call.arg(-1));
    },
  }));
}

function stores(name: string, pointers: TypeRule, addressing: Addressing): Intrinsic[] {
  return ALIGNMENT_FORMS.map((alignment) => ({
    name: `masked.${name}`,
    returns: NOTHING,
    params: [VECTOR, pointers, ...alignment, maskOf(0)],
    effect: "write",
    build(builder, call) {
      const align = alignment.length > 0 ? Math.max(1, call.immediate(2)) : 1;
      const access = { type: call.arg(0).type, pointers: call.arg(1), mask: call.arg(-1), align };
      return storeLanes(builder, access, addressing, call.arg(0));
    },
  }));
}

export const MASKED_INTRINSICS: readonly Intrinsic[] = [
  ...loads("load", POINTER, contiguous),
  ...loads("gather", both(POINTERS, shapedLike(-1)), scattered),
  ...loads("expandload", POINTER, packed),
  ...stores("store", POINTER, contiguous),
  ...stores("scatter", both(POINTERS, shapedLike(0)), scattered),
  ...stores("compressstore", POINTER, packed),
];
