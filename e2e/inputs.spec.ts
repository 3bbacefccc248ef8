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

  await workbench.typeAt(2, "  %r = mul i32 %n, 3".length, "0");
  await workbench.functionPicker.selectOption("triple");
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText("420");

  await workbench.press("Reset %n to inferred");
  await expect(inputs).toContainText("Inferred:");
  await expect(workbench.returned).not.toHaveText("420");
});

test("a bad entry stays in its field, with the reason", async ({ workbench }) => {
  await workbench.openExample("Scale a matrix");
  await workbench.enter(workbench.results, "%params[1]", "five");
  await expect(workbench.results.getByRole("alert")).toHaveText("Expected a number, nan or inf, but found 'five'.");
  await expect(workbench.results.getByRole("textbox", { name: "%params[1]" })).toHaveValue("five");
});

test("what is typed in a field outlasts a reload, even without Enter", async ({ workbench, page }) => {
  await workbench.openExample("Scale a matrix");
  const field = workbench.results.getByRole("textbox", { name: "%params[1]" });
  await field.fill("12.5");
  await page.reload();
  await expect(field).toHaveValue("12.5");
});

test("a buffer that is too large is refused, and can be put right", async ({ workbench }) => {
  await workbench.openExample("Scale a matrix");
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

test("sizes that were never set follow the source, also through a link", async ({ workbench, page }) => {
  await workbench.openExample("Scale a matrix");
  await workbench.enter(workbench.results, "%params[1]", "3");
  await (await workbench.open("Inputs")).getByLabel("Contents of %params[0]").selectOption("ones");
  await expect(workbench.results.getByRole("figure", { name: "%out" })).toContainText("all 3");
  await workbench.press("Share");
  await expect(page).toHaveURL(/#v1/);

  const other = await workbench.openInFreshProfile();
  await other.editor.locator(".view-lines").getByText("24", { exact: true }).first().dblclick();
  await other.page.keyboard.press("ControlOrMeta+Shift+L");
  await other.page.keyboard.type("32");
  await other.press("Run");
  await expect(other.results.getByRole("figure", { name: "%out" })).toContainText(/32 × 48.*all 3/);
  await expect(other.status).toContainText("engines agree");
  await other.page.close();
});

test("edits follow neither into an example that is opened afresh, nor unasked into another paste", async ({
  workbench,
}) => {
  await workbench.openExample("Scale a matrix");
  const factor = workbench.results.getByRole("textbox", { name: "%params[1]" });
  const inferred = await factor.inputValue();
  await workbench.enter(workbench.results, "%params[1]", "77");
  await workbench.openExample("Scale a matrix");
  await expect(factor).toHaveValue(inferred);

  await workbench.run(TWO_FUNCTIONS);
  await workbench.enter(workbench.results, "%n", "1000");
  await workbench.run("define i32 @triple(i32 %n) {\n  ret i32 %n\n}");
  await expect(workbench.returned).toHaveText(/^-?\d{1,3}$/);
  await workbench.press("Use my inputs");
  await expect(workbench.returned).toHaveText("1000");

  await workbench.typeAt(1, "define i32 @triple(i32 %n".length, ", i8 %more");
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText(/^-?\d{1,3}$/);
  await workbench.press("Use my inputs");
  await expect(workbench.returned).toHaveText("1000");
});

test("a dropped file fills its buffer, and another dtype keeps the numbers or is refused", async ({ workbench }) => {
  await workbench.run(SECOND_ENTRY);
  const inputs = await workbench.open("Inputs");
  await workbench.dropFile("data.csv", "1,2,3.5,4", inputs.getByRole("button", { name: "Upload %table[1]" }));
  await expect(workbench.returned).toHaveText("10.5");

  const [dtype, contents] = [inputs.getByLabel("Dtype of %table[1]"), inputs.getByLabel("Contents of %table[1]")];
  await dtype.selectOption("i32");
  await expect(inputs.getByRole("alert")).toContainText("It stays f32. Element [2]: 3.5 is no whole number");
  await dtype.selectOption("f64");
  await expect(contents).toHaveValue("file");
  await contents.selectOption("values");
  const values = inputs.getByRole("textbox", { name: "Values of %table[1]" });
  await dtype.selectOption("i64");
  await expect(inputs.getByRole("alert")).toContainText("It stays f64");
  await dtype.selectOption("f32");
  await expect(values).toHaveValue("1, 2, 3.5, 4");

  await workbench.press("Reset all");
  await expect(workbench.returned).not.toHaveText("10.5");
  await workbench.press("Undo");
  await expect(workbench.returned).toHaveText("10.5");
});

test("a number that is too large for its float type is refused in its field", async ({ workbench }) => {
  await workbench.openExample("Scale a matrix");
  await workbench.enter(workbench.results, "%params[1]", "1e39");
  await expect(workbench.alert("1e39 is too large for f32")).toBeVisible();
  await workbench.enter(await workbench.open("Inputs"), "Fill high of %params[0]", "1e40");
  await expect(workbench.alert("1e40 is too large for f32")).toBeVisible();
});
