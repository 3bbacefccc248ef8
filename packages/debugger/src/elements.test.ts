import type { Tensor } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { backward, Debugger, forward } from "../test/debugger.ts";

test("elements of strided and of returned memrefs are found by their indices", () => {
  const source = `func.func @f(%in: memref<2x3xf32, strided<[1, 4], offset: 2>>) -> memref<2x3xf32> {
    %out = memref.alloc() : memref<2x3xf32>
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 3 {
        %x = affine.load %in[%i, %j] : memref<2x3xf32, strided<[1, 4], offset: 2>>
        affine.store %x, %out[%i, %j] : memref<2x3xf32>
      }
    }
    return %out : memref<2x3xf32>
  }`;
  const run = new Debugger({ source }).move({ kind: "writer", tensor: "result", index: 4, isFromEnd: true });
  expect(run.moment.remark).toBe("result[1, 1] was written at line 6, in iteration 2");
  expect(run.move(backward("step")).moment.touches).toEqual([{ tensor: "%in", isWrite: false, indices: [4] }]);
});

test("a returned memref fills in from the step that allocates it", () => {
  const source = `func.func @f(%x: i32) -> (memref<3xi32>, i32) {
    %out = memref.alloc() : memref<3xi32>
    affine.for %i = 0 to 3 {
      affine.store %x, %out[%i] : memref<3xi32>
    }
    return %out, %x : memref<3xi32>, i32
  }`;
  const run = new Debugger({ source, args: [7] });
  const results = () => run.moment.tensors.filter(({ role }) => role === "result");
  expect(results()).toEqual([]);
  expect(run.move(forward("step")).moment.tensors[0]).toMatchObject({ role: "result", shape: [3] });
  const { name } = results()[0]!;
  run.runTo(4).runTo(4).move(forward("step"));
  expect(run.elements(name).slice(0, 2)).toEqual([7, 7]);
  expect(Array.from((results()[0] as Tensor).marks!, Boolean)).toEqual([false, false, true]);
  expect(run.moment.touches).toEqual([{ tensor: name, isWrite: true, indices: [1] }]);
  expect(run.move({ kind: "end" }).elements(name)).toEqual([7, 7, 7]);
  expect(results()).toHaveLength(2);
});

test("a copy touches all of its elements", () => {
  const source = `define void @f(ptr %p) {
    %q = getelementptr i8, ptr %p, i64 8
    call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 6, i1 false)
    ret void
  }`;
  const run = new Debugger({ source, args: [{ dtype: "i32", shape: [2, 2] }] }).runTo(4);
  expect(run.moment.touches).toEqual([
    { tensor: "%p", isWrite: false, indices: [0, 1] },
    { tensor: "%p", isWrite: true, indices: [2, 3] },
  ]);
});

test("an element of a returned heap block leads to its store", () => {
  const source = `define ptr @f() {
    %block = call ptr @malloc(i64 8)
    %second = getelementptr float, ptr %block, i64 1
    store float 2.0, ptr %second
    store float 1.0, ptr %block
    ret ptr %block
  }
  declare ptr @malloc(i64)`;
  const run = new Debugger({ source }).move({ kind: "writer", tensor: "heap block 1", index: 1, isFromEnd: true });
  expect(run.moment.remark).toBe("heap block 1[1] was written at line 4");
});

test("a buffer that the run will change is an output from the first step", () => {
  const source = "define void @f(ptr %from, ptr %to) { %v = load i8, ptr %from\n store i8 %v, ptr %to\n ret void }";
  const args = [7, 0].map((value) => ({ dtype: "i8", shape: [2], data: [value, value] }));
  const roles = new Debugger({ source, args }).moment.tensors.map(({ name, role }) => [name, role]);
  expect(Object.fromEntries(roles)).toEqual({ "%from": "input", "%to": "output" });
});
