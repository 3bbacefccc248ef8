// The columns of a row of the call stack. `FRAME_END` is the word after the frame's registers, which start at its
// caller's end.

export const FRAME_END = 0;
export const FRAME_RETURN_PC = 1;
export const FRAME_RESULT = 2;
export const FRAME_CALL_SITE = 3;

/** The `pc` of the last edge that the call took. */
export const FRAME_EDGE = 4;
export const FRAME_WORDS = 5;
