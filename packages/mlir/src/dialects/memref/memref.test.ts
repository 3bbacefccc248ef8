import { describe, expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";

const GRID = "memref<3x4xi32>";
const ANY = "memref<*xi32>";

/** `%g` holds 0 to 11, and `%c0` to `%c3` are indices. */
const program = (body, declarations = "") => `func.func @main() {
  %g = memref.get_global @g : ${GRID}
  ${[0, 1, 2, 3].map((number) => `%c${number} = arith.constant ${number} : index`).join(" ")}
  ${body}
  return
}
memref.global "private" @g : ${GRID} = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func private @printMemrefI32(${ANY})
${declarations}`;

const show = (type) => `%shown = memref.cast %r : ${type} to ${ANY}
  func.call @printMemrefI32(%shown) : (${ANY}) -> ()`;

const printed = async (body, declarations = "") =>
  (await run(program(body, declarations), [], { function: "main" })).stdout;

/** The layout and the data of `%r`, whose type ends the text. */
async function seen(body) {
  const text = await printed(`${body}\n${show(body.slice(body.lastIndexOf("memref<")))}`);
  return text
    .replace(/.*offset =/, "")
    .replace(/sizes =|strides =|data =/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

const COLUMNS = "memref<3x2xi32, strided<[4, 2], offset: 1>>";
const columns = `%s = memref.subview %g[0, 1] [3, 2] [1, 2] : ${GRID} to ${COLUMNS}`;
const flat = `%f = memref.collapse_shape %g [[0, 1]] : ${GRID} into memref<12xi32>`;
const dynamic = `%d = memref.cast %g : ${GRID} to memref<?x?xi32>`;

describe("views and copies", () => {
  test.each([
    [
      `%r = memref.subview %g[%c1, 1] [%c2, 2] [1, %c2] : ${GRID} to memref<?x2xi32, strided<[4, ?], offset: ?>>`,
      "5 [2, 2] [4, 2] [[5, 7], [9, 11]]",
    ],
    [
      `%r = memref.subview %g[0, 2] [3, 1] [1, 1] : ${GRID} to memref<3xi32, strided<[4], offset: 2>>`,
      "2 [3] [4] [2, 6, 10]",
    ],
    [`%r = subview %g[2, 1] [1, 1] [1, 1] : ${GRID} to memref<i32, strided<[], offset: 9>>`, "9 [] [] [9]"],
    [
      `${columns} %r = memref.transpose %s (i, j) -> (j, i) : ${COLUMNS} to memref<2x3xi32, strided<[2, 4], offset: 1>>`,
      "1 [2, 3] [2, 4] [[1, 5, 9], [3, 7, 11]]",
    ],
    [
      `${columns} %r = memref.collapse_shape %s [[0, 1]] : ${COLUMNS} into memref<6xi32, strided<[2], offset: 1>>`,
      "1 [6] [2] [1, 3, 5, 7, 9, 11]",
    ],
    [
      `${flat} %r = memref.expand_shape %f [[0, 1]] output_shape [2, 6] : memref<12xi32> into memref<2x6xi32>`,
      "0 [2, 6] [6, 1] [[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11]]",
    ],
    [
      `${dynamic} %r = memref.expand_shape %d [[0], [1, 2]] : memref<?x?xi32> into memref<?x?x4xi32>`,
      "0 [3, 1, 4] [4, 4, 1] [[[0, 1, 2, 3]], [[4, 5, 6, 7]], [[8, 9, 10, 11]]]",
    ],
    [
      `%r = memref.reinterpret_cast %g to offset: [%c3], sizes: [2], strides: [5] : ${GRID} to memref<2xi32, strided<[5], offset: ?>>`,
      "3 [2] [5] [3, 8]",
    ],
    [
      `${columns} %r = memref.alloca() : memref<3x2xi32> memref.copy %s, %r : ${COLUMNS} to memref<3x2xi32>`,
      "0 [3, 2] [2, 1] [[1, 3], [5, 7], [9, 11]]",
    ],
    [
      `${flat} %a = alloc() {alignment = 64} : memref<12xi32> memref.copy %f, %a : memref<12xi32> to memref<12xi32>
      %r = memref.realloc %a(%c3) : memref<12xi32> to memref<?xi32>`,
      "0 [3] [1] [0, 1, 2]",
    ],
    [
      `%n = arith.constant 12 : index %l = memref.alloca() : memref<1xindex> store %n, %l[%c0] : memref<1xindex>
      %r = memref.reshape %g(%l) : (${GRID}, memref<1xindex>) -> memref<?xi32>`,
      "0 [12] [1] [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]",
    ],
  ])("%s", async (body, expected) => expect(await seen(body)).toBe(expected));

  test("view reads bytes as wider elements", async () => {
    const source = `func.func @f(%b: memref<4xi8>, %at: index) -> i16 {
      %v = memref.view %b[%at][] : memref<4xi8> to memref<i16>
      %x = memref.load %v[] : memref<i16>
      return %x : i16 }`;
    expect((await run(source, [buffer("i8", [4], [0, 0, 1, 2]), 2])).returns).toEqual([513]);
  });

  test("an unranked argument is printed and returned", async () => {
    const source = `func.func private @printMemrefI32(${ANY})
      func.func @f(%u: ${ANY}) -> ${ANY} {
        call @printMemrefI32(%u) : (${ANY}) -> ()
        %r = memref.cast %u : ${ANY} to memref<2xi32>
        %v = memref.cast %r : memref<2xi32> to ${ANY}
        return %v : ${ANY} }`;
    const pair = buffer("i32", [2], [4, 5]);
    expect(await run(source, [pair])).toMatchObject({ returns: [pair], stdout: expect.stringContaining("[4,  5]") });
  });
});

test("descriptors answer for their rank, sizes and strides", async () => {
  const body = `${columns} %u = memref.cast %s : ${COLUMNS} to ${ANY}
    %rank = memref.rank %u : ${ANY}
    %size = memref.dim %u, %c0 : ${ANY}
    %b, %o, %n:2, %t:2 = memref.extract_strided_metadata %s : ${COLUMNS} -> memref<i32>, index, index, index, index, index
    ${["%rank", "%size", "%o", "%n#1", "%t#0"].map((name) => `vector.print ${name} : index`).join("\n")}`;
  expect(await printed(body)).toBe("2\n3\n1\n2\n4\n");
});

test("atomic updates give the old value", async () => {
  const body = `%k = arith.constant 9 : i32
    %a = memref.atomic_rmw maxs %k, %g[%c1, %c1] : (i32, ${GRID}) -> i32
    %b = memref.generic_atomic_rmw %g[%c1, %c1] : ${GRID} {
    ^bb0(%x: i32):
      %y = arith.muli %x, %x : i32
      memref.atomic_yield %y : i32
    }
    %c = memref.alloca_scope -> i32 {
      %v = memref.load %g[%c1, %c1] : ${GRID}
      memref.alloca_scope.return %v : i32
    }
    vector.print %a : i32 vector.print %b : i32 vector.print %c : i32`;
  expect(await printed(body)).toBe("5\n9\n81\n");
});

test.each([
  [`%x = memref.load %g[%c3, %c0] : ${GRID}`, "subscript 3 in dimension 0 of '%g'"],
  [`${dynamic} %r = memref.cast %d : memref<?x?xi32> to memref<3x5xi32>`, "dimension 1 is 4, but must be 5"],
  [`%u = memref.cast %g : ${GRID} to ${ANY} %r = memref.cast %u : ${ANY} to memref<?xi32>`, "the rank is 2"],
  [
    `%r = memref.subview %g[%c2, 0] [2, 4] [1, 1] : ${GRID} to memref<2x4xi32, strided<[4, 1], offset: ?>>`,
    "a slice from 2 to 3",
  ],
  [`%a = memref.alloc() : memref<i32> memref.dealloc %a : memref<i32> %x = memref.load %a[] : memref<i32>`, "free"],
])("undefined behaviour: %s", async (body, message) => {
  const { status, diagnostics } = await interpret(program(body));
  expect(status).toBe("ub");
  expect(diagnostics[0]).toMatchObject({ line: 4, message: expect.stringContaining(message) });
});

test.each([
  [`%x = memref.load %g[%c0] : ${GRID}`, "incorrect number of indices"],
  ["%a = memref.alloc() : memref<?xf32>", "dimension operand count"],
  [`%r = memref.cast %g : ${GRID} to memref<4x3xi32>`, "cast incompatible"],
  [`%r = memref.subview %g[1, 0] [2, 2] [1, 1] : ${GRID} to memref<2x2xi32>`, "mismatch of result layout"],
  [`%r = memref.collapse_shape %g [[0, 1]] : ${GRID} into memref<10xi32>`, "collapsed dim size (10)"],
  [`%r = memref.get_global @none : ${GRID}`, "does not reference a valid global"],
])("rejects %s", async (body, message) => {
  const error = await firstError(program(body));
  expect(error).toMatch(/^4: /);
  expect(error).toContain(message);
});

test("a global that cannot run makes its users unsupported", async () => {
  const global = "memref.global @w : memref<2xf32> = dense_resource<weights> : tensor<2xf32>";
  const { status } = await interpret(program("%w = memref.get_global @w : memref<2xf32>", global));
  expect(status).toBe("unsupported");
});

describe("the runner's library", () => {
  test("prints a memref with the runner's spacing", async () => {
    const declarations = `memref.global constant @h : memref<2x1x2xf32> = dense<[[[1.5, 1.0e10]], [[-0.0, 0.1234567]]]>
      func.func private @printMemref3dF32(memref<2x1x2xf32>)`;
    const body = `%h = memref.get_global @h : memref<2x1x2xf32>
      call @printMemref3dF32(%h) : (memref<2x1x2xf32>) -> ()`;
    expect(await printed(body, declarations)).toBe(
      "Memref base@ = 0x0 rank = 3 offset = 0 sizes = [2, 1, 2] strides = [2, 2, 1] data = \n" +
        "[[[1.5,    1e+10]], \n [[-0,    0.123457]]]\n",
    );
  });

  test("counts the elements that differ, and has a clock that repeats", async () => {
    const declarations = `memref.global @h : ${GRID} = dense<7>
      func.func private @verifyMemRefI32(${ANY}, ${ANY}) -> i64
      func.func private @rtclock() -> f64`;
    const body = `%h = memref.get_global @h : ${GRID}
      %a = memref.cast %g : ${GRID} to ${ANY}
      %b = memref_cast %h : ${GRID} to ${ANY}
      %n = call @verifyMemRefI32(%a, %b) : (${ANY}, ${ANY}) -> i64
      %t = call @rtclock() : () -> f64
      vector.print %n : i64 vector.print %t : f64`;
    expect(await printed(body, declarations)).toBe("11\n0.001\n");
  });
});
