// End-to-end tests, on the built site. PHIDDLE_PORT chooses the port, and CHROMIUM_PATH the browser.
import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/programs.ts";

const port = process.env.PHIDDLE_PORT ?? "4817";
const baseURL = `http://127.0.0.1:${port}`;

function findBrowser(): string {
  const found = findChromium();
  if (found) return found;
  throw new Error(
    "The end-to-end tests need Chromium. Get it with `npx playwright install chromium` or your package manager, " +
      "or set CHROMIUM_PATH to the program of a Chrome that you have.",
  );
}

export default defineConfig({
  testDir: "e2e",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: { command: `vite build && vite preview --port ${port} --strictPort`, url: baseURL, timeout: 180_000 },
});
