// Where a loop keeps the place of an element and loads it again in each iteration, this keeps the element too. The load
// then leaves the loop's critical path, and what remains is a selection that the vectoriser knows.
//
//   for i { if (a[i] > a[k]) k = i }     =>     best = a[k]; for i { if (a[i] > best) { best = a[i]; k = i } }
//
// The loop must be one block that writes no memory. The place may be an index or a pointer.
import { Builder, type Instruction, type Loop, madeBy, type Value } from "@phiddle/ir";
import { isPlainAccess, layoutOf, mayWrite, pointerOf } from "../../analysis/accesses.ts";
import { atom, atomsOf, type Polynomial, polynomialKey, substitute } from "../../analysis/polynomial.ts";
import { ScalarEvolution, valueAt } from "../../analysis/scalar-evolution.ts";
import { builderBefore, changeLoops } from "../../cfg/loop-form.ts";
import { Expander } from "../../emit/expander.ts";
import { changeEach, type Pass } from "../../pass.ts";

/** In instructions. */
const LARGEST_BODY = 64;

function carry(reload: Instruction, place: Instruction, loads: readonly Instruction[], loop: Loop): boolean {
  const { header } = loop;
  const update = madeBy(place.incoming(header), "select");
  if (!update?.operands.includes(place, 1)) return false;
  const address = new ScalarEvolution(loop, { solving: place }).of(pointerOf(reload))?.start;
  const uses = address ? atomsOf(address).filter(({ value }) => value === place) : [];
  if (!address || uses.length !== 1) return false;

  const evolution = new ScalarEvolution(loop);
  const isWide = layoutOf(place).bitSize(place.type) >= layoutOf(place).indexBits();
  const signedness = isWide ? "modular" : uses[0]!.extension === "sext" ? "signed" : "unsigned";
  const anyIteration = atom(header.terminator);
  const addressAt = (value: Value): Polynomial | undefined => {
    const recurrence = evolution.of(value, signedness);
    return recurrence && substitute(address, new Map([[place, valueAt(recurrence, anyIteration)]]));
  };
  const taken = addressAt(update.operand(update.operand(1) === place ? 2 : 1));
  const element = loads.find((load) => {
    const other = load.type === reload.type ? evolution.of(pointerOf(load)) : undefined;
    return taken && other && polynomialKey(valueAt(other, anyIteration)) === polynomialKey(taken);
  });
  if (!element) return false;

  const before = builderBefore(loop);
  const start = new Expander(before).pointer(addressAt(place.incoming(loop.preheader!))!);
  const end = Builder.before(header.terminator);
  const kept = end.phi(reload.type, [[before.load(reload.type, start, reload.align), before.block]]);
  const [whenTrue, whenFalse] = update.operands.slice(1).map((arm) => (arm === place ? kept : element));
  kept.addIncoming(end.select(update.operand(0), whenTrue!, whenFalse!), header);
  reload.replaceWith(kept);
  return true;
}

export const carryElements: Pass = {
  name: "loop-carry-elements",
  run: (fn) =>
    changeLoops(fn, (loop) => {
      const instructions = loop.blocks.size === 1 ? loop.instructions() : [];
      if (instructions.length > LARGEST_BODY || instructions.some(mayWrite)) return false;
      const loads = instructions.filter(isPlainAccess);
      return changeEach(loop.header.phis(), (place) =>
        loads.some(
          (reload) =>
            !reload.isErased &&
            carry(
              reload,
              place,
              loads.filter((load) => !load.isErased),
              loop,
            ),
        ),
      );
    }),
};
