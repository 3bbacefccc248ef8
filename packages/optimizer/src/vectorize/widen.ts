// Writes a loop's body again, with a vector for each value.
import {
  addPairs,
  concatenate,
  Flag,
  intConstant,
  listConstant,
  POISON_FLAGS,
  sequence,
  vectorType,
  VOID,
  withNumber,
} from "@phiddle/ir";
import type { Builder, Instruction, IntType, Value } from "@phiddle/ir";
import type { Stream } from "../analysis/dependences.ts";
import { valueAt, type Recurrence } from "../analysis/evolution.ts";
import { atom, constant, iterationOf, plus, times, type Polynomial } from "../analysis/polynomial.ts";
import { isFloatExtreme } from "../analysis/reductions.ts";
import { Expander } from "../emit/expander.ts";
import { emitStridedLoad, isDense } from "../emit/strided-load.ts";
import { pairedTermOf } from "./accumulators.ts";
import { carriedSourceOf } from "./carried.ts";
import { isContiguous } from "./cost.ts";
import { emitMaskedStore, guardOf } from "./guards.ts";
import type { Plan } from "./plan.ts";
import { emitInShorts } from "./shorts.ts";

/** A vector loop under construction. */
export interface Frame {
  readonly lanes: number;
  /** Builds what runs once, before the loop. */
  readonly entry: Builder;
  readonly body: Builder;
  /** The scalar iteration of the first lane: on entry, and as it goes round. */
  readonly firstIteration: Value;
  readonly iteration: Value;
  /** What the source of each carried phi was in the iteration before the first. */
  readonly latest: ReadonlyMap<Value, Value>;
}

export class Widener {
  readonly #plan: Plan;
  readonly #frame: Frame;
  readonly #laneNumbers: readonly number[];
  readonly #vectors = new Map<Value, Value>();
  readonly #stored = new Set<Stream>();

  /** `accumulators` has a vector phi for the phi of each reduction. */
  constructor(plan: Plan, frame: Frame, accumulators: ReadonlyMap<Value, Value>) {
    this.#plan = plan;
    this.#frame = frame;
    this.#laneNumbers = sequence(frame.lanes);
    for (const [phi, accumulator] of accumulators) this.#vectors.set(phi, accumulator);
  }

  emitBody(): void {
    for (const inst of this.#plan.body) {
      this.#frame.body.origin = inst.origin;
      if (inst.op === "store") this.#store(this.#plan.streams.get(inst)!, this.vectorOf(inst.operand(0)));
      else if (!this.#vectors.has(inst)) this.#vectors.set(inst, this.#widen(inst));
    }
  }

  vectorOf(value: Value): Value {
    if (!this.#vectors.has(value)) this.#vectors.set(value, this.#frame.entry.splat(value, this.#frame.lanes));
    return this.#vectors.get(value)!;
  }

  #widen(inst: Instruction): Value {
    const { streams, evolution, reductions } = this.#plan;
    if (inst.op === "load") return this.#load(streams.get(inst)!);
    if (inst.op === "call") return this.#callForEachLane(inst);
    const recurrence = evolution.of(inst);
    if (recurrence) return this.#induction(recurrence, inst.type as IntType);
    if (inst.op === "phi") return this.#carry(carriedSourceOf(inst));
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

  #carry(source: Value): Value {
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

  #induction(recurrence: Recurrence, type: IntType): Value {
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

  #addressOf({ address }: Stream, lane: number): Value {
    const { body, iteration } = this.#frame;
    return new Expander(body).pointer(valueAt(address, plus(atom(iteration), constant(lane))));
  }

  /** Where a contiguous stream's lanes start in memory. */
  #lowestAddress(stream: Stream): Value {
    return this.#addressOf(stream, stream.stride! < 0n ? this.#frame.lanes - 1 : 0);
  }

  /** From the order of iterations to that of memory, or back. */
  #reorder(stream: Stream, vector: Value): Value {
    return stream.stride! < 0n ? this.#frame.body.shuffle(vector, undefined, this.#laneNumbers.toReversed()) : vector;
  }

  #load(stream: Stream): Value {
    const { lanes, entry, body } = this.#frame;
    const { type, align, scopes, name, flags } = stream.inst;
    const details = { align, scopes, name, flags: flags & Flag.invariant };
    const loadLane = (lane: number): Value => body.emit("load", type, [this.#addressOf(stream, lane)], details);
    if (stream.stride === 0n) {
      // The overlap test keeps every store away from it.
      return entry.splat(entry.emit("load", type, [new Expander(entry).pointer(stream.address.start)], details), lanes);
    }
    const fields = this.#plan.records.get(stream.inst);
    if (fields) return this.#loadField(fields, fields.indexOf(stream));
    if (isDense(stream.stride, stream.size)) {
      return emitStridedLoad(stream.inst, this.#addressOf(stream, 0), lanes, stream.stride!, body);
    }
    if (!isContiguous(stream)) return body.pack(this.#laneNumbers.map(loadLane));
    return this.#reorder(stream, body.emit("load", vectorType(lanes, type), [this.#lowestAddress(stream)], details));
  }

  /** Each field loads the records anew, where its own load stood. Value numbering merges those that it can. */
  #loadField(fields: readonly Stream[], field: number): Value {
    const { lanes, body } = this.#frame;
    const { type, align } = fields[0]!.inst;
    const records = body.load(vectorType(lanes * fields.length, type), this.#addressOf(fields[0]!, 0), align);
    const picks = this.#laneNumbers.map((lane) => lane * fields.length + field);
    return body.shuffle(records, undefined, picks);
  }

  #storeRecords(fields: readonly Stream[]): void {
    const { lanes, body } = this.#frame;
    const vectors = fields.map(({ inst }) => this.vectorOf(inst.operand(0)));
    const joined = concatenate(body, vectors);
    const picks = this.#laneNumbers.flatMap((lane) => fields.map((_, field) => field * lanes + lane));
    body.store(body.shuffle(joined, undefined, picks), this.#addressOf(fields[0]!, 0), fields[0]!.inst.align);
  }

  #store(stream: Stream, vector: Value): void {
    const fields = this.#plan.records.get(stream.inst);
    if (fields) {
      this.#stored.add(stream);
      if (fields.every((field) => this.#stored.has(field))) this.#storeRecords(fields);
      return;
    }
    const { body } = this.#frame;
    const { align, scopes } = stream.inst;
    const store = (value: Value, address: Value): void =>
      void body.emit("store", VOID, [value, address], { align, scopes });
    const guard = guardOf(stream.inst);
    if (guard) {
      const condition = this.#reorder(stream, this.vectorOf(guard.condition));
      const mask = guard.holds ? condition : withNumber(body, "xor", condition, 1);
      emitMaskedStore(this.#reorder(stream, vector), this.#lowestAddress(stream), mask, body);
    } else if (isContiguous(stream)) store(this.#reorder(stream, vector), this.#lowestAddress(stream));
    else for (const lane of this.#laneNumbers) store(body.extractElement(vector, lane), this.#addressOf(stream, lane));
  }
}
