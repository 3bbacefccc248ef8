// Scalar evolution: how an integer or a pointer changes from one iteration of a loop to the next.
// The answers hold wherever the value is not poison, which is what lets them rely on `nsw` and `nuw`.
import { Flag, gepTerms, laneBits, signedValue, uniformInt } from "@phiddle/ir";
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { latchOf } from "../cfg/loop-form.ts";
import { layoutOf } from "./accesses.ts";
import { exitTestOf } from "./loop-exit.ts";
import { atom, atomsOf, constant, constantOf, minus, plus, times, ZERO, type Polynomial } from "./polynomial.ts";

const DEEPEST = 16;
const MOST_ATOMS = 12;

/** In iteration `k`, from 0, the value is `start + k * step`. The loop defines no atom of either. */
export interface Recurrence {
  readonly start: Polynomial;
  readonly step: Polynomial;
}

/** A `modular` recurrence is right in the value's own bits. The others equal the number that its bits stand for. */
type Reading = "modular" | "signed" | "unsigned";

const NO_WRAP = { modular: 0, signed: Flag.nsw, unsigned: Flag.nuw };

export const fixed = (start: Polynomial): Recurrence => ({ start, step: ZERO });
const opaque = (value: Value, reading: Reading): Recurrence =>
  fixed(atom(value, reading === "unsigned" ? "zext" : "sext"));

export const valueAt = ({ start, step }: Recurrence, iteration: Polynomial): Polynomial =>
  plus(start, times(step, iteration));

export function add(left: Recurrence | undefined, right: Recurrence | undefined): Recurrence | undefined {
  return left && right && { start: plus(left.start, right.start), step: plus(left.step, right.step) };
}

export function multiply(left: Recurrence | undefined, right: Recurrence | undefined): Recurrence | undefined {
  if (!left || !right || (left.step.size > 0 && right.step.size > 0)) return undefined;
  const step = plus(times(left.step, right.start), times(left.start, right.step));
  return { start: times(left.start, right.start), step };
}

const scale = (recurrence: Recurrence | undefined, factor: bigint | number): Recurrence | undefined =>
  multiply(recurrence, fixed(constant(factor)));

const isSmall = ({ start, step }: Recurrence): boolean => atomsOf(start).length + atomsOf(step).length <= MOST_ATOMS;

/** For a loop in the form of `changeLoops`. Answers are cached, so they last only until the loop is edited. */
export class Evolution {
  readonly loop: Loop;
  /** While the step of a phi is sought, that phi is an atom, and the header's others are unknown. */
  readonly #solving: Instruction | undefined;
  readonly #known = new Map<string, Recurrence | undefined>();
  #depth = 0;

  constructor(loop: Loop, solving?: Instruction) {
    this.loop = loop;
    this.#solving = solving;
  }

  of(value: Value, reading: Reading = "modular"): Recurrence | undefined {
    if (value.type.kind !== "int" && value.type.kind !== "ptr") return undefined;
    if (value.kind === "int") return fixed(constant(reading === "unsigned" ? value.value : signedValue(value)));
    if (value.kind !== "instruction" || value === this.#solving) return opaque(value, reading);
    const key = `${value.id}${reading}`;
    if (!this.#known.has(key)) {
      const found = ++this.#depth <= DEEPEST ? this.#analyse(value, reading) : undefined;
      this.#depth--;
      const otherwise = this.loop.contains(value.block) ? undefined : opaque(value, reading);
      this.#known.set(key, found && isSmall(found) ? found : otherwise);
    }
    return this.#known.get(key);
  }

  #analyse(inst: Instruction, reading: Reading): Recurrence | undefined {
    switch (inst.op) {
      case "phi":
        return inst.block === this.loop.header && !this.#solving ? this.#ofPhi(inst, reading) : undefined;
      case "getelementptr":
        return this.#ofAddress(inst);
      case "sext":
        return reading === "unsigned" ? undefined : this.of(inst.operand(0), "signed");
      case "zext":
        return (inst.has(Flag.nneg) && this.of(inst.operand(0), "signed")) || this.of(inst.operand(0), "unsigned");
      case "or":
        if (!inst.has(Flag.disjoint)) return undefined;
        return add(this.of(inst.operand(0), reading), this.of(inst.operand(1), reading));
      case "xor":
        if (reading === "unsigned" || uniformInt(inst.operand(1)) !== -1n) return undefined;
        return add(fixed(constant(-1)), scale(this.of(inst.operand(0), reading), -1));
      default:
        if (inst.has(NO_WRAP[reading])) return this.#ofArithmetic(inst, reading);
        return this.#ifNextCount(inst, reading) ?? (reading === "unsigned" ? this.#ifNeverNegative(inst) : undefined);
    }
  }

  #ofArithmetic(inst: Instruction, reading: Reading): Recurrence | undefined {
    const operand = (index: number): Recurrence | undefined => this.of(inst.operand(index), reading);
    switch (inst.op) {
      case "trunc":
        return operand(0);
      case "add":
        return add(operand(0), operand(1));
      case "sub":
        return add(operand(0), scale(operand(1), -1));
      case "mul":
        return multiply(operand(0), operand(1));
      case "shl": {
        const count = uniformInt(inst.operand(1)) ?? -1n;
        return count >= 0n && count < laneBits(inst.type) ? scale(operand(0), 1n << count) : undefined;
      }
      default:
        return undefined;
    }
  }

  #ofAddress(gep: Instruction): Recurrence | undefined {
    const layout = layoutOf(gep);
    return gepTerms(gep, layout).reduce(
      (address, term) => {
        if ("offset" in term) return add(address, fixed(constant(term.offset)));
        const reading = laneBits(term.index.type) < layout.indexBits() ? "signed" : "modular";
        return add(address, scale(this.of(term.index, reading), term.stride));
      },
      this.of(gep.operand(0)),
    );
  }

  #ofPhi(phi: Instruction, reading: Reading): Recurrence | undefined {
    const start = this.of(phi.incoming(this.loop.preheader!), reading)!.start;
    const next = new Evolution(this.loop, phi).of(phi.incoming(latchOf(this.loop)), reading);
    const step = next && minus(next.start, opaque(phi, reading).start);
    if (step && atomsOf(step).every(({ value }) => value !== phi)) return { start, step };
    if (reading === "modular") return undefined;
    return this.#ifStoppedInTime(phi, reading) ?? (reading === "unsigned" ? this.#ifNeverNegative(phi) : undefined);
  }

  /** Such a value reads the same signed and unsigned. */
  #ifNeverNegative(inst: Instruction): Recurrence | undefined {
    const signed = this.of(inst, "signed");
    const parts = signed && [...signed.start.values(), ...signed.step.values()];
    return parts?.every((term) => term.coefficient > 0n && term.atoms.length === 0) ? signed : undefined;
  }

  /** If a counter cannot wrap, neither can the sum that steps it. */
  #ifNextCount(inst: Instruction, reading: Reading): Recurrence | undefined {
    if (!this.loop.contains(inst.block)) return undefined;
    const phi = inst.users.find((user) => user.op === "phi" && user.block === this.loop.header);
    if (phi?.incoming(latchOf(this.loop)) !== inst) return undefined;
    return add(this.#ifStoppedInTime(phi, reading), fixed(constant(1)));
  }

  /** A counter that goes up by one from a small constant, while it is less than something, cannot wrap. */
  #ifStoppedInTime(phi: Instruction, reading: Reading): Recurrence | undefined {
    const test = exitTestOf(this.loop);
    if (test?.predicate !== (reading === "signed" ? "slt" : "ult")) return undefined;
    const counter = test.counter === phi.incoming(latchOf(this.loop)) ? this.of(phi) : undefined;
    const bits = laneBits(phi.type);
    const start = counter && constantOf(counter.step, bits) === 1n ? constantOf(counter.start, bits) : undefined;
    if (start === undefined || start < 0n || BigInt.asIntN(bits, start + 1n) < 0n) return undefined;
    return { start: constant(start), step: constant(1) };
  }
}
