// Widening: emits a loop's body again, with a vector for each scalar value.
import {
  addPairs,
  concatenate,
  Flag,
  type Instruction,
  intConstant,
  type IntType,
  listConstant,
  POISON_FLAGS,
  sequence,
  type Value,
  vectorType,
  VOID,
  withNumber,
} from "@phiddle/ir";
import type { StridedAccess } from "../analysis/dependences.ts";
import { type AddRecurrence, valueAt } from "../analysis/scalar-evolution.ts";
import { atom, constant, iterationOf, plus, type Polynomial, times } from "../analysis/polynomial.ts";
import { isFloatExtreme } from "../analysis/reductions.ts";
import { Expander } from "../emit/expander.ts";
import { emitStridedLoad, isDense } from "../emit/strided-load.ts";
import { pairedTermOf, type VectorLoop } from "./accumulators.ts";
import { recurrenceSourceOf } from "./first-order-recurrences.ts";
import { isContiguous } from "./cost.ts";
import { emitMaskedStore, guardOf } from "./guards.ts";
import type { VectorPlan } from "./plan.ts";
import { emitInShorts } from "./shorts.ts";

export class Widener {
  readonly #plan: VectorPlan;
  readonly #frame: VectorLoop;
  readonly #laneNumbers: readonly number[];
  readonly #vectors = new Map<Value, Value>();
  readonly #stored = new Set<StridedAccess>();

  /** `accumulators` has a vector phi for the phi of each reduction. */
  constructor(plan: VectorPlan, frame: VectorLoop, accumulators: ReadonlyMap<Value, Value>) {
    this.#plan = plan;
    this.#frame = frame;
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
    if (inst.op === "call") return this.#callForEachLane(inst);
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

  #callForEachLane(call: Instruction): Value {
    const { body } = this.#frame;
    const vectors = call.operands.slice(1).map((arg) => this.vectorOf(arg));
    const argsOf = (lane: number): Value[] => vectors.map((vector) => body.extractElement(vector, lane));
    return body.pack(this.#laneNumbers.map((lane) => body.call(call.callee!, argsOf(lane), call.flags)));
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

  #addressOf({ address }: StridedAccess, lane: number): Value {
    const { body, iteration } = this.#frame;
    return new Expander(body).pointer(valueAt(address, plus(atom(iteration), constant(lane))));
  }

  /** The lowest address among the lanes of a consecutive access. */
  #lowestAddress(access: StridedAccess): Value {
    return this.#addressOf(access, access.stride! < 0n ? this.#frame.lanes - 1 : 0);
  }

  /** From the order of iterations to that of memory, or back. */
  #reorder(access: StridedAccess, vector: Value): Value {
    return access.stride! < 0n ? this.#frame.body.shuffle(vector, undefined, this.#laneNumbers.toReversed()) : vector;
  }

  #load(access: StridedAccess): Value {
    const { lanes, entry, body } = this.#frame;
    const { type, align, scopes, name, flags } = access.inst;
    const details = { align, scopes, name, flags: flags & Flag.invariant };
    const loadLane = (lane: number): Value => body.emit("load", type, [this.#addressOf(access, lane)], details);
    if (access.stride === 0n) {
      // A uniform load can be hoisted, as the run-time check keeps every store away from it.
      return entry.splat(entry.emit("load", type, [new Expander(entry).pointer(access.address.start)], details), lanes);
    }
    const fields = this.#plan.groups.get(access.inst);
    if (fields) return this.#loadField(fields, fields.indexOf(access));
    if (isDense(access.stride, access.size)) {
      return emitStridedLoad(access.inst, this.#addressOf(access, 0), lanes, access.stride!, body);
    }
    if (!isContiguous(access)) return body.pack(this.#laneNumbers.map(loadLane));
    return this.#reorder(access, body.emit("load", vectorType(lanes, type), [this.#lowestAddress(access)], details));
  }

  /** Each member loads the whole group, where its own load stood. GVN later merges the loads that it can. */
  #loadField(fields: readonly StridedAccess[], field: number): Value {
    const { lanes, body } = this.#frame;
    const { type, align } = fields[0]!.inst;
    const wide = body.load(vectorType(lanes * fields.length, type), this.#addressOf(fields[0]!, 0), align);
    const picks = this.#laneNumbers.map((lane) => lane * fields.length + field);
    return body.shuffle(wide, undefined, picks);
  }

  #storeGroup(fields: readonly StridedAccess[]): void {
    const { lanes, body } = this.#frame;
    const vectors = fields.map(({ inst }) => this.vectorOf(inst.operand(0)));
    const joined = concatenate(body, vectors);
    const picks = this.#laneNumbers.flatMap((lane) => fields.map((_, field) => field * lanes + lane));
    body.store(body.shuffle(joined, undefined, picks), this.#addressOf(fields[0]!, 0), fields[0]!.inst.align);
  }

  #store(access: StridedAccess, vector: Value): void {
    const fields = this.#plan.groups.get(access.inst);
    if (fields) {
      this.#stored.add(access);
      if (fields.every((field) => this.#stored.has(field))) this.#storeGroup(fields);
      return;
    }
    const { body } = this.#frame;
    const { align, scopes } = access.inst;
    const store = (value: Value, address: Value): void =>
      void body.emit("store", VOID, [value, address], { align, scopes });
    const guard = guardOf(access.inst);
    if (guard) {
      const condition = this.#reorder(access, this.vectorOf(guard.condition));
      const mask = guard.holds ? condition : withNumber(body, "xor", condition, 1);
      emitMaskedStore(this.#reorder(access, vector), this.#lowestAddress(access), mask, body);
    } else if (isContiguous(access)) store(this.#reorder(access, vector), this.#lowestAddress(access));
    else for (const lane of this.#laneNumbers) store(body.extractElement(vector, lane), this.#addressOf(access, lane));
  }
}
