// Selections: cycles that keep the values of one iteration, the winner. It is the last in which a condition holds, or
// the one with the best key.
//
//   if (a[i] < 0) last = i                         if (a[i] > best) { best = a[i]; place = i }
//
// Each lane selects among its own iterations, and notes when it last did. After the loop, the lanes' keys and times tell
// which iteration the program would have chosen, so ties, NaNs and signed zeros come out exactly.
import {
  type Builder,
  Flag,
  I32,
  type Instruction,
  intConstant,
  laneBits,
  madeBy,
  numberOf,
  type Op,
  type Predicate,
  type Value,
  vectorType,
  withNumber,
} from "@phiddle/ir";
import { invertPredicate, swapPredicate } from "../../analysis/operators.ts";
import { isFloatExtreme } from "../../analysis/reductions.ts";
import { vectorsFor } from "../../target.ts";
import type { VectorBody } from "../body.ts";
import { type FlatLoop, nextOf } from "../flat-loop.ts";
import { type Cycle, type CycleOutcome, foldLanes } from "./cycle.ts";

/** An iteration wins if `term predicate phi` holds. */
export interface Key {
  readonly phi: Instruction;
  readonly term: Value;
  readonly predicate: Predicate;
}

export interface Selection {
  readonly condition: Value;
  /** The value of the condition with which an iteration wins. */
  readonly winsIf: boolean;
  readonly key: Key | undefined;
  /** The key's phi among them. */
  readonly phis: readonly Instruction[];
  readonly links: readonly Instruction[];
}

export const isStrict = ({ predicate }: Key): boolean => predicate.endsWith("t");
export const seeksGreatest = ({ predicate }: Key): boolean => predicate[1] === "g";

/** What a phi takes in an iteration that wins, if its next value is such a select. */
function takenBy(phi: Instruction, condition: Value, winsIf: boolean): Value | undefined {
  const select = madeBy(nextOf(phi), "select");
  const isKept = select?.operand(0) === condition && select.operand(winsIf ? 2 : 1) === phi;
  return isKept ? select.operand(winsIf ? 1 : 2) : undefined;
}

/** The comparison that holds when an iteration wins. It must be an order, and false for NaNs. */
function winningPredicate(comparison: Instruction, winsIf: boolean): Predicate | undefined {
  const { op, predicate } = comparison;
  if (!/^.[lg][te]$/.test(predicate)) return undefined;
  const winning = winsIf ? predicate : invertPredicate(predicate);
  if (op === "icmp") return winning;
  const isOrdered = (predicate[0] === "o") === winsIf || comparison.has(Flag.nnan);
  return isOrdered ? (`o${winning.slice(1)}` as Predicate) : undefined;
}

/** The operations that agree with a key's comparison. */
function extremesFor(key: Key): string[] {
  const end = seeksGreatest(key) ? "max" : "min";
  return key.predicate[0] === "o" ? [`${end}num`, `${end}imum`] : [key.predicate[0] + end];
}

function keyOf(condition: Value, winsIf: boolean, flat: FlatLoop): Key | undefined {
  const comparison = madeBy(condition, "icmp", "fcmp");
  const winning = comparison && winningPredicate(comparison, winsIf);
  if (!comparison || !winning) return undefined;
  const [left, right] = comparison.operands as [Instruction, Instruction];
  const keys: Key[] = [
    { phi: right, term: left, predicate: winning },
    { phi: left, term: right, predicate: swapPredicate(winning) },
  ];
  return keys.find((key) => {
    if (!flat.carried.has(key.phi) || key.phi === key.term) return false;
    const extreme = madeBy(nextOf(key.phi), ...(extremesFor(key) as Op[]));
    if (!extreme) return takenBy(key.phi, condition, winsIf) === key.term;
    return extreme.operands.includes(key.phi) && extreme.operands.includes(key.term);
  });
}

/** The selection of a phi whose next value is a select. Nothing else in the loop may see its state. */
export function selectionOf(phi: Instruction, flat: FlatLoop): Selection | undefined {
  const select = madeBy(nextOf(phi), "select");
  if (!select) return undefined;
  const [condition, winsIf] = [select.operand(0), select.operand(2) === phi];
  if (!takenBy(phi, condition, winsIf)) return undefined;
  const key = keyOf(condition, winsIf, flat);
  const phis = [...flat.carried.keys()].filter((other) => other === key?.phi || takenBy(other, condition, winsIf));
  const updates = phis.map(nextOf) as Instruction[];
  const links = key ? [condition as Instruction, ...updates] : updates;
  const isPrivate =
    phis.every((each) =>
      each.users.every((user) => user === nextOf(each) || (each === key?.phi && user === condition)),
    ) &&
    phis.every(
      (each) => takenBy(each, condition, winsIf) !== each && (nextOf(each) as Instruction).users.length === 1,
    ) &&
    (!key || links[0]!.users.every((user) => updates.includes(user) && user.operands.lastIndexOf(condition) === 0));
  return isPrivate ? { condition, winsIf, key, phis, links } : undefined;
}

/** A key that is kept by `maximum` or the like disagrees with its comparison once it is a NaN. */
export const failsOnNaN = ({ key }: Selection): boolean =>
  key !== undefined && isFloatExtreme((nextOf(key.phi) as Instruction).op);

/** One more than the winning iteration, or not positive if none has won. `times` has the same for each lane. */
function emitWinner(key: Key | undefined, keys: Value | undefined, times: Value, lanes: number, after: Builder): Value {
  const fold = (op: Op, vector: Value): Value =>
    foldLanes(vector, (left, right) => after.binary(op, left, right), after);
  if (!key || !keys) return fold("umax", times);
  const better = (left: Value, right: Value): Value =>
    after.select(after.compare(key.predicate, right, left), right, left);
  const best = after.splat(foldLanes(keys, better, after), lanes);
  const isBest = after.compare(key.predicate[0] === "o" ? "oeq" : "eq", keys, best);
  return fold(
    isStrict(key) ? "umin" : "umax",
    after.select(isBest, times, numberOf(times.type, isStrict(key) ? -1 : 0)),
  );
}

function write(found: Selection, body: VectorBody): (after: Builder) => CycleOutcome {
  const { condition, winsIf, key, phis, links } = found;
  const { entry, builder, lanes } = body;
  const kept = phis.map((phi) => body.carry(entry.splat(body.initialOf(phi), lanes)));
  phis.forEach((phi, index) => body.define(phi, kept[index]!.phi));
  for (const link of links) body.write(link);
  phis.forEach((phi, index) => kept[index]!.close(body.vectorOf(nextOf(phi))));

  // Time only goes up, so a maximum does the work of a select, in fewer instructions.
  const stamps = body.carry(numberOf(vectorType(lanes, I32), 0));
  const wins = winsIf ? body.vectorOf(condition) : withNumber(builder, "xor", body.vectorOf(condition), 1);
  const now = builder.splat(withNumber(builder, "add", body.iteration, 1), lanes);
  stamps.close(builder.binary("umax", stamps.phi, builder.binary("and", builder.cast("sext", wins, now.type), now)));

  return (after) => {
    const [stamp, never] = [stamps.final(), numberOf(stamps.phi.type, 0)];
    const times = after.select(
      after.compare("eq", stamp, never),
      never,
      after.binary("add", stamp, body.laneNumbers(I32)),
    );
    const keys = key && kept[phis.indexOf(key.phi)]!.final();
    const winner = emitWinner(key, keys, times, lanes, after);
    const hasWinner = after.compare("sgt", winner, intConstant(I32, 0));
    const iteration = withNumber(after, "add", winner, -1);
    const values = phis.map((phi, index) => {
      const [taken, vector] = [takenBy(phi, condition, winsIf), kept[index]!.final()];
      if (!taken)
        return foldLanes(vector, (left, right) => after.binary((nextOf(phi) as Instruction).op, left, right), after);
      const value =
        body.knownValueIn(iteration, taken, after) ??
        after.extractElement(vector, withNumber(after, "and", iteration, lanes - 1));
      return after.select(hasWinner, value, body.initialOf(phi));
    });
    if (!failsOnNaN(found)) return { values };
    return {
      values,
      redoConditions: [after.compare("uno", body.initialOf(key!.phi), values[phis.indexOf(key!.phi)]!)],
    };
  };
}

export function selection(found: Selection, flat: FlatLoop): Cycle {
  const { condition, winsIf, phis, links } = found;
  const inLanes = phis.filter((phi) => !flat.inductions.has(takenBy(phi, condition, winsIf) ?? phi));
  return {
    phis,
    links,
    description: "keeping the iteration that wins",
    isSpeculative: failsOnNaN(found),
    overhead: (lanes) => (inLanes.length < phis.length ? 0 : 2 * vectorsFor(lanes, 32)),
    registers: (lanes) =>
      inLanes.reduce((sum, { type }) => sum + vectorsFor(lanes, laneBits(type)), vectorsFor(lanes, 32)),
    write: (body) => write(found, body),
  };
}
