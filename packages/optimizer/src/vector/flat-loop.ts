// If-conversion of a whole loop (Allen, Kennedy, Porterfield and Warren): a copy of its body with no branches, which is
// what the vectoriser reasons about. Each block gets a mask, which is true in the iterations that reach it, and each phi
// where paths meet becomes a select.
//
//   if (a[i] > 0) s += b[i]      =>      m = a[i] > 0;  x = b[i] if m;  s = m ? s + x : s
//
// An inner loop stays one, but goes round while any lane is still in it, and keeps what each lane had when it left
// (Karrenberg and Hack's whole-function vectorisation). A branch out of the loop itself is only noted, as a vector loop
// stops short of an iteration that takes one.
//
// The copy is scratch code. It stands in blocks that are no part of the function, and must be discarded.
import {
  Block,
  boolConstant,
  Builder,
  CloneMap,
  Flag,
  floatValue,
  I1,
  type Instruction,
  type Loop,
  madeBy,
  nameText,
  numberOf,
  Param,
  poisonOf,
  type Value,
} from "@phiddle/ir";
import { isLoadOrStore, isPlainAccess, pointerIndex, pointerOf } from "../analysis/accesses.ts";
import { type MemoryAccess, memoryAccessOf } from "../analysis/memory-access.ts";
import { atomsOf } from "../analysis/polynomial.ts";
import { type AddRecurrence, ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { isSpeculatable } from "../analysis/speculation.ts";
import { countedExitFrom } from "../analysis/trip-count.ts";
import { isUsedAfter, latchOf } from "../cfg/loop-form.ts";
import { copyInstruction } from "../emit/copy.ts";
import type { MissedReason } from "../pass.ts";
import { laneWiseBodyOf } from "../target.ts";

/** `undefined` in the blocks that every iteration reaches. */
type Mask = Value | undefined;

/** The copy of a load or store. If it is affine, its pointer is left out. If it has a mask, that is its last operand. */
export interface FlatAccess {
  readonly inst: Instruction;
  readonly source: Instruction;
  readonly affine: MemoryAccess | undefined;
}

export const maskOf = (access: Instruction): Mask => access.operands[pointerIndex(access) + 1];

/** The phi of a loop has these two operands. */
export const initialOf = (phi: Instruction): Value => phi.operand(0);
export const nextOf = (phi: Instruction): Value => phi.operand(1);

function whyNotFlat(inst: Instruction, loop: Loop): MissedReason | undefined {
  if ([inst, ...inst.operands].some(({ type }) => type.kind === "vector")) return "it works on vectors already";
  if (inst.op === "store" && loop.children.some((inner) => inner.defines(inst))) return "an inner loop of it stores";
  if (inst.op === "call" && (inst.effect !== "pure" || (loop.blocks.size > 1 && !laneWiseBodyOf(inst)))) {
    return `it calls ${inst.callee ? `'@${nameText(inst.callee.name)}'` : "a function"}`;
  }
  const isFree = inst.effect === "pure" || inst.effect === "partial" || ["phi", "br", "switch"].includes(inst.op);
  return isFree || isPlainAccess(inst) ? undefined : `its '${inst.op}' must run one iteration at a time`;
}

/** The blocks are in reverse postorder, so an edge that leads back is one of a cycle. */
function isReducible(loop: Loop): boolean {
  const seen = new Set<Block>();
  const headers = [loop, ...loop.children].map(({ header }) => header);
  return [...loop.blocks].every((block) => {
    seen.add(block);
    return block.successors.every((to) => !seen.has(to) || headers.includes(to));
  });
}

/** For a loop whose inner loops, if any, are innermost. */
export function whyCannotFlatten(loop: Loop): MissedReason | undefined {
  for (const inst of loop.instructions()) {
    const reason = whyNotFlat(inst, loop);
    if (reason) return reason;
  }
  const leavesBoth = loop.children.some((inner) => inner.exits().some(({ to }) => !loop.contains(to)));
  return leavesBoth || !isReducible(loop) ? "its branches cannot become masks" : undefined;
}

export class FlatLoop {
  /** What is in no inner loop. */
  readonly body: Block;
  /** Each ends in a `br` with no targets, and goes round again while each operand of that is true in some lane. */
  readonly innerLoops: Block[] = [];
  /** In the program's order. */
  readonly instructions: Instruction[];
  /** Parameters stand for the values that scalar evolution knows. */
  readonly inductions = new Map<Value, AddRecurrence>();
  /** The loop's other phis, each with its source. */
  readonly carried = new Map<Instruction, Instruction>();
  /** In the program's order. */
  readonly accesses = new Map<Instruction, FlatAccess>();
  /** Whether an iteration takes an exit that is not counted, if the loop has any. */
  readonly leaves: Instruction | undefined;
  /** The copies of what only some iterations run. */
  readonly conditional = new Set<Value>();

  readonly #evolution: ScalarEvolution;
  readonly #counted: ReadonlySet<Block>;
  readonly #builder: Builder;
  readonly #copies = new CloneMap();
  readonly #masks = new Map<Block, Mask>();
  /** The edges into the blocks that are still to come. */
  readonly #edges = new Map<Block, Map<Block, Mask>>();
  readonly #exits: Mask[] = [];

  /** The exits from the `counted` blocks are known not to be taken. */
  constructor(evolution: ScalarEvolution, counted: ReadonlySet<Block>) {
    const { loop } = evolution;
    this.#evolution = evolution;
    this.#counted = counted;
    this.body = new Block(loop.header.fn, -1);
    this.#builder = new Builder(this.body);
    this.#flattenLoop(loop, undefined);
    for (const phi of this.carried.keys()) this.#maskTerm(phi);
    this.leaves = this.#exits.length > 0 ? this.#builder.unary("freeze", this.#any(this.#exits)) : undefined;
    const made = [this.body, ...this.innerLoops].flatMap((block) => block.instructions());
    this.instructions = this.#withoutDead(made.toSorted((a, b) => a.id - b.id));
  }

  discard(): void {
    for (const inst of this.instructions) inst.erase();
  }

  #flattenLoop(loop: Loop, mask: Mask): void {
    const phis = loop.header.phis().filter((phi) => !this.#copyInduction(phi));
    const copies = phis.map((phi) => this.#openPhi(this.#copies.value(phi.incoming(loop.preheader!)), phi));
    phis.forEach((phi, index) => {
      this.#copies.values.set(phi, copies[index]!);
      if (loop === this.#evolution.loop) this.carried.set(copies[index]!, phi);
    });
    for (const block of loop.blocks) {
      if (this.#masks.has(block)) continue;
      const inner = loop.children.find(({ header }) => header === block);
      if (inner) this.#flattenInner(inner);
      else this.#flattenBlock(block, block === loop.header ? mask : this.#join(block));
    }
    phis.forEach((phi, index) => this.#close(copies[index]!, this.#copies.value(phi.incoming(latchOf(loop)))));
  }

  #flattenInner(inner: Loop): void {
    const builder = this.#builder;
    const [{ header }, latch] = [inner, latchOf(inner)];
    const entered = this.#takeEdges(header).get(inner.preheader!);
    const isInStep = this.#endsAlikeInAllLanes(inner);
    const staysWhole = isInStep && !entered && inner.exits().length === 1;
    this.innerLoops.push(builder.moveTo(new Block(header.fn, -1)).block);
    const active = staysWhole ? undefined : this.#openPhi(entered ?? boolConstant(true));
    this.#flattenLoop(inner, active);
    const backEdge = this.#takeEdges(header).get(latch)!;
    const goingOn = isInStep ? [this.#masks.get(latch), this.#goesTo(latch, header)] : [backEdge];
    if (active) {
      this.#close(active, goingOn[0]!);
      this.#keepResults(inner);
    } else this.#edges.get(inner.exits()[0]!.to)!.set(latch, undefined);
    builder.terminate(
      "br",
      goingOn.flatMap((condition) => condition ?? []),
      [],
    );
    builder.moveTo(this.body);
  }

  /** Whether an inner loop's latch counts to the same limit in every iteration of the loop. */
  #endsAlikeInAllLanes(inner: Loop): boolean {
    const counted = countedExitFrom(latchOf(inner), new ScalarEvolution(inner));
    const limits = counted && [counted.bound, ...atomsOf(counted.recurrence.start).map(({ value }) => value)];
    return !!limits && limits.every((value) => !this.#evolution.loop.defines(value));
  }

  /** Has an inner loop keep, for each lane, the exit that it took and the values that it left with. */
  #keepResults(inner: Loop): void {
    const builder = this.#builder;
    const keep = (initial: Value, updates: readonly (readonly [when: Mask, Value])[]): Value => {
      const kept = this.#openPhi(initial);
      return this.#close(
        kept,
        updates.reduce<Value>((old, [when, value]) => builder.select(when!, value, old), kept),
      );
    };
    for (const exit of new Set(inner.exits().map(({ to }) => to))) {
      const ways = [...this.#takeEdges(exit)];
      for (const phi of exit.phis()) {
        // A value from before the inner loop can be there from the start.
        const usual = phi.operands.find((value) => !inner.defines(value));
        const others = ways.filter(([from]) => phi.incoming(from) !== usual);
        const updates = others.map(([from, taken]) => [taken, this.#copies.value(phi.incoming(from))] as const);
        this.#copies.values.set(phi, keep(this.#copies.value(usual ?? poisonOf(phi.type)), updates));
      }
      const hasLeft = keep(
        boolConstant(false),
        ways.map(([, taken]) => [taken, boolConstant(true)]),
      );
      this.#edges.set(exit, new Map([[inner.header, hasLeft]]));
    }
    for (const inst of inner.instructions().filter((other) => isUsedAfter(other, inner))) {
      const copy = this.#copies.value(inst);
      if (this.inductions.has(copy)) continue;
      this.#copies.values.set(inst, keep(poisonOf(inst.type), [[this.#masks.get(inst.block), copy]]));
    }
  }

  #flattenBlock(block: Block, mask: Mask): void {
    const { loop } = this.#evolution;
    this.#masks.set(block, mask);
    for (const inst of block.instructions()) {
      if (inst.op === "phi" || inst.isTerminator || this.#copyInduction(inst)) continue;
      this.#builder.origin = inst.origin;
      const copy = isLoadOrStore(inst) ? this.#copyAccess(inst, pointerOf(inst), mask) : this.#copy(inst, mask);
      this.#copies.values.set(inst, copy);
      if (mask && this.#builder.block === this.body) this.conditional.add(copy);
    }
    const targets = [...new Set(block.successors)];
    const staying = targets.filter((to) => loop.contains(to));
    for (const to of targets) {
      if (!staying.includes(to)) {
        if (!this.#counted.has(block)) this.#exits.push(this.#both(mask, this.#goesTo(block, to)));
      } else if (to !== loop.header) {
        const taken = staying.length === 1 ? mask : this.#both(mask, this.#goesTo(block, to));
        this.#edges.set(to, (this.#edges.get(to) ?? new Map<Block, Mask>()).set(block, taken));
      }
    }
  }

  /** Turns the block's phis into selects, and returns its mask. */
  #join(block: Block): Mask {
    const ways = [...this.#takeEdges(block)];
    for (const phi of block.phis().filter((other) => !this.#copies.values.has(other) && !this.#copyInduction(other))) {
      const valueFrom = (from: Block): Value => this.#copies.value(phi.incoming(from));
      const choose = (other: Value, [from, taken]: [Block, Mask]): Value =>
        valueFrom(from) === other ? other : this.#builder.select(taken!, valueFrom(from), other);
      this.#copies.values.set(phi, ways.slice(0, -1).reduceRight(choose, valueFrom(ways.at(-1)![0])));
    }
    const isAlwaysReached = this.#edges.size === 0 && this.#builder.block === this.body;
    return isAlwaysReached ? undefined : this.#any(ways.map(([, taken]) => taken));
  }

  #takeEdges(to: Block): Map<Block, Mask> {
    const edges = this.#edges.get(to)!;
    this.#edges.delete(to);
    return edges;
  }

  #goesTo(from: Block, to: Block): Value {
    const { op, operands, targets } = from.terminator;
    const tested = this.#copies.value(operands[0]!);
    if (op === "br") return targets[0] === to ? tested : this.#not(tested);
    const isDefault = targets[0] === to;
    const cases = operands.filter((_, index) => index > 0 && (targets[index] === to) !== isDefault);
    const matches = this.#any(cases.map((value) => this.#builder.compare("eq", tested, value)));
    return isDefault ? this.#not(matches) : matches;
  }

  #not(condition: Value): Value {
    return this.#builder.binary("xor", condition, boolConstant(true));
  }

  /** A `select`, since a condition that is not reached may be poison. */
  #both(mask: Mask, condition: Value): Value {
    return mask ? this.#builder.select(mask, condition, boolConstant(false)) : condition;
  }

  /** After one that is true, the others may be poison. */
  #any(masks: readonly Mask[]): Value {
    const conditions = masks.map((mask) => mask ?? boolConstant(true));
    if (conditions.length === 0) return boolConstant(false);
    return conditions.reduce((left, right) => this.#builder.select(left, boolConstant(true), right));
  }

  #openPhi(initial: Value, source?: Instruction): Instruction {
    const phi = this.#builder.phi(initial.type, [[initial, this.body]]);
    phi.name = source?.name;
    return phi;
  }

  #close(phi: Instruction, next: Value): Value {
    phi.addIncoming(next, phi.block);
    return next;
  }

  #copyInduction(inst: Instruction): boolean {
    const recurrence = inst.type === I1 ? undefined : this.#evolution.of(inst);
    if (!recurrence) return false;
    const induction = new Param(inst.id, inst.type);
    this.inductions.set(induction, recurrence);
    this.#copies.values.set(inst, induction);
    return true;
  }

  /** A division that is masked off divides by one. */
  #copy(inst: Instruction, mask: Mask): Instruction {
    if (!mask || isSpeculatable(inst)) return copyInstruction(inst, this.#builder, this.#copies);
    const [dividend, divisor] = inst.operands.map((operand) => this.#copies.value(operand));
    return this.#builder.binary(inst.op, dividend!, this.#builder.select(mask, divisor!, numberOf(inst.type, 1)));
  }

  /** An access to one of two affine addresses becomes two, each with a mask. */
  #copyAccess(source: Instruction, pointer: Value, mask: Mask): Value {
    const affine = memoryAccessOf(source, [this.#evolution], undefined, pointer);
    const [tested, ...arms] = affine ? [] : (madeBy(pointer, "select")?.operands ?? []);
    if (tested && arms.every((arm) => this.#evolution.of(arm))) {
      const condition = this.#copies.value(tested);
      const first = this.#copyAccess(source, arms[0]!, this.#both(mask, condition));
      const second = this.#copyAccess(source, arms[1]!, this.#both(mask, this.#not(condition)));
      return source.op === "load" ? this.#builder.select(condition, first, second) : second;
    }
    const inst = copyInstruction(source, this.#builder, this.#copies);
    if (affine) inst.setOperand(pointerIndex(inst), poisonOf(pointer.type));
    if (mask) inst.addOperand(mask);
    this.accesses.set(inst, { inst, source, affine });
    return inst;
  }

  /**
   * `c ? s + x : s` becomes `s + (c ? x : -0)`, as a select of floats is a branch in scalar code. The sum must start as
   * a number, since adding may change the bits of a NaN.
   */
  #maskTerm(phi: Instruction): void {
    const [initial, choice] = [initialOf(phi), madeBy(nextOf(phi), "select")];
    if (initial.kind !== "float" || Number.isNaN(floatValue(initial)) || choice?.users.length !== 1) return;
    const [condition, ...arms] = choice.operands;
    const sum = arms.includes(phi)
      ? madeBy(
          arms.find((arm) => arm !== phi),
          "fadd",
          "fsub",
        )
      : undefined;
    const place = sum?.operands.indexOf(phi) ?? -1;
    if (!sum || sum.has(Flag.reassoc) || place < 0 || (sum.op === "fsub" && place > 0)) return;
    const [term, nothing] = [sum.operand(1 - place), numberOf(phi.type, sum.op === "fadd" ? -0 : 0)];
    const [whenTrue, whenFalse] = arms.map((arm) => (arm === phi ? nothing : term));
    phi.setOperand(1, this.#builder.binary(sum.op, phi, this.#builder.select(condition!, whenTrue!, whenFalse!)));
  }

  #withoutDead(made: readonly Instruction[]): Instruction[] {
    const stores = made.filter(({ op }) => op === "store");
    const live = new Set<Value | undefined>([...stores, ...this.carried.keys(), this.leaves]);
    for (const inner of this.innerLoops) live.add(inner.last);
    for (const value of live) if (this.has(value)) for (const operand of value.operands) live.add(operand);
    for (const inst of made.filter((other) => !live.has(other))) {
      this.accesses.delete(inst);
      inst.erase();
    }
    return made.filter((inst) => live.has(inst));
  }

  /** Whether a value is one of its instructions. */
  has(value: Value | undefined): value is Instruction {
    return value?.kind === "instruction" && (value.block === this.body || this.innerLoops.includes(value.block));
  }
}
