import { describe, expect, test } from "vitest";
import type { Tensor } from "../protocol/index.ts";
import { backward, Debugger, forward } from "../../test/debugger.ts";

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
    const run = new Debugger({ source }).move({ kind: "birth" });
    expect(run.moment.remark).toMatch(remark);
    expect([run.value("%acc"), run.value("%twice")]).toEqual(["1073741824", "poison"]);
    expect(run.move({ kind: "birth", value: "%i" }).moment.remark).toBe("%i is neither poison nor undef");
    expect(run.move({ kind: "end" }).move({ kind: "birth", value }).moment.remark).toMatch(remark);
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
  const birth = (value: string): Debugger => new Debugger({ source }).runTo(7).move({ kind: "birth", value });
  expect(birth("%a").moment).toMatchObject({ step: 2, remark: expect.stringMatching(/^uninitialised.* at line 3$/) });
  expect(birth("%b").moment).toMatchObject({ step: 3, remark: expect.stringMatching(/undef.* at line 4$/) });
  expect(new Debugger({ source }).move({ kind: "birth" }).moment.remark).toBe("The run leaves no poison or undef");
});

test.each(["ret i8 %bad", "store i8 %bad, ptr %p\n ret i8 0"])(
  "poison is traced from the end of a run that has '%s'",
  (ending) => {
    const source = `define i8 @f(ptr %p) {\n %big = add nuw i8 200, 100\n %bad = xor i8 %big, 1\n ${ending}\n}`;
    const { moment } = new Debugger({ source }).move({ kind: "birth" });
    expect([moment.step, moment.remark]).toEqual([1, "'add nuw' overflowed at line 2"]);
  },
);

test("an endless function can be stepped, and a search gives up", () => {
  const source = `define void @f() {
  entry:
    br label %loop
  loop:
    %i = phi i64 [ 0, %entry ], [ %next, %loop ]
    %next = add i64 %i, 1
    br label %loop
  }`;
  const run = new Debugger({ source, seconds: 0.05 }).move({ kind: "stay" }, { step: 2001 });
  expect([run.value("%i"), run.moment.ending]).toEqual(["1000", undefined]);
  expect(run.move(forward("continue")).moment.remark).toMatch(/^Gave up after [\d,]+ steps/);
  const { step } = run.moment;
  expect(run.move(forward("step")).moment.step).toBe(step + 1);
  expect(run.move(backward("step")).moment.step).toBe(step);
});

test("elements of strided and of returned memrefs are found by their indices", () => {
  const source = `func.func @f(%in: memref<2x3xf32, strided<[1, 4], offset: 2>>) -> memref<2x3xf32> {
    %out = memref.alloc() : memref<2x3xf32>
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 3 {
        %x = affine.load %in[%i, %j] : memref<2x3xf32, strided<[1, 4], offset: 2>>
        affine.store %x, %out[%i, %j] : memref<2x3xf32>
      }
    }
    return %out : memref<2x3xf32>
  }`;
  const run = new Debugger({ source }).move({ kind: "writer", tensor: "result", index: 4, isFromEnd: true });
  expect(run.moment.remark).toBe("result[1, 1] was written at line 6, in iteration 2");
  expect(run.move(backward("step")).moment.touches).toEqual([{ tensor: "%in", isWrite: false, indices: [4] }]);
});

test("a returned memref fills in from the step that allocates it", () => {
  const source = `func.func @f(%x: i32) -> (memref<3xi32>, i32) {
    %out = memref.alloc() : memref<3xi32>
    affine.for %i = 0 to 3 {
      affine.store %x, %out[%i] : memref<3xi32>
    }
    return %out, %x : memref<3xi32>, i32
  }`;
  const run = new Debugger({ source, args: [7] });
  const results = () => run.moment.tensors.filter(({ role }) => role === "result");
  expect(results()).toEqual([]);
  expect(run.move(forward("step")).moment.tensors[0]).toMatchObject({ role: "result", shape: [3] });
  const { name } = results()[0]!;
  run.runTo(4).runTo(4).move(forward("step"));
  expect(run.elements(name).slice(0, 2)).toEqual([7, 7]);
  expect(Array.from((results()[0] as Tensor).marks!, Boolean)).toEqual([false, false, true]);
  expect(run.moment.touches).toEqual([{ tensor: name, isWrite: true, indices: [1] }]);
  expect(run.move({ kind: "end" }).elements(name)).toEqual([7, 7, 7]);
  expect(results()).toHaveLength(2);
});

test("a copy touches all of its elements", () => {
  const source = `define void @f(ptr %p) {
    %q = getelementptr i8, ptr %p, i64 8
    call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 6, i1 false)
    ret void
  }`;
  const run = new Debugger({ source, args: [{ dtype: "i32", shape: [2, 2] }] }).runTo(4);
  expect(run.moment.touches).toEqual([
    { tensor: "%p", isWrite: false, indices: [0, 1] },
    { tensor: "%p", isWrite: true, indices: [2, 3] },
  ]);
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
