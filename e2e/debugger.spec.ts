// Stepping a run from the transport bar, the keys and the editor, in both languages.
import { expect, type Locator } from "@playwright/test";
import { ENDLESS, READS_PAST_THE_END } from "./kernels.ts";
import { test, type Workbench } from "./workbench.ts";

const LLVM_SUM = `define i32 @sum() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %added, %loop ]
  %added = add i32 %total, 7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %added
}
`;

const MLIR_SUM = `func.func @sum() -> i32 {
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %result = affine.for %i = 0 to 5 iter_args(%total = %zero) -> i32 {
    %added = arith.addi %total, %seven : i32
    affine.yield %added : i32
  }
  return %result : i32
}
`;

/** `line` defines `%added`, which is 7 more in each iteration. */
const SUMS = [
  { language: "LLVM IR", source: LLVM_SUM, line: 7, uses: 2 },
  { language: "MLIR", source: MLIR_SUM, line: 5, uses: 1 },
];

const valueOn = ({ page }: Workbench, line: number): Locator => page.locator(`[data-line="${line}"] .inline-value`);

async function start(workbench: Workbench, source: string) {
  await workbench.paste(source);
  await workbench.press("Step");
  await expect(workbench.status).toContainText("Paused");
}

async function clickGutter({ page, editor }: Workbench, line: number, button: "left" | "right" = "left") {
  const label = editor.locator(".line-numbers").getByText(String(line), { exact: true });
  let number = null;
  // The editor may be drawing its margin anew.
  while (!number) number = await label.boundingBox();
  await page.mouse.click(number.x - 8, number.y + 10, { button });
}

for (const { language, source, line, uses } of SUMS) {
  test(`${language}: steps by blocks and operations, and back`, async ({ workbench }) => {
    await start(workbench, source);
    const first = await workbench.status.textContent();
    await workbench.press("Next block");
    await expect(workbench.status).not.toHaveText(first!);
    await workbench.moveBy("Previous block");
    await expect(workbench.timeline).toHaveValue("0");

    await workbench.press("Go to the end");
    await expect(workbench.status).toContainText("Finished");
    const sums = workbench.page.locator(".inline-value", { hasText: /\b35$/ });
    await expect(sums.first()).toBeVisible();
    const total = Number(await workbench.timeline.inputValue());
    await workbench.press("Step back");
    await workbench.page.keyboard.press("Alt+F11");
    await expect(workbench.timeline).toHaveValue(String(total - 2));
    await workbench.timeline.fill("0");
    await expect(sums).toHaveCount(0);
  });

  test(`${language}: stops at a breakpoint, either way, and on a given hit`, async ({ workbench, page }) => {
    await start(workbench, source);
    await clickGutter(workbench, line);
    for (const key of ["F8", "F5", "F10"]) await page.keyboard.press(key);
    await expect(valueOn(workbench, line)).toHaveText("14");
    await expect(valueOn(workbench, line)).toHaveAttribute("data-changed", "true");
    for (const key of ["Alt+F8", "Alt+F8", "F10"]) await page.keyboard.press(key);
    await expect(valueOn(workbench, line)).toHaveText("7");

    await clickGutter(workbench, line, "right");
    await page.getByRole("spinbutton", { name: "on hit" }).fill("4");
    for (const key of ["Enter", "F8", "F10"]) await page.keyboard.press(key);
    await expect(valueOn(workbench, line)).toHaveText("28");
  });

  test(`${language}: an edit ends debugging, and a breakpoint follows its line`, async ({ workbench, page }) => {
    await start(workbench, source);
    await clickGutter(workbench, line);
    await page.keyboard.press("F8");
    await expect(page.locator(".inline-value").first()).toBeVisible();
    await workbench.editor.click();
    await page.keyboard.press("ControlOrMeta+Home");
    await page.keyboard.press("Enter");
    await expect(page.locator(".inline-value, .stepping-line")).toHaveCount(0);
    await expect(workbench.timeline).toBeHidden();

    for (const key of ["F8", "F10"]) await page.keyboard.press(key);
    await expect(valueOn(workbench, line + 1)).toHaveText("7");
    await workbench.paste(ENDLESS);
    await expect(page.locator(".gutter-breakpoint")).toHaveCount(0);
  });

  test(`${language}: the cursor selects a value`, async ({ workbench, page }) => {
    await start(workbench, source);
    // The cursor finds values by the graph.
    await expect(workbench.graph).toContainText("%added");
    await workbench.editor.getByText("%added").last().click();
    await expect(page.locator(".value-definition")).toHaveCount(1);
    await expect(page.locator(".value-use")).toHaveCount(uses);
  });
}

test("plays to the end, and Run ends debugging", async ({ workbench, page }) => {
  await start(workbench, LLVM_SUM);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("100");
  await workbench.press("Play");
  await expect(workbench.status).toContainText("Finished");
  await workbench.press("Run");
  await expect(workbench.status).toContainText("engines agree");
  await expect(workbench.timeline).toBeHidden();
});

test("Play stops at a breakpoint, and goes on from it", async ({ workbench, page }) => {
  await start(workbench, LLVM_SUM);
  await clickGutter(workbench, 8);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("1000");
  for (const sum of ["7", "14"]) {
    await workbench.press("Play");
    await expect(valueOn(workbench, 7)).toHaveText(sum);
    await expect(page.getByRole("button", { name: "Play", exact: true })).toHaveAttribute("aria-pressed", "false");
  }
});

test("a long line stays whole, and its end scrolls clear of its value", async ({ workbench, page }) => {
  await start(workbench, LLVM_SUM.replace("%total, 7", `%total, 7 ; ${"and so on ".repeat(20)}fin`));
  await workbench.press("Go to the end");
  const value = valueOn(workbench, 7);
  await expect(value).toBeInViewport({ ratio: 1 });
  await expect(workbench.editor.locator(".view-line", { hasText: /%added.=.*fin$/ })).toHaveCount(1);
  await workbench.editor.hover();
  await expect(async () => {
    await page.mouse.wheel(2000, 0);
    const end = (await workbench.editor.getByText(/fin$/).boundingBox())!;
    const box = (await value.boundingBox())!;
    expect(box.x).toBeGreaterThan(end.x + end.width);
    expect(Math.abs(box.y - end.y)).toBeLessThan(5);
  }).toPass({ intervals: [20] });
});

test("steps a run that never ends", async ({ workbench }) => {
  await start(workbench, ENDLESS);
  await workbench.press("Step");
  await expect(workbench.timeline).toHaveAttribute("aria-valuetext", /^step 1 of [\d,]+\+$/);
});

test("says how a run faults, and why one cannot start", async ({ workbench }) => {
  await start(workbench, READS_PAST_THE_END);
  await workbench.press("Continue");
  await expect(workbench.status).toContainText("Undefined behaviour");
  await workbench.paste(LLVM_SUM.replace("%total, 7", "%missing, 7"));
  await workbench.press("Step");
  await expect(workbench.status).toContainText("%missing");
});

test("a phone shows the whole of a value's type", async ({ workbench, page }) => {
  await start(workbench, "define <16 x double> @same(<16 x double> %lanes) {\n  ret <16 x double> %lanes\n}");
  await page.setViewportSize({ width: 390, height: 844 });
  const type = (await workbench.open("Values")).getByRole("gridcell", { name: "<16 x double>" });
  await expect.poll(() => type.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
});
