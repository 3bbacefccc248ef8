import { describe, expect, test } from "vitest";
import { randomInt } from "../../../../protocol/src/buffers/random.ts";
import { heapAfter } from "../../../test/heap.ts";
import { randomTensorProgram } from "../../../test/random-tensors.ts";
import { buffer, interpret, run } from "../../../test/run.ts";

const SEEDS = Array.from({ length: 48 }, (_, seed) => seed);
const ints = (data: number[]) => buffer("i32", [data.length], data);

test.each(SEEDS)("random program %i agrees with its model, and frees all but its results", async (seed) => {
  let draws = 0;
  const { source, argument, results } = randomTensorProgram((count) => randomInt(0, count - 1, seed, draws++));
  const reply = await (seed % 6 === 0 ? run : interpret)(source, [ints(argument)]);
  expect(reply).toMatchObject({ status: "ok", returns: results.map(ints), args: [ints(argument)] });
  expect(heapAfter(source, [ints(argument)]).live).toHaveLength(results.length);
});

describe("a loop copies the tensor that it carries only once", () => {
  const T = "tensor<100xi32>";
  const inserted = `%new = tensor.insert %x into %t[%i] : ${T}`;
  test.each([
    ["with an insert", inserted],
    [
      "when it asks for a size afterwards",
      `${inserted}
       %size = tensor.dim %t, %c0 : ${T}`,
    ],
    [
      "in one arm of a choice",
      `%odd = arith.trunci %x : i32 to i1
       %new = scf.if %odd -> ${T} { %u = tensor.insert %x into %t[%i] : ${T}
         scf.yield %u : ${T} } else { scf.yield %t : ${T} }`,
    ],
    [
      "in an inner loop",
      `%new = affine.for %j = 0 to 3 iter_args(%inner = %t) -> ${T} {
         %u = tensor.insert %x into %inner[%j] : ${T}
         affine.yield %u : ${T} }`,
    ],
    [
      "through views",
      `%square = tensor.expand_shape %t [[0, 1]] output_shape [10, 10] : ${T} into tensor<10x10xi32>
       %u = tensor.insert %x into %square[%i, %i] : tensor<10x10xi32>
       %new = tensor.collapse_shape %u [[0, 1]] : tensor<10x10xi32> into ${T}`,
    ],
    [
      "a tile at a time",
      `%tile = tensor.extract_slice %t[%i] [4] [1] : ${T} to tensor<4xi32>
       %filled = linalg.fill ins(%x : i32) outs(%tile : tensor<4xi32>) -> tensor<4xi32>
       %new = tensor.insert_slice %filled into %t[%i] [4] [1] : tensor<4xi32> into ${T}`,
    ],
    [
      "with a masked vector",
      `%v = vector.broadcast %x : i32 to vector<2xi32>
       %mask = vector.constant_mask [1] : vector<2xi1>
       %new = vector.mask %mask { vector.transfer_write %v, %t[%i] : vector<2xi32>, ${T} } : vector<2xi1> -> ${T}`,
    ],
  ])("%s", (_, body) => {
    const source = `func.func @f(%a: ${T}) -> ${T} {
      %c0 = arith.constant 0 : index
      %r = affine.for %i = 0 to 10 iter_args(%t = %a) -> ${T} {
        %x = arith.index_cast %i : index to i32
        ${body}
        affine.yield %new : ${T}
      }
      return %r : ${T}
    }`;
    const { made, live } = heapAfter(source, [{ dtype: "i32", shape: [100] }]);
    expect(made.filter((size) => size === 400)).toEqual([400]);
    expect(live).toEqual([400]);
  });
});

test("a parallel loop reduces tensors, with one from its body in the reduction", async () => {
  const T = "tensor<2xi32>";
  const source = `func.func @f(%a: ${T}) -> ${T} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %r = scf.parallel (%i) = (%c0) to (%c3) step (%c1) init (%a) -> ${T} {
      %twice = arith.addi %a, %a : ${T}
      scf.reduce(%twice : ${T}) {
      ^bb0(%x: ${T}, %y: ${T}):
        %sum = arith.addi %x, %y : ${T}
        %more = arith.addi %sum, %twice : ${T}
        scf.reduce.return %more : ${T}
      }
    }
    return %r : ${T}
  }`;
  expect((await run(source, [ints([1, 2])])).returns).toEqual([ints([13, 26])]);
  expect(heapAfter(source, [ints([1, 2])]).live).toEqual([8]);
});

test("an unranked tensor that is only lent is a view, and one that is returned keeps its storage", async () => {
  const [T, ANY] = ["tensor<100xi32>", "tensor<*xi32>"];
  const source = `func.func @f(%a: ${T}) -> (${T}, ${ANY}) {
    %r = affine.for %i = 0 to 5 iter_args(%t = %a) -> ${T} {
      %any = tensor.cast %t : ${T} to ${ANY}
      %twice = arith.addi %t, %t : ${T}
      %old = func.call @ranked(%any) : (${ANY}) -> ${T}
      %new = arith.addi %twice, %old : ${T}
      affine.yield %new : ${T}
    }
    %negative = arith.subi %a, %r : ${T}
    %kept = tensor.cast %negative : ${T} to ${ANY}
    return %r, %kept : ${T}, ${ANY}
  }
  func.func @ranked(%any: ${ANY}) -> ${T} {
    %t = tensor.cast %any : ${ANY} to ${T}
    return %t : ${T}
  }`;
  const all = (value: number) => ints(Array<number>(100).fill(value));
  expect((await run(source, [all(1)])).returns).toEqual([all(243), all(-242)]);
  expect(heapAfter(source, [all(1)]).live.filter((size) => size === 400)).toHaveLength(2);
});
