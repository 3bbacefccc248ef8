import { describe, expect, test } from "vitest";
import { type Argument, optimized, pointer } from "../../../test/harness.ts";

interface Fold {
  readonly type: string;
  readonly initial: string;
}

/** A loop as a front end writes it, over `%i` below `%n`, with `%x` and `%y` read from `%a[i]` and `%b[i]`. */
function loop(type: string, body: string, fold?: Fold): string {
  return `
    define ${fold?.type ?? "void"} @f(ptr %a, ptr %b, ptr %c, i32 %n) {
    entry:
      br label %head
    head:
      %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
      ${fold ? `%acc = phi ${fold.type} [ ${fold.initial}, %entry ], [ %next, %latch ]` : ""}
      %more = icmp slt i32 %i, %n
      br i1 %more, label %body, label %done
    body:
      %wide = sext i32 %i to i64
      %pa = getelementptr inbounds ${type}, ptr %a, i64 %wide
      %pb = getelementptr inbounds ${type}, ptr %b, i64 %wide
      %pc = getelementptr inbounds ${type}, ptr %c, i64 %wide
      %x = load ${type}, ptr %pa
      %y = load ${type}, ptr %pb
      ${body}
      br label %latch
    latch:
      %i.next = add nsw i32 %i, 1
      br label %head
    done:
      ret ${fold ? `${fold.type} %acc` : "void"}
    }`;
}

const APART = [-1, 0, 1, 3, 4, 16, 17, 71].map((n) => [pointer(0, 1024), pointer(1, 1024), pointer(2, 1024), n]);
const OVERLAPPING = [-64, -8, 0, 8, 56, 64, 128].map((gap) => [
  pointer(0, 1024),
  pointer(1),
  pointer(0, 1024 + gap),
  37,
]);

function expectVectorized(text: string, runs: Argument[][] = [...APART, ...OVERLAPPING]): void {
  const result = optimized(text);
  expect(result.remarks).toEqual([expect.stringMatching(/^vectorised/)]);
  expect(result.text).toMatch(/<\d+ x /);
  result.expectSameOn(...runs);
  result.expectSameInWasmOn(runs.at(-1)!);
}

function expectRefused(text: string, reason: string): void {
  const result = optimized(text);
  expect(result.remarks).toEqual([expect.stringContaining(reason)]);
  result.expectSameOn(...APART);
}

describe("maps", () => {
  test.each([
    ["float", "fmul"],
    ["double", "fsub"],
    ["i8", "add"],
    ["i16", "mul"],
    ["i64", "xor"],
  ])("%s %s, at any length and overlap", (type, op) => {
    expectVectorized(loop(type, `%r = ${op} ${type} %x, %y\n store ${type} %r, ptr %pc`));
  });

  test("the counter as a value", () => {
    expectVectorized(loop("i32", "%k = mul i32 %i, %n\n %r = add i32 %k, %x\n store i32 %r, ptr %pc"));
  });

  test("an unsigned counter, which indexes its neighbour too", () => {
    const body = `%k = add i32 %i, 1
      %far = zext i32 %k to i64
      %p = getelementptr i32, ptr %b, i64 %far
      %z = load i32, ptr %p
      store i32 %z, ptr %pc`;
    const unsigned = loop("i32", body).replace("slt", "ult").replace("sext", "zext").replace("add nsw", "add");
    expectVectorized(unsigned, [...APART.slice(1), ...OVERLAPPING]);
  });

  test("a store that runs backwards", () => {
    const body = "%k = sub nsw i32 9, %i\n %p = getelementptr i32, ptr %c, i32 %k\n store i32 %x, ptr %p";
    expectVectorized(loop("i32", body));
  });

  test("a load of one place, which the stores may reach", () => {
    expectVectorized(loop("float", "%s = load float, ptr %a\n %r = fadd float %s, %y\n store float %r, ptr %pc"));
  });

  test("an if with a store in each arm", () => {
    const body = `%less = fcmp olt float %x, %y
      br i1 %less, label %then, label %else
      then: store float %x, ptr %pc
        br label %join
      else: %twice = fadd float %y, %y
        store float %twice, ptr %pc
        br label %join
      join:`;
    expectVectorized(loop("float", body));
  });

  test("bumped pointers, one of them used afterwards", () => {
    const text = `define i32 @f(ptr %a, ptr %c, i64 %n) {
      entry:
        %end = getelementptr i32, ptr %a, i64 %n
        br label %loop
      loop:
        %p = phi ptr [ %a, %entry ], [ %p.next, %loop ]
        %q = phi ptr [ %c, %entry ], [ %q.next, %loop ]
        %x = load i32, ptr %p
        store i32 %x, ptr %q
        %p.next = getelementptr inbounds i32, ptr %p, i64 1
        %q.next = getelementptr inbounds i32, ptr %q, i64 1
        %last = icmp eq ptr %p.next, %end
        br i1 %last, label %done, label %loop
      done:
        %r = load i32, ptr %q
        ret i32 %r
      }`;
    expectVectorized(
      text,
      [1, 4, 16, 23].flatMap((n) => [
        [pointer(0), pointer(1), n],
        [pointer(0), pointer(0, 8), n],
      ]),
    );
  });

  test.each(["ult", "ule", "slt", "ne"])("an 8-bit counter that steps by 3 under %s, and may wrap", (predicate) => {
    const text = `define i8 @f(ptr %a, i8 %first, i8 %bound) {
      entry:
        br label %loop
      loop:
        %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
        %p = phi ptr [ %a, %entry ], [ %p.next, %loop ]
        store i32 7, ptr %p
        %p.next = getelementptr i32, ptr %p, i64 1
        %i.next = add i8 %i, 3
        %more = icmp ${predicate} i8 %i.next, %bound
        br i1 %more, label %loop, label %done
      done:
        ret i8 %i
      }`;
    const bounds = [
      [0, 48],
      [0, 47],
      [1, 254],
      [200, 100],
      [253, 96],
      [5, 5],
      [2, 127],
    ];
    expectVectorized(
      text,
      bounds.map((pair) => [pointer(0), ...pair]),
    );
  });
});

describe("dependences", () => {
  const storeAhead = (distance: number): string =>
    loop("i32", `%p = getelementptr i32, ptr %pa, i64 ${distance}\n %r = add i32 %x, 1\n store i32 %r, ptr %p`);

  test.each([2, 3])("a store %i ahead of a load stays scalar", (distance) => {
    expectRefused(storeAhead(distance), "uses memory that one just before it uses too");
  });

  test.each([-1, 0, 4, 9])("a store %i ahead of a load gets as many lanes as are safe", (distance) => {
    expectVectorized(storeAhead(distance), APART);
  });
});

describe("reductions", () => {
  const INT = { type: "i32", initial: "12345" };
  const FLOAT = { type: "float", initial: "2.0" };

  test.each(["add", "sub", "mul", "and", "or", "xor"])("%s", (op) => {
    expectVectorized(loop("i32", `%v = add i32 %x, 3\n %next = ${op} i32 %acc, %v`, INT), APART);
  });

  test.each(["slt", "sgt", "ult", "uge"])("an extreme, by select and %s", (predicate) => {
    const body = `%wins = icmp ${predicate} i32 %x, %acc\n %next = select i1 %wins, i32 %x, i32 %acc`;
    expectVectorized(loop("i32", body, INT), APART);
  });

  test("partial sums may overflow where the program's do not", () => {
    const body = `%odd = trunc i32 %i to i1
      %v = select i1 %odd, i32 -2000000000, i32 2000000000
      %next = add nsw i32 %acc, %v`;
    expectVectorized(loop("i32", body, INT), APART);
  });

  test.each(["sext", "zext"])("a dot product of bytes, by %s", (extend) => {
    const body = `%u = ${extend} i8 %x to i32\n %v = sext i8 %y to i32\n %m = mul i32 %u, %v\n %next = add i32 %m, %acc`;
    expectVectorized(loop("i8", body, INT), APART);
  });

  test("a maximum of bytes that are compared as C widens them", () => {
    const body = `%u = zext i8 %x to i32
      %v = zext i8 %acc to i32
      %wins = icmp sgt i32 %u, %v
      %wider = select i1 %wins, i32 %u, i32 %v
      %next = trunc i32 %wider to i8`;
    expectVectorized(loop("i8", body, { type: "i8", initial: "3" }), APART);
  });

  test("two sums in one loop", () => {
    const body = "%next = add i32 %acc, %x\n %other.next = xor i32 %other, %y";
    const text = loop("i32", body, INT)
      .replace("%more =", "%other = phi i32 [ 9, %entry ], [ %other.next, %latch ]\n %more =")
      .replace("ret i32", "store i32 %other, ptr %c\n ret i32");
    expectVectorized(text, APART);
  });

  test("a sum of only some values", () => {
    const body = "%less = icmp slt i32 %x, %y\n %sum = add i32 %acc, %x\n %next = select i1 %less, i32 %sum, i32 %acc";
    expectVectorized(loop("i32", body, INT), APART);
  });

  test("a float maximum needs no flag", () => {
    expectVectorized(loop("float", "%next = call float @llvm.maximum.f32(float %acc, float %x)", FLOAT), APART);
  });

  test("a float sum keeps its order unless a flag or the option frees it", () => {
    const ordered = loop("float", "%next = fadd float %acc, %x", FLOAT);
    expectRefused(ordered, "this sum's order matters");
    expectVectorized(ordered.replace("fadd", "fadd reassoc"), APART);
    const freed = optimized(ordered, undefined, { reassociate: true });
    expect(freed.remarks).toEqual(["vectorised, 4 lanes x 4"]);
    freed.expectSameOn(...APART);
  });

  test.each([
    ["fadd float %root, %acc", "-0.0", "100.0"],
    ["fsub float %acc, %root", "-0.0", "100.0"],
    ["fadd float %acc, %root", "2.0", "0.0"],
  ])("%s of some terms keeps its order and the sign of zero, beside work in lanes", (step, initial, least) => {
    const body = `%ratio = fdiv float %x, 7.0
      %root = call float @llvm.sqrt.f32(float %ratio)
      %sum = ${step}
      %counts = fcmp ogt float %x, ${least}
      %next = select i1 %counts, float %sum, float %acc`;
    const text = loop("float", body, { type: "float", initial });
    expectVectorized(text, APART);
    expect(optimized(text).text).toMatch(/select <8 x i1>/);
  });

  test("a running sum that is stored is a scan", () => {
    expectVectorized(loop("i32", "%next = add i32 %acc, %x\n store i32 %next, ptr %pc", INT));
  });
});

describe("early exits", () => {
  const LEAVE = "br i1 %found, label %done, label %stay\n stay:";
  const search = (type: string, rest = ""): string =>
    loop(type, `%found = icmp ne ${type} %x, %y\n ${LEAVE} ${rest}`, { type: "i32", initial: "0" }).replace(
      "%i.next =",
      "%next = add i32 %acc, 3\n %i.next =",
    );

  test.each(["i8", "i32", "i64"])("a search in %s reads nothing that matters past its end", (type) => {
    const result = optimized(search(type));
    expect(result.remarks).toEqual([expect.stringContaining("up to the iteration that leaves")]);
    const runs = [
      ...[0, 1, 16, 17, 71].map((n) => [pointer(0), pointer(0), pointer(2), n]),
      [pointer(0, 4088), pointer(1, 4088), pointer(2), 2 ** 31 - 1],
    ];
    result.expectSameOn(...runs);
    result.expectSameInWasmOn(...runs);
  });

  test("no store runs after the iteration that leaves", () => {
    const body = `store i8 %x, ptr %pc\n %found = icmp ult i8 %x, 9\n ${LEAVE} store i8 %x, ptr %pb`;
    const result = optimized(loop("i8", body));
    expect(result.remarks).toEqual([expect.stringMatching(/^vectorised/)]);
    result.expectSameInWasmOn(...APART, ...OVERLAPPING);
  });

  test("a bounds check is counted, so nothing runs ahead", () => {
    const text = loop("i32", `%found = icmp uge i32 %i, 41\n ${LEAVE} store i32 %x, ptr %pc`);
    expectVectorized(text);
    expect(optimized(text).text).not.toContain("memory.after");
  });

  test("a division that decides the exit does not run ahead", () => {
    const body = `%odd = or i32 %y, 1\n %q = udiv i32 %x, %odd\n %found = icmp eq i32 %q, 3\n ${LEAVE} store i32 %q, ptr %pc`;
    expectRefused(loop("i32", body), "the division that decides it cannot run ahead");
  });
});

describe("masks", () => {
  const IF = "%some = icmp eq i32 %x, 7\n br i1 %some, label %then, label %join\n then:";
  const END = "br label %join\n join:";

  test.each([0, 2 ** 30, -(2 ** 20), 2 ** 31 - 8])(
    "a store that never runs may be %i bytes out of bounds",
    (offset) => {
      const result = optimized(
        loop("i32", `${IF} %p = getelementptr i8, ptr %pc, i64 ${offset}\n store i32 %y, ptr %p\n ${END}`),
      );
      expect(result.remarks).toEqual([expect.stringMatching(/^vectorised/)]);
      result.expectSameInWasmOn(APART.at(-1)!);
    },
  );

  test("another address space has lanes too", () => {
    const text = loop("i32", "%r = add i32 %x, %y\n store i32 %r, ptr %pc").replaceAll("ptr %", "ptr addrspace(1) %");
    expectVectorized(text);
  });
});

describe("indices", () => {
  const withPlace = (first: number, body: string): string =>
    loop("float", `%pk = getelementptr inbounds float, ptr %a, i32 %acc\n %kept = load float, ptr %pk\n ${body}`, {
      type: "i32",
      initial: String(first),
    });

  test.each([-1, 9])("one that follows the counter from %i is contiguous", (first) => {
    const text = withPlace(first, "%r = fadd float %kept, %x\n store float %r, ptr %pc\n %next = add i32 %i, 0");
    expectVectorized(text);
  });

  test.each(["ogt", "ole"])("the place of the best element by %s, whose ties go as in the program", (predicate) => {
    const text = withPlace(3, `%wins = fcmp ${predicate} float %x, %kept\n %next = select i1 %wins, i32 %i, i32 %acc`);
    expectVectorized(text, APART);
  });

  test("a gather needs to know that no store reaches its table", () => {
    const body =
      "%k = and i32 %x, 63\n %p = getelementptr i32, ptr %b, i32 %k\n %z = load i32, ptr %p\n %s = mul i32 %z, %x\n %t = mul i32 %s, %y\n %r = xor i32 %t, %x\n store i32 %r, ptr %pc";
    expectRefused(loop("i32", body), "may be one that the loop stores to");
    expectVectorized(loop("i32", body).replace("ptr %b,", "ptr noalias %b,"));
  });

  test("a load of what the next iteration overwrites moves ahead of the store", () => {
    const body =
      "store i32 %y, ptr %pa\n %p = getelementptr i32, ptr %pa, i64 1\n %z = load i32, ptr %p\n store i32 %z, ptr %pc";
    expectVectorized(loop("i32", body));
  });

  test("a range as Rust writes it", () => {
    const text = `define i64 @f(ptr %a, ptr %c, i64 %n) {
      entry:
        br label %loop
      loop:
        %ahead = phi i64 [ 1, %entry ], [ %ahead.next, %loop ]
        %i = phi i64 [ 0, %entry ], [ %ahead, %loop ]
        %p = getelementptr i32, ptr %c, i64 %i
        store i32 7, ptr %p
        %more = icmp ult i64 %ahead, %n
        %step = zext i1 %more to i64
        %ahead.next = add nuw i64 %ahead, %step
        br i1 %more, label %loop, label %done
      done:
        ret i64 %i
      }`;
    expectVectorized(
      text,
      [0, 1, 16, 23].map((n) => [pointer(0), pointer(1), n]),
    );
  });
});
