import { expect, test } from "vitest";
import { invocationOf, invocationWithBuffer, lineAt, programOf, resultOf, run } from "../test/run.ts";
import { type BufferAccess, interpret, Machine } from "./index.ts";

const FIBONACCI = `
define i32 @add(i32 %a, i32 %b) {
  %slot = alloca i32
  store i32 %a, ptr %slot
  %again = load i32, ptr %slot
  %sum = add i32 %again, %b
  ret i32 %sum
}
define i32 @main() {
entry:
  br label %loop
loop:
  %a = phi i32 [ 0, %entry ], [ %b, %loop ]
  %b = phi i32 [ 1, %entry ], [ %sum, %loop ]
  %old = phi i32 [ 0, %entry ], [ %a, %loop ]
  %sum = call i32 @add(i32 %a, i32 %b)
  %more = icmp ult i32 %a, 55
  br i1 %more, label %loop, label %done
done:
  ret i32 %old
}`;
const FOREVER = "define void @main() {\n br label %loop\nloop:\n br label %loop ; spins\n}";

test("phis take their values together, and steps and edges are counted", () => {
  const outcome = run(FIBONACCI);
  expect(resultOf(outcome)).toBe(34n);
  expect(outcome.steps).toBe(2 + 11 * 8);
  expect(outcome.counts.get("main")).toEqual({ blocks: [1, 11, 1], edges: [[1], [10, 1], []] });
  expect(outcome.counts.get("add")!.blocks).toEqual([11]);
});

test("a machine pauses before every step, and ends as a straight run does", () => {
  const machine = new Machine(programOf(FIBONACCI), invocationOf());
  const ops: string[] = [];
  for (let step = 0; machine.run(step) === "step"; step++) {
    expect(machine.state.steps).toBe(step);
    ops.push(machine.state.visibleInstruction!.op);
  }
  expect(ops.slice(0, 9)).toEqual(["br", "call", "alloca", "store", "load", "add", "ret", "icmp", "br"]);
  expect(ops).toHaveLength(90);
  expect(resultOf(machine.outcome())).toBe(34n);
});

test("the values of a caller can be read while its callee is paused", () => {
  const program = programOf(FIBONACCI);
  const machine = new Machine(program, invocationOf());
  machine.run(3 + 6 * 8);
  const phis = program.module.functions.get("main")!.blocks[1]!.phis();
  expect(phis.map((phi) => machine.state.read(phi, 1)[0]!.bits)).toEqual([8n, 13n, 5n]);
});

test("limits end a run where it stands", () => {
  const byCount = run(FOREVER, { maxSteps: 1000 });
  expect(byCount).toMatchObject({ steps: 1000, fault: { status: "limit" } });
  const { fault } = run(FOREVER, { seconds: 0 });
  expect(fault!.message).toBe("the run did not end within the time limit of 0 s");
  expect(lineAt(FOREVER, fault!.origin)).toContain("spins");
  expect(run("define void @main() {\n call void @main()\n ret void\n}").fault!.message).toContain("100000 deep");
  expect(run("define void @main() {\n %p = alloca i8, i64 -1\n ret void\n}").fault!.status).toBe("limit");
});

test("an access is reported before it is checked, even through a poison pointer", () => {
  const program = programOf(`define void @main(ptr %p) {
    store i8 1, ptr %p
    %far = getelementptr inbounds float, ptr %p, i64 100
    %value = load float, ptr %far
    ret void
  }`);
  const bytes = new Uint8Array(4);
  const accesses: BufferAccess[] = [];
  const outcome = interpret(program, invocationWithBuffer(bytes), { onAccess: (access) => accesses.push(access) });
  expect(accesses).toMatchObject([
    { buffer: 0, offset: 0, size: 1, kind: "write" },
    { buffer: 0, offset: 0, size: 400, kind: "claim" },
    { buffer: 0, offset: 400, size: 4, kind: "read", type: { format: "float" } },
  ]);
  expect(outcome.fault!.message).toContain("offset 400 of the buffer '%p'");
  expect([outcome.buffers[0]!.bytes[0], bytes[0]]).toEqual([1, 0]);
});

test("byval copies, and variadic arguments arrive", () => {
  const outcome = run(`
    define i32 @take(ptr byval(i32) %own, ...) {
      store i32 0, ptr %own
      %list = alloca [32 x i8], align 8
      call void @llvm.va_start.p0(ptr %list)
      %value = va_arg ptr %list, i32
      ret i32 %value
    }
    define i32 @main() {
      %p = alloca i32
      store i32 40, ptr %p
      %a = call i32 (ptr, ...) @take(ptr byval(i32) %p, i32 2)
      %b = load i32, ptr %p
      %sum = add i32 %a, %b
      ret i32 %sum
    }`);
  expect(resultOf(outcome)).toBe(42n);
});

test("constructors run first, and destructors after exit", () => {
  const outcome = run(`
    @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @mark, ptr null }]
    @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @mark, ptr null }]
    declare i32 @putchar(i32)
    declare void @exit(i32)
    define void @mark() {
      call i32 @putchar(i32 42)
      ret void
    }
    define i32 @main() {
      call i32 @putchar(i32 109)
      call void @exit(i32 3)
      unreachable
    }`);
  expect(outcome).toMatchObject({ stdout: "*m*", exitCode: 3, fault: undefined });
});

test("a call inherits no poison from the registers of an earlier one", () => {
  const outcome = run(`
    define void @dirty() {
      %junk = insertelement <32 x i32> poison, i32 poison, i32 0
      ret void
    }
    define i32 @clean() {
      %slot = alloca i32
      store i32 5, ptr %slot
      %value = load i32, ptr %slot
      ret i32 %value
    }
    define i32 @main() {
      call void @dirty()
      %value = call i32 @clean()
      ret i32 %value
    }`);
  expect(resultOf(outcome)).toBe(5n);
});
