// How the window is shared out: the first screen, a pane that fills it, the debugger's bar, and cards side by side.
import { expect, type Locator } from "@playwright/test";
import { test } from "./workbench.ts";

test.use({ viewport: { width: 1280, height: 800 } });

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

const DOUBLE_IN_PLACE = `define void @double(ptr %a) {
  %v = load <96 x float>, ptr %a, align 4, !nontemporal !0
  %w = fadd <96 x float> %v, %v
  store <96 x float> %w, ptr %a, align 4
  ret void
}
!0 = !{i32 1}
`;

test("a first visit shows the source, the whole graph and two pictures, side by side", async ({ workbench }) => {
  const { editor, graph, results } = workbench;
  await expect(editor).toContainText("@edges");
  for (const name of ["entry", "pixel", "flat", "paint", "exit"]) {
    await expect(workbench.block(name)).toBeInViewport({ ratio: 1 });
  }
  await expect(workbench.block("paint").getByText("store")).toBeVisible();
  for (const name of ["%in", "%out"]) {
    const shape = results.getByRole("figure", { name }).getByText("i32[48 × 64]");
    await expect(shape).toBeInViewport({ ratio: 1 });
    expect(await shape.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  }
  await expect(results.getByRole("figure", { name: "%out" })).toContainText("max 170");
  const [left, middle, right] = [await boxOf(editor), await boxOf(graph), await boxOf(results)];
  expect(middle.x).toBeGreaterThanOrEqual(left.x + left.width);
  expect(right.x).toBeGreaterThanOrEqual(middle.x + middle.width);
  expect(middle.height).toBeGreaterThan(650);
});

test("each pane fills the window, and comes back", async ({ workbench }) => {
  const panes = { Source: workbench.editor, Graph: workbench.graph, Results: workbench.results };
  for (const [name, pane] of Object.entries(panes)) {
    const { width } = await boxOf(pane);
    await workbench.press(`Fill the window with ${name}`);
    await expect.poll(async () => (await boxOf(pane)).width).toBe(1280);
    await workbench.press("Show all panes");
    await expect.poll(async () => (await boxOf(pane)).width).toBe(width);
  }
  await workbench.press("Fill the window with Results");
  await workbench.expectAccessible();
  await workbench.press("Compare");
  await expect(workbench.page.getByRole("tabpanel", { name: "Compare" })).toBeVisible();
});

test("the debugger's bar appears around Next block, with the rarer moves in a menu", async ({ workbench, page }) => {
  const next = page.getByRole("button", { name: "Next block" });
  await workbench.press("Run");
  await expect(workbench.timeline).toBeHidden();
  const place = await boxOf(next);
  await next.click();
  await expect(workbench.status).toContainText("Paused in block pixel");
  expect(await boxOf(next)).toEqual(place);
  await workbench.moveBy("Next iteration");
  await workbench.moveBy("Previous block");
  await expect(workbench.status).toContainText("Paused in block paint");

  await workbench.expectAccessible();
  await workbench.press("Use the dark theme");
  await workbench.press("More");
  await workbench.expectAccessible();
  await page.keyboard.press("Escape");
  await workbench.press("End debugging");
  await expect(workbench.timeline).toBeHidden();
});

test("a buffer that will be overwritten is an output from the first step", async ({ workbench }) => {
  await workbench.runAndSettle(DOUBLE_IN_PLACE);
  await workbench.press("Step");
  await expect(workbench.results).toContainText("Before the first step");
  await expect(workbench.results.locator(".value-role")).toHaveText(["output", "input"]);
});

test("metadata is dimmed", async ({ workbench }) => {
  await workbench.paste(DOUBLE_IN_PLACE);
  for (const text of [/^,.align.4,.!nontemporal$/, /^!0.=.!\{i32.1\}$/]) {
    await expect(workbench.editor.getByText(text)).toHaveCSS("color", "rgb(99, 108, 125)");
  }
});
