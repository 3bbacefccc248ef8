import { Fault } from "@phiddle/ir";
import type { Move } from "@phiddle/protocol";
import { commands } from "../../engine/src/index.ts";
import { expect, test } from "vitest";
import { backward, Debugger, forward } from "../test/debugger.ts";

test("an endless function can be stepped, and a search goes on, with progress, until it is stopped", () => {
  const source = `define void @f() {
  entry:
    br label %loop
  loop:
    %i = phi i64 [ 0, %entry ], [ %next, %loop ]
    %next = add i64 %i, 1
    br label %loop
  }`;
  const run = new Debugger({ source, seconds: 0.001 }).move({ kind: "stay" }, { step: 2001 });
  expect([run.value("%i"), run.moment.ending]).toEqual(["1000", undefined]);
  const stop = (reached: number): void => {
    throw new Fault("limit", `stopped at ${reached}`);
  };
  const moves: Move[] = [forward("continue"), forward("out"), { kind: "end" }, { kind: "origin" }];
  for (const move of moves) {
    expect(commands.debug({ source, step: 2001 }, move, stop).diagnostics[0]?.message).toMatch(/^stopped at \d+$/);
  }
  const late = run.moment.total + 10_000_000;
  expect(run.move({ kind: "stay" }, { step: late }).moment.step).toBe(late);
  const { step } = run.moment;
  expect(run.move(forward("step")).moment.step).toBe(step + 1);
  expect(run.move(backward("step")).moment.step).toBe(step);
});

test("a recursive call has its own iterations and definitions", () => {
  const source = `define void @f(i32 %n) {
  entry:
    br label %head
  head:
    %i = phi i32 [ 0, %entry ], [ %next, %body ]
    %more = icmp ult i32 %i, %n
    br i1 %more, label %body, label %exit
  body:
    %next = add i32 %i, 1
    call void @f(i32 %i)
    br label %head
  exit:
    ret void
  }`;
  const run = new Debugger({ source, args: [3] }).move(forward("step"));
  run.move(forward("iteration")).move(forward("iteration")).runTo(10).move(forward("over"));
  expect([run.lines, run.value("%i")]).toEqual([[11], "2"]);
  run.move({ kind: "definition", value: "%next" });
  expect([run.lines, run.moment.remark]).toEqual([[10], "%next was computed at line 9, in iteration 3"]);
});

test("a source with an error cannot be stepped", () => {
  const { moment } = new Debugger({ source: "define void @f() {\n  ret i32 %x\n}" });
  expect([moment.status, moment.diagnostics[0]?.line, moment.frames]).toEqual(["invalid", 2, []]);
});

test("a breakpoint is hit in the second of two loops that are named alike", () => {
  const source = `func.func @f(%m: memref<2xindex>) {
    affine.for %i = 0 to 2 {
      affine.store %i, %m[0] : memref<2xindex>
    }
    affine.for %i = 0 to 2 {
      affine.store %i, %m[1] : memref<2xindex>
    }
    return
  }`;
  const run = new Debugger({ source }).runTo(6);
  run.move(forward("continue"), { breakpoints: [{ function: "f", block: run.moment.frames[0]!.blockName }] });
  expect([run.lines, run.value("%i")]).toEqual([[6], "1"]);
});
