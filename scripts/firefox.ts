// Pastes, runs, steps, shares and reloads in Firefox, on the built site. FIREFOX_PATH chooses the browser.
// Playwright drives only its own patched Firefox, so this uses Puppeteer, which speaks WebDriver BiDi to a stock one.
import assert from "node:assert/strict";
import { launch, type Page } from "puppeteer-core";
import { preview } from "vite";
import { findOnPath } from "./programs.ts";

const SOURCE = `define i32 @triangle() {
entry:
  br label %again
again:
  %i = phi i32 [ 1, %entry ], [ %next, %again ]
  %sum = phi i32 [ 0, %entry ], [ %total, %again ]
  %total = add i32 %sum, %i
  %next = add i32 %i, 1
  %more = icmp ule i32 %next, 100
  br i1 %more, label %again, label %done
done:
  ret i32 %total
}`;

const STATUS = "[role=status]";
const RESULTS = "[aria-label=Results]";
const GRAPH = "[aria-label='Control-flow graph']";
const EDITOR = ".monaco-editor .view-lines";
const PAUSED = "Paused in block again of @triangle";

const textOf = (page: Page, selector: string): Promise<string> => page.$eval(selector, (found) => found.textContent);

async function expectText(page: Page, selector: string, text: string): Promise<void> {
  const hasText = (where: string, what: string): boolean => !!document.querySelector(where)?.textContent.includes(what);
  await page.waitForFunction(hasText, { polling: 100 }, selector, text).catch(async () => {
    assert.fail(`${selector} lacks '${text}', and reads: ${await textOf(page, selector)}`);
  });
}

const press = (page: Page, name: string): Promise<void> =>
  page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

async function paste(page: Page, text: string): Promise<void> {
  await page.locator(EDITOR).click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press("a");
  await page.keyboard.press("v");
  await page.keyboard.up(modifier);
}

async function expectSameMoment(page: Page, stepLine: string): Promise<void> {
  await expectText(page, EDITOR, "@triangle");
  await expectText(page, STATUS, PAUSED);
  assert.equal(await textOf(page, ".results-line"), stepLine);
}

async function tour(url: string, openPage: () => Promise<Page>): Promise<void> {
  const page = await openPage();
  await page.goto(url);
  await expectText(page, STATUS, "engines agree");

  await paste(page, SOURCE);
  await expectText(page, GRAPH, "again");
  await press(page, "Run");
  await expectText(page, RESULTS, "5050");
  await expectText(page, STATUS, "engines agree");
  console.log("ok: paste and run");

  await press(page, "Step");
  await expectText(page, STATUS, "Paused in block entry");
  await press(page, "Next block");
  await expectText(page, STATUS, PAUSED);
  const stepLine = await textOf(page, ".results-line");
  console.log("ok: step");

  await page.reload();
  await expectSameMoment(page, stepLine);
  console.log("ok: reload");

  await press(page, "Share");
  await expectText(page, STATUS, "Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const guest = await openPage();
  await guest.goto(link);
  await expectSameMoment(guest, stepLine);
  console.log("ok: share");
}

const executablePath = process.env.FIREFOX_PATH ?? findOnPath(["firefox", "firefox-esr"]);
assert(executablePath, "This test needs Firefox. Install it, or set FIREFOX_PATH to its program.");

const server = await preview({ preview: { port: 0 } });
const complaints: string[] = [];
try {
  // The preference lets the test use the clipboard with no prompt.
  const extraPrefsFirefox = { "dom.events.testing.asyncClipboard": true };
  const defaultViewport = { width: 1440, height: 900 };
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox, defaultViewport });
  // Each page has a profile of its own, so a link can rely on no draft.
  const openPage = async (): Promise<Page> => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(60_000);
    return page.on("pageerror", (error) => complaints.push(String(error)));
  };
  await tour(server.resolvedUrls!.local[0]!, openPage).finally(() => browser.close());
} finally {
  await server.close();
}
assert.deepEqual(complaints, []);
