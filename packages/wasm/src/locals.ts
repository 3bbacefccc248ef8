// Gives a local to each value that is not left on the stack, by linear scan over the structured code.
import type { MachineBlock, Node } from "./machine/graph.ts";
import type { ValueType } from "./machine/opcodes.ts";
import type { Scope, Step } from "./structure.ts";

interface Span {
  start: number;
  end: number;
}

interface LoopSpan extends Span {
  readonly scope: Scope;
}

interface Lifetime extends Span {
  readonly type: ValueType;
  /** The innermost loop round its first write. */
  readonly loop: LoopSpan | undefined;
  /** The outermost dispatch loop round it. */
  readonly dispatch: LoopSpan | undefined;
  lastRead: number;
  /** The outermost loop that it must survive. */
  survives: LoopSpan | undefined;
  /** The variable whose local it shares. */
  host: Lifetime | undefined;
  hasGuest: boolean;
  local: number;
}

class Lifetimes {
  readonly all = new Map<Node, Lifetime>();
  readonly backCopies: { variable: Node; value: Node; loop: LoopSpan }[] = [];
  readonly #loops: LoopSpan[] = [];
  /** The outermost one that is open. */
  #dispatch: LoopSpan | undefined;
  #current: MachineBlock | null = null;
  #now = 0;

  step(step: Step): void {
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

  #read(node: Node): void {
    if (node.isInlined) for (const arg of node.args) this.#read(arg);
    else if (!node.isConstant) this.touch(node).lastRead = this.#now;
  }

  touch(node: Node): Lifetime {
    const now = ++this.#now;
    const life = this.all.get(node) ?? this.#begin(node, now);
    life.end = now;
    if (node.block === this.#current) return life;
    life.start = Math.min(life.start, life.dispatch?.start ?? Infinity);
    const loop = this.#loops.find((each) => each.start > life.start || each === this.#dispatch);
    life.survives = loop ?? life.survives;
    return life;
  }

  #begin(node: Node, now: number): Lifetime {
    const life: Lifetime = {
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

/** A loop's next value takes the local of its variable if that is read for the last time before. Inner loops come first. */
function coalesce({ all, backCopies }: Lifetimes): void {
  for (const { variable, value, loop } of backCopies) {
    const [host, guest] = [all.get(variable)!, all.get(value)];
    if (!guest || guest.host || host.hasGuest || guest.loop !== loop || host.lastRead >= guest.start) continue;
    if (guest.survives?.scope.kind === "dispatch") continue;
    guest.host = host;
    host.hasGuest = true;
  }
}

const rootOf = (life: Lifetime): Lifetime => (life.host ? rootOf(life.host) : life);

/** Returns the types of all locals, parameters first. */
export function assignLocals(params: readonly Node[], steps: readonly Step[]): ValueType[] {
  const lifetimes = new Lifetimes();
  for (const param of params) lifetimes.touch(param).start = 0;
  for (const step of steps) lifetimes.step(step);
  coalesce(lifetimes);
  const lives = [...lifetimes.all.values()];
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
  for (const [node, life] of lifetimes.all) node.local = rootOf(life).local;
  return types;
}
