// `pnpm bench`: runs the benchmarks behind the README's figures, or the one that is named, if their tools are installed.
import { describeMissing, type ToolName } from "./support/tools.ts";

interface Benchmark {
  readonly script: string;
  readonly subject: string;
  readonly needs?: readonly ToolName[];
}

const BENCHMARKS: Record<string, Benchmark> = {
  compiled: {
    script: "llvm/compiled.ts",
    subject: "Compiled code and compile time, against LLVM -O3",
    needs: ["clang", "wasm-ld", "mlir-opt", "mlir-translate", "wasi-libc", "compiler-rt"],
  },
  interpreter: { script: "llvm/interpreter.ts", subject: "The interpreter, against lli", needs: ["lli"] },
  "first-call": { script: "engine/first-call.ts", subject: "A kernel's first call, against its later ones" },
  linalg: { script: "engine/linalg.ts", subject: "linalg.matmul, against affine loops" },
  check: { script: "engine/check.ts", subject: "Checking 5 MB of source" },
  scaling: { script: "engine/scaling.ts", subject: "How each command's time grows with the program" },
  debugger: { script: "engine/debugger.ts", subject: "Seeking in runs of 10 million steps" },
  stepping: { script: "page/stepping.ts", subject: "Drawing one step", needs: ["chromium"] },
  graph: { script: "page/graph.ts", subject: "Drawing large control-flow graphs", needs: ["chromium"] },
  tensor: { script: "page/tensor.ts", subject: "Running and viewing a 4096 x 4096 tensor", needs: ["chromium"] },
  "first-visit": { script: "page/first-visit.ts", subject: "Time and bytes to the first result", needs: ["chromium"] },
};

const IN_README = ["compiled", "interpreter"];

const needsOf = (name: string): readonly ToolName[] => BENCHMARKS[name]!.needs ?? [];

function usage(): string {
  const rows = Object.entries(BENCHMARKS).map(
    ([name, { subject, needs }]) =>
      `  ${name.padEnd(13)}${subject}${needs ? `\n${" ".repeat(17)}needs ${needs.join(", ")}` : ""}`,
  );
  return `Usage: pnpm bench [NAME [PATTERN]]

With no NAME, it repeats the README's figures: ${IN_README.join(" and ")}.
PATTERN is a regular expression that chooses among the cases of compiled, interpreter or scaling.

${rows.join("\n")}

${describeMissing(Object.keys(BENCHMARKS).flatMap(needsOf)) ?? "All of these tools are installed."}`;
}

function refuse(reason: string): void {
  console.error(reason);
  process.exitCode = 2;
}

async function run(names: readonly string[]): Promise<void> {
  const missing = describeMissing(names.flatMap(needsOf));
  if (missing) return refuse(missing);
  for (const name of names) {
    const { script, subject } = BENCHMARKS[name]!;
    console.log(`\n${name}: ${subject}`);
    await import(`./${script}`);
  }
}

const name = process.argv[2];
if (name === undefined) await run(IN_README);
else if (name === "--help") console.log(usage());
else if (Object.hasOwn(BENCHMARKS, name)) await run([name]);
else refuse(`No benchmark is named '${name}'.\n\n${usage()}`);
