// Finds the error paths of a function: blocks that can only throw, panic, abort, or log and return. Inputs should steer
// around an unsupported op on such a path, but must not hide one that is part of the function's real work. The analysis
// reads the function as written, since `prepare` cuts each path at its first unsupported op.
import type { InterpreterOutcome } from "@phiddle/interpreter";
import { type Block, cachedByCfg, type Instruction, type IrFunction, loopsOf, type Module } from "@phiddle/ir";
import { stubsOf } from "@phiddle/runtime";
import type { EntryPoint } from "../../entry-point.ts";

const SPACE = 0x20;
/** In a mangled name: `alloc::fmt` or `core::fmt`, which make the text of an `Err`. */
const RUST_FORMATTING = /(?:5alloc|4core)3fmt/;

/** The blocks from which any of `ends` is reachable without unwinding. */
function blocksBefore(ends: readonly Block[]): ReadonlySet<Block> {
  const blocks = new Set(ends);
  for (const block of blocks) {
    for (const before of block.predecessors) {
      if (before.terminator.op !== "invoke" || before.terminator.target(0) === block) blocks.add(before);
    }
  }
  return blocks;
}

/** The blocks from which a `ret` is reachable. An op that could not be lowered is assumed to lead to one. */
const blocksBeforeReturn = cachedByCfg(({ blocks }: IrFunction) =>
  blocksBefore(blocks.filter(({ terminator: { op } }) => op === "ret" || op === "unsupported")),
);

/** Whether a run that enters the block must end in a throw, a panic or an abort. */
export const onlyFails = (block: Block): boolean => !blocksBeforeReturn(block.fn).has(block);

function passesMessage({ operands }: Instruction, { variables }: Module): boolean {
  return operands.some((operand) => {
    const text = operand.kind === "symbol" ? variables.get(operand.name)?.initializer : undefined;
    return text?.kind === "bytes" && text.bytes.includes(SPACE);
  });
}

/** A call such as `log("no input")`, after which the function returns with no loop to run. */
function logsAndLeaves(inst: Instruction): boolean {
  const { fn } = inst.block;
  if (!inst.callee || !(passesMessage(inst, fn.module) || RUST_FORMATTING.test(inst.callee.name))) return false;
  return !blocksBefore(loopsOf(fn).innermostFirst.map(({ header }) => header)).has(inst.block);
}

/** Whether the program has an unsupported op, or calls a function that is only declared, outside its error paths. */
export function mayBeBlocked({ fn, program: { module } }: EntryPoint): boolean {
  const missing = stubsOf(module);
  const stops = ({ op, callee }: Instruction): boolean => op === "unsupported" || missing.has(callee?.name ?? "");
  return module.definitions().some(({ name, blocks }) => {
    const ids = new Set(blocks.filter((block) => block.instructions().some(stops)).map(({ id }) => id));
    return (
      ids.size > 0 && fn.module.functions.get(name)?.blocks.some((block) => ids.has(block.id) && !onlyFails(block))
    );
  });
}

/** Whether a run stopped at something unsupported outside an error path. */
export function isBlocked({ fn: entry }: EntryPoint, outcome: InterpreterOutcome): boolean {
  const { fault } = outcome;
  if (fault?.status !== "unsupported") return false;
  const isError = (block: Block): boolean =>
    (onlyFails(block) && !(block.fn === entry && onlyFails(entry.entry))) ||
    block.instructions().some((inst) => inst.origin?.start === fault.origin?.start && logsAndLeaves(inst));
  return ![...outcome.counts].some(([name, { blocks }]) =>
    entry.module.functions.get(name)?.blocks.some((block) => blocks[block.id] && isError(block)),
  );
}
