// The optimiser's remarks and stages, WAT and the benchmark.
import { expect } from "@playwright/test";
import { ENDLESS } from "./kernels.ts";
import { test } from "./workbench.ts";

const SQUARES = `define float @squares(ptr %in) {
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
  %again = icmp slt i32 %next, 4096
  br i1 %again, label %loop, label %exit
exit:
  ret float %more
}
`;

test("a remark allows reordering, and the stage that vectorised can be seen and run", async ({ workbench, page }) => {
  await workbench.run(SQUARES);
  await page.getByRole("button", { name: "allow reordering?" }).click();
  await expect(page.locator('.margin-row[data-line="13"]')).toHaveText(/^vectorised, 4 lanes/);

  const pipeline = await workbench.open("Pipeline");
  await pipeline.getByRole("tab", { name: "loop-vectorize" }).click();
  await expect(pipeline.locator(".monaco-diff-editor")).toContainText("%vector.");
  await expect(pipeline.locator(".line-insert").first()).toBeAttached();
  await workbench.press("Graph");
  await expect(pipeline.locator(".graph-block").nth(3)).toBeAttached();
  await workbench.press("Diff");

  await workbench.press("Open in editor");
  await expect(workbench.editor).toContainText("%vector.");
  await expect(workbench.status).toHaveText(/WebAssembly SIMD.*engines agree/);
  await workbench.press("Back to my source");
  await expect(workbench.editor).not.toContainText("%vector.");
  await expect(page.locator(".remark")).toHaveCount(1);

  await workbench.paste("define void @nothing() {\n  ret void\n}");
  await expect(page.locator(".remark")).toHaveCount(0);
});

test("a line of WAT leads to its source, and the module downloads", async ({ workbench }) => {
  await workbench.paste("define float @f(float %x) {\n  %y = fmul float %x, %x\n  ret float %y\n}");
  const wat = await workbench.open("WAT");
  await expect(wat).toContainText(/func\s\$f\s/);
  await wat.getByText("f32.mul").click();
  await expect(workbench.editor.locator(".active-line-number")).toHaveText("2");

  const { name, bytes } = await workbench.download("Download .wasm");
  expect(name).toBe("f.wasm");
  const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes));
  expect((instance.exports.f as (x: number) => number)(3)).toBe(9);
});

test("the benchmark times three engines, goes stale, and can be stopped", async ({ workbench }) => {
  await workbench.run(SQUARES);
  await expect(workbench.results).toContainText("%in");
  const benchmark = await workbench.open("Benchmark");
  await workbench.press("Benchmark");
  await expect(benchmark.getByRole("rowheader")).toHaveText(["WebAssembly SIMD", "Scalar WebAssembly", "Interpreter"]);
  await expect(benchmark.locator("strong")).toHaveText([/\d [nµm]s/, /\d [nµm]s/, /\d [nµm]s/]);

  await workbench.paste(ENDLESS);
  await expect(benchmark).toContainText("have changed");
  await expect(workbench.functionPicker).toHaveValue("spin");
  await workbench.press("Benchmark");
  await expect(benchmark).toContainText("Timing 1 of 3");
  await workbench.press("Stop");
  await expect(benchmark).toContainText("Stopped.");
});
