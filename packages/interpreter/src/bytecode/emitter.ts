// Writes the operations of one function, and lays out its frame: parameters, values, scratch, then what is added.
import { isLocal, type Constant, type Instruction, type IrFunction, type Type, type Value } from "@phiddle/ir";
import { constantLanes } from "../values/constants.ts";
import { definedLane } from "../values/lanes.ts";
import { MARK, PROVENANCE, Registers } from "../values/registers.ts";
import { SLOT_WORDS } from "../values/shapes.ts";
import type { Code, CompiledFunction, Site } from "./code.ts";
import { Opcode, STEP_BIT, type OpcodeNumber } from "./opcodes.ts";
import type { Plan } from "./plans.ts";
import { findOverwrites } from "./shortcuts.ts";

/** A value with more slots than this is left to the general path. */
const MOST_UNROLLED_SLOTS = 256;

/** One lane of an instruction: its result's slot, and its first two operands'. */
export interface Slots {
  readonly d: number;
  readonly a: number;
  readonly b: number;
}

export class Emitter {
  readonly code: Code;
  readonly compiled: CompiledFunction;
  /** Two slots for what an instruction computes on its way, and one for the results of checks, which nothing reads. */
  readonly scratch: readonly [number, number];
  readonly sink: number;
  /** The tail of the `enter` operation, a row for each slot. */
  readonly constantRows: number[][] = [];
  frameSize = 0;
  readonly #constantSlots = new Map<Constant, number>();
  #site!: Site;
  #header = 0;

  constructor(code: Code, fn: IrFunction) {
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
    return this.wordsOf(type) <= MOST_UNROLLED_SLOTS * SLOT_WORDS;
  }

  /** `user` is blamed for any poison or undef in a constant. */
  slotOf(value: Value, user = this.#site.inst): number {
    if (isLocal(value)) return this.compiled.slots[value.id]!;
    return this.#constantSlots.get(value) ?? this.#addConstant(value, user);
  }

  /** `select` emits the fast operations, or says that there are none that will do. */
  site(task: Site["task"], inst: Instruction, isStep: boolean, select: (site: Site) => boolean): void {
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

  /** For when the site's operations give up, or it has none. */
  plan(plan: Plan): true {
    this.#site.plan = plan;
    return true;
  }

  /** Gives a way to add operations to this site later, after all other code. It says where they start, or 0 for none. */
  reopener(): (select: (site: Site) => boolean) => number {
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
