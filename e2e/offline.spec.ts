// The built site under a sub-path: with no network, within its policy, and with its licences.
import { expect } from "@playwright/test";
import { preview } from "vite";
import { constant } from "./kernels.ts";
import { test, Workbench } from "./workbench.ts";

test.use({ serviceWorkers: "allow" });

test("works under a sub-path once its server is gone, and asks nothing of another", async ({ page, context }) => {
  const server = await preview({ base: "/tools/phiddle/", preview: { port: 0 } });
  const url = server.resolvedUrls!.local[0]!;
  const complaints: string[] = [];
  context.on("request", (request) => request.url().includes(url) || complaints.push(request.url()));
  await page.exposeFunction("complain", (text: string) => complaints.push(text));
  await page.addInitScript("addEventListener('securitypolicyviolation', (event) => complain(event.blockedURI))");
  try {
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    await server.close();
  }

  await context.setOffline(true);
  await page.reload();
  const workbench = new Workbench(page);
  await expect(workbench.graph.locator(".graph-block").first()).toBeVisible();
  await workbench.run(constant("offline", 7));
  await expect(workbench.returned).toHaveText("7");
  await expect(await workbench.open("WAT")).toContainText("module");

  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toContain("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';");
  expect(complaints).toEqual([]);
});

test("ships the licences of what it bundles", async ({ request }) => {
  const licences = await (await request.get("LICENSES.md")).text();
  for (const name of ["Eclipse Public License", "## monaco-editor", "## wabt"]) expect(licences).toContain(name);
});
