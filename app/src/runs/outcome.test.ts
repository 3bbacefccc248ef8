import { refusal, type RunView } from "@phiddle/protocol";
import { expect, it } from "vitest";
import { summarizeRun } from "./outcome.ts";

const done = { status: "ok", diagnostics: [] } as const;
const view: RunView = { ...done, engine: "wasm", values: [], stdout: "", stderr: "", usesSimd: true, milliseconds: 2 };

const say = (fields: Partial<RunView>) =>
  summarizeRun("idle", { request: { source: "" }, view: { ...view, ...fields } }, undefined);

it("says that the engines agree only when they do", () => {
  expect(say({ crossCheck: { verdict: "agree" } }).text).toBe("WebAssembly SIMD · 2.0 ms · engines agree");
  expect(say({}).text).toBe("WebAssembly SIMD · 2.0 ms · not checked");
  expect(say({ crossCheck: { verdict: "differ" } }).tone).toBe("error");
  expect(say({ crossCheck: { verdict: "unfinished" } }).text).toContain("too long");
  expect(say(refusal("ub", "division by zero")).text).toBe("Undefined behaviour: division by zero");
});

it("is not green while the inputs are in doubt", () => {
  const inputWarnings = [{ severity: "warning", line: 7, column: 1, message: "past the end" }] as const;
  expect(say({ crossCheck: { verdict: "agree" }, inputWarnings })).toEqual({
    tone: "warning",
    text: "WebAssembly SIMD · 2.0 ms · engines agree · line 7: past the end",
  });
});

it("does not report an old result as current", () => {
  expect(summarizeRun("idle", { request: { source: "" }, view }, "source").text).toBe(
    "The source has changed since the last run",
  );
});
