import { handle, commands } from "@phiddle/engine";
import type { BufferValue, CompareReply, RunReply } from "@phiddle/protocol";
import { describe, expect, it } from "vitest";
import { FIRST_EXAMPLE, GALLERY } from "./gallery.ts";

const sourceOf = (title: string): string =>
  Object.values(GALLERY)
    .flat()
    .find((example) => example.title === title)!.source;

const dataOf = (buffer: unknown): number[] => (buffer as BufferValue).data as number[];

function grid(rows: number, columns: number, element: (row: number, column: number) => number): number[] {
  return Array.from({ length: rows * columns }, (_, index) => element(Math.floor(index / columns), index % columns));
}

const floats = (shape: number[], data?: number[]): object => ({ dtype: "f32", shape, data });

describe.each(["interpreter", "wasm"])("on %s", (engine) => {
  async function run(source: string, args?: readonly unknown[]): Promise<Required<RunReply>> {
    const reply = await handle({ command: "run", source, engine, args });
    expect(reply).toMatchObject({ status: "ok", diagnostics: [] });
    return reply as Required<RunReply>;
  }

  it("outlines the boat", async () => {
    const { args } = await run(FIRST_EXAMPLE.source, FIRST_EXAMPLE.edits![0]!.args);
    const edgeAt = (row: number, column: number): number => dataOf(args[1])[row * 64 + column]!;
    // Into the sun from the left, within it, out of it, and onto the deck from above.
    expect([edgeAt(10, 46), edgeAt(10, 52), edgeAt(10, 59), edgeAt(32, 26)]).toEqual([55, 0, -55, 100]);
  });

  it("scales a matrix, on inferred inputs", async () => {
    const { args } = await run(sourceOf("Scale a matrix"));
    const [matrix, factor] = dataOf(args[1]).map(dataOf);
    expect(args[0]).toMatchObject({ shape: [24, 48] });
    expect(dataOf(args[0])).toEqual(matrix!.map((x) => expect.closeTo(x * factor![0]!, 4)));
  });

  it("dequantises, on inferred inputs", async () => {
    const { args } = await run(sourceOf("4-bit dequantiser"));
    const [weights, packed, scales] = args.map(dataOf);
    const nibble = (i: number, j: number): number => (packed![i * 16 + (j % 16)]! >> (j < 16 ? 0 : 4)) & 15;
    expect(new Set(grid(16, 32, nibble)).size).toBe(16);
    expect(weights!.map(Number)).toEqual(grid(16, 32, (i, j) => expect.closeTo((nibble(i, j) - 8) * scales![i]!, 4)));
  });

  it("paints the Mandelbrot set", async () => {
    const { args } = await run(sourceOf("Mandelbrot"));
    const roundsAt = (row: number, column: number): number => dataOf(args[0])[row * 128 + column]!;
    expect(args[0]).toMatchObject({ shape: [96, 128] });
    // c is -2.125 - 1.125i, then -1 and 0.5 on the real axis.
    expect([roundsAt(0, 0), roundsAt(48, 48), roundsAt(48, 112)]).toEqual([1, 32, 5]);
  });

  it("finds a Fibonacci number", async () => {
    expect((await run(sourceOf("Fibonacci"), [50])).returns).toEqual([12586269025]);
  });

  it("sums prefixes", async () => {
    const { returns } = await run(sourceOf("Prefix sum"), [[1, 2, 3, 4, 5, 6, 7, 8]]);
    expect(returns).toEqual([[1, 3, 6, 10, 15, 21, 28, 36]]);
  });

  it("prints the calls of Euclid's algorithm", async () => {
    const { returns, stdout } = await run(sourceOf("Euclid's algorithm"));
    expect(stdout).toBe("gcd(1092, 588)\ngcd(588, 504)\ngcd(504, 84)\ngcd(84, 0)\n");
    expect(returns).toEqual([84]);
  });

  it("sums rows", async () => {
    const matrix = floats(
      [24, 100],
      grid(24, 100, (i, j) => i + j),
    );
    const { args } = await run(sourceOf("Affine reduction"), [matrix, floats([24])]);
    expect(dataOf(args[1])).toEqual(grid(24, 1, (i) => 100 * i + 4950));
  });

  it("multiplies matrices", async () => {
    const operands = [floats([2, 3], [1, 2, 3, 4, 5, 6]), floats([3, 1], [7, 8, 9]), floats([2, 1], [1, 2])];
    const { args } = await run(sourceOf("Matrix product"), [2, ...operands]);
    expect(dataOf(args[3])).toEqual([101, 246]);
  });

  it("diffuses heat", async () => {
    const spark = grid(16, 32, (i, j) => (i === 5 && j === 9 ? 8 : 0));
    const { args } = await run(sourceOf("Heat stencil"), [floats([16, 32], spark), floats([16, 32])]);
    expect(dataOf(args[1])).toEqual(grid(16, 32, (i, j) => (Math.hypot(i - 5, j - 9) === 1 ? 2 : 0)));
  });

  it("takes the softmax of logits whose exp would overflow", async () => {
    const logits = grid(16, 2, (_, j) => 500 + j);
    const { args } = await run(sourceOf("Softmax"), [floats([32], logits), floats([32])]);
    expect(dataOf(args[1])).toEqual(grid(16, 2, (_, j) => expect.closeTo(Math.exp(j) / 16 / (1 + Math.E), 6)));
  });

  it("sums the primes, once mended as the comment says", async () => {
    expect((await run(sourceOf("Off by one").replace("icmp ule", "icmp ult"))).returns).toEqual([17]);
  });
});

it.each([
  ["A poison bug", "br i1 %is.left"],
  ["Off by one", "%prime = load"],
])("finds the fault of %s", async (title, culprit) => {
  const source = sourceOf(title);
  const { status, diagnostics } = await handle({ command: "run", source, engine: "interpreter" });
  expect(status).toBe("ub");
  expect(source.split("\n")[diagnostics[0]!.line - 1]).toContain(culprit);
});

describe("before and after", () => {
  const compareAll = (source: string): CompareReply[] =>
    commands.pairs({ source }).groups[0]!.pairs.map(({ options }) => commands.compare({ source, ...options }));

  it("finds the one wrong fold of the lit test", () => {
    expect(compareAll(sourceOf("A lit test"))).toMatchObject([
      { verdict: "agree", exhaustive: true, trials: 256 },
      { verdict: "agree" },
      { verdict: "differ", difference: { kind: "zero-sign" } },
      { verdict: "agree" },
    ]);
  });

  it("finds an odd negative sample for the miscompile, and none once it is mended as the comment says", () => {
    const source = sourceOf("A miscompile");
    const [{ difference, counterexample }] = compareAll(source) as [Required<CompareReply>];
    expect(difference.kind).toBe("value");
    expect((counterexample.args[0] as number[]).some((sample) => sample % 2 === -1)).toBe(true);
    expect(compareAll(source.replace("= sdiv", "= sdiv exact"))).toMatchObject([{ verdict: "agree" }]);
  });

  it("agrees the network layer with its affine version, until an index is swapped", () => {
    const source = sourceOf("A network layer");
    expect(compareAll(source)).toMatchObject([{ verdict: "agree" }]);
    expect(compareAll(source.replace("%w[%k, %j]", "%w[%j, %k]"))).toMatchObject([{ verdict: "differ" }]);
  });
});
