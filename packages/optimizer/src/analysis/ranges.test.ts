import { signedValue, type Value } from "@phiddle/ir";
import fc from "fast-check";
import { expect, test } from "vitest";
import { optimized } from "../../test/harness.ts";
import { rangeOfAll } from "./ranges.ts";

const OPS = ["add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "smin", "smax", "umin", "umax", "abs"];
const BYTES = [0, 1, 85, 127, 128, 255];

const step = fc.tuple(
  fc.constantFrom(...OPS),
  fc.constantFrom("%x", "%y", "0", "3", "15", "255", "-1", "-128", "32767", "-32768"),
  fc.nat(15),
);

function lineOf(type: string, last: string, [op, operand, count]: [string, string, number]): string {
  if (op === "abs") return `call ${type} @llvm.abs(${type} ${last}, i1 false)`;
  if (/min|max/.test(op)) return `call ${type} @llvm.${op}(${type} ${last}, ${type} ${operand})`;
  return `${op} ${type} ${last}, ${op.includes("sh") ? count : operand}`;
}

function returnedBy(text: string, passes: readonly string[]): Value {
  return optimized(text, passes).module.functions.get("f")!.entry.terminator.operand(0);
}

test("a range holds what the arithmetic gives", () => {
  const types = fc.constantFrom("i16", "i32", "i64");
  const property = fc.property(types, fc.array(step, { minLength: 1, maxLength: 4 }), (type, steps) => {
    const lines = steps.map((each, at) => `%v${at + 1} = ${lineOf(type, at === 0 ? "%x" : `%v${at}`, each)}`);
    const textOn = (a: string | number, b: string | number): string => `define ${type} @f(i8 %a, i8 %b) {
      %x = zext i8 ${a} to ${type}
      %y = sext i8 ${b} to ${type}
      ${lines.join("\n")}
      ret ${type} %v${steps.length}
    }`;
    const { least, most } = rangeOfAll([returnedBy(textOn("%a", "%b"), [])]);
    for (const [a, b] of BYTES.flatMap((byte) => [127, 128].map((other) => [byte, other] as const))) {
      const folded = returnedBy(textOn(a, b), ["instcombine"]);
      const result = folded.kind === "int" ? Number(signedValue(folded)) : NaN;
      expect(result).toBeGreaterThanOrEqual(least);
      expect(result).toBeLessThanOrEqual(most);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
