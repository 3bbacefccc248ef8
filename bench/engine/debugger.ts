// Times the debugger's moves in runs of 10 million steps or more, and weighs their history.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Moment, Move, RunOptions } from "../../packages/protocol/src/index.ts";
import { commands } from "../support/engine.ts";
import { failIf, median, processorTimeSince, requireOk, rounded } from "../support/figures.ts";

const SEEKS = 100;
const MAX_MILLISECONDS = 100;
const MAX_MEGABYTES = 256;

const loop = (parameters: string, iterations: number, body: string): string => `
define void @f(${parameters}) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
${body}
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, ${iterations}
  br i1 %more, label %loop, label %done
done:
  ret void
}`;

const scatter = (elements: number): RunOptions => ({
  args: [{ dtype: "i32", shape: [elements] }],
  source: loop(
    "ptr %out",
    1_111_111,
    `%hash = mul i32 %i, 40503
     %index = and i32 %hash, ${elements - 1}
     %at = getelementptr i32, ptr %out, i32 %index
     %old = load i32, ptr %at
     %new = add i32 %old, %i
     store i32 %new, ptr %at`,
  ),
});

const PROGRAMS: Record<string, RunOptions> = {
  "stores all over 16 KB": scatter(2 ** 12),
  "stores all over 4 MB": scatter(2 ** 20),
  "malloc and free": {
    source: `declare ptr @malloc(i64)\ndeclare void @free(ptr)${loop(
      "",
      1_666_667,
      `%block = call ptr @malloc(i64 32)
       store i32 %i, ptr %block
       call void @free(ptr %block)`,
    )}`,
  },
  recursion: {
    args: [30],
    source: `
define i32 @f(i32 %n) {
  %small = icmp slt i32 %n, 2
  br i1 %small, label %leaf, label %split
leaf:
  ret i32 %n
split:
  %n1 = sub i32 %n, 1
  %a = call i32 @f(i32 %n1)
  %n2 = sub i32 %n, 2
  %b = call i32 @f(i32 %n2)
  %sum = add i32 %a, %b
  ret i32 %sum
}`,
  },
};

function processorTimeOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  return processorTimeSince(start);
}

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function megabytesInUse(): number {
  // The second collection waits for the buffers that the first let go.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function measure(program: RunOptions, baseline: number): Record<string, number> {
  const move = (step: number, how: Move): Moment => commands.debug({ ...program, function: "f", step }, how);
  let moment = requireOk(move(0, { kind: "stay" }));
  const firstPass = processorTimeOf(() => {
    do moment = move(moment.step, { kind: "end" });
    while (!moment.ending);
  });
  const { total } = moment;
  // Multiples of the golden ratio jump back and forth, and cover the run evenly.
  const steps = Array.from({ length: SEEKS }, (_, index) => Math.floor(total * ((index * 0.618034) % 1)));
  const seeks = steps.map((step) => processorTimeOf(() => move(step, { kind: "stay" })));
  const search = processorTimeOf(() => move(total - 1, { kind: "line", line: 4, direction: "backward" }));
  const [worstSeek, megabytes] = [Math.max(...seeks), megabytesInUse() - baseline];
  failIf(worstSeek >= MAX_MILLISECONDS, `A seek took ${MAX_MILLISECONDS} ms or more.`);
  failIf(megabytes >= MAX_MEGABYTES, `A history took ${MAX_MEGABYTES} MB or more.`);
  return {
    steps: total,
    "first pass, ms": Math.round(firstPass),
    "median seek, ms": rounded(median(seeks), 1),
    "worst seek, ms": Math.round(worstSeek),
    "search back, ms": Math.round(search),
    "memory, MB": Math.round(megabytes),
  };
}

const baseline = megabytesInUse();
const rows = Object.entries(PROGRAMS).map(([name, program]) => [name, measure(program, baseline)]);
console.table(Object.fromEntries(rows));
