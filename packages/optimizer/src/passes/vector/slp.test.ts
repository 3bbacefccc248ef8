import { describe, expect, it } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

const SLP = ["slp-vectorize", "dce"];
const APART = [pointer(0), pointer(1), pointer(2)];
const RESTRICTED = "ptr noalias %out, ptr %a, ptr %b";
const TABLE = String.raw`@table = constant [16 x i8] c"\82\9B\B0\C2\D2\E0\EC\F7\02\0C\18%4F[t"`;

/** A function that repeats some lines. Names that end in `_` are each lane's own. */
function unrolled(lanes: number, linesOf: (lane: number) => string[], params = RESTRICTED): string {
  const body = Array.from({ length: lanes }, (_, lane) => linesOf(lane).join("\n").replaceAll("_", `.${lane}`));
  return `${TABLE}\ndefine void @f(${params}) {\n${body.join("\n")}\nret void\n}`;
}

const load = (name: string, type: string, from: string, index: number | string): string =>
  `%${name}p_ = getelementptr ${type}, ptr ${from}, i32 ${index}\n%${name}_ = load ${type}, ptr %${name}p_`;
const store = (name: string, type: string, index: number): string =>
  `%${name}q_ = getelementptr ${type}, ptr %out, i32 ${index}\nstore ${type} %${name}_, ptr %${name}q_`;

const sum = (lane: number): string[] => [
  load("x", "float", "%a", lane),
  load("y", "float", "%b", lane),
  lane % 2 === 0 ? "%s_ = fadd float %x_, %y_" : "%s_ = fadd float %y_, %x_",
  store("s", "float", lane),
];

const lookUp = (mask: number, table: string) => (lane: number) => [
  load("x", "i8", "%a", lane),
  `%m_ = and i8 %x_, ${mask}`,
  "%i_ = zext i8 %m_ to i32",
  load("t", "i8", table, "%i_"),
  "%r_ = sitofp i8 %t_ to float",
  store("r", "float", lane),
];

describe("straight-line vectorisation", () => {
  it("takes the widest groups, commutes operands, and leaves the rest scalar", () => {
    const result = optimized(unrolled(21, sum), SLP);
    expect(countOf(result.text, "load <16 x float>")).toBe(2);
    expect(countOf(result.text, "store <4 x float>")).toBe(1);
    expect(countOf(result.text, "store float")).toBe(1);
    expect(result.remarks).toEqual(["vectorised 20 neighbouring stores, 16 lanes"]);
    result.expectSameOn(APART);
  });

  it("keeps the order of accesses that may overlap", () => {
    const result = optimized(unrolled(4, sum, "ptr %out, ptr %a, ptr %b"), SLP);
    result.expectSameOn(APART, [pointer(0, 4), pointer(0), pointer(1)], [pointer(0), pointer(1), pointer(0, 4)]);
  });

  it.each([
    [0, 1],
    [1, 1],
    [-1, 0],
  ])("updates in place from %i elements on with %i vector stores", (distance, stores) => {
    const update = (lane: number): string[] => [
      load("x", "i32", "%out", lane + distance),
      "%s_ = mul i32 %x_, 3",
      store("s", "i32", lane),
    ];
    const result = optimized(unrolled(4, update), SLP);
    expect(countOf(result.text, "store <")).toBe(stores);
    result.expectSameOn([pointer(0, 16), pointer(1), pointer(2)]);
  });

  it("tests for overlap before a long run, in a loop whose values are used later", () => {
    const lanes = Array.from({ length: 8 }, (_, lane) => sum(lane).join("\n").replaceAll("_", `.${lane}`));
    const result = optimized(
      `define float @f(ptr %first, ptr %a, ptr %b) {
      entry:
        br label %loop
      loop:
        %i = phi i32 [0, %entry], [%next, %loop]
        %last = phi float [0.0, %entry], [%s.7, %loop]
        %out = getelementptr [8 x float], ptr %first, i32 %i
        ${lanes.join("\n")}
        %next = add i32 %i, 1
        %again = icmp ult i32 %next, 3
        br i1 %again, label %loop, label %exit
      exit:
        %r = fadd float %last, %s.2
        ret float %r
      }`,
      SLP,
    );
    expect(countOf(result.text, "store <8 x float>")).toBe(1);
    for (const offset of [0, 4, 32, 36, 96, 100, 128, 132, 156, 160]) {
      result.expectSameOn([pointer(0, offset), pointer(0, 128), pointer(1)]);
      result.expectSameOn([pointer(0, offset), pointer(1), pointer(0, 128)]);
    }
  });

  it.each([
    ["add nsw", "i32", "sext", true],
    ["xor", "i16", "zext", true],
    ["fadd reassoc", "float", "sitofp", true],
    ["fadd", "float", "sitofp", false],
  ])("reduces 19 products by %s", (op, type, cast, isVectorized) => {
    const term = (lane: number): string[] => [
      load("x", "i8", "%a", lane),
      load("y", "i8", "%b", lane),
      `%v_ = ${cast} i8 %x_ to ${type}\n%w_ = ${cast} i8 %y_ to ${type}`,
      `%p_ = ${type === "float" ? "fmul" : "mul"} ${type} %v_, %w_`,
      `%s_ = ${op} ${type} %p_, ${lane === 0 ? "zeroinitializer" : `%s.${lane - 1}`}`,
      lane === 18 ? store("s", type, 0) : "",
    ];
    const result = optimized(unrolled(19, term), SLP);
    expect(result.text.includes("load <16 x i8>")).toBe(isVectorized);
    result.expectSameOn(APART);
  });

  it("does not move a store past a call", () => {
    const text = unrolled(4, (lane) => [...sum(lane), "call void @g()"]);
    expect(optimized(`${text}\ndefine void @g() {\nret void\n}`, SLP).text).not.toContain("store <");
  });

  it("works on bytes while the values fit", () => {
    const offsetNibble = (lane: number): string[] => [
      load("x", "i8", "%a", 15 - lane),
      "%w_ = zext i8 %x_ to i32\n%h_ = lshr i32 %w_, 4\n%d_ = add nsw i32 %h_, -8",
      store("d", "i32", lane),
    ];
    const result = optimized(unrolled(16, offsetNibble), [...SLP, "narrow-lanes"]);
    expect(result.text).toContain("lshr <16 x i8>");
    expect(result.text).toContain("add <16 x i8>");
    result.expectSameOn(APART);
  });

  it.each([
    [16, 15, "@table", true],
    [4, 7, "@table", true],
    [16, 15, "%b", false],
    [16, 16, "@table", false],
  ])("looks up %i indices up to %i in %s with a swizzle: %s", (lanes, mask, table, isSwizzled) => {
    const result = optimized(unrolled(lanes, lookUp(mask, table)));
    expect(result.text.includes("swizzle")).toBe(isSwizzled);
    if (mask < 16) result.expectSameOn(APART);
  });

  it("computes alternating operations apart, and shuffles them together", () => {
    const nibble = (lane: number): string[] => [
      load("x", "i8", "%a", lane >> 1),
      lane % 2 === 0 ? "%n_ = and i8 %x_, 15" : "%n_ = lshr i8 %x_, 4",
      "%r_ = uitofp i8 %n_ to float",
      store("r", "float", lane),
    ];
    const result = optimized(unrolled(16, nibble), SLP);
    expect(result.text).toContain("lshr <8 x i8>");
    result.expectSameOn(APART);
  });

  it("writes out a loop of 16 lookups, to make them one", () => {
    const result = optimized(`${TABLE}
      define void @f(${RESTRICTED}) {
      entry:
        br label %loop
      loop:
        %j = phi i32 [0, %entry], [%next, %loop]
        ${load("x", "i8", "%a", "%j")}
        %i = lshr i8 %x_, 4
        %entry.p = getelementptr i8, ptr @table, i8 %i
        %level = load i8, ptr %entry.p
        %q = getelementptr i8, ptr %out, i32 %j
        store i8 %level, ptr %q
        %next = add i32 %j, 1
        %again = icmp ult i32 %next, 16
        br i1 %again, label %loop, label %exit
      exit:
        ret void
      }`);
    expect(result.text).toContain("swizzle");
    result.expectSameOn(APART);
  });

  it("keeps the results of random integer chains", () => {
    let state = 1;
    const pick = <T>(choices: readonly T[]): T => choices[(state = (state * 48271) % 2147483647) % choices.length]!;
    const step = (): string =>
      pick([
        `${pick(["add", "sub", "mul", "and", "or", "xor"])} i32 $, ${pick(["%v_", "%w_", 1, 15, 127, 128, 255, -8, -129])}`,
        `${pick(["shl", "lshr", "ashr"])} i32 $, ${pick([1, 4, 7, 8, 9, 28])}`,
      ]);
    for (let round = 0; round < 25; round++) {
      const [from, to] = [pick(["i8", "i8", "i16"]), pick(["i8", "i16", "i32"])];
      const chain = [
        `%v_ = ${pick(["sext", "zext"])} ${from} %x_ to i32\n%w_ = ${pick(["sext", "zext"])} ${from} %y_ to i32`,
        `%c_ = ${step().replace("$", "%v_")}\n%d_ = ${step().replace("$", "%c_")}\n%e_ = ${step().replace("$", "%d_")}`,
        `%r_ = ${to === "i32" ? "bitcast" : "trunc"} i32 %e_ to ${to}`,
      ];
      const linesOf = (lane: number): string[] => [
        load("x", from, "%a", lane),
        load("y", from, "%b", lane + 1),
        ...chain,
        store("r", to, lane),
      ];
      const result = optimized(unrolled(16, linesOf), SLP);
      expect(result.text).toContain("store <16");
      result.expectSameOn(APART, [pointer(0), pointer(1, 34), pointer(2, 70)]);
    }
  });
});
