import { expect, test } from "vitest";

const modules = Object.values(import.meta.glob("./*/index.ts", { eager: true }));
const dialects = modules.flatMap(Object.values).filter(({ lacking }) => lacking);

test("no op is both defined and listed as lacking", () => {
  expect(dialects.length).toBeGreaterThan(0);
  expect(dialects.flatMap(({ ops, lacking }) => lacking.filter((name) => name in ops))).toEqual([]);
});
