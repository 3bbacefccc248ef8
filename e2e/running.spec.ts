// Running on either engine, and stopping.
import { expect } from "@playwright/test";
import { constant, ENDLESS, GREETING, READS_PAST_THE_END, SCALE_AMID_PROSE, TWO_FUNCTIONS } from "./kernels.ts";
import { test } from "./workbench.ts";

test("a pasted kernel runs as SIMD, and follows its scalar", async ({ workbench }) => {
  await workbench.run(SCALE_AMID_PROSE);
  await expect(workbench.status).toHaveText(/WebAssembly SIMD.*engines agree/);
  await expect(workbench.graph.locator(".graph-block")).toHaveCount(3);

  const inputs = await workbench.open("Inputs");
  await inputs.getByLabel("Contents of %params[0]").selectOption("ramp");
  await workbench.enter(workbench.results, "%params[1]", "5.0");
  await expect(await workbench.cellsOf("%out")).toHaveText(Array.from({ length: 64 }, (_, i) => String(5 * i)));

  await workbench.enter(inputs, "Fill step of %params[0]", "2");
  await expect(workbench.results.getByRole("cell").last()).toHaveText("630");
});

test("the WAT panel shows the vector instructions", async ({ workbench, page }) => {
  await workbench.paste(TWO_FUNCTIONS);
  await workbench.functionPicker.selectOption("double");
  await expect(await workbench.open("WAT")).toContainText("(module");
  await (await workbench.open("WAT")).locator(".monaco-editor").click();
  await page.keyboard.press("ControlOrMeta+F");
  await page.keyboard.type("i32x4.");
  await expect(page.locator(".matchesCount")).toContainText(/of \d+/);
});

test("the cross-check finds undefined behaviour, at its line", async ({ workbench }) => {
  await workbench.run(READS_PAST_THE_END);
  await expect(workbench.status).toContainText("Undefined behaviour");
  await expect(workbench.results.getByRole("button", { name: /line 5/ })).toContainText("load i32, ptr %past");
  await expect(workbench.editor.locator(".faulting-line")).toHaveCount(1);
});

test("either engine runs alone", async ({ workbench }) => {
  await workbench.paste(READS_PAST_THE_END);
  await workbench.choose("WebAssembly only");
  await expect(workbench.status).toHaveText(/^WebAssembly · .* ms$/);
  await workbench.choose("Interpreter only");
  await expect(workbench.status).toContainText("Undefined behaviour");
});

test("Stop ends an endless loop, and the next run works", async ({ workbench }) => {
  await workbench.paste(ENDLESS);
  await expect(workbench.graph).toContainText("again");
  await workbench.press("Run");
  await expect(workbench.status).toHaveText("Running…");
  await workbench.press("Stop");
  await expect(workbench.status).toHaveText("Stopped");

  await workbench.run(GREETING);
  await expect(workbench.status).toContainText("engines agree");
  await expect(await workbench.open("Output")).toContainText("<b>42</b> ok!");
});

test.describe(() => {
  test.use({ hasTimeLimits: true });

  test("the time limit ends an endless loop", async ({ workbench }) => {
    await workbench.run(ENDLESS);
    await expect(workbench.results).toContainText("did not end within the time limit of 10 s");
  });
});

test("a result is marked once it is out of date", async ({ workbench, page }) => {
  await workbench.paste(TWO_FUNCTIONS);
  await expect(workbench.results).toContainText("The source has changed");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(workbench.status).toContainText("engines agree");
  await expect(workbench.results).not.toContainText("Out of date");

  await workbench.functionPicker.selectOption("double");
  await expect(workbench.results).toContainText("The last run was of another function");
});

test("the shortcut runs what has only just been pasted", async ({ workbench, page }) => {
  await workbench.editor.click();
  for (const answer of [1001, 1002, 1003]) {
    await workbench.copy(constant("f", answer));
    // Sent together, the keys leave the page no pause between them.
    await Promise.all([
      page.keyboard.down("ControlOrMeta"),
      ...["A", "V", "Enter"].map((key) => page.keyboard.down(key)),
    ]);
    for (const key of ["A", "V", "Enter", "ControlOrMeta"]) await page.keyboard.up(key);
    await expect(workbench.returned).toHaveText(String(answer));
  }
});
