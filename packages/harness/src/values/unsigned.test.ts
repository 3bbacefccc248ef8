import { parseScalar, writeCsv, writeNpy } from "@phiddle/protocol/files";
import { expect, test } from "vitest";
import { compare } from "../../../compare/test/compare.ts";
import { commands } from "../../../engine/src/index.ts";
import { buffer, run } from "../../../mlir/test/run.ts";
import { viewInputs, viewRun } from "../run/reply.ts";

const identity = (type: string, name = "f"): string =>
  `func.func @${name}(%x: ${type}) -> ${type} {\n return %x : ${type}\n}\n`;

test.each([
  ["ui8", 200, -56],
  ["ui7", 127, -1],
  ["ui64", "18446744073709551615", -1],
  ["vector<2x1xui16>", [[65535], [1]], [[-1], [1]]],
  ["memref<2xui8>", buffer("ui8", [2], [200, 1]), buffer("i8", [2], [-56, 1])],
  ["tensor<?xui32>", buffer("ui32", [1], [2 ** 31]), buffer("i32", [1], [-(2 ** 31)])],
  ["memref<1xui64>", buffer("ui64", [1], ["9223372036854775808"]), buffer("i64", [1], ["-9223372036854775808"])],
])("%s is reported unsigned, however it was given", async (type, unsigned, signed) => {
  for (const given of [unsigned, signed]) {
    expect(await run(identity(type), [given])).toMatchObject({ args: [unsigned], returns: [unsigned] });
  }
});

test("a pointer takes an unsigned buffer", async () => {
  const source = "define void @f(ptr %p) {\n store i8 -56, ptr %p\n ret void\n}";
  expect((await run(source, [buffer("ui8", [2], [0, 255])])).args).toMatchObject([buffer("ui8", [2], [200, 255])]);
});

test("the page's tensors and their files are unsigned", () => {
  const [tensor] = viewRun({ source: identity("tensor<2xui8>"), args: [buffer("i8", [2], [-56, 1])] }).values;
  expect(tensor).toMatchObject({ dtype: "ui8", elements: Uint8Array.of(200, 1) });
  expect(writeCsv(tensor)).toBe("200\n1\n");
  expect(new TextDecoder().decode(writeNpy(tensor))).toContain("u1'");
});

test("inferred and typed numbers are never negative", () => {
  expect(viewInputs({ source: identity("memref<4xui8>") }).args[0].value).toMatchObject({
    dtype: "ui8",
    fill: { low: 0, high: 255 },
  });
  expect(JSON.stringify(viewInputs({ source: identity("vector<16xui8>") }).args[0].value)).toMatch(/^\[[\d,]+]$/);
  expect(parseScalar("ui8", "200")).toBe(200);
  expect(() => parseScalar("ui8", "-1")).toThrow("-1 is negative, but the type is unsigned.");
});

test.each([
  ["ui8", 200, "200"],
  ["tensor<2xui8>", buffer("ui8", [2], [200, 1]), "[200, 1]"],
])("the debugger spells %s unsigned", (type, value, text) => {
  const moment = commands.debug({ source: identity(type), args: [value], step: 0 }, { kind: "stay" });
  expect(moment.values[0].text).toBe(text);
});

test("Compare's message and counterexample are unsigned", () => {
  const second = `func.func @tgt(%x: ui8) -> ui8 {
    %signless = builtin.unrealized_conversion_cast %x : ui8 to i8
    %c = arith.constant 200 : i8
    %d = arith.constant 201 : i8
    %is = arith.cmpi eq, %signless, %c : i8
    %r = arith.select %is, %d, %signless : i8
    %u = builtin.unrealized_conversion_cast %r : i8 to ui8
    return %u : ui8
  }`;
  expect(compare(identity("ui8", "src") + second)).toMatchObject({
    difference: { text: "result is 200 in the first, but 201 in the second" },
    counterexample: { args: [200] },
  });
});
