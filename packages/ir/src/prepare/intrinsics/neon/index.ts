// The NEON intrinsics of AArch64 that run.
import type { Intrinsic } from "../intrinsic.ts";
import { ACROSS } from "./across.ts";
import { LANEWISE } from "./lanewise.ts";
import { MOVES } from "./moves.ts";
import { SHIFTS } from "./shifts.ts";

export const NEON_INTRINSICS: readonly Intrinsic[] = [LANEWISE, SHIFTS, ACROSS, MOVES]
  .flat()
  .map((intrinsic) => ({ ...intrinsic, name: `aarch64.neon.${intrinsic.name}` }));
