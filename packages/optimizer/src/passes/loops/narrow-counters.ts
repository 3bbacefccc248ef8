// Induction variable narrowing: replaces a wide counter with an `i32` one where it provably fits, as WebAssembly's
// addresses have 32 bits.
//
//   for (i64 i = 0; i < sext(n); i++) use(i)     =>     for (i32 j = 0; j < n; j++) use(sext(j))
//
// The counter must go up by one from a constant, and the bound must be a small constant or an extension.
import {
  Builder,
  Flag,
  I32,
  type Instruction,
  laneBits,
  type Loop,
  madeBy,
  numberOf,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { mayNotContinue } from "../../analysis/speculation.ts";
import { changeLoops, type ExitTest, exitTestOf, latchOf } from "../../cfg/loop-form.ts";
import type { Pass } from "../../pass.ts";

const LARGEST_I32 = 2n ** 31n - 1n;

type Extension = "sext" | "zext";

/** The extension that gives the bound from 32 bits or fewer, if there is one. */
function extensionOf(bound: Value): Extension | undefined {
  const number = uniformInt(bound);
  if (number !== undefined) return number >= 0n && number <= LARGEST_I32 ? "zext" : undefined;
  if (bound.kind !== "instruction" || (bound.op !== "sext" && bound.op !== "zext")) return undefined;
  return laneBits(bound.operand(0).type) <= 32 ? bound.op : undefined;
}

/** Of more than 32 bits, and goes up by one from a small number. */
interface WideCounter {
  readonly phi: Instruction;
  readonly next: Instruction;
  readonly start: bigint;
}

function wideCounterOf(test: ExitTest, loop: Loop): WideCounter | undefined {
  const next = madeBy(test.counter, "add");
  const phi = madeBy(next?.operand(0), "phi");
  if (!next || phi?.block !== loop.header || laneBits(phi.type) <= 32) return undefined;
  const goesUpByOne = phi.incoming(latchOf(loop)) === next && uniformInt(next.operand(1)) === 1n;
  const start = uniformInt(phi.incoming(loop.preheader!)) ?? -1n;
  return goesUpByOne && start >= 0n && start < LARGEST_I32 ? { phi, next, start } : undefined;
}

/** Whether the counter is sure to exit by its bound, or at its first step if it starts beyond it. */
function stopsAtBound({ predicate }: ExitTest, next: Instruction, extension: Extension, loop: Loop): boolean {
  if (predicate === "slt") return true;
  if (predicate === "ult") return extension === "zext";
  // A counter that had started past its bound would run on until it overflowed.
  const cannotPass = next.has(Flag.nsw) || (next.has(Flag.nuw) && extension === "zext");
  return predicate === "ne" && cannotPass && loop.exits().length === 1 && !loop.instructions().some(mayNotContinue);
}

function narrowCounter(loop: Loop): boolean {
  const test = exitTestOf(loop);
  const counter = test && wideCounterOf(test, loop);
  const extension = test && extensionOf(test.bound);
  if (!counter || !extension || !stopsAtBound(test, counter.next, extension, loop)) return false;
  const { phi, next, start } = counter;

  const narrow = Builder.before(phi).phi(I32, [[numberOf(I32, start), loop.preheader!]]);
  narrow.name = phi.name;
  const builder = Builder.before(next);
  const narrowNext = builder.binary("add", narrow, numberOf(I32, 1), extension === "sext" ? Flag.nsw : Flag.nuw);
  narrow.addIncoming(narrowNext, latchOf(loop));
  next.replaceWith(builder.cast(extension, narrowNext, phi.type));
  phi.replaceWith(builder.moveTo(loop.header, loop.header.firstAfterPhis).cast(extension, narrow, phi.type));
  return true;
}

export const narrowCounters: Pass = {
  name: "narrow-counters",
  run: (fn) => changeLoops(fn, narrowCounter),
};
