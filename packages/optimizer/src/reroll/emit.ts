// Emits a scalar loop from the terms of its iteration. Effects that share a guard share an `if`.
import { arrayType, type Block, Builder, Flag, I8, intType, laneBits, type Origin, poisonOf } from "@phiddle/ir";
import { numberOf, type Instruction, type Value } from "@phiddle/ir";
import { constantOf, type Polynomial } from "../analysis/polynomial.ts";
import type { LaneRef } from "../combine/vectors.ts";
import { Expander } from "../emit/expander.ts";
import type { Iteration } from "./iteration.ts";
import type { AffineTerm, Operation, Term } from "./terms.ts";

export interface ScalarLoop {
  readonly latch: Block;
  /** The values of the results. */
  readonly values: readonly Value[];
}

export interface LoopRequest {
  /** At the end of the preheader, which has no terminator yet. */
  readonly before: Builder;
  readonly exit: Block;
  readonly origin: Origin | undefined;
  /** An integer, where zero stands for a full turn of its type. */
  readonly trips: Value;
  /** What is wanted of the last iteration. */
  readonly results: readonly Term[];
  /** Where an induction starts, if not where its term says. */
  readonly starts: ReadonlyMap<Term, Polynomial>;
}

/** The counter is this wide, so it cannot wrap in any run that ends. */
const COUNTER = intType(64);

const emitLane = ({ source, index }: LaneRef, builder: Builder): Value =>
  index === undefined ? source : builder.extractElement(source, index);

class LoopEmitter {
  readonly builder: Builder;
  readonly counter: Instruction;
  readonly values = new Map<Term, Value>();
  readonly #request: LoopRequest;
  /** The `if` that is being filled, and the terms that have been emitted in it. */
  #open: { readonly guard: Term; readonly head: Block; readonly join: Block; readonly terms: Term[] } | undefined;

  constructor(request: LoopRequest) {
    this.#request = request;
    this.builder = new Builder(request.before.fn.addBlock("rerolled"));
    this.builder.origin = request.origin;
    this.counter = this.builder.phi(COUNTER, [[numberOf(COUNTER, 0), request.before.block]]);
  }

  valueOf(term: Term): Value {
    let value = this.values.get(term);
    if (!value) {
      this.values.set(term, (value = this.#emit(term)));
      this.#open?.terms.push(term);
    }
    return value;
  }

  #emit(term: Term): Value {
    if (term.kind === "invariant") return emitLane(term, this.#request.before);
    if (term.kind === "affine") return this.#induction(term);
    const { op, type, operands, details } = term as Operation;
    const inputs = operands.map((operand) => this.valueOf(operand));
    return this.builder.emit(op, type, inputs, details);
  }

  #induction(term: AffineTerm): Value {
    const { type, step } = term;
    const start = this.#request.starts.get(term) ?? term.start;
    const [outside, inside] = [new Expander(this.#request.before), new Expander(this.builder)];
    const first = outside.value(start, type);
    if (step.size === 0) return first;
    const integers = type.kind === "int" ? type : inside.indexType;
    const iteration = inside.resize(this.counter, integers);
    const stride = Number(constantOf(step, laneBits(integers)) ?? 0);
    if (type.kind === "ptr" && stride > 0) return this.builder.gep(arrayType(stride, I8), first, [iteration]);
    const offset = inside.binary("mul", iteration, outside.integer(step, integers));
    return type.kind === "int" ? inside.binary("add", offset, first) : this.builder.gep(I8, first, [offset]);
  }

  /** Goes on under another guard, or none. */
  enter(guard: Term | undefined): void {
    if (guard === this.#open?.guard) return;
    this.#close();
    if (!guard) return;
    const { builder } = this;
    const [head, then, join] = [builder.block, builder.fn.addBlock(), builder.fn.addBlock()];
    builder.branch(this.valueOf(guard), then, join);
    builder.moveTo(then);
    this.#open = { guard, head, join, terms: [] };
  }

  /** What ran under the guard comes out through a phi. The rest is computed again where it is needed. */
  #close(): void {
    if (!this.#open) return;
    const { head, join, terms } = this.#open;
    const then = this.builder.jump(join).block;
    this.builder.moveTo(join);
    for (const term of terms) {
      if (term.kind !== "operation" || !term.guard || term.op === "store") this.values.delete(term);
      else {
        const phi = this.builder.phi(term.type, [[this.values.get(term)!, then]]);
        phi.addIncoming(poisonOf(term.type), head);
        this.values.set(term, phi);
      }
    }
    this.#open = undefined;
  }
}

/** The caller must give the exit's phis their entries. */
export function emitLoop({ effects, carried }: Iteration, request: LoopRequest): ScalarLoop {
  const { before, exit, trips, results } = request;
  const emitter = new LoopEmitter(request);
  const { builder, counter } = emitter;
  const header = builder.block;
  const phis = carried.map(({ term, first }) => builder.phi(term.type, [[emitLane(first, before), before.block]]));
  carried.forEach(({ term }, index) => emitter.values.set(term, phis[index]!));
  for (const effect of effects.keys()) {
    emitter.enter(effect.guard);
    emitter.valueOf(effect);
  }
  emitter.enter(undefined);
  const latch = builder.block;
  carried.forEach(({ next }, index) => phis[index]!.addIncoming(emitter.valueOf(next), latch));
  const values = results.map((term) => emitter.valueOf(term));
  const done = builder.binary("add", counter, numberOf(COUNTER, 1), Flag.nuw | Flag.nsw);
  counter.addIncoming(done, latch);
  builder.branch(builder.compare("eq", builder.resize(done, trips.type, "zext"), trips), exit, header);
  before.jump(header);
  return { latch, values };
}
