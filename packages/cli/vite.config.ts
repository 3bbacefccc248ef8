import { join } from "node:path";
import { defineConfig } from "vite";
import { declarations } from "./declarations.ts";

export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [declarations(join(import.meta.dirname, "src/library.ts"))],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: { phiddle: "src/index.ts", library: "src/library.ts", worker: "src/worker.ts" },
      // One flat folder, so that `./worker.js` is found from any chunk.
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
    },
  },
});
