// Links, saved files and the embedded page.
import { expect } from "@playwright/test";
import { encodeFragment, parseSnapshot } from "../packages/protocol/src/index.ts";
import { VERSION_1_LINKS } from "../packages/protocol/test/links.ts";
import { SCALE_AMID_PROSE } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

const DOUBLE = `; π ≈ 3.14 😀
define void @double(ptr %p) {
  %v = load <4 x float>, ptr %p, align 4
  %w = fadd <4 x float> %v, %v
  store <4 x float> %w, ptr %p, align 4
  ret void
}
`;
const SUM = VERSION_1_LINKS[2]!.fragment;

async function saveAsFile(workbench: Workbench) {
  const { bytes } = await workbench.download("Save as file");
  return parseSnapshot(bytes.toString());
}

test("a link shows the same source, tensors and step in a fresh profile", async ({ workbench, page }) => {
  await workbench.run(DOUBLE);
  await workbench.press("Step");
  // Unlike a click, a key press does not wait for its target to be enabled.
  const { timeline } = workbench;
  await expect(timeline).toBeEnabled();
  await timeline.press("End");
  await timeline.press("ArrowLeft");
  await expect(page.getByText("step 3 of 4").first()).toBeVisible();
  await workbench.open("Results");
  const cells = await workbench.cellsOf("%p");
  await expect(cells).toHaveCount(4);
  await workbench.press("Share");
  await expect(workbench.status).toHaveText("Link copied");
  expect(await workbench.readClipboard()).toBe(page.url());

  const other = await workbench.openInFreshProfile();
  await expect(other.page.getByText("step 3 of 4").first()).toBeVisible();
  await expect(await other.cellsOf("%p")).toHaveText(await cells.allTextContents());
  await other.press("Share");
  const saved = await saveAsFile(other);
  expect(saved).toMatchObject({ source: DOUBLE, function: "double", inferred: { args: [{ dtype: "f32" }] } });
  expect(saved.edits).toBeUndefined();
  await other.page.close();
});

test("a link keeps inputs that inference would no longer choose, until an edit drops it", async ({
  workbench,
  page,
}) => {
  const snapshot = { ...VERSION_1_LINKS[2]!.snapshot, step: undefined, panels: ["Unknown"] };
  await workbench.visit(snapshot);
  await expect(workbench.returned).toHaveText("42");
  expect(page.url()).toContain("#v1.");
  await workbench.paste(DOUBLE);
  await expect(page).toHaveURL(/\/$/);
});

test("a bad link names the cause, and leaves the source alone", async ({ workbench, page }) => {
  await workbench.run(DOUBLE);
  const links = { "cut off": SUM.slice(0, -20), checksum: SUM.replace(/(?<=^.{60}).{4}/, "AAAA"), newer: "#v2.1.A" };
  for (const [cause, fragment] of Object.entries(links)) {
    await page.goto(`./${fragment}`);
    await expect(workbench.status).toContainText(cause);
    await expect(workbench.editor).toContainText("@double");
  }
  await page.reload();
  await expect(page.getByText("It was not opened")).toContainText("newer");
});

test("a long link says so, and offers a file", async ({ workbench }) => {
  const source = `${DOUBLE}; ${Array.from({ length: 700 }, (_, index) => Math.sin(index)).join("\n; ")}`;
  await workbench.paste(source);
  await workbench.press("Share");
  await expect(workbench.status).toContainText("too long for some chat tools");
  expect((await saveAsFile(workbench)).source).toBe(source);
});

test("an embedded page runs, stores nothing, and leads to the full one", async ({ page, context }) => {
  const workbench = new Workbench(page);
  await page.goto(`./?embed${SUM}`);
  await expect(workbench.status).toContainText("Paused");
  await workbench.press("Run");
  await workbench.open("Results");
  await expect(workbench.returned).toHaveText("42");
  expect((await context.storageState({ indexedDB: true })).origins).toEqual([]);

  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Open in Phiddle" }).click();
  const full = new Workbench(await opened);
  await expect(full.returned).toHaveText("42");
  await expect(full.page.getByRole("button", { name: "Share" })).toBeVisible();
});

test("a tall embedded page stacks its cards", async ({ page }) => {
  await page.goto(`./?embed${await encodeFragment({ phiddle: 1, source: SCALE_AMID_PROSE })}`);
  const cards = new Workbench(page).results.getByRole("figure");
  await expect(cards).toHaveCount(2);
  expect((await cards.first().boundingBox())!.x).toBe((await cards.last().boundingBox())!.x);
});

test("after Share, a reload keeps later steps and breakpoints", async ({ workbench, page }) => {
  await workbench.run(DOUBLE);
  await workbench.press("Step");
  await expect(workbench.status).toContainText("Paused");
  await workbench.press("Share");
  await expect(page).toHaveURL(/#v1/);
  await workbench.typeAt(5, 0, "");
  await page.keyboard.press("F9");
  await workbench.press("Continue");
  await expect(page.getByText("step 2 of 4")).toBeVisible();
  await expect(page).toHaveURL(/\/$/);

  await page.reload();
  await expect(page.getByText("step 2 of 4")).toBeVisible();
  await expect(workbench.editor.locator(".gutter-breakpoint")).toHaveCount(1);
});

test("an embedded comparison shows no results but its own", async ({ page }) => {
  const source = "define i8 @src(i8 %x) {\n  ret i8 %x\n}\ndefine i8 @tgt(i8 %x) {\n  ret i8 0\n}\n";
  await page.goto(`./?embed${await encodeFragment({ phiddle: 1, source, panels: ["Compare"] })}`);
  const workbench = new Workbench(page);
  await expect(workbench.status).toContainText("the results differ");
  await expect(workbench.results).toHaveCount(0);
  await workbench.press("Debug the second");
  await expect(page.getByRole("tabpanel", { name: "Values" })).toContainText("%x");
  await workbench.press("Back to the comparison");
  await expect(workbench.status).toContainText("the results differ");
});
