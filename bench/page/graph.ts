// Times the graph on the built site.
import type { Page } from "@playwright/test";
import { spread } from "../support/figures.ts";
import { graphOf, openSite, prepareToPaste, processorTime, withSite } from "./site.ts";

const TRIALS = 3;
const SETTLING_MILLISECONDS = 5000;
const BLOCKS_A_LOOP = 20;

/** In milliseconds. */
interface Times {
  readonly clock: number;
  readonly processor: number;
}

/** By the name of what was done. */
type Trial = Record<string, Times>;

/** Loops in a row, each a chain of diamonds with a phi where they join. */
function loopsOfDiamonds(name: string, blockCount: number): string {
  const block = (index: number): string => {
    const start = index - (index % 4);
    const head = index - (index % BLOCKS_A_LOOP);
    const isLatch = index === head + BLOCKS_A_LOOP - 1;
    const bodies = [
      `%c${index} = icmp slt i32 %n, ${index}\n  br i1 %c${index}, label %b${index + 1}, label %b${index + 2}`,
      `%v${index} = add i32 %n, ${index}\n  br label %b${start + 3}`,
      `%v${index} = mul i32 %n, ${index}\n  br label %b${start + 3}`,
      `%v${index} = phi i32 [ %v${start + 1}, %b${start + 1} ], [ %v${start + 2}, %b${start + 2} ]\n` +
        `  br ${isLatch ? `i1 false, label %b${head}, ` : ""}label %b${index + 1}`,
    ];
    return `b${index}:\n  ${bodies[index % 4]}\n`;
  };
  const last = blockCount - 4;
  const opening = "entry:\n  br label %setup\nsetup:\n  br label %b0\n";
  const closing = `b${last}:\n  br label %exit\nexit:\n  ret i32 0\n`;
  const blocks = Array.from({ length: last }, (_, index) => block(index)).join("");
  return `define i32 @${name}(i32 %n) {\n${opening}${blocks}${closing}}\n`;
}

/** From the next key press until the first frame that shows the selector has been painted. */
async function timeToPaint(page: Page, selector: string, act: () => Promise<void>): Promise<Times> {
  const watch = await page.evaluateHandle((wanted) => {
    async function measure(): Promise<number> {
      const event = await new Promise<Event>((resolve) =>
        addEventListener("keydown", resolve, { capture: true, once: true }),
      );
      while (!document.querySelector(wanted)) await nextFrame();
      await nextFrame();
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - event.timeStamp;
    }
    return { elapsed: measure() };
  }, selector);
  const before = await processorTime(page);
  await act();
  const clock = await watch.evaluate(({ elapsed }) => elapsed);
  return { clock, processor: (await processorTime(page)) - before };
}

async function paste(page: Page, name: string, blockCount: number): Promise<Times> {
  await prepareToPaste(page, loopsOfDiamonds(name, blockCount));
  const drawn = `${graphOf(name)} [data-block="exit"]`;
  return timeToPaint(page, drawn, () => page.keyboard.press("ControlOrMeta+V"));
}

/** Each function has a new name, so that nothing is kept from the one before. */
async function trial(page: Page, index: number): Promise<Trial> {
  const figures: Trial = {};
  figures["200 blocks, from paste to paint"] = await paste(page, `small${index}`, 200);
  figures["2,000 blocks, from paste to paint"] = await paste(page, `large${index}`, 2000);
  const expand = page.getByRole("button", { name: "Expand loop b0" });
  figures["2,000 blocks, expanding a loop"] = await timeToPaint(page, '[data-block="b1"]', () => expand.press("Enter"));
  await page.keyboard.press("F7");
  await page.locator(".graph-block.is-current").waitFor();
  const current = await page.locator(".graph-block.is-current").getAttribute("data-block");
  const moved = `.graph-block.is-current:not([data-block="${current}"])`;
  figures["2,000 blocks, stepping a block"] = await timeToPaint(page, moved, () => page.keyboard.press("F7"));
  return figures;
}

await withSite(async (site) => {
  let page = await openSite(site);
  const early = await paste(page, "early", 200);
  console.log(`200 blocks, pasted while the page still loads, clock time: ${Math.round(early.clock)} ms`);
  // Afresh, and with the time that someone takes to fetch their text.
  await page.close();
  page = await openSite(site);
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const trials: Trial[] = [];
  for (let index = 0; index < TRIALS; index++) trials.push(await trial(page, index));
  for (const name of Object.keys(trials[0]!)) {
    for (const kind of ["clock", "processor"] as const) {
      const times = trials.map((figures) => figures[name]![kind]);
      console.log(`${name}, ${kind} time: ${spread(times, "ms")}`);
    }
  }
});
