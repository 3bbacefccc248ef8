// Serves the built site to a browser, for the benchmarks of the page.
import { chromium } from "@playwright/test";
import { preview, runnerImport } from "vite";

/** Calls `measure` with a function that opens a page in a fresh profile, and with the site's address. */
export async function withSite(measure) {
  const server = await preview({ preview: { port: 0 } });
  const { module: config } = await runnerImport("./playwright.config.ts");
  const { launchOptions, viewport, permissions } = config.default.use;
  const browser = await chromium.launch(launchOptions);
  try {
    await measure(() => browser.newPage({ viewport, permissions }), server.resolvedUrls.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Of the page and its workers, in milliseconds. It says more than the clock does on a busy machine. */
export async function processorTime(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}
