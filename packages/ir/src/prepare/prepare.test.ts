import { expect, test } from "vitest";
import { lineAt, resultOf, run } from "../../../interpreter/test/run.ts";
import { parseLlvm } from "../../../llvm/src/index.ts";
import { Flag, isSourceOnlyOp, prepare, verifyFunction, type Fault } from "../index.ts";

const sourceOf = (text: string) => parseLlvm(text).modules[0]!;

/** Also checks that the prepared module is valid, and has only core operations. */
function evaluate(text: string) {
  for (const fn of prepare(sourceOf(text), ["main"]).definitions()) {
    expect(verifyFunction(fn)).toEqual([]);
    expect(fn.instructions().filter((inst) => isSourceOnlyOp(inst.op))).toEqual([]);
  }
  return resultOf(run(text));
}

test("only what is reached is copied, and only its errors count", () => {
  const source = sourceOf(`@table = global ptr @callee
    @unused = global i8 0
    define void @callee() {\n ret void\n}
    define void @broken() {\n ret i32 %nothing\n}
    define ptr @main() {\n ret ptr @table\n}`);
  const { functions, variables } = prepare(source, ["main"]);
  expect([...functions.keys(), ...variables.keys()]).toEqual(["main", "callee", "table"]);
  expect(() => prepare(source, ["broken"])).toThrow(expect.objectContaining({ status: "invalid" }));
});

test("a rewritten instruction keeps its id, name and origin, and is one step", () => {
  const source = sourceOf(`define float @main(float %x) {
    %y = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
    ret float %y\n}`);
  const { id, name, origin } = source.functions.get("main")!.entry.first!;
  const [product, sum] = prepare(source, ["main"]).functions.get("main")!.instructions();
  expect({ id: sum!.id, name: sum!.name, origin: sum!.origin }).toEqual({ id, name, origin });
  expect([product!.has(Flag.step), sum!.has(Flag.step)]).toEqual([true, false]);
});

test("aliases and constant expressions become instructions, in phis and lists too", () => {
  const text = `@data = global [2 x i32] [i32 5, i32 7]
    @second = alias i32, getelementptr (i32, ptr @data, i32 1)
    define i32 @main() {
    entry:
      switch i8 0, label %next [i8 1, label %next]
    next:
      %pair = phi <2 x ptr> [<ptr @data, ptr @second>, %entry], [<ptr @data, ptr @second>, %entry]
      %pointer = extractelement <2 x ptr> %pair, i32 1
      %value = load i32, ptr %pointer
      ret i32 %value\n}`;
  expect(evaluate(text)).toBe(7n);
});

test("indirectbr goes where a block address from memory says", () => {
  const text = `@target = global ptr blockaddress(@main, %b)
    define i32 @main() {
      %to = load ptr, ptr @target
      indirectbr ptr %to, [label %a, label %b, label %b]
    a:\n ret i32 1
    b:\n ret i32 2\n}`;
  expect(evaluate(text)).toBe(2n);
});

test("invoke is a call, and what only its landing pad names is not an input", () => {
  const text = `@info = external global ptr
    declare i32 @personality(...)
    define i32 @three() {\n ret i32 3\n}
    define i32 @main() personality ptr @personality {
      %r = invoke i32 @three() to label %done unwind label %pad
    done:\n ret i32 %r
    pad:
      %caught = landingpad {ptr, i32} catch ptr @info
      resume {ptr, i32} %caught\n}`;
  expect(evaluate(text)).toBe(3n);
  expect(prepare(sourceOf(text), ["main"]).variables.size).toBe(0);
});

test.each([
  ["atomicrmw nand ptr @cell, i8 3 seq_cst", 253n],
  ["atomicrmw uinc_wrap ptr @cell, i8 6 seq_cst", 0n],
  ["atomicrmw udec_wrap ptr @cell, i8 4 seq_cst", 4n],
  ["atomicrmw usub_cond ptr @cell, i8 7 seq_cst", 6n],
  ["cmpxchg ptr @cell, i8 6, i8 9 seq_cst seq_cst", 9n],
  ["cmpxchg ptr @cell, i8 5, i8 9 seq_cst seq_cst", 6n],
])("%s, on 6", (instruction, expected) => {
  const body = `%old = ${instruction}\n fence seq_cst\n %new = load i8, ptr @cell\n ret i8 %new`;
  expect(evaluate(`@cell = global i8 6\ndefine i8 @main() {\n${body}\n}`)).toBe(expected);
});

test.each([
  ['call void asm "nop", ""()', "inline assembly"],
  ["%x = fpext float 1.0 to x86_fp80", "x86_fp80"],
  ["call void @takes_quad(i32 1)", "fp128"],
  ["%x = call i32 @gives_quad()", "fp128"],
  ["%x = alloca <vscale x 4 x i32>", "scalable"],
  ["%x = call i64 @llvm.x86.rdtsc()", "llvm.x86.rdtsc"],
  ["call void @llvm.memset.pattern.p0.i128.i64(ptr null, i128 0, i64 0, i1 false)", "llvm.memset.pattern"],
])("%s stops only a run that reaches it", (instruction, name) => {
  const program = (isReached: boolean) => `declare i64 @llvm.x86.rdtsc()
    declare void @takes_quad(fp128)
    declare fp128 @gives_quad()
    define i8 @main() {
    entry:\n br i1 ${isReached}, label %odd, label %done
    odd:\n ${instruction}\n br label %done
    done:\n %r = phi i8 [1, %entry], [2, %odd]\n ret i8 %r\n}`;
  expect(evaluate(program(false))).toBe(1n);
  const { fault } = run(program(true));
  expect(fault?.status).toBe("unsupported");
  expect(fault?.message).toContain(name);
  expect(lineAt(program(true), fault?.origin)).toBe(instruction);
});

test("an intrinsic with the wrong types is invalid at its line", () => {
  const call = "%x = call i32 @llvm.smax.i32(i32 1, i8 2)";
  const text = `declare i32 @llvm.smax.i32(i32, i8)\ndefine i32 @main() {\n${call}\nret i32 %x\n}`;
  const isAtCall = (fault: Fault) => fault.status === "invalid" && lineAt(text, fault.origin) === call;
  expect(() => prepare(sourceOf(text), ["main"])).toThrow(expect.toSatisfy(isAtCall));
});
