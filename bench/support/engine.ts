// Bundles the engine as the page's workers get it, and loads it.
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type * as Engine from "../../packages/engine/src/index.ts";

const folder = new URL("../../node_modules/.cache/bench/", import.meta.url);

await build({
  configFile: false,
  logLevel: "error",
  ssr: { noExternal: true },
  build: {
    ssr: fileURLToPath(new URL("../../packages/engine/src/index.ts", import.meta.url)),
    outDir: fileURLToPath(folder),
    rolldownOptions: { output: { entryFileNames: "engine.mjs" } },
  },
});

export const { handle, commands }: typeof Engine = await import(new URL("engine.mjs", folder).href);
