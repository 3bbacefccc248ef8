import { expect, test } from "vitest";
import { firstError, interpret, run } from "../../../test/run.ts";

const PRELUDE = `
  %v = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  %w = arith.constant dense<[7, 8]> : vector<2xi32>
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %f = arith.constant dense<[1.0e8, -1.0e8, 1.0]> : vector<3xf32>
  %ones = arith.constant dense<1.0> : vector<1x3xf32>
  %half = arith.constant 0.5 : f32
  %nine = arith.constant 9 : i32
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %odd = arith.constant dense<[true, false, true]> : vector<3xi1>`;

const program = (body: string): string => `func.func @main() {${PRELUDE}\n${body}\nreturn\n}`;
const printing = (body: string, type: string): string => program(`${body}\nvector.print %r : ${type}`);

const trait = (dims: string, operands: string[], iterators: string): string => {
  const maps = operands.map((results) => `affine_map<(${dims}) -> (${results})>`);
  return `{indexing_maps = [${maps.join()}], iterator_types = ${JSON.stringify(iterators.split(" "))}}`;
};
const DOT = trait("k", ["k", "k", ""], "reduction");
const MATVEC = trait("i, k", ["i, k", "k", "i"], "parallel reduction");
const MATVEC_BY_COLUMNS = trait("k, i", ["i, k", "k", "i"], "reduction parallel");
const GRAM = trait("i, j, k", ["i, k", "j, k", "i, j"], "parallel parallel reduction");
const HALVES = "%h = vector.broadcast %half : f32 to vector<1xf32>";

// The ops, the type of `%r`, and how it prints.
// prettier-ignore
const CASES: [string, string, string][] = [
  ["%r = vector.broadcast %w : vector<2xi32> to vector<2x2xi32>", "vector<2x2xi32>", "( ( 7, 8 ), ( 7, 8 ) )"],
  ["%c = vector.shape_cast %w : vector<2xi32> to vector<2x1xi32>\n%r = vector.broadcast %c : vector<2x1xi32> to vector<2x2xi32>", "vector<2x2xi32>", "( ( 7, 7 ), ( 8, 8 ) )"],
  ["%r = vector.broadcast %half : f32 to vector<f32>", "vector<f32>", "( 0.5 )"],
  ["%r = splat %nine : vector<2xi32>", "vector<2xi32>", "( 9, 9 )"],
  ["%r = vector.step : vector<3xindex>", "vector<3xindex>", "( 0, 1, 2 )"],
  ["%e:2 = vector.to_elements %w : vector<2xi32>\n%r = vector.from_elements %e#1, %e#0 : vector<2xi32>", "vector<2xi32>", "( 8, 7 )"],
  ["%r = vector.extract %m[1] : vector<3xi32> from vector<2x3xi32>", "vector<3xi32>", "( 4, 5, 6 )"],
  ["%r = vector.extract %m[%c1] : vector<3xi32> from vector<2x3xi32>", "vector<3xi32>", "( 4, 5, 6 )"],
  ["%r = vector.extract %m[1, %c1] : i32 from vector<2x3xi32>", "i32", "5"],
  ["%r = vector.extract %m[0, 2] : vector<2x3xi32>", "i32", "3"],
  ["%r = vector.extractelement %v[%c1 : index] : vector<3xi32>", "i32", "2"],
  ["%r = vector.insertelement %nine, %v[%c1 : index] : vector<3xi32>", "vector<3xi32>", "( 1, 9, 3 )"],
  ["%r = vector.insert %v, %m[1] : vector<3xi32> into vector<2x3xi32>", "vector<2x3xi32>", "( ( 1, 2, 3 ), ( 1, 2, 3 ) )"],
  ["%r = vector.insert %v, %m[%c1] : vector<3xi32> into vector<2x3xi32>", "vector<2x3xi32>", "( ( 1, 2, 3 ), ( 1, 2, 3 ) )"],
  ["%t = vector.shape_cast %m : vector<2x3xi32> to vector<3x2xi32>\n%s = vector.insert %w, %t[%c1] : vector<2xi32> into vector<3x2xi32>\n%r = vector.extract %s[%c1] : vector<2xi32> from vector<3x2xi32>", "vector<2xi32>", "( 7, 8 )"],
  ["%r = vector.insert %nine, %m[%c1, 0] : i32 into vector<2x3xi32>", "vector<2x3xi32>", "( ( 1, 2, 3 ), ( 9, 5, 6 ) )"],
  ["%r = vector.extract_strided_slice %m {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi32> to vector<2x2xi32>", "vector<2x2xi32>", "( ( 2, 3 ), ( 5, 6 ) )"],
  ["%r = vector.insert_strided_slice %w, %m {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>", "vector<2x3xi32>", "( ( 1, 2, 3 ), ( 4, 7, 8 ) )"],
  ["%r = vector.transpose %m, [1, 0] : vector<2x3xi32> to vector<3x2xi32>", "vector<3x2xi32>", "( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )"],
  ["%r = vector.shuffle %w, %v [4, 0, 2] : vector<2xi32>, vector<3xi32>", "vector<3xi32>", "( 3, 7, 1 )"],
  ["%i = vector.interleave %v, %v : vector<3xi32> -> vector<6xi32>\n%e, %r = vector.deinterleave %i : vector<6xi32> -> vector<3xi32>", "vector<3xi32>", "( 1, 2, 3 )"],
  ["%r = vector.bitcast %w : vector<2xi32> to vector<4xi16>", "vector<4xi16>", "( 7, 0, 8, 0 )"],
  ["%r = vector.create_mask %c3, %c1 : vector<2x2xi1>", "vector<2x2xi1>", "( ( 1, 0 ), ( 1, 0 ) )"],
  ["%r = vector.constant_mask [1, 2] : vector<2x3xi1>", "vector<2x3xi1>", "( ( 1, 1, 0 ), ( 0, 0, 0 ) )"],
  ["%r = vector.fma %ones, %ones, %ones : vector<1x3xf32>", "vector<1x3xf32>", "( ( 2, 2, 2 ) )"],
  ["%r = vector.outerproduct %w, %v, %m : vector<2xi32>, vector<3xi32>", "vector<2x3xi32>", "( ( 8, 16, 24 ), ( 12, 21, 30 ) )"],
  ["%r = vector.outerproduct %w, %nine : vector<2xi32>, i32", "vector<2xi32>", "( 63, 72 )"],
  ["%r = vector.reduction <add>, %f, %half : vector<3xf32> into f32", "f32", "1"],
  ["%r = vector.reduction <maxsi>, %v, %nine : vector<3xi32> into i32", "i32", "9"],
  ['%r = vector.reduction "min", %f : vector<3xf32> into f32', "f32", "-1e+08"],
  ["%r = vector.mask %odd { vector.reduction <mul>, %v : vector<3xi32> into i32 } : vector<3xi1> -> i32", "i32", "3"],
  ["%r = vector.multi_reduction <add>, %m, %w [1] : vector<2x3xi32> to vector<2xi32>", "vector<2xi32>", "( 13, 23 )"],
  ["%r = vector.multi_reduction <add>, %m, %nine [0, 1] : vector<2x3xi32> to i32", "i32", "30"],
  ["%k = vector.constant_mask [1, 2] : vector<2x3xi1>\n%r = vector.mask %k { vector.multi_reduction <add>, %m, %w [1] : vector<2x3xi32> to vector<2xi32> } : vector<2x3xi1> -> vector<2xi32>", "vector<2xi32>", "( 10, 8 )"],
  ["%r, %last = vector.scan <add>, %m, %w {inclusive = true, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>", "vector<2x3xi32>", "( ( 1, 3, 6 ), ( 4, 9, 15 ) )"],
  ["%r, %last = vector.scan <add>, %m, %w {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>", "vector<2x3xi32>", "( ( 7, 8, 10 ), ( 8, 12, 17 ) )"],
  [`%r = vector.contract ${DOT} %v, %v, %nine : vector<3xi32>, vector<3xi32> into i32`, "i32", "23"],
  [`%z = arith.constant dense<1> : vector<2x2xi64>\n%r = vector.contract ${GRAM} %m, %m, %z : vector<2x3xi32>, vector<2x3xi32> into vector<2x2xi64>`, "vector<2x2xi64>", "( ( 15, 33 ), ( 33, 78 ) )"],
  [`${HALVES}\n%r = vector.contract ${MATVEC} %ones, %f, %h : vector<1x3xf32>, vector<3xf32> into vector<1xf32>`, "vector<1xf32>", "( 1.5 )"],
  [`${HALVES}\n%r = vector.contract ${MATVEC_BY_COLUMNS} %ones, %f, %h : vector<1x3xf32>, vector<3xf32> into vector<1xf32>`, "vector<1xf32>", "( 1 )"],
  [`%k = vector.constant_mask [1, 2] : vector<2x3xi1>\n%r = vector.mask %k { vector.contract ${MATVEC} %m, %v, %w : vector<2x3xi32>, vector<3xi32> into vector<2xi32> } : vector<2x3xi1> -> vector<2xi32>`, "vector<2xi32>", "( 12, 8 )"],
];

test.each(CASES)("%s", async (body, type, printed) => {
  expect(await run(printing(body, type))).toMatchObject({ status: "ok", stdout: `${printed}\n` });
});

test("prints punctuation, strings and unsigned numbers", async () => {
  const source = program(`
    %minus = arith.constant -1 : index
    vector.print str "at "
    vector.print punctuation <open>
    vector.print %minus : index punctuation <comma>
    vector.print %half : f32 punctuation <close>
    vector.print`);
  expect(await run(source)).toMatchObject({ stdout: "at ( 18446744073709551615, 0.5 )\n" });
});

test("a row past the last gives poison", async () => {
  const source = `func.func @f() -> (vector<3xi32>, i32) {${PRELUDE}
    %row = vector.extract %m[%c3] : vector<3xi32> from vector<2x3xi32>
    %all = vector.insert %v, %m[%c3] : vector<3xi32> into vector<2x3xi32>
    %lane = vector.extract %all[0, 0] : i32 from vector<2x3xi32>
    return %row, %lane : vector<3xi32>, i32
  }`;
  expect(await interpret(source)).toMatchObject({ returns: [["poison", "poison", "poison"], "poison"] });
});

test.each(["0, -1", "0, %c3"])("the position [%s] gives poison, not a lane of the next row", async (position) => {
  const source = `func.func @f() -> i32 {${PRELUDE}
    %r = vector.extract %m[${position}] : i32 from vector<2x3xi32>
    return %r : i32
  }`;
  expect(await interpret(source)).toMatchObject({ returns: ["poison"] });
});

test.each([
  ["vector.broadcast %v : vector<3xi32> to vector<4xi32>", "dimension mismatch (3 vs. 4)"],
  ["vector.extract %v[3] : i32 from vector<3xi32>", "expected position attribute #1 to be a non-negative integer"],
  ["vector.shuffle %v, %w [5] : vector<3xi32>, vector<2xi32>", "mask index #1 out of range"],
  ["vector.transpose %m, [0, 0] : vector<2x3xi32> to vector<2x2xi32>", "duplicate position index: 0"],
  ["vector.reduction <xor>, %f : vector<3xf32> into f32", "unsupported reduction type 'f32' for kind 'xor'"],
  [`vector.contract ${DOT} %v, %w, %nine : vector<3xi32>, vector<2xi32> into i32`, "invalid contracting dimension map"],
  ['"vector.constant_mask"() : () -> vector<2xi1>', "requires attribute 'mask_dim_sizes'"],
])("rejects %s", async (op, message) => {
  expect(await firstError(program(`%r = ${op}`))).toContain(message);
});
