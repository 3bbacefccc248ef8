import { describe, expect, it } from "vitest";
import { Builder, Flag, functionType, I32, intConstant, Module, prepare, VOID } from "@phiddle/ir";
import everyConstruct from "../../test/every-construct.ll?raw";
import { functionOf, moduleOf, reprint } from "../../test/text.ts";
import { printFunction, printModule } from "./module.ts";

describe("printModule", () => {
  it("prints every construct as it was read", () => {
    expect(reprint(everyConstruct)).toBe(everyConstruct);
  });

  it("makes names unique, and numbers values in order", () => {
    const fn = new Module().addFunction("f", functionType(I32, [I32]));
    const builder = new Builder(fn.addBlock("7"));
    for (const name of ["x", "x", "x.1", "9", undefined]) {
      builder.binary("add", fn.params[0]!, intConstant(I32, 1)).name = name;
    }
    builder.ret(fn.params[0]);
    expect(printFunction(fn).match(/^ *\S+(?= =|:)/gm)).toEqual(["bb7", "  %x", "  %x.1", "  %x.1.1", "  %1", "  %2"]);
  });

  it("prints intrinsic operations and stops as declared calls", () => {
    const module = new Module();
    const fn = module.addFunction("f", functionType(VOID, [I32]));
    const builder = new Builder(fn.addBlock());
    builder.unary("abs", fn.params[0]!, Flag.nsw);
    builder.stop("unsupported", "two\nlines");
    expect(printModule(module)).toBe(`define void @f(i32 %0) {
bb:
  %1 = call i32 @llvm.abs.i32(i32 %0, i1 true)
  call void @llvm.trap() ; unsupported: two lines
  unreachable
}

declare i32 @llvm.abs.i32(i32, i1)
declare void @llvm.trap()
`);
  });

  it("puts a block in front of an entry that is branched to", () => {
    expect(reprint("define void @f() { start: br label %start }")).toContain("start.1:\n  br label %start\n\nstart:");
  });

  it("leaves out calls that only carry debug information", () => {
    const text = "define void @f(i32 %x) { call void @llvm.dbg.value(metadata i32 %x, metadata !1) ret void }";
    expect(reprint(text)).not.toContain("dbg");
  });

  it("does not declare an intrinsic that is called with several types", () => {
    const calls = "call i8 @llvm.umax(i8 1, i8 2) call i16 @llvm.umax(i16 1, i16 2)";
    expect(reprint(`define void @f() { ${calls} ret void }`)).not.toContain("declare");
  });

  it("links a prepared module to its constructors and to the C library", () => {
    const source = moduleOf(`
      @llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @start, ptr null}]
      define void @start() { ret void }
      define double @f(double %x) { %y = frem double %x, 2.0  ret double %y }`);
    const text = printModule(prepare(source, ["f"]));
    expect(text).toContain("@llvm.global_ctors = appending global");
    expect(text).toContain("declare double @fmod(double, double)");
  });

  it.each([
    ["ret i64 mul (i64 ptrtoint (ptr @f to i64), i64 2)", "the constant expression 'mul'"],
    ['%r = call i64 @f() [ "deopt"() ] ret i64 %r', 'the operand bundle "deopt"'],
  ])("refuses %s by name", (body, name) => {
    const fn = functionOf(`define i64 @f() { ${body} }`);
    expect(() => printFunction(fn)).toThrow(name);
  });
});
