import { expect, test } from "vitest";
import { handle } from "../../../../engine/src/index.ts";
import { chooseEntryPoint } from "../../entry-point.ts";
import { inferInputs } from "../index.ts";

/** Reads `count` floats through the address `%at` of each `%i`. The load is on line 8. */
const reading = (params: string, count: number, address: string, before = "", after = ""): string => `
define void @f(${params}) {
entry: ${before}
  br label %body
body:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %at = getelementptr inbounds ${address}
  %x = load float, ptr %at
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, ${count}
  br i1 %more, label %body, label %done
done:
  ret void
}
${after}`;

const FLAT = "float, ptr %p, i64 %i";
const MATRIX = "[2 x [6 x float]], ptr %p, i64 0, i64 0, i64 %i";
const infer = (source: string) => inferInputs(chooseEntryPoint({ source }), {});

test.each([
  ["an attribute", reading("ptr dereferenceable(48) %p", 13, FLAT), "%p", [12]],
  ["an array type", reading("ptr %p", 13, MATRIX), "%p", [2, 6]],
  [
    "an array type at -O0",
    reading("ptr %q", 13, MATRIX, "%slot = alloca ptr  store ptr %q, ptr %slot  %p = load ptr, ptr %slot"),
    "%q",
    [2, 6],
  ],
  [
    "metadata",
    reading("ptr %table", 13, MATRIX, "%p = load ptr, ptr %table, !dereferenceable !0", "!0 = !{i64 48}"),
    "%table[0]",
    [2, 6],
  ],
  ["a global's type", reading("", 13, "float, ptr @g, i64 %i", "", "@g = external global [12 x float]"), "@g", [12]],
])("one element past what %s declares is one more element, and a warning", async (_, source, name, shape) => {
  const reply = await handle({ command: "run", source });
  expect(reply).toMatchObject({ status: "ok", diagnostics: [{ severity: "warning", line: 8 }] });
  expect(reply.diagnostics[0]!.message).toContain(`offset 48 goes past the 48 bytes that are declared for '${name}'`);
  const { inputs, declaredShapes } = infer(source);
  expect(JSON.stringify(inputs)).toContain(`"dtype":"f32","shape":[13]`);
  expect([...declaredShapes]).toEqual([[name, shape]]);
});

test.each([
  ["a size that is kept to", reading("ptr dereferenceable(48) %p", 12, MATRIX)],
  ["a reference to a number", reading("ptr dereferenceable(4) %p", 13, FLAT)],
  ["a reference to an object", reading("ptr nonnull dereferenceable(16) %p", 13, FLAT)],
  ["a step of four bytes", reading("ptr %p", 13, "[4 x i8], ptr %p, i64 %i")],
  ["an array of no length", reading("ptr %p", 13, "[0 x float], ptr %p, i64 0, i64 %i")],
  ["an array of one", reading("ptr %p", 13, "[1 x float], ptr %p, i64 0, i64 %i")],
  ["rows", reading("ptr %p", 13, "[4 x float], ptr %p, i64 %i, i64 1")],
  ["a later row", reading("ptr %q", 12, MATRIX, "%p = getelementptr i8, ptr %q, i64 48")],
  ["a flexible member", reading("", 13, "float, ptr @g, i64 %i", "", "@g = external global { float, [0 x float] }")],
])("%s is no overrun", (_, source) => {
  const { warnings, declaredShapes } = infer(source);
  expect([warnings, declaredShapes.size]).toEqual([[], 0]);
});

test("a read before a declared array is a warning too", () => {
  const source = reading("ptr dereferenceable(48) %q", 12, FLAT, "%p = getelementptr float, ptr %q, i64 -1");
  expect(infer(source).warnings).toMatchObject([{ message: expect.stringContaining("offset -4 goes before") }]);
});
