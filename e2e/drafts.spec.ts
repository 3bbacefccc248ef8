// Drafts, and files that are opened.
import { expect, type Page } from "@playwright/test";
import { constant } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

const item = (page: Page, name: string) => page.getByRole("menuitem", { name: new RegExp(`^${name}`) });

test("a draft survives a reload and an example, and can be deleted", async ({ workbench, page }) => {
  const newer = JSON.stringify({ phiddle: 2, source: "from the future" });
  await page.evaluate((text) => localStorage.setItem("phiddle.draft.newer", text), newer);
  await workbench.paste(constant("mine", 41));
  await page.reload();
  await expect(workbench.returned).toHaveText("41");

  await workbench.paste(constant("mine", 42));
  await workbench.openExample("Fibonacci");
  await expect(workbench.editor).not.toContainText("@mine");
  await workbench.press("Open");
  await expect(item(page, "Delete")).toHaveCount(1);
  await item(page, "@mine").click();
  await expect(workbench.returned).toHaveText("42");

  await workbench.press("Open");
  await item(page, "Delete @mine").click();
  await expect(item(page, "Delete")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("phiddle.draft.newer"))).toBe(newer);
});

test("opening a link, and working on it, leaves the draft intact", async ({ workbench, page }) => {
  await workbench.paste(constant("mine", 1));
  await expect(workbench.editor).toContainText("@mine");
  await workbench.visit({ phiddle: 1, source: constant("theirs", 2) });
  await expect(workbench.returned).toHaveText("2");
  await page.reload();
  await expect(workbench.returned).toHaveText("2");
  await workbench.run(constant("changed", 3));
  await expect(workbench.returned).toHaveText("3");

  await workbench.press("Open");
  await item(page, "@mine").click();
  await expect(workbench.returned).toHaveText("1");
  await workbench.press("Open");
  await expect(item(page, "@changed")).toBeVisible();
});

test("two tabs keep their own work", async ({ workbench, page, context }) => {
  await workbench.run(constant("first", 1));
  // A new tab finds the draft while the first is still open, as it would after a crash.
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("@first"));
  const other = new Workbench(await context.newPage());
  await other.page.goto("./");
  await expect(other.returned).toHaveText("1");
  await other.paste(constant("second", 2));
  await other.page.reload();
  await expect(other.returned).toHaveText("2");

  await page.bringToFront();
  await page.reload();
  await expect(workbench.returned).toHaveText("1");
  await workbench.press("Open");
  await expect(item(page, "Delete")).toHaveCount(2);
});

test("full or blocked storage is reported, and the page still works", async ({ workbench, page }) => {
  await page.evaluate(() => localStorage.setItem("ballast", "x".repeat(5 * 2 ** 20 - 2000)));
  await workbench.run(`${constant("large", 3)}; ${"long ".repeat(1000)}`);
  await expect(workbench.alert("storage is full")).toBeVisible();
  await expect(workbench.returned).toHaveText("3");

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await expect(workbench.alert("blocks storage")).toBeVisible();
  await workbench.run(constant("unsaved", 4));
  await expect(workbench.returned).toHaveText("4");
});

test("files open by drop and by button, and a binary one is refused", async ({ workbench, page }) => {
  await workbench.dropFile("five.ll", constant("five", 5));
  await expect(workbench.returned).toHaveText("5");

  await workbench.dropFile("five.bc", "BC\0\0");
  await expect(page.getByText("five.bc was not opened. It is not text.")).toBeVisible();
  await expect(workbench.editor).toContainText("@five");

  await workbench.press("Open");
  const saved = JSON.stringify({ phiddle: 1, source: constant("six", 6) });
  await workbench.chooseFile(
    () => item(page, "Open a file").click(),
    "six.phiddle",
    Buffer.from(`\ufeff${saved}`, "utf16le"),
  );
  await expect(workbench.returned).toHaveText("6");
});
