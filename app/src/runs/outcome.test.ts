import { type CrossCheck, refusal, type RunView } from "@phiddle/engine/protocol";
import { expect, it } from "vitest";
import { summarize } from "./outcome.ts";

const done = { status: "ok", diagnostics: [] } as const;
const view: RunView = { ...done, engine: "wasm", values: [], stdout: "", stderr: "", usesSimd: true, milliseconds: 2 };
const trapped: RunView = { ...view, ...refusal("trap", "unreachable") };

const say = (view: RunView, check?: CrossCheck) => summarize("idle", { source: "", view, check }, undefined);

it("says that the engines agree only when they do", () => {
  expect(say(view, { ...done, verdict: "agree" }).text).toBe("WebAssembly SIMD · 2.0 ms · engines agree");
  expect(say(view).text).toBe("WebAssembly SIMD · 2.0 ms");
  expect(say(view, { ...done, verdict: "differ" }).tone).toBe("error");
  expect(say(view, { ...refusal("limit", "time"), verdict: "unfinished" }).text).toContain("too long");
});

it("prefers the interpreter's account of a fault", () => {
  const check: CrossCheck = { ...refusal("ub", "division by zero"), verdict: "fault" };
  expect(say(view, check).text).toBe("Undefined behaviour: division by zero");
  expect(say(trapped, check).text).toBe("Undefined behaviour: division by zero");
  expect(say(trapped, { ...refusal("limit", "time"), verdict: "unfinished" }).text).toBe("Trap: unreachable");
});

it("does not report an old result as current", () => {
  expect(summarize("idle", { source: "", view }, "source").text).toBe("The source has changed since the last run");
});
