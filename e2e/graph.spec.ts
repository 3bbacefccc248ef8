// The drawing of the control-flow graph.
import { expect, type Locator } from "@playwright/test";
import { chain } from "./kernels.ts";
import { test } from "./workbench.ts";

const NEST = `define i32 @nest(i32 %n) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %"<b>latch</b>" ]
  br label %inner
inner:
  br i1 false, label %inner, label %"<b>latch</b>"
"<b>latch</b>":
  %next = add i32 %i, 1
  switch i32 %next, label %outer [ i32 3, label %exit  i32 5, label %exit ]
exit:
  ret i32 %next
dead:
  br label %exit
}`;

const button = (graph: Locator, name: string) => graph.getByRole("button", { name });

test.describe("of a nest of loops", () => {
  test.beforeEach(async ({ workbench }) => {
    await workbench.paste(NEST);
    await expect(workbench.block("dead")).toBeAttached();
    await button(workbench.graph, "Fit").click();
  });

  test("blocks, loops and each kind of edge are drawn", async ({ workbench: { graph } }) => {
    const heads = ["dead (unreachable)", "entry", "outer", "inner", "<b>latch</b>", "exit"];
    await expect(graph.locator(".graph-head")).toHaveText(heads);
    await expect(graph.locator(".graph-label")).toHaveText(["true", "false", "default", "3, 5"]);
    await expect(graph.locator(".graph-edge.is-back")).toHaveCount(2);
    await expect(graph.locator(".graph-loop")).toHaveCount(2);
    await expect(graph.locator(".graph-phi:visible")).toHaveCount(1);
  });

  test("a line lights up its phi edge, and leads to its source", async ({ workbench: { graph, editor } }) => {
    const line = graph.locator(".graph-row", { hasText: "%next = add" });
    await line.hover();
    await expect(graph.locator(".graph-phi.is-related")).toBeVisible();
    await expect(graph.locator(".graph-edge.is-related")).toHaveText("default");

    await line.click();
    await expect(editor.locator(".active-line-number")).toHaveText("10");
  });

  test("a loop collapses and expands", async ({ workbench }) => {
    const { graph } = workbench;
    await button(graph, "Collapse loop outer").click();
    await expect(workbench.block("outer")).toContainText("loop of 3 blocks");
    await expect(graph.locator(".graph-block")).toHaveCount(4);
    await button(graph, "Expand loop outer").press("Enter");
    await expect(graph.locator(".graph-block")).toHaveCount(6);
  });

  test("the view keeps its place across an edit and a change of tab", async ({ workbench }) => {
    const inner = workbench.block("inner");
    await button(workbench.graph, "Zoom in").click();
    await workbench.graph.getByRole("application").press("Shift+ArrowLeft");
    const before = await inner.boundingBox();

    await workbench.paste(NEST.replace("entry:", "entry:\n  %unused = add i32 %n, 1"));
    await expect(workbench.block("entry")).toContainText("%unused");
    await workbench.open("Inputs");
    await workbench.open("Graph");
    const place = { x: expect.closeTo(before!.x, 0), y: expect.closeTo(before!.y, 0) };
    await expect.poll(() => inner.boundingBox()).toMatchObject(place);
  });

  test("arrow keys move between blocks, and B sets a breakpoint", async ({ workbench }) => {
    const { graph, page } = workbench;
    await graph.getByRole("application").focus();
    for (const name of ["entry", "outer", "inner", "<b>latch</b>"]) {
      await page.keyboard.press("ArrowDown");
      await expect(workbench.block(name)).toBeFocused();
    }
    await page.keyboard.press("ArrowUp");
    await expect(workbench.block("inner").locator(".graph-frame")).toHaveCSS("stroke-width", "5px");
    await page.keyboard.press("b");
    await expect(workbench.block("inner")).toHaveClass(/has-breakpoint/);
    await page.keyboard.press("Shift+B");
    await expect(workbench.block("inner")).not.toHaveClass(/has-breakpoint/);
  });

  test("a click on a line shows its value's uses", async ({ workbench: { graph } }) => {
    const line = graph.locator(".graph-row", { hasText: "%next = add" });
    await line.click();
    await expect(line).toHaveClass(/is-selected/);
    await expect(graph.locator(".graph-row.is-use")).toHaveText([/%i = phi/, /switch/, /ret/]);
    await line.click();
    await expect(graph.locator(".is-use")).toHaveCount(0);
  });

  test("the exported file stands alone, and names stay text", async ({ workbench, page }) => {
    const frameColour = await workbench
      .block("entry")
      .locator(".graph-frame")
      .evaluate((frame) => getComputedStyle(frame).stroke);
    const { name, bytes } = await workbench.download("Export as SVG");
    expect(name).toBe("nest.svg");
    const text = bytes.toString();
    expect(text).not.toMatch(/var\(|color\(|class=/);

    const picture = await page.context().newPage();
    await picture.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
    await expect(picture.locator("parsererror, b")).toHaveCount(0);
    await expect(picture.locator("text").getByText("<b>latch</b>", { exact: true })).toBeVisible();
    await expect(picture.locator('[data-block="entry"] > rect')).toHaveCSS("stroke", frameColour);
  });
});

test("a function of 2,000 blocks starts with its loops collapsed", async ({ workbench }) => {
  const blocks = Array.from({ length: 2000 }, (_, index) => {
    const isLatch = index % 20 === 19;
    return `b${index}: br ${isLatch ? `i1 false, label %b${index - 19}, ` : ""}label %b${index + 1}`;
  });
  await workbench.paste(`define void @long() {\nentry: br label %b0\n${blocks.join("\n")}\nb2000: ret void\n}`);
  await expect(workbench.graph.locator(".graph-block.is-folded")).toHaveCount(100);
  await button(workbench.graph, "Expand loop b0").click();
  await expect(workbench.block("b19")).toBeAttached();
});

test("what is far from the view is drawn when it is needed", async ({ workbench }) => {
  const { graph } = workbench;
  await workbench.paste(chain(150));
  await expect(workbench.block("b150")).toHaveText("");
  await button(graph, "Fit").click();
  await expect(workbench.block("b150")).toContainText("b150");
  await workbench.press("Overview");
  await expect(graph.locator(".is-compact")).toHaveCount(0);
  const { bytes } = await workbench.download("Export as SVG");
  expect(bytes.toString()).toContain(">ret<");
});
