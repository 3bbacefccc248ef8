// What is particular to MLIR.
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

const ROW_SUMS = `func.func @rows(%in: memref<3x40xf32>, %out: memref<3xf32>) {
  %half = arith.constant 0.5 : f32
  affine.for %i = 0 to 3 {
    %total = affine.for %j = 0 to 40 iter_args(%sum = %half) -> f32 {
      %x = affine.load %in[%i, %j] : memref<3x40xf32> loc("rows.py":3:1)
      %next = arith.addf %sum, %x : f32
      affine.yield %next : f32
    }
    affine.store %total, %out[%i] : memref<3xf32>
  }
  return
}`;

const SEARCH_HITS = `Lines matching: zero

12  %zero = arith.constant 0.0 : f32
14    %total = affine.for %j = 0 to 64 iter_args(%sum = %zero) -> (f32) {`;

test("a pasted row reduction gives each row's sum, and a lone row is SIMD only if it may be reordered", async ({
  workbench,
}) => {
  await workbench.run(ROW_SUMS);
  await expect(workbench.graph).toContainText("%next = arith.addf %sum, %x : f32");
  await expect(workbench.graph).not.toContainText("rows.py");

  const inputs = await workbench.open("Inputs");
  await inputs.getByRole("combobox", { name: "Contents of %in" }).selectOption("ramp");
  await expect(inputs.getByLabel(/Dtype of|Shape of/)).toHaveCount(0);
  const sums = await workbench.cellsOf("%out");
  await expect(sums).toHaveText(["780.5", "2380.5", "3980.5"]);

  // Several rows can share a vector and keep their order, but one cannot.
  await workbench.run(ROW_SUMS.replace("0 to 3 {", "0 to 1 {"));
  await expect(workbench.status).toContainText("WebAssembly · ");
  await workbench.choose("Reorder float reductions");
  await expect(workbench.status).toContainText("SIMD");
  await (await workbench.open("Inputs")).getByRole("combobox", { name: "Contents of %in" }).selectOption("ramp");
  await expect(await workbench.cellsOf("%out")).toHaveText(["780.5", "0", "0"]);
});

test("only MLIR has lowered IR", async ({ workbench, page }) => {
  await expect(page.getByRole("tab", { name: "Lowered IR" })).toBeHidden();
  await workbench.paste(ROW_SUMS);
  await expect(await workbench.open("Lowered IR")).toContainText("define void @rows(");
  await workbench.paste("define void @f() {\n  ret void\n}");
  await expect(workbench.graph).toContainText("ret void");
});

test("search hits are named, and an example is offered in their place", async ({ workbench, page }) => {
  await workbench.paste(SEARCH_HITS);
  await expect(workbench.graph).toContainText("page of search hits");
  await workbench.press("Open the affine reduction example");
  await expect(workbench.results.getByRole("figure", { name: "%sums", exact: true })).toBeVisible();

  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(workbench.editor).toContainText("Lines matching");
});
