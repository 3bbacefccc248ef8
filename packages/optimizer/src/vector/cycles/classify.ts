// Finds the cycles of a loop, which are the strongly connected components of its values, and the best way to run each.
import { I1, type Instruction, nameText, POISON_FLAGS } from "@phiddle/ir";
import { isFloatExtreme, operatorOfChain } from "../../analysis/reductions.ts";
import type { MissedReason } from "../../pass.ts";
import { hasLanes, isLaneWise } from "../../target.ts";
import { type FlatLoop, nextOf } from "../flat-loop.ts";
import { dependentsOf } from "../forms.ts";
import type { Cycle } from "./cycle.ts";
import { speculativeExtreme } from "./extremes.ts";
import { firstOrderRecurrence, serialCycle } from "./recurrences.ts";
import { identityOf, reduction, scan } from "./reductions.ts";
import { failsOnNaN, isStrict, seeksGreatest, selection, selectionOf } from "./selections.ts";

export const needsLast = ({ name }: Instruction): MissedReason =>
  `each iteration needs ${name ? `'%${nameText(name)}'` : "a value"} from the one before`;

interface Freedoms {
  readonly reassociate: boolean;
  /** Whether the iterations may run twice, which they may if they store nothing. */
  readonly mayRedo: boolean;
}

function asSelection(phi: Instruction, flat: FlatLoop, { mayRedo }: Freedoms): Cycle | undefined {
  const found = selectionOf(phi, flat);
  if (!found || (failsOnNaN(found) && !mayRedo)) return undefined;
  const { key, phis, links } = found;
  const exact = selection(found, flat);
  if (!key || phis.length > 1 || phi.type.kind !== "float" || !isStrict(key) || !mayRedo) return exact;
  return speculativeExtreme({ phi, links, op: seeksGreatest(key) ? "maxnum" : "minnum" }, key.term, exact);
}

function cycleOf(phi: Instruction, flat: FlatLoop, { reassociate, mayRedo }: Freedoms): Cycle | MissedReason {
  const dependents = dependentsOf([phi]);
  if (!dependents.has(nextOf(phi))) return firstOrderRecurrence(phi);
  const members = new Set([phi]);
  for (const { operands } of members) {
    for (const operand of operands) if (dependents.has(operand)) members.add(operand as Instruction);
  }
  const inOrder = flat.instructions.filter((inst) => members.has(inst));
  const phis = inOrder.filter((inst) => flat.carried.has(inst));
  const links = inOrder.filter((inst) => !flat.carried.has(inst));
  if (!links.every((link) => isLaneWise(link) && link.block === flat.body)) return needsLast(phi);

  const operator = phis.length === 1 ? operatorOfChain(phi, members) : undefined;
  if (!operator) return serialCycle(phis, links, needsLast(phi));
  const { op, isOrdered } = operator;
  if (isOrdered && !reassociate) {
    return serialCycle(phis, links, `this ${op === "fadd" ? "sum" : "product"}'s order matters; allow reordering?`);
  }
  const isSeen = dependents.size > members.size;
  if (isSeen && (identityOf(op, 8) === undefined || phi.type === I1)) {
    return serialCycle(phis, links, needsLast(phi));
  }
  // Partial sums and products will differ from the program's, and so may overflow where those did not.
  if (!isFloatExtreme(op)) for (const link of links) link.flags &= ~POISON_FLAGS;
  const chain = { phi, links, op };
  if (isSeen) return scan(chain);
  if (!isFloatExtreme(op) || links.length > 1 || !mayRedo) return reduction(chain);
  return speculativeExtreme(
    chain,
    links[0]!.operands.find((operand) => operand !== phi)!,
    reduction(chain),
  );
}

export function findCycles(flat: FlatLoop, reassociate: boolean): Cycle[] | MissedReason {
  const freedoms = { reassociate, mayRedo: flat.instructions.every(({ op }) => op !== "store") };
  const phis = [...flat.carried.keys()];
  const stuck = phis.find((phi) => !hasLanes(phi.type, phi));
  if (stuck) return needsLast(stuck);
  const cycles: Cycle[] = [];
  // Selections come first, as the phi of a key would pass for a scan.
  for (const recognise of [asSelection, cycleOf]) {
    for (const phi of phis) {
      const cycle = cycles.some((other) => other.phis.includes(phi)) ? undefined : recognise(phi, flat, freedoms);
      if (typeof cycle === "string") return cycle;
      if (cycle) cycles.push(cycle);
    }
  }
  return cycles;
}
