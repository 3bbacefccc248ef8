// Puts each case of each folder to the engine, and holds the reply against the expected one. README.md has the format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handle } from "../../packages/engine/src/index.ts";

type Engine = "interpreter" | "wasm" | "default";

interface Case {
  readonly id: string;
  readonly file: string;
  readonly againstFile?: string;
  readonly request: { readonly command: string; readonly against?: object };
  readonly engines?: readonly Engine[];
  readonly tolerance?: number;
  readonly expect: {
    readonly status?: string | string[];
    readonly verdict?: string | string[];
    readonly line?: number | number[];
    readonly message?: string;
    readonly stdout?: string;
  };
}

interface PatternedBuffer {
  readonly shape: readonly number[];
  readonly pattern: { readonly mul: number; readonly mod: number; readonly add?: number; readonly scale?: number };
}

function withData({ pattern: { mul, mod, add = 0, scale = 1 }, ...buffer }: PatternedBuffer) {
  const length = buffer.shape.reduce((count, size) => count * size, 1);
  return { ...buffer, data: Array.from({ length }, (_, index) => (((index * mul) % mod) + add) * scale) };
}

function readCases(folder: string): Case[] {
  const lines = readFileSync(join(folder, "cases.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line, (_, value) => (value?.pattern ? withData(value) : value)));
}

/** Turns an expected value into one that `toMatchObject` takes. */
function matcherOf(value: unknown, tolerance: number, engine: Engine): unknown {
  if (value === null || (value === "poison" && engine === "wasm")) return expect.toSatisfy(() => true);
  if (Array.isArray(value)) return value.map((item) => matcherOf(item, tolerance, engine));
  if (typeof value === "object") {
    const isInteger = "dtype" in value && /^u?i/.test(String(value.dtype));
    const fields = Object.entries(value).map(([key, item]) => [
      key,
      matcherOf(item, isInteger ? 0 : tolerance, engine),
    ]);
    return Object.fromEntries(fields);
  }
  const number = Number(value);
  if (tolerance === 0 || !Number.isFinite(number)) return value;
  return expect.toSatisfy((actual) => Math.abs(Number(actual) - number) <= tolerance * Math.max(1, Math.abs(number)));
}

async function check(folder: string, item: Case, engine: Engine): Promise<void> {
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  const request = {
    ...item.request,
    source: read(item.file),
    ...(item.againstFile && { against: { ...item.request.against, source: read(item.againstFile) } }),
    ...(engine !== "default" && { engine }),
  };
  const reply = JSON.parse(JSON.stringify(await handle(request)));
  const error = reply.diagnostics.find(({ severity }: { severity: string }) => severity === "error");
  const { status = "ok", verdict, line, message, stdout, ...fields } = item.expect;
  expect(reply.status, error?.message).toBeOneOf([status].flat());
  if (verdict) expect(reply.verdict, reply.summary).toBeOneOf([verdict].flat());
  if (line) expect(error.line, error.message).toBeOneOf([line].flat());
  if (message) expect(error.message).toMatch(new RegExp(message, "i"));
  if (stdout !== undefined) expect(reply.stdout.replaceAll(/(?<=base@ = 0x)\w+/g, "0")).toBe(stdout);
  expect(reply).toMatchObject(matcherOf(fields, item.tolerance ?? 0, engine) as object);
}

const suites = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());

describe.for(suites.map(({ name }) => name))("%s", (suite) => {
  const folder = join(import.meta.dirname, suite);
  for (const item of readCases(folder)) {
    const engines = item.engines ?? (item.request.command === "run" ? ["interpreter", "wasm"] : ["default"]);
    for (const engine of engines) test(`${item.id} (${engine})`, () => check(folder, item, engine));
  }
});
