// The body of one vector loop: what stands for each value of the flat loop, and the phis that carry state round it.
import {
  Flag,
  I1,
  boolConstant,
  type Block,
  Builder,
  type Instruction,
  intConstant,
  type IntType,
  listConstant,
  tabulate,
  type Value,
  vectorType,
} from "@phiddle/ir";
import { isLoadOrStore, pointerOf } from "../analysis/accesses.ts";
import { atom, constant, iterationOf, plus, type Polynomial, times, ZERO } from "../analysis/polynomial.ts";
import { type AddRecurrence, valueAt } from "../analysis/scalar-evolution.ts";
import { createSlot } from "../cfg/ssa-construction.ts";
import { Expander } from "../emit/expander.ts";
import { type FlatAccess, initialOf, maskOf, nextOf } from "./flat-loop.ts";
import { addressOf, isHoisted } from "./memory.ts";
import type { Forms } from "./forms.ts";
import { type LaneAccess, type StridedLanes, Widener } from "./widener.ts";

/** A phi of the vector loop. */
export interface Carried {
  readonly phi: Instruction;
  /** Gives it its value for the next time round, and returns that. */
  close(next: Value): Value;
  /** Its value after the loop. */
  final(): Value;
}

export interface VectorFrame {
  readonly lanes: number;
  /** Whether no vector loop follows. */
  readonly isNarrowest: boolean;
  /** Builds what runs once, before the loop. */
  readonly entry: Builder;
  readonly header: Block;
  readonly exit: Block;
  /** The scalar iteration with which the loop starts, and the value that each phi of the flat loop has in it. */
  readonly first: Value;
  readonly initials: ReadonlyMap<Instruction, Value>;
}

export class VectorBody {
  readonly lanes: number;
  readonly isNarrowest: boolean;
  readonly entry: Builder;
  readonly builder: Builder;
  readonly widener: Widener;
  /** The scalar iteration of the first lane. */
  readonly iteration: Instruction;
  readonly #forms: Forms;
  readonly #frame: VectorFrame;
  readonly #widened = new Map<Value, Value>();
  readonly #scalars = new Map<Value, readonly Value[]>();
  readonly #nexts = new Map<Instruction, Value>();
  readonly #stored = new Set<FlatAccess>();
  /** The block that goes to the exit before an iteration that would leave the loop. */
  #leaving: Block | undefined;

  constructor(forms: Forms, frame: VectorFrame) {
    this.#forms = forms;
    this.#frame = frame;
    this.lanes = frame.lanes;
    this.isNarrowest = frame.isNarrowest;
    this.entry = frame.entry;
    this.builder = Object.assign(new Builder(frame.header), { origin: frame.entry.origin });
    this.widener = new Widener(this.builder, frame.lanes);
    this.iteration = this.builder.phi(frame.first.type, [[frame.first, frame.entry.block]]);
  }

  initialOf(phi: Instruction): Value {
    return this.#frame.initials.get(phi)!;
  }

  laneNumbers(type: IntType): Value {
    return listConstant(
      vectorType(this.lanes, type),
      tabulate(this.lanes, (lane) => intConstant(type, lane)),
    );
  }

  carry(initial: Value): Carried {
    const { header, exit, entry } = this.#frame;
    const phi = new Builder(header).phi(initial.type, [[initial, entry.block]]);
    const final = (): Value => {
      const next = this.#nexts.get(phi)!;
      if (!this.#leaving) return next;
      return new Builder(exit).phi(phi.type, [
        [phi, this.#leaving],
        [next, this.builder.block],
      ]);
    };
    return { phi, close: (next) => this.#nexts.set(phi, next).get(phi)!, final };
  }

  /** Goes to the exit if any lane of the mask is on. Returns the block that does. */
  leaveIf(mask: Value): Block {
    const { builder } = this;
    const rest = builder.fn.addBlock("vector.stay");
    this.#leaving = builder.block;
    builder.branch(this.widener.anyOf(mask), this.#frame.exit, rest);
    builder.moveTo(rest);
    return this.#leaving;
  }

  /** Ends the body, which goes round again up to iteration `end`. */
  close(next: Value, end: Value): void {
    const { builder } = this;
    for (const [phi, value] of this.#nexts.set(this.iteration, next)) phi.addIncoming(value, builder.block);
    builder.branch(builder.compare("ne", next, end), this.#frame.header, this.#frame.exit);
  }

  define(value: Value, lanes: Value | Value[]): void {
    if (Array.isArray(lanes)) this.#scalars.set(value, lanes);
    else this.#widened.set(value, lanes);
  }

  /** A scalar if it is uniform, or else a vector. */
  widenedOf(value: Value): Value {
    let widened = this.#widened.get(value);
    if (widened) return widened;
    const [scalars, induction] = [this.#scalars.get(value), this.#forms.flat.inductions.get(value)];
    widened = scalars ? this.builder.pack(scalars) : induction ? this.#induction(induction, value) : value;
    this.#widened.set(value, widened);
    return widened;
  }

  vectorOf(value: Value): Value {
    return this.widener.vectorOf(this.widenedOf(value));
  }

  laneOf(value: Value, lane: number): Value {
    const induction = this.#forms.flat.inductions.get(value);
    if (!induction) return this.#scalars.get(value)?.[lane] ?? this.widener.laneOf(this.widenedOf(value), lane);
    return new Expander(this.builder).value(valueAt(induction, plus(atom(this.iteration), constant(lane))), value.type);
  }

  /** What a value is in a scalar iteration, if that needs no lanes to tell. */
  knownValueIn(iteration: Value, value: Value, builder: Builder): Value | undefined {
    const induction = this.#forms.flat.inductions.get(value);
    if (induction) return new Expander(builder).value(valueAt(induction, atom(iteration)), value.type);
    return this.#forms.flat.has(value) ? undefined : value;
  }

  write(inst: Instruction): void {
    this.builder.origin = inst.origin;
    const access = this.#forms.flat.accesses.get(inst);
    if (!access) this.define(inst, this.#compute(inst));
    else if (inst.op === "load") this.define(inst, this.#load(access));
    else this.#store(access);
  }

  /** Writes the links of a cycle, with `current` for its phi. Returns the vector of the phi's next value. */
  writeLinks(phi: Instruction, current: Value, links: readonly Instruction[]): Value {
    this.define(phi, current);
    for (const link of links) this.write(link);
    return this.vectorOf(nextOf(phi));
  }

  writeInnerLoop(inner: Block): void {
    const { builder } = this;
    const phis = inner.phis();
    const formOf = (phi: Instruction, value: Value): Value =>
      this.#forms.varying.has(phi) ? this.vectorOf(value) : this.widenedOf(value);
    const initials = phis.map((phi) => formOf(phi, initialOf(phi)));
    this.#pinInputsOf(inner);
    const [before, header] = [builder.block, builder.fn.addBlock("vector.inner")];
    builder.jump(header);
    builder.moveTo(header);
    const copies = initials.map((initial) => builder.phi(initial.type, [[initial, before]]));
    phis.forEach((phi, index) => this.define(phi, copies[index]!));
    for (const inst of inner.instructions().slice(phis.length, -1)) this.write(inst);
    phis.forEach((phi, index) => copies[index]!.addIncoming(formOf(phi, nextOf(phi)), header));
    const after = builder.fn.addBlock("vector.inner.done");
    const conditions = inner.terminator.operands.map((condition) => this.widener.anyOf(this.widenedOf(condition)));
    const goesOn = conditions.reduce((left, right) => builder.select(left, right, boolConstant(false)));
    builder.branch(goesOn, header, after);
    builder.moveTo(after);
  }

  /**
   * V8 sinks a computation into a loop if only the next iteration needs it, and then repeats it each time. A store before
   * the loop holds it there.
   */
  #pinInputsOf(inner: Block): void {
    const { builder } = this;
    const operands = inner.instructions().flatMap(({ op, operands }) => (op === "phi" ? [] : operands));
    for (const input of new Set(operands)) {
      const isComputed = this.#forms.flat.has(input) && input.block !== inner && !isLoadOrStore(input);
      if (!isComputed || input.type === I1 || input.type.kind === "ptr" || this.#scalars.has(input)) continue;
      const widened = this.widenedOf(input);
      builder.store(widened, createSlot(builder.fn, widened.type)).flags = Flag.volatile;
    }
  }

  #compute(inst: Instruction): Value | Value[] {
    const { widener } = this;
    if (this.#forms.replicated.has(inst)) {
      const operandsIn = (lane: number): Value[] => inst.operands.map((operand) => this.laneOf(operand, lane));
      return tabulate(this.lanes, (lane) => widener.compute(inst, operandsIn(lane)));
    }
    const operands = inst.operands.map((operand) => this.widenedOf(operand));
    return widener.compute(inst, operands);
  }

  #induction(recurrence: AddRecurrence, value: Value): Value {
    const { lanes, entry } = this;
    const code = new Expander(entry);
    if (recurrence.step.size === 0) return code.value(recurrence.start, value.type);
    const type = value.type as IntType;
    const splat = (polynomial: Polynomial): Value => entry.splat(code.integer(polynomial, type), lanes);
    const offsets = code.binary("mul", splat(recurrence.step), this.laneNumbers(type));
    const counter = this.carry(code.binary("add", splat(valueAt(recurrence, iterationOf(this.#frame.first))), offsets));
    counter.close(this.builder.binary("add", counter.phi, splat(times(recurrence.step, constant(lanes)))));
    return counter.phi;
  }

  #stridedLanesOf({ source, affine }: FlatAccess): StridedLanes {
    const address = addressOf(affine!);
    return { inst: source, address: { start: valueAt(address, atom(this.iteration)), step: address.step } };
  }

  #lanesOf(access: FlatAccess): LaneAccess {
    const { inst, source, affine } = access;
    const isDereferenceable = this.#forms.speculated.has(access);
    const mask = isDereferenceable && inst.op === "load" ? undefined : maskOf(inst);
    const rest = { inst: source, mask: mask && this.widenedOf(mask), isDereferenceable };
    if (affine) return { ...this.#stridedLanesOf(access), ...rest };
    const pointer = pointerOf(inst);
    if (!this.#forms.varying.has(pointer))
      return { ...rest, address: { start: atom(this.widenedOf(pointer)), step: ZERO } };
    return { ...rest, address: tabulate(this.lanes, (lane) => this.laneOf(pointer, lane)) };
  }

  #load(access: FlatAccess): Value | Value[] {
    if (isHoisted(access)) return new Widener(this.entry, this.lanes).load(this.#lanesOf(access));
    if (this.#forms.replicated.has(access.inst)) return this.widener.loadLanes(this.#lanesOf(access));
    const fields = this.#forms.groups.get(access.inst);
    if (!fields) return this.widener.load(this.#lanesOf(access));
    // Each member loads the whole group, where its own load stood. GVN later merges the loads that it can.
    return this.widener.loadInterleaved(this.#stridedLanesOf(fields[0]!), fields.length)[fields.indexOf(access)]!;
  }

  #store(access: FlatAccess): void {
    const valueOf = ({ inst }: FlatAccess): Value => this.widenedOf(inst.operand(0));
    const fields = this.#forms.groups.get(access.inst);
    this.#stored.add(access);
    if (!fields) this.widener.store(this.#lanesOf(access), valueOf(access));
    else if (fields.every((field) => this.#stored.has(field))) {
      this.widener.storeInterleaved(this.#stridedLanesOf(fields[0]!), fields.map(valueOf));
    }
  }
}
