import { describe, expect, test } from "vitest";
import { optimized, pointer, type Argument } from "../../test/harness.ts";

/** A loop as a front end writes it, over `%name` below a bound. */
function loop(name: string, bound: string | number, body: string): string {
  return `
    br label %${name}.start
  ${name}.start:
    br label %${name}.head
  ${name}.head:
    %${name} = phi i32 [ 0, %${name}.start ], [ %${name}.next, %${name}.latch ]
    %${name}.more = icmp slt i32 %${name}, ${bound}
    br i1 %${name}.more, label %${name}.body, label %${name}.done
  ${name}.body:
    ${body}
    br label %${name}.latch
  ${name}.latch:
    %${name}.next = add nsw i32 %${name}, 1
    br label %${name}.head
  ${name}.done:`;
}

/** The base, and the element's index as `row * stride + column + offset`. */
type Place = readonly [base: string, row: string, stride: string | number, column: string, offset?: number];

function statements(type: string) {
  const address = (name: string, [base, row, stride, column, offset = 0]: Place): string => `
    %${name}.row = mul nsw i32 ${row}, ${stride}
    %${name}.sum = add nsw i32 %${name}.row, ${column}
    %${name}.index = add nsw i32 %${name}.sum, ${offset}
    %${name}.at = getelementptr inbounds ${type}, ptr ${base}, i32 %${name}.index`;
  const load = (name: string, place: Place): string => `${address(name, place)}
    %${name} = load ${type}, ptr %${name}.at`;
  const store = (name: string, place: Place): string => `${address(`${name}.to`, place)}
    store ${type} %${name}, ptr %${name}.to.at`;
  const prefix = type.startsWith("i") ? "" : "f";
  /** `to = left * right - to`, whose order matters for every type. */
  const update = (name: string, to: Place, left: Place, right: Place): string => `
    ${load(`${name}.x`, left)} ${load(`${name}.y`, right)} ${load(`${name}.old`, to)}
    %${name}.product = ${prefix}mul ${type} %${name}.x, %${name}.y
    %${name} = ${prefix}sub ${type} %${name}.product, %${name}.old
    ${store(name, to)}`;
  return { load, store, update };
}

const kernel = (body: string): string => `
  define void @f(ptr %a, ptr %b, ptr %c, i32 %n, i32 %m, i32 %p) {
  entry:
    %total = alloca float
    ${body}
    ret void
  }`;

const SIZES = [
  [0, 3, 3],
  [3, 0, 3],
  [5, 9, 0],
  [1, 1, 1],
  [8, 8, 4],
  [15, 13, 7],
  [5, 21, 2],
];
const APART = SIZES.map((sizes) => [pointer(0, 512), pointer(1, 512), pointer(2, 512), ...sizes]);
const OVERLAPPING = [-64, 0, 8, 200].flatMap((gap) => [
  [pointer(0, 512), pointer(1, 512), pointer(0, 512 + gap), 9, 10, 5],
  [pointer(0, 512), pointer(1, 512), pointer(1, 512 + gap), 9, 10, 5],
]);
const RUNS: Argument[][] = [...APART, ...OVERLAPPING];

function tiled(body: string): string {
  const result = optimized(kernel(body));
  result.expectSameOn(...RUNS);
  return result.remarks.join("\n");
}

const rows = (body: string): string => loop("i", "%n", loop("j", "%m", body));

describe.each(["float", "double", "i16"])("nests of %s", (type) => {
  const { load, store, update } = statements(type);
  const product = (right: Place): string =>
    rows(loop("k", "%p", update("v", ["%c", "%i", "%m", "%j"], ["%a", "%i", "%p", "%k"], right)));

  test("a matrix product runs in register tiles", () => {
    expect(tiled(product(["%b", "%k", "%m", "%j"]))).toMatch(/jammed, 4 .*\nvectorised, \d lanes x 2/);
  });

  test("a product with a transposed matrix loads squares", () => {
    expect(tiled(product(["%b", "%j", "%p", "%k"]))).toMatch(/jammed.*\nvectorised.*\n.*transposed/);
  });

  test("rows are folded across the lanes, then added to one row in order", () => {
    const fold = loop("j", "%m", update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%m", "%j"], ["%a", "0", 0, "%j"]));
    const add = loop("k", "%m", update("w", ["%b", "0", 0, "%k"], ["%a", "%i", "%m", "%k"], ["%c", "0", 0, "%i"]));
    expect(tiled(loop("i", "%n", fold + add))).toMatch(/^vectorised.*\n.*transposed\nvectorised/);
  });

  test("a transpose moves squares, whichever side is strided", () => {
    const [along, across]: [Place, Place] = [
      ["%a", "%i", "%m", "%j"],
      ["%c", "%j", "%n", "%i"],
    ];
    expect(tiled(rows(load("v", along) + store("v", across)))).toMatch(/transposed/);
    expect(tiled(rows(load("v", across) + store("v", along)))).toMatch(/transposed/);
  });
});

describe("nests", () => {
  const { load, store, update } = statements("float");

  test("a sum in a register keeps its order", () => {
    const add = `${load("x", ["%a", "%i", "%m", "%j"])}
      %old = load float, ptr %total
      %third = fdiv float %x, 3.0
      %new = fadd float %old, %third
      store float %new, ptr %total`;
    const body = `store float 0.5, ptr %total ${loop("j", "%m", add)}
      %sum = load float, ptr %total ${store("sum", ["%c", "%i", -2, "0"])}`;
    expect(tiled(loop("i", "%n", body))).toMatch(/^vectorised, 4 lanes x 2, with its inner loops/);
  });

  test("a filter keeps its sums in registers across two loops", () => {
    const tap = `%y = add nsw i32 %i, %dy
      %x = add nsw i32 %j, %dx
      ${update("v", ["%c", "%i", 37, "%j"], ["%a", "%y", 39, "%x"], ["%b", "%dy", 3, "%dx"])}`;
    const remarks = tiled(loop("i", 4, loop("j", 37, loop("dy", 2, loop("dx", 4, tap)))));
    expect(remarks).toMatch(/^vectorised, 4 lanes x 4/);
  });

  test("the rows of a stencil are jammed", () => {
    const below = "%below = add nsw i32 %i, 1";
    const body = update("v", ["%c", "%i", "%m", "%j"], ["%a", "%i", "%m", "%j"], ["%a", "%below", "%m", "%j"]);
    expect(tiled(rows(below + body))).toMatch(/jammed, 8/);
  });

  test.each([-17, -16, -15, -1, 1, 15, 16, 17])(
    "an update in place that reads %i elements away stays right",
    (away) => {
      const body = update("v", ["%c", "%i", 16, "%j"], ["%c", "%i", 16, "%j", away], ["%b", "0", 0, "%j"]);
      expect(tiled(loop("i", 9, loop("j", 16, body)))).not.toMatch(/jammed/);
    },
  );

  test.each(["%p", -3, 0, 3, -24])("rows that are %s elements apart stay right", (stride) => {
    const to: Place = ["%c", "%i", stride, "%j", 400];
    tiled(rows(loop("k", 3, update("v", to, ["%a", "%i", 3, "%k"], ["%b", "%k", "%m", "%j"]))));
    tiled(rows(load("v", ["%a", "%i", "%m", "%j"]) + store("v", ["%c", "%j", stride, "%i", 400])));
  });

  test("a triangle is not tiled", () => {
    const body = update("v", ["%c", "0", 0, "%i"], ["%a", "%i", "%n", "%j"], ["%b", "0", 0, "%j"]);
    expect(tiled(loop("i", "%n", loop("j", "%i", body)))).not.toMatch(/inner loops|jammed/);
  });
});
