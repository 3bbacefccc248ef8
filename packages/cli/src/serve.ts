// `phiddle serve`: the built site, for this machine alone.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import open from "open";
import sirv from "sirv";
import { reasonOf } from "./errors.ts";
import { fail } from "./exit.ts";
import { LOOPBACK, pageAt } from "./local-page.ts";

/** From packages/cli/dist, in the checkout and in the package alike. */
const SITE = fileURLToPath(new URL("../../../dist", import.meta.url));

export async function serve(port: number): Promise<void> {
  if (!existsSync(join(SITE, "index.html"))) return fail("the site is not built: run `pnpm build` first");
  const server = createServer(sirv(SITE, { etag: true }));
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    return fail(`cannot serve on port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  }
  const page = pageAt((server.address() as AddressInfo).port);
  process.stdout.write(`${page}\n`);
  if (!process.stdout.isTTY) return;
  process.stderr.write("The playground is at this address until you press Ctrl+C.\n");
  await open(page).catch((error) => process.stderr.write(`warning: cannot open a browser: ${reasonOf(error)}\n`));
}
