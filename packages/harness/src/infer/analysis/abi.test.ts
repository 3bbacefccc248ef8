import { expect, test } from "vitest";
import { commands, handle } from "../../../../engine/src/index.ts";

const run = (source, more = {}) => handle({ command: "run", engine: "interpreter", source, ...more });
const inputsOf = (source, more = {}) => commands.inputs({ source, ...more }).args;

const numba = (name) => `
define i32 @${name}(ptr %retptr, ptr %excinfo, ptr %arg.m.0, ptr %arg.m.1, i64 %arg.m.2, i64 %arg.m.3, ptr %arg.m.4,
    i64 %arg.m.5.0, i64 %arg.m.5.1, i64 %arg.m.6.0, i64 %arg.m.6.1) {
  %x = load double, ptr %arg.m.4
  store double %x, ptr %retptr
  ret i32 0
}`;
const EXTENTS = [null, null, null, null, null, null, null, 3, 5, null, null];

test.each([
  ["f", [3, 5], 8, [40, 8]],
  ["_Z1f5ArrayIdLi2E1F7mutableE", [5, 3], 8, [8, 24]],
  ["_Z1f5ArrayI10complex128Li2E1C7mutableE", [3, 5, 2], 16, [80, 16]],
])("the fields of the Numba array of %s agree", async (name, shape, itemSize, strides) => {
  const { inputs } = await run(numba(name), { args: EXTENTS });
  expect(inputs.args.slice(2)).toMatchObject(["null", "null", 15, itemSize, { dtype: "f64", shape }, 3, 5, ...strides]);
  expect(inputsOf(numba(name)).every(({ guess }) => guess.includes("Numba"))).toBe(true);
});

const LAST = `
define i16 @last(ptr align 2 %s.0, i64 %s.1, i32 %spare) {
  %i = sub i64 %s.1, 1
  %at = getelementptr i16, ptr %s.0, i64 %i
  %x = load i16, ptr %at
  ret i16 %x
}`;

test("a Rust slice is as long as its length, whichever of them is given", async () => {
  const first = LAST.replace("ptr %at", "ptr %s.0");
  expect((await run(first, { args: [null, 9, null] })).inputs.args[0]).toMatchObject({ dtype: "i16", shape: [9] });
  const data = { dtype: "i16", shape: [3], data: [4, 5, 6] };
  expect((await run(LAST, { args: [data, null, null] })).returns).toEqual([6]);
});

test("a read past the end of a slice is not given room", async () => {
  expect((await run(LAST.replace("%s.1, 1", "%s.1, 0"))).status).toBe("ub");
});

test("an integer that is never used says so", () => {
  expect(inputsOf(LAST)[2].guess).toBe("the function does not use it");
});

test("an XLA call frame is for workgroup 0", async () => {
  const source = `
define ptr @kernel(ptr %frame) {
  %tableAt = getelementptr i8, ptr %frame, i64 24
  %table = load ptr, ptr %tableAt
  %out = load ptr, ptr %table, !dereferenceable !0
  %groupAt = getelementptr i8, ptr %frame, i64 8
  %group = load ptr, ptr %groupAt
  %x = load i64, ptr %group
  %y = add i64 %x, 7
  store i64 %y, ptr %out
  ret ptr null
}
!0 = !{i64 8}`;
  expect((await run(source)).args[0].data[3].data[0].data.map(Number)).toEqual([7]);
  expect(inputsOf(source)[0].guess).toContain("XLA");
});

test("a slice may be the square of an integer beside it", async () => {
  const { inputs } = await run(`
define void @corner(ptr %m.0, i64 %m.1, i64 %n) {
  %count = mul i64 %n, %n
  %last = sub i64 %count, 1
  %at = getelementptr float, ptr %m.0, i64 %last
  store float 1.0, ptr %at
  ret void
}`);
  expect(inputs.args).toMatchObject([{ shape: [64] }, 64, 8]);
});

const DESCRIPTOR = "{ ptr, ptr, i64, [2 x i64], [2 x i64] }";
const lastOfMemref = (packing: string): string => `
define float @last(ptr %block, ptr %data, i64 %offset, i64 %rows, i64 %columns, i64 %down, i64 %across, i64 %n) {
  ${packing}
  %row = sub i64 %rows, 1
  %column = sub i64 %columns, 1
  %start = mul i64 %row, %down
  %step = mul i64 %column, %across
  %at = getelementptr float, ptr %data, i64 %offset
  %atRow = getelementptr float, ptr %at, i64 %start
  %atColumn = getelementptr float, ptr %atRow, i64 %step
  %x = load float, ptr %atColumn
  ret float %x
}`;

test.each([`%packed = insertvalue ${DESCRIPTOR} poison, ptr %block, 0`, ""])(
  "the fields of a lowered memref agree (%s)",
  async (packing) => {
    const source = lastOfMemref(packing);
    const { inputs } = await run(source, { args: [null, null, null, 3, 5, null, null, 9] });
    expect(inputs.args).toMatchObject(["null", { dtype: "f32", shape: [3, 5] }, 0, 3, 5, 5, 1, 9]);
    const data = { dtype: "f32", shape: [2, 2], data: [4, 5, 6, 7] };
    expect((await run(source, { args: [null, data, null, null, null, null, null, null] })).returns).toEqual([7]);
  },
);

const ECHO_LAST = `
declare i32 @puts(ptr)
define i32 @main(i32 %argc, ptr %argv, ptr %envp) {
  %end = getelementptr ptr, ptr %argv, i32 %argc
  %at = getelementptr ptr, ptr %end, i32 -1
  %last = load ptr, ptr %at
  call i32 @puts(ptr %last)
  %null = load ptr, ptr %end
  %variable = load ptr, ptr %envp
  %isEmpty = icmp eq ptr %null, %variable
  %result = select i1 %isEmpty, i32 %argc, i32 -1
  ret i32 %result
}`;

test("main gets a command line, which agrees with the part that is given", async () => {
  expect(await run(ECHO_LAST)).toMatchObject({ returns: [1], stdout: "a.out\n" });
  expect(await run(ECHO_LAST, { args: [3, null, null] })).toMatchObject({ returns: [3], stdout: "2\n" });
  const word = { dtype: "i8", shape: [2], data: [120, 0] };
  const argv = { dtype: "ptr", shape: [3], data: [word, word, "null"] };
  expect(await run(ECHO_LAST, { args: [null, argv, null] })).toMatchObject({ returns: [2], stdout: "x\n" });
});
