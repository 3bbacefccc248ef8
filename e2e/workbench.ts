// The page, as the tests drive it. A test fails if the page throws, logs an error or calls another origin.
import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { DEFAULT_SECONDS, encodeFragment, type Snapshot } from "../packages/protocol/src/index.ts";

export class Workbench {
  readonly page: Page;
  readonly status: Locator;
  readonly results: Locator;
  readonly returned: Locator;
  readonly graph: Locator;
  readonly editor: Locator;
  readonly functionPicker: Locator;
  readonly timeline: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.results = page.getByRole("region", { name: "Results" });
    this.returned = this.results.locator(".value-text").first();
    this.graph = page.getByRole("region", { name: "Control-flow graph" });
    this.editor = page.locator(".monaco-editor").first();
    this.functionPicker = page.getByRole("combobox", { name: "Function", exact: true });
    this.timeline = page.getByRole("slider", { name: "Timeline" });
  }

  block(name: string): Locator {
    return this.graph.locator(`[data-block="${name}"]`);
  }

  alert(text: string): Locator {
    return this.page.getByRole("alert").filter({ hasText: text });
  }

  copy(text: string): Promise<void> {
    return this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  readClipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Takes the place of all that the editor holds. */
  async paste(source: string, editor = this.editor): Promise<void> {
    await this.copy(source);
    await editor.click();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Waits for the result, since the one before it stays on show until then. */
  async run(source: string): Promise<void> {
    await this.paste(source);
    await this.press("Run");
    await expect(this.results.locator("[data-stale=false]")).toBeVisible();
  }

  /** Also waits for all that follows the result, and could move it. */
  async runAndSettle(source: string): Promise<void> {
    await this.run(source);
    await expect(this.status).toContainText("engines agree");
    await expect(this.functionPicker).toHaveValue(/@(\w+)\(/.exec(source)![1]!);
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Makes a move of the debugger that has no button. */
  async moveBy(name: string): Promise<void> {
    await this.press("More");
    await this.menuItem(name).click();
  }

  /** Turns on a choice of the settings menu. */
  async choose(name: string): Promise<void> {
    await this.page.getByRole("button", { name: "Settings" }).click();
    await this.page.getByRole("dialog", { name: "Settings" }).getByLabel(name).check();
    await this.page.keyboard.press("Escape");
  }

  /** Returns the tab's panel. */
  async open(name: string): Promise<Locator> {
    await this.page.getByRole("tab", { name }).click();
    return this.page.getByRole("tabpanel", { name });
  }

  async openExample(name: string): Promise<void> {
    await this.press("Examples");
    await this.page.getByRole("menuitem", { name }).click();
  }

  menuItem(start: string): Locator {
    return this.page.getByRole("menuitem", { name: new RegExp(`^${start}`) });
  }

  /** The newest whose title and details begin so. */
  async openDraft(start: string): Promise<void> {
    await this.press("Open");
    await this.menuItem(start).first().click();
  }

  /** The newest first. */
  async expectDrafts(texts: RegExp[]): Promise<void> {
    await this.press("Open");
    await expect(this.page.locator(".draft > :first-child")).toHaveText(texts);
    await this.page.keyboard.press("Escape");
  }

  /** Types after so many characters of a line. */
  async typeAt(line: number, characters: number, text: string): Promise<void> {
    const { keyboard } = this.page;
    await this.editor.click();
    await keyboard.press("ControlOrMeta+Home");
    for (let down = 1; down < line; down++) await keyboard.press("ArrowDown");
    for (let right = 0; right < characters; right++) await keyboard.press("ArrowRight");
    await keyboard.type(text);
  }

  /** Goes to the link of a snapshot. */
  async visit(snapshot: Snapshot): Promise<void> {
    await this.page.goto(`./${await encodeFragment(snapshot)}`);
  }

  /** Opens the address that the page now has. */
  async openInFreshProfile(): Promise<Workbench> {
    const page = await this.page.context().browser()!.newPage();
    await page.goto(this.page.url());
    return new Workbench(page);
  }

  async enter(within: Locator, name: string, text: string): Promise<void> {
    const field = within.getByRole("textbox", { name, exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  /** Shows a tensor as a table, and returns its cells. */
  async cellsOf(name: string): Promise<Locator> {
    const tensor = this.results.getByRole("figure", { name, exact: true });
    await tensor.getByRole("button", { name: "Table" }).click();
    return tensor.getByRole("cell");
  }

  /** Answers the dialog that `ask` brings up. */
  async chooseFile(ask: () => Promise<void>, name: string, content: string | Uint8Array): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async dropFile(name: string, content: string, target = this.editor): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.content], file.name));
        return transfer;
      },
      { name, content },
    );
    await target.dispatchEvent("drop", { dataTransfer });
  }

  async download(button: string): Promise<{ name: string; bytes: Buffer }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** What is out of date is faded on purpose, so this waits until nothing is. */
  async expectAccessible(): Promise<void> {
    await expect(this.page.locator("[data-stale=true]:visible, [aria-busy=true]:visible")).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations).toEqual([]);
  }
}

/** Runs in the page, whose only timers of that length are time limits. They never fire, so no test races one. */
function liftTimeLimits(shortestLimit: number): void {
  const setTimeout = window.setTimeout.bind(window);
  const setShortTimeout = (handler: TimerHandler, delay = 0, ...args: unknown[]) =>
    delay < shortestLimit ? setTimeout(handler, delay, ...args) : 0;
  Object.assign(window, { setTimeout: setShortTimeout });
}

export const test = base.extend<{ workbench: Workbench; hasTimeLimits: boolean }>({
  hasTimeLimits: [false, { option: true }],

  context: async ({ context, hasTimeLimits }, provide) => {
    if (!hasTimeLimits) await context.addInitScript(liftTimeLimits, 1000 * DEFAULT_SECONDS);
    await provide(context);
  },

  workbench: async ({ page, baseURL }, provide) => {
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("request", (request) => request.url().includes(baseURL!) || complaints.push(request.url()));

    const workbench = new Workbench(page);
    await page.goto("./");
    await expect(workbench.status).toContainText("engines agree");
    await provide(workbench);
    expect(complaints).toEqual([]);
  },
});
