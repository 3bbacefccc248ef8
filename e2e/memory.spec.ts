// What memory holds, in the Values panel.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

const LIST = readFileSync("packages/debugger/test/list.ll", "utf8");
/** In the loop that builds the list, just before the third node is given its key. */
const BEFORE_THIRD_KEY = 89;

for (const colorScheme of ["light", "dark"] as const) {
  test(`a linked list is followed by its source's names, in the ${colorScheme} theme`, async ({ page, workbench }) => {
    await page.emulateMedia({ colorScheme });
    await workbench.visit({ phiddle: 1, source: LIST, step: BEFORE_THIRD_KEY });
    await workbench.open("Values");
    const memory = page.getByRole("treegrid", { name: "Memory" });
    const rowsNamed = (name: string) => memory.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });
    await expect(rowsNamed("sum_list")).toContainText("list.c:9");

    await rowsNamed("head").getByRole("rowheader").click();
    await expect(rowsNamed("next")).toBeVisible();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    await expect(rowsNamed("key")).toHaveText(["key10int", "key0int"]);
    await expect(rowsNamed("flag").first()).toHaveAttribute("data-flaw", "undef");

    await page.getByRole("button", { name: "Step", exact: true }).click();
    await expect(memory.locator('[data-changed="true"]').first()).toContainText("{key: 20,");
    await workbench.expectAccessible();

    await rowsNamed("key").getByText("10", { exact: true }).click();
    await expect(workbench.status).toContainText("key was written");
    await rowsNamed("n").getByRole("rowheader").click();
    await expect(rowsNamed("n")).toHaveAttribute("aria-expanded", "true");
    await expect(workbench.status).toContainText("key was written");
  });
}
