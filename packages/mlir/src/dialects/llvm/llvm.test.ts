import { expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";

const results = async (source: string, args: unknown[]): Promise<unknown> => (await run(source, args)).returns;

test("a loop reads through a pointer, and a struct holds the results", async () => {
  const source = `llvm.func @f(%p: !llvm.ptr {llvm.noalias}, %n: i64) -> !llvm.struct<(f32, array<1 x i64>)> {
    %zero = llvm.mlir.constant(0 : index) : i64
    %one = llvm.mlir.constant(1 : index) : i64
    %start = llvm.mlir.constant(0.5 : f32) : f32
    llvm.br ^loop(%zero, %start : i64, f32)
  ^loop(%i: i64, %sum: f32):
    %at = llvm.getelementptr inbounds|nuw %p[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x f32>
    %x = llvm.load %at {alignment = 4 : i64} : !llvm.ptr -> f32
    %size = llvm.intr.fabs(%x) : (f32) -> f32
    %more = llvm.fadd %sum, %size {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %next = llvm.add %i, %one overflow<nsw> : i64
    %goes = llvm.icmp "slt" %next, %n : i64
    llvm.cond_br %goes, ^loop(%next, %more : i64, f32), ^end
  ^end:
    %0 = llvm.mlir.poison : !llvm.struct<(f32, array<1 x i64>)>
    %1 = llvm.insertvalue %more, %0[0] : !llvm.struct<(f32, array<1 x i64>)>
    %2 = llvm.insertvalue %i, %1[1, 0] : !llvm.struct<(f32, array<1 x i64>)>
    llvm.return %2 : !llvm.struct<(f32, array<1 x i64>)>
  }`;
  expect(await results(source, [buffer("f32", [4], [1, -2, 4, 8]), 2])).toEqual([[10.5, [1]]]);
});

test.each([
  ["llvm.add %x, %x overflow<nsw> : i8", 100, "poison"],
  [`"llvm.add"(%x, %x) <{overflowFlags = 1 : i32}> : (i8, i8) -> i8`, 100, "poison"],
  [`"llvm.add"(%x, %x) <{overflowFlags = 2 : i32}> : (i8, i8) -> i8`, 100, -56],
  ["llvm.or disjoint %x, %x : i8", 1, "poison"],
  [`"llvm.intr.ctlz"(%x) <{is_zero_poison = true}> : (i8) -> i8`, 0, "poison"],
  [`"llvm.intr.ctlz"(%x) <{is_zero_poison = false}> : (i8) -> i8`, 0, 8],
])("flags keep their meaning: %s", async (op, x, expected) => {
  const source = `llvm.func @f(%x: i8) -> i8 {\n%r = ${op}\nllvm.return %r : i8\n}`;
  expect((await interpret(source, [x])).returns).toEqual([expected]);
});

test("globals hold tables and strings, and a variadic call prints", async () => {
  const source = `llvm.mlir.global private constant @format("%d\\0A\\00") {addr_space = 0 : i32}
  llvm.mlir.global private @table(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @f() {
    %format = llvm.mlir.addressof @format : !llvm.ptr
    %table = llvm.mlir.addressof @table : !llvm.ptr
    %at = llvm.getelementptr %table[0, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i32>>
    %x = llvm.load %at : !llvm.ptr -> i32
    %n = llvm.call @printf(%format, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.return
  }`;
  expect((await run(source)).stdout).toBe("3\n");
});

test("atomics update memory, and give what it held", async () => {
  const source = `llvm.func @f(%p: !llvm.ptr, %x: i32, %y: i32) -> !llvm.struct<(i32, i1)> {
    %old = llvm.atomicrmw _xor %p, %x acq_rel : !llvm.ptr, i32
    %older = "llvm.atomicrmw"(%p, %old) <{bin_op = 1 : i64, ordering = 6 : i64}> : (!llvm.ptr, i32) -> i32
    %r = llvm.cmpxchg %p, %y, %x acq_rel monotonic : !llvm.ptr, i32
    llvm.return %r : !llvm.struct<(i32, i1)>
  }`;
  const { returns, args } = await run(source, [buffer("i32", [1], [6]), 3, 11]);
  expect([returns, args[0].data]).toEqual([[[11, true]], [3]]);
});

test("a masked reduction heeds its mask and its length", async () => {
  const source = `llvm.func @f(%start: i32, %v: vector<4xi32>, %mask: vector<4xi1>, %n: i32) -> i32 {
    %r = "llvm.intr.vp.reduce.add"(%start, %v, %mask, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    llvm.return %r : i32
  }`;
  expect(await results(source, [100, [1, 2, 4, 8], [1, 0, 1, 1], 3])).toEqual([105]);
});

const DESCRIPTOR = "!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>";

test("a half-lowered function sees its memref as a descriptor, ranked or not", async () => {
  const source = `func.func @f(%m: memref<?xi32>) -> (i64, memref<?xi32>) {
    %any = memref.cast %m : memref<?xi32> to memref<*xi32>
    %pair = builtin.unrealized_conversion_cast %any : memref<*xi32> to !llvm.struct<(i64, ptr)>
    %at = llvm.extractvalue %pair[1] : !llvm.struct<(i64, ptr)>
    %fields = llvm.load %at : !llvm.ptr -> ${DESCRIPTOR}
    %size = llvm.extractvalue %fields[3, 0] : ${DESCRIPTOR}
    %back = builtin.unrealized_conversion_cast %pair : !llvm.struct<(i64, ptr)> to memref<*xi32>
    %same = memref.cast %back : memref<*xi32> to memref<?xi32>
    return %size, %same : i64, memref<?xi32>
  }`;
  const memref = buffer("i32", [3], [5, 6, 7]);
  expect(await results(source, [memref])).toEqual([3, memref]);
});

test("an aligned buffer can be freed after it has been a memref", async () => {
  const source = `llvm.func @malloc(i64) -> !llvm.ptr
  llvm.func @free(!llvm.ptr)
  func.func @f(%size: i64) {
    %align = llvm.mlir.constant(1024 : index) : i64
    %mask = llvm.mlir.constant(-1024 : index) : i64
    %slack = llvm.mlir.constant(1023 : index) : i64
    %padded = llvm.add %size, %align : i64
    %block = llvm.call @malloc(%padded) : (i64) -> !llvm.ptr
    %address = llvm.ptrtoint %block : !llvm.ptr to i64
    %past = llvm.add %address, %slack : i64
    %rounded = llvm.and %past, %mask : i64
    %data = llvm.inttoptr %rounded : i64 to !llvm.ptr
    %0 = llvm.mlir.zero : ${DESCRIPTOR}
    %1 = llvm.insertvalue %block, %0[0] : ${DESCRIPTOR}
    %2 = llvm.insertvalue %data, %1[1] : ${DESCRIPTOR}
    %m = builtin.unrealized_conversion_cast %2 : ${DESCRIPTOR} to memref<?xi8>
    %3 = builtin.unrealized_conversion_cast %m : memref<?xi8> to ${DESCRIPTOR}
    %freed = llvm.extractvalue %3[0] : ${DESCRIPTOR}
    llvm.call @free(%freed) : (!llvm.ptr) -> ()
    return
  }`;
  expect((await run(source, [24])).status).toBe("ok");
});

test("the rows of a vector are an array of vectors", async () => {
  const source = `func.func @f(%v: vector<2x2xi32>) -> vector<2x2xi32> {
    %rows = builtin.unrealized_conversion_cast %v : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %row = llvm.extractvalue %rows[1] : !llvm.array<2 x vector<2xi32>>
    %turned = llvm.shufflevector %row, %row [1, 2] : vector<2xi32>
    %changed = llvm.insertvalue %turned, %rows[0] : !llvm.array<2 x vector<2xi32>>
    %r = builtin.unrealized_conversion_cast %changed : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
    return %r : vector<2x2xi32>
  }`;
  const rows = [
    [1, 2],
    [3, 4],
  ];
  expect(await results(source, [rows])).toEqual([rows.with(0, [4, 3])]);
});

const EMPTY = "llvm.func @f() {\n llvm.return\n}";

test.each([
  [`llvm.func @f() {\n llvm.inline_asm "nop", "" : () -> ()\n llvm.return\n}`, "llvm.inline_asm"],
  [
    `func.func @f(%s: !llvm.struct<(i64, ptr)>) {
      %m = builtin.unrealized_conversion_cast %s : !llvm.struct<(i64, ptr)> to memref<*xcomplex<f32>>
      return
    }`,
    "complex<f32>",
  ],
  ["llvm.func @f(%p: !llvm.ptr {llvm.byval = i32}) {\n llvm.return\n}", "llvm.byval"],
  [
    "llvm.func @f(%p: !llvm.ptr) {\n %x = llvm.load %p invariant_group : !llvm.ptr -> i8\n llvm.return\n}",
    "invariant_group",
  ],
  [`module attributes {llvm.target_triple = "i686-linux"} {\n${EMPTY}\n}`, "data layout"],
  [`${EMPTY}\nllvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]`, "global_ctors"],
  [`module attributes {llvm.data_layout = "e-p:32:32"} {\n${EMPTY}\n}`, "data layout"],
  [`module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {\n${EMPTY}\n}`, "data layout"],
])("what cannot run is named: %j", async (source, named) => {
  const { status, diagnostics } = await interpret(source, [], { args: undefined });
  expect([status, diagnostics[0].message]).toEqual(["unsupported", expect.stringContaining(named)]);
});

test.each([
  "llvm.add %x, %x : f32",
  "llvm.atomicrmw _xor %p, %x acq_rel : !llvm.ptr, f32",
  "llvm.cmpxchg %p, %x, %x acq_rel monotonic : !llvm.ptr, f32",
  `"llvm.extractvalue"(%s) <{position = array<i64: -1, 0>}> : (!llvm.struct<(f32)>) -> f32`,
])("an ill-typed op is an error at its line: %s", async (op) => {
  const source = `llvm.func @f(%x: f32, %p: !llvm.ptr, %s: !llvm.struct<(f32)>) {\n %r = ${op}\n llvm.return\n}`;
  expect(await firstError(source)).toMatch(/^2: 'llvm.\w+' op is ill-typed/);
});
