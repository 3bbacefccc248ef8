// The page's frame: examples, themes, a phone and the keyboard.
import { expect } from "@playwright/test";
import { constant, ENDLESS } from "./kernels.ts";
import { test } from "./workbench.ts";

test("an example opens from the menu, and runs", async ({ workbench, page }) => {
  await workbench.press("Examples");
  await page.getByRole("group", { name: "Bugs to find" }).getByRole("menuitem", { name: "A poison bug" }).click();
  await expect(workbench.status).toHaveText(/Undefined behaviour.*poison/);
});

test("axe finds nothing in either theme", async ({ workbench }) => {
  await expect(workbench.editor).toBeVisible();
  await expect(workbench.graph).toContainText("paint");
  await workbench.expectAccessible();

  await workbench.press("Use the dark theme");
  await expect(await workbench.open("Inputs")).toContainText("%out");
  await workbench.expectAccessible();
});

test("the current line stays marked when the layout changes", async ({ workbench, page }) => {
  await workbench.press("Step");
  await expect(workbench.status).toContainText("Paused");
  await page.setViewportSize({ width: 390, height: 844 });
  await expect((await workbench.open("Source")).locator(".stepping-line")).toBeVisible();
});

test("a phone shows every tab and the debugger, with no sideways scroll", async ({ workbench, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(await workbench.open("Source")).toContainText("@edges");
  await expect(await workbench.open("Graph")).toContainText("paint");
  await workbench.press("Step");
  await workbench.press("Next block");
  await expect(workbench.status).toContainText("Paused in block pixel");
  const controls = page.locator("header, footer").locator("button, input").filter({ visible: true });
  for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 0.99 });
  expect(await page.locator("html").evaluate((root) => root.scrollWidth)).toBe(390);
});

test("pane sizes and the theme are remembered", async ({ workbench, page }) => {
  const separator = page.getByRole("separator", { name: "Resize the editor" });
  await separator.press("ArrowLeft");
  await expect(separator).toHaveAttribute("aria-valuenow", "32");
  await workbench.press("Use the dark theme");
  await page.reload();
  await expect(separator).toHaveAttribute("aria-valuenow", "32");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the keyboard leaves the editor, and opens the list of shortcuts", async ({ workbench, page }) => {
  await workbench.editor.click();
  await page.keyboard.press("F6");
  await expect(page.getByRole("tab", { name: "Graph" })).toBeFocused();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Next iteration");
});

test("a long run shows progress, and the keyboard stops it", async ({ workbench, page }) => {
  await workbench.paste(ENDLESS);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+.");
  await expect(workbench.status).toHaveText("Stopped");
});

test("a phone can paste a program or begin a new one, and is told of no keys", async ({ workbench, page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await workbench.copy(constant("pasted", 7));
  await workbench.press("Paste");
  await expect(workbench.returned).toHaveText("7");

  await workbench.press("New");
  await expect(workbench.editor).not.toContainText("define");
  await expect(workbench.results).toHaveText("Press Run.");

  await context.clearPermissions();
  await context.grantPermissions([]);
  await workbench.press("Paste");
  await page.getByRole("dialog").getByRole("textbox").fill(constant("typed", 8));
  await expect(workbench.returned).toHaveText("8");
  await workbench.expectDrafts([/^@typed/, /^@pasted/]);
});

test("Undo outlasts a change of layout", async ({ workbench, page }) => {
  await workbench.typeAt(1, 0, ";mine");
  await page.setViewportSize({ width: 700, height: 900 });
  await expect(await workbench.open("Source")).toContainText(";mine");
  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(workbench.editor).not.toContainText(";mine");
});
