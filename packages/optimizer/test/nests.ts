// Writes nests of loops over three arrays, and runs them on sizes that are odd and on arrays that overlap.
import { optimized, pointer, type Argument } from "./harness.ts";

/** A loop as a front end writes it, over `%name` below a bound. */
export function loop(name: string, bound: string | number, body: string, from: string | number = 0): string {
  return `
    br label %${name}.start
  ${name}.start:
    br label %${name}.head
  ${name}.head:
    %${name} = phi i32 [ ${from}, %${name}.start ], [ %${name}.next, %${name}.latch ]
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

export function when(name: string, condition: string, body: string): string {
  return `
    %${name} = ${condition}
    br i1 %${name}, label %${name}.then, label %${name}.end
  ${name}.then:
    ${body}
    br label %${name}.end
  ${name}.end:`;
}

/** The base, and the element's index as `row * stride + column + offset`. */
export type Place = readonly [base: string, row: string, stride: string | number, column: string, offset?: number];

export function statements(type: string) {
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

export const kernel = (body: string): string => `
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
const apart = (sizes: number[]): Argument[] => [pointer(0, 512), pointer(1, 512), pointer(2, 512), ...sizes];
const OVERLAPPING = [-64, 0, 8, 200].flatMap((gap) => [
  [pointer(0, 512), pointer(1, 512), pointer(0, 512 + gap), 9, 10, 5],
  [pointer(0, 512), pointer(1, 512), pointer(1, 512 + gap), 9, 10, 5],
]);
const RUNS: Argument[][] = [...SIZES.map(apart), ...OVERLAPPING];

/** Holds the nest against its source, and gives the remarks. */
export function tiled(body: string): string {
  const result = optimized(kernel(body));
  result.expectSameOn(...RUNS);
  result.expectSameInWasmOn(apart([15, 13, 7]));
  return result.remarks.join("\n");
}

export const rows = (body: string): string => loop("i", "%n", loop("j", "%m", body));
