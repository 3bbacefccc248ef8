import { expect, test } from "vitest";
import { columnsOf, textOf, tokenize, wrapTokens } from "./tokens.ts";

const coloured = (line: string) =>
  tokenize(line)
    .filter(({ kind }) => kind !== "plain")
    .map(({ kind, text }) => `${kind} ${text}`)
    .join(", ");

test.each([
  [
    "%a.b = fmul fast float %x, -1.5e+00",
    "local %a.b, opcode fmul, keyword fast, type float, local %x, number -1.5e+00",
  ],
  ['br label %"a b"', 'opcode br, keyword label, label %"a b"'],
  ["tail call <4 x i8> @f()", "keyword tail, opcode call, number 4, type x, type i8, global @f"],
  ["%v = affine.load %m[] : memref<4x?xf32>", "local %v, opcode affine.load, local %m, type memref, type 4x?xf32"],
])("colours %s", (line, expected) => {
  expect(coloured(line)).toBe(expected);
  expect(textOf(tokenize(line))).toBe(line);
});

test("a long line breaks between operands, and a long name wherever it must", () => {
  const wrapped = (line: string) => wrapTokens(tokenize(line), 30).map(textOf);
  expect(wrapped("%i = phi i8 [ 0, %a ], [ %j, %loop ]")).toEqual(["%i = phi i8 [ 0, %a ], ", "    [ %j, %loop ]"]);
  expect(wrapped("%".padEnd(33, "x"))).toEqual(["%".padEnd(30, "x"), "    xxx"]);
});

test("wide characters take two columns", () => {
  expect(columnsOf("a出口")).toBe(5);
});
