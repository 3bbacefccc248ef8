// What a run and the debugger show on the graph.
import { expect, type Locator } from "@playwright/test";
import { chain } from "./kernels.ts";
import { test } from "./workbench.ts";

const LLVM = `define i32 @triple() {
entry:
  br label %loop
loop:
  %x = phi i32 [ 7, %entry ], [ %next, %loop ]
  %next = mul i32 %x, 3
  %more = icmp ult i32 %next, 500
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %next
}`;

const MLIR = `func.func @triple() -> i32 {
  %seven = arith.constant 7 : i32
  %three = arith.constant 3 : i32
  %limit = arith.constant 500 : i32
  cf.br ^loop(%seven : i32)
^loop(%x: i32):
  %next = arith.muli %x, %three : i32
  %more = arith.cmpi ult, %next, %limit : i32
  cf.cond_br %more, ^loop(%next : i32), ^exit
^exit:
  return %next : i32
}`;

const CALLER = `${LLVM}
define i32 @main() {
start:
  %r = call i32 @triple()
  ret i32 %r
}`;

const currentBlock = (graph: Locator) => graph.locator(".graph-block.is-current");
const cargo = (graph: Locator) => graph.locator('.graph-cargo[data-value="%x"]');

for (const [language, source] of Object.entries({ LLVM, MLIR })) {
  test.describe(language, () => {
    test.beforeEach(async ({ workbench }) => {
      await workbench.run(source);
      await expect(workbench.returned).toHaveText("567");
      await expect(workbench.block("loop")).toContainText("%more");
    });

    test("the phi edge just taken carries its value, forwards and backwards", async ({ workbench }) => {
      const { graph } = workbench;
      await workbench.press("Step");
      await expect(currentBlock(graph)).toHaveAttribute("data-block", "entry");
      const drawn = await workbench.block("loop").elementHandle();

      await workbench.press("Next block");
      await expect(cargo(graph)).toHaveText("7");
      await workbench.press("Next block");
      await expect(cargo(graph)).toHaveText("21");
      await expect(graph.locator(".graph-phi.is-taken")).toBeVisible();
      await expect(graph.locator(".graph-edge.is-current")).toHaveText("true");
      await workbench.press("Step into");
      await expect(graph.locator('.graph-value[data-value="%next"]')).toHaveText("63");
      await expect(graph.locator(".graph-row.is-current")).toContainText("%more =");

      await workbench.press("Step back");
      await workbench.press("Step back");
      await expect(cargo(graph)).toHaveText("7");
      expect(await drawn!.evaluate((element) => element.isConnected)).toBe(true);
    });

    test("counts show after a run, until the source changes", async ({ workbench }) => {
      await expect(workbench.graph.locator(".graph-count.of-block")).toHaveText(["×1", "×4", "×1"]);
      await expect(workbench.graph.locator(".graph-count.of-edge")).toHaveText(["1", "3", "1"]);
      await workbench.paste(source.replace("500", "5000"));
      await expect(workbench.graph.getByRole("application")).toContainText("5000");
      await expect(workbench.graph.locator(".graph-count")).toHaveCount(0);
    });

    test("a block's breakpoint stops on the chosen hit", async ({ workbench }) => {
      await workbench.press("Breakpoint on loop");
      await workbench.graph.getByRole("spinbutton", { name: "loop on hit" }).fill("3");
      await workbench.press("Continue");
      await expect(cargo(workbench.graph)).toHaveText("63");
    });

    test("a block's breakpoint shows in the gutter, where a click removes it", async ({ workbench, page }) => {
      await workbench.press("Breakpoint on loop");
      const glyph = page.locator(".gutter-breakpoint");
      const label = workbench.editor.locator(".view-line", { hasText: /^\^?loop/ });
      await expect(glyph).toHaveCount(1);
      expect((await glyph.boundingBox())!.y).toBeCloseTo((await label.boundingBox())!.y, 0);
      await glyph.click();
      await expect(page.locator(".has-breakpoint, .gutter-breakpoint")).toHaveCount(0);
    });
  });
}

test("the graph goes with a call, and a folded loop shows its current line", async ({ workbench }) => {
  const { graph } = workbench;
  await workbench.run(CALLER);
  await expect(workbench.returned).toHaveText("567");
  await workbench.press("Step");
  await expect(currentBlock(graph)).toHaveAttribute("data-block", "start");
  await workbench.press("Step into");
  await graph.getByRole("button", { name: "Collapse loop loop" }).click();
  await workbench.press("Next block");
  await expect(graph.locator(".graph-peek")).toHaveText("loop: %next = mul i32 %x, 3");
  await expect(cargo(graph)).toHaveText("%x = 7");
  await workbench.moveBy("Step out");
  await expect(currentBlock(graph)).toHaveAttribute("data-block", "start");
});

test("the view follows the current block, unless told not to", async ({ workbench }) => {
  const { graph } = workbench;
  await workbench.paste(chain(40));
  await workbench.press("Step");
  await workbench.press("Go to the end");
  await expect(workbench.block("b40")).toBeInViewport();
  await expect(graph.locator(".graph-row.is-current")).toHaveText("ret void");
  await workbench.page.setViewportSize({ width: 1440, height: 600 });
  await expect(workbench.block("b40")).toBeInViewport();
  await workbench.press("Follow");
  await workbench.press("Go to the start");
  await expect(currentBlock(graph)).toHaveAttribute("data-block", "b0");
  await expect(currentBlock(graph)).not.toBeInViewport();
});
