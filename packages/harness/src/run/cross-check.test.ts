import { describe, expect, test } from "vitest";
import { executeRequest } from "./execute.ts";
import { run, viewRun } from "./reply.ts";

const f32 = (...data) => ({ dtype: "f32", shape: [data.length], data });

const scaling = (flags, x) => ({
  source: `define void @f(float %x, ptr %out) {
    %y = fmul ${flags} float %x, 2.0
    store float %y, ptr %out
    ret void
  }`,
  args: [x, f32(0)],
});

/** As if WebAssembly had stored another number. */
function withWrongOutput(request, wrong) {
  const onEvent = ({ unchecked }) =>
    unchecked?.outcome.buffers[0].bytes.set(new Uint8Array(Float32Array.of(wrong).buffer));
  const { crossCheck, engine } = executeRequest(request, { onEvent });
  return { ...crossCheck, engine };
}

describe("WebAssembly must refine the interpreter", () => {
  test("and its result stands where it does", () => {
    expect(withWrongOutput(scaling("", 1.5), 3)).toEqual({ verdict: "agree", engine: "wasm" });
  });

  test("or else the interpreter's does, and the first wrong element is named", () => {
    const text = "%out[0] is 3 in the interpreter, but 4 in WebAssembly";
    expect(withWrongOutput(scaling("", 1.5), 4)).toEqual({ verdict: "differ", engine: "interpreter", text });
  });

  test("a small difference is rounding only where flags allow it", () => {
    expect(withWrongOutput(scaling("", 1.6), 3.2000003).verdict).toBe("differ");
    expect(withWrongOutput(scaling("reassoc", 1.6), 3.2000003).verdict).toBe("allowed");
  });

  test("a small number has no more room than a large one", () => {
    expect(withWrongOutput(scaling("contract", 0.000244), -0.0004).verdict).toBe("differ");
  });

  test.each([
    ["an address", "i64", "%r = ptrtoint ptr %p to i64"],
    ["a function", "ptr", "%r = freeze ptr @f"],
    ["a list on the heap", "ptr", "%r = call ptr @calloc(i64 2, i64 8)\nstore ptr %r, ptr %r"],
    ["a printed pointer", "i1", "call i32 (ptr, ...) @printf(ptr @format, ptr %p)\n%r = add i1 0, 1"],
  ])("each engine has its own addresses: %s", (_, type, body) => {
    const source = `@format = constant [3 x i8] c"%p\\00"\ndefine ${type} @f(ptr %p) {\n${body}\nret ${type} %r\n}`;
    expect(viewRun({ source, args: [f32(1)] }).crossCheck.verdict).toMatch(/^(agree|allowed)$/);
  });
});

describe("with no engine named", () => {
  const reply = (body, more = {}) =>
    run({
      source: `define i8 @f(i8 %x, ptr %p) {\n ${body}\n ret i8 %y\n}`,
      args: [127, { dtype: "i8", shape: [0] }],
      ...more,
    });

  test("undefined behaviour is found at its line", () => {
    expect(reply("%y = load i8, ptr %p")).toMatchObject({ status: "ub", checked: true, diagnostics: [{ line: 2 }] });
  });

  test("poison is marked", () => {
    expect(reply("%y = add nsw i8 %x, 1")).toMatchObject({
      status: "ok",
      engine: "wasm",
      checked: true,
      returns: ["poison"],
    });
  });

  test("WebAssembly alone is the unchecked choice", () => {
    expect(reply("%y = load i8, ptr %p", { engine: "wasm" })).toMatchObject({ status: "ok", checked: false });
  });

  test("a check that runs out of time leaves WebAssembly's result, and says so", () => {
    const source = `define i32 @f() {
        br label %loop
      loop:
        %i = phi i32 [0, %0], [%next, %loop]
        %next = add i32 %i, 1
        %more = icmp ult i32 %next, 100000000
        br i1 %more, label %loop, label %end
      end:
        ret i32 %next
      }`;
    expect(run({ source, seconds: 0.001 })).toMatchObject({
      status: "ok",
      checked: false,
      returns: [100_000_000],
      diagnostics: [{ severity: "warning", message: expect.stringContaining("not checked") }],
    });
  });
});

test.each([
  ["read first", "%old = load float, ptr %p\n%new = fadd float %old, 1.0\nstore float %new, ptr %p", true],
  ["written first", "store float 1.0, ptr %p\n%own = load float, ptr %p", false],
])("an output that is %s", (_, body, isRead) => {
  const [value] = viewRun({ source: `define void @f(ptr %p) {\n${body}\nret void\n}`, args: [f32(5)] }).values;
  expect(value).toMatchObject({ role: "output", isRead, before: Float32Array.of(5) });
});
