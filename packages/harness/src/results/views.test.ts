import { expect, test } from "vitest";
import { commands, handle } from "../../../engine/src/index.ts";

const LIST = `
@name = constant [2 x i8] c"a\\00"
declare ptr @malloc(i64)
define void @f(ptr sret([32 x i8]) %out) {
  %list = alloca { ptr, ptr, i64, ptr }
  %block = call ptr @malloc(i64 8)
  store <2 x float> <float 1.5, float -2.0>, ptr %block
  %end = getelementptr i8, ptr %block, i64 8
  %with.begin = insertvalue { ptr, ptr, i64, ptr } { ptr null, ptr null, i64 2, ptr LAST }, ptr %block, 0
  %whole = insertvalue { ptr, ptr, i64, ptr } %with.begin, ptr %end, 1
  store { ptr, ptr, i64, ptr } %whole, ptr %list
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %list, i64 32, i1 false)
  ret void
}`;

test.each(["wasm", "interpreter"])("a heap block that a result points to is a tensor, on %s", (engine) => {
  const { values } = commands.viewRun({ source: LIST.replace("LAST", "null"), engine });
  expect(values).toMatchObject([
    { name: "%out", text: "[heap block 1, heap block 1 + 8 bytes, 2, null]" },
    { name: "heap block 1", role: "output", dtype: "f32", elements: Float32Array.of(1.5, -2) },
  ]);
});

test("a reply lists a heap block as the type that the code stores", async () => {
  const { args } = await handle({ command: "run", source: LIST.replace("LAST", "null") });
  expect(args[0].data[0]).toEqual({ dtype: "f32", shape: [2], data: [1.5, -2], offset: 0 });
});

test("the engines agree although their addresses differ", () => {
  const chain = `declare ptr @malloc(i64)
define ptr @f() {
  %node = call ptr @malloc(i64 8)
  store ptr %node, ptr %node
  ret ptr %node
}`;
  for (const source of [chain, LIST.replace("LAST", "@name")]) {
    expect(commands.viewRun({ source }).crossCheck.verdict).toBe("agree");
  }
});

test.each(["wasm", "interpreter"])("the block of a lowered memref is shown in its shape, on %s", (engine) => {
  const descriptor = "{ ptr, ptr, i64, [2 x i64], [2 x i64] }";
  const source = `declare ptr @malloc(i64)
define ${descriptor} @f() {
  %block = call ptr @malloc(i64 32)
  store <5 x float> <float 0.0, float 1.0, float 2.0, float 3.0, float 4.0>, ptr %block, align 4
  %r = insertvalue ${descriptor} { ptr null, ptr null, i64 1, [2 x i64] [i64 2, i64 2], [2 x i64] [i64 1, i64 2] }, ptr %block, 1
  ret ${descriptor} %r
}`;
  const { values } = commands.viewRun({ source, engine });
  expect(values[1]).toMatchObject({ dtype: "f32", shape: [2, 2], elements: Float32Array.of(1, 3, 2, 4) });
});

test("a length beside a pointer stays a number, though it equals an address", async () => {
  const lengths = [64, 128, 256, 512, 1024, 4096];
  const stores = lengths.map((length, index) => {
    return `%at${index} = getelementptr ptr, ptr %table, i64 ${index}\n store i64 ${length}, ptr %at${index}`;
  });
  const source = `define void @f(ptr %table) {\n${stores.join("\n")}\n ret void\n}`;
  const request = { source, engine: "interpreter", args: [{ dtype: "ptr", shape: [lengths.length] }] };
  expect((await handle({ command: "run", ...request })).args[0].data).toEqual(lengths);
  expect(commands.viewRun(request).values[0].text).toBe(`[${lengths.join(", ")}]`);
});
