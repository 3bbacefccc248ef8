// The page, as the tests drive it. A test fails if the page throws, logs an error or calls another origin.
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export class Workbench {
  readonly page: Page;
  readonly status: Locator;
  readonly results: Locator;
  readonly graph: Locator;
  readonly editor: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.results = page.getByRole("region", { name: "Results" });
    this.graph = page.getByRole("region", { name: "Control-flow graph" });
    this.editor = page.locator(".monaco-editor").first();
  }

  async paste(source: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Waits for the result, since the one before it stays on show until then. */
  async run(source: string) {
    await this.paste(source);
    await this.press("Run");
    await expect(this.results.locator("[data-stale=false]")).toBeVisible();
  }

  press(name: string) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Turns on a choice of the settings menu. */
  async choose(name: string) {
    await this.page.getByRole("button", { name: "Settings" }).click();
    await this.page.getByRole("dialog", { name: "Settings" }).getByLabel(name).check();
    await this.page.keyboard.press("Escape");
  }

  /** Returns the tab's panel. */
  async open(name: string) {
    await this.page.getByRole("tab", { name }).click();
    return this.page.getByRole("tabpanel", { name });
  }

  async enter(within: Locator, name: string, text: string) {
    const field = within.getByRole("textbox", { name, exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  /** Shows a tensor as a table, and returns its cells. */
  async cellsOf(name: string) {
    const tensor = this.results.getByRole("figure", { name, exact: true });
    await tensor.getByRole("button", { name: "Table" }).click();
    return tensor.getByRole("cell");
  }

  get returned() {
    return this.results.locator(".value-text").first();
  }
}

export const test = base.extend<{ workbench: Workbench }>({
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
