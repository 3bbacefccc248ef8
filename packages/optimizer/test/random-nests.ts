// Random kernels over three arrays, and arguments for them that lie on the edge of what the optimiser may assume:
// arrays that touch or overlap by an element, rows that do so, and trip counts around a multiple of the lanes.
//
// A kernel is a single loop, a nest of two or three, or straight-line code. Most accesses to an array share their
// subscripts, as in real code, since a kernel with unrelated ones is only ever refused.
import type { Random } from "../../ir/test/random.ts";
import { BUFFER_BYTES, pointer, type Argument } from "./buffers.ts";
import { optimized } from "./harness.ts";
import { kernel, loop, statements, when, type Place } from "./nests.ts";

const ELEMENT_BYTES = { i8: 1, i16: 2, i32: 4, i64: 8, float: 4, double: 8 };
const TYPES = ["i8", "i16", "i32", "i32", "i32", "i64", "float", "float", "double"] as const;
const ARRAYS = ["%a", "%b", "%c"];
const BOUNDS: Record<string, string> = { "%i": "%n", "%j": "%m", "%k": "%p" };
/** Names a bound less one. As a stride, it makes each row end on the first element of the next. */
const LESS_ONE = ".less";
const VECTOR_BYTES = 16;
const RUNS = 12;
const MAX_ITERATIONS = 1200;
const RUN_LINE = "; run ";

interface Statement {
  readonly kind: "update" | "copy" | "guarded copy";
  readonly to: Place;
  readonly left: Place;
  readonly right: Place;
}

interface Loop {
  readonly kind: "loop";
  /** Its induction variable. */
  readonly index: string;
  readonly body: readonly Step[];
}

type Step = Statement | Loop;

/** The values of `%n`, `%m` and `%p`. */
type Sizes = Record<string, number>;

/** In elements: the first that is touched, and the one after the last. */
type Extent = readonly [low: number, high: number];

const shifted = ([base, row, stride, column, offset = 0]: Place, by: number): Place => [
  base,
  row,
  stride,
  column,
  offset + by,
];

/** Mostly `c = a * b - c`. Otherwise the arrays have other roles, or `a` is the element next to `c`. */
function randomStatement(placeIn: (array: string) => Place, random: Random): Statement {
  const [to, left, right] = ["%c", "%a", "%b"].map((usual) => placeIn(random.oneIn(4) ? random.pick(ARRAYS) : usual));
  const kind = random.oneIn(12) ? "guarded copy" : random.oneIn(4) ? "copy" : "update";
  return { kind, to: to!, left: random.oneIn(7) ? shifted(to!, random.pick([1, -1])) : left!, right: right! };
}

const some = <Item>(make: () => Item, random: Random): Item[] =>
  Array.from({ length: random.pick([1, 1, 1, 2]) }, make);

function singleLoop(random: Random, lanes: number): Step[] {
  const usual = random.pick([1, 1, 1, 1, -1, -1, 2, 3]);
  const distances = [0, 0, 0, 0, 1, 2, lanes - 1, lanes, 2 * lanes - 1, 4 * lanes - 1];
  const placeIn = (array: string): Place => {
    const stride = random.oneIn(6) ? random.pick([0, 1, -1, 2, "%p"]) : usual;
    return [array, "%i", stride, "0", random.pick(distances) * random.pick([1, -1])];
  };
  return [{ kind: "loop", index: "%i", body: some(() => randomStatement(placeIn, random), random) }];
}

function loopNest(random: Random, lanes: number): Step[] {
  const indices = Object.keys(BOUNDS).slice(0, random.pick([2, 3]));
  function subscripts(array: string, scope: readonly string[]): Place {
    const column = random.pick(scope);
    const row = random.oneIn(4) ? "0" : (random.pick(scope.filter((index) => index !== column)) ?? "0");
    const [length, other] = [BOUNDS[column]!, random.pick(["%n", "%m", "%p", "%p"])];
    const constant = random.pick([1, 3, lanes - 1, lanes, 2 * lanes - 1, 4 * lanes - 1, 24, -24]);
    return [array, row, random.pick([length, length, length, length + LESS_ONE, other, constant]), column];
  }
  const usual = new Map(ARRAYS.map((array) => [array, subscripts(array, indices)]));
  function placeIn(array: string, scope: readonly string[]): Place {
    const place = usual.get(array)!;
    const [, row, stride, column] = place;
    if (random.oneIn(12) || ![row, column].every((index) => index === "0" || scope.includes(index)))
      return subscripts(array, scope);
    if (random.oneIn(12)) return [array, column, stride, row];
    const rowLength = typeof stride === "number" ? stride : 2;
    return random.oneIn(4)
      ? shifted(place, random.pick([1, rowLength, rowLength - 1, rowLength + 1]) * random.pick([1, -1]))
      : place;
  }
  function stepsAt(depth: number): Step[] {
    const statement = () => randomStatement((array) => placeIn(array, indices.slice(0, depth)), random);
    if (depth === indices.length) return some(statement, random);
    const inner = (): Loop => ({ kind: "loop", index: indices[depth]!, body: stepsAt(depth + 1) });
    const beside = () => (depth > 0 && random.oneIn(8) ? [random.pick([statement, inner])()] : []);
    return [...beside(), inner(), ...beside()];
  }
  return stepsAt(0);
}

const twoLoops = (body: readonly Statement[]): Step[] => [
  { kind: "loop", index: "%i", body: [{ kind: "loop", index: "%j", body }] },
];

/** One statement that walks down columns, which calls for interchange or a transpose. Its rows often overlap. */
function columnWalk(random: Random, lanes: number): Step[] {
  const matrix = (array: string, row: string, column: string): Place => {
    const length = BOUNDS[column]!;
    return [array, row, random.pick([length, length + LESS_ONE, "%p", 4 * lanes - 1]), column];
  };
  const to: Place = random.oneIn(3) ? ["%c", "0", 0, "%i"] : matrix("%c", "%j", "%i");
  const left = random.oneIn(2) ? matrix("%a", "%i", "%j") : matrix("%a", "%j", "%i");
  const right: Place = random.oneIn(3) ? shifted(to, random.pick([1, -1])) : ["%b", "0", 0, "%j"];
  return twoLoops([{ kind: random.oneIn(3) ? "copy" : "update", to, left, right }]);
}

/** Each row of a matrix is both folded to one element and added to a vector, which calls for loop distribution. */
function foldAndUpdate(random: Random): Step[] {
  const vector = (array: string, index: string): Place => [array, "0", 0, index, random.oneIn(6) ? 1 : 0];
  const body = [vector("%b", "%i"), vector(random.oneIn(6) ? "%b" : "%c", "%j")].map((to): Statement => {
    const right = vector(random.oneIn(4) ? random.pick(ARRAYS) : "%a", random.pick(["%i", "%j"]));
    return { kind: "update", to, left: ["%a", "%i", "%m", "%j"], right };
  });
  return twoLoops(body);
}

/** The same statements on neighbouring elements, as if a loop had been unrolled. */
function straightLine(random: Random): Step[] {
  const placeIn = (array: string): Place => [array, "0", 0, "0", random.pick([0, 0, 0, 1, -1, 3, -3, 7, -7])];
  const body = some(() => randomStatement(placeIn, random), random);
  const lanes = Array.from({ length: random.pick([4, 8, 8, 16]) }, (_, lane) => lane);
  if (random.oneIn(3)) lanes.reverse();
  return lanes.flatMap((lane) =>
    body.map(({ kind, to, left, right }) => ({
      kind,
      to: shifted(to, lane),
      left: shifted(left, lane),
      right: shifted(right, lane),
    })),
  );
}

const FAMILIES = [
  { make: loopNest, weight: 13 },
  { make: columnWalk, weight: 7 },
  { make: singleLoop, weight: 6 },
  { make: straightLine, weight: 5 },
  { make: foldAndUpdate, weight: 1 },
].flatMap(({ make, weight }) => Array.from({ length: weight }, () => make));

function print(steps: readonly Step[], type: string): string {
  const { load, store, update } = statements(type);
  const isNegative = type.startsWith("i") ? `icmp slt ${type} $, 0` : `fcmp olt ${type} $, 0.0`;
  let count = 0;
  function printStep(step: Step, names: Record<string, string>): string {
    const name = `v${count++}`;
    if (step.kind === "loop") {
      const body = step.body.map((inner) => printStep(inner, { ...names, [step.index]: `%${name}` }));
      return loop(name, BOUNDS[step.index]!, body.join(""));
    }
    const named = ([base, row, stride, column, offset]: Place): Place => [
      base,
      names[row] ?? row,
      stride,
      names[column] ?? column,
      offset,
    ];
    const [to, left, right] = [named(step.to), named(step.left), named(step.right)];
    if (step.kind === "update") return update(name, to, left, right);
    if (step.kind === "copy") return load(name, left) + store(name, to);
    return load(name, left) + when(`${name}.if`, isNegative.replace("$", `%${name}`), store(name, to));
  }
  const strides = Object.values(BOUNDS).map((bound) => `${bound}${LESS_ONE} = add nsw i32 ${bound}, -1`);
  return kernel([...strides, ...steps.map((step) => printStep(step, {}))].join("\n"));
}

function placesIn(step: Step): Place[] {
  if (step.kind === "loop") return step.body.flatMap(placesIn);
  return step.kind === "update" ? [step.to, step.left, step.right] : [step.to, step.left];
}

function iterationsOf(steps: readonly Step[], sizes: Sizes): number {
  return Math.max(
    ...steps.map((step) => (step.kind === "loop" ? sizes[BOUNDS[step.index]!]! * iterationsOf(step.body, sizes) : 1)),
  );
}

function extentOf(places: readonly Place[], sizes: Sizes): Extent {
  const last = (index: string) => (index === "0" ? 0 : Math.max(0, sizes[BOUNDS[index]!]! - 1));
  const valueOf = (stride: string | number): number =>
    typeof stride === "number" ? stride : (sizes[stride] ?? sizes[stride.replace(LESS_ONE, "")]! - 1);
  const corners = places.flatMap(([, row, stride, column, offset = 0]) =>
    [0, last(row) * valueOf(stride)].flatMap((start) => [start + offset, start + offset + last(column)]),
  );
  return corners.length === 0 ? [0, 0] : [Math.min(...corners), Math.max(...corners) + 1];
}

/** Where `%p` is only a stride, it may run backwards. */
function randomSizes(lanes: number, mayBeNegative: boolean, random: Random): Sizes {
  const first = random.pick([1, 2, 2, 4, 4, 8]) * lanes;
  const size = () => (random.oneIn(5) ? random.below(12) : first + random.pick([-1, 0, 0, 0, 1, 3]));
  return { "%n": size(), "%m": size(), "%p": mayBeNegative && random.oneIn(2) ? -size() : size() };
}

/** How far from one array to start another: so that they start close together, or that one ends where the other starts. */
function randomGap([low, high]: Extent, [otherLow, otherHigh]: Extent, lanes: number, random: Random): number {
  const overlap = random.pick([0, 1, 1, 1, 2, lanes]);
  const near =
    random.pick([0, 1, lanes - 1, lanes, 2 * lanes - 1, 4 * lanes - 1, 8 * lanes - 1]) * random.pick([1, -1]);
  return random.pick([near, near, high - otherLow - overlap, low - otherHigh + overlap]);
}

/** Puts the arrays against an end of their buffers, where a stray access faults. `undefined` if they do not fit. */
function randomArguments(steps: readonly Step[], bytes: number, random: Random): Argument[] | undefined {
  const lanes = VECTOR_BYTES / bytes;
  const places = steps.flatMap(placesIn);
  const sizes = randomSizes(lanes, !places.flat().includes("%k"), random);
  if (iterationsOf(steps, sizes) > MAX_ITERATIONS) return undefined;
  const arrays = ARRAYS.map((array, buffer) => ({
    buffer,
    start: 0,
    extent: extentOf(
      places.filter(([base]) => base === array),
      sizes,
    ),
  }));
  if (!random.oneIn(3)) {
    const [fixed, moved] = random
      .pick([
        [0, 2],
        [0, 2],
        [1, 2],
        [1, 2],
        [0, 1],
      ])
      .map((index) => arrays[index]!);
    Object.assign(moved!, { buffer: fixed!.buffer, start: randomGap(fixed!.extent, moved!.extent, lanes, random) });
  }
  const liesAtEnd = random.oneIn(2);
  const pointers = arrays.map(({ buffer, start }) => {
    const ends = arrays
      .filter((other) => other.buffer === buffer)
      .flatMap((other) => [0, ...other.extent].map((end) => other.start + end));
    const room = BUFFER_BYTES / bytes - (Math.max(...ends) - Math.min(...ends));
    return room < 0 ? undefined : pointer(buffer, (start - Math.min(...ends) + (liesAtEnd ? room : 0)) * bytes);
  });
  return pointers.every((found) => found !== undefined) ? [...pointers, ...Object.values(sizes)] : undefined;
}

/** LLVM text, which ends with a comment for each list of arguments to run it on. */
export function randomKernel(random: Random): string {
  const type = random.pick(TYPES);
  const bytes = ELEMENT_BYTES[type];
  const steps = random.pick(FAMILIES)(random, VECTOR_BYTES / bytes);
  const runs: string[] = [];
  while (runs.length < RUNS) {
    const args = randomArguments(steps, bytes, random);
    if (args) runs.push(RUN_LINE + JSON.stringify(args));
  }
  return [print(steps, type), ...runs].join("\n");
}

/** Ranks runs by how much vector code they are likely to reach: arrays that are apart first, then the shortest loop. */
function coverageOf(args: readonly Argument[]): number {
  const buffers = new Set(args.flatMap((arg) => (typeof arg === "number" ? [] : [arg.buffer])));
  return buffers.size * MAX_ITERATIONS + Math.min(...args.filter((arg) => typeof arg === "number"));
}

/** Holds a text of `randomKernel` against its optimised form, and gives the remarks. */
export function checkKernel(text: string): string[] {
  const result = optimized(text);
  const runs = text
    .split(RUN_LINE)
    .slice(1)
    .map((args): Argument[] => JSON.parse(args));
  result.expectSameOn(...runs);
  result.expectSameInWasmOn(runs.toSorted((a, b) => coverageOf(b) - coverageOf(a))[0]!);
  return result.remarks;
}
