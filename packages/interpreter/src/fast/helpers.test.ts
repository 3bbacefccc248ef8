// The helpers and the superinstructions against the general path: results, faults, steps, memory and reported accesses.
import { Flag, floatToBits } from "@phiddle/ir";
import type { Invocation, Program } from "@phiddle/runtime";
import { describe, expect, test } from "vitest";
import { withoutFastPaths } from "../../test/general.ts";
import { invocationOf, invocationWithBuffer, programOf, resultOf } from "../../test/run.ts";
import { codeOf } from "../bytecode/code.ts";
import { interpret } from "../index.ts";

const BYTES = Uint8Array.from({ length: 64 }, (_, index) => 37 * index + 1);
const withBuffer = (args: readonly bigint[]): Invocation => invocationWithBuffer(BYTES, ...args);

function observe(program: Program, args: readonly bigint[]): string {
  const accesses: unknown[] = [];
  const { fault, returned, buffers, steps } = interpret(program, withBuffer(args), {
    onAccess: ({ offset, size, kind, type, inst }) => accesses.push([offset, size, kind, type?.id, inst.id]),
  });
  const contents = [returned, ...buffers].map(
    (it) => it && [it.bytes, it.poison, it.undef, [...(it.provenances ?? [])]].join("/"),
  );
  return JSON.stringify([args.join(), fault?.message, fault?.origin, contents, steps, accesses]);
}

function expectAgreement(make: () => Program, inputs: readonly (readonly bigint[])[]): void {
  const [fast, general] = [make(), withoutFastPaths(make())];
  for (const args of inputs) expect(observe(fast, args)).toBe(observe(general, args));
}

const pairsOf = (first: readonly bigint[], second = first): bigint[][] =>
  first.flatMap((a) => second.map((b) => [a, b]));
const OFFSETS = [0n, 1n, 8n, 24n, 48n, 62n, 64n, -8n, 1n << 32n];
const PLACES = "%a = getelementptr i8, ptr %p, i64 %x\n %b = getelementptr inbounds i8, ptr %p, i64 %y";
/** Bytes 48 to 55 come to hold a pointer, byte 60 poison, and byte 61 undef. */
const SHADOWS = `%at48 = getelementptr i8, ptr %p, i64 48
  store ptr %p, ptr %at48
  %at60 = getelementptr i8, ptr %p, i64 60
  store <2 x i8> <i8 poison, i8 undef>, ptr %at60`;

test.each(["i8", "i16", "float", "i64", "<3 x i8>", "<5 x i16>", "<8 x float>", "<5 x i64>"])("copying %s", (type) => {
  const text = `define ${type} @main(i64 %x, i64 %y, ptr %p) {
    ${PLACES}
    ${SHADOWS}
    %value = load ${type}, ptr %a, align 2
    store ${type} %value, ptr %b, align 2
    ret ${type} %value
  }`;
  expectAgreement(() => programOf(text), pairsOf(OFFSETS));
});

test("narrow lanes are loaded with their signs", () => {
  const program = programOf(`define i32 @main(ptr %p) {
    %bytes = load <8 x i8>, ptr %p
    %wide = sext <8 x i8> %bytes to <8 x i32>
    %isNegative = icmp slt <8 x i8> %bytes, zeroinitializer
    %chosen = select <8 x i1> %isNegative, <8 x i32> %wide, <8 x i32> zeroinitializer
    %lane = extractelement <8 x i32> %chosen, i32 4
    ret i32 %lane
  }`);
  expect(resultOf(interpret(program, withBuffer([])))).toBe(BigInt.asUintN(32, 149n - 256n));
});

test.each([
  "memcpy.p0.p0.i64(ptr %a, ptr align 8 %b, i64 %n",
  "memmove.p0.p0.i64(ptr align 2 %a, ptr %b, i64 %n",
  "memset.p0.i64(ptr align 2 %a, i8 -3, i64 %n",
  "memset.p0.i64(ptr %a, i8 poison, i64 %n",
  "memcpy.p0.p0.i32(ptr %a, ptr %b, i32 poison",
])("%s", (call) => {
  const text = `define void @main(i64 %x, i64 %y, i64 %n, ptr %p) {
    ${PLACES}
    ${SHADOWS}
    call void @llvm.${call}, i1 false)
    ret void
  }`;
  const inputs = pairsOf(OFFSETS).flatMap((pair) => [0n, 16n, (1n << 32n) + 1n].map((length) => [...pair, length]));
  expectAgreement(() => programOf(text), inputs);
});

describe.each([
  ["float", "f"],
  ["double", ""],
] as const)("libm on %s", (type, suffix) => {
  const samples = [0, -0, 0.5, -3, 100, Infinity, NaN].map((value) => floatToBits(type, value));
  test.each([
    ["exp", "T", "T %x"],
    ["pow", "T, T", "T %x, T %y"],
    ["pow", "T nofpclass(inf), T", "T %x, T nofpclass(nan) %y"],
    ["exp", "T nofpclass(zero)", "T %x"],
    ["log", "T", "T poison"],
    ["log", "T", "T undef"],
    ["pow", "T", "T %x"],
    ["ldexp", "T, T", "T %x, T %y"],
    ["lround", "T", "T %x"],
  ])("%s(%s) of %s", (name, params, args) => {
    for (const attrs of ["", "nofpclass(inf)"]) {
      const text = `declare ${attrs} T @${name}${suffix}(${params})
        define T @main(T %x, T %y, ptr %p) {
          %result = call T @${name}${suffix}(${args})
          ret T %result
        }`;
      expectAgreement(() => programOf(text.replaceAll("T", type)), pairsOf(samples));
    }
  });
});

test.each(["half", "bfloat"] as const)("arithmetic on %s", (type) => {
  const inputs = pairsOf([-0, 0.1, -2.5, 3e-6, 6e4, Infinity, NaN].map((value) => floatToBits(type, value)));
  const binary = ["fadd", "fsub nnan", "fmul ninf", "fdiv ninf"].map((op) => `${op} T %x, %y`);
  const calls = ["minnum.T(T %x, T %y)", "sqrt.T(T %x)", "roundeven.T(T %x)"].map((call) => `call T @llvm.${call}`);
  for (const instruction of [...binary, ...calls, "fadd T %x, undef", "fptrunc float %square to T"]) {
    const text = `define i32 @main(T %x, T %y, ptr %p) {
      %wide = fpext T %x to float
      %square = fmul float %wide, %wide
      %result = ${instruction.replace(".T", type === "half" ? ".f16" : ".bf16")}
      %bits = bitcast T %result to i16
      %isNegative = icmp slt i16 %bits, 0
      store i1 %isNegative, ptr %p
      %extended = zext i16 %bits to i32
      ret i32 %extended
    }`;
    expectAgreement(() => programOf(text.replaceAll("T", type)), inputs);
  }
});

test("vectors too long to unroll", () => {
  const text = `define <300 x float> @main(float %x, ptr %p) {
    %lanes = insertelement <300 x float> splat (float 1.5), float %x, i32 299
    %result = fmul ninf <300 x float> %lanes, %lanes
    ret <300 x float> %result
  }`;
  expectAgreement(
    () => programOf(text),
    [3, 1e30].map((value) => [floatToBits("float", value)]),
  );
});

test.each(["", "noundef"])("poison and undef as arguments that are '%s'", (attributes) => {
  const text = `define i8 @same(i8 ${attributes} %n) {
      ret i8 %n
    }
    define i8 @main(i32 %which, ptr %p) {
      %first = call i8 @same(i8 0)
      %lane = extractelement <3 x i8> <i8 1, i8 poison, i8 undef>, i32 %which
      %result = call i8 @same(i8 %lane)
      ret i8 %result
    }`;
  expectAgreement(() => programOf(text), [[0n], [1n], [2n]]);
});

test("an indirect call is held to the attributes of each function that it reaches", () => {
  const text = `@table = constant [9 x ptr] [ptr @plain, ptr @reads, ptr @bounded, ptr @other, ptr @putchar, ptr @table,
      ptr null, ptr poison, ptr getelementptr (i8, ptr @plain, i64 1)]
    declare i32 @putchar(i32)
    define i32 @plain(i32 %n, ptr %p) {
      store i32 %n, ptr %p
      ret i32 7
    }
    define i32 @reads(i32 %n, ptr readonly %p) {
      store i32 %n, ptr %p
      ret i32 8
    }
    define i32 @bounded(i32 range(i32 0, 2) %n, ptr dereferenceable(64) %p) {
      ret i32 %n
    }
    define i64 @other() {
      ret i64 9
    }
    define i32 @main(i32 %which, i32 %n, ptr %p) {
      %entry = getelementptr ptr, ptr @table, i32 %which
      %callee = load ptr, ptr %entry
      %result = call i32 %callee(i32 %n, ptr %p)
      %next = add i32 %result, 1
      ret i32 %next
    }`;
  expectAgreement(() => programOf(text), pairsOf([0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n], [0n, 1n, 2n]));
  expect(resultOf(interpret(programOf(text), withBuffer([2n, 1n])))).toBe(2n);
});

describe("within one step", () => {
  function inOneStep(text: string): Program {
    const program = programOf(text);
    for (const inst of program.module.functions.get("main")!.instructions().slice(1)) inst.flags &= ~Flag.step;
    return program;
  }

  test.each([
    ["3", "4", "0"],
    ["%n", "%n", "5"],
    ["-1", "-2", "%n"],
    ["4294967296", "1073741824", "%n"],
    ["poison", "undef", "0"],
  ])("subscripts with the size %s, the stride %s and the offset %s", (size, stride, offset) => {
    const text = `define i8 @main(i64 %i, i64 %j, i64 %n, ptr %p) {
      %isRow = icmp ult i64 %i, ${size}
      call void @llvm.assume(i1 %isRow)
      %isColumn = icmp ult i64 %j, 4
      call void @llvm.assume(i1 %isColumn)
      %rows = mul nsw i64 %i, ${stride}
      %row = add nsw i64 ${offset}, %rows
      %position = add nsw i64 %row, %j
      %address = getelementptr inbounds i8, ptr %p, i64 %position
      %value = load i8, ptr %address
      ret i8 %value
    }`;
    const numbers = [0n, 2n, 3n, 4n, -1n, 1n << 16n, (1n << 31n) - 1n, 1n << 31n, (1n << 32n) + 1n];
    const inputs = pairsOf(numbers).flatMap(([i, n]) => [0n, 3n, 4n].map((j) => [i!, j, n!]));
    expectAgreement(() => inOneStep(text), inputs);
  });

  test("a chain of insertions shares a register, but not with a value that is read again", () => {
    const program = inOneStep(`define <2 x i8> @main() {
      %a = insertelement <2 x i8> poison, i8 1, i32 0
      %b = insertelement <2 x i8> %a, i8 2, i32 1
      %c = insertelement <2 x i8> %b, i8 4, i32 0
      %sum = add <2 x i8> %b, %c
      ret <2 x i8> %sum
    }`);
    expect(resultOf(interpret(program, invocationOf()))).toBe(0x0405n);
    const fn = program.module.functions.get("main")!;
    const { slots } = codeOf(program.module).compiled.get(fn)!;
    const [a, b] = fn.instructions();
    expect(slots[a!.id]).toBe(slots[b!.id]);
  });
});
