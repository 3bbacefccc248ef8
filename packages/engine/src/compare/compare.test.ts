import { describe, expect, it } from "vitest";
import { compare, pair, runOn } from "../../test/compare.ts";
import { handle, workbench } from "../index.ts";

describe("verdicts", () => {
  it("says 'all' only when every input was tried", () => {
    const doubled = (type) =>
      pair(`${type} (${type} %x)`, `%r = mul ${type} %x, 2\nret ${type} %r`, `%r = shl ${type} %x, 1\nret ${type} %r`);
    expect(compare(doubled("i8"))).toMatchObject({
      verdict: "agree",
      exhaustive: true,
      summary: "no difference in all 256 inputs; 2 of 2 blocks reached",
    });
    expect(compare(doubled("i32"))).toMatchObject({
      exhaustive: false,
      summary: "no difference in 300 inputs; 2 of 2 blocks reached",
    });
  });

  it("finds the one input in thousands that differs, by trying all", () => {
    const hash =
      "%m = mul i6 %x, 37\n%h = xor i6 %m, %y\n%a = icmp eq i6 %h, 11\n%n = mul i6 %y, 13\n%b = icmp eq i6 %n, 29";
    const source = pair("i1 (i6 %x, i6 %y)", `${hash}\n%r = and i1 %a, %b\nret i1 %r`, "ret i1 false");
    // 17 * 13 is 29, and 18 * 37 is 11 ^ 17, modulo 64.
    expect(compare(source, { trials: undefined }).counterexample.args).toEqual([18, 17]);
  });

  it("counts only the inputs on which the first is defined", () => {
    const source = pair("i4 (i4 %x)", "%r = udiv i4 %x, %x\nret i4 %r", "ret i4 1");
    expect(compare(source)).toMatchObject({ verdict: "agree", trials: 15, exhaustive: true });
    expect(compare(source).summary).toContain("the first has undefined behaviour on 1 input");
  });

  it("is inconclusive when the first is never defined, and unsupported when it cannot run", () => {
    expect(compare(pair("i8 (i8 %x)", "unreachable", "ret i8 0")).verdict).toBe("inconclusive");
    const calling = pair("i8 (i8 %x)", '%r = call i8 asm "", "=r"()\nret i8 %r', "ret i8 0");
    expect(compare(calling)).toMatchObject({ status: "unsupported", diagnostics: [{ line: 2 }] });
  });

  it("takes no limit for a difference, and does not call the rest all", () => {
    const endless = "br label %loop\nloop:\nbr i1 %x, label %loop, label %end\nend:\nret i8 0";
    const reply = compare(pair("i8 (i1 %x)", "ret i8 0", endless));
    expect(reply).toMatchObject({ verdict: "agree", exhaustive: false });
    expect(reply.summary).toContain("the second did not finish on 1 input");
    expect(reply.caveat).toMatchObject({ condition: "the second must end in time", counterexample: { args: [true] } });
  });

  it("refuses functions of different types", () => {
    const source = "define i8 @src(i8 %x) {\nret i8 0\n}\ndefine i8 @tgt(i16 %x) {\nret i8 0\n}";
    expect(compare(source, { against: { function: "tgt" } }).diagnostics[0]).toMatchObject({
      line: 4,
      message: "the first function takes (i8), but the second takes (i16), so they cannot be compared",
    });
  });

  it("says which parameters it took the captures of CHECK lines for, if the results differ", () => {
    const subtracting = (operands) => `define i8 @f(i8 %x, i8 %y) {
      ; CHECK-LABEL: @f(
      ; CHECK-NEXT: [[R:%.*]] = sub i8 ${operands}
      ; CHECK-NEXT: ret i8 [[R]]
      %r = sub i8 %x, %y
      ret i8 %r
    }`;
    expect(compare(subtracting("[[X:%.*]], [[Y:%.*]]")).diagnostics).toEqual([]);
    expect(compare(subtracting("%y, %x"))).toMatchObject({ verdict: "differ", diagnostics: [] });
    expect(compare(subtracting("[[Y:%.*]], [[X:%.*]]")).diagnostics).toMatchObject([
      { severity: "note", line: 2, message: expect.stringContaining("took [[Y]] for %y, [[X]] for %x") },
    ]);
  });

  it("marks an error in a second text as being there", () => {
    const source = "define i8 @f() {\nret i8 0\n}";
    const { status, diagnostics } = compare(source, { against: { source: "define i8 @f() {\n\nret i8 %no\n}" } });
    expect([status, diagnostics[0].line, diagnostics[0].inSecond]).toEqual(["invalid", 3, true]);
  });
});

describe("refinement", () => {
  const wrapping = "%r = add i32 %x, 1\nret i32 %r";
  const promising = "%r = add nsw i32 %x, 1\nret i32 %r";

  it("lets the second be more defined, but not less", () => {
    expect(compare(pair("i32 (i32 %x)", promising, wrapping)).verdict).toBe("agree");
    expect(compare(pair("i32 (i32 %x)", wrapping, promising))).toMatchObject({
      difference: { kind: "poison", text: "result is -2147483648 in the first, but poison in the second" },
      counterexample: { args: [2147483647] },
    });
  });

  it("knows that C leaves abs of the least integer undefined", () => {
    const intrinsic = "%r = call i32 @llvm.abs.i32(i32 %x, i1 true)\nret i32 %r";
    const source = pair("i32 (i32 %x)", "%r = call i32 @abs(i32 %x)\nret i32 %r", intrinsic, "declare i32 @abs(i32)");
    expect(compare(source)).toMatchObject({ verdict: "agree", trials: 300 });
  });

  it("gives a counterexample that run repeats", async () => {
    const source = pair("i32 (i32 %x)", "%r = sdiv i32 %x, 2\nret i32 %r", "%r = ashr i32 %x, 1\nret i32 %r");
    const { counterexample } = compare(source);
    expect(counterexample.args).toEqual([-1]);
    expect((await runOn(source, "src", counterexample)).returns).toEqual([0]);
    expect((await runOn(source, "tgt", counterexample)).returns).toEqual([-1]);
  });

  it("keeps the arguments that are given", () => {
    const source = pair("i32 (i32 %x, i32 %y)", "%r = mul i32 %x, %y\nret i32 %r", "ret i32 %x");
    expect(compare(source, { args: [null, 1] }).verdict).toBe("agree");
    expect(compare(source, { args: [7, 3] }).counterexample.args).toEqual([7, 3]);
  });

  it.each([
    ["a global", "store i32 %x, ptr @g\nret ptr null", "ret ptr null", "@g is 1 in the first, but 0 in the second"],
    ["a pointer's target", "ret ptr @g", "ret ptr @h", "result is @g in the first, but @h in the second"],
    [
      "fresh memory",
      "%p = call ptr @malloc(i64 1)\nstore i8 1, ptr %p\nret ptr %p",
      "%q = call ptr @malloc(i64 99)\n%p = call ptr @malloc(i64 1)\nstore i8 2, ptr %p\nret ptr %p",
      "the memory behind result[0] is 1 in the first, but 2 in the second",
    ],
    [
      "output",
      "call i32 @putchar(i32 65)\nret ptr null",
      "ret ptr null",
      'line 1 of the output is "A" in the first, but absent in the second',
    ],
    [
      "a trap",
      "call void @llvm.trap()\nunreachable",
      "ret ptr null",
      "the first traps, but the second returns: 'llvm.trap' was called",
    ],
  ])("sees %s", (_, first, second, text) => {
    const rest =
      "@g = global i32 0\n@h = global i32 0\ndeclare ptr @malloc(i64)\ndeclare i32 @putchar(i32)\ndeclare void @llvm.trap()";
    expect(compare(pair("ptr (i32 %x)", first, second, rest)).difference.text).toBe(text);
  });

  it.each(["interpreter", "wasm"])("changes a variable as a caller may, and the %s repeats that", async (engine) => {
    const source = (kind) => pair("i32 ()", "%r = load i32, ptr @g\nret i32 %r", "ret i32 5", `@g = ${kind} i32 5`);
    const { counterexample } = compare(source("global"));
    const request = { command: "run", source: source("global"), function: "src", engine };
    expect((await handle({ ...request, ...counterexample })).returns).toEqual([0]);
    expect((await handle(request)).returns).toEqual([5]);
    expect(compare(source("global"), counterexample).verdict).toBe("differ");
    expect(compare(source("internal global")).verdict).toBe("agree");
    expect(compare(source("constant")).verdict).toBe("agree");
  });

  it("sees that a heap block is smaller", () => {
    const allocating = (size) => `%p = call ptr @malloc(i64 ${size})\nret ptr %p`;
    const sized = (first, second) => pair("ptr ()", allocating(first), allocating(second), "declare ptr @malloc(i64)");
    expect([compare(sized(8, 4)).verdict, compare(sized(4, 8)).verdict]).toEqual(["differ", "agree"]);
  });

  it("sees a global whose struct has another name in the second text", () => {
    const storing = (type, value) =>
      `${type} = type {i8}\n@g = global ${type} zeroinitializer\ndefine void @f() {\nstore i8 ${value}, ptr @g\nret void\n}`;
    const { difference } = compare(storing("%a", 1), { against: { source: storing("%b", 2) } });
    expect(difference.text).toBe("@g[0] is 1 in the first, but 2 in the second");
  });

  it("sees a loop that strays past an uneven length", () => {
    const clearing = (step) => `entry:
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %body]
      %more = icmp slt i64 %i, %n
      br i1 %more, label %body, label %end
    body:
      %at = getelementptr i32, ptr %p, i64 %i
      store <${step} x i32> zeroinitializer, ptr %at, align 4
      %next = add i64 %i, ${step}
      br label %loop
    end:
      ret void`;
    const reply = compare(pair("void (ptr %p, i64 %n)", clearing(1), clearing(4)));
    expect([reply.verdict, reply.counterexample.args[1]]).toEqual(["differ", 1]);
  });
});

describe("open choices", () => {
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

  it("still finds a wrong operand under them", () => {
    expect(compare(sums("fast", "%y")).difference.kind).toBe("value");
    expect(compare(sums("", "%y"), { reassociate: true }).difference.kind).toBe("value");
  });

  it.each(["nnan", "ninf"])("does not let them excuse a new %s", (flag) => {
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

  it("does not let a frozen lane excuse its neighbour", () => {
    const frozen = "%f = freeze <2 x i8> <i8 poison, i8 1>\nret <2 x i8> %f";
    const against = (lanes) => compare(pair("<2 x i8> (i8 %x)", frozen, `ret <2 x i8> ${lanes}`));
    expect(against("<i8 7, i8 1>").verdict).toBe("agree");
    expect(against("<i8 7, i8 2>").difference.text).toBe("result[1] is 1 in the first, but 2 in the second");
  });

  it("lets no address excuse a distance within one buffer", () => {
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

describe("pointers", () => {
  const guarded = `%none = icmp eq ptr %p, null
    br i1 %none, label %skip, label %read
  read:
    %v = load i8, ptr %p
    ret i8 %v
  skip:
    ret i8 0`;
  const unguarded = "%v = load i8, ptr %p\nret i8 %v";

  it("are null now and then, where a function tests for that", () => {
    expect(compare(pair("i8 (ptr %p)", guarded, unguarded))).toMatchObject({
      difference: { kind: "ub" },
      counterexample: { args: ["null"] },
    });
  });

  it.each(["nonnull", "dereferenceable(1)"])("are never null if %s", (attribute) => {
    const reply = compare(pair(`i8 (ptr ${attribute} %p)`, guarded, unguarded));
    expect(reply).toMatchObject({ verdict: "agree", caveat: undefined });
  });

  it("give a caveat if the second needs more alignment than is promised", () => {
    const loading = (align) => `%v = load i32, ptr %p, align ${align}\nret i32 %v`;
    const { caveat } = compare(pair("i32 (ptr %p)", loading(4), loading(16)));
    expect(caveat.condition).toBe("%p has an alignment of only 4");
    expect(compare(pair("i32 (ptr align 16 %p)", loading(4), loading(16))).caveat).toBeUndefined();
  });
});

describe("caveats", () => {
  it("tells of a difference on a poison argument, which run repeats", async () => {
    const source = pair(
      "i1 (i1 %a, i1 %b)",
      "%r = select i1 %a, i1 %b, i1 false\nret i1 %r",
      "%r = and i1 %a, %b\nret i1 %r",
    );
    const { verdict, caveat } = compare(source);
    expect([verdict, caveat.condition, caveat.counterexample.args]).toEqual([
      "agree",
      "%b is poison",
      [false, "poison"],
    ]);
    expect((await runOn(source, "src", caveat.counterexample)).returns).toEqual([false]);
    expect((await runOn(source, "tgt", caveat.counterexample)).returns).toEqual(["poison"]);
  });

  it("tells of an undef result that became poison", () => {
    const sum = "%a = add nsw i8 %x, 1\n";
    const source = pair("i8 (i1 %c, i8 %x)", `${sum}%r = select i1 %c, i8 %a, i8 undef\nret i8 %r`, `${sum}ret i8 %a`);
    const { verdict, caveat } = compare(source, { trials: undefined });
    expect([verdict, caveat.counterexample.args]).toEqual(["agree", [false, 127]]);
    expect(caveat.difference.text).toBe("result is undef in the first, but poison in the second");
  });

  it("tells of a freeze that was dropped, before a result or a branch", () => {
    const branch = (condition) => `br i1 ${condition}, label %a, label %b\na:\nret i1 false\nb:\nret i1 false`;
    const frozen = "%f = freeze i1 %x\n";
    expect(compare(pair("i1 (i1 %x)", `${frozen}ret i1 %f`, "ret i1 %x")).caveat.difference.kind).toBe("poison");
    expect(compare(pair("i1 (i1 %x)", frozen + branch("%f"), branch("%x"))).caveat.difference.kind).toBe("ub");
  });

  it("tells of a freeze in the second that may give more than the first", () => {
    const low = "%f = freeze i8 poison\n%r = and i8 %f, 1\nret i8 %r";
    const whole = "%f = freeze i8 poison\nret i8 %f";
    expect(compare(pair("i8 ()", low, whole)).caveat.condition).toBe("a 'freeze' in the second gives other than 0");
    expect(compare(pair("i8 ()", whole, low))).toMatchObject({ verdict: "agree", caveat: undefined });
  });

  it("tells of one on overlapping buffers, unless they are noalias", () => {
    const stores = "store i32 1, ptr %p\nstore i32 2, ptr %q\n";
    const forwarded = (params) =>
      pair(`i32 (${params})`, `${stores}%r = load i32, ptr %p\nret i32 %r`, `${stores}ret i32 1`);
    expect(compare(forwarded("ptr %p, ptr %q")).caveat.difference.text).toBe(
      "result is 2 in the first, but 1 in the second",
    );
    expect(compare(forwarded("ptr noalias %p, ptr %q")).caveat).toBeUndefined();
  });

  it("holds an intrinsic to a noundef argument", () => {
    const body = "%r = call float @llvm.fabs.f32(float noundef %x)\nret float %r";
    const source = `define float @src(float %x) {\n${body}\n}\ndefine noundef float @tgt(float %x) {\n${body}\n}`;
    expect(compare(source)).toMatchObject({ verdict: "agree", caveat: undefined });
  });
});

describe("MLIR", () => {
  const rowMax = (name, start, bound = "%columns") => `func.func @${name}(%in: memref<?x?xi32>, %out: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %rows = memref.dim %in, %c0 : memref<?x?xi32>
    %columns = memref.dim %in, %c1 : memref<?x?xi32>
    %start = arith.constant ${start} : i32
    affine.for %i = 0 to %rows {
      %max = affine.for %j = 0 to ${bound} iter_args(%best = %start) -> i32 {
        %x = affine.load %in[%i, %j] : memref<?x?xi32>
        %next = arith.maxsi %best, %x : i32
        affine.yield %next : i32
      }
      affine.store %max, %out[%i] : memref<?xi32>
    }
    return
  }\n`;
  const right = rowMax("src", -2147483648);

  it("finds a wrong neutral element, and marks the elements that differ", () => {
    const view = workbench.viewComparison({ source: right + rowMax("tgt", 0) });
    const outputs = view.sides.map(({ run }) => run.values.find(({ name }) => name === "%out").elements);
    expect(view.verdict).toBe("differ");
    expect([...view.differing["%out"]]).toEqual([...outputs[0]].map((max, row) => Number(max !== outputs[1][row])));
  });

  it("finds dimensions that were mixed up, with uneven shapes", () => {
    expect(compare(right + rowMax("tgt", -2147483648, "%rows")).verdict).toBe("differ");
  });

  it("agrees a function with the optimiser's last stage", () => {
    expect(compare(right, { against: { stage: -1 }, trials: 40 }).verdict).toBe("agree");
  });

  it("gives lowered code the counterexample in its own terms", () => {
    const lowered = workbench.viewComparison({ source: rowMax("src", 0), against: { stage: 0 }, trials: 1 }).sides[1];
    const view = workbench.viewComparison({ source: right, against: { source: lowered.request.source } });
    const [first, second] = view.sides.map(({ run }) => run.values.find(({ name }) => name.startsWith("%out")));
    expect(view.sides[1].run.status).toBe("ok");
    expect([...second.elements]).toEqual([...first.elements].map((max) => Math.max(max, 0)));
  });
});
