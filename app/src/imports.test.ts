// The linter finds cycles of static imports. This also follows the lazy ones.
import { posix } from "node:path";
import { expect, it } from "vitest";

const sources = import.meta.glob<string>("./**/*.{ts,tsx}", { query: "?raw", import: "default", eager: true });

function importsOf(file: string): string[] {
  const paths = [...sources[file]!.matchAll(/(?:from |import\()"(\.[^"]*\.tsx?)"/g)].map(([, path]) => path!);
  return paths.map((path) => `./${posix.join(posix.dirname(file), path)}`);
}

it("the page has no cycle of imports", () => {
  const done = new Set<string>();
  function visit(file: string, trail: string[]): void {
    expect(trail).not.toContain(file);
    if (done.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...trail, file]);
    done.add(file);
  }
  visit("./start.ts", []);
  expect(done).toContain("./compare/scheduler.ts");
});
