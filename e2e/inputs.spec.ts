import { expect } from "@playwright/test";
import { TWO_FUNCTIONS } from "./kernels.ts";
import { test } from "./workbench.ts";

test("edits are kept for each function until they are reset", async ({ workbench, page }) => {
  await workbench.run(TWO_FUNCTIONS);
  const inputs = await workbench.open("Inputs");
  await expect(inputs).toContainText("Inferred:");
  await workbench.enter(inputs, "%n", "14");
  await expect(workbench.returned).toHaveText("42");

  await page.getByLabel("Function").selectOption("double");
  await workbench.enter(inputs, "%v", "1, 2, 3, -4");
  await expect(workbench.results.getByRole("figure")).not.toHaveCount(0);
  await workbench.results.getByRole("button", { name: "Table" }).first().click();
  await expect(workbench.results.getByRole("cell")).toHaveText(["2", "4", "6", "-8"]);

  await workbench.run(TWO_FUNCTIONS.replace("%n, 3", "%n, 10"));
  await page.getByLabel("Function").selectOption("triple");
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText("140");

  await workbench.press("Reset %n to inferred");
  await expect(inputs).toContainText("Inferred:");
  await expect(workbench.returned).not.toHaveText("140");
});

test("a bad entry stays in its field, with the reason", async ({ workbench }) => {
  await workbench.enter(workbench.results, "%params[1]", "five");
  await expect(workbench.results.getByRole("alert")).toHaveText("Expected a number, nan or inf, but found 'five'.");
  await expect(workbench.results.getByRole("textbox", { name: "%params[1]" })).toHaveValue("five");
});

test("a buffer that is too large is refused, and can be put right", async ({ workbench }) => {
  const inputs = await workbench.open("Inputs");
  await workbench.enter(inputs, "Shape of %out", "1000000 x 1000000");
  await expect(workbench.status).toContainText("Limit reached");
  await workbench.press("Reset all");
  await expect(workbench.status).toContainText("engines agree");
});
