// A log of passes, with several dumps.
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

const dump = (pass: string, result: number) =>
  `; *** IR Dump After ${pass} on f ***\ndefine i32 @f() {\n  ret i32 ${result}\n}\n`;

test("a chosen dump is run, and kept in a link", async ({ workbench, page }) => {
  await expect(page.getByLabel("Pass dump")).toHaveCount(0);
  await workbench.run(dump("SROAPass", 4111) + dump("InstCombinePass", 4222));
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
