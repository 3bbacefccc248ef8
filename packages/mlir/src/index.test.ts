import { describe, expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../test/run.ts";
import { parseMlir } from "./index.ts";

const identity = (name: string): string => `func.func @${name}(%x: i32) -> i32 {\n  return %x : i32\n}\n`;
const resultOf = async (source: string, entry: string): Promise<unknown> =>
  (await interpret(source, [7], { function: entry })).returns;

describe("functions", () => {
  test("calls pass several results, buffers of any shape, and functions", async () => {
    const source = `
      func.func private @swap(%a: i32, %m: memref<?xf32>) -> (memref<?xf32>, i32) { return %m, %a : memref<?xf32>, i32 }
      func.func @main(%a: i32, %m: memref<?xf32>) -> i32 {
        %f = func.constant @swap : (i32, memref<?xf32>) -> (memref<?xf32>, i32)
        %p:2 = call @swap(%a, %m) : (i32, memref<?xf32>) -> (memref<?xf32>, i32)
        %n, %b = func.call_indirect %f(%p#1, %p#0) : (i32, memref<?xf32>) -> (memref<?xf32>, i32)
        return %b : i32
      }`;
    expect((await run(source, [3, buffer("f32", [2], [1, 2])], { function: "main" })).returns).toEqual([3]);
  });

  test("the generic form, aliases and locations are read", async () => {
    const source = `!word = i32
      #here = loc("a.mlir":1:2)
      "builtin.module"() ({
        "func.func"() <{function_type = (!word) -> i32, sym_name = "f"}> ({
        ^bb0(%x: i32 loc(#here)):
          "func.return"(%x) {note = #other.thing<"}">} : (i32) -> () loc(#later)
        }) : () -> () loc(unknown)
      }) : () -> ()
      #later = loc(callsite(#here at #here))`;
    expect((await run(source, [7])).returns).toEqual([7]);
  });

  test("a cast between two spellings of one integer changes nothing", async () => {
    const cast = (type: string): string => `func.func @f(%x: index) -> ${type} {
      %y = builtin.unrealized_conversion_cast %x : index to ${type}
      return %y : ${type}
    }`;
    expect((await run(cast("i64"), [7])).status).toBe("ok");
    expect((await interpret(cast("f64"), [7])).status).toBe("unsupported");
  });

  test("nested modules and the parts of a split file have their own names", async () => {
    const source = `module @outer {\nmodule {\n${identity("f")}}\n${identity("g")}}\n// -----\n${identity("g")}${identity("h")}`;
    expect(await firstError(source)).toBeUndefined();
    for (const entry of ["f", "g", "h"]) expect(await resultOf(source, entry)).toEqual([7]);
  });
});

describe("a fault spares the other functions", () => {
  test.each([
    ["invalid", "func.func @bad() {\n  %x = nonsense\n  return\n}", "nonsense"],
    ["invalid", "func.func @bad() {\n  return %y : i32\n}", "%y"],
    ["invalid", "func.func @bad() {\n  return\n", "expected"],
    ["unsupported", "func.func @bad() {\n  %x = gpu.thread_id x\n  return\n}", "gpu.thread_id"],
    ["unsupported", `func.func @bad() {\n  "my.op"() ({\n}) : () -> ()\n  return\n}`, "my.op"],
    ["unsupported", "func.func @bad(%z: complex<f32>) {\n  return\n}", "complex<f32>"],
    ["unsupported", "func.func @bad(%z: vector<[4]xf32>) {\n  return\n}", "vector<[4]xf32>"],
    ["unsupported", "func.func @bad(%z: memref<4x!my.type>) {\n  return\n}", "!my.type"],
    ["unsupported", "emitc.func private @bad() {\n  emitc.return\n}", "emitc.func"],
  ])("%s: %j", async (status, bad, named) => {
    const source = `${identity("before")}${bad}\n${identity("after")}`;
    expect(await resultOf(source, "before")).toEqual([7]);
    expect(await resultOf(source, "after")).toEqual([7]);
    const reply = await interpret(source, undefined, { function: "bad", args: undefined });
    expect(reply.status).toBe(status);
    expect(reply.diagnostics[0]?.message).toContain(named);
  });

  test("so does a module that is never closed", () => {
    const { modules, diagnostics } = parseMlir(`module {\n${identity("f")}`);
    expect(diagnostics.map(({ message }) => message)).toEqual(["expected '}', but the text ends here"]);
    expect(modules.flatMap((module) => [...module.functions.keys()])).toEqual(["f"]);
  });

  test("a global that cannot run makes only its users unsupported", async () => {
    const source = `${identity("f")}func.func @user() {
      %g = memref.get_global @g : memref<1xf32>
      return
    }
    memref.global @g : memref<1xf32> = dense_resource<elided>`;
    expect(await resultOf(source, "f")).toEqual([7]);
    expect((await interpret(source, [], { function: "user" })).status).toBe("unsupported");
  });

  test("so does an unknown op at the top of a module", async () => {
    const source = `module {\n%a, %b = my.op {\n  my.inner\n}\nmy.use %a\n${identity("f")}}`;
    expect(await firstError(source)).toBeUndefined();
    expect(await resultOf(source, "f")).toEqual([7]);
  });
});

describe("what mlir-opt accepts is not invalid", () => {
  const within = (body: string): string => `func.func @f(%i: index, %x: f32, %m: memref<4xf32>) {\n${body}\nreturn\n}`;
  test.each([
    ["a header of several lines", "func.func @f(%a: complex<f32>,\n  %b: f32) {\n  my.op %b\n  return\n}"],
    ["an unknown op of several lines", `my.global @g [#my.a<1>,\n  #my.b] :\n  !my.type\n${identity("f")}`],
    ["a generic op of no dialect", within('%r:2 = "fma"(%i) : (index) -> (index, index)')],
    [
      "a switch with two results",
      within("%a, %b = scf.index_switch %i -> index, f32 default { scf.yield %i, %x : index, f32 }"),
    ],
    ["an alias of flags", `#fast = #arith.fastmath<fast>\n${within("%r = arith.addf %x, %x fastmath #fast : f32")}`],
    ["an integer of no bits", "func.func private @f() attributes {none = 0 : i0}"],
    ["a type with other spacing", "func.func @f(%a: !my.pair<1, 2>) -> !my.pair<1,2> { return %a : !my.pair<1,\n2> }"],
    [
      "a memory space by alias and spelt out",
      "#s = #my.space<3>\nfunc.func @f(%a: memref<f32, #s>) -> memref<f32, #my.space<3>> { return %a : memref<f32, #s> }",
    ],
    ["a line that looks like a quotation", `#a = #my.attr<\n// why\n1\n>\n${within('"my.op"() {a = #a} : () -> ()')}`],
  ])("%s", async (_, source) => {
    expect(await firstError(source)).toBeUndefined();
    expect(await firstError(source.replaceAll("\n", "\r\n"))).toBeUndefined();
  });
});

describe("limits", () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `!t${n + 1} = (!t${n}) -> !t${n}\n`).join("");
  test.each([
    ["a long expression", `#m = affine_map<(d) -> (d${" + d".repeat(100_000)})>`],
    ["deep nesting", `#a = ${"[".repeat(100_000)}`],
    ["aliases that double", `!t0 = i32\n${doubling}`],
    ["a huge vector", "func.func @g(%v: vector<99999x99999xf32>) {\n return\n}"],
  ])("%s", async (_, text) => {
    expect((await interpret(`${text}\n${identity("f")}`, [], { function: "g", args: undefined })).status).toMatch(
      /limit|unsupported/,
    );
  });

  test("results are counted before they are named", async () => {
    const source = "func.func @f() {\n %x:99999999999 = call @f() : () -> ()\n return\n}";
    expect(await firstError(source)).toBe("2: operation defines 0 results but was provided 99999999999 to bind");
  });
});

test("a subscript out of bounds is quoted with its sign", async () => {
  const source = `func.func @f(%m: memref<2x3xi32>, %i: index, %j: index) -> i32 {
    %x = memref.load %m[%i, %j] : memref<2x3xi32>
    return %x : i32
  }`;
  const { diagnostics } = await interpret(source, [buffer("i32", [2, 3], [1, 2, 3, 4, 5, 6]), 1, -1]);
  expect(diagnostics[0]?.message).toBe("out of bounds: subscript -1 in dimension 1 of '%m', whose size there is 3");
});

test("a transform schedule beside the code is passed over", () => {
  const { diagnostics } = parseMlir(`module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%root: !transform.any_op) {
      transform.yield
    }
  }`);
  expect(diagnostics).toEqual([]);
});

describe("a misspelt name", () => {
  const inLoop = (body: string): string => `#twice = affine_map<(d0) -> (2 * d0)>
    memref.global @table : memref<4xf32>
    func.func private @helper()
    func.func @f(%x: f32, %m: memref<4xf32>) {
      affine.for %i = 0 to 4 {
        %element = affine.load %m[%i] : memref<4xf32>
        ${body}
      }
      return
    }`;

  test.each([
    ["%y = afine.load %m[0] : memref<4xf32>", "unsupported", "'affine.load'"],
    ['%y = "arth.negf"(%x) : (f32) -> f32', "unsupported", "'arith.negf'"],
    ["%y = affine.laod %m[0] : memref<4xf32>", "invalid", "'affine.load'"],
    ["%y = arith.add %x, %x : f32", "invalid", "'arith.addi' or 'arith.addf'"],
    ["%y = arith.sqrt %x : f32", "invalid", "'linalg.sqrt' or 'math.sqrt'"],
    ["retrun", "invalid", "'return'"],
    ["%y = memref.alloc() : memerf<4xf32>", "invalid", "'memref'"],
    ["%y = arith.negf %x : float", "invalid", "'f32'"],
    ["%y = arith.negf %elemnet : f32", "invalid", "'%element'"],
    ["%y = affine.apply #twcie(%i)", "invalid", "'#twice'"],
    ["%y = memref.get_global @tabel : memref<4xf32>", "invalid", "'@table'"],
    ["func.call @helpr() : () -> ()", "invalid", "'@helper'"],
    ["cf.br ^exitt\n^exit:", "invalid", "'^exit'"],
    ["%y = gpu.thread_id x", "unsupported", undefined],
    ["%y = arith.negf %z : f32", "invalid", undefined],
  ])("in %s", async (body, status, offered) => {
    const reply = await interpret(inLoop(body), [1, buffer("f32", [4], [1, 2, 3, 4])], { function: "f" });
    expect([reply.status, /did you mean (.*)\?$/.exec(reply.diagnostics[0].message)?.[1]]).toEqual([status, offered]);
  });
});
