// A log of passes, with several dumps.
import { expect, type Locator } from "@playwright/test";
import { constant, dump } from "./kernels.ts";
import { test } from "./workbench.ts";

test("a chosen dump is run, and kept in a link", async ({ workbench, page }) => {
  await expect(page.getByLabel("Pass dump")).toHaveCount(0);
  await workbench.run(dump("SROAPass", constant("f", 4111)) + dump("InstCombinePass", constant("f", 4222)));
  await page.getByLabel("Pass dump").selectOption("0");
  await workbench.press("Run");
  await expect(workbench.results).toContainText("4111");

  await workbench.press("Share");
  await expect(page).toHaveURL(/#v/);
  const other = await workbench.openInFreshProfile();
  await expect(other.page.getByLabel("Pass dump")).toHaveValue("0");
  await expect(other.results).toContainText("4111");
  await other.page.close();
});

test("the chosen dump is of the source, and not of a second text", async ({ workbench, page }) => {
  const naming = (name: string) => `define i32 @f(i32 %${name}) {\n  ret i32 %${name}\n}\n`;
  const expectHoverOver = async (editor: Locator, name: string) => {
    await editor.getByText(name, { exact: true }).last().hover();
    await expect(page.locator(".monaco-hover:visible").filter({ hasText: name })).toContainText(/:\si32/);
  };
  await workbench.run(dump("A", naming("early")) + dump("B", naming("late")));
  await page.getByLabel("Pass dump").selectOption("0");
  await expect(workbench.graph).toContainText("%early");
  await expectHoverOver(workbench.editor, "%early");

  await workbench.open("Compare");
  await page.getByRole("combobox", { name: "Against" }).selectOption("A second text");
  const second = page.locator(".second-text .monaco-editor");
  await workbench.paste(dump("A", naming("old")) + dump("B", naming("new")), second);
  await expectHoverOver(second, "%new");
});
