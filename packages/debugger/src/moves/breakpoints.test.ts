import type { Breakpoint } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { Debugger, forward } from "../../test/debugger.ts";
import { breakpointLines } from "./breakpoints.ts";

const source = `func.func @f() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index

  // Counts to three, twice.
  scf.for %i = %c0 to %c3 step %c1 {
    %twice = arith.addi %i, %i : index
  }
  %r = scf.while (%n = %c0) : (index) -> index {
    %more = arith.cmpi ult, %n, %c3 : index
    scf.condition(%more) %n : index
  } do {
  ^bb0(%k: index):
    %next = arith.addi %k, %c1 : index
    scf.yield %next : index
  }
  return %r : index
}
`;

test.each([
  [7, "%i"],
  [10, "%n"],
])("the loop's own line %i is hit before each iteration, and at the end", (line, counter) => {
  const run = new Debugger({ source });
  expect([1, 2, 3, 4].map(() => run.runTo(line).value(counter))).toEqual(["0", "1", "2", "3"]);
  expect(run.runTo(line).moment.remark).toBe(`Line ${line} does not run after this step`);
  expect(run.move(forward("continue"), { step: 0, breakpoints: [{ line, hit: 3 }] }).value(counter)).toBe("2");
});

test("a move that begins debugging stops on the first operation, and the next goes on", () => {
  const breakpoints: Breakpoint[] = [{ line: 2 }, { line: 4 }];
  for (const move of [forward("continue"), { kind: "play", steps: 9, direction: "forward" } as const]) {
    const run = new Debugger({ source });
    expect(run.move(move, { step: undefined, breakpoints }).lines).toEqual([2]);
    expect(run.move(move, { breakpoints }).lines).toEqual([4]);
  }
});

test("a line that can never stop gives way to the next that can", () => {
  expect(breakpointLines({ source }, [1, 2, 5, 6, 19, 99])).toEqual([2, 2, 7, 7, undefined, undefined]);
  const llvm = "define void @f() {\n  br label %exit\ndead:\n  br label %exit\n\nexit:\n  ret void\n}";
  expect(breakpointLines({ source: llvm }, [1, 3, 4, 6, 7])).toEqual([2, 6, 6, 6, 7]);
  expect(breakpointLines({ source: llvm.replace("ret", "rot") }, [1, 7])).toEqual([1, 7]);
});
