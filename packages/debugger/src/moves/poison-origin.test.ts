import { describe, expect, test } from "vitest";
import { Debugger, forward } from "../../test/debugger.ts";

const OVERFLOW_LLVM = `define i32 @f() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 1, %entry ], [ %twice, %loop ]
  %twice = add nsw i32 %acc, %acc
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 40
  br i1 %more, label %loop, label %exit
exit:
  %q = sdiv i32 1, %twice
  ret i32 %q
}`;

const OVERFLOW_MLIR = `func.func @f() -> i32 {
  %one = arith.constant 1 : i32
  %r = affine.for %i = 0 to 40 iter_args(%acc = %one) -> i32 {
    %twice = arith.addi %acc, %acc overflow<nsw> : i32
    affine.yield %twice : i32
  }
  %q = arith.divsi %one, %r : i32
  return %q : i32
}`;

describe.each([
  { source: OVERFLOW_LLVM, value: "%twice", born: 7, faults: 12 },
  { source: OVERFLOW_MLIR, value: "%r", born: 4, faults: 7 },
])("poison that faults at line $faults", ({ source, value, born, faults }) => {
  const remark = new RegExp(`overflowed at line ${born}, in iteration 31$`);

  test("ends at the operation that faults", () => {
    const { moment, lines } = new Debugger({ source }).move({ kind: "end" }).move(forward("step"));
    expect([moment.status, moment.ending?.status, lines]).toEqual(["ok", "ub", [faults]]);
  });

  test("is traced to its birth, from the fault and from a value", () => {
    const run = new Debugger({ source }).move({ kind: "origin" });
    expect(run.moment.remark).toMatch(remark);
    expect([run.value("%acc"), run.value("%twice")]).toEqual(["1073741824", "poison"]);
    expect(run.move({ kind: "origin", value: "%i" }).moment.remark).toBe("%i is neither poison nor undef");
    expect(run.move({ kind: "end" }).move({ kind: "origin", value }).moment.remark).toMatch(remark);
  });
});

test("undef is traced to the read of uninitialised memory, and to a constant", () => {
  const source = `define i32 @f() {
    %slot = alloca i32
    %read = load i32, ptr %slot
    %given = xor i32 undef, 1
    %a = add i32 %read, 1
    %b = add i32 %given, 1
    ret i32 0
  }`;
  const birth = (value: string): Debugger => new Debugger({ source }).runTo(7).move({ kind: "origin", value });
  expect(birth("%a").moment).toMatchObject({ step: 2, remark: expect.stringMatching(/^uninitialised.* at line 3$/) });
  expect(birth("%b").moment).toMatchObject({ step: 3, remark: expect.stringMatching(/undef.* at line 4$/) });
  expect(new Debugger({ source }).move({ kind: "origin" }).moment.remark).toBe("The run leaves no poison or undef");
});

test.each(["ret i8 %bad", "store i8 %bad, ptr %p\n ret i8 0"])(
  "poison is traced from the end of a run that has '%s'",
  (ending) => {
    const source = `define i8 @f(ptr %p) {\n %big = add nuw i8 200, 100\n %bad = xor i8 %big, 1\n ${ending}\n}`;
    const { moment } = new Debugger({ source }).move({ kind: "origin" });
    expect([moment.step, moment.remark]).toEqual([1, "'add nuw' overflowed at line 2"]);
  },
);
