// `phiddle serve`: the built site, for this machine alone.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import open from "open";
import send from "send";
import { reasonOf } from "./errors.ts";
import { fail } from "./exit.ts";
import { LOOPBACK, pageAt } from "./local-page.ts";

/** From packages/cli/dist, in the checkout and in the package alike. */
const SITE = fileURLToPath(new URL("../../../dist", import.meta.url));

/** Any port, as a tunnel may change it. Another name would be a site that has pointed its own at this machine. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|\[::1\]|(?:[\w-]+\.)*localhost)(?::\d+)?$/i;

function answer(request: IncomingMessage, response: ServerResponse): void {
  const { url = "/", headers } = request;
  if (LOOPBACK_HOST.test(headers.host ?? "")) send(request, url.split("?")[0]!, { root: SITE }).pipe(response);
  else
    response
      .writeHead(403, { "Content-Type": "text/plain" })
      .end(`Phiddle answers only at ${LOOPBACK} or localhost.\n`);
}

export async function serve(port: number): Promise<void> {
  if (!existsSync(join(SITE, "index.html"))) return fail("the site is not built: run `pnpm build` first");
  const server = createServer(answer);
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
