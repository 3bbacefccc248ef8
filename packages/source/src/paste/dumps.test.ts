import { expect, test } from "vitest";
import { handle } from "../../../engine/src/index.ts";

const llvm = (pass, n) => `; *** IR Dump After ${pass} on f ***\ndefine i32 @f() {\n  ret i32 ${n}\n}\n`;
const mlir = (pass, n) =>
  `// -----// IR Dump After ${pass} on f //----- //\nfunc.func @f() -> i32 {\n  %0 = arith.constant ${n} : i32\n  return %0 : i32\n}\n`;

test.each([llvm, mlir])("each dump that has a function is listed, and can be run", async (print) => {
  const source = print("A", 10) + print("Loop", 0).replace(/\n.*/s, "\n") + print("B<x>", 11) + print("C", 12);
  const run = (dump) => handle({ command: "run", source, dump });
  expect((await handle({ command: "check", source })).dumps).toEqual([
    "After A on f",
    "After B<x> on f",
    "After C on f",
  ]);
  const replies = await Promise.all([0, 1, 2, undefined].map(run));
  expect(replies.flatMap(({ returns }) => returns)).toEqual([10, 11, 12, 12]);
  expect((await run(3)).diagnostics[0].message).toBe("there is no dump 3: the dumps are numbered 0 to 2");
});
