// Proves that a run never ends, by finding that it returns to an earlier state. Brent's cycle detection finds a period
// of the registers, and one more period then shows whether memory repeats too. That is undefined behaviour only under
// `willreturn` or `mustprogress`. A loop whose state keeps changing, such as a counter, is not caught.
import { type Block, Fault, Flag, FnAttr, loopsOf } from "@phiddle/ir";
import { executionCounts } from "../counts.ts";
import type { Machine } from "../machine.ts";
import type { State } from "../state.ts";
import { brokenWillReturn } from "./calls.ts";

const MAX_MILLISECONDS = 200;

/** The fault of a run that is known never to end, which its attributes allow. */
export class NonTermination extends Fault {
  constructor(limit: string) {
    super("limit", `the run did not end within ${limit}, and never will: this loop comes back to the same state`);
  }
}

const areEqual = (a: ArrayLike<number>, b: ArrayLike<number>): boolean => {
  for (let at = a.length - 1; at >= 0; at--) if (a[at] !== b[at]) return false;
  return a.length === b.length;
};

/** Captures the registers and the call stack, and returns a test of whether they are the same again. */
function callsAsNow(state: State): () => boolean {
  const { pc, depth } = state;
  const registers = (): Int32Array => state.registers.words.subarray(0, state.frameStart(depth + 1));
  const callers = (): number[] => Array.from({ length: depth }, (_, at) => state.siteAt(at + 1).index);
  const [words, sites] = [registers().slice(), callers()];
  return () => state.pc === pc && state.depth === depth && areEqual(words, registers()) && areEqual(sites, callers());
}

function memoryAsNow(state: State): () => boolean {
  const { bytes, allocations } = state.memory;
  const parts = (): ArrayLike<number>[] => [bytes.data, bytes.states, [allocations.heldRows, allocations.arena.end]];
  const hostState = (): string =>
    JSON.stringify([...state.hostState], (_, item) => (typeof item === "bigint" ? String(item) : item));
  const [before, host] = [[bytes.data.slice(), bytes.states.slice(), parts()[2]!], hostState()];
  return () => parts().every((part, at) => areEqual(part, before[at]!)) && host === hostState();
}

function findPeriod(machine: Machine, mostSteps: number, deadline: number): number | undefined {
  const { state } = machine;
  for (let power = 1; power <= mostSteps; power *= 2) {
    const isBack = callsAsNow(state);
    for (let period = 1; period <= power; period++) {
      if (machine.run(state.steps + 1, deadline) !== "step") return undefined;
      if (isBack()) return period;
    }
  }
  return undefined;
}

function blockCounts(state: State): Map<Block, number> {
  const counts = executionCounts(state);
  const blocks = [...state.code.compiled.keys()].flatMap((fn) => fn.blocks);
  return new Map(blocks.map((block) => [block, counts.get(block.fn.name)?.blocks[block.id] ?? 0]));
}

/** `blocks` are those of the cycle, which never leaves the call at `depth`. */
function brokenProgress(state: State, blocks: readonly Block[], depth: number): Fault | undefined {
  const isSeen = blocks.some((block) =>
    block.instructions().some(({ flags }) => flags & (Flag.volatile | Flag.atomic)),
  );
  const { fn } = state.siteAt(depth).owner;
  const own = blocks.filter((block) => block.fn === fn);
  const mustProgress = loopsOf(fn).innermostFirst.some(
    (loop) =>
      own.every((block) => loop.contains(block)) &&
      loop.latches.some(({ terminator }) => terminator.has(Flag.mustProgress)),
  );
  if (isSeen || !(mustProgress || (fn.returnAttrs.fnAttrs ?? 0) & FnAttr.mustProgress)) return undefined;
  return new Fault("ub", "this loop never ends and has no effect, against 'mustprogress'");
}

/** Runs on for a few times `mostSteps`. Returns a fault only if the run is then known to be endless. */
export function proveEndless(machine: Machine, mostSteps: number, limit: string): Fault | undefined {
  const { state } = machine;
  const deadline = performance.now() + MAX_MILLISECONDS;
  const period = findPeriod(machine, mostSteps, deadline);
  if (period === undefined) return undefined;

  const [tests, counts, printed] = [[callsAsNow(state), memoryAsNow(state)], blockCounts(state), state.output.mark()];
  state.lowestDepth = state.depth;
  if (machine.run(state.steps + period) !== "step" || !tests.every((isBack) => isBack())) return undefined;
  const blocks = [...blockCounts(state)]
    .filter(([block, count]) => count > (counts.get(block) ?? 0))
    .map(([block]) => block);
  const { stdout, stderr } = state.output.mark();
  const isQuiet = stdout === printed.stdout && stderr === printed.stderr;
  const noProgress = isQuiet ? brokenProgress(state, blocks, state.lowestDepth) : undefined;
  return noProgress ?? brokenWillReturn(state, "this loop never ends") ?? new NonTermination(limit);
}
