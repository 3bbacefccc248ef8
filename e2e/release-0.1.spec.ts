// What release 0.1 wrote opens whole, on the same step. `release-0.1.json` was made with that page: never change it.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test, Workbench } from "./workbench.ts";

type Texts = Record<string, string>;

const saved: Record<"links" | "files" | "localStorage" | "sessionStorage", Texts> = JSON.parse(
  readFileSync(new URL("release-0.1.json", import.meta.url), "utf8"),
);

/** An upload, a scalar, a breakpoint, a step within a call, and the caller's frame. */
async function expectStepping({ page, status, editor }: Workbench) {
  await expect(status).toHaveText("Paused in block 0 of @twice");
  await expect(page.getByText("step 5 of 8")).toBeVisible();
  await expect(page.getByRole("button", { name: "@main" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("treegrid")).toContainText("<1, 2, 3, 40>");
  await expect(page.getByRole("textbox", { name: "%k" })).toHaveValue("1000");
  await expect(page.getByLabel("Contents of %p")).toHaveValue("file");
  await expect(editor.locator(".gutter-breakpoint")).toHaveCount(1);
}

async function expectComparison({ page, status }: Workbench) {
  await expect(status).toContainText("result is -670 in the first, but poison in the second");
  await expect(page.locator(".second-text")).toContainText("shl nsw");
}

const expectStage = ({ page }: Workbench) => expect(page.getByText(/^step 10 of 26,494/)).toBeVisible();

async function expectTable({ results, status }: Workbench) {
  await expect(results.getByRole("textbox", { name: "%params[1]" })).toHaveValue("3");
  await expect(status).toContainText("engines agree");
}

const CHECKS = { stepping: expectStepping, comparison: expectComparison, stage: expectStage, table: expectTable };

const readLocal = (page: Page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

/** Leaves them in the origin's storage, with no page of Phiddle open. */
async function store(page: Page, local: Texts, session: Texts = {}) {
  await page.goto("./favicon.svg");
  await page.evaluate(
    ([forAll, forTab]) => {
      Object.assign(localStorage, forAll);
      Object.assign(sessionStorage, forTab);
    },
    [local, session],
  );
}

test("its links open whole, and outlast a reload", async ({ workbench, page }) => {
  for (const [name, check] of Object.entries(CHECKS)) {
    await page.goto(`./${saved.links[name]}`);
    await check(workbench);
    await page.reload();
    await check(workbench);
  }
});

test("its files open whole", async ({ workbench }) => {
  for (const name of ["stepping", "comparison"] as const) {
    await workbench.dropFile(`${name}.phiddle`, saved.files[name]!);
    await CHECKS[name](workbench);
  }
});

test("its drafts move to the library once, and what cannot be read stays", async ({ page }) => {
  const unreadable = { "phiddle.draft.newer": '{"phiddle":2,"source":"from the future"}' };
  await store(page, { ...saved.localStorage, ...unreadable });
  const workbench = new Workbench(page);
  await page.goto("./");
  await expectTable(workbench);
  expect(await readLocal(page)).toEqual(unreadable);

  await page.reload();
  await expectTable(workbench);
  await workbench.openDraft("@main");
  await expectStepping(workbench);
  await workbench.openDraft("@f");
  await expectComparison(workbench);
  await workbench.expectDrafts([/^@/, /^@/, /^@/]);
});

test("its drafts stay where they are if they cannot be moved", async ({ page }) => {
  await store(page, saved.localStorage);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await page.goto("./");
  await expect(new Workbench(page).alert("storage is full")).toBeVisible();
  expect(await readLocal(page)).toEqual(saved.localStorage);
});

test("a tab that reloads into this release shows what it showed", async ({ page }) => {
  const workbench = new Workbench(page);
  await store(page, saved.localStorage, saved.sessionStorage);
  await page.goto("./");
  await expectStage(workbench);

  const [key, text] = Object.entries(saved.localStorage).find(([, draft]) => draft.includes("@twice"))!;
  await store(page, { [key]: text }, { "phiddle.shown": text, "phiddle.handover": key });
  await page.goto("./");
  await expectStepping(workbench);
  await workbench.press("Open");
  await expect(workbench.menuItem("@main")).toHaveText([/In this tab now/]);
});
