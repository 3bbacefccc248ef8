import { describe, expect, test } from "vitest";
import { commands } from "../index.ts";

const source = `define float @sum(ptr %in, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi float [ 0.0, %entry ], [ %more, %loop ]
  %at = getelementptr inbounds float, ptr %in, i32 %i
  %x = load float, ptr %at
  %square = fmul float %x, %x
  %more = fadd float %total, %square
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret float %more
}`;
const args = [{ dtype: "f32", shape: [37], data: Array.from({ length: 37 }, () => 2) }, 37];
const reordered = { source, args, reassociate: true };

describe("stages", () => {
  test("each follows from the one before, and runs to the same result", () => {
    const { stages } = commands.pipeline(reordered);
    expect(stages[0]).toEqual({ pass: "input", instructions: 11 });
    expect(stages.map(({ pass }) => pass)).toContain("loop-vectorize");
    const views = stages.map((_, stage) => commands.stage({ ...reordered, stage }));
    for (const [index, { before, module }] of views.entries()) {
      expect(before).toBe(views[index - 1]?.after);
      expect(commands.viewRun({ source: module, args, engine: "interpreter" }).values[0].elements[0]).toBe(148);
    }
  });

  test("those of MLIR are LLVM IR that runs with inferred inputs", () => {
    const mlir = `func.func @double(%m: memref<40xf32>) {
      affine.for %i = 0 to 40 {
        %x = affine.load %m[%i] : memref<40xf32>
        %y = arith.addf %x, %x : f32
        affine.store %y, %m[%i] : memref<40xf32>
      }
      return
    }`;
    const { stages, remarks } = commands.pipeline({ source: mlir });
    expect(mlir.slice(remarks[0].span.start)).toMatch(/^affine.for/);
    for (const stage of [0, stages.length - 1]) {
      const { module } = commands.stage({ source: mlir, stage });
      expect(commands.viewRun({ source: module, engine: "interpreter" }).status).toBe("ok");
    }
  });

  test("a stage past the last is refused", () => {
    expect(commands.stage({ source, stage: 999 }).status).toBe("invalid");
  });

  test("a remark asks to reorder a sum, until that is allowed", () => {
    const asking = commands.pipeline({ source }).remarks.filter(({ asksToReorder }) => asksToReorder);
    expect(asking).toMatchObject([{ kind: "missed" }]);
    expect(source.slice(asking[0].span.start)).toMatch(/^br i1 %again/);
    expect(commands.pipeline(reordered).remarks).toMatchObject([{ kind: "applied", asksToReorder: false }]);
  });
});

describe("WAT", () => {
  test("it is the text and the bytes that `emit` gives", async () => {
    const { text, bytes } = await commands.wat(reordered);
    expect(text).toBe((await commands.emit({ ...reordered, to: "wat" })).text);
    expect(Buffer.from(bytes).toString("base64")).toBe((await commands.emit({ ...reordered, to: "wasm" })).base64);
  });

  test.each([
    ["v128.load", "%x = load"],
    ["f32x4.mul", "%square = fmul"],
    ["f32.add", "%more = fadd"],
    ["return", "ret float"],
  ])("%s comes from %s", async (instruction, start) => {
    const { text, spans } = await commands.wat({ source, reassociate: instruction !== "f32.add" });
    const span = spans[text.split("\n").findIndex((line, at) => line.includes(instruction) && spans[at])];
    expect(source.slice(span.start, span.start + start.length)).toBe(start);
  });

  test("the line that opens the module comes from nowhere", async () => {
    const { text, spans } = await commands.wat({ source });
    expect([text.split("\n")[0], spans[0]]).toEqual(["(module", undefined]);
  });
});

describe("measuring", () => {
  test.each([
    ["interpreter", undefined],
    ["scalar", false],
    ["simd", true],
  ])("%s", (contender, usesSimd) => {
    const measurement = commands.measure(reordered, contender);
    expect([measurement.status, measurement.usesSimd]).toEqual(["ok", usesSimd]);
    expect(measurement.timing.batches).toBeGreaterThan(0);
  });

  test("every call starts from the same inputs and variables", () => {
    const once = `@seen = global i32 0
    define void @once(ptr %flag) {
      %a = atomicrmw add ptr @seen, i32 1 monotonic
      %b = atomicrmw add ptr %flag, i32 1 monotonic
      %either = or i32 %a, %b
      %fresh = icmp eq i32 %either, 0
      br i1 %fresh, label %fine, label %again
    again:
      call void @llvm.trap()
      unreachable
    fine:
      ret void
    }`;
    const flag = { dtype: "i32", shape: [1], data: [0] };
    expect(commands.measure({ source: once, args: [flag] }, "simd").status).toBe("ok");
  });

  test("a run that fails has no timing", () => {
    const measurement = commands.measure({ source, args: [args[0], 38] }, "interpreter");
    expect([measurement.status, measurement.timing]).toEqual(["ub", undefined]);
  });
});

describe("a stage with its original", () => {
  const mlir = `func.func @double(%a: memref<?x?xf32>, %t: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %x = memref.load %a[%c0, %c0] : memref<?x?xf32>
  %y = arith.addf %x, %x : f32
  memref.store %y, %a[%c0, %c0] : memref<?x?xf32>
  %r = arith.addi %t, %t : tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}`;
  const stagesOf = (original: { source: string }) =>
    commands.pipeline(original).stages!.map((_, stage) => commands.stage({ ...original, stage }).module!);

  test.each([
    ["MLIR", mlir, [{ dtype: "f32", shape: [5, 7], fill: { kind: "ramp", start: 3, step: 1 } }, null]],
    ["LLVM IR", source, [null, 19]],
  ] as const)("of %s takes its inputs, and shows its tensors", (_, text, given) => {
    const original = { source: text };
    const { values, inputs } = commands.viewRun({ ...original, args: given });
    expect(values.length).toBeGreaterThan(1);
    for (const stage of stagesOf(original)) {
      const request = { source: stage, original, args: given };
      expect(commands.viewRun(request)).toMatchObject({ status: "ok", values, inputs });
      expect(commands.inputs(request)).toEqual(commands.inputs({ ...original, args: given }));
      const { tensors } = commands.debug({ ...request, step: 0 }, { kind: "end" });
      expect(tensors).toEqual(commands.debug({ ...original, args: given, step: 0 }, { kind: "end" }).tensors);
    }
  });

  test("is refused once its type is another", () => {
    const reply = commands.viewRun({ source: source.replace("i32 %n)", "i32 %n, i8 %extra)"), original: { source } });
    expect(reply).toMatchObject({
      status: "invalid",
      diagnostics: [{ line: 1, message: expect.stringContaining("keep its type") }],
    });
  });
});
