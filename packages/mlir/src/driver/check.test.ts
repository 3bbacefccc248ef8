import { expect, test } from "vitest";
import { checkMlir, parseMlir } from "../index.ts";

const func = (name: string, params: string, body: string): string =>
  `func.func @${name}(${params}) {\n${body}\nreturn\n}\n`;
const add = (name: string, type: string): string => func(name, `%a: ${type}`, `%b = arith.addf %a, %a : ${type}`);
const inLoop = (body: string): string => func("f", "%n: index", `scf.for %i = %n to %n step %n {\n${body}\n}`);

test.each([
  ["an op like an earlier one but for its type", add("f", "f32") + add("g", "vector<100000xf32>"), [/not supported/]],
  ["the same fault twice", add("f", "vector<100000xf32>") + add("g", "vector<100000xf32>"), [/type/, /type/]],
  ["a parameter that cannot run", func("f", "%a: complex<f32>", ""), [/'complex<f32>' is not supported/]],
  ["an unknown op in a loop", inLoop('"gpu.barrier"() : () -> ()'), [/'gpu.barrier' is not supported/]],
  [
    "a use above its definition",
    inLoop("%a = arith.addi %b, %n : index\n%b = arith.addi %n, %n : index"),
    [/'%b' does not dominate/],
  ],
  ["a call of a later function", func("f", "", "call @g() : () -> ()") + func("g", "", ""), []],
  ["a wrong call of a later function", func("f", "", "call @g() : () -> ()") + add("g", "f32"), [/do not match/]],
  [
    "a call into another module",
    `module {\n${func("g", "", "")}}\n${func("f", "", "call @g() : () -> ()")}`,
    [/valid function/],
  ],
  ["a function that is defined twice", add("f", "f32") + add("f", "f32"), [/redefinition/]],
])("a check finds what lowering finds in %s", (_, source, messages) => {
  const { diagnostics } = checkMlir(source);
  expect(diagnostics.map(({ message }) => message)).toEqual(messages.map((pattern) => expect.stringMatching(pattern)));
  expect(diagnostics).toEqual(parseMlir(source).diagnostics);
});

test("a check counts the blocks of the text, and lists no declaration", () => {
  const source = `func.func private @d()\n${inLoop("")}${func("g", "", "call @h() : () -> ()\ncf.br ^next\n^next:")}`;
  expect(checkMlir(source + func("h", "", "")).functions).toEqual([
    { name: "f", blocks: 2 },
    { name: "g", blocks: 2 },
    { name: "h", blocks: 1 },
  ]);
});
