import type { JsonValue } from "@phiddle/protocol";
import { describe, expect, test } from "vitest";
import { commands } from "../../engine/src/commands.ts";
import { handle } from "../../engine/src/handle.ts";

const LENGTHS = [0, 1, 3, 4, 17, 67];

/** Folds the first `%n` of 67 elements into one accumulator for each op. None starts at a neutral value. */
function kernel(type: string, ops: readonly string[], { term = "", flags = "", bounds = "0 to %n" } = {}): string {
  const list = (item: (k: number) => string): string => ops.map((_, k) => item(k)).join(", ");
  const types = list(() => type);
  return `func.func @fold(%in: memref<67x${type}>, %start: ${type}, %n: index) -> (${types}) {
    ${list((k) => `%r${k}`)} = affine.for %i = ${bounds} iter_args(${list((k) => `%acc${k} = %start`)}) -> (${types}) {
      %x = affine.load %in[%i] : memref<67x${type}>
      ${term && `%y = ${term} %x : ${type}`}
      ${ops.map((op, k) => `%next${k} = arith.${op} %acc${k}, ${term ? "%y" : "%x"} ${flags} : ${type}`).join("\n")}
      affine.yield ${list((k) => `%next${k}`)} : ${types}
    }
    return ${list((k) => `%r${k}`)} : ${types}
  }`;
}

async function loadsVectorsInLoop(source: string, reassociate = false): Promise<boolean> {
  const { text, diagnostics } = await commands.emit({ source, to: "wat", reassociate });
  expect(diagnostics).toEqual([]);
  const loops = [...text!.matchAll(/^( +)loop\b[^]*?^\1end$/gm)];
  expect(loops).not.toEqual([]);
  return loops.some(([loop]) => loop.includes("v128.load"));
}

function expectEnginesToAgree(source: string, dtype: string, data: readonly number[], reassociate = false): void {
  for (const length of LENGTHS) {
    const request = { source, reassociate, args: [{ dtype, shape: [67], data } as JsonValue, 3, length] };
    const compiled = commands.viewRun(request);
    expect(compiled.diagnostics).toEqual([]);
    expect(compiled.crossCheck.verdict).toMatch(reassociate ? /^(agree|allowed)$/ : /^agree$/);
  }
}

const ODD_INTEGERS = Array.from({ length: 67 }, (_, i) => ((i * 37) % 101) * 2 - 99);
/** Their sums and products are exact in any order. */
const POWERS_OF_TWO = Array.from({ length: 67 }, (_, i) => [2, -0.5, 4, 0.25, -1][i % 5]!);

describe.each(["i32", "i64"])("reductions of %s become SIMD", (type) => {
  const ops = ["addi", "muli", "minsi", "maxsi", "minui", "maxui", "andi", "ori", "xori"];
  test.each([...ops, "addi muli maxsi"])("%s", async (names) => {
    const source = kernel(type, names.split(" "));
    expect(await loadsVectorsInLoop(source)).toBe(true);
    expectEnginesToAgree(source, type, ODD_INTEGERS);
  });
});

describe.each(["f32", "f64"])("reductions of %s become SIMD when they may be reordered", (type) => {
  test.each(["addf", "mulf", "minimumf", "maximumf", "minnumf", "maxnumf", "addf mulf"])("%s", async (names) => {
    const source = kernel(type, names.split(" "));
    expect(await loadsVectorsInLoop(source, true)).toBe(true);
    expectEnginesToAgree(source, type, POWERS_OF_TWO, true);
  });

  test("a sum of what the library computes", async () => {
    const source = kernel(type, ["addf"], { term: "math.exp" });
    expect(await loadsVectorsInLoop(source, true)).toBe(true);
    expectEnginesToAgree(source, type, POWERS_OF_TWO, true);
  });
});

test.each(["5 to 66", "%n to 67", "0 to min affine_map<(d0) -> (d0 * 2, 67)>(%n)"])("bounds of %s", async (bounds) => {
  const source = kernel("i32", ["addi"], { bounds });
  expect(await loadsVectorsInLoop(source)).toBe(true);
  expectEnginesToAgree(source, "i32", ODD_INTEGERS);
});

test("a float sum whose elements lie apart, as those of a column do", async () => {
  const source = kernel("f32", ["addf"], { bounds: "0 to %n step 3" });
  const { text } = await commands.emit({ source, to: "wat", reassociate: true });
  expect(text).toContain("f32x4.add");
  expectEnginesToAgree(source, "f32", POWERS_OF_TWO, true);
});

test("a float sum keeps its order unless its flags allow another", async () => {
  const source = kernel("f32", ["addf"]);
  // Each 1 is lost when it is added to the first element, but not when it is added to the other ones.
  const data = [2 ** 25, ...Array<number>(66).fill(1)];
  const reply = await handle({ command: "run", source, args: [{ dtype: "f32", shape: [67], data }, 0, 67] });
  expect(reply).toMatchObject({ returns: [2 ** 25] });
  expect(await loadsVectorsInLoop(source)).toBe(false);
  expect(await loadsVectorsInLoop(kernel("f32", ["addf"], { flags: "fastmath<reassoc>" }))).toBe(true);
});
