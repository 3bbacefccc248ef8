// Builds what the package ships, when it is packed or installed from git. A plain `pnpm install` builds nothing.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

/** @type {(words: string) => void} */
function pnpm(words) {
  // npm hands its own flags down, and reads the name of the tarball from standard output.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  execSync(`npx -y ${packageManager} ${words}`, { env, stdio: ["ignore", process.stderr, process.stderr] });
}

// For a git dependency npm runs only `prepare`, which pnpm runs after every install.
const buildingEvent = basename(process.env.npm_execpath ?? "").startsWith("pnpm") ? "prepack" : "prepare";

// npm clones a git dependency into its cache, and runs `prepare` there twice: on installing, and on packing.
const cache = process.env.npm_config_cache;
const isBuilt = cache !== undefined && process.cwd().startsWith(cache) && existsSync("packages/cli/dist");

if (process.env.npm_lifecycle_event === buildingEvent && !isBuilt) {
  // What npm has installed lacks the workspace's packages.
  if (!existsSync("node_modules/.modules.yaml")) rmSync("node_modules", { recursive: true, force: true });
  pnpm("install --frozen-lockfile --ignore-scripts --prod=false");
  pnpm("run build");
}
