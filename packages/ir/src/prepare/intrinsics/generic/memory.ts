// The intrinsics on memory, the stack and pointers.
import { intsLike } from "../../../edit/idioms.ts";
import { intConstant } from "../../../constants.ts";
import { Flag, type IntrinsicOp } from "../../../ops.ts";
import { I1, I32, I8, laneType, type PointerType, VOID } from "../../../types.ts";
import { vaListOf } from "../../varargs.ts";
import {
  both,
  exactly,
  IMMEDIATE,
  INT,
  type Intrinsic,
  INTS,
  NOTHING,
  POINTER,
  POINTERS,
  RESULT,
  shapedLike,
  type TypeRule,
} from "../intrinsic.ts";

/** The last `arity` arguments are the operands. */
function operation(op: IntrinsicOp, returns: TypeRule, params: readonly TypeRule[], arity = params.length): Intrinsic {
  const skipped = params.length - arity;
  return {
    name: op,
    returns,
    params,
    isInline: true,
    build: (builder, { type, args, argAttrs }) =>
      builder.emit(op, type, args.slice(skipped), { argAttrs: argAttrs.slice(skipped) }),
  };
}

/**
 * `memcpy` and its kin: as they are now, with the alignment argument that they had until LLVM 7, and their variants.
 */
function blockOperations(op: IntrinsicOp, source: TypeRule): Intrinsic[] {
  const form = (name: string, constants: readonly TypeRule[], canBeVolatile: boolean): Intrinsic => ({
    name,
    returns: NOTHING,
    params: [POINTER, source, INT, ...constants],
    isInline: true,
    build: (builder, call) =>
      builder.emit(op, VOID, call.args.slice(0, 3), {
        flags: canBeVolatile && call.immediate(-1) ? Flag.volatile : 0,
        argAttrs: call.argAttrs.slice(0, 3),
      }),
  });
  return [
    form(op, [IMMEDIATE], true),
    form(op, [IMMEDIATE, IMMEDIATE], true),
    form(`${op}.inline`, [IMMEDIATE], true),
    form(`${op}.element.unordered.atomic`, [IMMEDIATE], false),
  ];
}

const VA_COPY: Intrinsic = {
  name: "va_copy",
  returns: NOTHING,
  params: [POINTER, POINTER],
  isInline: true,
  build: (builder, { args }) =>
    builder.emit("memmove", VOID, [...args, intConstant(I32, vaListOf(builder.fn.module.layout).size)]),
};

/** Steps the pointer back by the bits that the mask clears, so that it keeps its provenance. */
const POINTER_MASK: Intrinsic = {
  name: "ptrmask",
  returns: POINTERS,
  params: [RESULT, both(INTS, shapedLike(0))],
  build(builder, call) {
    const type = intsLike(call.type, builder.fn.module.layout.indexBits(laneType(call.type) as PointerType));
    const address = builder.cast("ptrtoint", call.arg(0), type);
    const masked = builder.binary("and", address, builder.resize(call.arg(1), type, "zext"));
    return builder.gep(I8, call.arg(0), [builder.binary("sub", masked, address)]);
  },
};

/** The result lies in another object than the table, so it is made from an integer. */
const LOAD_RELATIVE: Intrinsic = {
  name: "load.relative",
  returns: POINTER,
  params: [POINTER, INT],
  effect: "read",
  build(builder, call) {
    const type = intsLike(call.type, builder.fn.module.layout.bitSize(call.type));
    const distance = builder.resize(builder.load(I32, builder.gep(I8, call.arg(0), [call.arg(1)]), 1), type, "sext");
    const address = builder.binary("add", builder.cast("ptrtoint", call.arg(0), type), distance);
    return builder.cast("inttoptr", address, call.type);
  },
};

export const MEMORY_INTRINSICS: readonly Intrinsic[] = [
  ...blockOperations("memcpy", POINTER),
  ...blockOperations("memmove", POINTER),
  ...blockOperations("memset", exactly(I8)),
  ...(["lifetime.start", "lifetime.end"] as const).flatMap((op) => [
    operation(op, NOTHING, [POINTER]),
    operation(op, NOTHING, [INT, POINTER], 1),
  ]),
  operation("stacksave", POINTER, []),
  operation("stackrestore", NOTHING, [POINTER]),
  operation("va_start", NOTHING, [POINTER]),
  operation("assume", NOTHING, [exactly(I1)]),
  VA_COPY,
  POINTER_MASK,
  LOAD_RELATIVE,
];
