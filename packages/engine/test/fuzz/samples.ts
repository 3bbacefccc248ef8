// The texts that fuzzing starts from.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Random } from "../../../ir/test/random.ts";

export type Samples = Record<".ll" | ".mlir" | ".txt", string[]>;

const OWN_FOLDERS = ["app/src/examples/sources", "packages/llvm/test", "packages/mlir/test"].map((folder) =>
  fileURLToPath(new URL(`../../../../${folder}`, import.meta.url)),
);
const FUNCTION = /^( *)(?:define |"?func\.func\b).*\{$[^]*?^\1\}.*/gm;

/** The project's own, and those under the other folders. */
export function readSamples(otherFolders: readonly string[]): Samples {
  const paths = [...OWN_FOLDERS, ...otherFolders].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .toSorted()
      .map((name) => join(folder, name)),
  );
  const read = (extension: string): string[] =>
    paths.filter((path) => extname(path) === extension).map((path) => readFileSync(path, "utf8"));
  return { ".ll": read(".ll"), ".mlir": read(".mlir"), ".txt": read(".txt") };
}

/** Mostly with only one of its functions, as short inputs are quick to try and to read. */
export function pickSample(samples: readonly string[], random: Random): string {
  const sample = random.pick(samples);
  const kept = random.pick(sample.match(FUNCTION) ?? []);
  return random.oneIn(8) ? sample : sample.replace(FUNCTION, (text) => (text === kept ? text : ""));
}
