// A row of the call stack. Its end is the word after the frame's registers, which start where its caller's end.

export const FRAME_END = 0;
export const FRAME_RETURN_PC = 1;
export const FRAME_RESULT = 2;
export const FRAME_CALL_SITE = 3;

/** Where the edge is that the call took last. */
export const FRAME_EDGE = 4;
export const FRAME_WORDS = 5;
