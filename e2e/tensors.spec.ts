// The cards of tensors, and their views.
import { expect, type Locator } from "@playwright/test";
import { test, type Workbench } from "./workbench.ts";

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
  await workbench.runAndSettle(CUBE);
  const tensor = workbench.results.getByRole("figure", { name: "%out" });
  await expect(tensor).toContainText("f32[2 × 3 × 4]");
  await expect(tensor).toContainText(/min 0\s*max 2.3\s*mean 1.15/);

  await tensor.getByRole("spinbutton", { name: "Axis 0" }).fill("1");
  await expect(await firstValueUnderPointer(tensor)).toContainText("%out[1, 0, 0] = 1.2");
  const cells = await workbench.cellsOf("%out");
  await expect(cells).toHaveText("1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 2 2.1 2.2 2.3".split(" "));
});

test("a heatmap zooms, and a drag moves it as far as its last element", async ({ workbench, page }) => {
  await workbench.runAndSettle(CORNER);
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

/** Adds its index to each of six elements. */
const BUMP = `func.func @bump(%out: memref<6xi32>) {
  affine.for %i = 0 to 6 {
    %n = arith.index_cast %i : index to i32
    %old = affine.load %out[%i] : memref<6xi32>
    %new = arith.addi %old, %n : i32
    affine.store %new, %out[%i] : memref<6xi32>
  }
  return
}`;

async function openView(workbench: Workbench, source: string, type: string) {
  await workbench.runAndSettle(source);
  const tensor = workbench.results.getByRole("figure").first();
  await expect(tensor).toContainText(type);
  await tensor.getByRole("button", { name: "View" }).click();
  return { tensor, menu: workbench.page.getByRole("dialog") };
}

test("a difference is shown, reshaped and exported, and still leads to its stores", async ({ workbench, page }) => {
  const { tensor, menu } = await openView(workbench, BUMP, "i32[6]");
  await workbench.press("table");
  await workbench.press("difference");
  await expect(tensor.getByRole("cell")).toHaveText(["0", "1", "2", "3", "4", "5"]);

  await menu.getByLabel("Reshape").fill("4 x 2");
  await expect(menu.getByRole("alert")).toHaveText("4 × 2 takes 8 elements, and there are 6.");
  await menu.getByLabel("Reshape").fill("2 x ?");
  await workbench.press("column-major");
  await expect(tensor.getByRole("cell")).toHaveText(["0", "2", "4", "1", "3", "5"]);

  const csv = await workbench.download("CSV");
  expect([csv.name, csv.bytes.toString()]).toEqual(["out-difference.csv", "0,2,4\n1,3,5\n"]);
  const { bytes } = await workbench.download(".npy");
  expect(bytes.toString("latin1")).toMatch(/NUMPY.*<i8.*\(2, ?3/s);
  expect([...new BigInt64Array(Uint8Array.from(bytes.subarray(-48)).buffer)]).toEqual([0n, 2n, 4n, 1n, 3n, 5n]);

  await page.keyboard.press("Escape");
  await tensor.getByRole("cell").nth(2).click();
  await expect(workbench.results).toContainText("wrote %out[4]");
});

test("bytes lead to the store of their element, from a line plot", async ({ workbench, page }) => {
  const { tensor, menu } = await openView(workbench, BUMP, "i32[6]");
  await menu.getByLabel("Read as").selectOption("ui16");
  await workbench.press("line");
  await page.keyboard.press("Escape");
  await expect(tensor).toContainText("ui16[12]");
  const surface = tensor.getByRole("application");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await surface.press(key);
  await expect(workbench.results).toContainText("wrote %out[1]");
});

test("any two axes are shown", async ({ workbench }) => {
  const { tensor, menu } = await openView(workbench, CUBE, "f32[2 × 3 × 4]");
  await workbench.press("table");
  await menu.getByLabel("Columns").selectOption("0");
  await expect(tensor.getByRole("cell")).toHaveText(["0", "1.2", "0.4", "1.6", "0.8", "2"]);
  await expect(tensor.getByRole("spinbutton", { name: "Axis 2" })).toBeVisible();
});

test("an export while stepping says that it is not the result", async ({ workbench, page }) => {
  await workbench.runAndSettle(BUMP);
  await workbench.press("Step");
  await expect(workbench.status).toContainText("Paused");
  const view = workbench.results.getByRole("button", { name: "View" }).first();
  await view.click();
  await expect(page.getByRole("dialog")).toContainText("The run is paused");
  expect((await workbench.download("CSV")).name).toMatch(/^out-at-step-\d+\.csv$/);

  await page.keyboard.press("Escape");
  await workbench.timeline.press("End");
  await expect(workbench.results).toContainText(/After step \d\d/);
  await view.click();
  expect((await workbench.download("CSV")).name).toBe("out.csv");
});

test("a view lasts through an edit, and does not follow into another program", async ({ workbench, page }) => {
  const { tensor, menu } = await openView(workbench, BUMP, "i32[6]");
  await menu.getByLabel("Read as").selectOption("f32");
  await page.keyboard.press("Escape");
  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" // edited");
  await expect(workbench.results).toContainText("Out of date");
  await workbench.press("Run");
  await expect(workbench.results.locator("[data-stale=false]")).toBeVisible();
  await expect(tensor).toContainText("f32[6]");

  await workbench.run(BUMP.replace("addi", "muli"));
  await expect(tensor).toContainText("i32[6]");
});

test("a card shows a long name whole", async ({ workbench }) => {
  const name = "%gradient_of_the_second_layer";
  await workbench.runAndSettle(BUMP.replaceAll("%out", name));
  const heading = workbench.results.getByText(name, { exact: true }).first();
  expect(await heading.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
