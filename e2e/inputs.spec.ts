// Editing inputs.
import { expect } from "@playwright/test";
import { TWO_FUNCTIONS } from "./kernels.ts";
import { test } from "./workbench.ts";

test("edits are kept for each function until they are reset", async ({ workbench }) => {
  await workbench.run(TWO_FUNCTIONS);
  const inputs = await workbench.open("Inputs");
  await expect(inputs).toContainText("Inferred:");
  await workbench.enter(inputs, "%n", "14");
  await expect(workbench.returned).toHaveText("42");

  await workbench.functionPicker.selectOption("double");
  await workbench.enter(inputs, "%v", "1, 2, 3, -4");
  await expect(workbench.results.getByRole("figure")).not.toHaveCount(0);
  await workbench.results.getByRole("button", { name: "Table" }).first().click();
  await expect(workbench.results.getByRole("cell")).toHaveText(["2", "4", "6", "-8"]);

  await workbench.run(TWO_FUNCTIONS.replace("%n, 3", "%n, 10"));
  await workbench.functionPicker.selectOption("triple");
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

const SECOND_ENTRY = `define float @sum(ptr %table) {
  %slot = getelementptr ptr, ptr %table, i64 1
  %p = load ptr, ptr %slot
  %v = load <4 x float>, ptr %p
  %sum = call float @llvm.vector.reduce.fadd.v4f32(float 0.0, <4 x float> %v)
  ret float %sum
}`;

test("a table is edited as a tree, and a buffer is filled from a file", async ({ workbench }) => {
  await workbench.run(SECOND_ENTRY);
  const inputs = await workbench.open("Inputs");
  const upload = (text: string) => workbench.chooseFile(() => workbench.press("Upload %table[1]"), "sheet.csv", text);

  await expect(inputs).toContainText("%table[1]");
  await upload("\ufeffa;b\r\n1,5;2\r\n−3;1.000,25\r\n");
  await expect(workbench.returned).toHaveText("1000.75");
  await upload(",a\n3,1\n5,2\n8,3\n9,5");
  await expect(workbench.returned).toHaveText("11");
  await expect(inputs.getByRole("note")).toContainText("sheet.csv: The first column has no name");
  await upload("1,2,3,4,5");
  await expect(inputs.getByRole("alert")).toContainText("Expected f32[4] (4 values), but the file holds f32[5]");
  await workbench.press("Use the file’s shape");
  await expect(workbench.returned).toHaveText("10");
  await expect(inputs.getByRole("note")).toHaveCount(0);

  await workbench.press("Add entry to %table");
  await inputs.getByLabel("Contents of %table[2]").selectOption("ones");
  await workbench.press("Remove %table[0]");
  await expect(workbench.returned).toHaveText("4");
  await workbench.press("Make null: %table[1]");
  await expect(workbench.status).toContainText(/undefined behaviour/i);
});
