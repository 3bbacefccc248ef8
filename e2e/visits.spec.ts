// A side of a comparison and a stage of the pipeline are run and stepped without touching the user's own work.
import { expect, type Page } from "@playwright/test";
import { test, Workbench } from "./workbench.ts";

const twice = (body: string) => `define i32 @twice(i32 %x) {\n  %r = ${body}\n  ret i32 %r\n}\n`;
const secondOf = (page: Page) => page.locator(".second-text .monaco-editor");

async function compareWithText(workbench: Workbench) {
  await workbench.run(twice("add i32 %x, %x"));
  await workbench.enter(workbench.results, "%x", "0");
  await workbench.press("Compare");
  await workbench.page.getByRole("button", { name: "A second text" }).click();
  await workbench.paste(twice("shl i32 %x, 2"), secondOf(workbench.page));
  await expect(workbench.status).toContainText("the results differ");
}

test("a fix that is typed while debugging the second goes to the second text", async ({ workbench, page, context }) => {
  await compareWithText(workbench);
  await workbench.press("Debug the second");
  await workbench.press("Step");
  await expect(page.getByText("step 1 of 2")).toBeVisible();
  await page.reload();
  await expect(page.getByText("step 1 of 2")).toBeVisible();
  await expect(workbench.editor).toContainText("shl");

  await workbench.typeAt(2, "  %r = shl i32 %x, 2".length, "");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1");
  await workbench.press("Back to the comparison");
  await expect(workbench.status).toContainText("no difference in");
  await expect(workbench.editor).toContainText("add i32");
  await page.close();

  const later = new Workbench(await context.newPage());
  await later.page.goto("./");
  await expect(secondOf(later.page)).toContainText("shl i32 %x, 1");
  await later.expectDrafts([/^@twice.*1 input set · a second text/]);
});

test("debugging the first leaves the user's inputs alone, even across a reload", async ({ workbench, page }) => {
  await compareWithText(workbench);
  await workbench.press("Debug the first");
  await expect(workbench.status).toContainText("Paused");
  await page.reload();
  const field = (await workbench.open("Inputs")).getByRole("textbox", { name: "%x" });
  await expect(field).toHaveValue(/[1-9]/);
  await workbench.expectAccessible();

  await workbench.press("Back to the comparison");
  await workbench.open("Inputs");
  await expect(field).toHaveValue("0");
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText("0");
});

test("a paste over either text keeps the other, and the earlier pair as a draft", async ({ workbench, page }) => {
  await compareWithText(workbench);
  await workbench.paste(twice("mul i32 %x, 4"));
  await expect(workbench.status).toContainText("no difference in");
  await workbench.paste(twice("shl i32 %x, 3"), secondOf(page));
  await expect(workbench.status).toContainText("the results differ");
  await workbench.expectDrafts([/a second text/, /a second text/, /1 input set · a second text/]);
});

test("a stage of MLIR runs on the source's inputs, and shows its tensors", async ({ workbench, page }) => {
  await workbench.openExample("Matrix product");
  const inputs = await workbench.open("Inputs");
  await workbench.enter(inputs, "Size of dim 0 of %A", "3");
  await expect(workbench.results.getByRole("figure", { name: "%C" }).first()).toContainText("f32[3 × ");
  await expect(workbench.status).toContainText("engines agree");
  const figures = workbench.results.getByRole("figure");
  const shown = await figures.allTextContents();

  await (await workbench.open("Pipeline")).getByRole("tab").last().click();
  await workbench.press("Open in editor");
  await expect(workbench.editor).toContainText("define void @gemm");
  await page.reload();
  await expect(workbench.status).toContainText("engines agree");
  await expect(figures).toHaveText(shown);

  await workbench.enter(await workbench.open("Inputs"), "Size of dim 0 of %A", "5");
  await workbench.press("Back to my source");
  await expect(workbench.editor).toContainText("func.func");
  await expect(workbench.results.getByRole("figure", { name: "%C" }).first()).toContainText("f32[5 × ");
});

test("trips to a stage make no draft, unless the stage is edited", async ({ workbench, page }) => {
  await workbench.run(twice("add i32 %x, 0"));
  await workbench.open("Pipeline");
  for (const digit of "12") {
    await workbench.press("Open in editor");
    await workbench.press("Back to my source");
    await workbench.typeAt(2, "  %r = add i32 %x, ".length, digit);
  }
  await workbench.expectDrafts([/^@twice/]);
  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(workbench.editor).toContainText("%x, 10");

  await workbench.press("Open in editor");
  await workbench.typeAt(1, 0, "; my note\n");
  await workbench.press("Back to my source");
  await expect(workbench.editor).not.toContainText("my note");
  await workbench.expectDrafts([/In this tab now/, /edited (before|after)/]);
  await workbench.openDraft("@twice.*edited");
  await expect(workbench.editor).toContainText("my note");
});

test("a link from Pipeline has the pass, and one from a stage has its step", async ({ workbench, page }) => {
  const passes = (await workbench.open("Pipeline")).getByRole("tablist", { name: "Stages" }).getByRole("tab");
  await passes.last().click();
  await workbench.press("Share");
  await expect(page).toHaveURL(/#v1/);
  const other = await workbench.openInFreshProfile();
  await expect(other.page.getByRole("tablist", { name: "Stages" }).getByRole("tab").last()).toHaveAttribute(
    "aria-selected",
    "true",
  );

  await other.press("Open in editor");
  await other.press("Step");
  await other.press("Step");
  await expect(other.page.getByText(/^step 1 of/)).toBeVisible();
  await other.press("Share");
  await expect(other.page).toHaveURL(/#v1/);
  await page.goto(other.page.url());
  await expect(page.getByText(/^step 1 of/)).toHaveText(await other.page.getByText(/^step 1 of/).innerText());
  await workbench.press("Back to my source");
  await expect(workbench.editor).toContainText("Finds the edges");
  await other.page.close();
});
