import { expect, type Locator } from "@playwright/test";
import { test } from "./workbench.ts";

/** Stores each element's flat index, over ten. */
const CUBE = `define void @cube(ptr dereferenceable(96) %out) {
entry:
  br label %loop
loop:
  %n = phi i64 [ 0, %entry ], [ %next, %loop ]
  %i = udiv i64 %n, 12
  %rest = urem i64 %n, 12
  %j = udiv i64 %rest, 4
  %k = urem i64 %n, 4
  %place = getelementptr [2 x [3 x [4 x float]]], ptr %out, i64 0, i64 %i, i64 %j, i64 %k
  %whole = uitofp i64 %n to float
  %tenth = fdiv float %whole, 10.0
  store float %tenth, ptr %place
  %next = add i64 %n, 1
  %done = icmp eq i64 %next, 24
  br i1 %done, label %exit, label %loop
exit:
  ret void
}`;

const CORNER = `define void @wide(ptr %out) {
  %last = getelementptr [40 x [40 x i32]], ptr %out, i64 0, i64 39, i64 39
  store i32 7, ptr %last
  ret void
}`;

const ODD = `define <4 x float> @odd() {
  %quotients = fdiv <4 x float> <float 0.0, float -1.0, float 3.0, float poison>, <float 0.0, float 0.0, float 2.0, float 1.0>
  ret <4 x float> %quotients
}`;

async function firstValueUnderPointer(tensor: Locator) {
  await tensor.locator(".heatmap-surface").hover({ position: { x: 3, y: 3 } });
  return tensor.getByRole("tooltip");
}

test("a tensor of three dimensions is read a slice at a time", async ({ workbench }) => {
  await workbench.run(CUBE);
  const tensor = workbench.results.getByRole("figure", { name: "%out" });
  await expect(tensor).toContainText("f32[2 × 3 × 4]");
  await expect(tensor).toContainText(/min 0\s*max 2.3\s*mean 1.15/);

  await tensor.getByRole("spinbutton", { name: "Axis 0" }).fill("1");
  await expect(await firstValueUnderPointer(tensor)).toContainText("%out[1, 0, 0] = 1.2");
  const cells = await workbench.cellsOf("%out");
  await expect(cells).toHaveText("1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 2 2.1 2.2 2.3".split(" "));
});

test("a heatmap zooms, and a drag moves it as far as its last element", async ({ workbench, page }) => {
  await workbench.run(CORNER);
  const tensor = workbench.results.getByRole("figure", { name: "%out" });
  await tensor.getByRole("button", { name: "Zoom into" }).click();
  const plot = (await tensor.locator(".heatmap-surface").boundingBox())!;
  const corner = [plot.x + plot.width - 3, plot.y + plot.height - 3] as const;
  await page.mouse.move(...corner);
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await page.mouse.move(...corner);
  await expect(tensor.getByRole("tooltip")).toContainText("%out[39, 39] = 7");
});

test("NaN, infinity and poison are named and counted", async ({ workbench }) => {
  await workbench.run(ODD);
  const tensor = workbench.results.getByRole("figure");
  await expect(tensor).toContainText(/1 nan\s*1 -inf\s*1 poison/);
  await tensor.getByRole("button", { name: "Table" }).click();
  await expect(tensor.getByRole("cell")).toHaveText(["nan", "-inf", "1.5", "poison"]);
});
