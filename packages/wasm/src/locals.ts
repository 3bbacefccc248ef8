// Register allocation of locals, by linear scan (Poletto and Sarkar) over the structured code. Each value that is not
// left on the operand stack gets a live interval, which is extended over any loop that it is live across. Intervals
// that do not overlap share a local, and a loop's next value is coalesced with its variable where it can be.
//
//   i = 0; loop { next = i + 1; i = next }     =>     loop { local0 = local0 + 1 }
//
// Intervals have no holes, and nothing is spilled: locals are unlimited, and the engine allocates the real registers.
import type { MachineBlock, MachineNode } from "./machine/graph.ts";
import type { ValueType } from "./machine/opcodes.ts";
import type { ControlScope, StructuredStep } from "./structure.ts";

interface LiveSpan {
  start: number;
  end: number;
}

interface LoopSpan extends LiveSpan {
  readonly scope: ControlScope;
}

interface LiveInterval extends LiveSpan {
  readonly type: ValueType;
  /** The innermost loop around its first write. */
  readonly loop: LoopSpan | undefined;
  /** The outermost dispatch loop around it. */
  readonly dispatch: LoopSpan | undefined;
  lastRead: number;
  /** The outermost loop that it is live across. */
  survives: LoopSpan | undefined;
  /** The interval that it is coalesced into. */
  host: LiveInterval | undefined;
  hasGuest: boolean;
  local: number;
}

class LiveIntervals {
  readonly all = new Map<MachineNode, LiveInterval>();
  readonly backCopies: { variable: MachineNode; value: MachineNode; loop: LoopSpan }[] = [];
  readonly #loops: LoopSpan[] = [];
  /** The outermost one that is open. */
  #dispatch: LoopSpan | undefined;
  #current: MachineBlock | null = null;
  #now = 0;

  step(step: StructuredStep): void {
    if (step.kind === "code") return this.#block(step.block);
    if (step.scope.kind === "block") return;
    if (step.kind === "open") {
      this.#loops.push({ scope: step.scope, start: ++this.#now, end: Infinity });
      if (step.scope.kind === "dispatch") this.#dispatch ??= this.#loops.at(-1);
      return;
    }
    if (this.#dispatch === this.#loops.at(-1)) this.#dispatch = undefined;
    this.#loops.pop()!.end = ++this.#now;
  }

  #block(block: MachineBlock): void {
    this.#current = block;
    for (const node of block.statements) {
      for (const arg of node.args) this.#read(arg);
      if (node.uses > 0) this.touch(node);
    }
    if (block.exit.operand) this.#read(block.exit.operand);
    const loop = this.#dispatch ? undefined : this.#loops.at(-1);
    for (const { target, copies } of block.exit.edges) {
      for (const { value } of copies) this.#read(value);
      for (const copy of copies) {
        this.touch(copy.variable);
        if (loop?.scope.target === target) this.backCopies.push({ ...copy, loop });
      }
    }
  }

  #read(node: MachineNode): void {
    if (node.isInlined) for (const arg of node.args) this.#read(arg);
    else if (!node.isConstant) this.touch(node).lastRead = this.#now;
  }

  touch(node: MachineNode): LiveInterval {
    const now = ++this.#now;
    const life = this.all.get(node) ?? this.#begin(node, now);
    life.end = now;
    if (node.block === this.#current) return life;
    life.start = Math.min(life.start, life.dispatch?.start ?? Infinity);
    const loop = this.#loops.find((each) => each.start > life.start || each === this.#dispatch);
    life.survives = loop ?? life.survives;
    return life;
  }

  #begin(node: MachineNode, now: number): LiveInterval {
    const life: LiveInterval = {
      type: node.type!,
      start: now,
      dispatch: this.#dispatch,
      end: now,
      loop: this.#loops.at(-1),
      lastRead: 0,
      survives: undefined,
      host: undefined,
      hasGuest: false,
      local: -1,
    };
    this.all.set(node, life);
    return life;
  }
}

/**
 * Coalesces a loop's next value with its variable, if the variable's last read comes before that value is defined.
 * Inner loops come first.
 */
function coalesce({ all, backCopies }: LiveIntervals): void {
  for (const { variable, value, loop } of backCopies) {
    const [host, guest] = [all.get(variable)!, all.get(value)];
    if (!guest || guest.host || host.hasGuest || guest.loop !== loop || host.lastRead >= guest.start) continue;
    if (guest.survives?.scope.kind === "dispatch") continue;
    guest.host = host;
    host.hasGuest = true;
  }
}

const rootOf = (life: LiveInterval): LiveInterval => (life.host ? rootOf(life.host) : life);

/** Returns the types of all locals, parameters first. */
export function assignLocals(params: readonly MachineNode[], steps: readonly StructuredStep[]): ValueType[] {
  const intervals = new LiveIntervals();
  for (const param of params) intervals.touch(param).start = 0;
  for (const step of steps) intervals.step(step);
  coalesce(intervals);
  const lives = [...intervals.all.values()];
  for (const life of lives) rootOf(life).end = Math.max(rootOf(life).end, life.end, life.survives?.end ?? 0);

  const roots = lives.filter((life) => !life.host);
  const byEnd = roots.toSorted((a, b) => b.end - a.end);
  const free: Record<ValueType, number[]> = { i32: [], i64: [], f32: [], f64: [], v128: [] };
  const types: ValueType[] = [];
  for (const life of roots.toSorted((a, b) => a.start - b.start)) {
    while (byEnd.at(-1)!.end < life.start) {
      const ended = byEnd.pop()!;
      free[ended.type].push(ended.local);
    }
    life.local = free[life.type].pop() ?? types.push(life.type) - 1;
  }
  for (const [node, life] of intervals.all) node.local = rootOf(life).local;
  return types;
}
