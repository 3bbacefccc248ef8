import { expect, test } from "vitest";
import { firstError, interpret, run } from "../../../test/run.ts";

const results = async (source: string, args: unknown[]): Promise<unknown> => (await run(source, args)).returns;

test("both edges of a branch may lead to one block, each with its own arguments", async () => {
  const source = `func @f(%c: i1, %a: i32, %b: i32) -> i32 {
    cond_br %c, ^join(%a : i32), ^join(%b : i32)
  ^join(%x: i32):
    br ^end
  ^end:
    return %x : i32
  }`;
  expect(await results(source, [1, 5, 7])).toEqual([5]);
  expect(await results(source, [0, 5, 7])).toEqual([7]);
});

const SWITCH = `cf.switch %k : i8, [default: ^out(%k : i8), -1: ^out(%a : i8), 4: ^out(%b : i8)]`;
const GENERIC_SWITCH = `"cf.switch"(%k, %k, %a, %b)[^out, ^out, ^out] <{case_operand_segments = array<i32: 1, 1>,
  case_values = dense<[-1, 4]> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i8, i8, i8, i8) -> ()`;

test.each([SWITCH, GENERIC_SWITCH])("a switch passes the arguments of its case (form %#)", async (op) => {
  const source = `func.func @f(%k: i8, %a: i8, %b: i8) -> i8 {\n${op}\n^out(%x: i8):\n return %x : i8\n}`;
  expect(await results(source, [-1, 10, 20])).toEqual([10]);
  expect(await results(source, [4, 10, 20])).toEqual([20]);
  expect(await results(source, [9, 10, 20])).toEqual([9]);
});

test.each(["interpreter", "wasm"])("a failed assertion traps with its message (%s)", async (engine) => {
  const source = `func.func @f(%c: i1) {\n cf.assert %c, "too small"\n return\n}`;
  expect(await interpret(source, [1], { engine })).toMatchObject({ status: "ok" });
  expect(await interpret(source, [0], { engine })).toMatchObject({
    status: "trap",
    diagnostics: [{ message: "assertion failed: too small", line: 2 }],
  });
});

test.each([
  ["cf.br ^b\n^b(%x: i1):\n return", "2: 'cf.br' op branch has 0 operands for successor #0, but target block has 1"],
  ["cf.br ^nowhere", "2: reference to an undefined block '^nowhere'"],
  [`"cf.br"() : () -> ()`, "2: 'cf.br' op requires 1 successors but found 0"],
  [
    'cf.cond_br %c, ^a(%c : i1), ^b\n^a(%x: i1):\n cf.br ^b\n^b:\n cf.assert %x, ""\n return',
    "6: operand '%x' does not dominate this use",
  ],
])("a wrong branch is an error: %j", async (body, error) => {
  expect(await firstError(`func.func @f(%c: i1) {\n${body}\n}`)).toBe(error);
});
