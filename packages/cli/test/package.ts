// The package, laid out in a temporary folder. A page of one line stands in for the site, which is slow to build.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll } from "vitest";
import manifest from "../../../package.json";

export const PAGE = "<title>Phiddle</title>";

/** The folder is filled before the tests of the calling file, and removed after them. */
export function buildPackage(): string {
  const folder = mkdtempSync(join(tmpdir(), "phiddle-"));
  beforeAll(async () => {
    const outDir = join(folder, "packages/cli/dist");
    await build({ configFile: join(import.meta.dirname, "../vite.config.ts"), build: { outDir, emptyOutDir: false } });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    mkdirSync(join(folder, "dist"));
    writeFileSync(join(folder, "dist/index.html"), PAGE);
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
