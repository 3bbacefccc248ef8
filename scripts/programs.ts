// Finds the programs that the tests and the benchmarks drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  const installed = findOnPath(["chromium", "chromium-browser", "google-chrome"]);
  return process.env.CHROMIUM_PATH ?? installed ?? [chromium.executablePath()].find(existsSync);
}
