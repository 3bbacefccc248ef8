import type { BufferValue, JsonValue, RunOptions } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { run } from "../../run/reply.ts";

function infer(source: string, args?: RunOptions["args"]): readonly JsonValue[] {
  const reply = run({ source, args, engine: "interpreter" });
  expect(reply.diagnostics).toEqual([]);
  return reply.inputs!.args;
}

const GATHER = `func.func @f(%table: memref<5xf32>, %at: memref<?xindex>, %out: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %at, %c0 : memref<?xindex>
  affine.for %i = 0 to %n {
    %j = affine.load %at[%i] : memref<?xindex>
    %x = memref.load %table[%j] : memref<5xf32>
    affine.store %x, %out[%i] : memref<?xf32>
  }
  return
}`;

test("index data is in range, and what is only written starts as zeros", () => {
  const [table, at, out] = infer(GATHER);
  expect(table).toMatchObject({ dtype: "f32", shape: [5], fill: { kind: "random" } });
  expect(at).toMatchObject({ dtype: "index", fill: { low: 0, high: 4 } });
  expect(out).toEqual({ dtype: "f32", shape: [5] });
});

test("dynamic sizes follow an argument that was given", () => {
  expect(infer(GATHER, [null, { dtype: "index", shape: [100] }, null])[2]).toMatchObject({ shape: [100] });
});

test("subscripts are within their memref", () => {
  const source = `func.func @f(%A: memref<?x?xf32, strided<[4, 1]>>, %i: index, %j: index) -> f32 {
    %x = memref.load %A[%i, %j] : memref<?x?xf32, strided<[4, 1]>>
    return %x : f32
  }`;
  expect(infer(source)).toMatchObject([{ shape: [8, 4] }, 3, 2]);
});

test("a dynamic size covers a constant bound", () => {
  const source = `func.func @f(%A: memref<?xf32>, %x: f32) {
    affine.for %i = 0 to 300 {
      affine.store %x, %A[%i] : memref<?xf32>
    }
    return
  }`;
  expect(infer(source)[0]).toMatchObject({ shape: [300] });
});

test("one memref may be larger than the others", () => {
  const source = `func.func @f(%in: memref<?xf32>, %out: memref<?xf32>) {
    %c0 = arith.constant 0 : index
    %n = memref.dim %out, %c0 : memref<?xf32>
    affine.for %i = 0 to %n {
      %x = affine.load %in[2 * %i + 1] : memref<?xf32>
      affine.store %x, %out[%i] : memref<?xf32>
    }
    return
  }`;
  expect((infer(source) as BufferValue[]).map(({ shape }) => shape)).toEqual([[64], [8]]);
});

test("the input of a dynamic 3-D convolution grows to hold its windows, and all else stays small", () => {
  const type = "tensor<?x?x?x?x?xf32>";
  const source = `func.func @f(%x: ${type}, %w: ${type}, %y: ${type}) -> ${type} {
    %r = linalg.conv_3d_ndhwc_dhwcf {strides = dense<2> : tensor<3xi64>}
      ins(%x, %w : ${type}, ${type}) outs(%y : ${type}) -> ${type}
    return %r : ${type}
  }`;
  const sizes = (infer(source) as BufferValue[]).flatMap(({ shape }) => shape);
  expect([Math.min(...sizes) > 1, Math.max(...sizes) < 16]).toEqual([true, true]);
});

test("a subscript is in bounds although its tensor is too large for many trials", () => {
  const source = `func.func @f(%t: tensor<1024x2048xf64>, %i: index) -> f64 {
    %x = tensor.extract %t[%i, %i] : tensor<1024x2048xf64>
    return %x : f64
  }`;
  expect(infer(source)[1]).toBeLessThan(1024);
});

test("a dimension grows to hold a window that is only loops", () => {
  const type = "memref<?x?x?xf32>";
  const source = `func.func @f(%in: ${type}, %out: ${type}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %batch = memref.dim %in, %c0 : ${type}
    %width = memref.dim %out, %c1 : ${type}
    affine.for %n = 0 to %batch {
      affine.for %w = 0 to %width {
        %x = affine.load %in[%n, 2 * %w + 2, 0] : ${type}
        affine.store %x, %out[%n, %w, 0] : ${type}
      }
    }
    return
  }`;
  expect(infer(source)).toMatchObject([{ shape: [3, 7, 3] }, { shape: [3, 3, 3] }]);
});
