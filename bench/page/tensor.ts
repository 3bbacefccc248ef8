// Runs a kernel on a 4096 x 4096 tensor on the built site, then zooms and pans.
import { quantile } from "../support/figures.ts";
import { graphOf, openSite, prepareToPaste, withSite } from "./site.ts";

const MOVES = 60;
const SOURCE = `func.func @square(%a: memref<4096x4096xf32>) {
  affine.for %i = 0 to 4096 {
    affine.for %j = 0 to 4096 {
      %x = affine.load %a[%i, %j] : memref<4096x4096xf32>
      %y = arith.mulf %x, %x : f32
      affine.store %y, %a[%i, %j] : memref<4096x4096xf32>
    }
  }
  return
}
`;

type Gesture = "pan" | "zoom";

/** Runs in the page. Gives the time at the frame after the first whose text within the selector matches. */
async function timeOfText([selector, pattern]: [string, RegExp]): Promise<number> {
  const deadline = performance.now() + 30_000;
  while (!pattern.test(document.querySelector(selector)?.textContent ?? "")) {
    if ((await nextFrame()) > deadline) throw new Error(document.querySelector(".status-bar")!.textContent);
  }
  await nextFrame();
  return performance.now();
}

/** Runs in the page. Sends the plot one event a frame, as a browser does, and gives the times between the frames. */
async function frameTimes(
  surface: Element,
  { gesture, moves }: { gesture: Gesture; moves: number },
): Promise<number[]> {
  const { x, y } = surface.getBoundingClientRect();
  const at = (offset: number): MouseEventInit => ({
    clientX: x + 200 + offset,
    clientY: y + 200 + offset,
    bubbles: true,
    view: window,
  });
  const send = (type: string, offset: number): boolean => surface.dispatchEvent(new MouseEvent(type, at(offset)));
  const times: number[] = [];
  if (gesture === "pan") send("mousedown", 0);
  for (let move = 0, last = await nextFrame(); move < moves; move++) {
    if (gesture === "pan") send("mousemove", -2 * move);
    else surface.dispatchEvent(new WheelEvent("wheel", { ...at(0), deltaY: -30 }));
    const now = await nextFrame();
    times.push(now - last);
    last = now;
  }
  if (gesture === "pan") send("mouseup", -2 * moves);
  return times;
}

await withSite(async (site) => {
  const page = await openSite(site);
  await prepareToPaste(page, SOURCE);
  await page.keyboard.press("ControlOrMeta+V");
  await page.locator(graphOf("square")).waitFor();
  const start = await page.evaluate(() => performance.now());
  await page.keyboard.press("ControlOrMeta+Enter");
  const since = async (...wanted: [string, RegExp]): Promise<number> =>
    Math.round((await page.evaluate(timeOfText, wanted)) - start);
  console.log(`from Run to the result: ${await since('[aria-label="Results"] figure', /4096/)} ms`);
  console.log(`from Run to the cross-check: ${await since(".status-bar", /^(?!.*checking)/)} ms`);
  console.log(await page.getByRole("status").innerText());

  // The heatmap gets all the room that the page can give it.
  const card = page.getByRole("figure", { name: "%a", exact: true });
  await card.getByRole("button", { name: "Enlarge" }).click();
  await page.getByRole("button", { name: "Fill the window with Results" }).click();
  const surface = card.locator(".heatmap-surface");
  const { width, height } = (await surface.boundingBox())!;
  console.log(`the plot is ${Math.round(width)} x ${Math.round(height)} pixels`);
  async function report(name: string, gesture: Gesture): Promise<void> {
    const times = await surface.evaluate(frameTimes, { gesture, moves: MOVES });
    const [median, high, worst] = [0.5, 0.9, 1].map((share) => quantile(times, share).toFixed(1));
    console.log(`${name}: median frame ${median} ms, 90th percentile ${high} ms, worst ${worst} ms`);
  }
  await card.getByRole("button", { name: "Zoom into" }).click();
  await report("panning at 2x", "pan");
  await report("zooming to 24x", "zoom");
  await report("zooming to 290x", "zoom");
  await report("panning over numbers", "pan");
});
