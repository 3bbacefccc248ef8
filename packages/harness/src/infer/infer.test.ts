import { expect, test } from "vitest";
import { commands, handle } from "../../../engine/src/index.ts";

const run = (source, more = {}) => handle({ command: "run", engine: "interpreter", source, ...more });

/** Runs `body` for each `%i` below `%n`. */
const loop = (params, body, before = "") => `
define void @f(${params}) {
entry:
  ${before}
  br label %test
test:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %body, label %done
body:
  ${body}
  %next = add i64 %i, 1
  br label %test
done:
  ret void
}`;

const WIDEN = loop(
  "ptr %in, ptr %out, i64 %n",
  `%from = getelementptr i16, ptr %in, i64 %i
  %x = load i16, ptr %from
  %y = sitofp i16 %x to double
  %to = getelementptr double, ptr %out, i64 %i
  store double %y, ptr %to`,
);

test("buffers get the types and lengths that the run uses, and the inputs repeat it", async () => {
  const reply = await run(WIDEN);
  expect(reply.inputs.args).toMatchObject([{ dtype: "i16", shape: [32] }, { dtype: "f64", shape: [32] }, 32]);
  expect(reply.args[1].data).toEqual(reply.args[0].data);
  expect(new Set(reply.args[0].data).size).toBeGreaterThan(10);
  expect((await run(WIDEN, reply.inputs)).args).toEqual(reply.args);
});

test("buffers grow to a given length, and a length shrinks to a given buffer", async () => {
  expect((await run(WIDEN, { args: [null, null, 5000] })).args[1].shape).toEqual([5000]);
  const fitted = await run(WIDEN, { args: [{ dtype: "i16", shape: [10] }, null, null] });
  expect([fitted.status, fitted.args[2]]).toEqual(["ok", 10]);
});

test("a pointer table gets a buffer for each slot, shaped by the text", async () => {
  const reply = await run(`
define void @f(i8** %table, i8* %unused) {
  %second = getelementptr i8*, i8** %table, i64 1
  %rawMatrix = load i8*, i8** %table
  %rawScale = load i8*, i8** %second
  %matrix = bitcast i8* %rawMatrix to [3 x [5 x float]]*
  %scale = bitcast i8* %rawScale to float*
  %at = getelementptr [3 x [5 x float]], [3 x [5 x float]]* %matrix, i64 0, i64 1, i64 2
  %x = load float, float* %scale
  store float %x, float* %at
  ret void
}`);
  const [table, unused] = reply.args;
  expect(table.data).toMatchObject([
    { dtype: "f32", shape: [3, 5] },
    { dtype: "f32", data: [2] },
  ]);
  expect([table.data[0].data[7], unused]).toEqual([2, "null"]);
});

test("indices that are read from memory stay within their table", async () => {
  const body = `%from = getelementptr i32, ptr %indices, i64 %i
  %index = load i32, ptr %from
  %at = getelementptr [4 x i8], ptr @table, i64 0, i32 %index
  %x = load i8, ptr %at`;
  const reply = await run(`@table = external constant [4 x i8]\n${loop("ptr %indices, i64 %n", body)}`);
  expect(reply.globals.table.shape).toEqual([4]);
  expect(reply.args[0].data.every((index) => index >= 0 && index < 4)).toBe(true);
});

test("a struct's length field is filled in", async () => {
  const before =
    "%data = load ptr, ptr %span\n %field = getelementptr ptr, ptr %span, i64 1\n %n = load i64, ptr %field";
  const reply = await run(
    loop("ptr %span", "%to = getelementptr i64, ptr %data, i64 %i\n store i64 %i, ptr %to", before),
  );
  expect(reply.args[0].data).toMatchObject([{ dtype: "i64", shape: [32] }, 32]);
});

test("a pointer that is read from behind gets room before it", async () => {
  const reply = await run(
    "define i32 @f(ptr %end) {\n %p = getelementptr i32, ptr %end, i64 -2\n %x = load i32, ptr %p\n ret i32 %x\n}",
  );
  const { data, offset } = reply.args[0];
  expect(reply.returns).toEqual([data[offset / 4 - 2]]);
  expect([data.length, offset]).toEqual([8, 16]);
});

test("a bug in a loop is not hidden by a length of zero, and the note names the guesses", async () => {
  const body = "%gap = sub i64 %i, 1\n %x = udiv i64 1, %gap";
  const reply = await run(loop("i64 %count", body, "%n = mul i64 %count, 2"));
  expect(reply.status).toBe("ub");
  expect(reply.diagnostics.at(-1).message).toContain("Phiddle inferred %count");
});

test("only what was inferred has a reason", () => {
  const { args } = commands.inputs({ source: WIDEN, args: [null, null, 4] });
  expect(args.map(({ guess }) => guess)).toEqual([
    "a trial run read 8 bytes as i16",
    "a trial run wrote 32 bytes as f64",
    undefined,
  ]);
});

test("each row of a table of row pointers gets data of its own", async () => {
  const body =
    "%slot = getelementptr ptr, ptr %rows, i64 %i\n %row = load ptr, ptr %slot\n %x = load <4 x float>, ptr %row";
  const { status, args } = await run(loop("ptr %rows, i64 %n", body), { args: [null, 70] });
  expect([status, args[0].shape, args[0].data[69].shape]).toEqual(["ok", [70], [4]]);
  expect(args[0].data[69].data).not.toEqual(args[0].data[68].data);
});

test("a buffer grows to what a reference to its elements claims", async () => {
  const element = `define dereferenceable(12) ptr @element(ptr %base, i64 %i) {
  %at = getelementptr inbounds [3 x float], ptr %base, i64 %i
  ret ptr %at
}`;
  const body = "%at = call dereferenceable(12) ptr @element(ptr %points, i64 %i)\n %x = load float, ptr %at";
  const { status, args } = await run(`${loop("ptr %points, i64 %n", body)}\n${element}`, { args: [null, 500] });
  expect([status, args[0].shape]).toEqual(["ok", [1500]]);
});

test("a struct's float beside a pointer is not left at zero", async () => {
  const { returns } = await run(`
define float @f(ptr %scaled) {
  %data = load ptr, ptr %scaled
  %field = getelementptr i8, ptr %scaled, i64 12
  %factor = load float, ptr %field
  store float %factor, ptr %data
  ret float %factor
}`);
  expect(returns).toEqual([2]);
});

test.each([
  ["%x = sdiv i64 1, 0", "ub"],
  ['call void asm "nop", ""()', "unsupported"],
])("a length of zero does not hide '%s' in a loop's first turn", async (body, status) => {
  expect(await run(loop("ptr %p, i64 %n", body))).toMatchObject({ status });
});

test.each([
  ["call void %p()", "%p()"],
  [
    "%table = load ptr, ptr %p\n %method = load ptr, ptr %table\n %r = call i8 %method(i64 %i)",
    "%p[0][0](i64 0) returns 1",
  ],
])("a pointer that is called, as by '%s', gets a stub", async (body, line) => {
  const { status, stdout } = await run(loop("ptr %p, i64 %n", body), { engine: undefined });
  expect([status, stdout.split("\n")[0]]).toEqual(["ok", line]);
});

test.each([
  ["store double 0.0, ptr %to", "zeros"],
  ["call void @llvm.memset.p0.i64(ptr %to, i8 0, i64 8, i1 false)", "zeros"],
  ["store float 0.0, ptr %to", "random"],
])("a sum that begins with '%s' starts from %s", async (clear, start) => {
  const body = `%to = getelementptr double, ptr %out, i64 %i
  ${clear}
  %x = load double, ptr %to
  %y = fadd double %x, 1.0
  store double %y, ptr %to`;
  const { inputs } = await run(loop("ptr %out, i64 %n", body));
  expect([inputs.args[0].dtype, inputs.args[0].fill?.kind ?? "zeros"]).toEqual(["f64", start]);
});

test("a struct that is passed by value gets its numbers and its buffers", async () => {
  const before = `%data = load ptr, ptr %span
  %field = getelementptr i8, ptr %span, i64 8
  %n = load i64, ptr %field`;
  const body = "%to = getelementptr i16, ptr %data, i64 %i\n store i16 7, ptr %to";
  const { status, inputs } = await run(loop("ptr byval({ ptr, i64, i64 }) %span", body, before));
  expect([status, inputs.args[0].data]).toEqual(["ok", [{ dtype: "i16", shape: [32] }, 32, 32]]);

  const { returns } = await run(`
define double @f(ptr byval({ i32, double }) %pair) {
  %field = getelementptr i8, ptr %pair, i64 8
  %x = load double, ptr %field
  %y = call double @llvm.fabs.f64(double %x)
  ret double %y
}`);
  expect(returns[0]).toBeGreaterThan(1e-3);
  expect(returns[0]).toBeLessThanOrEqual(1);
});
