import { expect, it } from "vitest";
import { commands } from "../../packages/engine/src/index.ts";
import { KernelInstance, makeWorkload } from "./instance.ts";
import { f32, output } from "./kernel.ts";

const workload = makeWorkload({
  name: "f",
  file: "f.ll",
  family: "test",
  language: "llvm",
  source: "",
  args: [f32([4], 1, 2), output(f32([4], 1, 2))],
});

/** Stores `%in[0]` times the factor at `%out[1]` and at `%base[index]`. */
async function instance({ factor = 2, base = "out", index = 1, result = 0 } = {}) {
  const source = `define i32 @f(ptr %in, ptr %out) {
    %x = load float, ptr %in
    %y = fmul float %x, ${factor.toExponential(8)}
    %at = getelementptr float, ptr %${base}, i32 ${index}
    store float %y, ptr %at
    %second = getelementptr float, ptr %out, i32 1
    store float %y, ptr %second
    ret i32 ${result}
  }`;
  const { base64 } = await commands.emit({ source, to: "wasm" });
  return new KernelInstance(workload, { compiler: "phiddle", bytes: Buffer.from(base64!, "base64") });
}

const mismatchOf = async (change: Parameters<typeof instance>[0], tolerance?: number) =>
  (await instance(change)).findMismatch(await instance(), tolerance);

it("finds no mismatch between equal kernels", async () => {
  expect(await mismatchOf({})).toBeUndefined();
});

it.each([
  [{ factor: 3 }, "argument 1[1] is"],
  [{ result: 1 }, "returned 1, and should return 0"],
  [{ base: "in" }, "wrote to an input or a guard byte before argument 1"],
  [{ index: -1 }, "wrote to an input or a guard byte before argument 1"],
  [{ index: 4 }, "wrote to an input or a guard byte after the outputs"],
])("finds the fault of a kernel with %o", async (fault, message) => {
  expect(await mismatchOf(fault)).toContain(message);
});

it("allows a difference only within the tolerance", async () => {
  expect(await mismatchOf({ factor: 2.5 }, 0.3)).toBeUndefined();
  expect(await mismatchOf({ factor: 2.5 }, 0.2)).toContain("argument 1[1] is");
});
