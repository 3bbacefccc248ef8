import { describe, expect, it } from "vitest";
import { handle } from "../../../engine/src/index.ts";
import { compare, pair, runOn } from "../../test/compare.ts";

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

  it.each(["@g", "%out"])("may be copied to %s as integers", (place) => {
    const stored = `store ptr %p, ptr ${place}\nret void`;
    const copied = (step) =>
      `%a = ptrtoint ptr %p to i64\n%b = add i64 %a, ${step}\nstore i64 %b, ptr ${place}, align 8\nret void`;
    const verdictOf = (first, second) =>
      compare(pair("void (ptr %out, ptr %p)", first, second, "@g = global ptr null")).verdict;
    expect([verdictOf(stored, copied(0)), verdictOf(copied(0), stored)]).toEqual(["agree", "agree"]);
    expect(verdictOf(stored, copied(1))).toBe("differ");
  });

  const loading = (align) => `%v = load i32, ptr %p, align ${align}\nret i32 %v`;
  const stores = "store i32 1, ptr %p\nstore i32 2, ptr %q\n";
  const forwarding = [`${stores}%r = load i32, ptr %p\nret i32 %r`, `${stores}ret i32 1`];
  const branch = (then) => `br i1 %c, label %yes, label %no\nyes:\n${then}\nret i32 0\nno:\nret i32 0`;
  const nonzero = "%v = load i32, ptr %p\n%c = icmp ne i32 %v, 0\n";
  const pastGlobal = "store i32 1, ptr @g\nstore i32 2, ptr %p\n";

  // The parameters that allow the argument, those that rule it out, the two bodies, and what the difference needs.
  it.each([
    ["ptr %p", "ptr align 16 %p", loading(4), loading(16), /^%p has an alignment of only [48]$/],
    ["ptr %p, ptr %q", "ptr noalias %p, ptr %q", ...forwarding, /^%[pq] is %[pq]$/],
    [
      "ptr %p",
      "ptr noalias %p",
      `${pastGlobal}%r = load i32, ptr @g\nret i32 %r`,
      `${pastGlobal}ret i32 1`,
      /^%p is @g$/,
    ],
    [
      "ptr noundef nonnull %p, i1 noundef %c",
      "ptr dereferenceable(1) %p, i1 noundef %c",
      branch("%v = load i8, ptr %p"),
      "%v = load i8, ptr %p\nret i32 0",
      /^%p points to no bytes$/,
    ],
    [
      "ptr dereferenceable(4) %p",
      "ptr writable dereferenceable(4) %p",
      nonzero + branch("store i32 0, ptr %p"),
      `${nonzero}store i32 0, ptr %p\nret i32 0`,
      /^%p points to a constant$/,
    ],
  ])("may be anything that (%s) allows, but not (%s)", async (open, closed, first, second, condition) => {
    const source = (params) => pair(`i32 (${params})`, first, second, "@g = global i32 0");
    const { verdict, difference, counterexample } = compare(source(open));
    expect([verdict, difference.isUnusual]).toEqual(["differ", true]);
    expect(difference.condition).toMatch(condition);
    const [one, other] = await Promise.all(["src", "tgt"].map((name) => runOn(source(open), name, counterexample)));
    expect(one.status).toBe("ok");
    expect([other.status, other.returns]).not.toEqual([one.status, one.returns]);
    expect(compare(source(closed))).toMatchObject({ verdict: "agree", caveat: undefined });
    expect(compare(source(open), { ordinary: true })).toMatchObject({
      verdict: "agree",
      caveat: { condition: expect.stringMatching(condition) },
    });
  });

  it("overlap only for a caveat where '!tbaa' tells fields apart", () => {
    const tags = `!0 = !{!"root"}\n!1 = !{!"omnipotent char", !0, i64 0}\n!2 = !{!"int", !1, i64 0}
      !3 = !{!"A", !2, i64 0}\n!4 = !{!"B", !2, i64 0}\n!5 = !{!3, !2, i64 0}\n!6 = !{!4, !2, i64 0}`;
    const tagged = (body) => body.replaceAll("ptr %p", "ptr %p, !tbaa !5").replaceAll("ptr %q", "ptr %q, !tbaa !6");
    const reply = compare(pair("i32 (ptr %p, ptr %q)", ...forwarding.map(tagged), tags));
    expect([reply.verdict, reply.caveat.difference.text]).toEqual([
      "agree",
      "result is 2 in the first, but 1 in the second",
    ]);
  });

  it("cannot write an external constant", () => {
    const first = "%a = load i32, ptr @g\nstore i32 2, ptr %p\n%b = load i32, ptr @g\n%r = sub i32 %a, %b\nret i32 %r";
    const verdictOf = (kind) =>
      compare(pair("i32 (ptr %p)", first, "store i32 2, ptr %p\nret i32 0", `@g = external ${kind} i32`)).verdict;
    expect([verdictOf("constant"), verdictOf("global")]).toEqual(["agree", "differ"]);
  });

  it("are ordinary in the counterexample, if that will do", () => {
    const { difference, counterexample } = compare(pair("i32 (ptr %p, ptr %q)", forwarding[0], `${stores}ret i32 3`));
    expect(difference).toEqual({ kind: "value", text: "result is 1 in the first, but 3 in the second" });
    expect(counterexample.args.map(({ dtype }) => dtype)).toEqual(["i32", "i32"]);
  });
});

it("takes two memrefs that are one for a caveat", () => {
  const copying = (name, result) => `func.func @${name}(%a: memref<i32>, %b: memref<i32>, %x: i32) -> i32 {
    %old = memref.load %a[] : memref<i32>
    memref.store %x, %b[] : memref<i32>
    %new = memref.load %a[] : memref<i32>
    return ${result} : i32
  }`;
  expect(compare(`${copying("src", "%new")}\n${copying("tgt", "%old")}`)).toMatchObject({
    verdict: "agree",
    caveat: { condition: "%b and %a are one memref" },
  });
});

describe("poison and freeze", () => {
  it("finds a difference on a poison argument, which run repeats", async () => {
    const source = pair(
      "i1 (i1 %a, i1 %b)",
      "%r = select i1 %a, i1 %b, i1 false\nret i1 %r",
      "%r = and i1 %a, %b\nret i1 %r",
    );
    const { summary, difference, counterexample } = compare(source);
    expect(summary).toBe("the second is less defined than the first if %b is poison");
    expect(difference.text).toBe("if %b is poison, result is false in the first, but poison in the second");
    expect(counterexample.args).toEqual([false, "poison"]);
    expect((await runOn(source, "src", counterexample)).returns).toEqual([false]);
    expect((await runOn(source, "tgt", counterexample)).returns).toEqual(["poison"]);
    expect(compare(source.replaceAll("i1 %b)", "i1 noundef %b)"))).toMatchObject({
      verdict: "agree",
      exhaustive: true,
    });
  });

  it("tells of an undef result that became poison", () => {
    const sum = "%a = add nsw i8 %x, 1\n";
    const source = pair("i8 (i1 %c, i8 %x)", `${sum}%r = select i1 %c, i8 %a, i8 undef\nret i8 %r`, `${sum}ret i8 %a`);
    const { verdict, caveat } = compare(source, { trials: undefined });
    expect([verdict, caveat.counterexample.args]).toEqual(["agree", [false, 127]]);
    expect(caveat.difference.text).toBe("result is undef in the first, but poison in the second");
  });

  it("finds a freeze that was dropped, before a result or a branch", () => {
    const branch = (condition) => `br i1 ${condition}, label %a, label %b\na:\nret i1 false\nb:\nret i1 false`;
    const frozen = "%f = freeze i1 %x\n";
    expect(compare(pair("i1 (i1 %x)", `${frozen}ret i1 %f`, "ret i1 %x")).difference.kind).toBe("poison");
    expect(compare(pair("i1 (i1 %x)", frozen + branch("%f"), branch("%x"))).difference.kind).toBe("ub");
  });

  it("finds a freeze in the second that may give more than the first, which run repeats", async () => {
    const low = "%f = freeze i32 poison\n%r = and i32 %f, 1\nret i32 %r";
    const whole = "%f = freeze i32 poison\nret i32 %f";
    const { difference, counterexample } = compare(pair("i32 ()", low, whole));
    expect(difference.text).toBe(
      "if 'freeze' gives -2147483648, result is 0 in the first, but -2147483648 in the second",
    );
    expect(
      (await handle({ command: "run", source: pair("i32 ()", low, whole), function: "tgt", ...counterexample }))
        .returns,
    ).toEqual([-(2 ** 31)]);
    expect(compare(pair("i32 ()", whole, low))).toMatchObject({ verdict: "agree", caveat: undefined });
  });

  it.each(["i8", "i32"])("takes two uses of one freeze of %s for one value", (type) => {
    const twice = `%f = freeze ${type} poison\n%r = sub ${type} %f, %f\nret ${type} %r`;
    const verdicts = [0, 1].map((result) => compare(pair(`${type} ()`, twice, `ret ${type} ${result}`)).verdict);
    expect(verdicts).toEqual(["agree", "differ"]);
  });

  it("lets a freeze explain a difference only by one choice for all results", () => {
    const both = "%f = freeze i1 poison\n%z = zext i1 %f to i8\nstore i8 %z, ptr @g\nret i1 %f";
    const verdictOf = (stored, result) =>
      compare(pair("i1 ()", both, `store i8 ${stored}, ptr @g\nret i1 ${result}`, "@g = global i8 0")).verdict;
    expect([verdictOf(1, 1), verdictOf(1, 0)]).toEqual(["agree", "differ"]);
  });

  it("holds an intrinsic to a noundef argument", () => {
    const body = "%r = call float @llvm.fabs.f32(float noundef %x)\nret float %r";
    const source = `define float @src(float %x) {\n${body}\n}\ndefine noundef float @tgt(float %x) {\n${body}\n}`;
    expect(compare(source)).toMatchObject({ verdict: "agree", caveat: undefined });
  });
});
