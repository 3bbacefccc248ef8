// The places at which a run can pause, which tie the prepared module to the lines and blocks of the source's graph.
import type { State } from "@phiddle/interpreter";
import { beginsLine, type Block, Flag, type Instruction, type IrFunction, type Module } from "@phiddle/ir";

export interface Stop {
  /** The running instructions of the step, in order. */
  readonly instructions: Instruction[];
  /** The instruction of the source that begins its line in the graph. */
  readonly line: Instruction;
  /** It is the first of its line's block. */
  readonly startsBlock: boolean;
}

/** For each instruction of the source, by id, the one that begins its line. */
function linesOf(written: IrFunction): Map<number, Instruction> {
  const lines = new Map<number, Instruction>();
  for (const block of written.blocks) {
    let line: Instruction | undefined;
    for (const inst of block.instructions()) {
      if (beginsLine(inst)) line = inst;
      if (line) lines.set(inst.id, line);
    }
  }
  return lines;
}

/** Phis take no step. */
function stepsOf(block: Block): Instruction[][] {
  const steps: Instruction[][] = [];
  for (let inst = block.firstAfterPhis; inst; inst = inst.next) {
    if (inst.has(Flag.step)) steps.push([]);
    steps.at(-1)?.push(inst);
  }
  return steps;
}

function stopsOf(running: IrFunction, written: IrFunction): Stop[] {
  const lines = linesOf(written);
  const linesByStart = new Map([...lines.values()].map((line) => [line.origin!.start, line]));
  const started = new Set<Block>();
  return running.blocks.flatMap(stepsOf).flatMap((instructions) => {
    // Preparation may have put instructions of its own in the place of all that the source had.
    const kept = instructions.find(({ id }) => lines.has(id));
    const line = kept ? lines.get(kept.id) : linesByStart.get(instructions[0]!.origin?.start ?? -1);
    if (!line) return [];
    const startsBlock = !started.has(line.block);
    started.add(line.block);
    return [{ instructions, line, startsBlock }];
  });
}

export class Stops {
  readonly all: readonly Stop[];
  readonly #byInstruction = new Map<Instruction, Stop>();

  constructor(running: Module, written: Module) {
    const visible = running.definitions().filter((fn) => !fn.isHidden);
    this.all = visible.flatMap((fn) => stopsOf(fn, written.functions.get(fn.name)!));
    for (const stop of this.all) {
      for (const inst of stop.instructions) this.#byInstruction.set(inst, stop);
    }
  }

  /** The step that a running instruction is part of. A phi, or what a hidden function runs, has none. */
  of(inst: Instruction): Stop | undefined {
    return this.#byInstruction.get(inst);
  }

  /** Where the call at a depth stands. */
  at(state: State, depth = state.depth): Stop | undefined {
    return this.of(state.siteAt(depth).inst);
  }

  /** Those that begin a block of the source, in all functions if none is given. */
  startsOf(block?: Block): Stop[] {
    return this.all.filter(({ startsBlock, line }) => startsBlock && (!block || line.block === block));
  }
}

/** The instructions before which the run pauses. */
export const firstsOf = (stops: readonly Stop[]): Set<Instruction> =>
  new Set(stops.map(({ instructions }) => instructions[0]!));
