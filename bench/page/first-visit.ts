// Times a first visit to the built site, and weighs what it has fetched by the time that the example's result shows.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { failIf, median, spread } from "../support/figures.ts";
import { processorTime, withSite } from "./site.ts";

const TRIALS = 5;
const TARGETS = { milliseconds: 1500, kilobytes: 2000 };

interface Visit {
  readonly milliseconds: number;
  readonly processor: number;
  readonly kilobytes: number;
}

/** Runs in the page. Gives the time since the navigation began, after the frame that first shows a tensor. */
async function timeOfResult(): Promise<number> {
  while (!document.querySelector('[aria-label="Results"] figure')) await nextFrame();
  await nextFrame();
  return performance.now();
}

function gzippedSize(url: string): number {
  const path = new URL(url).pathname.replace(/\/$/, "/index.html");
  return gzipSync(readFileSync(`dist${path}`)).length;
}

/** A file counts once, and in full as soon as the page or a worker has asked for it. */
async function visit(page: Page, url: string): Promise<Visit> {
  const asked = new Set<string>();
  page.context().on("request", (request) => request.url().startsWith(url) && asked.add(request.url()));
  const before = await processorTime(page);
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(timeOfResult);
  const files = [...asked];
  const processor = (await processorTime(page)) - before;
  await page.close();
  return { milliseconds, processor, kilobytes: files.reduce((sum, file) => sum + gzippedSize(file), 0) / 1000 };
}

await withSite(async (site) => {
  const visits: Visit[] = [];
  for (let index = 0; index < TRIALS; index++) visits.push(await visit(await site.newPage(), site.url));
  const all = (name: keyof Visit): number[] => visits.map((figures) => figures[name]);
  console.log(`time to the result: ${spread(all("milliseconds"), "ms")}`);
  console.log(`processor time: ${spread(all("processor"), "ms")}`);
  console.log(`fetched, gzipped: ${spread(all("kilobytes"), "kB")}`);
  failIf(median(all("milliseconds")) > TARGETS.milliseconds, `The median is over ${TARGETS.milliseconds} ms.`);
  failIf(Math.max(...all("kilobytes")) > TARGETS.kilobytes, `A visit fetched over ${TARGETS.kilobytes} kB.`);
});
