import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig, type Plugin } from "vitest/config";

/** Nothing may come from or go to another origin. Monaco writes style elements, so those are allowed. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** For the built site only: the development server injects an inline script. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

/** The entry imports the page only once it has started the engine. This fetches and parses the page meanwhile. */
const preloadPage: Plugin = {
  name: "preload-page",
  apply: "build",
  transformIndexHtml(_, { bundle = {} }) {
    const page = Object.values(bundle).find((file) => file.type === "chunk" && file.name === "main");
    if (page?.type !== "chunk") throw new Error("the page's chunk is not named 'main'");
    const scripts = [page.fileName, ...page.imports].map((file) => ({ rel: "modulepreload", href: `./${file}` }));
    const styles = [...page.viteMetadata!.importedCss].map((file) => ({ rel: "stylesheet", href: `./${file}` }));
    return [...scripts, ...styles].map((attrs) => ({ tag: "link", attrs, injectTo: "head" }));
  },
};

const LICENCES = "LICENSES.md";

/** Vite lists the page's packages. It sees neither what only a worker imports, nor what Monaco has within it. */
const UNSEEN_LICENCES = {
  Phiddle: "LICENSE",
  wabt: "packages/engine/node_modules/wabt/LICENSE",
  Workbox: "app/node_modules/workbox-precaching/LICENSE",
  "Within monaco-editor": "app/node_modules/monaco-editor/ThirdPartyNotices.txt",
};

const otherLicences: Plugin = {
  name: "other-licences",
  apply: "build",
  writeBundle({ dir }) {
    for (const [name, path] of Object.entries(UNSEEN_LICENCES)) {
      const text = readFileSync(join(import.meta.dirname, path), "utf8");
      appendFileSync(join(dir!, LICENCES), `\n## ${name}\n\n${text}`);
    }
  },
};

/** Builds the service worker, and gives it the list of the site's files. The page registers it: see app/src/offline. */
const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "service-worker",
  filename: "sw.ts",
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["**/*.{js,css,html,ttf,wasm,svg}"],
    maximumFileSizeToCacheInBytes: 8e6,
  },
});

export default defineConfig({
  root: "app",
  base: "./",
  publicDir: "../public",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    chunkSizeWarningLimit: 4000,
    rolldownOptions: {
      // The page uses a few helpers of the packages, and must not build the tables of the rest.
      treeshake: { moduleSideEffects: [{ test: /\/packages\/\w+\/src\//, sideEffects: false }] },
    },
  },
  worker: { format: "es" },
  optimizeDeps: {
    // Without this, the first dev load reloads on finding dependencies that only a worker imports.
    entries: ["index.html", "src/**/*.worker.ts"],
    // Bundled ahead, it loses its WebAssembly.
    exclude: ["gecko-profiler-demangle"],
  },
  server: { host: "127.0.0.1" },
  plugins: [react(), contentSecurityPolicy, preloadPage, otherLicences, offline],
  // Test files share their modules, as loading the whole engine for each would take most of the time.
  test: {
    root: import.meta.dirname,
    include: ["{app,bench,packages,tests}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    isolate: false,
  },
});
