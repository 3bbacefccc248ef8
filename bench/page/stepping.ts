// Times the drawing of one step on the built site.
import type { CDPSession } from "@playwright/test";
import { spread } from "../support/figures.ts";
import { openSite, withSite } from "./site.ts";

const STEPS = 40;

/** Milliseconds from a click until the next step has been painted. It runs in the page. */
async function timeStep(): Promise<number> {
  const start = performance.now();
  await new Promise((resolve) => {
    const timeline = document.querySelector('[aria-label="Timeline"]')!;
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(timeline, {
      attributeFilter: ["aria-valuetext"],
    });
    document.querySelector<HTMLElement>('[aria-label="Step into"]')!.click();
  });
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** The processor time that the page's thread has used, which a busy machine does not stretch. */
async function busyMilliseconds(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
}

await withSite(async (site) => {
  const page = await openSite(site);
  await page.getByRole("status").getByText("engines agree").waitFor();
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await page.locator(".stepping-line").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");

  const before = await busyMilliseconds(devtools);
  const times: number[] = [];
  for (let step = 0; step < STEPS; step++) times.push(await page.evaluate(timeStep));
  const busy = ((await busyMilliseconds(devtools)) - before) / STEPS;
  console.log(`one step, from click to paint: ${spread(times, "ms")}`);
  console.log(`one step, processor time of the page's thread: mean ${Math.round(busy)} ms`);
});
