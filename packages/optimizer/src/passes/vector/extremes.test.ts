import { expect, test } from "vitest";
import { optimized } from "../../../test/harness.ts";

const VALUES = ["0.0", "-0.0", "-1.0", "2.0", "0xFFF0000000000000", "0x7FF8000000000000"];

/** Each argument picks an operand's lanes from the values, and the result shows the sign of a zero and any NaN. */
function chain(op: string, type: string, length: number): string {
  const [vector, bits] = [`<2 x ${type}>`, type === "float" ? "i32" : "i64"];
  const names = Array.from({ length }, (_, index) => index);
  const steps = names.map(
    (index) => `
      %at${index} = getelementptr ${type}, ptr @values, i32 %i${index}
      %x${index} = load ${vector}, ptr %at${index}, align 4
      %m${index} = ${index === 0 ? `bitcast ${vector} %x0 to ${vector}` : `call ${vector} @llvm.${op}(${vector} %m${index - 1}, ${vector} %x${index})`}`,
  );
  return `@values = global [7 x ${type}] [${[...VALUES, "0.0"].map((value) => `${type} ${value}`).join(", ")}]
    define ${bits} @f(${names.map((index) => `i32 %i${index}`).join(", ")}) {
      ${steps.join("")}
      %lane = extractelement ${vector} %m${length - 1}, i32 0
      %nan = fcmp uno ${type} %lane, 0.0
      %bits = bitcast ${type} %lane to ${bits}
      %result = select i1 %nan, ${bits} 1, ${bits} %bits
      ret ${bits} %result
    }`;
}

test.each([
  ["maximum", "float", 4],
  ["maximum", "double", 5],
  ["minimum", "float", 5],
  ["minimum", "double", 4],
])("a chain of %s on %s, of %i, keeps NaNs and signed zeros", (op, type, length) => {
  const result = optimized(chain(op, type, length), ["expand-extremes", "dce"]);
  expect(result.text).not.toContain(op);
  const runs = VALUES.flatMap((_, usual) =>
    VALUES.flatMap((__, odd) =>
      [0, 1, length - 1].map((place) => Array.from({ length }, (___, at) => (at === place ? odd : usual))),
    ),
  );
  result.expectSameOn(...runs);
  result.expectSameInWasmOn(runs[3]!, runs[17]!, runs[18]!);
});
