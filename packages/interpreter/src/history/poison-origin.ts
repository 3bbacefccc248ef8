// Finds the step that created a poison or undef value. A cause records no step, or a loop would make millions of
// distinct causes. So this is a 256-way search by replay: each part of the run stamps the causes created in it, and the
// part that the value's stamp names is searched again.
import type { Machine } from "../machine.ts";
import type { Cause } from "../values/lanes.ts";
import type { History } from "./history.ts";

const PARTS = 256;

/**
 * `pick` finds the cause in the machine at `step`: in a value's lanes, say, or with `causeOf` in the final fault.
 * Returns the step that created it, or `undefined` if none did, as for most constants. It moves the machine.
 */
export function findPoisonOrigin(
  history: History,
  step: number,
  pick: (machine: Machine) => Cause | undefined,
): number | undefined {
  const { machine } = history;
  const { taints } = machine.state.code;
  let [low, high] = [0, step];
  while (low < high) {
    const width = Math.ceil((high - low) / PARTS);
    history.seek(low);
    for (let start = low; start < high; start += width) {
      taints.stamp++;
      machine.run(Math.min(start + width, high));
    }
    taints.stamp = 0;
    machine.run(step);
    history.invalidate();
    const cause = pick(machine);
    if (!cause || cause.stamp === 0) return undefined;
    // A cause with no stamp never reached a register or memory, so the last step created it.
    if (cause.stamp === undefined) return step - 1;
    low += (cause.stamp - 1) * width;
    if (width === 1) return low;
    high = Math.min(low + width, high);
  }
  return undefined;
}
