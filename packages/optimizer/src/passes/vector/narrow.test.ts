import fc from "fast-check";
import { expect, test } from "vitest";
import { optimized, pointer } from "../../../test/harness.ts";

const PASSES = ["expand-divisions", "partial-sums", "dce", "narrow-lanes", "dce", "instcombine", "gvn"];
const EDGES = [0, 255, 128, 127, 1, 254];

interface Kernel {
  readonly lanes?: number;
  readonly wide?: string;
  /** The extension and type of each of `%a`, `%b` and `%c`. */
  readonly inputs: readonly string[];
  /** Each line defines a value, and the last is the result. A number is a splat, and `%k` is one of a run-time byte. */
  readonly lines: readonly string[];
  /** A type to store, or `sum`. */
  readonly output: string;
}

function instructionOf(line: string, lanes: number, wide: string): string {
  const type = `<${lanes} x ${wide}>`;
  const [name, , op, ...words] = line.split(" ") as [string, string, string, ...string[]];
  const [a, b] = words.map((word) => (word[0] === "%" ? word : `splat (${wide} ${word})`));
  if (op === "abs") return `${name} = call ${type} @llvm.abs(${type} ${a}, i1 false)`;
  if (/min|max/.test(op)) return `${name} = call ${type} @llvm.${op}(${type} ${a}, ${type} ${b})`;
  if (op === "rotate") {
    const picks = Array.from({ length: lanes }, (_, lane) => `i32 ${(2 * lane + 1) % (2 * lanes)}`);
    return `${name} = shufflevector ${type} ${a}, ${type} ${b}, <${lanes} x i32> <${picks.join(", ")}>`;
  }
  if (!/^(eq|[su][lg]t)$/.test(op)) return `${name} = ${op} ${type} ${a}, ${b}`;
  return `${name}.is = icmp ${op} ${type} ${a}, ${b}
    ${name} = select <${lanes} x i1> ${name}.is, ${type} %b, ${type} ${a}`;
}

/** Reads random bytes or, from a given place on, the extremes of bytes and shorts. */
function textOf({ lanes = 16, wide = "i32", inputs, lines, output }: Kernel): string {
  const vector = (lane: string): string => `<${lanes} x ${lane}>`;
  const loads = ["a", "b", "c"].map((name, at) => {
    const [extension, lane] = inputs[at % inputs.length]!.split(" ") as [string, string];
    const rest = lane === wide ? `bitcast` : extension;
    return `%${name}.at = getelementptr i8, ptr %in, i32 ${at * 38}
      %${name}.raw = load ${vector(lane)}, ptr %${name}.at, align 1
      %${name} = ${rest} ${vector(lane)} %${name}.raw to ${vector(wide)}`;
  });
  const last = lines.at(-1)!.split(" ")[0];
  const stored = output === "sum" ? wide : vector(output);
  const finish =
    output === "sum"
      ? `call ${wide} @llvm.vector.reduce.add(${vector(wide)} ${last})`
      : `${output === wide ? "bitcast" : "trunc"} ${vector(wide)} ${last} to ${stored}`;
  return `@edges = constant [512 x i8] [${Array.from({ length: 512 }, (_, at) => `i8 ${edgeAt(at)}`).join(", ")}]
  define void @f(ptr %out, ptr %random, i32 %from) {
    %edge = getelementptr i8, ptr @edges, i32 %from
    %isRandom = icmp slt i32 %from, 0
    %in = select i1 %isRandom, ptr %random, ptr %edge
    %k.raw = load i8, ptr %in
    %k.wide = zext i8 %k.raw to ${wide}
    %k.first = insertelement ${vector(wide)} poison, ${wide} %k.wide, i32 0
    %k = shufflevector ${vector(wide)} %k.first, ${vector(wide)} poison, ${vector("i32")} zeroinitializer
    ${loads.join("\n")}
    ${lines.map((line) => instructionOf(line, lanes, wide)).join("\n")}
    %result = ${finish}
    store ${stored} %result, ptr %out, align 1
    ret void
  }`;
}

function edgeAt(at: number): number {
  if (at < 128) return at % 2 === 0 ? 0 : 128;
  return at < 256 ? 255 : EDGES[((at * at * 7) % 31) % EDGES.length]!;
}

function narrowed(kernel: Kernel): string {
  const result = optimized(textOf(kernel), ["inline", "simplifycfg", "instcombine", ...PASSES]);
  const runs = [-1, 0, 90, 128, 256, 291].map((from) => [pointer(0), pointer(1), from]);
  result.expectSameOn(...runs);
  result.expectSameInWasmOn(...runs);
  return result.text;
}

const [BYTES, SHORTS] = [["zext i8"], ["sext i16"]];

test.each<[string, Kernel, string]>([
  [
    "a weighted sum",
    { inputs: BYTES, lines: ["%x = mul %a 77", "%y = mul %b 179", "%s = add %x %y", "%r = lshr %s 8"], output: "i8" },
    "i32>",
  ],
  ["nibbles", { inputs: BYTES, lines: ["%x = lshr %a 4", "%r = add %x -8"], output: "i8" }, "i16>"],
  [
    "a blend",
    {
      inputs: BYTES,
      lines: [
        "%n = xor %c 255",
        "%x = mul %a %c",
        "%y = mul %b %n",
        "%s = add %x %y",
        "%t = add %s 127",
        "%r = udiv %t 255",
      ],
      output: "i8",
    },
    "i32>",
  ],
  [
    "a blend by a run-time weight",
    {
      inputs: BYTES,
      lines: ["%n = sub 256 %k", "%x = mul %a %k", "%y = mul %b %n", "%s = add %x %y", "%r = lshr %s 8"],
      output: "i32",
    },
    "mul <16 x i32>",
  ],
  [
    "a threshold on a difference",
    { inputs: BYTES, lines: ["%d = sub %a %b", "%x = abs %d", "%r = sgt %x 20"], output: "i8" },
    "i16>",
  ],
  ["a mean", { inputs: BYTES, lines: ["%s = add %a %b", "%r = lshr %s 1"], output: "i8" }, "i32>"],
  [
    "a rounded mean",
    { inputs: ["zext i16"], lines: ["%s = add %a 1", "%t = add %s %b", "%r = lshr %t 1"], wide: "i64", output: "i16" },
    "i64>",
  ],
  [
    "a clamp",
    { inputs: BYTES, lines: ["%x = mul %a 3", "%y = sub %x %b", "%l = smax %y 16", "%r = smin %l 235"], output: "i8" },
    "i32>",
  ],
  ["a sum of differences", { inputs: BYTES, lines: ["%d = sub %a %b", "%r = abs %d"], output: "sum" }, "<16 x i32>"],
  [
    "a filter",
    {
      inputs: SHORTS,
      lines: ["%x = mul %a -32768", "%y = shl %b 3", "%s = sub %x %y", "%r = add %s %c"],
      output: "i32",
    },
    "mul <16 x",
  ],
  [
    "a symmetric filter",
    {
      inputs: SHORTS,
      lines: ["%s = add %a %b", "%d = sub %b %c", "%x = mul %s 12484", "%y = mul %d -32767", "%r = sub %x %y"],
      output: "i32",
    },
    "mul <16 x",
  ],
  [
    "a rounded product",
    {
      inputs: SHORTS,
      lines: ["%x = mul %a %b", "%s = add %x 16384", "%q = ashr %s 15", "%r = smin %q 32767"],
      output: "i16",
    },
    "smin.v16i16",
  ],
  [
    "one that wraps",
    { inputs: SHORTS, lines: ["%x = mul %a %b", "%s = add %x 16384", "%r = lshr %s 15"], output: "i16" },
    "i64>",
  ],
])("%s needs no wider lanes", (_, kernel, unwanted) => {
  const lines = narrowed(kernel).split("\n");
  const arithmetic = lines.filter((line) => !line.includes("shufflevector"));
  expect(arithmetic.join("\n")).not.toContain(unwanted);
});

test.each(["udiv", "sdiv", "urem", "srem"])("%s of lanes by a constant is a product", (op) => {
  for (const input of ["zext i8", "sext i16", "zext i16", "sext i32"]) {
    const lines = [3, 7, 255, 641, 65535, 2147483647].flatMap((divisor, at) => [
      `%q${at} = ${op} %a ${divisor}`,
      `%s${at} = xor %q${at} ${at === 0 ? "%b" : `%s${at - 1}`}`,
    ]);
    expect(narrowed({ lanes: 8, inputs: [input], lines, output: "i32" })).not.toContain(op);
  }
});

const NUMBERS = ["1", "2", "77", "127", "128", "255", "256", "-1", "-128", "16384", "32767", "-32768", "65535", "0"];
const earlier = fc.nat(3);
const operand = fc.oneof(earlier, fc.constantFrom("%a", "%b", "%c", "%k"), fc.constantFrom(...NUMBERS));
const step = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom("add", "add", "sub", "mul", "mul"), earlier, operand) },
  {
    weight: 2,
    arbitrary: fc.tuple(fc.constantFrom("and", "or", "xor", "abs", "rotate", "eq", "slt", "ugt"), earlier, operand),
  },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom("smin", "smax", "umin", "umax"), fc.constant(0), operand) },
  {
    weight: 2,
    arbitrary: fc.tuple(
      fc.constantFrom("shl", "lshr", "ashr"),
      fc.constant(0),
      fc.constantFrom("1", "4", "8", "9", "15"),
    ),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(fc.constantFrom("udiv", "sdiv", "srem"), fc.constant(0), fc.constantFrom("3", "7", "255")),
  },
);

test("random arithmetic keeps its results", () => {
  const kernels = fc.record({
    lanes: fc.constantFrom(16, 16, 8, 4, 12),
    wide: fc.constantFrom("i32", "i32", "i16", "i64"),
    inputs: fc.array(fc.constantFrom("zext i8", "zext i8", "sext i8", "sext i16", "zext i16"), {
      minLength: 1,
      maxLength: 3,
    }),
    steps: fc.array(step, { minLength: 2, maxLength: 9, size: "max" }),
    output: fc.constantFrom("i8", "i16", "sum", "wide"),
  });
  const property = fc.property(kernels, ({ steps, output, ...rest }) => {
    const names = ["%c", "%b", "%a"];
    const lines = steps.map(([op, ...operands], at) => {
      const words = operands.map((each) => (typeof each === "number" ? (names.at(-1 - each) ?? "%k") : each));
      names.push(`%v${at}`);
      return `%v${at} = ${op} ${words.join(" ").replace("65535", rest.wide === "i16" ? "-2" : "65535")}`;
    });
    narrowed({ ...rest, lines, output: output === "wide" ? rest.wide : output });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
