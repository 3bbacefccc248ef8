// The cycles that have no algebra to exploit.
import { type Instruction, laneBits, tabulate, type Value } from "@phiddle/ir";
import type { MissedReason } from "../../pass.ts";
import { COST, vectorsFor } from "../../target.ts";
import { nextOf } from "../flat-loop.ts";
import type { Cycle } from "./cycle.ts";

/**
 * A first-order recurrence: a phi that only passes a value to the next iteration, as when a stencil keeps its last load
 * in a register. Its vector is that value's, shifted up by one lane. A row of them carries a value over several.
 */
export function firstOrderRecurrence(phi: Instruction): Cycle {
  return {
    phis: [phi],
    links: [],
    overhead: (lanes) => vectorsFor(lanes, laneBits(phi.type)) * COST.shuffle,
    registers: () => 1,
    write(body) {
      const { entry, builder, lanes } = body;
      const previous = body.carry(entry.splat(body.initialOf(phi), lanes));
      const current = previous.close(body.vectorOf(nextOf(phi)));
      body.define(
        phi,
        builder.shuffle(
          previous.phi,
          current,
          tabulate(lanes, (lane) => lanes - 1 + lane),
        ),
      );
      return (after) => ({ values: [after.extractElement(previous.final(), lanes - 1)] });
    },
  };
}

/** Any cycle can run as scalar code, one lane after another, while the rest of the loop runs in lanes. */
export function serialCycle(
  phis: readonly Instruction[],
  links: readonly Instruction[],
  whySerial: MissedReason,
): Cycle {
  return {
    phis,
    links,
    whySerial,
    description: "but for a recurrence that runs lane by lane",
    overhead: () => 0,
    registers: () => 0,
    write(body) {
      const carried = phis.map((phi) => body.carry(body.initialOf(phi)));
      const scalars = new Map<Value, Value[]>(links.map((link) => [link, []]));
      phis.forEach((phi, index) => scalars.set(phi, [carried[index]!.phi]));
      for (let lane = 0; lane < body.lanes; lane++) {
        const scalarOf = (value: Value): Value => scalars.get(value)?.[lane] ?? body.laneOf(value, lane);
        for (const link of links) scalars.get(link)!.push(body.widener.compute(link, link.operands.map(scalarOf)));
        for (const phi of phis) scalars.get(phi)!.push(scalarOf(nextOf(phi)));
      }
      phis.forEach((phi, index) => carried[index]!.close(scalars.get(phi)!.pop()!));
      for (const [value, lanes] of scalars) body.define(value, lanes);
      return () => ({ values: carried.map((each) => each.final()) });
    },
  };
}
