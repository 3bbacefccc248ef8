import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

const repeat = (count: number, write: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(index)).join("\n");

describe("large functions", () => {
  test("a wide phi keeps each value with its edge as empty cases are bypassed", () => {
    const result = optimized(`define i32 @f(i32 %x) {
      entry: switch i32 %x, label %join [${repeat(300, (i) => `i32 ${i}, label %c${i}`)}]
      ${repeat(300, (i) => `c${i}: %v${i} = mul i32 %x, 3\n br label %join`)}
      join: %r = phi i32 [-1, %entry] ${repeat(300, (i) => `, [${i % 2 ? `%v${i}` : i % 4}, %c${i}]`)}
        ret i32 %r
      }`);
    result.expectSameOn([0], [1], [2], [149], [150], [298], [299], [300]);
  });

  test("a slot gets no phi at a join that its first store does not dominate", () => {
    const text = `define i32 @f(i32 %x) {
      entry: ${repeat(20, (i) => `%s${i} = alloca i32`)}
        br label %b0
      ${repeat(20, (i) => `b${i}: store i32 ${i}, ptr %s${i}\n br label %t${i}\nt${i}: %v${i} = load i32, ptr %s${i}\n %c${i} = icmp eq i32 %v${i}, %x\n br i1 %c${i}, label %out, label %b${i + 1}`)}
      b20: ret i32 0
      out: ret i32 1
      }`;
    const result = optimized(text, ["mem2reg"]);
    expect(result.text).not.toMatch(/phi|alloca/);
    result.expectSameOn([7], [20]);
  });

  test("a long chain of calls is inlined in stretches", () => {
    const link = (i: number): string =>
      `define i32 @g${i + 1}(i32 %x) {\n %y = call i32 @g${i}(i32 %x)\n %z = add i32 %y, 1\n ret i32 %z\n}`;
    const result = optimized(`define i32 @g0(i32 %x) {\n ret i32 %x\n}\n${repeat(85, link)}
      define i32 @f(i32 %x) {\n %y = call i32 @g85(i32 %x)\n ret i32 %y\n}`);
    expect([...result.module.functions.keys()].toSorted()).toEqual(["f", "g71", "g79"]);
    result.expectSameOn([5]);
  });
});

describe("inline", () => {
  test("a callee with two returns and a slot", () => {
    const result = optimized(
      `define internal i32 @clamp(i32 %x) {
        %slot = alloca i32
        store i32 %x, ptr %slot
        %low = icmp slt i32 %x, 0
        br i1 %low, label %zero, label %same
      zero: ret i32 0
      same: %v = load i32, ptr %slot
        ret i32 %v
      }
      define i32 @f(i32 %a, i32 %b) {
        %x = call i32 @clamp(i32 %a)
        %y = call i32 @clamp(i32 %b)
        %sum = add i32 %x, %y
        ret i32 %sum
      }`,
      ["inline"],
    );
    expect([...result.module.functions.keys()]).toEqual(["f"]);
    result.expectSameOn([-3, 4], [5, 6]);
  });

  test("an argument passed by value is copied, and recursion stays a call", () => {
    const result = optimized(
      `
      define void @clear(ptr byval(i32) %p) {
        store i32 0, ptr %p
        ret void
      }
      define i32 @f(ptr %p, i32 %n) {
        call void @clear(ptr byval(i32) %p)
        %stop = icmp eq i32 %n, 0
        br i1 %stop, label %done, label %again
      again: %m = sub i32 %n, 1
        %r = call i32 @f(ptr %p, i32 %m)
        ret i32 %r
      done: ret i32 1
      }`,
      ["inline"],
    );
    expect(countOf(result.text, "call i32 @f")).toBe(1);
    expect(result.text).not.toContain("@clear");
    result.expectSameOn([pointer(0), 3]);
  });

  test("a matrix product becomes straight vector code", () => {
    const result = optimized(`define void @f(ptr %a, ptr %b) {
      %x = load <4 x float>, ptr %a
      %y = load <4 x float>, ptr %b
      %z = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float> %x, <4 x float> %y, i32 2, i32 2, i32 2)
      store <4 x float> %z, ptr %a
      ret void
    }`);
    expect(result.text).not.toMatch(/call|br /);
    result.expectSameOn([pointer(0), pointer(1)]);
  });
});

describe("sroa", () => {
  test("a struct that is filled, copied and read as another type", () => {
    const result = optimized(
      `define float @f(ptr %out, i32 %x) {
        %s = alloca { i32, i32, i64 }
        %t = alloca { i32, i32, i64 }
        call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 16, i1 false)
        %s1 = getelementptr i8, ptr %s, i64 4
        store i32 %x, ptr %s1
        call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 16, i1 false)
        call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 16, i1 false)
        %t1 = getelementptr i8, ptr %t, i64 4
        %r = load float, ptr %t1
        ret float %r
      }`,
      ["sroa"],
    );
    expect(result.text).not.toContain("load");
    result.expectSameOn([pointer(0), 0x40490fdb]);
  });

  test.each([
    ["i32", "i8", 1],
    ["i64", "i16", 3],
    ["i64", "float", 4],
    ["double", "i32", 2],
    ["<2 x float>", "float", 4],
    ["<4 x i16>", "i32", 1],
    ["{ <2 x float>, i32 }", "i64", 4],
    ["[2 x i64]", "<3 x i32>", 4],
  ])("a %s that a %s overlaps at byte %i is split", (whole, part, offset) => {
    const result = optimized(
      `define void @f(ptr %in, ptr %out) {
        %s = alloca [16 x i8]
        %p = getelementptr i8, ptr %s, i64 ${offset}
        %whole = load ${whole}, ptr %in
        store ${whole} %whole, ptr %s, align 1
        %old = load ${part}, ptr %p, align 1
        %new = load ${part}, ptr %out
        store ${part} %new, ptr %p, align 1
        %changed = load ${whole}, ptr %s, align 1
        store ${whole} %changed, ptr %in
        store ${part} %old, ptr %out
        ret void
      }`,
      ["sroa", "dce", "instcombine"],
    );
    expect(result.text).not.toContain("alloca");
    result.expectSameOn([pointer(0), pointer(1)]);
  });

  test("fields that are packed into an integer and taken out again, with padding, are the fields", () => {
    const result = optimized(`define i8 @f(i32 %x, i8 %y) {
      %s = alloca { i32, i8 }, align 8
      %t = alloca { i32, i8 }, align 8
      %s1 = getelementptr i8, ptr %s, i64 4
      %t1 = getelementptr i8, ptr %t, i64 4
      store i32 %x, ptr %s
      store i8 %y, ptr %s1
      %packed = load i64, ptr %s
      store i64 %packed, ptr %t
      %r = load i8, ptr %t1
      ret i8 %r
    }`);
    expect(result.text).toContain("ret i8 %y");
  });

  test("a pointer that is read in part stays in memory", () => {
    const text = `define i8 @f(ptr %x) {
      %s = alloca ptr
      store ptr %x, ptr %s
      %r = load i8, ptr %s
      ret i8 %r
    }`;
    expect(optimized(text).text).toContain("alloca");
  });
});

describe("instcombine", () => {
  test.each([
    ["%t = add nsw i32 %x, 3\n %r = sub nsw i32 %t, 3", "ret i32 %x"],
    ["%r = mul i32 8, %x", "shl i32 %x, 3"],
    ["%r = urem i32 %x, 16", "and i32 %x, 15"],
    ["%r = sdiv i32 %x, 4", "ashr i32 %x, 31"],
    ["%r = sdiv i32 -7, 2", "ret i32 -3"],
    ["%t = sext i32 %x to i64\n %u = add i64 %t, 5\n %r = trunc i64 %u to i32", "add i32 %x, 5"],
    ["%t = fadd float 1.5, 2.0\n %r = fptosi float %t to i32", "ret i32 3"],
    ["%t = insertvalue { i32, i32 } poison, i32 %x, 1\n %r = extractvalue { i32, i32 } %t, 1", "ret i32 %x"],
    [
      `%t = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
       %u = shufflevector <2 x i32> %t, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
       %r = extractelement <2 x i32> %u, i32 1`,
      "ret i32 %x",
    ],
  ])("%s", (body, expected) => {
    const result = optimized(`define i32 @f(i32 %x) {\n${body}\n ret i32 %r\n}`, ["instcombine"]);
    expect(result.text).toContain(expected);
    result.expectSameOn([-21], [0], [77]);
  });

  test("adding a positive zero stays, and so does a division by zero", () => {
    const text = "define float @f(float %x) {\n %r = fadd float %x, 0.0\n ret float %r\n}";
    expect(optimized(text).text).toContain("fadd");
    expect(optimized("define i32 @f() {\n %r = udiv i32 1, 0\n ret i32 %r\n}").text).toContain("udiv");
  });
});

describe("gvn", () => {
  const reload = (attribute: string): string => `define i32 @f(ptr ${attribute} %p, ptr %q) {
    store i32 1, ptr %p
    store i32 2, ptr %q
    %r = load i32, ptr %p
    ret i32 %r
  }`;

  test("a store is forwarded only past stores that cannot alias it", () => {
    expect(optimized(reload("noalias"), ["gvn"]).text).toContain("ret i32 1");
    optimized(reload(""), ["gvn"]).expectSameOn([pointer(0), pointer(0)]);
  });

  test("a store on one way to a load hides an earlier one", () => {
    const text = `define i32 @f(ptr %p, i1 %c) {
      store i32 1, ptr %p
      br i1 %c, label %then, label %join
    then: store i32 2, ptr %p
      br label %join
    join: %r = load i32, ptr %p
      ret i32 %r
    }`;
    optimized(text, ["gvn"]).expectSameOn([pointer(0), 0], [pointer(0), 1]);
  });

  test("the instruction that stays loses the flags that the other lacks", () => {
    const text = "define i8 @f(i8 %x) {\n %a = add nsw i8 %x, 1\n %b = add i8 %x, 1\n ret i8 %b\n}";
    const result = optimized(text, ["gvn"]);
    expect(countOf(result.text, "add")).toBe(1);
    result.expectSameOn([127]);
  });
});

describe("control flow", () => {
  test("variables keep their values through any graph", () => {
    const SIZE = 7;
    const label = fc.integer({ min: 0, max: SIZE - 1 });
    const block = fc.record({ from: fc.constantFrom("a", "b"), to: fc.constantFrom("a", "b"), back: label, on: label });
    const property = fc.property(fc.array(block, { minLength: SIZE, maxLength: SIZE }), (blocks) => {
      // A jump that may go back takes fuel, so every run ends.
      const bodies = blocks.map(
        ({ from, to, back, on }, at) => `
        b${at}: %x${at} = load i32, ptr %${from}
          %y${at} = mul i32 %x${at}, ${2 * at + 3}
          store i32 %y${at}, ptr %${to}
          %fuel${at} = load i32, ptr %fuel
          %left${at} = sub i32 %fuel${at}, 1
          store i32 %left${at}, ptr %fuel
          %go${at} = icmp sgt i32 %left${at}, ${on}
          br i1 %go${at}, label %b${back}, label %b${Math.max(at + 1, on)}`,
      );
      const text = `define i32 @f(i32 %n) {
          %a = alloca i32
          %b = alloca i32
          %fuel = alloca i32
          store i32 1, ptr %a
          store i32 2, ptr %b
          store i32 %n, ptr %fuel
          br label %b0
        ${bodies.join("")}
        b${SIZE}: %r = load i32, ptr %a
          ret i32 %r
        }`;
      optimized(text).expectSameOn([0], [5], [23]);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("a loop that never ends stays", () => {
    const text = "define void @f() {\n br label %a\n a: br label %b\n b: br label %a\n}";
    expect(
      optimized(text)
        .module.functions.get("f")!
        .blocks.some((block) => block.successors.includes(block)),
    ).toBe(true);
  });

  test("a switch on a constant, with two edges to one phi", () => {
    const text = `define i32 @f() {
    entry: switch i32 2, label %other [ i32 1, label %join  i32 2, label %join ]
    other: br label %join
    join: %r = phi i32 [ 5, %entry ], [ 5, %entry ], [ 6, %other ]
      ret i32 %r
    }`;
    const result = optimized(text, ["simplifycfg"]);
    expect(result.text).toContain("ret i32 5");
    expect(result.text).not.toContain("br ");
  });

  test("a guarded division is not run early", () => {
    const text = `define i32 @f(i32 %x) {
    entry: %zero = icmp eq i32 %x, 0
      br i1 %zero, label %join, label %divide
    divide: %q = udiv i32 100, %x
      br label %join
    join: %r = phi i32 [ 0, %entry ], [ %q, %divide ]
      ret i32 %r
    }`;
    optimized(text, ["if-convert"]).expectSameOn([0], [7]);
  });
});

describe("loops", () => {
  const accumulate = (attribute: string, bound = "%n"): string => `
    define i32 @f(ptr ${attribute} %sum, ptr %step, i32 %n) {
    entry: br label %head
    head: %i = phi i32 [ 0, %entry ], [ %next, %body ]
      %more = icmp slt i32 %i, ${bound}
      br i1 %more, label %body, label %done
    body: %by = load i32, ptr %step
      %old = load i32, ptr %sum
      %new = xor i32 %old, %by
      %turned = mul i32 %new, 3
      store i32 %turned, ptr %sum
      %next = add i32 %i, 1
      br label %head
    done: ret i32 %i
    }`;
  const PASSES = ["loop-rotate", "simplifycfg", "instcombine", "licm"];
  const loopBody = (result: ReturnType<typeof optimized>): string[] => {
    const block = result.module.functions.get("f")!.blocks.find((other) => other.successors.includes(other))!;
    return block.instructions().map((inst) => inst.op);
  };

  test("memory that nothing else touches lives in a register, and is not touched by a loop that never runs", () => {
    const result = optimized(accumulate("noalias"), PASSES);
    expect(loopBody(result).filter((op) => op === "load" || op === "store")).toEqual([]);
    result.expectSameOn([pointer(0), pointer(1), 5], [pointer(0, 4096), pointer(1, 4096), 0]);
  });

  test("memory that may be aliased stays in the loop", () => {
    const result = optimized(accumulate(""), PASSES);
    expect(loopBody(result)).toContain("store");
    result.expectSameOn([pointer(0), pointer(0), 5], [pointer(0), pointer(1), 5]);
  });

  test("a short loop is written out", () => {
    const result = optimized(accumulate("", "3"));
    expect(result.remarks).toEqual(["unrolled, 3 iterations"]);
    expect(result.text).not.toContain("br ");
    result.expectSameOn([pointer(0), pointer(1), 0]);
  });

  test("neighbouring accesses share a bumped pointer", () => {
    const text = `define void @f(ptr %a, i64 %n) {
    entry: br label %loop
    loop: %i = phi i64 [ 0, %entry ], [ %next, %loop ]
      %next = add i64 %i, 1
      %p = getelementptr i32, ptr %a, i64 %i
      %q = getelementptr i32, ptr %a, i64 %next
      %x = load i32, ptr %p
      store i32 %x, ptr %q
      %more = icmp ult i64 %next, %n
      br i1 %more, label %loop, label %done
    done: ret void
    }`;
    const result = optimized(text, ["loop-reduce", "dce"]);
    expect(countOf(result.text, "phi ptr")).toBe(1);
    expect(result.text).toMatch(/getelementptr inbounds nuw i8, ptr %\S+, i64 4/);
    result.expectSameOn([pointer(0), 9]);
  });
});

test("an unknown pass is refused by name", () => {
  expect(() => optimized("define void @f() {\n ret void\n}", ["polish"])).toThrow("unknown pass 'polish'");
});
