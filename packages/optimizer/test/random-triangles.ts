// Random nests like those of linear algebra: triangular, in place, with sums in registers, totals, branches and sibling
// loops. All indices are below `%n` or a constant, and `%m` is the length of a row, which may be too short.
import type { Random } from "../../ir/test/random.ts";
import { type Argument, BUFFER_BYTES, pointer } from "./buffers.ts";
import { kernel, loop, type Place, statements, when } from "./nests.ts";

const TYPES = { i16: 2, i32: 4, i64: 8, float: 4 };
const FIXED_ROW = 20;
const RUNS = 4;

function printNest(type: string, random: Random): string {
  const { load, store, update } = statements(type);
  const isFloat = type === "float";
  const [add, mul, sub] = ["add", "mul", "sub"].map((op) => (isFloat ? `f${op}` : op));
  const row = random.pick(["%m", "%m", FIXED_ROW]);
  const size = random.pick(["%n", "%n", "%n", 7, 13]);
  const isInPlace = random.oneIn(2);
  let count = 0;
  const fresh = () => `v${count++}`;
  const source = () => (isInPlace && !random.oneIn(3) ? "%c" : random.pick(["%a", "%b"]));
  const at = (array: string, first: string, second: string): Place => [
    array,
    first,
    row,
    second,
    random.oneIn(14) ? random.pick([1, -1]) : 0,
  ];
  const turned = (array: string, first: string, second: string) =>
    random.oneIn(2) ? at(array, first, second) : at(array, second, first);

  /** A loop over all indices, or over those on one side of an outer one. */
  function over(outer: readonly string[], body: (index: string) => string): string {
    const name = fresh();
    const limit = random.oneIn(3) ? outer[0] : outer.at(-1);
    if (!limit || random.oneIn(2)) return loop(name, size, body(`%${name}`));
    const edge = `%${name}.edge`;
    const [bound, from] = random.oneIn(3) ? [size, edge] : [edge, 0];
    return `${edge} = add nsw i32 ${limit}, ${random.below(2)} ${loop(name, bound, body(`%${name}`), from)}`;
  }

  /** Folds a product into `slot`, in an order that matters unless it is a plain sum. */
  function fold(slot: string, left: Place, right: Place): string {
    const name = fresh();
    const operands = random.oneIn(2)
      ? `${sub} ${type} %${name}.product, %${name}.old`
      : `${add} ${type} %${name}.old, %${name}.product`;
    return `${load(`${name}.x`, left)} ${load(`${name}.y`, right)}
      %${name}.old = load ${type}, ptr ${slot}
      %${name}.product = ${mul} ${type} %${name}.x, %${name}.y
      %${name} = ${operands}
      store ${type} %${name}, ptr ${slot}`;
  }

  const save = (slot: string, place: Place, name = fresh()) =>
    `\n%${name} = load ${type}, ptr ${slot} ${store(name, place)}`;

  /** What is done to one element: an inner product, in memory or in a register, and perhaps more. */
  function element(i: string, j: string, scope: readonly string[]): string {
    const to = at("%c", i, j);
    const factors = (k: string) =>
      [random.oneIn(5) ? at(source(), k, i) : at(source(), i, k), turned(source(), k, j)] as const;
    const name = fresh();
    const product = random.oneIn(2)
      ? over(scope, (k) => update(fresh(), to, ...factors(k)))
      : `${load(name, to)}\nstore ${type} %${name}, ptr %sum ${over(scope, (k) => fold("%sum", ...factors(k)))} ${save("%sum", to)}`;
    const scale = () => update(fresh(), to, at(source(), j, j), at("%b", "0", j));
    const afterwards = [
      () => "",
      () => "",
      scale,
      () => fold("%all", to, at("%b", "0", j)),
      () =>
        when(
          fresh(),
          `icmp ${random.pick(["eq", "ne", "sgt"])} i32 ${i}, ${random.oneIn(2) && i !== "0" ? 3 : j}`,
          scale(),
        ),
      () => update(fresh(), at("%c", j, i), to, at("%b", "0", j)),
    ];
    return product + random.pick(afterwards)();
  }

  const rowUpdate = (i: string, k: string, scope: readonly string[]) =>
    over(scope, (j) => update(fresh(), at("%c", i, j), at(source(), i, k), turned(source(), k, j)));
  const rowScale = (i: string) =>
    over([i], (j) => update(fresh(), at("%c", i, j), at("%b", "0", j), at(source(), "0", i)));
  const rowOf = (i: string) =>
    random.pick([() => over([i], (j) => element(i, j, [i, j])), () => over([i], (k) => rowUpdate(i, k, [i, k]))])();
  const nest = random.pick([
    () => over([], (j) => element("0", j, [j])),
    () => over([], rowOf),
    () => over([], (i) => random.pick([rowScale, rowScale, rowOf])(i) + rowOf(i)),
    () => over([], (k) => over([k], (i) => rowUpdate(i, k, [k]))),
  ])();
  const text = kernel(`%sum = alloca ${type}\n%all = alloca ${type}\nstore ${type} zeroinitializer, ptr %all
    ${nest} ${save("%all", ["%c", "0", 0, "0"])}`);
  return random.oneIn(3) ? text.replaceAll(/(\.row = mul|\.sum = add) nsw/g, "$1") : text;
}

function randomArguments(bytes: number, random: Random): Argument[] {
  const most = Math.min(FIXED_ROW, Math.floor(Math.sqrt(BUFFER_BYTES / bytes)) - 3);
  const n = random.oneIn(4) ? random.below(5) : most - random.below(most / 2);
  const m = random.oneIn(6) ? Math.max(0, n - random.pick([1, 2, 8])) : n + random.below(2);
  const a = random.oneIn(6) ? pointer(2, random.pick([1, 2, n]) * bytes + bytes) : pointer(0, bytes);
  return [a, pointer(1, bytes), pointer(2, bytes), n, m, 0];
}

/** LLVM text as `randomKernel` gives it. */
export function randomTriangle(random: Random): string {
  const [type, bytes] = random.pick(Object.entries(TYPES));
  const runs = Array.from({ length: RUNS }, () => `; run ${JSON.stringify(randomArguments(bytes, random))}`);
  return [printNest(type, random), ...runs].join("\n");
}
