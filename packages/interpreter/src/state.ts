// The mutable state of a run, and the methods by which the current instruction reads and writes it.
import { type Instruction, type IrFunction, isLocal, memberOf, type Origin, type Type, type Value } from "@phiddle/ir";
import { type Invocation, OutputStreams, type Pointer } from "@phiddle/runtime";
import type { Bytecode, BytecodeSite } from "./bytecode/code.ts";
import { FRAME_CALL_SITE, FRAME_END, FRAME_WORDS } from "./call-stack.ts";
import { Monitors } from "./contracts/monitors.ts";
import type { Listeners } from "./listeners.ts";
import type { Allocation, MemoryAccess } from "./memory/allocations.ts";
import { Memory } from "./memory/memory.ts";
import { zeros } from "./slabs.ts";
import { constantLanes } from "./values/constants.ts";
import { type Cause, definedLane, type Lane } from "./values/lanes.ts";
import { PROVENANCE, Registers } from "./values/registers.ts";
import { SLOT_WORDS } from "./values/shapes.ts";

const FIRST_FRAMES = 4;
const NO_COUNTS = new Float64Array(0);

export class State {
  readonly code: Bytecode;
  readonly entry: IrFunction;
  readonly invocation: Invocation;
  /** Those of the invocation, once it is loaded. */
  buffers: readonly Allocation[] = [];
  readonly onAccess: Listeners["onAccess"];
  readonly onEffect: Listeners["onEffect"];
  readonly onStubChoice: Listeners["onStubChoice"];
  readonly onFreeze: Listeners["onFreeze"];
  readonly readBuffers: Listeners["readBuffers"];
  readonly registers: Registers;
  readonly memory: Memory;
  readonly monitors: Monitors;
  readonly output = new OutputStreams();
  hostState = new Map<string, bigint | Pointer>();
  /** The stack allocations, oldest first, each with the depth of the call that owns it. */
  stack: { readonly allocation: Allocation; readonly depth: number }[] = [];
  /** Row 0 stands for the symbols' pointers, and row `depth` for the current call. */
  frames = zeros(Int32Array, FIRST_FRAMES * FRAME_WORDS);
  /** How often each edge was taken. */
  counts: Float64Array = NO_COUNTS;
  depth = 0;
  pc = 0;
  steps = 0;
  /** The work that is left of this time slice, before the clock is read again. It does not affect results. */
  ticks = 0;
  /** What the outermost call last returned. */
  returned: readonly Lane[] = [];

  // The rest only observes the run.
  /** The least call depth reached since this was last reset. */
  lowestDepth = 0;
  /** Stores to these addresses take the general path. */
  watchedStart = 0;
  watchedEnd = 0;
  /** Told of each access that leaves the fast loop. */
  observer: ((access: MemoryAccess) => void) | undefined = undefined;

  constructor(code: Bytecode, entry: IrFunction, invocation: Invocation, listeners: Listeners) {
    const { onAccess, onEffect, onStubChoice, onFreeze, readBuffers } = listeners;
    this.code = code;
    this.entry = entry;
    this.invocation = invocation;
    this.onAccess = onAccess;
    this.onEffect = onEffect;
    this.onStubChoice = onStubChoice;
    this.onFreeze = onFreeze;
    this.readBuffers = readBuffers;
    this.frames[FRAME_END] = code.symbols.size * SLOT_WORDS;
    this.registers = new Registers(code.taints, code.symbols.size * SLOT_WORDS + code.largestFrame);
    this.memory = new Memory(code.taints, onAccess !== undefined);
    this.monitors = new Monitors(this.memory.allocations);
  }

  /** The first word of the registers of the call at a depth. */
  frameStart(depth = this.depth): number {
    return this.frames[(depth - 1) * FRAME_WORDS + FRAME_END]!;
  }

  /** Where the call at a depth stands. */
  siteAt(depth = this.depth): BytecodeSite {
    if (depth === this.depth) return this.code.siteAt(this.pc);
    return this.code.sites[this.frames[(depth + 1) * FRAME_WORDS + FRAME_CALL_SITE]!]!;
  }

  /** The site of the innermost call that is not hidden. A call must be in progress. */
  get visibleSite(): BytecodeSite {
    for (let depth = this.depth; ; depth--) {
      const site = this.siteAt(depth);
      if (!site.owner.fn.isHidden || depth === 1) return site;
    }
  }

  /** `undefined` if no call is in progress. */
  get visibleInstruction(): Instruction | undefined {
    return this.depth > 0 ? this.visibleSite.inst : undefined;
  }

  get origin(): Origin | undefined {
    return this.visibleInstruction?.origin;
  }

  /** The cause of a poison or undef that the current instruction creates. */
  cause(reason: string): Cause {
    return { reason, origin: this.origin };
  }

  symbolLane(name: string): Lane {
    const at = this.code.symbols.get(name)! * SLOT_WORDS;
    return definedLane(BigInt(this.registers.words[at]!), this.registers.words[at + PROVENANCE]);
  }

  /** A value of the call at a depth. */
  read(value: Value, depth = this.depth): Lane[] {
    const { shapes } = this.code;
    if (isLocal(value)) return this.registers.read(this.#registerOf(value, depth), shapes.of(value.type));
    if (value.kind === "int") return [definedLane(value.value)];
    return constantLanes(value, shapes, this.origin, ({ name }) => this.symbolLane(name));
  }

  readScalar(value: Value): Lane {
    return this.read(value)[0]!;
  }

  write(inst: Instruction, lanes: readonly Lane[]): void {
    this.registers.write(this.#registerOf(inst, this.depth), this.code.shapes.of(inst.type), lanes);
    this.ticks -= lanes.length;
  }

  /** A lane of a vector or a member of an aggregate, in a time that does not depend on the size of the whole. */
  readMember(whole: Value, path: readonly number[], type: Type): Lane[] {
    if (!isLocal(whole)) return this.read(path.reduce((outer, index) => memberOf(outer, index)!, whole));
    const { shapes } = this.code;
    return this.registers.read(this.#registerOf(whole, this.depth) + shapes.wordOf(whole.type, path), shapes.of(type));
  }

  /** Gives an insertion its result, which is its first operand with its second at the end of the path. */
  insertMember(inst: Instruction, path: readonly number[]): void {
    const [whole, member] = [inst.operand(0), inst.operand(1)];
    const { shapes } = this.code;
    const { words, laneCount } = shapes.of(inst.type);
    const to = this.#registerOf(inst, this.depth);
    const from = isLocal(whole) ? this.#registerOf(whole, this.depth) : undefined;
    if (from === undefined) this.write(inst, this.read(whole));
    else if (from !== to) {
      this.registers.words.copyWithin(to, from, from + words);
      this.ticks -= laneCount;
    }
    this.registers.write(to + shapes.wordOf(inst.type, path), shapes.of(member.type), this.read(member));
  }

  #registerOf(value: Value, depth: number): number {
    return this.frameStart(depth) + this.siteAt(depth).owner.slots[value.id]!;
  }
}
