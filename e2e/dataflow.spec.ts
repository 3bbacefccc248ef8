import { expect, type Locator } from "@playwright/test";
import { test, type Workbench } from "./workbench.ts";

const MIX = `define <4 x i32> @mix(i32 %x) {
  %a = add <4 x i32> <i32 1, i32 2, i32 3, i32 4>, splat (i32 10)
  %b = insertelement <4 x i32> %a, i32 %x, i32 0
  %s = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 3, i32 4, i32 6, i32 0>
  ret <4 x i32> %s
}`;

/** Each value is one more than the last. */
function chainOf(length: number): string {
  const lines = Array.from({ length }, (_, index) => `  %v${index + 1} = add i32 %v${index}, 1`);
  return `define i32 @chain() {\n  %v0 = add i32 0, 0\n${lines.join("\n")}\n  ret i32 %v${length}\n}`;
}

const panelOf = ({ page }: Workbench): Locator => page.getByRole("region", { name: "Data flow" });
const nodeOf = (workbench: Workbench, name: string): Locator => panelOf(workbench).locator(`[data-node="${name}"]`);

test("a one-block function offers its data flow, where a lane is traced and a link keeps it", async ({ workbench }) => {
  await workbench.runAndSettle(MIX);
  await workbench.press("Only one block: see its data flow");
  await expect(nodeOf(workbench, "%a").locator(".flow-lane text")).toHaveText(["11", "12", "13", "14"]);
  await workbench.press("Lane 1 of %s");
  await expect(panelOf(workbench)).toContainText("%s[1] comes from %x.");
  await workbench.press("Lane 2 of %s");
  await expect(panelOf(workbench).locator(".flow-lane.is-traced text")).toHaveText(["13", "13", "13"]);
  for (const colorScheme of ["dark", "light"] as const) {
    await workbench.page.emulateMedia({ colorScheme });
    await workbench.expectAccessible();
  }

  await workbench.press("Share");
  await expect(workbench.page).toHaveURL(/#./);
  const visitor = await workbench.openInFreshProfile();
  await expect(panelOf(visitor)).toContainText("%s[2] comes from %a[2].");
  await visitor.page.close();
});

test("a large block is drawn by slices, which follow the debugger and the editor", async ({ workbench }) => {
  await workbench.runAndSettle(chainOf(600));
  const panel = await workbench.open("Data flow");
  await expect(panel).toContainText("at most 500 are drawn whole");
  await expect(panel.locator(".flow-node")).toHaveCount(8);
  await workbench.press("Show more operands of %v594");
  await expect(nodeOf(workbench, "%v593").locator(".flow-value text")).toHaveText("593");

  await workbench.press("%v594");
  await expect(workbench.editor.locator(".view-line", { hasText: "%v594 =" })).toBeVisible();
  await workbench.press("Go there");
  await expect(nodeOf(workbench, "%v594")).toHaveClass(/is-current/);
  await expect(nodeOf(workbench, "%v594").locator(".flow-value")).toHaveCount(0);
  await workbench.press("Step");
  await expect(nodeOf(workbench, "%v594").locator(".flow-value text")).toHaveText("594");

  await workbench.typeAt(4, 4, "");
  await expect(nodeOf(workbench, "%v2")).toHaveClass(/is-picked/);
});
