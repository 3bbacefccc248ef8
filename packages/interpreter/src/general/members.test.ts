import { expect, test } from "vitest";
import { resultOf, run } from "../../test/run.ts";

const main = (lanes: number, body: string): string =>
  `define i32 @main() {\n${body}\n}`.replaceAll("V", `<${lanes} x i32>`);

test("a chain of insertions needs one register, where one for each would fill the memory", () => {
  const lanes = 20_000;
  const links = Array.from(
    { length: lanes },
    (_, lane) => `%v${lane + 1} = insertelement V %v${lane}, i32 ${lane}, i32 ${lane}`,
  );
  const body = `%v0 = freeze V poison\n${links.join("\n")}\n%r = call i32 @llvm.vector.reduce.add(V %v${lanes})\nret i32 %r`;
  expect(resultOf(run(main(lanes, body)))).toBe(BigInt((lanes * (lanes - 1)) / 2));
});

test.each([4, 300])("an insertion into %i lanes spares a vector that is still needed", (lanes) => {
  const body = `%a = insertelement V zeroinitializer, i32 5, i32 1
    %b = insertelement V %a, i32 7, i32 1
    %old = extractelement V %a, i32 1
    %new = extractelement V %b, i32 1
    %r = mul i32 %old, %new
    ret i32 %r`;
  expect(resultOf(run(main(lanes, body)))).toBe(35n);
});

test.each([4, 300])("a loop updates %i lanes in place, while another phi keeps the last result", (lanes) => {
  const body = `entry: br label %loop
  loop:
    %i = phi i32 [0, %entry], [%next, %loop]
    %v = phi V [zeroinitializer, %entry], [%w, %loop]
    %before = phi V [poison, %entry], [%w, %loop]
    %next = add i32 %i, 1
    %w = insertelement V %v, i32 %next, i32 %i
    %more = icmp ult i32 %next, 4
    br i1 %more, label %loop, label %done
  done:
    %both = add V %w, %before
    %r = call i32 @llvm.vector.reduce.add(V %both)
    ret i32 %r`;
  expect(resultOf(run(main(lanes, body)))).toBe(16n);
});
