import react from "@vitejs/plugin-react";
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

export default defineConfig({
  root: "app",
  base: "./",
  publicDir: "../public",
  build: { outDir: "../dist", emptyOutDir: true, chunkSizeWarningLimit: 4000 },
  worker: { format: "es" },
  // Without this, the first dev load reloads on finding dependencies that only a worker imports.
  optimizeDeps: { entries: ["index.html", "src/**/*.worker.ts"] },
  server: { host: "127.0.0.1" },
  plugins: [react(), contentSecurityPolicy],
  // Test files share their modules, as loading the whole engine for each would take most of the time.
  test: {
    root: import.meta.dirname,
    include: ["{app,packages}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    isolate: false,
  },
});
