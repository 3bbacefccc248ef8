// A report of Alive2's, pasted with the text around it.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./workbench.ts";

const REPORTS = readFileSync(new URL("../packages/llvm/test/alive-reports.txt", import.meta.url), "utf8");

test("a report opens as a pair, and its target is stepped where it stands", async ({ workbench, page }) => {
  await workbench.paste(REPORTS.slice(0, REPORTS.lastIndexOf("\n-----")));
  await expect(workbench.functionPicker).toHaveValue("clamp");
  await expect(workbench.block("#1")).toContainText("smax");

  await workbench.press("Compare");
  await expect(page.getByRole("list", { name: "Inputs of the counterexample" })).toContainText("%#0 = ");

  await workbench.press("Debug the second");
  await expect(workbench.status).toContainText("Paused");
  await expect(workbench.functionPicker).toHaveValue("clamp.tgt");
  await expect(workbench.block("#1")).toContainText("umax");
});
