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

test("a buffer that is read and then written is shown as it started too", async ({ workbench }) => {
  await workbench.runAndSettle(`define void @bump(ptr %out) {
  %old = load <4 x i32>, ptr %out
  %new = add <4 x i32> %old, splat (i32 1)
  store <4 x i32> %new, ptr %out
  ret void
}`);
  await expect(workbench.results.getByRole("figure")).toHaveText([/^output %out/, /^input %out.*Before the run/]);
});

test("an access past a declared size is a warning, and the tensor keeps its shape", async ({ workbench }) => {
  await workbench.runAndSettle(`@table = external global [2 x [3 x float]]
define float @last() {
  %p = getelementptr [2 x [3 x float]], ptr @table, i64 0, i64 1, i64 3
  %v = load float, ptr %p
  ret float %v
}`);
  await expect(workbench.status).toContainText("line 4: this read");
  await expect(workbench.results.getByRole("figure", { name: "@table" })).toContainText("f32[2 × 3]");
  await expect(workbench.results.getByRole("listitem", { name: "past the end of @table" })).toBeVisible();
});

test("either engine runs alone", async ({ workbench }) => {
  await workbench.paste(READS_PAST_THE_END);
  await workbench.choose("WebAssembly only");
  await expect(workbench.status).toHaveText(/^WebAssembly · .* ms · not checked$/);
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

  test("the time limit ends an endless loop, names its line, and keeps what it printed", async ({ workbench }) => {
    await workbench.run(`declare i32 @putchar(i32)
define void @spin() {
  call i32 @putchar(i32 81)
  br label %again
again:
  br label %again
}`);
    await expect(workbench.results).toContainText("did not end within the time limit of 10 s");
    await expect(workbench.results.getByRole("button", { name: /line 6/ })).toBeVisible();
    await expect((await workbench.open("Output")).locator("pre")).toHaveText("Q");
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

test("a result or an error is not left behind Output or Values", async ({ workbench, page }) => {
  for (const tab of ["Output", "Values"]) {
    await workbench.open(tab);
    await workbench.run(constant("f", 5));
    await expect(workbench.returned).toHaveText("5");
    await workbench.open(tab);
    await workbench.run(READS_PAST_THE_END);
    await expect(workbench.results).toContainText("Undefined behaviour");
  }
  const values = await workbench.open("Values");
  await workbench.press("Continue");
  await expect(values).toContainText("Undefined behaviour");

  const output = await workbench.open("Output");
  await workbench.paste(GREETING);
  await workbench.press("Run");
  await expect(output).toContainText(/result = \d+.*ok!/);
  await expect(page.getByRole("tab", { name: "Output" })).toHaveAttribute("aria-selected", "true");
});

test("the function that runs is the one that is shown", async ({ workbench }) => {
  await workbench.run(constant("helper", 1).replace("define", "define internal") + constant("kernel", 2));
  await expect(workbench.functionPicker).toHaveValue("kernel");
  await expect(workbench.returned).toHaveText("2");
});
