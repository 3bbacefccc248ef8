import { describe, expect, it } from "vitest";
import { marked, problemsOf } from "../../test/text.ts";
import { parseLlvm } from "./module.ts";

const inFunction = (body: string) => `define void @f(i32 %n, float %x, ptr %p, i1 %c) {\nentry:\n${body}\nret void\n}`;

describe("errors", () => {
  it("points at a use of the wrong type, and at the definition", () => {
    const text = inFunction("%sum = fadd float %x, %n");
    const [error] = parseLlvm(text).diagnostics;
    expect(marked(text, error!)).toEqual(["%n", "'%n' is i32, but 'fadd' was given it as float"]);
    expect(error!.notes).toEqual([{ message: "'%n' is defined here", origin: { start: 19, end: 21 } }]);
  });

  it.each([
    ["call float @llvm.fma.f32(float %x, float %x)", "'@llvm.fma.f32' takes 3 arguments, but is given 2"],
    ["call i32 @llvm.abs.i32(i32 %n, i1 %c)", "'@llvm.abs.i32' needs a constant as argument 2"],
    [
      "call i32 @llvm.abs.i32(i32 %n, i32 0)",
      "'@llvm.abs.i32' cannot be called with these arguments, as 'i32 (i32, i32)'",
    ],
    ["call i32 @llvm.sqrt(i32 %n)", "'@llvm.sqrt' cannot be called with these arguments, as 'i32 (i32)'"],
  ])("rejects %s", (call, message) => {
    expect(problemsOf(inFunction(call))).toEqual([[call, message]]);
  });

  it("lets each call of an undeclared intrinsic have its own types", () => {
    expect(problemsOf(inFunction("call i32 @llvm.umax(i32 %n, i32 1)\ncall i1 @llvm.umax(i1 %c, i1 0)"))).toEqual([]);
  });

  it.each([
    ["%a = fmull float %x, %x", "fmull", "'fmull' is not an instruction; did you mean 'fmul'?"],
    ["br label %next\nnext", "next", "'next' is not an instruction; for a label, write 'next:'"],
    ["a = add i32 1, 2", "a", "the name of a value starts with '%': write '%a'"],
    ["%a = add i32 %n,", ",", "expected a value of type i32 after ','"],
    ["%a = fadd float %x, 1", "1", "'1' is an integer; as a float, write '1.0'"],
    ["%a = add exact i32 1, 2", "exact", "'add' cannot be 'exact'"],
    ["%a = fneg flaot %x", "flaot", "'flaot' is not a type; did you mean 'float'?"],
    ["%a = fneg f32 %x", "f32", "'f32' is not a type; did you mean 'float'?"],
    ["%a = add nws i32 %n, 1", "nws", "'nws' is not a type; did you mean 'nsw'?"],
    ["%a = ADD i32 %n, 1", "ADD", "'ADD' is not an instruction; did you mean 'add'?"],
    ["store i8 posion, ptr %p", "posion", "expected a value, but found 'posion'; did you mean 'poison'?"],
    ["%a = add i32 %b, 1\n%b = add i8 1, 1", "%b", "'%b' is i8, but 'add' was given it as i32"],
    ["br label %entyr", "%entyr", "'@f' has no block named '%entyr'; did you mean '%entry'?"],
    ["br label %n", "%n", "'%n' is a value, but a block is needed here"],
    ["%n = add i32 1, 1", "%n = add i32 1, 1", "'%n' is defined twice"],
    ["call void @g()", "@g", "'@g' is not defined or declared"],
    ["%a = store i8 0, ptr %p", "%a", "this 'store' gives no value, so it cannot have a name"],
    ["store i8 0, ptr %p, align 6", "6", "an alignment must be a power of two, up to 2^32, but this is 6"],
    ["store [2 x i8] [i8 1], ptr %p", "[i8 1]", "[2 x i8] has 2 elements, but this constant has 1"],
    ["alloca void*", "*", "LLVM has no 'void*'; write 'ptr'"],
    ["...", "...", "'...' is not an instruction"],
  ])("reads %j", (body, mark, message) => {
    expect(problemsOf(inFunction(body))).toEqual([[mark, message]]);
  });

  it.each([
    ["%a = mul float %x, %x", "'mul' works on integers, not on float; use 'fmul'"],
    ["%a = zext i32 %n to i8", "'zext' cannot turn i32 into i8; use 'trunc'"],
    [
      "%a = bitcast i32 %n to <3 x i8>",
      "'bitcast' cannot turn i32 into <3 x i8>: it needs numbers or vectors of the same size",
    ],
    ["%a = select i32 %n, i8 1, i8 2", "the condition of 'select' must be i1, but is i32"],
    ["%a = getelementptr {i8}, ptr %p, i32 0, i32 1", "{ i8 } has no field 1"],
    ["%a = extractvalue [2 x i8] undef, 2", "[2 x i8] has no member 2"],
    ["call void (i8) %p(i32 %n)", "argument 1 is i32, but the callee is void (i8)"],
    ["%a = getelementptr {i8}, ptr %p, i64 0, i64 0", "a field of { i8 } must be picked by an i32, not by i64"],
    [
      "invoke void %p() to label %entry unwind label %entry",
      "'%entry' must start with a 'landingpad', as this 'invoke' unwinds to it",
    ],
    ["switch i8 0, label %entry [ i8 -1, label %entry i8 255, label %entry ]", "'switch' has the case -1 twice"],
    ["ret i32 %n", "'@f' returns void, but this 'ret' gives i32"],
    ["%a = add i32 %a, 1", "'%a' uses itself, which only a 'phi' may do"],
  ])("checks %j", (instruction, message) => {
    expect(problemsOf(inFunction(instruction))).toEqual([[instruction, message]]);
  });

  it.each([
    ["%r = add i32 %a, 1", "'%a' is not defined on every path to this use"],
    ["%r = phi i32 [ %a, %entry ], [ 0, %then ]", "'%a' is not defined on every path to the end of '%entry'"],
    ["%r = phi i32 [ %a, %then ]", "this 'phi' has no value for '%entry', which branches to '%join'"],
    ["%r = phi i32 [ 0, %join ]", "this 'phi' lists '%join', which does not branch to '%join'"],
  ])("checks %j where paths join", (instruction, message) => {
    const body = `br i1 %c, label %then, label %join  then: %a = add i32 %n, 1  br label %join  join: ${instruction}`;
    expect(problemsOf(inFunction(body))).toEqual([[instruction, message]]);
  });

  it.each([
    ["define void @f() { ret void", "void", "the body of '@f' is cut off: it has no closing '}'"],
    [
      "define void @f() { %a = add i8 1, 1 }",
      "%a = add i8 1, 1",
      "this block does not end with a terminator, such as 'ret' or 'br'",
    ],
    [
      "defin void @f() {}",
      "defin",
      "expected 'define', 'declare' or another top-level entity, but found 'defin'; did you mean 'define'?",
    ],
    [
      "declare i8 @llvm.unknown(i8) define void @f() { call i8 @llvm.unknown(i16 1) ret void }",
      "call i8 @llvm.unknown(i16 1)",
      "'@llvm.unknown' is i8 (i8), but is called as i8 (i16)",
    ],
    ["%t = type { %t }", "%t", "'%t' contains itself, so it has no size"],
    ["@g = global i8 0 @g = global i8 1", "@g", "'@g' is defined twice"],
    ["define void @f() { ret void } define void @f() { ret void }", "@f", "'@f' is defined twice"],
    ["declare void @f() declare i8 @f()", "@f", "'@f' is defined twice"],
    ['target datalayout = "e-p:x"', '"e-p:x"', "this is not a valid data layout"],
    ['target datalayout = "p:16777216:32"', '"p:16777216:32"', "this is not a valid data layout"],
    ['target datalayout = "p:32:32:32:0"', '"p:32:32:32:0"', "this is not a valid data layout"],
    ['target datalayout = "p:64:65"', '"p:64:65"', "this is not a valid data layout"],
    ['target datalayout = "i32:24"', '"i32:24"', "this is not a valid data layout"],
    ["declare void @f(<4294967296 x i8>)", "4294967296 x i8", "a vector has at most 4294967295 lanes"],
  ])("reads the module %j", (text, mark, message) => {
    expect(problemsOf(text)).toEqual([[mark, message]]);
  });
});
