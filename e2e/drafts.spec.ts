// Drafts, and files that are opened.
import { expect } from "@playwright/test";
import { constant, TWO_FUNCTIONS } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

const IDENTITY = "define i32 @mine(i32 %x) {\n  ret i32 %x\n}\n";

test("a paste over all begins a new draft, and Undo returns to the last with its inputs", async ({
  workbench,
  page,
}) => {
  await workbench.run(IDENTITY);
  await workbench.enter(workbench.results, "%x", "41");
  await workbench.paste(constant("other", 2));
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(workbench.returned).toHaveText("41");
  await expect(workbench.status).toContainText("engines agree");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(workbench.returned).toHaveText("2");

  await page.reload();
  await expect(workbench.returned).toHaveText("2");
  await workbench.expectDrafts([/^@other.*In this tab now · 3 lines$/, /^@mine.*3 lines · 1 input set$/]);
  await workbench.openDraft("@mine");
  await expect(workbench.returned).toHaveText("41");
});

test("a text that is cut, or typed over, is still a draft", async ({ workbench, page }) => {
  await workbench.run(IDENTITY);
  await workbench.enter(workbench.results, "%x", "41");
  await workbench.editor.click();
  for (const key of ["A", "X", "V", "Enter"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(workbench.status).toContainText("engines agree");
  await expect(workbench.returned).toHaveText("41");

  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("; oops");
  await page.reload();
  await workbench.expectDrafts([/^; oops/, /^@mine/]);
});

test("the inputs of every function outlast a reload, and a typo in a signature", async ({ workbench, page }) => {
  await workbench.run(TWO_FUNCTIONS);
  await workbench.enter(workbench.results, "%n", "14");
  await workbench.functionPicker.selectOption("double");
  await workbench.typeAt(1, "define i32 @triple(i3".length, "x");
  await page.reload();

  await expect(workbench.editor).toContainText("i3x2");
  await workbench.typeAt(1, "define i32 @triple(i3x".length, "");
  await page.keyboard.press("Backspace");
  await workbench.functionPicker.selectOption("triple");
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText("42");
});

test("no draft is dropped for want of room in the list, nor for a large upload", async ({ workbench, page }) => {
  const count = 2 ** 21;
  await workbench.run(`define i8 @last(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 ${count - 1}
  %v = load i8, ptr %at
  ret i8 %v
}`);
  await workbench.open("Inputs");
  for (const value of [1, 2, 3]) {
    const bytes = new Uint8Array(count).fill(value);
    await workbench.chooseFile(() => workbench.press("Upload %p"), "data.bin", bytes);
    await expect(workbench.returned).toHaveText(String(value));
    await workbench.press("Share");
    await workbench.dropFile("copy.phiddle", (await workbench.download("Save as file")).bytes.toString());
    await page.keyboard.press("Escape");
  }
  for (let index = 0; index < 32; index++) await workbench.paste(constant(`f${index}`, index));
  await page.reload();
  await expect(workbench.returned).toHaveText("31");
  await workbench.expectDrafts([...Array<RegExp>(32).fill(/^@f\d/), /^@last/, /^@last/, /^@last/]);
  await workbench.openDraft("@last");
  await expect(workbench.returned).toHaveText("3");
  await expect(workbench.alert("not being saved")).toHaveCount(0);
});

test("a deletion can be undone", async ({ workbench, page }) => {
  await workbench.paste(constant("mine", 1));
  await workbench.paste(constant("shown", 2));
  await workbench.press("Open");
  for (const name of ["@mine", "@shown"]) await workbench.menuItem(`Delete ${name}`).click();
  for (const name of ["@mine", "@shown"]) await workbench.menuItem(`Undo the deletion of ${name}`).click();
  await expect(workbench.menuItem("Delete")).toHaveCount(2);
  await workbench.menuItem("Delete @shown").click();
  await expect(workbench.menuItem("Undo")).toBeVisible();

  await page.reload();
  await expect(workbench.returned).toHaveText("2");
  await workbench.expectDrafts([/^@mine/]);
  await workbench.openDraft("@mine");
  await expect(workbench.returned).toHaveText("1");
});

test("Back and Forward go between a draft and a link that was worked on", async ({ workbench, page }) => {
  await workbench.run(constant("mine", 1));
  await workbench.visit({ phiddle: 1, source: constant("theirs", 2) });
  await expect(workbench.returned).toHaveText("2");
  await page.reload();
  await expect(workbench.returned).toHaveText("2");
  await workbench.expectDrafts([/^@mine/]);
  await workbench.typeAt(2, "  ret i32 2".length, "3");

  await page.goBack();
  await expect(workbench.returned).toHaveText("1");
  await expect(workbench.editor).toContainText("@mine");
  await page.goForward();
  await expect(workbench.returned).toHaveText("23");
  await workbench.expectDrafts([/^@/, /^@/]);
});

test("two tabs keep their own work, and one that is alone goes on with the draft", async ({
  workbench,
  page,
  context,
}) => {
  await workbench.run(constant("first", 1));
  const other = new Workbench(await context.newPage());
  await other.page.goto("./");
  await expect(other.returned).toHaveText("1");
  await other.typeAt(2, "  ret i32 1".length, "2");
  await other.page.reload();
  await expect(other.returned).toHaveText("12");

  await page.bringToFront();
  await page.reload();
  await expect(workbench.returned).toHaveText("1");
  await Promise.all([page.close(), other.page.close()]);

  const later = new Workbench(await context.newPage());
  await later.page.goto("./");
  await later.typeAt(2, "  ret i32 ".length, "9");
  await later.expectDrafts([/In this tab now/, /^@first/]);
});

test("a draft that another tab deletes is saved whole at its next change", async ({ workbench, page, context }) => {
  await workbench.run(IDENTITY);
  const other = new Workbench(await context.newPage());
  await other.page.goto("./");
  await other.press("Open");
  await other.menuItem("Delete @mine").click();
  await expect(other.menuItem("Undo")).toBeVisible();

  await page.bringToFront();
  await workbench.enter(workbench.results, "%x", "5");
  await expect(workbench.returned).toHaveText("5");
  await page.reload();
  await expect(workbench.returned).toHaveText("5");
});

test("full storage is reported, and the work is saved once there is room", async ({ page, baseURL }) => {
  const workbench = new Workbench(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: baseURL!, quotaSize: 1 });
  await page.goto("./");
  await workbench.run(constant("large", 3));
  await expect(workbench.alert("storage is full")).toBeVisible();
  await workbench.paste(constant("next", 4));
  await workbench.openDraft("@large");
  await expect(workbench.returned).toHaveText("3");

  await session.send("Storage.overrideQuotaForOrigin", { origin: baseURL! });
  await workbench.open("Inputs");
  await expect(workbench.alert("storage is full")).toHaveCount(0);
  await page.reload();
  await workbench.expectDrafts([/^@large/, /^@next/]);
});

test("blocked storage is reported, the page still works, and it asks before it closes", async ({ workbench, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await expect(workbench.alert("blocks storage")).toBeVisible();
  await workbench.run(constant("unsaved", 4));
  await expect(workbench.returned).toHaveText("4");

  const dialogs: string[] = [];
  page.on("dialog", (dialog) => {
    dialogs.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  expect(dialogs).toEqual(["beforeunload"]);
});

test("files open by drop and by button, and what is no source is refused", async ({ workbench, page }) => {
  await workbench.dropFile("five.ll", constant("five", 5));
  await expect(workbench.returned).toHaveText("5");

  await workbench.dropFile("five.bc", "BC\0\0");
  await expect(page.getByText("five.bc was not opened. It is not text.")).toBeVisible();
  await workbench.dropFile("five.csv", "1,2");
  await expect(page.getByText("five.csv was not opened. To fill a buffer")).toBeVisible();
  await expect(workbench.editor).toContainText("@five");

  await workbench.press("Open");
  const saved = JSON.stringify({ phiddle: 1, source: constant("six", 6) });
  await workbench.chooseFile(
    () => workbench.menuItem("Open a file").click(),
    "six.phiddle",
    Buffer.from(`\ufeff${saved}`, "utf16le"),
  );
  await expect(workbench.returned).toHaveText("6");
});
