// Comparing two versions of a function.
import { expect, type Page } from "@playwright/test";
import { dump } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

const define = (name: string, body: string) => `define i32 @${name}(i32 %x) {\n  %r = ${body}\n  ret i32 %r\n}\n`;

/** Its CHECK lines are wrong at 77 alone. */
const LIT_TEST = `define i1 @below(i32 %x) {
; CHECK-LABEL: @below(
; CHECK-NEXT:    [[WRONG:%.*]] = icmp slt i32 [[X:%.*]], 77
; CHECK-NEXT:    ret i1 [[WRONG]]
;
  %r = icmp sle i32 %x, 77
  ret i1 %r
}
`;

const spin = (name: string) => `define i32 @${name}(i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 1000000
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %x
}
`;

const panelOf = (page: Page) => page.getByRole("tabpanel", { name: "Compare" });
const inputsOf = (page: Page) => page.getByRole("list", { name: "Inputs of the counterexample" });
const rowsOf = (page: Page) => page.getByRole("table", { name: "Verdicts" }).locator("tbody tr");

async function compare(workbench: Workbench, source: string) {
  await workbench.paste(source);
  await workbench.press("Compare");
}

test("a pasted pair leads to the debugger on its counterexample, and back", async ({ workbench, page }) => {
  await compare(workbench, LIT_TEST);
  await expect(workbench.status).toContainText("the results differ");
  await expect(inputsOf(page)).toHaveText("%x = 77");
  await expect(panelOf(page).locator("[data-access]")).toHaveText(["1", "0"]);

  await workbench.press("Debug the second");
  await expect(workbench.status).toContainText("Paused");
  await expect(workbench.editor).not.toContainText("CHECK");
  await expect(workbench.editor).toContainText("icmp slt");
  await expect(page.getByRole("tabpanel", { name: "Values" })).toContainText("77");

  await workbench.press("Back to the comparison");
  await expect(workbench.editor).toContainText("CHECK-LABEL");
  await expect(inputsOf(page)).toHaveText("%x = 77");

  await workbench.press("Debug the first");
  await expect(workbench.status).toContainText("Paused");
  await workbench.paste(LIT_TEST.replace("sle", "slt"));
  await workbench.press("Compare");
  await expect(workbench.status).toContainText("no difference in");
  await expect(inputsOf(page)).toBeHidden();
});

test("a table fills in, and Stop keeps what it has", async ({ workbench, page }) => {
  const slow = Array.from({ length: 40 }, (_, index) => spin(`src_${index}`) + spin(`tgt_${index}`));
  await compare(workbench, define("src", "add i32 %x, 1") + define("tgt", "add nsw i32 %x, 1") + slow.join(""));
  await expect(rowsOf(page)).toHaveCount(41);
  await expect(rowsOf(page).first()).toContainText("Less defined");
  await expect(page.getByRole("progressbar", { name: "Pairs compared" })).toBeVisible();
  await workbench.press("Stop");
  await expect(workbench.status).toContainText("Stopped. Of 41 pairs: 1 differs");
  await expect(rowsOf(page).last()).toContainText("Not yet compared");

  await rowsOf(page).first().click();
  await expect(inputsOf(page)).toHaveText("%x = 2147483647");
  await workbench.press("All pairs");
  await expect(rowsOf(page).first().getByRole("button")).toBeFocused();
  await workbench.press("Resume");
  await expect(workbench.status).toHaveText("Comparing…");
});

test("a log names the first pass that changes the result", async ({ workbench, page }) => {
  const dumps = { First: "mul i32 %x, 2", Harmless: "shl i32 %x, 1", Guilty: "shl i32 %x, 2", Later: "shl i32 %x, 3" };
  const log = Object.entries(dumps).map(([pass, body]) => dump(pass, define("f", body)));
  await compare(workbench, log.join(""));
  await expect(workbench.status).toContainText("The first pass that changes the result is Guilty on @f.");
  await workbench.press("Show what it changed");
  await workbench.open("Diff");
  await expect(panelOf(page).locator(".monaco-diff-editor")).toContainText("shl i32 %x, 2");
});

test("a second text is compared as it is edited, and outlasts a reload", async ({ workbench, page }) => {
  await compare(workbench, define("twice", "add i32 %x, %x"));
  await page.getByRole("button", { name: "A second text" }).click();
  const second = page.locator(".second-text .monaco-editor");
  await workbench.paste(define("twice", "shl i32 %y, 1"), second);
  await expect(panelOf(page)).toContainText("This is in the second text");
  await expect(panelOf(page).getByRole("button", { name: "line 2" })).toContainText("shl i32 %y, 1");

  await workbench.paste(define("twice", "shl i32 %x, 1"), second);
  await expect(workbench.status).toContainText(/no difference in [\d,]{3,5} inputs/);
  await workbench.press("Try more inputs");
  await expect(workbench.status).toContainText(/no difference in \d\d,\d{3} inputs/);

  await workbench.chooseFile(() => workbench.press("Open a file…"), "after.ll", define("twice", "shl i32 %x, 2"));
  await expect(second).toContainText("shl i32 %x, 2");
  expect(await workbench.status.innerText()).not.toContain("no difference");
  await expect(workbench.status).toContainText("the results differ");

  await workbench.dropFile("dropped.ll", define("twice", "shl nsw i32 %x, 1"), second);
  await expect(workbench.status).toContainText("less defined");
  await page.reload();
  await expect(workbench.status).toContainText("less defined");
});

test("a stage of the pipeline is compared with the source", async ({ workbench }) => {
  await workbench.open("Pipeline");
  await workbench.press("Compare with the source");
  await expect(workbench.status).toContainText("no difference in");
  await workbench.press("Run");
  await expect(workbench.results).toBeVisible();
});

test("a range narrows the search, and is kept in a link", async ({ workbench, page }) => {
  await compare(workbench, define("src", "sdiv i32 %x, 2") + define("tgt", "lshr i32 %x, 1"));
  await expect(workbench.status).toContainText("Difference found");
  await workbench.press("Limit inputs");
  await workbench.enter(panelOf(page), "Range of %x", "plus");
  await expect(panelOf(page).getByRole("alert")).toContainText("Give positive");
  await workbench.enter(panelOf(page), "Range of %x", "0..99");
  await expect(workbench.status).toContainText("no difference in all 100 inputs");
  await workbench.press("Share");
  await page.reload();
  await expect(workbench.status).toContainText("no difference in all 100 inputs");
});

test("one click makes poison a caveat, whose inputs can be stepped", async ({ workbench, page }) => {
  const logic = (name: string, body: string) => `define i1 @${name}(i1 %a, i1 %b) {\n%r = ${body}\nret i1 %r\n}\n`;
  await compare(workbench, logic("src", "select i1 %a, i1 %b, i1 false") + logic("tgt", "and i1 %a, %b"));
  await expect(workbench.status).toContainText("less defined than the first if %b is poison");
  await workbench.press("Ordinary arguments only");
  await expect(panelOf(page)).toContainText("Caveat: if %b is poison");
  await workbench.press("Debug the second");
  await expect(workbench.status).toContainText("Paused");
  const inputs = await workbench.open("Inputs");
  await workbench.enter(inputs, "%a", "true");
  await expect(inputs.getByRole("textbox", { name: "%b" })).toHaveValue("poison");
});

test("a link shows the same pair and counterexample in a fresh profile", async ({ workbench, page }) => {
  await workbench.openExample("A lit test");
  await rowsOf(page).filter({ hasText: "Sign of a zero" }).click();
  const inputs = await inputsOf(page).innerText();
  await workbench.press("Share");
  await expect(workbench.status).toHaveText("Link copied");

  const other = await workbench.openInFreshProfile();
  await expect(panelOf(other.page)).toContainText("These inputs came with the link");
  await expect(inputsOf(other.page)).toHaveText(inputs);
  await other.press("Allow reordering");
  await expect(other.status).toContainText("no difference in");
  await other.page.close();
});

test("a link's counterexample is replayed, though a search would find another", async ({ workbench, page }) => {
  const source = define("src", "add i32 %x, 1") + define("tgt", "add i32 %x, 2");
  const comparison = { counterexample: { args: [31337], globals: {} } };
  await workbench.visit({ phiddle: 1, source, panels: ["Compare"], comparison });
  await expect(inputsOf(page)).toHaveText("%x = 31337");
  await workbench.press("Search anew");
  await expect(inputsOf(page)).toHaveText("%x = 0");
});

test("axe finds nothing in the table or the detail, in either theme", async ({ workbench, page }) => {
  await workbench.openExample("A lit test");
  for (const other of ["dark", "light"]) {
    await expect(workbench.status).toContainText("Of 4 pairs: 1 differs");
    await workbench.expectAccessible();
    await rowsOf(page).nth(2).click();
    await expect(panelOf(page).getByRole("figure")).toHaveCount(2);
    await workbench.expectAccessible();
    await workbench.press("All pairs");
    await workbench.press(`Use the ${other} theme`);
  }
});

test("edits under Inputs are tried too", async ({ workbench, page }) => {
  const hashed = "%h = mul i32 %x, %x\n  %r = icmp eq i32 %h, 1522756\n  ret i1 %r";
  await compare(workbench, `define i1 @src(i32 %x) {\n  ${hashed}\n}\ndefine i1 @tgt(i32 %x) {\n  ret i1 false\n}`);
  await expect(workbench.status).toContainText("Agree");

  await workbench.enter(await workbench.open("Inputs"), "%x", "5");
  await workbench.press("Compare");
  await expect(panelOf(page)).toContainText("With your edits under Inputs: no difference in the only input");

  await workbench.enter(await workbench.open("Inputs"), "%x", "1234");
  await workbench.press("Compare");
  await expect(inputsOf(page)).toHaveText("%x = 1234");
  await expect(panelOf(page)).toContainText("your edits under Inputs were kept fixed");
});

test("what CHECK lines cannot run is shown at its line", async ({ workbench, page }) => {
  await compare(workbench, LIT_TEST.replace("icmp slt i32 [[X:%.*]], 77", 'call i1 asm "", "=r"()'));
  await expect(panelOf(page)).toContainText('[[WRONG:%.*]] = call i1 asm "", "=r"()');
});
