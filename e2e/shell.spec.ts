import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

test("a first visit shows an example, its graph and its result", async ({ workbench }) => {
  await expect(workbench.editor).toContainText("@scale");
  await expect(workbench.graph).toContainText("row.end");
  await expect(workbench.results.getByRole("figure", { name: "%out" })).toContainText("24 × 48");
});

test("each example does what it says", async ({ workbench, page }) => {
  const open = async (name: string) => {
    await workbench.press("Examples");
    await page.getByRole("menuitem", { name }).click();
  };
  await open("Fibonacci");
  await workbench.enter(workbench.results, "%n", "50");
  await expect(workbench.returned).toHaveText("12586269025");

  await open("Mandelbrot");
  await expect(workbench.results.getByRole("figure", { name: "%image" })).toContainText("96 × 128");
  await expect(workbench.status).toContainText("engines agree");

  await open("A poison bug");
  await expect(workbench.status).toHaveText(/Undefined behaviour.*poison/);
});

test("axe finds nothing in either theme", async ({ workbench, page }) => {
  const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
  await expect(workbench.editor).toBeVisible();
  await expect(workbench.graph).toContainText("row.end");
  expect(await violations()).toEqual([]);

  await workbench.press("Use the dark theme");
  await expect(await workbench.open("Inputs")).toContainText("Inferred:");
  expect(await violations()).toEqual([]);
});

test("a narrow screen stacks the panes", async ({ workbench, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await workbench.results.boundingBox())?.width).toBe(390);
  await expect(page.getByRole("button", { name: "Run" })).toBeInViewport({ ratio: 1 });
});
