// What the editor knows of the source, and how it answers the mouse.
import { expect } from "@playwright/test";
import { constant, SCALE_AMID_PROSE, TWO_FUNCTIONS, UNDEFINED_VALUE } from "./kernels.ts";
import { test } from "./workbench.ts";

test("an error has a squiggle, and its problem leads to it", async ({ workbench, page }) => {
  await expect(workbench.graph).toContainText("paint");
  await workbench.paste(UNDEFINED_VALUE);
  await expect(workbench.graph).toContainText("%missing");
  await expect(workbench.editor.locator(".squiggly-error")).toHaveCount(1);

  const problems = await workbench.open("Problems");
  await problems.getByRole("button", { name: /%missing.*2:22/ }).click();
  await page.keyboard.type("1");
  await expect(problems).toHaveText("No problems.");
  await expect(workbench.editor.locator(".squiggly-error")).toHaveCount(0);
});

test("ignored text is dimmed, and says why", async ({ workbench, page }) => {
  await workbench.paste(SCALE_AMID_PROSE);
  await workbench.editor.locator(".ignored-text").first().hover();
  await expect(page.locator(".monaco-hover").first()).toContainText("Ignored:");
});

test("undo brings back the text that an example replaced", async ({ workbench, page }) => {
  await workbench.paste(TWO_FUNCTIONS);
  await workbench.openExample("Fibonacci");
  await expect(workbench.functionPicker).toHaveValue("fibonacci");

  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(workbench.functionPicker).toHaveValue("triple");
});

const NAMED = [
  {
    language: "LLVM IR",
    source: "define i32 @twice(i32 %x) {\n  %sum = add nsw i32 %x, %x\n  ret i32 %sum\n}",
    op: "add",
    renamed: "ret i32 %total",
  },
  {
    language: "MLIR",
    source: "func.func @twice(%x: i32) -> i32 {\n  %sum = arith.addi %x, %x : i32\n  return %sum : i32\n}",
    op: "arith.addi",
    renamed: "return %total",
  },
];

for (const { language, source, op, renamed } of NAMED) {
  test(`hover, definition, rename, outline and completion in ${language}`, async ({ workbench, page }) => {
    const { editor } = workbench;
    const { keyboard } = page;
    const hover = page.locator(".monaco-hover:visible");
    const use = editor.locator(".view-line").getByText("%sum").last();
    async function renameTo(name: string) {
      await keyboard.press("F2");
      await expect(page.locator(".rename-input")).toBeFocused();
      await keyboard.type(`${name}\n`);
    }
    await workbench.paste(source);
    await expect(workbench.functionPicker).toHaveValue("twice");

    await editor.getByText(op, { exact: true }).hover();
    await expect(hover).toContainText("Adds integers");
    await keyboard.press("Escape");
    await use.hover();
    await expect(hover).toContainText(/%sum\s:\si32/);

    await use.click();
    await keyboard.press("F12");
    await expect(editor.locator(".active-line-number")).toHaveText("2");

    await renameTo("x");
    await expect(editor.locator(".monaco-editor-overlaymessage")).toContainText("%x is already taken");
    await renameTo("total");
    await expect(editor).toContainText(renamed);

    await keyboard.press("ControlOrMeta+Shift+O");
    await expect(page.locator(".quick-input-list")).toContainText("@twice");
    await keyboard.press("Escape");
    await keyboard.press("End");
    await keyboard.type("\n%");
    await expect(page.locator(".suggest-widget")).toContainText("%total");
  });
}

test("C++ and Rust names are demangled in the list and on hover", async ({ workbench, page }) => {
  const names = ["_Z5scalePfi", "_ZN5image4blur17h0123456789abcdefE"];
  await workbench.paste(names.map((name) => `define void @${name}() {\n  ret void\n}\n`).join(""));
  await expect(workbench.functionPicker.getByRole("option")).toHaveText(["scale(float*, int)", "image::blur"]);

  await workbench.editor.getByText("_Z5scalePfi").hover();
  await expect(page.locator(".monaco-hover").first()).toContainText("scale(float*, int)");
});

test("a click inside a selection puts the cursor there", async ({ workbench, page }) => {
  await workbench.paste(constant("mine", 7));
  await page.keyboard.press("ControlOrMeta+A");
  await workbench.editor.getByText("@mine").click();
  await page.keyboard.type("_");
  await expect(workbench.functionPicker).toHaveValue(/^m\w*_\w*e$/);
});

test("a text that is pasted over another is shown from its start", async ({ workbench }) => {
  await workbench.paste(`${constant("mine", 7)}; ${"a long last line ".repeat(40)}`);
  await expect(workbench.functionPicker).toHaveValue("mine");
  await expect(workbench.editor.getByText("define")).toBeInViewport();
});

test("a click shows the rest of a very long line", async ({ workbench, page }) => {
  await workbench.paste(`; ${"x".repeat(11_000)} the end`);
  await page.keyboard.press("End");
  await workbench.editor.getByText("Show more").click();
  await expect(workbench.editor).toContainText("the end");
});

test("the find box names its buttons in full, and closes by a click", async ({ workbench, page }) => {
  await workbench.editor.click();
  await page.keyboard.press("ControlOrMeta+F");
  const close = workbench.editor.getByRole("button", { name: "Close" });
  await close.hover();
  await expect(page.locator(".workbench-hover")).toBeInViewport({ ratio: 1 });
  await close.click();
  await expect(page.locator(".find-widget.visible")).toHaveCount(0);
});

for (const [colorScheme, background, text] of [
  ["light", "rgb(255, 255, 255)", "rgb(28, 34, 48)"],
  ["dark", "rgb(31, 35, 44)", "rgb(223, 227, 236)"],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test("the context menu has the page's colours, and pastes", async ({ workbench, page }) => {
      await workbench.copy(constant("pasted", 7));
      await workbench.editor.click();
      await page.keyboard.press("ControlOrMeta+A");
      await workbench.editor.getByText("define").click({ button: "right" });
      const paste = page.getByRole("menuitem", { name: "Paste" });
      await expect(page.locator(".monaco-menu-container > .monaco-scrollable-element")).toHaveCSS(
        "background-color",
        background,
      );
      await expect(paste).toHaveCSS("color", text);
      // An item ignores the button's release for a moment after the menu opens.
      await paste.hover();
      await page.keyboard.press("Enter");
      await expect(workbench.functionPicker).toHaveValue("pasted");
    });
  });
}
