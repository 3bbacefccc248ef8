import { fromNarrowBits, tabulate, UNARY_ELEMENTARY_OPS } from "@phiddle/ir";
import { describe, expect, test } from "vitest";
import { Random } from "../../../ir/test/random.ts";
import { compileText, expectAgreement } from "../../test/engines.ts";

const random = new Random(1);

/** Maps an array with `body`, which makes `%r` from `%x` and `%y`. `$from` and `$to` are their types. */
function mapping(from: string, to: string, lanes: number, count: number, body: string, declaration = ""): string {
  const shaped = (lane: string): string => (lanes > 1 ? `<${lanes} x ${lane}>` : lane);
  const text = `
    ${declaration}
    define void @f(ptr %in, ptr %out) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %j = sub i32 ${count - lanes}, %i
      %px = getelementptr ${from}, ptr %in, i32 %i
      %py = getelementptr ${from}, ptr %in, i32 %j
      %pr = getelementptr ${to}, ptr %out, i32 %i
      %x = load $from, ptr %px, align 1
      %y = load $from, ptr %py, align 1
      ${body}
      store $to %r, ptr %pr, align 1
      %next = add i32 %i, ${lanes}
      %more = icmp ule i32 %next, ${count - lanes}
      br i1 %more, label %loop, label %done
    done:
      ret void
    }`;
  return text.replaceAll("$from", shaped(from)).replaceAll("$to", shaped(to));
}

/** The bits of a NaN that arithmetic makes are not defined. */
const withoutNan = (value: string): string => `
  %v = ${value}
  %nan = fcmp uno $to %v, %v
  %r = select $mask %nan, $to zeroinitializer, $to %v`;

function expectSameBits(
  from: string,
  to: string,
  data: ArrayBufferView & { length: number },
  value: string,
  declaration = "",
) {
  for (const lanes of [1, 3, 8]) {
    const body = to[0] === "i" ? `%r = ${value}` : withoutNan(value);
    const text = mapping(
      from,
      to,
      lanes,
      data.length,
      body.replace("$mask", lanes > 1 ? `<${lanes} x i1>` : "i1"),
      declaration,
    );
    expectAgreement(text, [new Uint8Array(data.buffer), new Uint8Array(8 * data.length)]);
  }
}

const SPECIALS = [0, -0, 1, -1, 10, 10, Infinity, -Infinity, NaN, 1e-40, 1e-310, -100, -740, 88.5, 709.5];
const NUMBERS = [
  ...SPECIALS,
  ...tabulate(200, () => (random.below(2 ** 30) / 2 ** 29 - 1) * 2 ** (random.below(12) - 6)),
  ...tabulate(60, () => (random.below(2 ** 30) / 2 ** 29 - 1) * 2 ** (random.below(250) - 125)),
  ...tabulate(20, () => random.below(40) - 20),
];
const ALL_HALVES = Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits);
const SOME_HALVES = ALL_HALVES.filter((bits) => bits % 251 === 0 || bits % 0x80 === 0);

describe("the engines give the same bits", () => {
  const INPUTS = { half: SOME_HALVES, float: Float32Array.from(NUMBERS), double: Float64Array.from(NUMBERS) };
  const NAMES = { log1p: "xla.log1p", erf: "xla.erf" };

  test.each([...UNARY_ELEMENTARY_OPS.filter((op) => op !== "expm1"), "pow", "atan2"])("for %s", (op) => {
    const name = NAMES[op as keyof typeof NAMES] ?? `llvm.${op}`;
    const [params, args] = op === "pow" || op === "atan2" ? ["$to, $to", "$to %x, $to %y"] : ["$to", "$to %x"];
    for (const [type, data] of Object.entries(INPUTS)) {
      expectSameBits(type, type, data, `call $to @${name}.t0(${args})`, `declare $to @${name}.t0(${params})`);
    }
  });
});

describe.each(["half", "bfloat"] as const)("%s", (type) => {
  test("every value is extended exactly", () => {
    const text = mapping(type, "float", 8, 2 ** 16, withoutNan("fpext $from %x to $to").replace("$mask", "<8 x i1>"));
    expectAgreement(text, [new Uint8Array(ALL_HALVES.buffer), new Uint8Array(4 * 2 ** 16)]);
  });

  test("a tie goes to even, and what is next to a tie does not", () => {
    const ties = [...SOME_HALVES].map((bits) => (fromNarrowBits(type, bits) + fromNarrowBits(type, bits ^ 1)) / 2);
    const around = (gap: number) => [
      ...NUMBERS,
      65519.99,
      65520,
      ...ties.flatMap((x) => [x, x * (1 + gap), x * (1 - gap)]),
    ];
    expectSameBits("float", type, Float32Array.from(around(2 ** -23)), "fptrunc $from %x to $to");
    expectSameBits("double", type, Float64Array.from(around(2 ** -50)), "fptrunc $from %x to $to");
  });

  test.each(["sitofp", "uitofp"])("%s rounds once", (op) => {
    const ties = tabulate(55, (shift) => 257n << BigInt(shift)).flatMap((x) => [x, x + 1n, x - 1n, -x - 1n]);
    const integers = BigInt64Array.from([0n, -1n, -(2n ** 63n), 2049n, 2051n, 65519n, 65520n, 0n, ...ties]);
    expectSameBits("i64", type, integers, `${op} $from %x to $to`);
    expectSameBits("i32", type, Int32Array.from(integers, Number), `${op} $from %x to $to`);
  });

  test.each(["fadd", "fmul", "fdiv"])("%s", (op) => expectSameBits(type, type, SOME_HALVES, `${op} $to %x, %y`));
});

test("a formula needs nothing of the host, but for its rare arguments", () => {
  const importsOf = (op: string): string[] => {
    const text = mapping(
      "float",
      "float",
      4,
      8,
      `%r = call $to @llvm.${op}.v4f32($to %x)`,
      `declare $to @llvm.${op}.v4f32($to)`,
    );
    return WebAssembly.Module.imports(new WebAssembly.Module(compileText(text).bytes)).map(({ name }) => name);
  };
  expect([importsOf("exp"), importsOf("sin")]).toEqual([[], ["sinf"]]);
});
