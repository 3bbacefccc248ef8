import type { Direction, Move } from "@phiddle/protocol";
import { randomInt } from "@phiddle/protocol/buffers";
import { describe, expect, test } from "vitest";
import { commands } from "../../../engine/src/index.ts";
import { backward, Debugger, forward } from "../../test/debugger.ts";

const LLVM = `define void @squares(ptr %out, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = trunc i64 %i to i32
  %y = call i32 @square(i32 %x)
  %p = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
define i32 @square(i32 %v) {
  %a = call i32 @llvm.abs.i32(i32 %v, i1 false)
  %r = mul i32 %a, %a
  ret i32 %r
}`;

const MLIR = `func.func @squares(%out: memref<4xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = arith.index_cast %i : index to i32
    %y = func.call @square(%x) : (i32) -> i32
    memref.store %y, %out[%i] : memref<4xi32>
  }
  return
}
func.func @square(%v: i32) -> i32 {
  %a = math.absi %v : i32
  %r = arith.muli %a, %a : i32
  return %r : i32
}`;

const args = [{ dtype: "i32", shape: [4], data: [-1, -1, -1, -1] }, 4] as const;

describe.each([
  { language: "LLVM IR", source: LLVM, first: 3, cast: 6, call: 7, after: 8, store: 9, last: 14, callee: 17 },
  { language: "MLIR", source: MLIR, first: 2, cast: 5, call: 6, after: 7, store: 7, last: 9, callee: 12 },
])("in $language", ({ source, first, cast, call, after, store, last, callee }) => {
  const start = (): Debugger => new Debugger({ source, args });
  const atThird = (line: number): Debugger => start().move(forward("continue"), { breakpoints: [{ line, hit: 3 }] });

  test("steps into a call and back, and stops at both ends", () => {
    expect(start().move(backward("step")).lines).toEqual([first]);
    const run = start().runTo(call).move(forward("step"));
    expect(run.lines).toEqual([call, callee]);
    expect(run.move({ kind: "stay" }, { frame: 0 }).value("%i")).toBe("0");
    expect(run.move(backward("step")).lines).toEqual([call]);
    const { moment, lines } = run.move({ kind: "end" }).move(forward("step"));
    expect([moment.step, moment.ending?.status, lines]).toEqual([moment.total, "ok", [last]]);
    expect(run.elements("%out")).toEqual([0, 1, 4, 9]);
  });

  test("goes over and out of calls, unless a breakpoint is in the way", () => {
    const run = atThird(call).move(forward("over"));
    expect([run.lines, run.value("%y")]).toEqual([[after], "4"]);
    expect(run.move(backward("over")).lines).toEqual([call]);
    expect(run.move(forward("over"), { breakpoints: [{ line: callee + 1 }] }).lines).toEqual([call, callee + 1]);
    expect(run.move(forward("out")).lines).toEqual([after]);
    expect(run.move(backward("step")).move(backward("out")).lines).toEqual([call]);
  });

  test("plays so many steps, or as far as a breakpoint", () => {
    const play = (steps: number, direction: Direction = "forward"): Move => ({ kind: "play", steps, direction });
    const breakpoints = [{ line: store, hit: 3 }];
    const { step } = atThird(store).moment;
    const run = start();
    expect(run.move(play(step - 1), { breakpoints }).moment).toMatchObject({ step: step - 1 });
    expect(run.moment.isAtBreakpoint).toBeUndefined();
    expect(run.move(play(1), { breakpoints }).moment).toMatchObject({ step, isAtBreakpoint: true });
    expect(run.move(play(1000), { breakpoints }).lines).toEqual([last]);
    expect(run.move(play(1000, "backward"), { breakpoints }).moment).toMatchObject({ step, isAtBreakpoint: true });
    expect(run.move(play(1000, "backward"), { breakpoints }).moment.step).toBe(0);
  });

  test("walks the blocks along the graph's edges, as often as the run counts them", () => {
    const { edges } = commands.graph({ source }).graph!;
    const counts = commands.viewRun({ source, args, engine: "interpreter" }).counts!.get("squares")!;
    const taken = counts.edges.map((own) => own.map(() => 0));
    const steps = [0];
    const run = start();
    while (run.move(forward("block")).moment.step < run.moment.total) {
      steps.push(run.moment.step);
      const { arrival, block } = run.moment.frames.at(-1)!;
      if (!arrival) continue;
      expect(edges.filter(({ from }) => from === arrival.from)[arrival.successor]!.to).toBe(block);
      taken[arrival.from]![arrival.successor]!++;
    }
    expect(taken).toEqual(counts.edges);
    expect(steps.map(() => run.move(backward("block")).moment.step)).toEqual(steps.toReversed());
  });

  test("goes by iterations", () => {
    const run = start().runTo(store);
    const indices = [forward, forward, backward, backward].map((way) => run.move(way("iteration")).value("%i"));
    expect(indices).toEqual(["1", "2", "1", "0"]);
    expect(run.move(backward("iteration")).moment.remark).toBe("This is the loop's first iteration");
    while (!run.move(forward("iteration")).moment.remark);
    expect([run.moment.remark, run.elements("%out")]).toEqual(["The loop has ended", [0, 1, 4, 9]]);
    expect(start().move(forward("iteration")).moment.remark).toBe("This block is in no loop");
  });

  test("continues to breakpoints", () => {
    const run = atThird(store);
    expect([run.value("%i"), run.elements("%out")]).toEqual(["2", [0, 1, -1, -1]]);
    const { blockName, function: name } = run.moment.frames[0]!;
    expect(run.move(backward("continue"), { breakpoints: [{ line: store }] }).value("%i")).toBe("1");
    run.move(forward("continue"), { breakpoints: [{ function: name, block: blockName, hit: 4 }] });
    expect([run.lines, run.value("%i")]).toEqual([[cast], "3"]);
    expect(run.move(backward("continue"), { breakpoints: [{ line: store, hit: 1 }] }).value("%i")).toBe("0");
    const { moment } = run.move(forward("continue"), { breakpoints: [{ line: store, hit: 5 }] });
    expect([moment.step, moment.remark]).toEqual([moment.total, expect.stringMatching(/^No breakpoint is hit after/)]);
    expect(run.move(backward("continue")).moment.step).toBe(0);
  });

  test("runs to a line, or says why not", () => {
    const run = start().move({ kind: "end" }).runTo(cast, "backward");
    expect(run.value("%i")).toBe("3");
    expect(run.runTo(first).moment.remark).toBe(`Line ${first} does not run after this step`);
    expect(run.runTo(99).moment.remark).toBe("Line 99 has no operation that can run");
    expect(run.lines).toEqual([cast]);
  });

  test("finds the store that wrote an element", () => {
    const writer = { kind: "writer", tensor: "%out", index: 2 } as const;
    expect(start().move(writer).moment.remark).toBe(`%out[2] was written at line ${store}, in iteration 3`);
    const run = start().move({ ...writer, isFromEnd: true });
    expect(run.moment.remark).toBe(`%out[2] was written at line ${store}, in iteration 3`);
    expect(run.moment.touches).toEqual([{ tensor: "%out", isWrite: true, indices: [2] }]);
    expect(run.elements("%out")).toEqual([0, 1, 4, -1]);
  });

  test("follows a value to its definition, a parameter to its call, and a phi to its edge", () => {
    const run = atThird(callee + 2);
    const define = (value: string): string | undefined => run.move({ kind: "definition", value }).moment.remark;
    expect([define("%a"), run.lines]).toEqual([`%a was computed at line ${callee}`, [call, callee + 1]]);
    expect([define("%v"), run.lines]).toEqual([`%v is passed by the call at line ${call}, in iteration 3`, [call]]);
    expect(define("%i")).toMatch(/^%i took its value on the edge from '.+', at line \d, in iteration 3$/);
    expect(run.value("%i")).toBe("2");
    expect(define("%nothing")).toBe("%nothing has no value here");
    expect(define("%n")).toBe("%n is an input of the run");
  });

  test("any walk reaches the moment that a straight run does", () => {
    const run = start();
    const straight = [run.moment];
    while (run.moment.step < run.moment.total) straight.push(run.move(forward("step")).moment);
    const strides = ["step", "block", "over", "out", "iteration"] as const;
    const moves: Move[] = [...strides.map(forward), ...strides.map(backward), { kind: "definition", value: "%i" }];
    for (let index = 0; index < 200; index++) {
      const { moment } = run.move(moves[Number(randomInt(0, moves.length - 1, 7, index))]!);
      expect({ ...moment, remark: undefined, leads: undefined }).toEqual(straight[moment.step]);
    }
  });
});
