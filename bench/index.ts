// Runs the benchmark that the first argument names: `pnpm bench NAME`. Each other file of this folder is one.
import { readdirSync } from "node:fs";
import { basename } from "node:path";

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "index.ts")
  .map((file) => basename(file, ".ts"));
const name = process.argv[2] ?? "";

if (names.includes(name)) {
  await import(`./${name}.ts`);
} else {
  console.error(`Name a benchmark: ${names.join(", ")}.`);
  process.exitCode = 2;
}
