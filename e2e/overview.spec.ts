// The graph of a large function: its overview, Find, the breadcrumb, the path just taken, and the overlays.
import { expect, type Locator } from "@playwright/test";
import { test } from "./workbench.ts";

/** A loop of 19 diamonds, which makes 60 blocks. */
const diamonds = Array.from(
  { length: 19 },
  (_, at) => `test${at}:
  %low${at} = icmp ult i32 %i, 2
  br i1 %low${at}, label %then${at}, label %join${at}
then${at}:
  %more${at} = add i32 %i, ${at}
  br label %join${at}
join${at}:
  %v${at} = phi i32 [ %i, %test${at} ], [ %more${at}, %then${at} ]
  br label %${at < 18 ? `test${at + 1}` : "latch"}`,
);
const SOURCE = `define i32 @many() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %test0
${diamonds.join("\n")}
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 9
  br i1 %again, label %head, label %exit
exit:
  ret i32 %v3
}`;

const openBlocks = (graph: Locator) => graph.locator(".graph-head");

test.beforeEach(async ({ workbench }) => {
  await workbench.runAndSettle(SOURCE);
  await expect(workbench.block("head")).toContainText("loop head");
});

test("at Fit every name can be read, heat shows, and a block opens in place", async ({ workbench }) => {
  const { graph } = workbench;
  await workbench.press("Fit");
  for (const name of ["entry", "exit"]) await expect(workbench.block(name)).toBeInViewport({ ratio: 1 });
  const text = workbench.block("join9").locator("text");
  expect(await text.evaluate((name: SVGTextElement) => name.getScreenCTM()!.a * 13)).toBeGreaterThan(9);
  await expect(workbench.block("join9")).toHaveCSS("--heat", "1");
  await expect(workbench.block("then9")).toHaveCSS("--heat", /^0\.2/);

  await workbench.block("then9").click();
  await expect(workbench.block("then9")).toContainText("%more9 = add");
  await workbench.press("Shorten block then9");
  await expect(openBlocks(graph)).toHaveCount(0);

  await workbench.press("Overview");
  await expect(graph.locator(".is-compact")).toHaveCount(0);
  await workbench.press("Fit");
  await expect(graph.locator(".is-compact")).toHaveCount(61);
});

test("zooming in gives the lines, and zooming out the names", async ({ workbench, page }) => {
  await workbench.graph.getByRole("application").hover();
  await page.mouse.wheel(0, -900);
  await expect(workbench.graph.locator(".is-compact")).toHaveCount(0);
  await page.mouse.wheel(0, 900);
  await expect(workbench.graph.locator(".is-compact")).toHaveCount(61);
});

test("Find opens the loop and the block that hide a value", async ({ workbench }) => {
  const { graph } = workbench;
  await graph.getByRole("button", { name: "Collapse loop head" }).first().click();
  await expect(workbench.block("then17")).toHaveCount(0);
  const field = graph.getByRole("combobox", { name: "Find a block or value" });
  await field.fill("more17");
  await expect(graph.getByRole("option")).toHaveText([/^%more17 = add/, /^%v17 = phi/]);
  await field.press("Enter");
  await expect(graph.locator(".graph-row.is-selected")).toHaveText("%more17 = add i32 %i, 17");
  await expect(graph.locator(".graph-row.is-selected")).toBeInViewport();
});

test("the current block is open, with its loops named and the path to it lit", async ({ workbench, page }) => {
  const { graph } = workbench;
  await workbench.press("Step");
  for (const name of ["head", "test0", "then0"]) {
    await page.keyboard.press("F7");
    await expect(openBlocks(graph)).toHaveText([name]);
  }
  const crumbs = graph.getByRole("navigation", { name: "Calls and loops" }).getByRole("button");
  await expect(crumbs).toHaveText(["@many", "loop head", "then0"]);
  await expect(workbench.block("entry")).toHaveClass(/is-trail-3/);
  await workbench.press("Step back");
  await expect(workbench.block("entry")).toHaveClass(/is-trail-2/);
  await expect(workbench.block("then0")).not.toHaveClass(/is-trail/);
});

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("the overlays tell of the block that is clicked", async ({ workbench }) => {
      const { graph } = workbench;
      const facts = graph.getByRole("region", { name: "Analysis of a block" }).getByRole("definition");
      await workbench.press("Dominators");
      await workbench.block("then5").click();
      await expect(facts).toHaveText(["test5", "0 other blocks", "join5", "none"]);
      await expect(graph.locator(".graph-block.is-frontier")).toHaveAttribute("data-block", "join5");
      await expect(graph.locator(".graph-dominance")).toHaveCount(60);
      await facts.getByRole("button", { name: "join5" }).click();
      await expect(facts.last()).toHaveText(/^then5.*%v5 must choose/);
      await workbench.expectAccessible();

      await workbench.press("Liveness");
      await workbench.block("then6").click();
      await expect(facts).toHaveText(["%i%v3", "%i%v3%more6"]);
    });
  });
}
