import { isBuffer, type JsonValue } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { handle } from "../../../../engine/src/index.ts";
import { chooseEntryPoint } from "../../entry-point.ts";
import { inferInputs } from "../index.ts";

const floats = (...shape: number[]): JsonValue => ({ dtype: "f32", shape, fill: { kind: "constant", value: 1 } });

/** The integers and the buffers' shapes, and the warnings. Nothing runs at the real size. */
function infer(source: string, ...args: (JsonValue | null)[]) {
  const { inputs, warnings } = inferInputs(chooseEntryPoint({ source }), { args });
  const sizes = inputs.args.map((value) => (isBuffer(value) ? value.shape : value));
  return { sizes, warnings: warnings.map(({ message }) => message) };
}

/** A nest of loops, each `%counter` below a bound, the outermost first. */
function nest(params: string, bounds: Record<string, string>, body: string, before = ""): string {
  const loops = Object.entries(bounds).reduceRight(
    (inner, [i, bound]) => `
  br label %${i}.start
${i}.start:
  br label %${i}.test
${i}.test:
  %${i} = phi i64 [ 0, %${i}.start ], [ %${i}.next, %${i}.latch ]
  %${i}.more = icmp slt i64 %${i}, ${bound}
  br i1 %${i}.more, label %${i}.body, label %${i}.done
${i}.body:
  ${inner}
  br label %${i}.latch
${i}.latch:
  %${i}.next = add i64 %${i}, 1
  br label %${i}.test
${i}.done:`,
    body,
  );
  return `define void @f(${params}) {\n${before}\n${loops}\n  ret void\n}`;
}

/** Gives `%x.at`, the address of `%x[row * stride + column]`. */
const at = (x: string, row: string, stride: string, column: string): string => `
  %${x}.row = mul i64 ${row}, ${stride}
  %${x}.index = add i64 %${x}.row, ${column}
  %${x}.at = getelementptr float, ptr %${x}, i64 %${x}.index`;
const read = (x: string, ...place: [string, string, string]): string =>
  `${at(x, ...place)}\n  %${x}.value = load float, ptr %${x}.at`;
const write = (x: string, ...place: [string, string, string]): string =>
  `${at(x, ...place)}\n  store float 1.0, ptr %${x}.at`;
const flat = (index: string): [string, string, string] => ["0", "0", index];

const COPY = nest("ptr %x, ptr %y, i64 %n", { i: "%n" }, read("x", ...flat("%i")) + write("y", ...flat("%i")));

test.each([[[0]], [[1]], [[100]], [[3, 4]], [[1_000_003]]])("a length covers a buffer of shape %j", (shape) => {
  const count = shape.reduce((a, b) => a * b);
  const { sizes, warnings } = infer(COPY, floats(...shape), null, null);
  expect([sizes[2], warnings]).toEqual([count, []]);
  if (count > 0) expect(sizes[1]).toEqual([count]);
});

test("a run on a large buffer fills the whole of the inferred one", async () => {
  const reply = await handle({ command: "run", source: COPY, args: [floats(40_000), null, null] });
  expect(reply).toMatchObject({ status: "ok", diagnostics: [], args: [{}, { data: Array(40_000).fill(1) }, 40_000] });
});

test.each([
  ["i64 %rows, i64 %columns", [30, 700]],
  ["i64 %columns, i64 %rows", [700, 30]],
])("rows and columns follow the shape, as %s", (integers, expected) => {
  const body = read("a", "%i", "%columns", "%j") + write("b", "%j", "%rows", "%i");
  const source = nest(`ptr %a, ptr %b, ${integers}`, { i: "%rows", j: "%columns" }, body);
  expect(infer(source, floats(30, 700), null, null, null)).toEqual({
    sizes: [[30, 700], [700, 30], ...expected],
    warnings: [],
  });
});

const GEMM = nest(
  "i64 %m, i64 %n, i64 %k, ptr %a, i64 %lda, ptr %b, i64 %ldb, ptr %c, i64 %ldc",
  { i: "%m", j: "%n", p: "%k" },
  read("a", "%i", "%lda", "%p") + read("b", "%p", "%ldb", "%j") + write("c", "%i", "%ldc", "%j"),
);

test.each([
  [3, 5, 4],
  [9, 6, 11],
  [1000, 1000, 1000],
  [600, 700, 2000],
])("a product of %i, %i and %i gets its sizes, its leading dimensions and its output", (m, n, k) => {
  const { sizes, warnings } = infer(GEMM, null, null, null, floats(m, k), null, floats(k, n), null, null, null);
  expect([sizes, warnings]).toEqual([[m, n, k, [m, k], k, [k, n], n, [m, n], n], []]);
});

test("flat matrices are factored by each other's lengths", () => {
  const { sizes } = infer(GEMM, null, null, null, floats(600), null, floats(1500), null, floats(1000), null);
  expect(sizes).toEqual([20, 50, 30, [600], 30, [1500], 50, [1000], 50]);
});

test("buffers follow given sizes that no trial could run to the end", () => {
  const { sizes } = infer(GEMM, 600, 700, 800, null, 1000, null, 700, null, 700);
  expect([sizes[3], sizes[5], sizes[7]]).toEqual([[599 * 1000 + 800], [800, 700], [600, 700]]);
});

test("a count of bytes, and a count of blocks", () => {
  const clear =
    "define void @f(ptr %x, i64 %n) {\n call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 %n, i1 false)\n ret void\n}";
  expect(infer(clear, floats(25), null).sizes[1]).toBe(100);
  const blocks = nest(
    "ptr %x, ptr %y, i64 %n",
    { i: "%n", j: "100" },
    read("x", "%i", "100", "%j") + write("y", ...flat("%i")),
  );
  expect(infer(blocks, floats(1_000_000), null, null).sizes).toEqual([[1_000_000], [10_000], 10_000]);
});

test("an extent that is rounded up is right at a large size", () => {
  const body = `${read("x", ...flat("%i"))}\n  %eighth = udiv i64 %i, 8${write("y", ...flat("%eighth"))}`;
  const source = nest("ptr %x, ptr %y, i64 %n", { i: "%n" }, body);
  expect(infer(source, floats(1_000_001), null, null).sizes[1]).toEqual([125_001]);
});

test("a sliding window leaves room for its taps", () => {
  const body = read("x", "%i", "1", "%j") + read("w", ...flat("%j")) + write("y", ...flat("%i"));
  const source = nest("ptr %x, ptr %w, ptr %y, i64 %n, i64 %taps", { i: "%n", j: "%taps" }, body);
  expect(infer(source, floats(50_000), floats(31), null, null, null).sizes.slice(2)).toEqual([[49_970], 49_970, 31]);
});

test("a histogram is as long as the real data needs, though that shows only at its end", () => {
  const body = `${read("x", ...flat("%i"))}\n  %bin = fptosi float %x.value to i64${write("y", ...flat("%bin"))}`;
  const ramp = { dtype: "f32", shape: [65_536], fill: { kind: "ramp", start: 0, step: 1 / 64 } } as const;
  expect(infer(nest("ptr %x, ptr %y, i64 %n", { i: "%n" }, body), ramp, null, null).sizes[1]).toEqual([1024]);
});

test("an open Rust slice is as long as the run needs", () => {
  const source = COPY.replace("ptr %x, ptr %y, i64 %n", "ptr %x.0, i64 %x.1, ptr %y.0, i64 %y.1")
    .replace("%i, %n", "%i, %y.1")
    .replace(/ptr %([xy]),/g, "ptr %$1.0,");
  expect(infer(source, floats(20, 500), null, null, null).sizes).toEqual([[20, 500], 10_000, [10_000], 10_000]);
});

test.each([
  ["%s.1", 25],
  ["%quarter", 100],
])("a given Rust slice that is subscripted in fours up to %s has the length that covers it", (bound, length) => {
  const body = "%at = getelementptr [4 x float], ptr %s.0, i64 %i\n %x = load <4 x float>, ptr %at, align 4";
  const source = nest("ptr %s.0, i64 %s.1", { i: bound }, body, "%quarter = udiv i64 %s.1, 4");
  expect(infer(source, floats(100), null)).toEqual({ sizes: [[100], length], warnings: [] });
});

test.each([
  ["matmul", [300, 400], [400, 500], [300, 500]],
  ["conv_2d", [20, 30], [3, 5], [18, 26]],
  ["conv_2d", [1000, 900], [5, 5], [996, 896]],
])("the output of linalg.%s follows %j and %j", (op, a, b, c) => {
  const type = "memref<?x?xf32>";
  const source = `func.func @f(%a: ${type}, %b: ${type}, %c: ${type}) {
    linalg.${op} ins(%a, %b : ${type}, ${type}) outs(%c : ${type})
    return
  }`;
  expect(infer(source, floats(...a), floats(...b), null)).toEqual({ sizes: [a, b, c], warnings: [] });
});

test("a part that is left untouched gets a warning", () => {
  expect(infer(COPY, floats(100), floats(70), null).warnings).toEqual([
    "Phiddle inferred %n = 70, which leaves 30 of the 100 elements of '%x' untouched",
  ]);
});

test("sizes that fit equally get a warning", () => {
  const source = nest("ptr %a, i64 %m, i64 %n", { i: "%m", j: "%n" }, read("a", "%i", "%n", "%j"));
  const { sizes, warnings } = infer(source, floats(35), null, null);
  expect(Number(sizes[1]) * Number(sizes[2])).toBe(35);
  expect(warnings).toEqual([expect.stringContaining("fits the given buffers as well")]);
});

test("a loop that runs one too far gets a warning", () => {
  const { sizes, warnings } = infer(COPY.replace("icmp slt", "icmp sle"), floats(100), null, null);
  expect([sizes[2], warnings]).toEqual([99, ["Phiddle inferred %n = 99, as with 100 the run would fault"]]);
});

test.each([
  ["%gap = sub i64 %i, 7\n %q = udiv i64 1, %gap", "ub"],
  ["%q = udiv i64 1, %i", "ub"],
  ['call void asm "nop", ""()', "unsupported"],
])("a short length does not hide '%s' from a given buffer", async (fault, status) => {
  const source = nest("ptr %x, i64 %n", { i: "%n" }, `${read("x", ...flat("%i"))}\n  ${fault}`);
  const reply = await handle({ command: "run", engine: "interpreter", source, args: [floats(100), null] });
  expect(reply).toMatchObject({ status, inputs: { args: [{}, 100] } });
});
