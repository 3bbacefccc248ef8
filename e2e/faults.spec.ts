// When a worker, a pane or the tab fails, the user's work is still there.
import { expect, type Page } from "@playwright/test";
import { ENDLESS } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

const SOURCE = "define i32 @mine() {\nfirst:\n  %sum = add i32 40, 2\n  br label %last\nlast:\n  ret i32 %sum\n}\n";
const ENGINE = "**/engine.worker*";
const LAYOUT = "**/elk-worker*";

/** Each worker that runs now dies in place of its next answer, even to a question that it already has. */
async function doomWorkers(page: Page, file: string) {
  const doomed = page.workers().filter((worker) => worker.url().includes(file));
  const deaths = doomed.map((worker) => new Promise((resolve) => worker.once("close", resolve)));
  const doom = () => {
    self.postMessage = () => reportError(new Error("planted"));
  };
  await Promise.allSettled(doomed.map((worker) => worker.evaluate(doom)));
  return { oneDies: () => Promise.any(deaths) };
}

/** Runs in the page. Settles once a new worker has loaded, and has been asked nothing. */
function nextSpare(): Promise<void> {
  return new Promise((resolve) => {
    window.Worker = class extends Worker {
      #isAsked = false;

      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener("message", () => this.#isAsked || resolve());
      }

      override postMessage(message: unknown, transfer?: Transferable[] | StructuredSerializeOptions): void {
        this.#isAsked = true;
        super.postMessage(message, transfer as Transferable[]);
      }
    };
  });
}

/** Runs `script` first in each worker that starts from now on. */
function plant(page: Page, file: string, script: string) {
  return page.route(file, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

async function start(page: Page) {
  await page.goto("./");
  const workbench = new Workbench(page);
  await workbench.paste(SOURCE);
  return workbench;
}

async function expectLinkToSource(workbench: Workbench) {
  const { page } = workbench;
  await page.getByRole("button", { name: "Copy a link that reproduces it" }).first().click();
  await expect(page.getByText("Link copied").first()).toBeVisible();
  const fresh = new Workbench(await page.context().newPage());
  await fresh.page.goto(await workbench.readClipboard());
  expect(fresh.page.url()).toContain("#v1");
  await expect(fresh.returned).toHaveText("42");
}

test("the workers that check, run and step are replaced when they and the spare die", async ({ workbench, page }) => {
  await Promise.all([page.evaluate(nextSpare), workbench.press("Step")]);
  await expect(workbench.status).toContainText("Paused");
  await expect(workbench.graph.locator(".graph-block").first()).toBeVisible();
  const { oneDies } = await doomWorkers(page, "engine");

  await workbench.press("Run");
  await oneDies();
  await expect(workbench.status).toContainText("engines agree");
  await workbench.paste(SOURCE);
  await expect(workbench.graph).toContainText("last");
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText("42");
  await workbench.press("Step");
  await expect(workbench.status).toContainText("Paused in block first of @mine");
  await expect(workbench.alert("Phiddle's fault")).toHaveCount(0);
});

test("a checker that dies is replaced without another edit", async ({ page }) => {
  await page.addInitScript(() => {
    const send = Reflect.get(Worker.prototype, "postMessage");
    Worker.prototype.postMessage = function die(message, transfer) {
      if (message.path?.[0] !== "graph") return Reflect.apply(send, this, [message, transfer]);
      Worker.prototype.postMessage = send;
      this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    };
  });
  await page.goto("./");
  await expect(page.locator(".graph-block").first()).toBeVisible();
});

test("the worker that lays out is replaced when it dies", async ({ workbench, page }) => {
  await expect(workbench.graph.locator(".graph-block").first()).toBeVisible();
  const { oneDies } = await doomWorkers(page, "elk");
  await workbench.paste(SOURCE);
  await oneDies();
  await expect(workbench.graph).toContainText("last");
});

test("an engine that does not load is reported, and all goes on once it does", async ({ page }) => {
  await page.route(ENGINE, (route) => route.abort());
  const workbench = await start(page);
  await expect(workbench.graph).toContainText("could not be loaded");
  for (const action of ["Run", "Step"]) {
    await workbench.press(action);
    await expect(workbench.status).toContainText("could not be loaded");
  }
  await workbench.press("Share");
  await expect(workbench.status).toContainText("Link copied");

  await page.unrouteAll();
  await workbench.press("Run");
  await expect(workbench.returned).toHaveText("42");
  await expect(workbench.graph).toContainText("last");
});

test("a layout worker that does not load can be tried again", async ({ page }) => {
  await page.route(LAYOUT, (route) => route.abort());
  const workbench = await start(page);
  await expect(workbench.functionPicker).toContainText("mine");
  await expect(workbench.graph).toContainText("could not be loaded");
  await page.unrouteAll();
  await workbench.press("Try again");
  await expect(workbench.graph).toContainText("last");
});

test("a pane that does not load offers a reload, which keeps the work", async ({ page }) => {
  await page.route("**/GraphPanel*.js", (route) => route.abort());
  const workbench = await start(page);
  await expect(workbench.graph).toContainText("could not be loaded");
  await page.unrouteAll();
  await workbench.press("Reload the page");
  await expect(workbench.graph).toContainText("last");
});

test("a part of a pane that does not load is no bug of ours", async ({ page }) => {
  await page.route("**/DiffViewer*.js", (route) => route.abort());
  const workbench = await start(page);
  await expect(await workbench.open("Pipeline")).toContainText("could not be loaded");
});

test("running out of memory is a limit", async ({ page }) => {
  await plant(page, ENGINE, 'WebAssembly.Instance = function () { throw "out of memory"; }');
  const workbench = await start(page);
  await workbench.press("Run");
  await expect(workbench.status).toContainText("Limit reached");
});

for (const [cause, file, script] of [
  ["an exception in the engine", ENGINE, 'WebAssembly.Instance = function () { throw new Error("planted"); }'],
  ["an engine that keeps dying", ENGINE, 'addEventListener("message", () => { throw new Error("planted"); })'],
  ["a layout that keeps dying", LAYOUT, 'throw new Error("planted")'],
] as const) {
  test(`${cause} is called our fault, with a link that reproduces it`, async ({ page }) => {
    await plant(page, file, script);
    const workbench = await start(page);
    await workbench.press("Run");
    await expect(workbench.alert("planted. This is Phiddle's fault")).toBeVisible();
    await expectLinkToSource(workbench);
  });
}

test("a pane that throws is called our fault, with a link, and can be tried again", async ({ page }) => {
  const broken = 'export function WatPanel() { if (!window.isMended) throw new Error("planted"); return "mended"; }';
  await page.route("**/WatPanel*.js", (route) => route.fulfill({ contentType: "text/javascript", body: broken }));
  const workbench = await start(page);
  const pane = await workbench.open("WAT");
  await expect(pane).toContainText("planted. This is Phiddle's fault");
  await expectLinkToSource(workbench);
  await page.evaluate(() => Object.assign(window, { isMended: true }));
  await workbench.press("Try again");
  await expect(pane).toHaveText("mended");
});

test("a tab that died in a run gets its work back, and does not run it", async ({ workbench, page }) => {
  await workbench.paste(ENDLESS);
  await workbench.press("Run");
  await expect(workbench.status).toHaveText("Running…");
  await page.reload();
  await expect(workbench.status).toHaveText("Running…");

  // A crash is a reload of which the page hears nothing.
  await page.addInitScript(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation()));
  await page.reload();
  await expect(workbench.status).toHaveText("Running…");
  await page.reload();
  await expect(workbench.alert("This tab died during a run")).toBeVisible();
  await expect(workbench.graph).toContainText("again");
  await expect(workbench.status).toHaveText("Ready");
});
