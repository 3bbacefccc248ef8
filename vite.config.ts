import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "app",
  base: "./",
  publicDir: "../public",
  build: { outDir: "../dist", emptyOutDir: true, chunkSizeWarningLimit: 4000 },
  worker: { format: "es" },
  // Without this, the first dev load reloads on finding dependencies that only a worker imports.
  optimizeDeps: { entries: ["index.html", "src/**/*.worker.ts"] },
  server: { host: "127.0.0.1" },
  plugins: [react()],
  test: { root: import.meta.dirname, include: ["{app,packages}/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});
