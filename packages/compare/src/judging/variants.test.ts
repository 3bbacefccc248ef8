import { describe, expect, it } from "vitest";
import { compare, pair } from "../../test/compare.ts";

describe("allowed nondeterminism", () => {
  const sums = (flags, last = "%z") =>
    pair(
      "float (float %x, float %y, float %z)",
      `%a = fadd ${flags} float %x, %y\n%r = fadd ${flags} float %a, %z\nret float %r`,
      `%a = fadd ${flags} float %y, ${last}\n%r = fadd ${flags} float %x, %a\nret float %r`,
    );

  it("labels rounding, which a flag or the option allows", () => {
    expect(compare(sums("")).difference.kind).toBe("rounding");
    expect(compare(sums(""), { reassociate: true }).verdict).toBe("agree");
    expect(compare(sums("reassoc")).verdict).toBe("agree");
    expect(compare(sums("fast")).verdict).toBe("agree");
  });

  it("lets a tiny term be lost in another order, although the first sum is exact", () => {
    const sums = (flags) =>
      pair(
        "float (float %a, float %b, float %c)",
        `%s = fadd ${flags} float %a, %b\n%r = fadd ${flags} float %s, %c\nret float %r`,
        `%s = fadd ${flags} float %b, %c\n%r = fadd ${flags} float %a, %s\nret float %r`,
      );
    const args = [1, -1, -1e-45];
    expect(compare(sums("fast"), { args }).verdict).toBe("agree");
    expect(compare(sums(""), { args }).difference.kind).toBe("rounding");
    expect(compare(sums("fast"), { trials: undefined }).verdict).toBe("agree");
    expect(compare(sums(""), { trials: undefined }).difference.kind).toBe("rounding");
  });

  it.each([
    [
      "the size of an object",
      "%a = alloca [10 x i8]\n%r = call i8 @llvm.objectsize.i8.p0(ptr %a, i1 false, i1 true, i1 false)",
      10,
    ],
    [
      "whether a value is constant",
      "%v = add i8 1, 2\n%c = call i1 @llvm.is.constant.i8(i8 %v)\n%r = zext i1 %c to i8",
      1,
    ],
    ["whether two unnamed constants are one", "%c = icmp eq ptr @a, @b\n%r = zext i1 %c to i8", 1],
  ])("leaves it to a pass %s", (_, body, result) => {
    const constants = "@a = private unnamed_addr constant i8 1\n@b = private constant i8 1";
    expect(compare(pair("i8 ()", `${body}\nret i8 %r`, `ret i8 ${result}`, constants)).verdict).toBe("agree");
  });

  it("leaves the last bits of an intrinsic on floats open", () => {
    const calling = (name, exponent) => `%r = call afn float @llvm.${name}(float 7.0, ${exponent})\nret float %r`;
    expect(compare(pair("float ()", calling("pow.f32", "float -9.0"), calling("powi.f32.i32", "i32 -9"))).verdict).toBe(
      "agree",
    );
  });

  it("lets algebra bring in a difference of large terms", () => {
    const source = pair(
      "float (float %a, float %b, float %c)",
      "%d = fsub fast float 1.0, %c\n%p = fmul fast float %d, %a\n%q = fmul fast float %c, %b\n%r = fadd fast float %p, %q\nret float %r",
      "%d = fsub fast float %b, %a\n%p = fmul fast float %c, %d\n%r = fadd fast float %a, %p\nret float %r",
    );
    expect(compare(source, { args: [-1e9, 1, 1] }).verdict).toBe("agree");
  });

  it("leaves open how large the result of memcmp is, but not its sign", () => {
    const declared = '@a = constant [1 x i8] c"a"\n@c = constant [1 x i8] c"c"\ndeclare i32 @memcmp(ptr, ptr, i64)';
    const call = "%r = call i32 @memcmp(ptr @a, ptr @c, i64 1)\n";
    const verdictOn = (result, body = call) =>
      compare(pair("i32 ()", `${body}ret i32 %r`, `ret i32 ${result}`, declared)).verdict;
    expect([-1, -512, 0, 1].map((result) => verdictOn(result))).toEqual(["agree", "agree", "differ", "differ"]);
    const plusTen = `${call.replace("%r", "%m")}%r = add i32 %m, 10\n`;
    expect([9, 10, 11].map((result) => verdictOn(result, plusTen))).toEqual(["agree", "differ", "differ"]);
    expect(compare(pair("i1 ()", `${call}%c = icmp slt i32 %r, 0\nret i1 %c`, "ret i1 false", declared)).verdict).toBe(
      "differ",
    );
  });

  it("lets arithmetic that is folded away take its flush of a subnormal along, but not a comparison", () => {
    const flushing = (...parts) => pair(...parts).replaceAll(") {", ') "denormal-fp-math"="preserve-sign" {');
    expect(compare(flushing("float (float %x)", "%r = fmul float %x, 1.0\nret float %r", "ret float %x")).verdict).toBe(
      "agree",
    );
    const isZero = "%r = call i1 @llvm.is.fpclass.f32(float %x, i32 96)\nret i1 %r";
    expect(compare(flushing("i1 (float %x)", "%r = fcmp oeq float %x, 0.0\nret i1 %r", isZero)).verdict).toBe("differ");
  });

  it("still finds a wrong operand under them", () => {
    expect(compare(sums("fast", "%y")).difference.kind).toBe("value");
    expect(compare(sums("", "%y"), { reassociate: true }).difference.kind).toBe("value");
  });

  it.each(["nnan", "ninf"])("does not let them allow a new %s", (flag) => {
    const sum = (flags) => `%r = fadd ${flags} float %x, %y\nret float %r`;
    const source = pair("float (float %x, float %y)", sum("reassoc"), sum(`reassoc ${flag}`));
    expect(compare(source).difference.kind).toBe("poison");
  });

  it("allows no algebra under contract", () => {
    const source = pair("float (float %x)", "%r = fsub contract float %x, %x\nret float %r", "ret float 0.0");
    expect(compare(source).difference.text).toBe("result is nan in the first, but 0 in the second");
  });

  it("labels the sign of a zero, which nsz allows", () => {
    const plusZero = (flags) =>
      pair("float (float %x)", `%r = fadd ${flags} float %x, 0.0\nret float %r`, "ret float %x");
    expect(compare(plusZero(""))).toMatchObject({
      difference: { kind: "zero-sign" },
      counterexample: { args: ["-0"] },
    });
    expect(compare(plusZero("reassoc")).difference.kind).toBe("zero-sign");
    expect(compare(plusZero("nsz")).verdict).toBe("agree");
  });

  it.each([
    [
      "contract",
      "float (float %x, float %y)",
      "%p = fmul contract float %x, %x\n%r = fadd contract float %p, %y\nret float %r",
      "%r = call float @llvm.fma.f32(float %x, float %x, float %y)\nret float %r",
    ],
    [
      "fmuladd",
      "float (float %x, float %y)",
      "%r = call float @llvm.fmuladd.f32(float %x, float %x, float %y)\nret float %r",
      "%r = call float @llvm.fma.f32(float %x, float %x, float %y)\nret float %r",
    ],
    [
      "arcp",
      "float (float %x, float %y)",
      "%r = fdiv arcp float %x, %y\nret float %r",
      "%i = fdiv float 1.0, %y\n%r = fmul float %x, %i\nret float %r",
    ],
    [
      "the bits of a NaN",
      "i32 (float %x)",
      "%n = fmul float %x, -1.0\n%r = bitcast float %n to i32\nret i32 %r",
      "%n = fneg float %x\n%r = bitcast float %n to i32\nret i32 %r",
    ],
    ["either arm of a select on undef", "i8 (i8 %x)", "%r = select i1 undef, i8 %x, i8 poison\nret i8 %r", "ret i8 7"],
    [
      "the rest of the byte that an i4 is stored in",
      "void (ptr %p)",
      "store i4 1, ptr %p\nret void",
      "store i8 -15, ptr %p\nret void",
    ],
    [
      "a frozen float to be infinite",
      "float (i8 %x)",
      "%f = freeze float poison\n%r = fadd ninf float %f, 1.0\nret float %r",
      "ret float poison",
    ],
    [
      "a freeze to give what flags had made poison",
      "i8 (i8 %x)",
      "%a = add nuw i8 %x, 100\n%f = freeze i8 %a\n%c = icmp eq i8 %f, 42\n%r = select i1 %c, i8 poison, i8 0\nret i8 %r",
      "%a = add i8 %x, 100\n%c = icmp eq i8 %a, 42\n%r = select i1 %c, i8 poison, i8 0\nret i8 %r",
    ],
    [
      "an undef operand to break a flag",
      "i1 (i8 %x)",
      "%r = icmp samesign ult i8 undef, 0\nret i1 %r",
      "ret i1 poison",
    ],
    [
      "terms to cancel that are near the greatest float",
      "float (float %x, float %y)",
      "%a = fadd reassoc nsz float %x, 0x47EC000000000000\n%r = fsub reassoc nsz float %a, 0x47EC000000000000\nret float %r",
      "ret float %x",
    ],
    ["freeze", "i1 (i8 %x)", "%f = freeze i8 poison\n%r = icmp eq i8 %f, 42\nret i1 %r", "ret i1 true"],
    [
      "an address",
      "i64 (i8 %x)",
      "%p = alloca i8\n%r = ptrtoint ptr %p to i64\nret i64 %r",
      "%q = alloca i8\n%p = alloca i8\n%r = ptrtoint ptr %p to i64\nret i64 %r",
    ],
  ])("allows %s", (_, signature, first, second) => {
    expect(compare(pair(signature, first, second)).verdict).toBe("agree");
  });

  it.each([
    ["a float", "float (float %x)", "%v = fadd nnan float %x, 1.0", "float"],
    ["a struct", "{i8} (i8 %x)", "%a = add nsw i8 %x, 1\n%v = insertvalue {i8} undef, i8 %a, 0", "{i8}"],
  ])("does not let the freeze of %s be dropped", (_, signature, body, type) => {
    const frozen = `${body}\n%f = freeze ${type} %v\nret ${type} %f`;
    expect(compare(pair(signature, frozen, `${body}\nret ${type} %v`)).difference.kind).toBe("poison");
  });

  it("does not let a frozen branch become poison", () => {
    const test = "%c = icmp samesign ult i8 %x, 3\n";
    const branch = `${test}%f = freeze i1 %c\nbr i1 %f, label %a, label %b\na:\nret i8 1\nb:\nret i8 2`;
    const select = `${test}%r = select i1 %c, i8 1, i8 2\nret i8 %r`;
    expect(compare(pair("i8 (i8 %x)", branch, select)).difference.kind).toBe("poison");
  });

  it.each([
    ["a freeze", "%v = freeze i8 poison"],
    ["undef", "%v = or i8 undef, 0"],
  ])("leaves open only the bits that depend on %s", (_, open) => {
    const even = (second) => compare(pair("i8 (i8 %x)", `${open}\n%r = and i8 %v, 6\nret i8 %r`, `ret i8 ${second}`));
    expect([even(0).verdict, even(4).verdict, even(5).verdict]).toEqual(["agree", "agree", "differ"]);
  });

  it("does not let a frozen lane allow a difference in its neighbour", () => {
    const frozen = "%f = freeze <2 x i8> <i8 poison, i8 1>\nret <2 x i8> %f";
    const against = (lanes) => compare(pair("<2 x i8> (i8 %x)", frozen, `ret <2 x i8> ${lanes}`));
    expect(against("<i8 7, i8 1>").verdict).toBe("agree");
    expect(against("<i8 7, i8 2>").difference.text).toBe("result[1] is 1 in the first, but 2 in the second");
  });

  it("lets no address explain a distance within one buffer", () => {
    const distance = `%q = getelementptr i32, ptr %p, i64 3
      %a = ptrtoint ptr %p to i64
      %b = ptrtoint ptr %q to i64
      %r = sub i64 %b, %a
      ret i64 %r`;
    expect(compare(pair("i64 (ptr %p)", distance, "ret i64 12")).verdict).toBe("agree");
    expect(compare(pair("i64 (ptr %p)", distance, "ret i64 3")).verdict).toBe("differ");
  });

  it("holds both to the address of an argument", () => {
    const plus = (step) => `%a = ptrtoint ptr %p to i64\n%r = add i64 %a, ${step}\nret i64 %r`;
    expect(compare(pair("i64 (ptr %p)", plus(1), plus(2))).verdict).toBe("differ");
  });

  it("leaves no last bits open in a function that is exact", () => {
    const rounded = "%n = call float @roundf(float %x)\n%r = fptosi float %n to i32\nret i32 %r";
    const cut = "%r = fptosi float %x to i32\nret i32 %r";
    const source = pair("i32 (float %x)", rounded, cut, "declare float @roundf(float)");
    expect(compare(source, { args: [2.75] }).difference).toEqual({
      kind: "value",
      text: "result is 3 in the first, but 2 in the second",
    });
  });

  it("does not take a NaN for any number", () => {
    const source = pair("float (float %x)", "%r = fsub float %x, %x\nret float %r", "ret float 0.0");
    expect(compare(source).difference.text).toBe("result is nan in the first, but 0 in the second");
  });
});
