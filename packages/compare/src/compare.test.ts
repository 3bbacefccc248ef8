import { describe, expect, it } from "vitest";
import { commands, handle } from "../../engine/src/index.ts";
import { compare, pair, runOn } from "../test/compare.ts";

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
      summary: "no difference in 300 inputs and 1 unusual one; 2 of 2 blocks reached",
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

  it("finds a second that spins where the first returns", () => {
    const endless = "br label %loop\nloop:\nbr i1 %x, label %loop, label %end\nend:\nret i8 0";
    expect(compare(pair("i8 (i1 noundef %x)", "ret i8 0", endless))).toMatchObject({
      difference: { text: "the first returns, but the second never ends: a loop comes back to the same state" },
      counterexample: { args: [true] },
    });
    expect(compare(pair("i8 (i1 noundef %x)", endless, "ret i8 0")).verdict).toBe("inconclusive");
    expect(compare(pair("i8 (i1 noundef %x)", endless, endless)).summary).toContain("the first never ends on 1 input");
  });

  const counting = (bound) => `br label %loop\nloop:\n%i = phi i64 [0, %0], [%j, %loop]\n%j = add i64 %i, 1
    %c = icmp ult i64 %j, ${bound}\nbr i1 %c, label %loop, label %end\nend:\nret i8 0`;

  it("takes a second that is only slow for a caveat", () => {
    const reply = compare(pair("i8 (i20 noundef %x)", "ret i8 0", `%n = zext i20 %x to i64\n${counting("%n")}`), {
      trials: 30,
    });
    expect(reply).toMatchObject({
      verdict: "agree",
      exhaustive: false,
      caveat: { condition: "the second must end in time" },
    });
  });

  it("is inconclusive on a function that never returns", () => {
    const reply = compare(pair("i8 ()", counting(-1), counting(-1)), { seconds: 1 });
    expect([reply.status, reply.verdict]).toEqual(["ok", "inconclusive"]);
  });

  it("skips inputs that restore the stack from anything but a saved one", () => {
    const restoring = "call void @llvm.stackrestore(ptr %p)\nret void";
    expect(compare(pair("void (ptr %p)", restoring, "ret void")).verdict).toBe("inconclusive");
  });

  it("is inconclusive where what cannot be run hides a block", () => {
    const second =
      '%c = icmp eq i32 %x, 0\nbr i1 %c, label %odd, label %end\nodd:\ncall void asm sideeffect "", ""()\nret i32 1\nend:\nret i32 %x';
    expect(compare(pair("i32 (i32 noundef %x)", "ret i32 %x", second))).toMatchObject({
      verdict: "inconclusive",
      summary: expect.stringContaining("but 1 block of the second is reached only where a run gave no answer"),
      diagnostics: [{ line: 8 }],
    });
  });

  it("is inconclusive on a few inputs among thousands that were skipped", () => {
    const assuming = "%c = icmp ult i32 %x, 2\ncall void @llvm.assume(i1 %c)\nret i32 %x";
    const source = pair("i32 (i32 %x)", assuming, "ret i32 %x");
    expect(compare(source, { trials: 2000 }).summary).toMatch(/^only \d inputs could be compared/);
    expect(compare(source, { ranges: { x: "0..1" } })).toMatchObject({ verdict: "agree", exhaustive: true, trials: 2 });
  });

  it("judges an internal function through its callers", () => {
    const module = (body, argument = 2) => `define internal i32 @scale(i32 %x, i32 %k) {\n${body}\nret i32 %r\n}
      define i32 @f(i32 %x) {\n%r = call i32 @scale(i32 %x, i32 ${argument})\nret i32 %r\n}`;
    const against = (source) => compare(module("%r = mul i32 %x, %k"), { function: "scale", against: { source } });
    expect(against(module("%r = shl i32 %x, 1", "poison"))).toMatchObject({
      verdict: "agree",
      summary: expect.stringContaining("@scale is internal, and was judged through @f"),
    });
    expect(against(module("%r = shl i32 %x, 2"))).toMatchObject({ verdict: "differ", functions: ["f", "f"] });
    expect(against("define i32 @f(i32 %x) {\n%r = shl i32 %x, 1\nret i32 %r\n}").verdict).toBe("agree");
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

  it("counts the inputs of the search that tried more", () => {
    const loading = "%r = load i32, ptr @g\nret i32 %r";
    const reply = compare(pair("i32 ()", loading, loading, "@g = global i32 5"));
    expect(reply).toMatchObject({ verdict: "agree", trials: 300, exhaustive: false });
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
    const view = commands.viewComparison({ source: right + rowMax("tgt", 0) });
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
    const lowered = commands.viewComparison({ source: rowMax("src", 0), against: { stage: 0 }, trials: 1 }).sides[1];
    const view = commands.viewComparison({ source: right, against: { source: lowered.request.source } });
    const [first, second] = view.sides.map(({ run }) => run.values.find(({ name }) => name.startsWith("%out")));
    expect(view.sides[1].run.status).toBe("ok");
    expect([...second.elements]).toEqual([...first.elements].map((max) => Math.max(max, 0)));
  });
});
