// The x86 intrinsics that run. Those whose results depend on the processor, such as `rcp` and `rsqrt`, do not.
import type { Intrinsic } from "../intrinsic.ts";
import { BITS } from "./bits.ts";
import { FLOAT } from "./float.ts";
import { INTEGER } from "./integer.ts";
import { LANES } from "./lanes.ts";
import { MEMORY } from "./memory.ts";
import { SHIFTS } from "./shifts.ts";

export const X86_INTRINSICS: readonly Intrinsic[] = [INTEGER, SHIFTS, FLOAT, LANES, MEMORY, BITS].flat(2);
