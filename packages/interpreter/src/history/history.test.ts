import { Flag, type Instruction } from "@phiddle/ir";
import { describe, expect, test } from "vitest";
import { invocationOf, lineAt, programOf } from "../../test/run.ts";
import {
  accessesOf,
  causeOf,
  findLastWrite,
  findNext,
  findPoisonOrigin,
  findPrevious,
  History,
  Machine,
  visibleFrames,
} from "../index.ts";
import fc from "fast-check";

const BUSY = `
@table = global [8 x i32] zeroinitializer
@format = constant [4 x i8] c"%d \\00"
declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @printf(ptr, ...)
declare i32 @rand()
define i32 @fib(i32 %n) {
  %cell = alloca i32
  store i32 %n, ptr %cell
  %small = icmp slt i32 %n, 2
  br i1 %small, label %leaf, label %split
leaf:
  ret i32 %n
split:
  %n1 = sub i32 %n, 1
  %a = call i32 @fib(i32 %n1)
  %kept = load i32, ptr %cell
  %n2 = sub i32 %kept, 2
  %b = call i32 @fib(i32 %n2)
  %sum = add i32 %a, %b
  ret i32 %sum
}
define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %old = phi ptr [null, %entry], [%block, %loop]
  %block = call ptr @malloc(i64 24)
  call void @free(ptr %old)
  %low = and i32 %i, 3
  %f = call i32 @fib(i32 %low)
  %big = shl nsw i32 %low, 30
  store i32 %big, ptr %block
  %link = getelementptr i8, ptr %block, i64 8
  store ptr %block, ptr %link
  %slot = getelementptr i32, ptr @table, i32 %low
  store i32 %f, ptr %slot
  %random = call i32 @rand()
  call i32 (ptr, ...) @printf(ptr @format, i32 %random)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, 24
  br i1 %more, label %loop, label %done
done:
  ret i32 %f
}`;

const program = programOf(BUSY);
const instructions = [...program.module.functions.values()]
  .flatMap((fn) => [...fn.instructions()])
  .filter((inst) => inst.has(Flag.step) && inst.op !== "phi");
const named = (name: string): Instruction => instructions.find((inst) => inst.name === name)!;
const SEEDED = { seed: 4, numRuns: 15 };

/** All that can be seen of a machine. Of registers, only operands are sure to have been computed. */
function sightOf(machine: Machine) {
  const { state } = machine;
  const { allocations, bytes } = state.memory;
  const { stdout, returned, counts, steps } = machine.outcome();
  const frames = visibleFrames(state).map(({ depth, inst, arrival }) => ({
    at: instructions.indexOf(inst),
    arrival: arrival && [arrival.from.id, arrival.successor],
    operands: inst.operands.map((operand) => state.read(operand, depth)),
  }));
  const memory = allocations.records
    .filter((record) => record !== undefined)
    .map(({ id, start, size, status }) => [
      id,
      start,
      status,
      bytes.contents(start, size),
      bytes.provenanceAt(start + 8 * Number(size > 8)),
    ]);
  return { steps, stdout, returned, counts, frames, memory };
}

function straightTo(step: number): Machine {
  const machine = new Machine(program, invocationOf());
  machine.run(step);
  return machine;
}

const stepper = new Machine(program, invocationOf());
const trace: { inst: Instruction; depth: number }[] = [];
while (stepper.run(trace.length) === "step") {
  trace.push({ inst: stepper.state.siteAt().inst, depth: stepper.state.depth });
}

const anyStep = fc.nat(trace.length);
const anyHistory = fc
  .record({ spacing: fc.integer({ min: 7, max: 90 }), mostBytes: fc.constantFrom(200_000, 1e9) })
  .map((options) => new History(program, invocationOf(), options));
const orNothing = (index: number): number | undefined => (index < 0 ? undefined : index);

const findHit = (history: History, inst: Instruction, hit: number): number | undefined =>
  findNext(history, -1, [{ instructions: new Set([inst]), hit }]);

describe("on a program with a heap, output, recursion and poison", () => {
  test("any walk reaches the same state as a straight run", () => {
    const walk = fc.array(fc.tuple(anyStep, fc.boolean()), { minLength: 6, maxLength: 6 });
    const property = fc.property(anyHistory, walk, (history, stops) => {
      for (const [step, isWatched] of stops) {
        if (isWatched) accessesOf(history, step - 1);
        expect(history.seek(step)).toBe(step);
        expect(sightOf(history.machine)).toEqual(sightOf(straightTo(step)));
      }
    });
    fc.assert(property, SEEDED);
  });

  test("searches find what stepping finds", () => {
    const wanted = fc.option(fc.subarray(instructions, { maxLength: 2 }), { nil: undefined });
    const property = fc.property(
      anyHistory,
      anyStep,
      wanted,
      fc.integer({ min: 1, max: 4 }),
      (history, from, some, maxDepth) => {
        const query = { maxDepth, ...(some && { instructions: new Set(some) }) };
        const hits = trace.map(({ inst, depth }) => depth <= maxDepth && (some?.includes(inst) ?? true));
        history.seek(from);
        expect(findNext(history, from, [query])).toBe(orNothing(hits.indexOf(true, from + 1)));
        expect(findPrevious(history, from, [query])).toBe(orNothing(hits.slice(0, from).lastIndexOf(true)));
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 80 });
  });

  test("hits are counted from the start, through recursion", () => {
    const property = fc.property(anyHistory, fc.constantFrom(...instructions), fc.nat(30), (history, inst, index) => {
      const steps = trace.flatMap((it, step) => (it.inst === inst ? [step] : []));
      expect(findHit(history, inst, index + 1)).toBe(steps[index]);
      history.explore(Infinity);
      const query = { instructions: new Set([inst]), hit: index + 1 };
      expect(findPrevious(history, history.total, [query])).toBe(steps[index]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  });

  test("the last write is found even if it changed nothing", () => {
    const history = new History(program, invocationOf(), { spacing: 50 });
    const store = findHit(history, named("slot"), 21)! + 1;
    const { bits, provenance: allocation } = history.machine.state.symbolLane("table");
    const table = Number(bits);
    const bytes = (offset: number, size: number) => ({ allocation, address: table + offset, size });
    history.explore(Infinity);
    expect(findLastWrite(history, history.total, bytes(1, 1))).toBe(store);
    expect(findLastWrite(history, store, bytes(0, 4))).toBe(findHit(history, named("slot"), 17)! + 1);
    expect(findLastWrite(history, history.total, bytes(16, 4))).toBeUndefined();
    expect(accessesOf(history, store)).toMatchObject([
      { allocation: { name: "@table" }, address: table, size: 4, isWrite: true },
    ]);
    expect(accessesOf(history, store + 2)).toMatchObject([{ allocation: { name: "@format" }, isWrite: false }]);
  });

  test("a frame knows the edge by which it came", () => {
    const history = new History(program, invocationOf());
    const arrivals = [1, 2].map((hit) => {
      history.seek(findHit(history, named("small"), hit)!);
      return visibleFrames(history.machine.state).map(({ arrival }) => arrival?.from.name);
    });
    expect(arrivals).toEqual([
      ["entry", undefined],
      ["loop", undefined],
    ]);
  });
});

test("poison is traced to its own origin, though every iteration creates the same poison", () => {
  const text = `
define void @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [1, %entry], [%next, %loop]
  %kept = phi i32 [0, %entry], [%chosen, %loop]
  %over = add nsw i32 %i, 2147483647
  %now = icmp eq i32 %i, 31
  %chosen = select i1 %now, i32 %over, i32 %kept
  %next = add i32 %i, 1
  %more = icmp slt i32 %i, 500
  br i1 %more, label %loop, label %done
done:
  %bad = udiv i32 1, %chosen
  ret void
}`;
  const history = new History(programOf(text), invocationOf(), { spacing: 100 });
  history.explore(Infinity);
  expect(findPoisonOrigin(history, history.total, ({ fault }) => causeOf(fault))).toBe(1 + 30 * 6);
  history.seek(history.total - 1);
  expect(lineAt(text, history.machine.state.origin)).toBe("%bad = udiv i32 1, %chosen");
});

test("an endless run can be stepped, and its history keeps to the budget", () => {
  const endless = programOf("define void @main() {\nentry:\n br label %loop\nloop:\n br label %loop\n}");
  const history = new History(endless, invocationOf(), { spacing: 10, mostBytes: 100_000 });
  expect(history.seek(100_000)).toBe(100_000);
  expect(history.hasEnded).toBe(false);
  expect(history.bytes).toBeLessThanOrEqual(100_000);
  expect(history.seek(3)).toBe(3);
  expect(findNext(history, 3, [{ maxDepth: 0 }], 200_000)).toBeUndefined();
});
