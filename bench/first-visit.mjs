// Times a first visit to the built site, and weighs what it has fetched by the time that the example's result shows.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, spread } from "./figures.mjs";
import { processorTime, withSite } from "./site.mjs";

const TRIALS = 5;
const TARGETS = { milliseconds: 1500, kilobytes: 2000 };

/** Runs in the page. Gives the time since the navigation began, after the frame that first shows a tensor. */
async function timeOfResult() {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector('[aria-label="Results"] figure')) await frame();
  await frame();
  return performance.now();
}

function gzippedSize(url) {
  const path = new URL(url).pathname.replace(/\/$/, "/index.html");
  return gzipSync(readFileSync(`dist${path}`)).length;
}

/** A file counts once, and in full as soon as the page or a worker has asked for it. */
async function visit(page, url) {
  const asked = new Set();
  page.context().on("request", (request) => request.url().startsWith(url) && asked.add(request.url()));
  const before = await processorTime(page);
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(timeOfResult);
  const files = [...asked];
  const processor = (await processorTime(page)) - before;
  await page.close();
  return { milliseconds, processor, kilobytes: files.reduce((sum, file) => sum + gzippedSize(file), 0) / 1000 };
}

await withSite(async (newPage, url) => {
  const visits = [];
  for (let index = 0; index < TRIALS; index++) visits.push(await visit(await newPage(), url));
  const all = (name) => visits.map((figures) => figures[name]);
  console.log(`time to the result: ${spread(all("milliseconds"), "ms")}`);
  console.log(`processor time: ${spread(all("processor"), "ms")}`);
  console.log(`fetched, gzipped: ${spread(all("kilobytes"), "kB")}`);
  const isSlow = median(all("milliseconds")) > TARGETS.milliseconds;
  if (isSlow || Math.max(...all("kilobytes")) > TARGETS.kilobytes) process.exitCode = 1;
});
