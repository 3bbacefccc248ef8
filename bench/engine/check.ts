// Times a check of a generated 5 MB module in each language, cold and warm.
import { spawnSync } from "node:child_process";
import { failIf, requireOk, timed, uncached } from "../support/figures.ts";
import { CLI, library } from "../support/library.ts";

const MODULE_BYTES = 5e6;
const TRIES = 3;
const BUDGET = { milliseconds: 1000, megabytes: 500 };

interface Cost {
  readonly milliseconds: number;
  readonly processor: number;
  readonly megabytes: number;
}

/** Loaded before the command, so that its process reports what it used. */
const REPORTER = `import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const llvmFunction = (
  index: number,
): string => `define dso_local float @kernel${index}(ptr noundef %x, ptr noundef %y, i64 noundef %n) {
entry:
  %empty = icmp slt i64 %n, 1
  br i1 %empty, label %exit, label %loop

loop:                                             ; preds = %entry, %loop
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.000000e+00, %entry ], [ %added, %loop ]
  %from = getelementptr inbounds float, ptr %x, i64 %i
  %to = getelementptr inbounds float, ptr %y, i64 %i
  %a = load float, ptr %from, align 4
  %b = load float, ptr %to, align 4
  %scaled = fmul float %a, ${index}.0
  %value = fadd float %scaled, %b
  store float %value, ptr %to, align 4
  %added = fadd float %sum, %value
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop

exit:                                             ; preds = %loop, %entry
  %result = phi float [ 0.000000e+00, %entry ], [ %added, %loop ]
  ret float %result
}
`;

const mlirFunction = (
  index: number,
): string => `func.func @kernel${index}(%x: memref<?xf32>, %y: memref<?xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.000000e+00 : f32
  %scale = arith.constant ${index}.0 : f32
  %result = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> (f32) {
    %a = memref.load %x[%i] : memref<?xf32>
    %b = memref.load %y[%i] : memref<?xf32>
    %scaled = arith.mulf %a, %scale : f32
    %value = arith.addf %scaled, %b : f32
    memref.store %value, %y[%i] : memref<?xf32>
    %added = arith.addf %sum, %value : f32
    scf.yield %added : f32
  }
  return %result : f32
}
`;

function generateModule(writeFunction: (index: number) => string): string {
  const count = Math.ceil(MODULE_BYTES / writeFunction(0).length);
  return Array.from({ length: count }, (_, index) => writeFunction(index)).join("\n");
}

function timeCheck(input: string): Cost {
  const args = ["--import", `data:text/javascript,${encodeURIComponent(REPORTER)}`, CLI, "check", "-"];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { input, stdio: ["pipe", "ignore", "inherit", "pipe"] });
  const milliseconds = performance.now() - start;
  if (status !== 0) throw new Error(`phiddle check ended with status ${status}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  return { milliseconds, processor: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

/** As `batch`, the library and the page have it: the engine is running, and V8 has compiled it. */
async function timeWarmCheck(source: string): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count <= TRIES; count++) {
    const request = { source: uncached(source) };
    times.push((await timed(async () => requireOk(await library.check(request)))).milliseconds);
  }
  return Math.min(...times);
}

for (const [language, writeFunction] of Object.entries({ "LLVM IR": llvmFunction, MLIR: mlirFunction })) {
  const source = generateModule(writeFunction);
  const tries = Array.from({ length: TRIES }, () => timeCheck(source));
  const { milliseconds, processor, megabytes } = tries.toSorted((a, b) => a.milliseconds - b.milliseconds)[0]!;
  const time = `${milliseconds.toFixed(0)} ms (${processor.toFixed(0)} ms of processor time)`;
  const warm = await timeWarmCheck(source);
  console.log(`${language}: cold ${time}, ${megabytes.toFixed(0)} MB; warm ${warm.toFixed(0)} ms`);
  failIf(milliseconds > BUDGET.milliseconds, `A cold check took over ${BUDGET.milliseconds} ms.`);
  failIf(megabytes > BUDGET.megabytes, `A cold check took over ${BUDGET.megabytes} MB.`);
}
