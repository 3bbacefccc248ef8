import { sequence } from "@phiddle/ir";
import { expect, test } from "vitest";
import { Random } from "../../../ir/test/random.ts";
import { countOf, optimized, pointer } from "../../test/harness.ts";

const V = "<4 x i32>";
const mask = (indices: number[]): string => `<${indices.length} x i32> <${indices.map((at) => `i32 ${at}`).join()}>`;

/** `channel` makes `%r#` from `%x#`, for each of two channels. */
function interleaved(channel: (number: number) => string, order = [0, 1], after = "") {
  const channels = order.map((from, number) =>
    `%x# = shufflevector <8 x i32> %v, <8 x i32> poison, ${mask(sequence(4).map((at) => 2 * at + from))}
     ${channel(number)}`.replaceAll("#", `${number}`),
  );
  const text = `define void @f(ptr %in, ptr %out) {
    %v = load <8 x i32>, ptr %in, align 4
    ${channels.join("\n")}
    %all = shufflevector ${V} %r0, ${V} %r1, ${mask([0, 4, 1, 5, 2, 6, 3, 7])}
    store <8 x i32> %all, ptr %out, align 4
    ${after}
    ret void
  }`;
  const result = optimized(text, ["instcombine"]);
  result.expectSameOn([pointer(0), pointer(1)]);
  return countOf(result.text, "shufflevector");
}

const scaled = (number: number): string => `%r# = mul ${V} %x#, splat (i32 ${3 + 2 * number})`;

test("channels that are treated alike need no shuffle", () => expect(interleaved(scaled)).toBe(0));

test.each([
  ["differ", () => interleaved((number) => `%r# = ${number ? "mul" : "xor"} ${V} %x#, splat (i32 3)`)],
  ["are shifted apart", () => interleaved((number) => `%r# = lshr ${V} %x#, splat (i32 ${1 + number})`)],
  ["have another use", () => interleaved(scaled, [0, 1], `store ${V} %r0, ptr %in, align 4`)],
])("channels that %s stay apart", (_, shuffles) => expect(shuffles()).toBe(3));

test("a flag of one channel is not given to the other", () => {
  expect(interleaved((number) => `%r# = mul ${number ? "" : "nsw"} ${V} %x#, splat (i32 ${number ? 12345 : 7})`)).toBe(
    0,
  );
});

test("random channels keep their values", () => {
  const random = new Random(1);
  const operand = (): string => random.pick(["%x#", "%x#", "%x0", "splat (i32 #5)", "<i32 1, i32 2, i32 #, i32 4>"]);
  const op = (): string => random.pick(["add", "sub", "mul", "xor"]);
  const makeChannel = (): string => `%a# = ${op()} ${V} %x#, ${operand()}
    %c# = icmp ${random.pick(["slt", "ult"])} ${V} %a#, ${operand()}
    %r# = select <4 x i1> %c#, ${V} %a#, ${V} ${operand()}`;
  const counts = sequence(100).map(() => {
    const common = makeChannel();
    return interleaved(() => (random.oneIn(4) ? makeChannel() : common), [random.below(2), random.oneIn(4) ? 0 : 1]);
  });
  expect(counts).toContain(0);
});
