// Reassociation by arrival time (Baer and Bovet). A loop that carries a long chain of integer operations is bound by
// that chain's latency. So a sum, or the like, combines first the operands that are ready first.
//
//   h = ((rotate(h) + k[i]) + w[i]) + i     =>     h = rotate(h) + ((k[i] + w[i]) + i)
//
// It takes scalar integers in an innermost loop of one block, and only where the result then comes sooner.
import { Builder, type Instruction, type Loop, madeBy, type Value } from "@phiddle/ir";
import { isAssociative } from "../../analysis/operators.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { changeLoops } from "../../cfg/loop-form.ts";
import { changeEach, type Pass } from "../../pass.ts";
import { latencyOf } from "../../target.ts";

const MAX_OPERANDS = 32;
/** The time of what does not wait for the iteration before. */
const EARLY = -Infinity;

function rebalance(loop: Loop): boolean {
  const { header } = loop;
  const evolution = new ScalarEvolution(loop);
  const isAwaited = (phi: Instruction): boolean => !evolution.of(phi) && !madeBy(phi.incoming(header), "phi");
  const times = new Map<Value, number>(header.phis().map((phi) => [phi, isAwaited(phi) ? 0 : EARLY]));
  const timeOf = (value: Value): number => times.get(value) ?? EARLY;
  const isLink = (value: Value, { op }: Instruction): value is Instruction =>
    madeBy(value, op)?.block === header && (value as Instruction).users.length === 1;

  return changeEach(header.instructions(), (inst) => {
    if (inst.op === "phi") return false;
    times.set(inst, Math.max(...inst.operands.map(timeOf)) + latencyOf(inst));
    const [user] = inst.users;
    const isRoot = !(user?.block === header && isLink(inst, user));
    if (inst.type.kind !== "int" || !isAssociative(inst.op) || !isRoot || timeOf(inst) === EARLY) return false;
    const operands: Value[] = [];
    const open = [...inst.operands];
    for (const value of open) {
      if (isLink(value, inst) && open.length < MAX_OPERANDS) open.push(...value.operands);
      else operands.push(value);
    }
    const [first, ...rest] = operands.toSorted((a, b) => timeOf(a) - timeOf(b) || 0) as [Value, ...Value[]];
    const time = rest.reduce((sum, operand) => Math.max(sum, timeOf(operand)) + latencyOf(inst), timeOf(first));
    if (time >= timeOf(inst)) return false;
    const builder = Builder.before(inst);
    const result = rest.reduce((sum, operand) => builder.binary(inst.op, sum, operand), first);
    times.set(result, time);
    inst.replaceWith(result);
    return true;
  });
}

export const reassociateChains: Pass = {
  name: "reassociate",
  run: (fn) => changeLoops(fn, (loop) => loop.blocks.size === 1 && rebalance(loop)),
};
