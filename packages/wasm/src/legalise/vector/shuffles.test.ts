import { sequence } from "@phiddle/ir";
import { expect, test } from "vitest";
import { expectAgreement, selectedOps } from "../../../test/engines.ts";
import { Random } from "../../../test/random.ts";

const maskOf = (picks: readonly number[]): string =>
  `<${picks.length} x i32> <${picks.map((pick) => `i32 ${pick < 0 ? "poison" : pick}`).join(", ")}>`;

/** Shuffles what it loads, with a constant as the second operand, once for each list of picks. */
function textOf(bits: number, length: number, rounds: readonly (readonly number[])[], extension = ""): string {
  let type = `<${length} x i${bits}>`;
  const lines = rounds.map((picks, at) => {
    const line = `%v${at + 1} = shufflevector ${type} %v${at}, ${type} splat (i${bits} 99), ${maskOf(picks)}`;
    type = `<${picks.length} x i${bits}>`;
    return line;
  });
  const stored = extension ? type.replace(/i\d+/, `i${extension.split(" ")[1]}`) : type;
  return `define void @f(ptr %in, ptr %out) {
    %v0 = load <${length} x i${bits}>, ptr %in, align 1
    ${lines.join("\n")}
    %r = ${extension.split(" ")[0] || "bitcast"} ${type} %v${rounds.length} to ${stored}
    store ${stored} %r, ptr %out, align 1
    ret void
  }`;
}

const planar = (fields: number, lanes: number): number[] =>
  sequence(fields).flatMap((field) => sequence(lanes).map((lane) => lane * fields + field));

test.each([
  ["two channels apart", planar(2, 16), 4],
  ["three channels apart", planar(3, 16), 15],
  ["four channels apart", planar(4, 16), 12],
  ["two channels together", planar(16, 2), 2],
  ["three channels together", planar(16, 3), 15],
  ["four channels together", planar(16, 4), 8],
])("%s", (_, picks, most) => {
  const text = textOf(8, picks.length, [picks]);
  expect(selectedOps(text).filter((op) => /shuffle|swizzle|\.or/.test(op)).length).toBeLessThanOrEqual(most);
  const random = new Random(1);
  expectAgreement(text, [random.bytes(64), random.bytes(64)]);
});

test("random shuffles of shuffles, and their extensions", () => {
  const random = new Random(2);
  const picksFrom = (length: number): number[] => {
    const [count, stride, start] = [2 + random.below(48), 1 + random.below(8), random.below(length)];
    const kind = random.below(4);
    return sequence(count).map((lane) => {
      if (kind === 0) return random.below(length + 2) - 1;
      if (kind === 1) return (Math.floor(lane / stride) + (lane % stride) * 16) % (2 * length);
      return random.below(30) === 0 ? -1 : (start + lane * stride) % length;
    });
  };
  for (let trial = 0; trial < 300; trial++) {
    const [bits, length] = [8 << random.below(3), 2 + random.below(64)];
    const first = picksFrom(length);
    const rounds = random.below(2) ? [first] : [first, picksFrom(first.length)];
    const extension = ["", `zext ${2 * bits}`, `sext ${2 * bits}`, "zext 64", "sext 64"][random.below(5)];
    expectAgreement(textOf(bits, length, rounds, extension), [random.bytes(272), random.bytes(400)]);
  }
});
