// How violated memory attributes are reported: as faults, or as reads that give poison.
import { Fault, type Note } from "@phiddle/ir";
import type { MemoryAccess } from "../memory/allocations.ts";
import { accessText } from "../memory/faults.ts";
import type { State } from "../state.ts";
import type { Conflict } from "./access-history.ts";

/** `violation` is such as "write through '%p', which is 'readonly'". */
export function accessFault(violation: string, access: MemoryAccess, ...notes: Note[]): Fault {
  const located = notes.filter(({ origin }) => origin);
  return new Fault("ub", `${violation}: ${accessText(access)}`, undefined, located);
}

/** `by` is such as "in an earlier iteration". */
export function conflictFault(
  state: State,
  violation: string,
  access: MemoryAccess,
  conflict: Conflict,
  by: string,
): Fault {
  const earlier = conflict.isWrite ? "written" : "read";
  const note = { message: `it was ${earlier} here`, origin: state.code.sites[conflict.site]!.inst.origin };
  return new Fault("ub", `${violation}: ${accessText(access)}, which was ${earlier} ${by}`, undefined, [note]);
}

/** Poisons the bytes of a read that `isHidden` picks, until the current instruction is done. */
export function hideBytes(state: State, read: MemoryAccess, reason: string, isHidden: (at: number) => boolean): void {
  const { bytes } = state.memory;
  const cause = state.cause(reason);
  for (let at = read.address; at < read.address + read.size; at++) {
    if (isHidden(at)) state.monitors.defer(bytes.poison(at, cause));
  }
}
