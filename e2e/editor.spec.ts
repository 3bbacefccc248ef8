import { expect } from "@playwright/test";
import { SCALE_AMID_PROSE, TWO_FUNCTIONS, UNDEFINED_VALUE } from "./kernels.ts";
import { test } from "./workbench.ts";

test("an error has a squiggle, and its problem leads to it", async ({ workbench, page }) => {
  await expect(workbench.graph).toContainText("row.end");
  await workbench.paste(UNDEFINED_VALUE);
  await expect(workbench.graph).toContainText("%missing");
  await expect(workbench.editor.locator(".squiggly-error")).toHaveCount(1);

  const problems = await workbench.open("Problems");
  await problems.getByRole("button", { name: /%missing.*2:22/ }).click();
  await page.keyboard.type("1");
  await expect(problems).toHaveText("No problems.");
  await expect(workbench.editor.locator(".squiggly-error")).toHaveCount(0);
});

test("ignored text is dimmed, and says why", async ({ workbench, page }) => {
  await workbench.paste(SCALE_AMID_PROSE);
  await workbench.editor.locator(".ignored-text").first().hover();
  await expect(page.locator(".monaco-hover").first()).toContainText("Ignored:");
});

test("undo brings back the text that an example replaced", async ({ workbench, page }) => {
  await workbench.paste(TWO_FUNCTIONS);
  await workbench.press("Examples");
  await page.getByRole("menuitem", { name: "Fibonacci" }).click();
  await expect(page.getByLabel("Function")).toHaveValue("fibonacci");

  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.getByLabel("Function")).toHaveValue("triple");
});
