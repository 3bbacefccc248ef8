import { describe, expect, it } from "vitest";
import { compare, pair, runOn } from "../../../test/compare.ts";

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
      `%a = ptrtoint ptr %p to i64\n%b = add i64 %a, ${step}\nstore i64 %b, ptr ${place}\nret void`;
    const verdictOf = (first, second) =>
      compare(pair("void (ptr %out, ptr %p)", first, second, "@g = global ptr null")).verdict;
    expect([verdictOf(stored, copied(0)), verdictOf(copied(0), stored)]).toEqual(["agree", "agree"]);
    expect(verdictOf(stored, copied(1))).toBe("differ");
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
