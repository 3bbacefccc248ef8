import { Machine } from "@phiddle/interpreter";
import type { JsonValue, ValueView } from "@phiddle/protocol";
import { describe, expect, test } from "vitest";
import { chooseEntryPoint } from "../../../harness/src/entry-point.ts";
import { encodeInputs } from "../../../harness/src/values/encode.ts";
import { describeValues } from "./index.ts";

/** `from` is the name of the block that the call came from. */
function valuesAt(source: string, args: JsonValue[], step: number, from?: string): ValueView[] {
  const entryPoint = chooseEntryPoint({ source });
  const encoded = encodeInputs(entryPoint, { args, globals: {} });
  const machine = new Machine(entryPoint.program, encoded);
  expect(machine.run(step)).toBe("step");
  const { state } = machine;
  const block = from === undefined ? undefined : entryPoint.fn.blocks.find(({ name }) => name === from);
  return describeValues(entryPoint, encoded, state, { depth: state.depth, from: block?.id });
}

const texts = (values: ValueView[]): Record<string, string> =>
  Object.fromEntries(values.map(({ name, text }) => [name, text]));
const changed = (values: ValueView[]): string[] => values.filter(({ isChanged }) => isChanged).map(({ name }) => name);

/** The value of the last of some instructions. */
function lastOf(lines: string[], prelude = ""): ValueView {
  const source = `define void @f() {\n${lines.join("\n")}\nret void\n}\n${prelude}`;
  return valuesAt(source, [], lines.length).at(-1)!;
}

describe("LLVM IR", () => {
  test.each([
    [4, "1"],
    [1000, "no longer held"],
  ])("a vector of %i lanes that an insertion has replaced shows %j", (lanes, shown) => {
    const type = `<${lanes} x i8>`;
    const source = `define void @f() {
      %a = insertelement ${type} zeroinitializer, i8 1, i32 0
      %b = insertelement ${type} %a, i8 2, i32 0
      ret void
    }`;
    expect(texts(valuesAt(source, [], 1))["%a"]).toContain("1, 0");
    expect(texts(valuesAt(source, [], 2))).toMatchObject({
      "%a": expect.stringContaining(shown),
      "%b": expect.stringContaining("2, 0"),
    });
  });

  test.each([
    ["add i8 -4, 1", "-3"],
    ["icmp eq i8 1, 1", "true"],
    ["shl i128 1, 100", String(2n ** 100n)],
    ["fdiv float 1.0, 10.0", "0.1"],
    ["fdiv half 1.0, 3.0", "0.3333"],
    ["fneg double 0.0", "-0"],
    ["add nsw <2 x i8> <i8 0, i8 127>, <i8 1, i8 1>", "<1, poison>"],
    ["insertvalue {i8, [2 x i8], {}} undef, i8 5, 1, 0", "{undef, [5, undef], {}}"],
    ["and i8 undef, 15", "0x00 with undef bits 0x0f"],
    ["getelementptr i8, ptr null, i64 0", "null"],
    ["getelementptr i32, ptr @table, i64 1", "@table + 4 bytes"],
    ["getelementptr i8, ptr @table, i64 -1", "@table - 1 byte"],
    ["alloca i32", "%v"],
  ])("%s", (instruction, text) => {
    expect(lastOf([`%v = ${instruction}`], "@table = global [2 x i32] zeroinitializer").text).toBe(text);
  });

  test("an integer is also unsigned and in hex", () => {
    expect(lastOf(["%v = add i16 -4, 1"]).details.map(({ text }) => text)).toEqual(["-3", "65533", "0xfffd"]);
  });

  test("a long vector is whole only in its details", () => {
    const { text, details } = lastOf(["%v = insertelement <40 x i8> zeroinitializer, i8 7, i32 39"]);
    expect(text).toBe(`<${"0, ".repeat(16)}…>`);
    expect(details.at(-1)).toEqual({ label: "[39]", text: "7" });
  });

  test("poison keeps the reason of its birth", () => {
    const { flaw, operands } = lastOf(["%a = add nsw i8 127, 1", "%v = mul i8 %a, %a"]);
    expect(flaw).toEqual({ kind: "poison", reason: "'add nsw' overflowed" });
    expect(operands).toEqual(["%a"]);
  });

  test("a pointer dangles once its block is freed", () => {
    const lines = ["%p = call ptr @malloc(i64 8)", "call void @free(ptr %p)"];
    expect(lastOf(lines, "declare ptr @malloc(i64)\ndeclare void @free(ptr)").text).toMatch(/^heap .*\(dangling\)$/);
  });

  test("a size that is measured from null points into nothing that happens to lie there", () => {
    const source = "define void @f(ptr %in) {\n %size = getelementptr i8, ptr null, i64 256\n ret void\n}";
    expect(texts(valuesAt(source, [{ dtype: "i8", shape: [512] }], 1))["%size"]).toBe("0x100");
  });

  const LOOP = `define void @f(ptr %out) {
    entry:
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %loop]
      %at = getelementptr float, ptr %out, i64 %i
      %next = add i64 %i, 4
      br label %loop
    }`;
  const OUT = [{ dtype: "f32", shape: [2, 3] }];

  test("the edge changes the phis, and the last iteration's values are gone", () => {
    const values = valuesAt(LOOP, OUT, 4, "loop");
    expect(texts(values)).toEqual({ "%out": "%out[0, 0]", "%i": "4" });
    expect(changed(values)).toEqual(["%i"]);
    expect(values[1]!.operands).toEqual(["%next"]);
  });

  test("a pointer names its element, while it has one", () => {
    const values = valuesAt(LOOP, OUT, 5, "loop");
    expect(changed(values)).toEqual(["%at"]);
    expect(texts(values)["%at"]).toBe("%out[1, 1]");
    expect(texts(valuesAt(LOOP, OUT, 8, "loop"))["%at"]).toBe("%out + 32 bytes");
  });
});

describe("MLIR", () => {
  test("constants, views and n-D vectors have their source's names and types", () => {
    const source = `func.func @f(%m: memref<4x8xf32>) {
      %c = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
      %view = memref.subview %m[1, 2] [2, 3] [1, 1] : memref<4x8xf32> to memref<2x3xf32, strided<[8, 1], offset: 10>>
      %sum = arith.addi %c, %c : vector<2x2xi32>
      return
    }`;
    const args = [{ dtype: "f32", shape: [4, 8] }];
    expect(Object.keys(texts(valuesAt(source, args, 1)))).toEqual(["%m", "%c"]);
    const values = valuesAt(source, args, 3);
    expect(texts(values)).toEqual({
      "%m": "4×8 at %m[0, 0]",
      "%c": "<<1, 2>, <3, 4>>",
      "%view": "2×3 at %m[1, 2]",
      "%sum": "<<2, 4>, <6, 8>>",
    });
    expect(values.at(-1)).toMatchObject({ type: "vector<2x2xi32>", isChanged: true, operands: ["%c"] });
  });

  test("a tensor shows its elements, until its storage holds another's", () => {
    const source = `func.func @f(%t: tensor<2x2xi32>, %x: i32, %i: index) -> tensor<2xi32> {
      %empty = tensor.empty() : tensor<2xi32>
      %view = tensor.cast %empty : tensor<2xi32> to tensor<?xi32>
      %set = tensor.insert %x into %empty[%i] : tensor<2xi32>
      %r = affine.for %j = 0 to 2 iter_args(%old = %set) -> tensor<2xi32> {
        %new = tensor.insert %x into %old[%j] : tensor<2xi32>
        affine.yield %new : tensor<2xi32>
      }
      return %r : tensor<2xi32>
    }`;
    const at = (step: number) =>
      texts(valuesAt(source, [{ dtype: "i32", shape: [2, 2], data: [1, 2, 3, 4] }, 7, 1], step));
    const gone = expect.stringContaining("no longer held");
    expect(at(2)).toMatchObject({ "%t": "[[1, 2], [3, 4]]", "%empty": "[undef, undef]", "%view": "[undef, undef]" });
    expect(at(3)).toMatchObject({ "%empty": gone, "%view": gone, "%set": "[undef, 7]" });
    expect(at(5)).toMatchObject({ "%set": gone, "%old": "[undef, 7]" });
    expect(at(6)).toMatchObject({ "%old": gone, "%new": "[7, 7]" });
    expect(at(8)).toMatchObject({ "%set": gone, "%old": "[7, 7]" });
  });

  const LOOP = `func.func @f(%x: f32) -> f32 {
    %r = affine.for %i = 0 to 2 iter_args(%acc = %x) -> f32 {
      %twice = arith.addf %acc, %acc : f32
      affine.yield %twice : f32
    }
    return %r : f32
  }`;

  test("a loop's arguments change on its edges", () => {
    const values = valuesAt(LOOP, [1.5], 4);
    expect(texts(values)).toEqual({ "%x": "1.5", "%i": "1", "%acc": "3" });
    expect(changed(values)).toEqual(["%i", "%acc"]);
  });

  test("after a loop there is its result, and not its arguments", () => {
    expect(texts(valuesAt(LOOP, [1.5], 8))).toEqual({ "%x": "1.5", "%r": "6" });
  });
});
