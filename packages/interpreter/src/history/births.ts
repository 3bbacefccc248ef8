// Finds the step at which a poison or undef was born. A cause holds no step, or a loop would make millions of them.
// So the run is replayed in parts, each of which stamps the causes born in it, and then again within the part to blame.
import type { Machine } from "../machine.ts";
import type { Cause } from "../values/lanes.ts";
import type { History } from "./history.ts";

const PARTS = 256;

/**
 * `pick` finds the cause in the machine at `step`: in a value's lanes, say, or at `total` with `causeOf` its fault.
 * Gives the step whose instruction made it; none if no step did, as for most constants. It moves the machine.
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
    history.spoil();
    const cause = pick(machine);
    if (!cause || cause.stamp === 0) return undefined;
    // One that was never kept in a register or in memory was born in the step that it ended.
    if (cause.stamp === undefined) return step - 1;
    low += (cause.stamp - 1) * width;
    if (width === 1) return low;
    high = Math.min(low + width, high);
  }
  return undefined;
}
