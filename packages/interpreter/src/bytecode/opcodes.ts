// The bytecode. An IR instruction becomes a few operations on slots. Each handles only its common case, and otherwise
// bails out: the general path then runs the whole instruction again. That is safe because no result overwrites an
// operand.
//
// An operation is six words: a header, the slots `d`, `a` and `b` in the frame, and the numbers `x` and `y`. The header
// holds the opcode, whether a step starts here, and the index of the site to fall back on.

export const OPERATION_WORDS = 6;

// Where each field stands in an operation.
export const D = 1;
export const A = 2;
export const B = 3;
export const X = 4;
export const Y = 5;

export const OPCODE_MASK = 0x7f;
export const STEP_BIT = 0x80;
export const SITE_SHIFT = 8;

/** The fast loop spells these as literals, which is what makes its `switch` a jump table. */
export const Opcode = {
  /** Always bails out. */
  general: 0,
  /** Followed by `x` constants: slot, low, high, mark, and the slot of a symbol's pointer or -1. Then by an edge. */
  enter: 1,
  /** Jumps to `x` and bumps counter `y`. Followed by `d` words: pairs of slots to copy, destination first. */
  edge: 2,
  /** Takes the edge at `x` if `a` is true, else the one at `y`. */
  branch: 3,
  /** Followed by `x` sorted pairs of a case and its edge. The default edge is at `y`. */
  switch: 4,
  /**
   * Calls function `x`. Followed by `y` words: the return `pc`, and then for each argument its slot and the bits that
   * its mark must not have.
   */
  call: 5,
  /** Returns the `x` words at `a`. */
  return: 6,
  /** Copies `x` words from `a`. */
  move: 7,
  /** `a` if slot `x` is true, else `b`. */
  select: 8,

  // From here on, an operation bails out if `a` or `b` is tainted. These first ones are guards on `a`.
  defined: 9,
  /** `a` is between `x` and `y`, signed. */
  within: 10,
  /** 64 bits that are the sign extension of their low word. */
  fits32: 11,
  /**
   * `a` is not null, has none of the bits `y`, and has `x` dereferenceable bytes; or `-x` writable ones, if `x` is
   * negative.
   */
  pointsAt: 12,
  /** `y` says whether it is a double. */
  finite: 13,

  // From here until the divisions, poison in `a` or `b` is passed on.
  // Integers of up to 32 bits: `x` is 32 less the width, and `y` the flags (see `POISON_SHIFT`).
  add: 14,
  sub: 15,
  mul: 16,
  shl: 17,
  lshr: 18,
  ashr: 19,
  ctlz: 20,
  ctpop: 21,
  /**
   * Any width, as `y` says. `x` has a bit for each order of `a` and `b` that gives true: 1 less, 2 equal, 4 greater.
   */
  compare: 22,

  // On both words, so for any width. Operands of `or` may share no bit of `x` (low) and `y` (high).
  and: 23,
  or: 24,
  xor: 25,

  add64: 26,
  sub64: 27,
  mul64: 28,
  shl64: 29,
  lshr64: 30,
  ashr64: 31,

  /** Extends the low `32 - x` bits to 64. */
  signExtend: 32,
  zeroExtend: 33,
  /** From a signed 64-bit integer, to a double if `y` is set and else to a float. */
  intToFloat: 34,
  /** To a signed 64-bit integer, from a double if `y` is set. If `x` is 0, a negative result bails out. */
  floatToInt: 35,
  floatToDouble: 36,
  doubleToFloat: 37,
  pointerToInt: 38,

  fadd: 39,
  fsub: 40,
  fmul: 41,
  fdiv: 42,
  dadd: 43,
  dsub: 44,
  dmul: 45,
  ddiv: 46,
  // For these two, `y` says whether they are on doubles.
  /** As `compare`, with the bit 8 for unordered. */
  compareFloats: 47,
  /** The `FloatFunction` `x`. */
  floatFunction: 48,

  // Divisions: `x` and `y` are as for the other integers.
  div: 49,
  rem: 50,
  div64: 51,
  rem64: 52,

  // Pointer `a` plus `x`, or plus `x` times `b`; `y` is the flags.
  offset: 53,
  index: 54,
  index64: 55,
  /**
   * As `index`, for a whole MLIR access: subscripts that are checked against their sizes, times their strides. It is
   * followed by a count, the `pc` to go on at, and a row for each subscript: its slot, size and stride. A size or
   * stride is a number or the complement of a slot. The plain operations come next, in case it bails out.
   */
  element: 56,

  // At pointer `a` plus `x`. `y` packs the size (4 bits), the alignment mask (16 bits), and from bit 24 the shadow
  // state of a byte that has the access's `!tbaa` type.
  load: 57,
  loadPointer: 58,
  store: 59,
  storePointer: 60,

  /** Bails out if `a` and `b` point into one allocation or, if they are one slot, if its allocation has escaped. */
  unshared: 61,

  // Only `fast/helpers.ts` runs these.
  /** Allocates `x` bytes. */
  alloca: 62,
  /** Starts the lifetime of `a` if `x` is 1, and otherwise ends it. */
  lifetime: 63,
  /** Jumps to the thunk that its site has for the callee. */
  indirectCall: 64,
  marker: 65,
} as const;
export type Opcode = typeof Opcode;
export type OpcodeNumber = Opcode[keyof Opcode];

export const FloatFunction = { sqrt: 0, floor: 1, ceil: 2, ftrunc: 3, minimum: 4, maximum: 5 } as const;
export type FloatFunction = typeof FloatFunction;

// The flags in `y`: those of the IR, whose values they share, and one for division.
export const NUW = 0x1;
export const NSW = 0x2;
export const EXACT = 0x4;
export const NNEG = 0x10;
export const SAMESIGN = 0x20;
export const INBOUNDS = 0x40;
export const NONZERO = 0x100;
export const SIGNED = 0x200;

// Only for `compare`, which has no other use for these bits. `BRANCHES` fuses it with the `branch` that follows.
export const LONG = 0x1;
export const BRANCHES = 0x2;

/**
 * The bits of `y` above the flags number the poison that a violated flag produces. If they are 0, it bails out instead.
 */
export const POISON_SHIFT = 10;
