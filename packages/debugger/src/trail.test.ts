import { expect, test } from "vitest";
import { commands } from "../../engine/src/index.ts";
import { backward, Debugger, forward } from "../test/debugger.ts";

const source = `define void @f(i1 %outer) {
entry:
  br i1 %outer, label %deeper, label %exit
deeper:
  call void @f(i1 false)
  br label %exit
exit:
  ret void
}`;

test("the trail holds the blocks of the chosen call alone, however its step is reached", () => {
  const { blocks } = commands.graph({ source }).graph!;
  const run = new Debugger({ source, args: [1] });
  const trail = () => run.moment.trail.map((id) => blocks.find((block) => block.id === id)!.name).join(" ");
  const trails = [1, 2, 3, 4, 5, 6].map(() => run.move(forward("step")) && trail());
  expect(trails).toEqual([
    "entry deeper",
    "entry",
    "entry exit",
    "entry deeper",
    "entry deeper exit",
    "entry deeper exit",
  ]);
  run.move({ kind: "stay" }, { step: 4 }).move(backward("step"));
  expect(trail()).toBe("entry exit");
  run.move({ kind: "stay" }, { frame: 0 });
  expect(trail()).toBe("entry deeper");
});
