// Builds the site and serves it to a browser, for the benchmarks of the page.
import { chromium, type Page } from "@playwright/test";
import { build, preview } from "vite";
import config from "../../playwright.config.ts";

export interface Site {
  readonly url: string;
  /** A blank page, in a fresh profile. */
  newPage(): Promise<Page>;
}

declare global {
  /** In every page of the site: waits for the next frame, and gives its time. */
  function nextFrame(): Promise<number>;
}

export async function withSite(measure: (site: Site) => Promise<void>): Promise<void> {
  await build({ logLevel: "error" });
  const server = await preview({ preview: { port: 0 } });
  const { launchOptions, viewport, permissions } = config.use!;
  const browser = await chromium.launch(launchOptions);
  async function newPage(): Promise<Page> {
    const page = await browser.newPage({ viewport, permissions });
    await page.addInitScript(() => (globalThis.nextFrame = () => new Promise(requestAnimationFrame)));
    return page;
  }
  try {
    await measure({ url: server.resolvedUrls!.local[0]!, newPage });
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Opens the site in a fresh profile, and waits for the graph of its first example. */
export async function openSite(site: Site): Promise<Page> {
  const page = await site.newPage();
  await page.goto(site.url);
  await page.locator(".graph-block").first().waitFor();
  return page;
}

/** Copies the text and selects the whole source, so that one key press replaces it. */
export async function prepareToPaste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator(".monaco-editor").first().click();
  await page.keyboard.press("ControlOrMeta+A");
}

/** The selector of a function's graph. */
export const graphOf = (name: string): string => `.graph-canvas[aria-label^="Blocks of ${name}."]`;

/** Of the page and its workers, in milliseconds. It says more than the clock does on a busy machine. */
export async function processorTime(page: Page): Promise<number> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}
