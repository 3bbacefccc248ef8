// A new release takes the place of the site's files while tabs of the old one are open.
import { cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, expect, type Page } from "@playwright/test";
import { build, type Plugin, preview, type PreviewServer } from "vite";
import { constant } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

const OLD_BUILD = join(import.meta.dirname, "../dist");
const NEW_TITLE = "The next Phiddle";
/** These tests build the site, and store it twice. */
const TIMEOUT = 240_000;

let folder: string;
let server: PreviewServer;

test.use({ serviceWorkers: "allow" });
test.setTimeout(TIMEOUT);

test.beforeAll(async () => {
  test.setTimeout(TIMEOUT);
  folder = await mkdtemp(join(tmpdir(), "phiddle-upgrade-"));
  const retitle: Plugin = { name: "retitle", transformIndexHtml: (html) => html.replace("Phiddle<", `${NEW_TITLE}<`) };
  // Hashes in another alphabet give every file another name.
  const rolldownOptions = { output: { hashCharacters: "hex" } } as const;
  await build({
    logLevel: "error",
    plugins: [retitle],
    build: { outDir: join(folder, "new"), rolldownOptions },
    worker: { rolldownOptions },
  });
});

test.beforeEach(async () => {
  await publish(OLD_BUILD);
  server = await preview({ appType: "mpa", build: { outDir: join(folder, "site") }, preview: { port: 0 } });
});

test.afterEach(() => server.close());
test.afterAll(() => rm(folder, { recursive: true }));

async function publish(release: string) {
  await rm(join(folder, "site"), { recursive: true, force: true });
  await cp(release, join(folder, "site"), { recursive: true });
}

async function openTab(context: BrowserContext): Promise<Workbench> {
  const tab = new Workbench(await context.newPage());
  await tab.page.goto(server.resolvedUrls!.local[0]!);
  await expect(tab.editor).toBeVisible();
  return tab;
}

const untilStored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A browser looks for a new release whenever the site is opened, but at a time of its own choosing. */
async function release(page: Page) {
  await publish(join(folder, "new"));
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const [registration, old] = [await serviceWorker.ready, serviceWorker.controller];
    const takeover = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    // A look that is already under way is joined, and may have seen the old files.
    while (!registration.installing && registration.active === old) await registration.update();
    await takeover;
  });
}

/** Runs in the page. */
async function storedAssets(): Promise<string[]> {
  const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return stores.flatMap((requests) => requests.flatMap(({ url }) => url.split("/assets/").slice(1))).toSorted();
}

test("each tab goes on with its release until it is asked to reload, and keeps its work", async ({ context }) => {
  const first = await openTab(context);
  await untilStored(first.page);
  const returning = await openTab(context);
  const tabs = [first, returning];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.run(constant(`tab${index}`, index));
    await expect(tab.alert("new release")).toHaveCount(0);
  }

  await release(first.page);
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await expect(tab.alert("A new release of Phiddle is ready")).toBeVisible();
    // Neither this panel nor its worker has been loaded, and the host no longer has them.
    await expect(await tab.open("WAT")).toContainText(`$tab${index}`);
    await expect(tab.page).not.toHaveTitle(NEW_TITLE);

    await tab.press("Reload");
    await expect(tab.page).toHaveTitle(NEW_TITLE);
    await expect(tab.functionPicker).toHaveValue(`tab${index}`);
    await expect(tab.alert("new release")).toHaveCount(0);
  }
});

test("the old release's files are dropped once its last tab has closed", async ({ context }) => {
  const old = await openTab(context);
  await untilStored(old.page);
  await release(old.page);
  await expect(old.alert("new release")).toBeVisible();
  await old.page.close();

  const { page } = await openTab(context);
  await expect(page).toHaveTitle(NEW_TITLE);
  const assets = await readdir(join(folder, "new/assets"));
  await expect.poll(() => page.evaluate(storedAssets)).toEqual(assets.toSorted());
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("a panel that has gone with its release asks for a reload, which keeps the work", async ({ context }) => {
    const tab = await openTab(context);
    await tab.run(constant("mine", 7));
    await publish(join(folder, "new"));
    await expect(await tab.open("WAT")).toContainText("could not be loaded");
    await expect(tab.alert("Phiddle's fault")).toHaveCount(0);
    await tab.page.reload();
    await expect(tab.page).toHaveTitle(NEW_TITLE);
    await expect(await tab.open("WAT")).toContainText("$mine");
  });
});
