// Widening: emits a loop's body again, with a vector for each scalar value.
import {
  addPairs,
  type Instruction,
  intConstant,
  type IntType,
  listConstant,
  POISON_FLAGS,
  sequence,
  type Value,
  vectorType,
  withNumber,
} from "@phiddle/ir";
import type { StridedAccess } from "../analysis/strided-accesses.ts";
import { type AddRecurrence, valueAt } from "../analysis/scalar-evolution.ts";
import { atom, constant, iterationOf, type Polynomial, times } from "../analysis/polynomial.ts";
import { isFloatExtreme } from "../analysis/reductions.ts";
import { Expander } from "../emit/expander.ts";
import { type StridedLanes, Widener } from "../vector/widener.ts";
import { pairedTermOf, type VectorLoop } from "./accumulators.ts";
import { recurrenceSourceOf } from "./first-order-recurrences.ts";
import { guardOf, laneOperandsOf } from "./guards.ts";
import type { VectorPlan } from "./plan.ts";
import { emitInShorts } from "./shorts.ts";

export class BodyWidener {
  readonly #plan: VectorPlan;
  readonly #frame: VectorLoop;
  readonly #widener: Widener;
  readonly #laneNumbers: readonly number[];
  readonly #vectors = new Map<Value, Value>();
  readonly #stored = new Set<StridedAccess>();

  /** `accumulators` has a vector phi for the phi of each reduction. */
  constructor(plan: VectorPlan, frame: VectorLoop, accumulators: ReadonlyMap<Value, Value>) {
    this.#plan = plan;
    this.#frame = frame;
    this.#widener = new Widener(frame.body, frame.lanes);
    this.#laneNumbers = sequence(frame.lanes);
    for (const [phi, accumulator] of accumulators) this.#vectors.set(phi, accumulator);
  }

  emitBody(): void {
    for (const inst of this.#plan.body) {
      this.#frame.body.origin = inst.origin;
      if (inst.op === "store") this.#store(this.#plan.accesses.get(inst)!, this.vectorOf(inst.operand(0)));
      else if (!this.#vectors.has(inst)) this.#vectors.set(inst, this.#widen(inst));
    }
  }

  vectorOf(value: Value): Value {
    if (!this.#vectors.has(value)) this.#vectors.set(value, this.#frame.entry.splat(value, this.#frame.lanes));
    return this.#vectors.get(value)!;
  }

  #widen(inst: Instruction): Value {
    const { accesses, evolution, reductions } = this.#plan;
    if (inst.op === "load") return this.#load(accesses.get(inst)!);
    if (inst.op === "call")
      return this.#widener.compute(inst, [inst.operand(0), ...laneOperandsOf(inst).map((arg) => this.vectorOf(arg))]);
    const recurrence = evolution.of(inst);
    if (recurrence) return this.#induction(recurrence, inst.type as IntType);
    if (inst.op === "phi") return this.#spliceRecurrence(recurrenceSourceOf(inst));
    const reduction = reductions.find(({ chain }) => chain.has(inst));
    const pairedTerm = reduction && pairedTermOf(reduction, this.#frame.lanes);
    if (pairedTerm) {
      const pairs = addPairs(this.#frame.body, this.vectorOf(pairedTerm));
      return this.#frame.body.binary("add", this.vectorOf(reduction.phi), pairs);
    }
    // Partial sums and products now differ from the program's, and so may overflow where those did not.
    const flags = reduction && !isFloatExtreme(reduction.op) ? inst.flags & ~POISON_FLAGS : inst.flags;
    const operands = inst.operands.map((operand) => this.vectorOf(operand));
    const isPairedProduct =
      inst.op === "mul" && reductions.some((sum) => pairedTermOf(sum, this.#frame.lanes) === inst);
    const inShorts = isPairedProduct ? undefined : emitInShorts(inst, operands, this.#frame.body);
    if (inShorts) return inShorts;
    const details = { flags, predicate: inst.predicate, name: inst.name };
    return this.#frame.body.emit(inst.op, vectorType(this.#frame.lanes, inst.type), operands, details);
  }

  #spliceRecurrence(source: Value): Value {
    const { lanes, entry, body, latest } = this.#frame;
    const current = this.vectorOf(source);
    const previous = body.phi(current.type, [[entry.splat(latest.get(source)!, lanes), entry.block]]);
    previous.addIncoming(current, body.block);
    const movedUp = this.#laneNumbers.map((lane) => lanes - 1 + lane);
    return body.shuffle(previous, current, movedUp);
  }

  #induction(recurrence: AddRecurrence, type: IntType): Value {
    const { lanes, entry, body, firstIteration } = this.#frame;
    const code = new Expander(entry);
    const splat = (polynomial: Polynomial): Value => entry.splat(code.integer(polynomial, type), lanes);
    const numbers = this.#laneNumbers.map((lane) => intConstant(type, lane));
    const offsets = code.binary("mul", splat(recurrence.step), listConstant(vectorType(lanes, type), numbers));
    const first = code.binary("add", splat(valueAt(recurrence, iterationOf(firstIteration))), offsets);
    const phi = body.phi(first.type, [[first, entry.block]]);
    phi.addIncoming(body.binary("add", phi, splat(times(recurrence.step, constant(lanes)))), body.block);
    return phi;
  }

  #lanesOf({ inst, address }: StridedAccess): StridedLanes {
    return { inst, address: { start: valueAt(address, atom(this.#frame.iteration)), step: address.step } };
  }

  #load(access: StridedAccess): Value {
    const { lanes, entry } = this.#frame;
    // A uniform load can be hoisted, as the run-time check keeps every store away from it.
    if (access.stride === 0n) return entry.splat(new Widener(entry, lanes).load(access), lanes);
    const fields = this.#plan.groups.get(access.inst);
    if (!fields) return this.#widener.load(this.#lanesOf(access));
    return this.#widener.loadInterleaved(this.#lanesOf(fields[0]!), fields.length)[fields.indexOf(access)]!;
  }

  #store(access: StridedAccess, vector: Value): void {
    const fields = this.#plan.groups.get(access.inst);
    if (fields) {
      this.#stored.add(access);
      if (!fields.every((field) => this.#stored.has(field))) return;
      const vectors = fields.map(({ inst }) => this.vectorOf(inst.operand(0)));
      return this.#widener.storeInterleaved(this.#lanesOf(fields[0]!), vectors);
    }
    const guard = guardOf(access.inst);
    const condition = guard && this.vectorOf(guard.condition);
    const mask = condition && (guard.holds ? condition : withNumber(this.#frame.body, "xor", condition, 1));
    this.#widener.store({ ...this.#lanesOf(access), mask, isDereferenceable: true }, vector);
  }
}
