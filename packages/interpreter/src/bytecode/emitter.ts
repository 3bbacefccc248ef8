// Writes the operations of one function, and lays out its frame: parameters, values, scratch, then what is added.
import { type Constant, Flag, type Instruction, type IrFunction, isLocal, type Type, type Value } from "@phiddle/ir";
import { constantLanes } from "../values/constants.ts";
import { definedLane } from "../values/lanes.ts";
import { MARK, PROVENANCE, Registers } from "../values/registers.ts";
import { SLOT_WORDS } from "../values/shapes.ts";
import type { Bytecode, BytecodeSite, CompiledFunction } from "./code.ts";
import type { HelperPlan } from "./helper-plans.ts";
import { Opcode, type OpcodeNumber, STEP_BIT } from "./opcodes.ts";

/** A value with more slots than this is left to the general path. */
const MAX_UNROLLED_SLOTS = 256;

/** One lane of an instruction: its result's slot, and its first two operands'. */
export interface Slots {
  readonly d: number;
  readonly a: number;
  readonly b: number;
}

export class BytecodeEmitter {
  readonly code: Bytecode;
  readonly compiled: CompiledFunction;
  /** Two slots for temporaries, and a `sink` for the results of guards, which nothing reads. */
  readonly scratch: readonly [number, number];
  readonly sink: number;
  /** The tail of the `enter` operation, a row for each slot. */
  readonly constantRows: number[][] = [];
  frameSize = 0;
  readonly #constantSlots = new Map<Constant, number>();
  #site!: BytecodeSite;
  #header = 0;

  constructor(code: Bytecode, fn: IrFunction) {
    this.code = code;
    const slots = new Int32Array(fn.valueCount);
    for (const param of fn.params) slots[param.id] = this.reserve(this.wordsOf(param.type));
    const overwrites = findOverwrites(fn, (type) => !this.isSmall(type));
    for (const inst of fn.instructions()) {
      const [whole] = inst.operands;
      const isInPlace = whole?.kind === "instruction" && overwrites.get(whole) === inst;
      slots[inst.id] = isInPlace ? slots[whole.id]! : this.reserve(this.wordsOf(inst.type));
    }
    const counters = new Int32Array(fn.blockCount);
    for (const block of fn.blocks) {
      counters[block.id] = code.counterCount;
      code.counterCount += block.successors.length;
    }
    const varargSlot = this.reserve(SLOT_WORDS);
    this.compiled = { fn, slots, overwrites, varargSlot, counters, entryCounter: code.counterCount++ };
    this.scratch = [this.reserve(SLOT_WORDS), this.reserve(SLOT_WORDS)];
    this.sink = this.reserve(SLOT_WORDS);
  }

  reserve(words: number): number {
    this.frameSize += words;
    return this.frameSize - words;
  }

  wordsOf(type: Type): number {
    return this.code.shapes.of(type).words;
  }

  isSmall(type: Type): boolean {
    return this.wordsOf(type) <= MAX_UNROLLED_SLOTS * SLOT_WORDS;
  }

  /** `user` is recorded as the origin of any poison or undef in a constant. */
  slotOf(value: Value, user = this.#site.inst): number {
    if (isLocal(value)) return this.compiled.slots[value.id]!;
    return this.#constantSlots.get(value) ?? this.#addConstant(value, user);
  }

  /** Opens a site. `select` emits its fast operations, or returns false to leave it to the general path. */
  site(task: BytecodeSite["task"], inst: Instruction, isStep: boolean, select: (site: BytecodeSite) => boolean): void {
    const start = this.code.length;
    this.#site = {
      index: this.code.sites.length,
      task,
      inst,
      owner: this.compiled,
      next: 0,
      edges: [],
      plan: undefined,
    };
    this.#header = this.code.addSite(this.#site);
    if (!select(this.#site) || this.code.length === start) {
      this.code.length = start;
      this.emit(Opcode.general, 0, 0);
    }
    if (isStep) this.code.words[start]! |= STEP_BIT;
    this.#site.next = this.code.length;
  }

  /** Gives the site a helper, for when its operations bail out or it has none. */
  plan(plan: HelperPlan): true {
    this.#site.plan = plan;
    return true;
  }

  /**
   * Returns a function that adds operations to this site later, at the end of the code, and returns their `pc`, or 0
   * for none.
   */
  reopener(): (select: (site: BytecodeSite) => boolean) => number {
    const [site, header] = [this.#site, this.#header];
    return (select) => {
      const start = this.code.length;
      [this.#site, this.#header] = [site, header];
      if (select(site)) return start;
      this.code.length = start;
      return 0;
    };
  }

  /** Always true, so that a selector can end with it. */
  emit(opcode: OpcodeNumber, d: number, a: number, b = a, x = 0, y = 0): true {
    this.code.append(this.#header | opcode, d, a, b, x, y);
    return true;
  }

  check(opcode: OpcodeNumber, slot: number, x = 0, y = 0): true {
    return this.emit(opcode, this.sink, slot, slot, x, y);
  }

  move(to: number, from: number, words = SLOT_WORDS): true {
    return this.emit(Opcode.move, to, from, from, words);
  }

  #addConstant(constant: Constant, user: Instruction): number {
    const { shapes, symbols, taints } = this.code;
    const shape = shapes.of(constant.type);
    // Addresses differ from run to run, so a symbol's lane holds its number, plus 1, in place of a provenance.
    const lanes = constantLanes(constant, shapes, user.origin, ({ name }) => definedLane(0n, symbols.get(name)! + 1));
    const image = new Registers(taints, shape.words);
    image.write(0, shape, lanes);
    const slot = this.reserve(shape.words);
    const { words } = image;
    for (let at = 0; at < shape.words; at += SLOT_WORDS) {
      const symbol = words[at + PROVENANCE]! - 1;
      this.constantRows.push([
        slot + at,
        words[at]!,
        words[at + 1]!,
        words[at + MARK]!,
        symbol < 0 ? -1 : symbol * SLOT_WORDS,
      ]);
    }
    if (!lanes.some((lane) => lane.taint)) this.#constantSlots.set(constant, slot);
    return slot;
  }
}

export const startsStep = (inst: Instruction): boolean => inst.has(Flag.step) && !inst.block.fn.isHidden;

const isInsertion = ({ op }: Instruction): boolean => op === "insertelement" || op === "insertvalue";

/**
 * Finds the insertions that can work in place: those that are the last use of their operand, in its own block. They
 * then change one member and copy none. The debugger loses the old value, so across steps this is done only for wide
 * ones.
 */
function findOverwrites(fn: IrFunction, isWide: (type: Type) => boolean): Map<Value, Instruction> {
  const overwrites = new Map<Value, Instruction>();
  for (const block of fn.blocks) {
    const candidates = new Map<Value, { usesLeft: number; step: number }>();
    let step = 0;
    for (let inst = block.first; inst; inst = inst.next) {
      if (startsStep(inst)) step++;
      for (const operand of inst.op === "phi" ? [] : inst.operands) {
        const candidate = candidates.get(operand);
        if (!candidate || --candidate.usesLeft > 0 || !isInsertion(inst) || operand.type !== inst.type) continue;
        if (candidate.step === step || isWide(inst.type)) overwrites.set(operand, inst);
      }
      if (isInsertion(inst) || isWide(inst.type)) candidates.set(inst, { usesLeft: inst.users.length, step });
    }
  }
  return overwrites;
}
