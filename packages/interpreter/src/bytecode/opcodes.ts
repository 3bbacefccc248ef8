// The bytecode. An instruction becomes a few operations on slots. Each covers only its common case, and otherwise
// gives up: the general path then does the whole instruction again, which is harmless, as no result is its own operand.
//
// An operation is six words: a header, the slots `d`, `a` and `b` in the frame, and the numbers `x` and `y`. The
// header holds the opcode, whether a step starts here, and the index of the site to fall back on.

export const OPERATION_WORDS = 6;
export const OPCODE_MASK = 0x7f;
export const STEP_BIT = 0x80;
export const SITE_SHIFT = 8;

/** The fast loop spells these as literals, which is what makes its `switch` a jump table. */
export const Opcode = {
  /** Always gives up. */
  general: 0,
  /** Followed by `x` constants: slot, low, high, mark, and the slot of a symbol's pointer or -1. Then by an edge. */
  enter: 1,
  /** Jumps to `x` and bumps counter `y`. Followed by `d` words: pairs of slots to copy, destination first. */
  edge: 2,
  /** Takes the edge at `x` if `a` is true, else the one at `y`. */
  branch: 3,
  /** Followed by `x` sorted pairs of a case and its edge. The default edge is at `y`. */
  switch: 4,
  /** Of function `x`. Followed by `y` words: where to return to, then each argument's slot and bits to add to its provenance. */
  call: 5,
  /** Of `x` words at `a`. */
  return: 6,
  /** Of `x` words from `a`. */
  move: 7,
  /** `a` if slot `x` is true, else `b`. */
  select: 8,
  /**
   * Followed by `x` words: a subscript's slot, its size and its stride, each of these two a number or the complement of a
   * slot. If all are small and in bounds, it sums the products and skips to `y`. Else the plain operations follow.
   */
  subscripts: 9,

  // From here on, an operation gives up if `a` or `b` is tainted. These first ones only check `a`.
  defined: 10,
  /** From `x` to `y`, signed. */
  within: 11,
  /** 64 bits that are the sign extension of their low word. */
  fits32: 12,
  /** A pointer other than null, with none of the bits `y`, from which `x` bytes may be read. */
  pointsAt: 13,
  /** `y` says whether it is a double. */
  finite: 14,

  // From here until the divisions, poison in `a` or `b` is passed on.
  // Integers of up to 32 bits: `x` is 32 less the width, and `y` the flags (see `BIRTH_SHIFT`).
  add: 15,
  sub: 16,
  mul: 17,
  shl: 18,
  lshr: 19,
  ashr: 20,
  ctlz: 21,
  ctpop: 22,
  // Comparisons give the opposite if `x` is -1.
  equal: 23,
  less: 24,
  below: 25,

  // On both words, so for any width. Operands of `or` may share no bit of `x` (low) and `y` (high).
  and: 26,
  or: 27,
  xor: 28,

  add64: 29,
  sub64: 30,
  mul64: 31,
  shl64: 32,
  lshr64: 33,
  ashr64: 34,
  equal64: 35,
  less64: 36,
  below64: 37,

  /** From the low bits that a shift by `x` leaves, to 64 bits. */
  signExtend: 38,
  zeroExtend: 39,
  /** Of 64 signed bits; `y` says whether to a double. */
  intToFloat: 40,
  /** To 64 signed bits, from `x` upwards if that is 0; `y` says whether of a double. */
  floatToInt: 41,
  floatToDouble: 42,
  doubleToFloat: 43,
  pointerToInt: 44,

  fadd: 45,
  fsub: 46,
  fmul: 47,
  fdiv: 48,
  dadd: 49,
  dsub: 50,
  dmul: 51,
  ddiv: 52,
  // For these two, `y` says whether they are on doubles.
  /** True if `x` has the bit for how `a` stands to `b`: 1 less, 2 equal, 4 greater, 8 unordered. */
  compareFloats: 53,
  /** The `FloatFunction` `x`. */
  floatFunction: 54,

  // Divisions: `x` and `y` are as for the other integers.
  div: 55,
  rem: 56,
  div64: 57,
  rem64: 58,

  // Pointer `a` plus `x`, or plus `x` times `b`; `y` is the flags.
  offset: 59,
  index: 60,
  index64: 61,

  // At pointer `a` plus `x`. The low 4 bits of `y` are the size, and the rest the bits that the pointer may not have.
  load: 62,
  loadPointer: 63,
  store: 64,
  storePointer: 65,

  // Only `assists` runs these.
  /** Of `x` bytes. */
  alloca: 66,
  /** Starts that of `a` if `x` is 1, else ends it. */
  lifetime: 67,
  /** Goes on at a stub, as its site's plan says. */
  indirectCall: 68,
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

/** Above the flags is the number of the taint that is born if they are broken, or 0 to give up then. */
export const BIRTH_SHIFT = 10;

// A row of the call stack. Its end is the word after the frame's registers, which start where its caller's end.
export const FRAME_END = 0;
export const FRAME_RETURN_PC = 1;
export const FRAME_RESULT = 2;
export const FRAME_CALL_SITE = 3;
/** Where the edge is that the call took last. */
export const FRAME_EDGE = 4;
export const FRAME_WORDS = 5;
