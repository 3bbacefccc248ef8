import { describe, expect, it } from "vitest";
import { compareFloats, compareInts, evaluateCast, evaluateFloat, evaluateInt, type IntResult } from "./evaluate.ts";
import { Flag, type Op } from "./ops.ts";
import { F32, I16, I8, type Type } from "./types.ts";

describe("evaluation", () => {
  it.each<[Op, number, bigint[], IntResult]>([
    ["add", 0, [200n, 100n], 44n],
    ["add", Flag.nuw, [200n, 100n], "poison"],
    ["add", Flag.nsw, [200n, 100n], 44n],
    ["mul", Flag.nsw, [128n, 255n], "poison"],
    ["shl", 0, [1n, 8n], "poison"],
    ["shl", Flag.nsw, [255n, 7n], 128n],
    ["ashr", 0, [128n, 7n], 255n],
    ["lshr", Flag.exact, [3n, 1n], "poison"],
    ["or", Flag.disjoint, [3n, 1n], "poison"],
    ["sdiv", 0, [249n, 2n], 253n],
    ["srem", 0, [249n, 2n], 255n],
    ["srem", 0, [128n, 255n], "undefined behaviour"],
    ["udiv", 0, [1n, 0n], "undefined behaviour"],
    ["abs", 0, [128n], 128n],
    ["ctlz", 0, [0n], 8n],
    ["cttz", Flag.zeroIsPoison, [0n], "poison"],
    ["fshl", 0, [0x12n, 0x34n, 12n], 0x23n],
    ["fshr", 0, [0x12n, 0x34n, 8n], 0x34n],
    ["ssub.sat", 0, [128n, 1n], 128n],
    ["uadd.sat", 0, [200n, 100n], 255n],
  ])("gives %s with flags %d on the i8s %s", (op, flags, [a, b, c], result) => {
    expect(evaluateInt(op, flags, 8, a!, b, c)).toBe(result);
  });

  it.each<[Op, number, Type, Type, bigint | number, unknown]>([
    ["sext", 0, I8, I16, 255n, 65535n],
    ["zext", Flag.nneg, I8, I16, 128n, "poison"],
    ["trunc", Flag.nsw, I16, I8, 65535n, 255n],
    ["trunc", Flag.nuw, I16, I8, 256n, "poison"],
    ["fptoui", 0, F32, I8, -0.5, 0n],
    ["fptosi", 0, F32, I8, 128, "poison"],
    ["sitofp", 0, I8, F32, 255n, -1],
  ])("casts by %s with flags %d", (op, flags, from, to, value, result) => {
    expect(evaluateCast(op, flags, from, to, value)).toBe(result);
  });

  it("tells the minimum that skips a NaN from the one that does not", () => {
    expect([evaluateFloat("minnum", "double", NaN, 1), evaluateFloat("minimum", "double", NaN, 1)]).toEqual([1, NaN]);
  });

  it("compares by sign and by order", () => {
    expect([compareInts("slt", 8, 255n, 0n), compareInts("ult", 8, 255n, 0n)]).toEqual([true, false]);
    expect([compareFloats("une", NaN, 1), compareFloats("one", NaN, 1)]).toEqual([true, false]);
    expect(compareFloats("oeq", 0, -0)).toBe(true);
  });
});
