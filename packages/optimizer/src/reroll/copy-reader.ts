// Reads lanes of a loop's values as terms, as one of its copies sees them: an induction is taken back to where it
// stands in the first copy, so copies that do the same work give the same terms.
import {
  alignAt,
  boolConstant,
  type Details,
  FAST_MATH,
  Flag,
  I1,
  type Instruction,
  laneBits,
  laneCount,
  laneType,
  type Type,
  type Block,
  type Value,
  VOID,
} from "@phiddle/ir";
import { layoutOf } from "../analysis/accesses.ts";
import { type MaskedAccess, maskedAccessOf } from "../analysis/masked-accesses.ts";
import { constant, constantOf, dividedBy, ZERO } from "../analysis/polynomial.ts";
import {
  add,
  type AddRecurrence,
  fixed,
  multiply,
  type ScalarEvolution,
  valueAt,
} from "../analysis/scalar-evolution.ts";
import { type LaneRef, stepBack } from "../combine/vectors.ts";
import type { Arrival, Guard } from "./guards.ts";
import type { Operation, Term, TermTable } from "./terms.ts";
import { vectorStepsOf } from "./variables.ts";

const DEEPEST = 400;
const MAX_LANES = 2 ** 16;

/** What all the copies of a loop share. */
export interface CopiedLoop {
  /** Absent for straight-line code. */
  readonly evolution?: ScalarEvolution;
  /** The instructions, numbered in order. */
  readonly positions: ReadonlyMap<Instruction, number>;
  readonly arrivals: ReadonlyMap<Block, Arrival>;
  readonly copies: number;
  readonly terms: TermTable;
  /** The partial results of accumulators. Their order changes, so they may wrap. */
  readonly partials: ReadonlySet<Instruction>;
}

/** A lane of an instruction that is not pure. */
export interface Occurrence {
  readonly term: Operation;
  readonly inst: Instruction;
  /** Grows in the order in which the code does things. Infinite for what is done only after the loop. */
  readonly time: number;
  readonly copy: number;
}

const LANE_WISE = new Set(["integer", "float", "compare", "cast", "choice"]);

export function hasScalarForm(inst: Instruction): boolean {
  if (inst.op === "bitcast") return laneCount(inst.type) === laneCount(inst.operand(0).type);
  if (inst.op === "call") return inst.effect === "pure" && [inst, ...inst.operands].every(({ type }) => isScalar(type));
  return inst.op === "getelementptr" || LANE_WISE.has(inst.info.family);
}

const isScalar = ({ kind }: Type): boolean => kind === "int" || kind === "float" || kind === "ptr";

/** A scalar stands for all lanes. */
const laneOf = (source: Value, index = 0): LaneRef => (source.type.kind === "vector" ? { source, index } : { source });

const keyOf = ({ source, index }: LaneRef): string => `${source.id} ${index}`;

/** Vector arithmetic on inductions, which scalar evolution does not see. */
function foldAffine(inst: Instruction, [left, right]: readonly Term[]): AddRecurrence | undefined {
  if (inst.type.kind !== "vector" || left?.kind !== "affine") return undefined;
  if (inst.op === "trunc") return left;
  if (right?.kind !== "affine") return undefined;
  if (inst.op === "add" || (inst.op === "or" && inst.has(Flag.disjoint))) return add(left, right);
  if (inst.op === "sub") return add(left, multiply(right, fixed(constant(-1))));
  if (inst.op === "mul") return multiply(left, right);
  const count = inst.op === "shl" && right.step.size === 0 ? (constantOf(right.start, 64) ?? -1n) : -1n;
  return count >= 0n && count < laneBits(inst.type) ? multiply(left, fixed(constant(1n << count))) : undefined;
}

export class CopyReader {
  readonly occurrences: Occurrence[] = [];
  readonly #loop: CopiedLoop;
  readonly #copy: number;
  readonly #known = new Map<string, Term | undefined>();
  #depth = 0;

  constructor(loop: CopiedLoop, copy: number) {
    this.#loop = loop;
    this.#copy = copy;
  }

  define(lane: LaneRef, term: Term): void {
    this.#known.set(keyOf(lane), term);
  }

  /** `undefined` if the lane has no scalar form, or needs what another copy carries. */
  read(lane: LaneRef): Term | undefined {
    const key = keyOf(lane);
    if (!this.#known.has(key)) {
      this.#known.set(key, ++this.#depth <= DEEPEST ? this.#analyse(lane) : undefined);
      this.#depth--;
    }
    return this.#known.get(key);
  }

  #analyse(lane: LaneRef): Term | undefined {
    const { evolution, positions, arrivals, terms } = this.#loop;
    const { source, index } = lane;
    const isInside = source.kind === "instruction" && positions.has(source);
    // A scalar from outside is taken as it is, since the vector that it came from may be about to go.
    const earlier = isInside || index !== undefined ? stepBack(lane) : undefined;
    if (earlier) return this.read(earlier);
    const type = laneType(source.type);
    if (!isScalar(type)) return undefined;
    const isNumbered = type !== I1 && source.kind !== "poison" && source.kind !== "undef";
    const recurrence = isNumbered ? evolution?.of(source) : undefined;
    if (recurrence) return this.#induction(type, recurrence);
    if (!isInside) {
      const isComputed = source.kind === "instruction" && index !== undefined && source.effect === "pure";
      return isComputed && hasScalarForm(source) ? this.#compute(source, index) : terms.invariant(type, lane);
    }
    if (source.op === "phi") {
      if (source.block !== evolution!.loop.header) return this.#choose(source, index, arrivals.get(source.block)!);
      return index === undefined ? undefined : this.#vectorInduction(source, index);
    }
    const access = maskedAccessOf(source);
    if (access) return this.#load(source, access, index);
    return hasScalarForm(source) ? this.#compute(source, index) : undefined;
  }

  #induction(type: Type, recurrence: AddRecurrence): Term | undefined {
    const step = dividedBy(recurrence.step, this.#loop.copies);
    if (!step) return undefined;
    return this.#loop.terms.affine(type, { start: valueAt({ ...recurrence, step }, constant(-this.#copy)), step });
  }

  #vectorInduction(phi: Instruction, index: number): Term | undefined {
    const { loop } = this.#loop.evolution!;
    const start = this.read({ source: phi.incoming(loop.preheader!), index });
    const steps = vectorStepsOf(phi, loop)?.map((source) => this.read({ source, index }));
    if (start?.kind !== "affine" || !steps?.every((step) => step?.kind === "affine")) return undefined;
    const step = steps.reduce<AddRecurrence>((sum, part) => add(sum, part)!, fixed(ZERO));
    return this.#induction(start.type, { start: start.start, step: step.start });
  }

  #compute(inst: Instruction, index: number | undefined): Term | undefined {
    const { terms, partials } = this.#loop;
    const operands = inst.operands.map((operand) => this.read(laneOf(operand, index)));
    if (!operands.every((operand) => operand !== undefined)) return undefined;
    const type = laneType(inst.type);
    const folded = foldAffine(inst, operands);
    if (folded) return terms.affine(type, folded);
    const { predicate, elementType, origin, name } = inst;
    const details = { predicate, elementType, origin, name, flags: inst.flags & (partials.has(inst) ? FAST_MATH : -1) };
    if (inst.effect === "pure") return terms.operation(inst.op, type, operands, details);
    return this.#occur(inst, index, undefined, (guard) => terms.operation(inst.op, type, operands, details, guard));
  }

  #select(condition: Term, whenTrue: Term, whenFalse: Term): Term {
    return this.#loop.terms.operation("select", whenTrue.type, [condition, whenTrue, whenFalse]);
  }

  #truth(value: boolean): Term {
    return this.#loop.terms.invariant(I1, { source: boolConstant(value) });
  }

  /** A phi, as selects. */
  #choose(phi: Instruction, index: number | undefined, arrival: Arrival): Term | undefined {
    if ("from" in arrival) return this.read(laneOf(phi.incoming(arrival.from), index));
    const [whenTrue, whenFalse] = [arrival.whenTrue, arrival.whenFalse].map((side) => this.#choose(phi, index, side));
    if (!whenTrue || !whenFalse || whenTrue === whenFalse) return whenTrue && whenFalse;
    // A vectoriser that loads a lane under a branch leaves it poison on the other side.
    if (whenFalse.kind === "invariant" && whenFalse.source.kind === "poison") return whenTrue;
    const condition = this.read({ source: arrival.condition });
    return condition && this.#select(condition, whenTrue, whenFalse);
  }

  #conditionsOf(guard: Guard): (Term | undefined)[] {
    return guard.map(({ condition, holds }) => {
      const term = this.read({ source: condition });
      return !term || holds ? term : this.#loop.terms.operation("xor", I1, [term, this.#truth(true)]);
    });
  }

  /** Makes the term of an instruction that is not pure, under the guard of its block and its mask. */
  #occur(
    inst: Instruction,
    lane: number | undefined,
    mask: Value | undefined,
    make: (guard: Term | undefined) => Operation,
  ): Operation | undefined {
    const conditions = this.#conditionsOf(this.#loop.arrivals.get(inst.block)!.guard);
    if (mask) conditions.push(this.read(laneOf(mask, lane)));
    let guard: Term | undefined;
    for (const condition of conditions) {
      if (!condition) return undefined;
      if (condition !== this.#truth(true))
        guard = guard ? this.#select(guard, condition, this.#truth(false)) : condition;
    }
    const term = make(guard);
    const time = this.#loop.positions.get(inst)! * MAX_LANES + (lane ?? 0);
    this.occurrences.push({ term, inst, time, copy: this.#copy });
    return term;
  }

  /** A lane of a load or store. */
  access(inst: Instruction, { type, pointer, mask, stored }: MaskedAccess, lane = 0): Operation | undefined {
    const { terms } = this.#loop;
    const element = laneType(type);
    if (!isScalar(element) || layoutOf(inst).bitSize(element) % 8 !== 0) return undefined;
    const offset = pointer.type.kind === "vector" ? 0 : lane * layoutOf(inst).storeSize(element);
    const base = this.read(laneOf(pointer, lane));
    if (!base || (offset !== 0 && base.kind !== "affine")) return undefined;
    const address =
      offset !== 0 && base.kind === "affine" ? terms.affine(base.type, add(base, fixed(constant(offset)))!) : base;
    const details: Partial<Details> = { origin: inst.origin, align: alignAt(inst.align, offset) };
    if (!stored) return this.#occur(inst, lane, mask, (on) => terms.operation("load", element, [address], details, on));
    const value = this.read(laneOf(stored, lane));
    return (
      value && this.#occur(inst, lane, mask, (on) => terms.operation("store", VOID, [value, address], details, on))
    );
  }

  #load(inst: Instruction, access: MaskedAccess, lane: number | undefined): Term | undefined {
    const loaded = this.access(inst, access, lane);
    const { mask, otherwise } = access;
    if (!loaded || !mask || !otherwise || otherwise.kind === "poison") return loaded;
    const [isOn, fallback] = [mask, otherwise].map((vector) => this.read(laneOf(vector, lane)));
    return isOn && fallback && this.#select(isOn, loaded, fallback);
  }
}
