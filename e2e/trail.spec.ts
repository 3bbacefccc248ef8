// Following a result back to the inputs, long searches, and where breakpoints stop.
import { expect } from "@playwright/test";
import { test, type Workbench } from "./workbench.ts";

const COPIES = `define void @copies(ptr dereferenceable(8) %out, ptr dereferenceable(8) %in) {
  %slot = alloca i32
  %x = load [2 x i32], ptr %in
  %first = extractvalue [2 x i32] %x, 0
  store i32 %first, ptr %slot
  %y = load i32, ptr %slot
  store i32 %y, ptr %out
  %second = getelementptr [2 x i32], ptr %out, i32 0, i32 1
  store i32 7, ptr %second
  ret void
}`;

const ENDLESS = `define void @endless() {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  br label %loop
}`;

async function clickGutter({ page, editor }: Workbench, line: number, button: "left" | "right"): Promise<void> {
  const number = (await editor.locator(".line-numbers").getByText(String(line), { exact: true }).boundingBox())!;
  await page.mouse.click((await editor.boundingBox())!.x + 8, number.y + number.height / 2, { button });
}

test("an element leads through memory to an input, and another to a store that lies ahead", async ({ workbench }) => {
  await workbench.runAndSettle(COPIES);
  const cells = await workbench.cellsOf("%out");
  await cells.first().click();
  const trail = workbench.results.getByRole("navigation", { name: "Where it came from" });
  for (const name of ["%y", "store", "%first", "%x"]) await trail.getByRole("button", { name, exact: true }).click();
  await expect(workbench.status).toContainText("%x was computed at line 3");
  await workbench.expectAccessible();
  await workbench.page.emulateMedia({ colorScheme: "dark" });
  await workbench.expectAccessible();
  await trail.getByRole("button", { name: "store" }).click();
  await expect(workbench.status).toContainText("%in[0] is an input of the run");
  await cells.last().click();
  await expect(workbench.status).toContainText("%out[1] was written at line 9");
});

test("a search shows its progress, and Stop leaves the step as it was", async ({ workbench, page }) => {
  await workbench.paste(ENDLESS);
  await workbench.press("Step");
  await workbench.press("Next block");
  await expect(workbench.results).toContainText("After step 1");
  await page.keyboard.press("F8");
  await expect(workbench.status).toContainText(/Searching, at step [\d,]+/);
  await workbench.press("Stop");
  await expect(workbench.status).toContainText("Stopped · Paused in block loop");
  await workbench.press("Step");
  await expect(workbench.results).toContainText("After step 2");
});

test("breakpoints move to a line that stops, and Play obeys them and a block's hit count", async ({
  workbench,
  page,
}) => {
  await workbench.paste(ENDLESS);
  await workbench.graph.getByRole("button", { name: "Breakpoint on loop" }).click();
  await expect(workbench.editor.locator(".gutter-breakpoint")).toHaveCount(1);
  await clickGutter(workbench, 5, "right");
  await page.getByRole("spinbutton", { name: "Stop at line 5 on hit" }).fill("3");
  await clickGutter(workbench, 1, "left");
  await expect(workbench.editor.locator(".gutter-breakpoint-counted")).toHaveCount(1);
  await clickGutter(workbench, 9, "left");
  await expect(workbench.status).toContainText("Nothing runs at or after line 9");

  await page.keyboard.press("F8");
  await expect(workbench.results).toContainText("Before the first step");
  await page.keyboard.press("Shift+F9");
  await expect(workbench.results).toContainText(/After step 5\s*Stopped at a breakpoint/);

  await page.keyboard.press("Shift+F9");
  const values = await workbench.open("Values");
  await expect(page.getByRole("button", { name: "Play", exact: true, pressed: true })).toBeVisible();
  await values.getByRole("treegrid", { name: "Values of" }).click({ position: { x: 30, y: 10 } });
  await expect(page.getByRole("button", { name: "Play", exact: true, pressed: false })).toBeVisible();
});
