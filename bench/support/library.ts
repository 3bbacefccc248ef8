// Builds the command line and the library as they are released, and loads the library.
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type * as Library from "../../packages/cli/src/library.ts";

const PACKAGE = new URL("../../packages/cli/", import.meta.url);

await build({ configFile: fileURLToPath(new URL("vite.config.ts", PACKAGE)) });

export const CLI = fileURLToPath(new URL("dist/phiddle.js", PACKAGE));
export const library: typeof Library = await import(new URL("dist/library.js", PACKAGE).href);
